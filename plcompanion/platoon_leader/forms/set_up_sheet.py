"""The set-up sheet: all that it takes to lay the game out again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plcompanion.asl.position.model import Location
from plcompanion.asl.position.text import NEITHER, stack_lines
from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.forms.form_table import Column, FormTable
from plcompanion.platoon_leader.forms.set_up_secrets import secret_stacks
from plcompanion.platoon_leader.forms.set_up_state import set_up_warnings, state_of_play
from plcompanion.platoon_leader.position.battlefield import public_trays
from plcompanion.platoon_leader.view import SideView, View

SET_UP_SHEET = "Set-up sheet"
HEX, COUNTERS, WHOSE = Column("Hex"), Column("Counters"), Column("Side")


@dataclass(frozen=True)
class SheetLine:
    side: Side | None
    hex: str
    level: int
    counters: str
    secret: bool = False

    @property
    def location(self) -> Location:
        return Location(self.hex, self.level)


@dataclass(frozen=True)
class SetUpSheet:
    warnings: list[str]
    state: dict[str, str]
    """The turn, the weather and the like, each under its heading."""
    stacks: dict[str, list[SheetLine]]
    """By heading. The public ones, with their headings, are what the position editor reads."""

    @property
    def lines(self) -> list[SheetLine]:
        return [line for lines in self.stacks.values() for line in lines]

    @property
    def form(self) -> FormTable:
        rows = [(str(line.location), line.counters, whose) for whose, lines in self.stacks.items() for line in lines]
        notes = [*self.warnings, *(f"{what}: {how}" for what, how in self.state.items())]
        return FormTable(SET_UP_SHEET, [HEX, COUNTERS, WHOSE], rows, notes, checklist=True)


def set_up_sheet(view: View, records: Sequence[SideView] = ()) -> SetUpSheet:
    """`records` are the sides whose secrets it adds. Nothing secret is taken from `view`."""
    stacks = {view.name(side): list(_public_lines(view, side)) for side in SIDES}
    stacks[NEITHER] = list(_public_lines(view, None))
    for each in records:
        lines = [SheetLine(each.side, at.hex, at.level, words, secret=True) for at, words in secret_stacks(each)]
        stacks[f"Known only to the {each.own.name} side"] = lines
    return SetUpSheet(
        set_up_warnings(view), state_of_play(view), {key: lines for key, lines in stacks.items() if lines}
    )


def _public_lines(view: View, side: Side | None) -> Iterator[SheetLine]:
    for location, words in stack_lines(view.public.position, side, public_trays(view)):
        yield SheetLine(side, location.hex, location.level, words)


def own_stacks(view: SideView) -> dict[str, str]:
    """All that one side has in each Location, seen or hidden, in map order."""
    own = (line for line in set_up_sheet(view, [view]).lines if line.side is view.side)
    stacks: dict[str, list[str]] = {}
    for line in sorted(own, key=lambda line: line.location.map_order):
        stacks.setdefault(str(line.location), []).append(line.counters)
    return {name: ", ".join(words) for name, words in stacks.items()}
