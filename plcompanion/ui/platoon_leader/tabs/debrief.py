"""The debrief, drawn for the screen."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.platoon_leader.forms.debrief import (
    DEBRIEF,
    DICE_NOTE,
    DICE_TITLE,
    NO_AMENDMENTS,
    DiceRecord,
    debrief,
)
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.forms.form_table import SCENARIO, Cell, Column, FormTable, cell_text
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, fit, heading, paragraph, prose, row, wrap

_MARGIN = 4
"""For the scenario's number."""
_FIGURE = 3


class DebriefPanel(ReadingPanel):
    title = DEBRIEF

    def __init__(self, view: View, records: list[SideView]) -> None:
        self._debrief = debrief(view, records)
        self._inks = {view.name(side): side.value for side in SIDES}

    def rows(self, width: int) -> list[TextRow]:
        told = self._debrief
        rows = prose(told.result, width, "bold")
        if told.left_out:
            rows += prose(" ".join([*told.left_out, "Press k to unlock."]), width, "accent")
        if told.notes.rows:
            rows += [heading(told.notes.title, width), *self._signed(told.notes, width), BLANK]
        rows += _purchases(told.purchases, width)
        for trend in told.trends:
            rows += _bars(trend, width)
        if told.dice:
            rows += [heading(DICE_TITLE, width), *prose(DICE_NOTE, width, "dim")]
        for dice_record in told.dice:
            rows += _dice(dice_record, width)
        amendments = self._signed(told.amendments, width) or [row(Span(NO_AMENDMENTS, "dim"))]
        return [*rows, heading(told.amendments.title, width), *amendments]

    def _signed(self, form: FormTable, width: int) -> list[TextRow]:
        """A row that names nobody goes on from the one before."""
        rows, lead = [], ""
        for line in form.rows:
            scenario, who, what = map(cell_text, line)
            lead = f"{scenario:>2}  {who}: " if who else " " * len(lead)
            rows += paragraph(what, width, "", Span(lead, self._inks.get(who, "dim")))
        return rows


def _margin(scenario: Cell = None) -> Span:
    return Span(f"{cell_text(scenario):>2}".ljust(_MARGIN), "dim")


def _purchases(form: FormTable, width: int) -> list[TextRow]:
    """Each side has half of the width: its CP, and beside that what they bought."""
    half = (width - _MARGIN) // 2
    room = half - _FIGURE - 1
    sides = [[column for column in form.columns if column.side is side] for side in SIDES]

    def listed(cp: Cell, text: str, ink: str = "") -> list[Span]:
        return [Span(f"{cell_text(cp):>{_FIGURE}} ", ink or "bold"), Span(fit(text, room), ink)]

    def one_side(lines: list[Sequence[Cell]], columns: list[Column]) -> Iterator[list[Span]]:
        for line in lines:
            item, spent = form.pick(line, *columns)
            for number, text in enumerate(_broken(cell_text(item), room - 2)):
                yield listed(None, f"  {text}") if number else listed(spent, text)

    names = (span for bought, cp in sides for span in listed(cp.name, bought.group, f"{bought.side} bold"))
    rows = [heading(form.title, width), *paragraph(" ".join(form.notes), width, "dim"), row(_margin(), *names)]
    for scenario, lines in form.gathered_by(SCENARIO).items():
        halves = zip_longest(*(one_side(lines, columns) for columns in sides), fillvalue=listed(None, ""))
        rows += [row(_margin(None if at else scenario), *left, *right) for at, (left, right) in enumerate(halves)]
    return [*rows, BLANK]


def _broken(text: str, width: int) -> list[str]:
    """Text that needs a second line is broken before its brackets."""
    lines = wrap(text, width)
    name, bracket, details = text.partition(" (")
    return [*wrap(name, width), *wrap(bracket + details, width)] if len(lines) > 1 else lines


def _bars(trend: FormTable, width: int) -> list[TextRow]:
    series = trend.columns[1:]
    share = (width - _MARGIN) // len(series)
    most = max((cell for _, *cells in trend.rows for cell in cells if isinstance(cell, int)), default=0) or 1
    names = (Span(fit(column.name, share), f"{column.side} bold") for column in series)
    rows = [heading(trend.title, width), row(_margin(), *names)]
    for scenario, *cells in trend.rows:
        spans = [_margin(scenario)]
        for column, cell in zip(series, cells, strict=True):
            if isinstance(cell, int):
                bar = "━" * round(max(cell, 0) * (share - _FIGURE - 3) / most)
                spans += [Span(f"{cell:>{_FIGURE}} "), Span(fit(bar, share - _FIGURE - 1), column.side or "")]
            else:
                spans.append(Span(fit(cell_text(cell), share), "dim"))
        rows.append(row(*spans))
    return [*rows, BLANK]


def _dice(dice: DiceRecord, width: int) -> list[TextRow]:
    """Each of its columns runs across the pane."""
    form = dice.form
    rows = paragraph(" ".join(form.notes), width, "", Span(f"{form.title}  ", f"{dice.side} bold"))
    for place, (column, ink) in enumerate(zip(form.columns, ("dim", "bold", ""), strict=True)):
        figures = "".join(f"{cell_text(line[place]):>5}" for line in form.rows)
        rows.append(row(Span(f"  {column.name:9}", "dim"), Span(figures, ink)))
    return [*rows, BLANK]
