"""The Divider's holding boxes."""

from collections import defaultdict
from functools import partial

from plcompanion.asl.counters import tally
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.platoon_leader.forces.fortification_stock import WorkState
from plcompanion.games.platoon_leader.forms.order_of_battle import fortifications_held
from plcompanion.games.platoon_leader.forms.whereabouts import location_of, states_of
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.ui.kit.panel import Key, ListPanel, Page
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, LazyRows, Span, TextRow, fit, heading, paragraph, pointer, prose, row
from plcompanion.ui.tabs.host import BeginOnDemand

_PUBLIC_MARKS = [mark for mark in Mark if mark not in (Mark.FANATIC, Mark.ENGINEERS)]


@immutable
class _Line:
    lead: str
    text: str = ""
    units: tuple[Unit, ...] = ()
    ink: str = ""
    """Only a heading has one."""


class Boxes(ListPanel):
    """Each box with its RGs, or with every counter on a line of its own."""

    title = "Boxes"

    def __init__(self, view: SideView, begin_on_demand: BeginOnDemand, singly: bool = False) -> None:
        self._view, self._begin_on_demand, self.singly = view, begin_on_demand, singly
        self._list()

    @property
    def length(self) -> int:
        return len(self._stops)

    def keys(self) -> list[Key]:
        return [
            Key("enter", self.choose, "move"),
            Key("space", self._switch, "by RG" if self.singly else "by counter"),
            Key("s", partial(self._begin_on_demand, "stock-take"), "stock-take"),
            *super().keys(),
        ]

    def choose(self) -> None:
        if not self._stops:
            return
        if units := self._lines[self._stops[self.cursor]].units:
            self._begin_on_demand("move", *(unit.id for unit in units))
        else:
            self._begin_on_demand("count-fortifications")

    def draw(self, width: int) -> Page:
        stops = {line: stop for stop, line in enumerate(self._stops)}

        def line_row(place: int) -> TextRow:
            line = self._lines[place]
            if line.ink:
                return heading(line.lead, width, line.ink)
            parts = Span(fit(line.lead, 11), "accent"), fit(line.text, width - 13)
            return self.list_row(stops[place], *parts) if place in stops else row(pointer(False), *parts)

        focus = self._stops[self.cursor] if self._stops else None
        whole = paragraph(self._lines[focus].text if focus is not None else "", width, "dim")
        bottom = [heading("", width), *whole, BLANK][: max(3, len(whole) + 1)]
        return Page(LazyRows(len(self._lines), line_row), bottom=bottom, focus=focus, pinned=True)

    def _switch(self) -> None:
        self.singly = not self.singly
        here = next(iter(self._lines[self._stops[self.cursor]].units), None) if self._stops else None
        self._list()
        self.cursor = next((stop for stop, line in enumerate(self._stops) if here in self._lines[line].units), 0)

    def _list(self) -> None:
        view, full = self._view, f"{self._view.side} bold"
        boxes: defaultdict[Box, defaultdict[str, list[Unit]]] = defaultdict(lambda: defaultdict(list))
        for unit in view.secrets.forces.units.values():
            boxes[unit.box][unit.id if self.singly else f"{unit.purchase} {unit.letter}"].append(unit)
        self._lines: list[_Line] = []
        for box in Box:
            if box is Box.ON_MAP:
                works = [
                    _Line(
                        "",
                        f"{holding.count}x {holding.counter}, {holding.where}"
                        + (f" in {holding.location}" if holding.location else ""),
                    )
                    for holding in fortifications_held(view)
                    if holding.where != WorkState.GONE
                ]
                self._lines += [_Line("Fortifications", ink=full if works else "dim"), *works]
            self._lines.append(_Line(box, ink=full if boxes[box] else "dim"))
            self._lines += [self._line(units) for units in boxes[box].values()]
        self._stops = [place for place, line in enumerate(self._lines) if not line.ink]

    def _line(self, units: list[Unit]) -> _Line:
        first = units[0]
        purchase = self._view.secrets.purchases.get(first.purchase)
        view, stacks = self._view, defaultdict(list)
        for unit in units:
            states = "" if unit.box in LOST else ", ".join(states_of(view, unit))
            stacks[location_of(view, unit)].append(
                view.own.catalogue.short(unit.label) + (f" ({states})" if states else "")
            )
        text = "; ".join(tally(names) + (f" at {place}" if place else "") for place, names in stacks.items())
        return _Line(f"{first.letter} {purchase.label if purchase else 'new'}".strip(), text, tuple(units))


class PublicBoxes(ReadingPanel):
    title = "Boxes"

    def __init__(self, view: View) -> None:
        self._view = view

    def rows(self, width: int) -> list[TextRow]:
        view = self._view
        secret = "Each side's boxes are secret: press k to unlock yours. Both players know this much."
        rows = prose(secret, width, "accent")
        for side in SIDES:
            rows.append(heading(view.name(side), width, f"{side} bold"))
            tallied = sum(loss.cvp for loss in view.public.now.tally[side]) if view.public.awaits_losses else 0
            rows += paragraph(
                f"{view.public.suffered_in_all(side) + tallied} CVP so far", width, "", Span("Eliminated: ", "dim")
            )
            for mark in _PUBLIC_MARKS:
                lead = Span(f"{capitalised(mark)}: ", "dim")
                rows += paragraph(tally(view.public.marked(side, mark)), width, "", lead)
            rows.append(BLANK)
        return rows
