"""The look back at a finished campaign."""

from collections.abc import Callable
from itertools import zip_longest

from plcompanion.engine.dice import ROLL_NAMES
from plcompanion.engine.sides import SIDES
from plcompanion.platoon_leader.buying.rg_shop import basket
from plcompanion.platoon_leader.forms.checklist import moment
from plcompanion.platoon_leader.forms.debrief import all_amendments, luck
from plcompanion.platoon_leader.forms.roster import SideRow, roster
from plcompanion.platoon_leader.view import SideView, View
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, fit, heading, paragraph, prose, row, wrap

_CHARTS: dict[str, Callable[[SideRow], int | None]] = {
    "CP received": lambda each: each.cp.received if each.cp else None,
    "CP spent": lambda each: each.cp.spent if each.cp else None,
    "CVP suffered": lambda each: each.suffered,
    "ELR": lambda each: min(each.elr.values()) if each.elr else None,
}
_MARGIN = 4


class Debrief(ReadingPanel):
    title = "Debrief"

    def __init__(self, view: View, records: list[SideView]) -> None:
        self._view, self._records = view, records

    def rows(self, width: int) -> list[TextRow]:
        view = self._view
        rows = prose(f"{view.card.title} was {moment(view)} {view.public.ending}.", width, "bold")
        if sealed := [view.name(side) for side in SIDES if side not in view.public.opened]:
            names = " and ".join(sealed)
            rows += prose(f"The {names} records are still sealed: press k to open them.", width, "accent")
        half = (width - _MARGIN) // 2
        return [
            *rows,
            *self._purchases(width, half),
            *self._charts(width, half),
            *self._dice(width),
            *self._amendments(width),
        ]

    def _names(self, half: int) -> TextRow:
        return row(" " * _MARGIN, *(Span(fit(self._view.name(side), half), f"{side} bold") for side in SIDES))

    def _purchases(self, width: int, half: int) -> list[TextRow]:
        records = {each.side: each for each in self._records}
        rows = [heading("Purchases", width), self._names(half)]
        for scenario in range(1, self._view.scenario + 1):
            texts = [wrap(basket(records[side], scenario) if side in records else "sealed", half - 2) for side in SIDES]
            for line, cells in enumerate(zip_longest(*texts, fillvalue="")):
                rows.append(row(Span(f"{'' if line else scenario:>2}  ", "dim"), *(fit(cell, half) for cell in cells)))
        return [*rows, BLANK]

    def _charts(self, width: int, half: int) -> list[TextRow]:
        lines = roster(self._view, self._records)[: self._view.scenario]
        rows, opened = [], {each.side for each in self._records}
        for title, figure in _CHARTS.items():
            values = [[figure(line.sides[side]) for side in SIDES] for line in lines]
            most = max((value or 0 for pair in values for value in pair), default=0) or 1
            rows += [heading(title, width), self._names(half)]
            for line, pair in zip(lines, values, strict=True):
                spans = [Span(f"{line.scenario:>2}  ", "dim")]
                for side, value in zip(SIDES, pair, strict=True):
                    bar = "━" * round(max(value or 0, 0) * (half - 6) / most)
                    if value is None and title.startswith("CP") and side not in opened:
                        spans.append(Span(fit("sealed", half), "dim"))
                    else:
                        spans += [Span(f"{'' if value is None else value:>3} "), Span(fit(bar, half - 4), side)]
                rows.append(row(*spans))
            rows.append(BLANK)
        return rows

    def _dice(self, width: int) -> list[TextRow]:
        rows = [heading("Dice, before any DRM; low is good", width)]
        for side in SIDES:
            for each in luck(self._view, side, self._records):
                summary = f"{each.count} rolls, mean {each.mean:.2f} against {each.expected_mean:g}: {each.verdict}"
                lead = Span(f"{self._view.name(side)} {ROLL_NAMES[each.dice]}  ", f"{side} bold")
                totals = "".join(f"{total:5}" for total in each.rolled)
                rolled = "".join(f"{times:5}" for times in each.rolled.values())
                expected = "".join(f"{times:5.1f}" for times in each.expected.values())
                rows += [
                    *paragraph(summary, width, "", lead),
                    row(Span("  total    ", "dim"), Span(totals, "dim")),
                    row(Span("  rolled   ", "dim"), Span(rolled, "bold")),
                    row(Span("  expected ", "dim"), expected),
                    BLANK,
                ]
        return rows

    def _amendments(self, width: int) -> list[TextRow]:
        rows = []
        for each in all_amendments(self._view, self._records):
            who = self._view.name(each.side) if each.side else "Table"
            rows += paragraph(each.text, width, "", Span(f"{each.scenario:>2}  {who}: ", each.side or "dim"))
        return [heading("Amendments", width), *(rows or [row(Span("None.", "dim"))])]
