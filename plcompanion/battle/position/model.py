"""The position: what both players can see on the map. It may be partial."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from plcompanion.asl.counters import State, Whereabouts
from plcompanion.asl.levels import at_level
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side

_FIRST_OWN_ID = {Side.ALLIED: 10_000, Side.AXIS: 20_000}


@immutable
class Location:
    hex: str
    level: int = 0

    def __str__(self) -> str:
        return at_level(self.hex, self.level)

    @property
    def map_order(self) -> tuple[list[tuple[int, str]], int]:
        """Board, hexrow, coordinate: shorter sorts first, so Z comes before AA and 9 before 10."""
        return [(len(part), part) for part in re.findall(r"\d+|\D+", self.hex)], self.level


@immutable
class Piece:
    """One counter on the map."""

    id: str
    side: Side
    """Whose stack it is in. A prisoner or a captured weapon is in its captor's."""
    label: str
    location: Location
    states: frozenset[State] = frozenset()
    facing: str = ""
    """As it is written, such as CA N5/O5."""
    carrier: str = ""
    """The id of the piece that holds this weapon, or that this armor leader commands."""

    @property
    def is_captive(self) -> bool:
        return State.CAPTURED in self.states or State.PRISONER in self.states

    @property
    def owner(self) -> Side:
        """The side from whose catalogue it came."""
        return self.side.enemy if self.is_captive else self.side

    @property
    def where(self) -> Whereabouts:
        return Whereabouts(self.id, self.location.hex, self.location.level)

    def given(self, *states: State) -> "Piece":
        return replace(self, states=self.states.union(states))

    def without(self, *states: State) -> "Piece":
        return replace(self, states=self.states.difference(states))


@immutable
class Marker:
    """Anything on the map that is not a unit or a weapon: a fortification, a wreck, a fire."""

    kind: MarkerKind
    location: Location
    side: Side | None = None
    detail: str = ""
    """The players' own words for it, such as a minefield's strength or a roadblock's hexside."""


@dataclass
class Position:
    pieces: dict[str, Piece] = field(default_factory=dict)
    markers: tuple[Marker, ...] = ()
    ids_used: set[str] = field(default_factory=set)

    def __bool__(self) -> bool:
        return bool(self.pieces or self.markers)

    def put(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            self.pieces[piece.id] = piece
            self.ids_used.add(piece.id)

    def remove(self, ids: Iterable[str]) -> None:
        for piece_id in ids:
            self.pieces.pop(piece_id, None)

    def new_ids(self, side: Side | None = None) -> Iterator[str]:
        """A side that adds pieces in private has ids of its own, since the other may be doing so on another copy."""
        first = len(self.ids_used) + 1 + (_FIRST_OWN_ID[side] if side else 0)
        return (new for number in count(first) if (new := f"p{number}") not in self.ids_used)

    def of(self, side: Side) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.side is side]

    def stacks(self, side: Side) -> dict[Location, list[Piece]]:
        """In map order."""
        stacks = defaultdict(list)
        for piece in self.of(side):
            stacks[piece.location].append(piece)
        return dict(sorted(stacks.items(), key=lambda item: item[0].map_order))

    def copy(self) -> "Position":
        return Position(dict(self.pieces), self.markers, set(self.ids_used))
