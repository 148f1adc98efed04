"""Reads one word of the short notation for hexes and areas.

11F4            a hex; F4 alone will do where one board fits, or after another hex of its board
11F4-H6         a block: hexrows F to H, coordinates 4 to 6; 11F4-6 keeps to one hexrow
11F4>H6>M6      a line of hexes, straight from each to the next
11F4-F5-G6      hexes that each touch the next
11F, 11A-P      whole hexrows
11              a whole board
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from plcompanion.asl.map.boards import Board
from plcompanion.asl.map.hexes import Hex, straight_line
from plcompanion.asl.map.lists import quoted
from plcompanion.asl.map.phrasing import NUMBERED_BOARD, RANGE_MARK, Phrasing
from plcompanion.asl.map.shapes import HEXROWS, without_zeros
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable

# An "o" before the hexrow marks an overlay's hex (A2.73).
_SPOT = re.compile(r"(?:o(?=[A-Za-z]))?(?P<letters>[A-Za-z]{1,2})(?P<coordinate>[0-9]{1,3})?")


@immutable
class HexTerm:
    """One item of a list."""

    hexes: Sequence[Hex]
    board: Board
    text: str
    whole_hexrows: bool = False


@immutable
class _HexOrHexrow:
    """A hex, or without a coordinate a hexrow."""

    board: Board
    hexrow: int
    coordinate: int | None

    @property
    def fault(self) -> str:
        """Why the board has no such hex, or nothing if it has."""
        shape, letters = self.board.shape, HEXROWS[self.hexrow]
        if self.hexrow not in shape.hexrows:
            return f"Board {self.board.label} has no hexrow {letters}: it is {shape}."
        if self.coordinate is not None and self.coordinate not in (known := shape.coordinates(self.hexrow)):
            return f"There is no {letters}{self.coordinate}: hexrow {letters} runs from {known[0]} to {known[-1]}."
        return ""

    def __str__(self) -> str:
        return f"{self.board.label}{HEXROWS[self.hexrow]}{'' if self.coordinate is None else self.coordinate}"

    @property
    def hexes(self) -> list[Hex]:
        if self.coordinate is None:
            return self.board.hexrow(self.hexrow)
        return [self.board.place(self.hexrow, self.coordinate)]


class Notation:
    def __init__(self, boards: Sequence[Board], playable: Callable[[Hex], bool] = lambda _: True) -> None:
        self._boards = {board.label: board for board in boards}
        # Board 4 may be written 04, and an older save may have it under that name.
        self._spellings = {
            zero + without_zeros(board.label): board
            for board in boards
            for zero in (("", "0", "00") if board.label[0].isdigit() else ("",))
        } | self._boards
        self._playable = playable
        self.phrasing = Phrasing(self._spellings)

    def board(self, label: str) -> Board:
        if label.lower() not in self._spellings:
            raise BadInput(f"There is no board {quoted(label)} on this map, which has {', '.join(self._boards)}.")
        return self._spellings[label.lower()]

    def has_board(self, label: str) -> bool:
        return label.lower() in self._spellings

    def lacks_board(self, word: str) -> bool:
        """Whether a word starts with a hexrow, as F4 does."""
        try:
            return not self.phrasing.is_board(word) and not self._split(RANGE_MARK.split(word)[0])[0]
        except BadInput:
            return False

    def ends(self, word: str, board: Board | None) -> list[Hex]:
        """The hexes named in `11F4` or `11F4-H6`, without what lies between them; none if the word is not hexes."""
        spots = [] if self.phrasing.is_board(word) else self._spots(word, board)
        return [] if any(spot.coordinate is None for spot in spots) else [spot.hexes[0] for spot in spots]

    def term(self, word: str, board: Board | None) -> HexTerm:
        """`board` is the one meant if the word names none."""
        if self.phrasing.is_board(word):
            board = self.board(word)
            return HexTerm(list(board.hexes), board, word, whole_hexrows=True)
        spots = self._spots(word, board)
        first, last = spots[0], spots[-1]
        marks, text = set(RANGE_MARK.findall(word)), word.replace("~", " to ")
        hexrows = sum(spot.coordinate is None for spot in spots)
        steps = list(pairwise(spot.hexes[0] for spot in spots))
        is_chain = len(spots) > 2 and all(start.distance(end) == 1 for start, end in steps)
        if not hexrows and (marks == {">"} or is_chain):
            return HexTerm([place for step in steps for place in straight_line(*step)], last.board, text)
        if ">" in marks or len(spots) > 2 or 0 < hexrows < len(spots):
            raise BadInput(
                f"{quoted(text)} is not an area: write a block as 11F4-H6, hexrows as 11A-P, or a line as 11F4>H6>M6."
            )
        if not hexrows:
            block = self._block(first, last)
            if "~" in marks and len(set(block)) != len(straight_line(*steps[0])):
                raise BadInput(
                    f"Is {quoted(text)} a block or a line? Write {first}-{last} for the block, "
                    f"or {first}>{last} for the line."
                )
            return HexTerm(block, last.board, text)
        if first.board != last.board:
            raise BadInput(f"The hexrows of {quoted(text)} are on two boards: give each board its own range.")
        low, high = sorted((first.hexrow, last.hexrow))
        hexes = [place for hexrow in range(low, high + 1) for place in last.board.hexrow(hexrow)]
        return HexTerm(hexes, last.board, text, whole_hexrows=True)

    def _block(self, first: _HexOrHexrow, last: _HexOrHexrow) -> list[Hex]:
        corners = first.hexes + last.hexes
        if first == last:
            return first.hexes
        rank = first.board.rank
        left, right = sorted(corner.x for corner in corners)
        top, bottom = sorted(map(rank, corners))
        boards = [first.board] if first.board == last.board else self._boards.values()
        return [
            place
            for board in boards
            for place in board.hexes
            if left <= place.x <= right and top <= rank(place) <= bottom
        ]

    def _spots(self, word: str, board: Board | None) -> list[_HexOrHexrow]:
        spots: list[_HexOrHexrow] = []
        for part in RANGE_MARK.split(word):
            if not part:
                raise BadInput(f"{quoted(word)} needs a hex at each end, as in 11F4-H6.")
            hexrow = HEXROWS[spots[-1].hexrow] if spots and re.fullmatch("[0-9]+", part) else ""
            spots.append(self._spot(hexrow + part, board))
            board = spots[-1].board
        return spots

    def _spot(self, word: str, board: Board | None) -> _HexOrHexrow:
        label, match = self._split(word)
        letters = match["letters"].upper()
        if letters not in HEXROWS:
            raise BadInput(f"There is no hexrow {letters}: they run from A to Z, then AA, BB and so on to GG.")
        hexrow = HEXROWS.index(letters)
        coordinate = int(match["coordinate"]) if match["coordinate"] else None
        board = self.board(label) if label else board
        tried = [_HexOrHexrow(other, hexrow, coordinate) for other in ([board] if board else self._boards.values())]
        spots = [spot for spot in tried if not spot.fault]
        if not spots:
            raise BadInput(tried[0].fault)
        if board:
            return spots[0]
        spots = [spot for spot in spots if any(map(self._playable, spot.hexes))] or spots
        if len({frozenset(spot.hexes) for spot in spots}) > 1:
            raise BadInput(f"{word.upper()} is on more than one board: say which, as in {spots[0]} or {spots[1]}.")
        return spots[0]

    def _split(self, word: str) -> tuple[str, re.Match[str]]:
        """Parts the board from the rest. Boards such as 1a can make that a matter of capitals."""
        number = NUMBERED_BOARD.match(word)
        labels = {"", number[0] if number else ""} | {
            label for label in self._spellings if word.lower().startswith(label)
        }
        readings = [(label, match) for label in sorted(labels) if (match := _SPOT.fullmatch(word[len(label) :]))]
        if not readings:
            raise BadInput(f"{quoted(word)} is not a hex: write its board, hexrow and coordinate, as in 11F4.")
        sound = [
            (label, match)
            for label, match in readings
            if (not label or label in self._spellings) and match["letters"].upper() in HEXROWS
        ]
        if len(sound) > 1:
            ways = [label + match[0].upper() for label, match in sound]
            if ways.count(word) != 1:
                raise BadInput(
                    f"Is {quoted(word)} {ways[0]} or {ways[1]}? "
                    "Write the board in small letters and the hexrow in capitals."
                )
            return sound[ways.index(word)]
        return (sound or readings)[0]
