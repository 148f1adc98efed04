"""Board edges: where the playable map ends, and which stretches of that a side calls friendly (3.19).

left                one whole edge, as the map is drawn
top of 11, 11 top   one board's part of it
board 6             every outer edge of a board
2A1-2A5             the stretch between two hexes
2A5                 one hex
"""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import groupby

from plcompanion.rules.errors import BadInput
from plcompanion.rules.map.boards import Board
from plcompanion.rules.map.hexes import Hex
from plcompanion.rules.map.notation import Notation
from plcompanion.rules.map.plan import quoted

DIRECTIONS = ("left", "right", "top", "bottom")
_COMPASS = {"north", "south", "east", "west"}
_FILLER = re.compile(r"(?i)\b(the|of|and|edges?|boards?)\b")


class Edges:
    """The four edges of the playable map. Where hexrows are unplayable, the edge moves in to the first that is not."""

    def __init__(self, playable: Mapping[Board, Collection[Hex]], notation: Notation) -> None:
        self._notation = notation
        self._playable = {place for hexes in playable.values() for place in hexes}
        self._edges = {direction: self._trace(direction, playable) for direction in DIRECTIONS}

    def read(self, text: str) -> set[Hex]:
        words = _FILLER.sub(" ", text.replace("’", "'")).split()
        if _COMPASS & {word.lower() for word in words}:
            raise BadInput(f"The map has no compass: for {quoted(text)} write left, right, top or bottom, as drawn.")
        if len(list(groupby(word.lower() in DIRECTIONS for word in words))) > 2:
            raise BadInput(f"{quoted(text)} runs several edges together: put commas between them.")
        directions = [word.lower() for word in words if word.lower() in DIRECTIONS]
        rest = [word for word in words if word.lower() not in DIRECTIONS]
        if words and all(map(self._notation.is_board, rest)):
            hexes = self._of_boards(directions or DIRECTIONS, [self._notation.board(word) for word in rest])
        elif any(letter.isdigit() for letter in text):
            hexes = self._stretch(directions or DIRECTIONS, " ".join(rest))
        else:
            raise BadInput(
                f"{quoted(text)} is not an edge: write left, right, top or bottom, "
                "or a part such as top of 11 or 11A1-A5."
            )
        if not hexes:
            raise BadInput(f"{quoted(text)} is not along an outer edge of the playable map.")
        return hexes

    def _of_boards(self, directions: Iterable[str], boards: Collection[Board]) -> set[Hex]:
        return {
            place
            for direction in directions
            for board, hexes in self._edges[direction].items()
            if board in boards or not boards
            for place in hexes
        }

    def _stretch(self, directions: Iterable[str], text: str) -> set[Hex]:
        ends = self._notation.hexes(text)
        for direction in directions:
            edge = self._of_boards([direction], ())
            if edge.issuperset(ends):
                along = [_measure(direction, end)[0] for end in ends]
                return {place for place in edge if min(along) <= _measure(direction, place)[0] <= max(along)}
        if len(ends) > 1:
            raise BadInput(f"The ends of {quoted(text)} are not on the same edge of the playable map.")
        return set()

    def _trace(self, direction: str, playable: Mapping[Board, Collection[Hex]]) -> dict[Board, list[Hex]]:
        outermost: dict[int, Hex] = {}
        for place in sorted(self._playable, key=lambda place: _measure(direction, place)[1]):
            outermost[_measure(direction, place)[0]] = place
        # Top and bottom take in half hexes and whole ones. At the ends, hexrow B is screened by hexrow A.
        outward = {"left": -1, "right": 1}.get(direction)
        return {
            board: [
                place
                for place in outermost.values()
                if place in hexes
                and not (outward and any(Hex(place.x + outward, place.y + dy) in hexes for dy in (-1, 1)))
            ]
            for board, hexes in playable.items()
        }


def _measure(direction: str, place: Hex) -> tuple[int, int]:
    """How far along an edge a hex lies, and how far out towards it."""
    x, y = place
    return {"left": (y, -x), "right": (y, x), "top": (x, -y), "bottom": (x, y)}[direction]
