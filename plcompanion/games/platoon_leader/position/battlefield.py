"""A position with all that is needed to judge it: the counters' figures, and the front if there is a map."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from plcompanion.asl.counters import ANY_KIND, INFANTRY, VEHICLES, Counter, Kind, State, tally
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import find_hex
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.position.markers import GUN_SHELTERS, MINES
from plcompanion.battle.position.model import Location, Piece, Position
from plcompanion.battle.position.stack_text import piece_name
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.front.front import Front, HexCondition
from plcompanion.games.platoon_leader.front.strategic import STRATEGIC_MARKERS
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.view.views import View


class Battlefield:
    def __init__(
        self,
        position: Position,
        catalogues: Mapping[Side, CounterCatalogue],
        front: Front | None,
        dealt_with: Collection[tuple[str, str]] = (),
    ) -> None:
        self.position, self.catalogues, self.dealt_with = position, catalogues, dealt_with
        self.map, self.layout = front, front.layout if front else None
        self.front = front if front and any(front.strategic.values()) else None
        """None until some control has been marked, since every hex would be Uncontrolled."""

    def counter(self, piece: Piece) -> Counter:
        printed = self.catalogues[piece.owner][piece.label]
        return replace(printed, states=piece.states, where=piece.where)

    def kind(self, piece: Piece) -> Kind:
        return self.catalogues[piece.owner][piece.label].kind

    @cached_property
    def stacks(self) -> dict[Side, dict[Location, list[Piece]]]:
        return {side: self.position.stacks(side) for side in SIDES}

    def pieces(self, side: Side, kinds: Collection[Kind] = ANY_KIND, state: State | None = None) -> list[Piece]:
        """In map order, and without prisoners."""
        return [
            piece
            for stack in self.stacks[side].values()
            for piece in stack
            if (state is None or state in piece.states)
            and State.PRISONER not in piece.states
            and self.kind(piece) in kinds
        ]

    def is_unit(self, piece: Piece) -> bool:
        """Infantry that is no prisoner, or a manned vehicle."""
        return self.kind(piece) in (*INFANTRY, *VEHICLES) and not piece.states & {State.PRISONER, State.ABANDONED}

    @cached_property
    def sides_in_hex(self) -> dict[str, set[Side]]:
        """Those that have a unit there, at any level."""
        sides = defaultdict(set)
        for piece in filter(self.is_unit, self.position.pieces.values()):
            sides[piece.location.hex].add(piece.side)
        return sides

    def infantry_at(self, side: Side, location: Location) -> list[Piece]:
        stack = self.stacks[side].get(location, ())
        return [piece for piece in stack if self.is_unit(piece) and self.kind(piece) in INFANTRY]

    def is_possessed(self, weapon: Piece) -> bool:
        """By infantry in its Location, or by the vehicle that it is written with."""
        stack = self.stacks[weapon.side][weapon.location]
        is_carried = any(piece.id == weapon.carrier and self.is_unit(piece) for piece in stack)
        return is_carried or bool(self.infantry_at(weapon.side, weapon.location))

    def may_never_move(self, piece: Piece) -> bool:
        """A Gun in a pillbox or Fortified Location, unless it is dismantled (CG4)."""
        if self.kind(piece) is not Kind.GUN or State.DISMANTLED in piece.states:
            return False
        return State.FORTIFIED in piece.states or piece.location in self._gun_shelters

    @cached_property
    def _gun_shelters(self) -> set[Location]:
        return {marker.location for marker in self.position.markers if marker.kind in GUN_SHELTERS}

    def held_by(self, piece: Piece) -> list[Piece]:
        return [stack for stack in self.stacks[piece.side][piece.location] if stack.carrier == piece.id]

    def place(self, location: Location) -> Hex | None:
        return find_hex(self.layout.plan, location.hex) if self.layout else None

    def adjacent(self, location: Location) -> list[Location]:
        place, layout = self.place(location), self.layout
        if place is None or layout is None:
            return []
        return [Location(layout.name(other)) for other in place.adjacent() if other in layout.playable]

    def distance(self, one: Location, other: Location) -> int | None:
        """Off the map, it is known only for two hexes of one board."""
        if one.hex == other.hex:
            return 0
        here, there = self.place(one), self.place(other)
        return range_on_one_board(one.hex, other.hex) if here is None or there is None else here.distance(there)

    @cached_property
    def _by_hexrow(self) -> dict[tuple[Side, int | None], list[Piece]]:
        """Those that are off the map have no hexrow."""
        rows: defaultdict[tuple[Side, int | None], list[Piece]] = defaultdict(list)
        for side in SIDES:
            for location, stack in self.stacks[side].items():
                rows[side, None if (place := self.place(location)) is None else place.x] += stack
        return rows

    def friends_within(self, reach: int, of: Piece, kinds: Collection[Kind]) -> Iterator[Piece]:
        """Units other than itself, in no order."""
        place = self.place(of.location)
        for row in (None,) if place is None else range(place.x - reach, place.x + reach + 1):
            for piece in self._by_hexrow[of.side, row]:
                fits = piece.id != of.id and self.kind(piece) in kinds and self.is_unit(piece)
                if fits and (distance := self.distance(of.location, piece.location)) is not None and distance <= reach:
                    yield piece

    def nearest_first(self, pieces: Iterable[Piece], to: Piece) -> list[Piece]:
        return sorted(pieces, key=lambda piece: (self.distance(to.location, piece.location), piece.location.map_order))

    def condition(self, piece: Piece) -> HexCondition | None:
        """The players' word that it is Isolated beats the map. None if neither says anything."""
        place = self.place(piece.location)
        shown = self.front.condition(piece.side, place) if self.front and place is not None else None
        return HexCondition.ISOLATED if State.ISOLATED in piece.states and shown is not HexCondition.ENEMY else shown

    def is_isolated(self, piece: Piece) -> bool:
        place = self.place(piece.location)
        cut_off = self.front is not None and place is not None and place in self.front.isolated[piece.side]
        return cut_off or State.ISOLATED in piece.states

    def is_strategic(self, location: Location) -> bool | None:
        """None if the map does not know the terrain there, and nobody controls it."""
        place = self.place(location)
        if self.map is None or place is None:
            return None
        by_map = self.map.is_strategic(place)
        return True if by_map is False and location.hex in self._dug_in else by_map

    def is_terrain_in_doubt(self, location: Location) -> bool:
        """Neither the map nor the players, at 2.10, have said whether it is Strategic."""
        return self.is_strategic(location) is None and ("2.10", location.hex) not in self.dealt_with

    @cached_property
    def _dug_in(self) -> set[str]:
        return {marker.location.hex for marker in self.position.markers if marker.kind in STRATEGIC_MARKERS}

    @cached_property
    def mined_hexes(self) -> set[str]:
        return {marker.location.hex for marker in self.position.markers if marker.kind in MINES}

    def name(self, piece: Piece) -> str:
        return piece_name(piece, self.catalogues)

    def words(self, pieces: Collection[Piece]) -> str:
        """Such as "37O3: 6-6-8, 8-0; 37N4: 2-2-8"."""
        stacks = defaultdict(list)
        for piece in pieces:
            stacks[piece.location].append(self.name(piece))
        return "; ".join(f"{location}: {tally(names)}" for location, names in stacks.items())


def battlefield(view: View) -> Battlefield:
    public = view.public
    return Battlefield(public.position, view.catalogues, current_front(view), public.dealt_with)


def range_on_one_board(one: str, other: str) -> int | None:
    board = re.match(r"[0-9]+", one)
    plan = MapPlan(((board[0],),)) if board and other[:1].isdigit() else None
    here, there = (find_hex(plan, name) if plan else None for name in (one, other))
    return None if here is None or there is None else here.distance(there)
