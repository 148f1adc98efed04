"""The set-up sheet: all that it takes to lay the game out again."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from typing import NamedTuple

from plcompanion.asl.counters import tally
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.lists import format_list
from plcompanion.asl.map.plan import format_boards, format_rivers
from plcompanion.asl.map.summary import named_or_counted
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.wording import written
from plcompanion.asl.terrain.rivers import as_typed
from plcompanion.battle.hidden.works import size_in
from plcompanion.battle.map.edges import plan_in_force
from plcompanion.battle.position.editing import still_listed_words
from plcompanion.battle.position.markers import FORTIFICATIONS, marker_words
from plcompanion.battle.position.model import Location, Position
from plcompanion.battle.position.text import NEITHER, stack_lines
from plcompanion.battle.state.view import BattleView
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
    to_pull: dict[str, str] = field(default_factory=dict)
    """All the counters of those stacks, added up under the same headings."""

    @property
    def particulars(self) -> dict[str, str]:
        """All that comes after the stacks."""
        return {**{f"To pull, {whose}": counters for whose, counters in self.to_pull.items()}, **self.state}

    @property
    def lines(self) -> list[SheetLine]:
        return [line for lines in self.stacks.values() for line in lines]

    @property
    def form(self) -> FormTable:
        rows = [(str(line.location), line.counters, whose) for whose, lines in self.stacks.items() for line in lines]
        notes = [*self.warnings, *(f"{what}: {how}" for what, how in self.particulars.items())]
        return FormTable(SET_UP_SHEET, [HEX, COUNTERS, WHOSE], rows, notes, checklist=True)


class SecretStacks(NamedTuple):
    lines: list[SheetLine]
    to_pull: str


def laid_out_again(view: BattleView, state: Mapping[str, str], secrets: Mapping[Side, SecretStacks]) -> SetUpSheet:
    """`secrets` are those of the sides that the reader may see. Nothing secret is taken from `view`."""
    stacks = public_stacks(view.position, view.catalogues, view.side_names)
    to_pull = {view.name(side): _to_pull(view, side) for side in SIDES}
    for side, own in secrets.items():
        stacks[f"Known only to the {view.name(side)} side"] = own.lines
        to_pull[f"{view.name(side)} secrets"] = own.to_pull
    return SetUpSheet(
        list(_warnings(view)),
        {what: how for what, how in state.items() if how},
        {whose: lines for whose, lines in stacks.items() if lines},
        {whose: counters for whose, counters in to_pull.items() if counters},
    )


def _to_pull(view: BattleView, side: Side) -> str:
    catalogue, position = view.catalogue(side), view.position
    labels = catalogue.in_order(piece.label for piece in position.pieces.values() if piece.owner is side)
    built = (marker for marker in position.markers if marker.side is side and marker.kind in FORTIFICATIONS)
    markers = tally(sorted(marker_words(marker.kind, size_in(marker.kind, marker.detail)) for marker in built))
    return ", ".join(filter(None, (written(catalogue, labels), markers)))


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


def _warnings(view: BattleView) -> Iterator[str]:
    public = view.public
    record = public.now
    is_current = record.taken_down_in == record.player_turn or all(
        record.own_take_downs.get(side) == record.player_turn for side in SIDES
    )
    if public.position and public.in_battle and not is_current:
        yield "The position was not taken down in this player turn, so it may not show the latest moves."
    if still_listed := still_listed_words(public.still_on_position):
        yield still_listed


def map_state(view: BattleView) -> Iterator[tuple[str, str]]:
    """How the boards lie, and who controls what."""
    if view.public.plan is None:
        yield "Boards", ", ".join(view.card.boards)
        return
    plan = plan_in_force(view, view.public.plan, view.scenario)
    turned = " An r turns a board round." if any(board.turned for board in layout_of(plan).boards) else ""
    yield "Boards", f"{format_boards(plan.boards)}, with hexrow A at the left and north at the {plan.north}.{turned}"
    yield "Cropped to", format_list(plan.cropped)
    yield "Unplayable", format_list(plan.unplayable)
    yield "Rivers", format_rivers(as_typed(plan.rivers))
    yield "Terrain changes", "; ".join(view.public.terrain_changes)
    for side in SIDES:
        yield f"{view.name(side)} edge", format_list(plan.edges(side))
    for side in SIDES:
        held = (name for name, holder in view.public.control.items() if holder is side)
        yield f"{view.name(side)} control", named_or_counted(sorted(held, key=lambda name: Location(name).map_order))
