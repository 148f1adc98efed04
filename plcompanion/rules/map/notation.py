"""Reads hexes and areas as players write them.

    11F4, 11 f4     a hex; F4 alone will do where one board fits, or after another hex of its board
    11F4-H6         a block: hexrows F to H, coordinates 4 to 6; 11F4-6 keeps to one hexrow
    11F4>H6>M6      a line of hexes, straight from each to the next
    11F, 11A-P      whole hexrows
    board 11, 11    a whole board

Commas or spaces part the items of a list.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from plcompanion.rules.errors import BadInput
from plcompanion.rules.map.boards import HEXROWS, Board, coordinates
from plcompanion.rules.map.hexes import Hex, straight_line
from plcompanion.rules.map.plan import parse_list, quoted

# An "o" before the hexrow marks an overlay's hex (A2.73).
_SPOT = re.compile(r"(?:o(?=[A-Za-z]))?(?P<letters>[A-Za-z]{1,2})(?P<coordinate>[0-9]{1,3})?")
_NUMBERED_BOARD = re.compile(r"[0-9]{1,3}'*")


@dataclass(frozen=True)
class Term:
    """One item of a list."""

    hexes: Sequence[Hex]
    board: Board
    text: str
    whole_hexrows: bool = False


@dataclass(frozen=True)
class _Spot:
    """A hex, or without a coordinate a hexrow."""

    board: Board
    hexrow: int
    coordinate: int | None

    @property
    def hexes(self) -> list[Hex]:
        if self.coordinate is None:
            return self.board.hexrow(self.hexrow)
        return [self.board.place(self.hexrow, self.coordinate)]


class Notation:
    def __init__(self, boards: Sequence[Board], playable: Callable[[Hex], bool] = lambda _: True) -> None:
        self._boards = {board.label: board for board in boards}
        self._playable = playable

    def board(self, label: str) -> Board:
        if label.lower() not in self._boards:
            raise BadInput(f"There is no board {quoted(label)} on this map, which has {', '.join(self._boards)}.")
        return self._boards[label.lower()]

    def is_board(self, word: str) -> bool:
        """Whether a word is meant as a board, though perhaps not one of this map's."""
        return word in self._boards or bool(_NUMBERED_BOARD.fullmatch(word))

    def hexes(self, text: str) -> list[Hex]:
        """The hexes named in `11F4` or `11F4-H6`, without what lies between them."""
        words = self._words(text)
        spots = self._spots(words[0], None) if len(words) == 1 and not self.is_board(words[0]) else []
        if not spots or any(spot.coordinate is None for spot in spots):
            raise BadInput(f"{quoted(text.strip())} is not a hex: write its board, hexrow and coordinate, as in 11F4.")
        return [spot.hexes[0] for spot in spots]

    def terms(self, text: str) -> Iterator[Term]:
        term = None
        for item in parse_list(text):
            for word in self._words(item):
                if term and not term.whole_hexrows and self.is_board(word) and "board" not in item.lower():
                    raise BadInput(f"{word} is only part of a hex: for the whole board, write board {word}.")
                term = self._term(word, term.board if term else None)
                yield term

    def _words(self, text: str) -> list[str]:
        """Splits at spaces, but for those inside a name or a range."""
        text = re.sub(r"(?i)\b(boards?|hexrows?|hex(es)?|and)\b", " ", text.replace("’", "'").replace("–", "-"))
        text = re.sub(r" ?([->]) ?", r"\1", " ".join(text.split()))
        words: list[str] = []
        for word in text.split():
            last = re.split("[->]", words[-1])[-1] if words else ""
            if self.is_board(last):
                continues = word[0].isalpha() and not self.is_board(word)
            else:
                continues = last[-1:].isalpha() and bool(re.match("[0-9]+($|[->])", word))
            if continues:
                words[-1] += word
            else:
                words.append(word)
        return words

    def _term(self, word: str, board: Board | None) -> Term:
        if self.is_board(word):
            board = self.board(word)
            return Term(list(board.hexes), board, word, whole_hexrows=True)
        spots = self._spots(word, board)
        first, last = spots[0], spots[-1]
        hexrows = sum(spot.coordinate is None for spot in spots)
        if ">" in word and "-" not in word and not hexrows:
            runs = (straight_line(start.hexes[0], end.hexes[0]) for start, end in pairwise(spots))
            return Term([place for run in runs for place in run], last.board, word)
        if ">" in word or len(spots) > 2 or 0 < hexrows < len(spots):
            raise BadInput(
                f"{quoted(word)} is not an area: write a block as 11F4-H6, hexrows as 11A-P, or a line as 11F4>H6>M6."
            )
        if not hexrows:
            return Term(self._block(first, last), last.board, word)
        if first.board != last.board:
            raise BadInput(f"The hexrows of {quoted(word)} are on two boards: give each board its own range.")
        low, high = sorted((first.hexrow, last.hexrow))
        hexes = [place for hexrow in range(low, high + 1) for place in last.board.hexrow(hexrow)]
        return Term(hexes, last.board, word, whole_hexrows=True)

    def _block(self, first: _Spot, last: _Spot) -> list[Hex]:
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

    def _spots(self, word: str, board: Board | None) -> list[_Spot]:
        spots: list[_Spot] = []
        for part in re.split("[->]", word):
            if not part:
                raise BadInput(f"{quoted(word)} needs a hex at each end, as in 11F4-H6.")
            hexrow = HEXROWS[spots[-1].hexrow] if spots and re.fullmatch("[0-9]+", part) else ""
            spots.append(self._spot(hexrow + part, board))
            board = spots[-1].board
        return spots

    def _spot(self, word: str, board: Board | None) -> _Spot:
        label, match = self._split(word)
        letters = match["letters"].upper()
        if letters not in HEXROWS:
            raise BadInput(f"There is no hexrow {letters}: they run from A to Z, then AA, BB and so on to GG.")
        hexrow = HEXROWS.index(letters)
        coordinate = int(match["coordinate"]) if match["coordinate"] else None
        if coordinate is not None and coordinate not in (known := coordinates(hexrow)):
            raise BadInput(f"There is no {letters}{coordinate}: hexrow {letters} runs from {known[0]} to {known[-1]}.")
        if board := self.board(label) if label else board:
            return _Spot(board, hexrow, coordinate)
        spots = [_Spot(each, hexrow, coordinate) for each in self._boards.values()]
        spots = [spot for spot in spots if any(map(self._playable, spot.hexes))] or spots
        if len({frozenset(spot.hexes) for spot in spots}) > 1:
            first, second = (spot.board.label + word.upper() for spot in spots[:2])
            raise BadInput(f"{word.upper()} is on more than one board: say which, as in {first} or {second}.")
        return spots[0]

    def _split(self, word: str) -> tuple[str, re.Match[str]]:
        """Parts the board from the rest. Boards such as 1a can make that a matter of capitals."""
        number = _NUMBERED_BOARD.match(word)
        labels = {"", number[0] if number else ""} | {label for label in self._boards if word.lower().startswith(label)}
        readings = [(label, match) for label in sorted(labels) if (match := _SPOT.fullmatch(word[len(label) :]))]
        if not readings:
            raise BadInput(f"{quoted(word)} is not a hex: write its board, hexrow and coordinate, as in 11F4.")
        sound = [
            (label, match)
            for label, match in readings
            if (not label or label in self._boards) and match["letters"].upper() in HEXROWS
        ]
        if len(sound) > 1:
            sound = [(label, match) for label, match in sound if word == label + match[0].upper()]
            if len(sound) != 1:
                raise BadInput(
                    f"{quoted(word)} can be read two ways: write the board in small letters and the hexrow in capitals."
                )
        return (sound or readings)[0]
