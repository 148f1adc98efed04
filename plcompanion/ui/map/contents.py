"""The position, sorted by the hexes of a map."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import find_hex
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.position.markers import FIRES, FORTIFICATIONS, WRECKS, MarkerKind
from plcompanion.battle.position.model import Position
from plcompanion.battle.position.text import stack_lines
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.ui.map import symbols
from plcompanion.ui.map.symbols import Occupants, Symbol

_MOST_SHOWN = 9
_MARKERS = (
    (FIRES, symbols.FIRE),
    (FORTIFICATIONS, symbols.FORTIFICATION),
    (WRECKS, symbols.WRECK),
    ((MarkerKind.RUBBLE,), symbols.RUBBLE),
    (tuple(MarkerKind), symbols.OTHER_MARKER),
)
"""A hex has room for one, the first that it holds."""


class MapContents:
    def __init__(self, position: Position, plan: MapPlan, catalogues: Mapping[Side, CounterCatalogue]) -> None:
        self._catalogue = catalogues
        held: defaultdict[Hex | None, Position] = defaultdict(Position)
        for piece in position.pieces.values():
            held[find_hex(plan, piece.location.hex)].put([piece])
        for marker in position.markers:
            held[find_hex(plan, marker.location.hex)].markers += (marker,)
        strays = held[None]
        self.off_map = sorted(
            {stray.location.hex for group in (strays.pieces.values(), strays.markers) for stray in group}
        )
        """The position's hexes that this map lacks."""
        self._held = {place: there for place, there in held.items() if place is not None}
        self.occupants = {place: _occupants(there) for place, there in self._held.items()}

    def hexes_of(self, side: Side) -> list[Hex]:
        """Where it has a stack."""
        return [place for place, there in self._held.items() if _size(there, side)]

    def words(self, place: Hex) -> Iterator[tuple[Side | None, str]]:
        """Everything in a hex, side by side and level by level."""
        there = self._held.get(place, Position())
        for side in (*SIDES, None):
            levels = [
                f"{str(location).removeprefix(location.hex).strip()}: {words}" if location.level else words
                for location, words in stack_lines(there, side, self._catalogue)
            ]
            if levels:
                yield side, "; ".join(levels)


def _size(there: Position, side: Side) -> str:
    """Of its stack, in one character. Empty if it has none."""
    if count := len(there.of(side)):
        return str(count) if count <= _MOST_SHOWN else "+"
    return "?" if any(marker.kind is MarkerKind.CONCEALMENT and marker.side is side for marker in there.markers) else ""


def _occupants(there: Position) -> Occupants:
    sizes = {side: size for side in SIDES if (size := _size(there, side))}
    stack = [symbols.STACK[side] for side in sizes]
    if len(sizes) == 1:
        stack += [Symbol(size, side, raised=True) for side, size in sizes.items()]
    kinds = {marker.kind for marker in there.markers if not (marker.kind is MarkerKind.CONCEALMENT and marker.side)}
    marker = next((symbol for group, symbol in _MARKERS if kinds.intersection(group)), None)
    return Occupants(tuple(stack), marker, symbols.BOTH_SIDES if len(sizes) > 1 else next(iter(stack), marker))
