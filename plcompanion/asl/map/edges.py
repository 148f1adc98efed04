"""Board edges: where the playable map ends, and which stretches of that a side calls friendly (3.19)."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from plcompanion.asl.map.boards import Board
from plcompanion.asl.map.compass import DIRECTIONS, POINTS, Direction, direction_of
from plcompanion.asl.map.edge_wording import Beyond, EdgePart, edge_parts
from plcompanion.asl.map.hex_reader import HexReader
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.lists import quoted
from plcompanion.engine.basics.errors import BadInput

_NO_TERRAIN = "The map cannot tell land from water, so make any Ocean hexes of that edge unplayable."


@dataclass
class FriendlyEdge:
    hexes: set[Hex] = field(default_factory=set)
    directions: list[Direction] = field(default_factory=list)
    """The sides of the map that it runs along."""
    doubts: list[str] = field(default_factory=list)
    """A sentence for each part of the wording that could not be worked out."""


class Edges:
    """The four edges of the playable map. Where hexrows are unplayable, the edge moves in to the first that is not."""

    def __init__(
        self, playable: Mapping[Board, Collection[Hex]], reader: HexReader, north: Direction, river: Collection[Hex]
    ) -> None:
        self._reader, self._north, self._river = reader, north, river
        self._playable = sorted({place for hexes in playable.values() for place in hexes})
        self._edges = {direction: self._trace(direction, playable) for direction in DIRECTIONS}

    def read(self, text: str) -> FriendlyEdge:
        edge = FriendlyEdge()
        for part in edge_parts(text):
            hexes = self._along_edges(part)
            if not hexes:
                raise BadInput(
                    f"{quoted(part.text)} is not along an outer edge of the playable map{self._aside(part)}."
                )
            edge.doubts += self._boards_off_the_edge(part)
            if part.beyond and not (hexes := self._beyond(hexes, part.beyond)):
                edge.doubts.append(self._nothing_beyond(part, part.beyond))
            elif part.land_only:
                hexes.difference_update(self._river)
                edge.doubts += [] if part.beyond else [_NO_TERRAIN]
            edge.hexes |= hexes
        if edge.doubts and not edge.hexes:
            raise BadInput(edge.doubts[-1])
        # A corner is on two sides, but an edge that only ends there does not run along the second.
        shares = {direction: len(edge.hexes & self._of_boards([direction])) for direction in DIRECTIONS}
        edge.directions = [side for side, share in shares.items() if share > 2 or share == max(shares.values())]
        return edge

    def _along_edges(self, part: EdgePart) -> set[Hex]:
        named = [direction_of(word, self._north) for word in part.directions]
        directions = named or DIRECTIONS
        hexes = set() if part.places else self._of_boards(directions)
        for place in part.places:
            if boards := self._reader.boards(place):
                hexes |= self._of_boards(directions, boards)
            elif named and (hexrows := self._hexrows(place)):
                hexes |= self._of_boards(named) & hexrows
            else:
                hexes |= self._stretch(named, place, self._aside(part))
        return hexes

    def _of_boards(self, directions: Iterable[Direction], boards: Collection[Board] = ()) -> set[Hex]:
        return {
            place
            for direction in directions
            for board, hexes in self._edges[direction].items()
            if board in boards or not boards
            for place in hexes
        }

    def _hexrows(self, text: str) -> set[Hex]:
        """Nothing if the text names hexes."""
        try:
            self._reader.hexes(text)
        except BadInput:
            terms = self._reader.terms(text)
            return {
                place for term in terms for place in term.hexes if all(hex_term.whole_hexrows for hex_term in terms)
            }
        return set()

    def _stretch(self, named: Sequence[Direction], text: str, aside: str) -> set[Hex]:
        ends = self._reader.hexes(text)
        # 1N1 is not on the edge, but the half hex N0 is all that lies between, and cards end a stretch on either.
        for choice in (ends, [self._half_hex_outside(end) for end in ends])[: len(ends)]:
            for direction in named or DIRECTIONS:
                if self._of_boards([direction]).issuperset(choice):
                    along = [direction.along(end) for end in choice]
                    return self._between(direction, min(along), max(along))
        if len(ends) == 1:
            return set()
        ways = list(self._ways_round(named, *map(self._half_hex_outside, ends))) if len(ends) == 2 else []
        if not ways:
            raise BadInput(f"The ends of {quoted(text)} are not on the same edge, or two that meet{aside}.")
        (sides, hexes), *others = sorted(ways, key=lambda way: len(way[0]))
        for other_sides, other_hexes in others:
            if len(other_sides) == len(sides) and other_hexes != hexes:
                raise BadInput(
                    f"Does {quoted(text)} run by the {' and '.join(sides)} edges, or by the "
                    f"{' and '.join(other_sides)}? Name the edges before the hexes."
                )
        return hexes

    def _ways_round(
        self, named: Sequence[Direction], one: Hex, other: Hex
    ) -> Iterator[tuple[list[Direction], set[Hex]]]:
        """Each way clockwise from either end to the other: by the edges named, or else round one corner."""
        for start, end in ((one, other), (other, one)):
            for first in DIRECTIONS:
                for count in range(2, max(len(named), 2) + 1):
                    sides = [first.turned(quarters) for quarters in range(count)]
                    edges = [self._of_boards([side]) for side in sides]
                    if set(sides) <= set(named or DIRECTIONS) and start in edges[0] and end in edges[-1]:
                        last = sides[-1]
                        leaving = {place for place in edges[0] if first.along(place) >= first.along(start)}
                        arriving = {place for place in edges[-1] if last.along(place) <= last.along(end)}
                        yield sides, leaving.union(*edges[1:-1], arriving)

    def _between(self, direction: Direction, low: int, high: int) -> set[Hex]:
        return {place for place in self._of_boards([direction]) if low <= direction.along(place) <= high}

    def _half_hex_outside(self, place: Hex) -> Hex:
        if place.x % 2 and place not in self._of_boards(DIRECTIONS):
            rim = self._of_boards((Direction.TOP, Direction.BOTTOM))
            return next((half for dy in (-2, 2) if (half := Hex(place.x, place.y + dy)) in rim), place)
        return place

    def _beyond(self, hexes: set[Hex], beyond: Beyond) -> set[Hex]:
        landmark = [place for term in self._reader.terms(beyond.landmark) for place in term.hexes] or self._river
        return direction_of(beyond.point, self._north).beyond(landmark, hexes, inclusive=beyond.inclusive)

    def _nothing_beyond(self, part: EdgePart, beyond: Beyond) -> str:
        if self._river or beyond.landmark:
            return f"The map finds no hex of {quoted(part.text)}, with north at the {self._north}."
        return (
            f"The map cannot tell what is {beyond.point} of the river: "
            "give the river's hexes, or write that part of the edge from hex to hex."
        )

    def _boards_off_the_edge(self, part: EdgePart) -> Iterator[str]:
        """A card's wording fits the card's layout, so this is a sign that the boards or north are wrong."""
        boards = [board for place in part.places for board in self._reader.boards(place)]
        missing = [
            f"board {board.label} has no {word} edge"
            for board in boards
            for word in part.directions
            if word in POINTS and not self._edges[direction_of(word, self._north)][board]
        ]
        if missing:
            yield f"With north at the {self._north}, {' and '.join(missing)}."

    def _aside(self, part: EdgePart) -> str:
        return f", with north at the {self._north}" if set(part.directions) & set(POINTS) else ""

    def _trace(self, direction: Direction, playable: Mapping[Board, Collection[Hex]]) -> dict[Board, list[Hex]]:
        # Hexes sort from the top left, and the last one met in each line across or down is its outermost.
        places = self._playable if direction in (Direction.RIGHT, Direction.BOTTOM) else reversed(self._playable)
        is_an_end = direction in (Direction.LEFT, Direction.RIGHT)
        outermost = {place.y if is_an_end else place.x: place for place in places}
        # Top and bottom take in half hexes and whole ones. At the ends, hexrow B is screened by hexrow A.
        outward = {Direction.LEFT: -1, Direction.RIGHT: 1}.get(direction)
        return {
            board: [
                place
                for place in outermost.values()
                if place in hexes
                and not (outward and any(Hex(place.x + outward, place.y + dy) in hexes for dy in (-1, 1)))
            ]
            for board, hexes in playable.items()
        }
