"""A geomorphic board in its place on the table."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from plcompanion.rules.map.hexes import Hex
from plcompanion.rules.map.plan import BOARD, Boards, check_boards

HEXROWS = (*ascii_uppercase, "AA", "BB", "CC", "DD", "EE", "FF", "GG")
# From one board to the next. Boards that touch share the half hexes along the join.
WIDTH, DEPTH = 32, 20


def coordinates(hexrow: int) -> range:
    """Hexrows A, C, E and so on run from 1 to 10. Those between have half hexes at 0 and 10."""
    return range(1 - hexrow % 2, 11)


@dataclass(frozen=True)
class Board:
    label: str
    """Its number, with a prime for each earlier copy in the layout: 19, then 19'."""
    left: int
    top: int
    turned: bool

    def place(self, hexrow: int, coordinate: int) -> Hex:
        x, y = hexrow, 2 * coordinate - 1 + hexrow % 2
        if self.turned:
            x, y = WIDTH - x, DEPTH - y
        return Hex(self.left + x, self.top + y)

    def hexrow(self, hexrow: int) -> list[Hex]:
        return [self.place(hexrow, coordinate) for coordinate in coordinates(hexrow)]

    def rank(self, place: Hex) -> int:
        """The same for all hexes that have one coordinate on this board, and rising down the table."""
        return (place.y + (not self.turned)) // 2

    @cached_property
    def hexes(self) -> dict[Hex, str]:
        """What is printed in each hex, such as F4."""
        return {
            self.place(hexrow, coordinate): f"{letters}{coordinate}"
            for hexrow, letters in enumerate(HEXROWS)
            for coordinate in coordinates(hexrow)
        }


def lay_boards(rows: Boards) -> tuple[Board, ...]:
    check_boards(rows)
    copies: Counter[str] = Counter()
    boards = []
    for down, row in enumerate(rows):
        for across, text in enumerate(row):
            if match := BOARD.fullmatch(text.lower()):
                name = match["name"]
                boards.append(Board(name + "'" * copies[name], across * WIDTH, down * DEPTH, bool(match["turned"])))
                copies[name] += 1
    return tuple(boards)
