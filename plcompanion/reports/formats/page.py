"""The record as one self-contained page, laid out to be printed."""

from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from itertools import groupby

from plcompanion.battle.forms.set_up_sheet import SetUpSheet, SheetLine
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.basics.text import capitalised
from plcompanion.reports.formats.audience import audience_words, secret_sides
from plcompanion.reports.formats.grid import grid
from plcompanion.reports.formats.markup import Child, Markup, tag
from plcompanion.tabletop.forms.form_table import FormTable
from plcompanion.tabletop.forms.log import LogLine, log_lines
from plcompanion.tabletop.state.view import AnyGameView


def whole_page(name: str, game: str, view: AnyGameView, records: Sequence[AnyGameView], sections: Child) -> str:
    """The sections go between the masthead and the log."""
    return _page(name, game, view, records, (sections, section("Log", _log(view, records), kind="log")))


def sheet_page(
    name: str, game: str, view: AnyGameView, records: Sequence[AnyGameView], sections: Sequence[Child]
) -> str:
    """The set-up sheet by itself."""
    if not any(sections):
        raise BadInput("There is no set-up sheet yet, since the app has not been told where any counter stands.")
    return _page(name, game, view, records, sections)


def _page(name: str, game: str, view: AnyGameView, records: Sequence[AnyGameView], sections: Child) -> str:
    style = Markup(files("plcompanion.reports.formats").joinpath("page.css").read_text(encoding="utf-8"))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content="default-src 'none'; style-src 'unsafe-inline'"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{name}: {audience_words(view, records)}"),
        tag("style", style),
    )
    body = tag(
        "body",
        _masthead(name, game, view, records),
        sections,
        class_="private" if secret_sides(view, records) else None,
    )
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en').source}\n"


def section(title: str, *content: Child, kind: str | None = None) -> Markup:
    return tag("section", tag("h2", title), content, class_=kind)


def _masthead(name: str, game: str, view: AnyGameView, records: Sequence[AnyGameView]) -> Markup:
    card, secret = view.card, secret_sides(view, records)
    return tag(
        "header",
        tag("p", audience_words(view, records), class_=f"stamp {secret[0] if secret else ''}"),
        tag("p", " · ".join(filter(None, (game, card.title, card.variant))), class_="kicker"),
        tag("h1", name),
        tag(
            "p",
            (tag("span", tag("b", view.name(side), class_=side), " ", view.player(side)) for side in SIDES),
            tag("span", capitalised(view.moment)),
            class_="standing",
        ),
    )


def definitions(terms: Mapping[str, Sequence[str]]) -> Markup:
    entries = [(tag("dt", term), [tag("dd", line) for line in lines]) for term, lines in terms.items() if any(lines)]
    return tag("dl", entries)


def form_markup(form: FormTable) -> Child:
    return tag("h3", form.title), (tag("p", note) for note in form.notes), grid(form) if form.rows else None


def stacks_markup(sheet: SetUpSheet) -> Iterator[Markup]:
    yield from (tag("p", warning, class_="result") for warning in sheet.warnings)
    # Not a table: copied from the page, these lines are what the position editor takes.
    lists = ((tag("h3", heading), map(_stack, lines)) for heading, lines in sheet.stacks.items())
    yield tag("div", lists, class_="columns stacks")
    yield definitions({what: [how] for what, how in sheet.particulars.items()})


def _stack(line: SheetLine) -> Markup:
    return tag("p", tag("b", f"{line.location}:"), f" {line.counters}")


def _log(view: AnyGameView, records: Sequence[AnyGameView]) -> Iterator[Markup]:
    def entry(line: LogLine) -> Markup:
        whose = line.side
        return tag("li", tag("i", line.step), whose and tag("b", view.name(whose)), line.text, class_=whose)

    if records:
        yield tag("p", "An entry with a bar and a side's name beside it was private to that side.", class_="note")
    scenarios = [
        (tag("h3", view.scenario_title(scenario)), tag("ol", map(entry, lines)))
        for scenario, lines in groupby(log_lines(view, records), key=lambda line: line.scenario)
    ]
    yield tag("div", scenarios, class_="columns")
