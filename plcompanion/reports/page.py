"""The record as one self-contained page, laid out to be printed."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby

from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.text import capitalised
from plcompanion.platoon_leader.agreement import READINGS
from plcompanion.platoon_leader.forms.briefing import special_rules, victory_conditions
from plcompanion.platoon_leader.forms.checklist import moment
from plcompanion.platoon_leader.forms.debrief import DEBRIEF, debrief
from plcompanion.platoon_leader.forms.log import LogLine, log_lines
from plcompanion.platoon_leader.forms.notes import notes_table
from plcompanion.platoon_leader.forms.roster import roster_table
from plcompanion.platoon_leader.forms.set_up_sheet import SET_UP_SHEET, set_up_sheet
from plcompanion.platoon_leader.forms.side_forms import side_forms
from plcompanion.platoon_leader.map.current_front import scenario_front, side_names
from plcompanion.platoon_leader.view import SideView, View
from plcompanion.reports.debrief import debrief_markup
from plcompanion.reports.grid import grid
from plcompanion.reports.map_svg import map_svg
from plcompanion.reports.markup import Child, Markup, tag
from plcompanion.reports.set_up_page import set_up_markup


def as_html(name: str, view: View, records: Sequence[SideView]) -> str:
    style = Markup(files("plcompanion.reports").joinpath("page.css").read_text(encoding="utf-8"))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content="default-src 'none'; style-src 'unsafe-inline'"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{name}: {_audience(view, records)}"),
        tag("style", style),
    )
    maps, roster = list(_maps(view)), roster_table(view)
    sheet, notes = set_up_sheet(view, records), notes_table(view, records)
    body = tag(
        "body",
        _masthead(name, view, records),
        _section(roster.title, grid(roster), _terms(view), kind="roster"),
        _section(DEBRIEF, debrief_markup(debrief(view, records))) if view.public.over else None,
        _section(notes.title, grid(notes)) if notes.rows and not view.public.over else None,
        _section("The front", tag("div", maps, class_="maps")) if maps else None,
        _section(SET_UP_SHEET, set_up_markup(view, sheet), kind="set-up") if sheet.stacks else None,
        map(_side_section, records),
        _section("Log", _log(view, records), kind="log"),
        class_="private" if _secret(view, records) else None,
    )
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en').source}\n"


def _section(title: str, *content: Child, kind: str | None = None) -> Markup:
    return tag("section", tag("h2", title), content, class_=kind)


def _secret(view: View, records: Sequence[SideView]) -> list[Side]:
    return [record.side for record in records if record.side not in view.public.opened]


def _audience(view: View, records: Sequence[SideView]) -> str:
    secret = _secret(view, records)
    return f"{' and '.join(map(view.name, secret))} eyes only" if secret else "Public record"


def _standing(view: View) -> str:
    return capitalised(moment(view))


def _masthead(name: str, view: View, records: Sequence[SideView]) -> Markup:
    card, secret = view.card, _secret(view, records)
    players = view.agreement.players
    return tag(
        "header",
        tag("p", _audience(view, records), class_=f"stamp {secret[0] if secret else ''}"),
        tag("p", " · ".join(filter(None, ("Platoon Leader 2.0", card.title, card.variant))), class_="kicker"),
        tag("h1", name),
        tag(
            "p",
            (tag("span", tag("b", view.name(side), class_=side), " ", players.get(side)) for side in SIDES),
            tag("span", _standing(view)),
            class_="standing",
        ),
    )


def _terms(view: View) -> Markup:
    public = view.public
    rules = (READINGS[rule] for rule in view.agreement.house_rules)
    conditions = " · ".join(f"{what}: {how}" for what, how in public.now.conditions.items())
    terms = {
        "Result": [f"{_standing(view)}, {public.ending}."] if public.over else [],
        "Victory": victory_conditions(view),
        "Conditions": [] if public.over else [conditions],
        "In force": [] if public.over else special_rules(view),
        "House rules": [f"{question}: {adopted}." for question, _, adopted in rules],
        "Doubtful": [" ".join(view.card.doubts)],
    }
    entries = [(tag("dt", term), [tag("dd", line) for line in lines]) for term, lines in terms.items() if any(lines)]
    return tag("dl", entries)


def _side_section(record: SideView) -> Markup:
    forms = [
        (tag("h3", form.title), (tag("p", note) for note in form.notes), grid(form) if form.rows else None)
        for form in side_forms(record)
    ]
    return _section(f"{record.own.name} records", forms or tag("p", "Nothing yet."), kind=f"side {record.side}")


def _maps(view: View) -> Iterator[Markup]:
    public = view.public
    fronts = [
        (f"After scenario {at}: {view.card.row(at).label}" if at else "At the start", record.front, at or 1)
        for at, record in sorted(public.records.items())
        if record.front
    ]
    if public.plan and (not fronts or fronts[-1][1] != (public.plan, public.control)):
        fronts.append(("At the end" if public.over else "Now", (public.plan, public.control), view.scenario))
    for number, (caption, (plan, control), scenario) in enumerate(fronts):
        front = scenario_front(view, plan, control, scenario)
        drawing = Markup(map_svg(front, side_names(view), key=number, title=caption))
        narrow = max(map(len, plan.boards)) == 1
        yield tag("figure", tag("figcaption", caption), drawing, class_="narrow" if narrow else None)


def _log(view: View, records: Sequence[SideView]) -> Iterator[Markup]:
    def entry(line: LogLine) -> Markup:
        whose = line.side
        return tag("li", tag("i", line.step), whose and tag("b", view.name(whose)), line.text, class_=whose)

    if records:
        yield tag("p", "An entry with a bar and a side's name beside it was private to that side.", class_="note")
    scenarios = [
        (tag("h3", f"Scenario {scenario}: {view.card.row(scenario).label}"), tag("ol", map(entry, lines)))
        for scenario, lines in groupby(log_lines(view, records), key=lambda line: line.scenario)
    ]
    yield tag("div", scenarios, class_="columns")
