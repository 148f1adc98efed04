"""The set-up sheet: all that it takes to lay the game out again."""

from collections.abc import Mapping

from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.position.model import Location, Position
from plcompanion.battle.position.text import NEITHER, stack_lines
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.tabletop.forms.form_table import Column, FormTable

SET_UP_SHEET = "Set-up sheet"
HEX, COUNTERS, WHOSE = Column("Hex"), Column("Counters"), Column("Side")


@immutable
class SheetLine:
    side: Side | None
    hex: str
    level: int
    counters: str
    secret: bool = False

    @property
    def location(self) -> Location:
        return Location(self.hex, self.level)


@immutable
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


def public_stacks(
    position: Position, catalogues: Mapping[Side, CounterCatalogue], names: Mapping[Side, str]
) -> dict[str, list[SheetLine]]:
    return {
        names[side] if side else NEITHER: [
            SheetLine(side, location.hex, location.level, words)
            for location, words in stack_lines(position, side, catalogues)
        ]
        for side in (*SIDES, None)
    }
