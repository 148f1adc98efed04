"""Geomorphic boards in their places on the table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.plan import GAP, MapPlan, check_boards
from plcompanion.asl.map.shapes import BOARD, DELUXE, HEXROWS, STANDARD, Shape, shape_of
from plcompanion.engine.errors import BadInput


@dataclass(frozen=True)
class Board:
    label: str
    """Its number, with a prime for each earlier copy in the layout: 19, then 19'."""
    shape: Shape
    left: int
    top: int
    turned: bool

    @property
    def right(self) -> int:
        return self.left + self.shape.width

    @property
    def bottom(self) -> int:
        return self.top + self.shape.depth

    def place(self, hexrow: int, coordinate: int) -> Hex:
        x, y = hexrow - self.shape.hexrows[0], 2 * coordinate - 1 + hexrow % 2
        if self.turned:
            x, y = self.shape.width - x, self.shape.depth - y
        return Hex(self.left + x, self.top + y)

    def hexrow(self, hexrow: int) -> list[Hex]:
        return [self.place(hexrow, coordinate) for coordinate in self.shape.coordinates(hexrow)]

    def rank(self, place: Hex) -> int:
        """The same for all hexes that have one coordinate on this board, and rising down the table."""
        return (place.y + (not self.turned)) // 2

    def overlaps(self, other: "Board") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    @cached_property
    def hexes(self) -> dict[Hex, str]:
        """What is printed in each hex, such as F4."""
        return {
            self.place(hexrow, coordinate): f"{HEXROWS[hexrow]}{coordinate}"
            for hexrow in self.shape.hexrows
            for coordinate in self.shape.coordinates(hexrow)
        }


def lay_boards(plan: MapPlan) -> tuple[Board, ...]:
    """A row is as deep as its shallowest board, and a gap as wide as the narrowest board on the map."""
    check_boards(plan.boards)
    shapes = {text: shape_of(text) if plan.true_shapes else STANDARD for text in plan.laid_boards}
    _check_hex_sizes(shapes)
    gap_width = min(shape.width for shape in shapes.values())
    gap_depth = min(shape.depth for shape in shapes.values())
    copies: Counter[str] = Counter()
    boards: list[Board] = []
    top = 0
    for row in plan.boards:
        left = 0
        for text in row:
            if match := BOARD.fullmatch(text.lower()):
                name = match["name"]
                board = Board(name + "'" * copies[name], shapes[text], left, top, bool(match["turned"]))
                _check_room(board, boards)
                boards.append(board)
                copies[name] += 1
            left += gap_width if text == GAP else shapes[text].width
        top += min((shapes[text].depth for text in row if text != GAP), default=gap_depth)
    return tuple(boards)


def _check_hex_sizes(shapes: dict[str, Shape]) -> None:
    deluxe = [text for text, shape in shapes.items() if shape == DELUXE]
    others = [text for text in shapes if text not in deluxe]
    if deluxe and others:
        letter = deluxe[0][0]
        starter_kit = f": for the Starter Kit's board {letter}, write {letter}SK" if letter >= "g" else ""
        raise BadInput(
            f"Board {letter} is a Deluxe board, whose large hexes cannot join board {others[0]}{starter_kit}."
        )


def _check_room(board: Board, laid: Iterable[Board]) -> None:
    for deep in filter(board.overlaps, laid):
        raise BadInput(
            f"Board {deep.label} is {deep.shape.last_coordinate} hexes deep, so it reaches down to where board "
            f"{board.label} would lie: keep its place in that row with a dash, as in 1a 2 / - 3."
        )
