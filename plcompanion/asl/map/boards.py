"""Geomorphic boards in their places on the table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.plan import MapPlan, check_boards
from plcompanion.asl.map.shapes import BOARD, DELUXE, HEXROWS, STANDARD, Shape, shape_of, without_zeros
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable


@immutable
class Board:
    label: str
    """Its number, with a prime for each earlier copy in the layout: 19, then 19'."""
    shape: Shape
    left: int
    top: int
    turned: bool

    @property
    def name(self) -> str:
        """Which printed board it is."""
        return without_zeros(self.label.rstrip("'"))

    @property
    def right(self) -> int:
        return self.left + self.shape.width

    @property
    def bottom(self) -> int:
        return self.top + self.shape.depth

    def place(self, hexrow: int, coordinate: int) -> Hex:
        x, y = hexrow - self.shape.hexrows[0], 2 * (coordinate - self.shape.first_coordinate) + 1 + hexrow % 2
        if self.turned:
            x, y = self.shape.width - x, self.shape.depth - y
        return Hex(self.left + x, self.top + y)

    def hexrow(self, hexrow: int) -> list[Hex]:
        return [self.place(hexrow, coordinate) for coordinate in self.shape.coordinates(hexrow)]

    def rank(self, place: Hex) -> int:
        """The same for all hexes that have one coordinate on this board, and rising down the table."""
        return (place.y + (not self.turned)) // 2

    def cut_down_to(self, places: Iterable[Hex]) -> Shape:
        """The smallest shape that holds these hexes of it."""
        wanted, shape = set(places), self.shape
        spots = [(row, n) for row in shape.hexrows for n in shape.coordinates(row) if self.place(row, n) in wanted]
        rows, coordinates = zip(*spots, strict=True)
        return Shape(range(min(rows), max(rows) + 1), max(1, *coordinates), max(1, min(coordinates)))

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

    @cached_property
    def places(self) -> dict[str, Hex]:
        return {printed: place for place, printed in self.hexes.items()}


def lay_boards(plan: MapPlan, cropped: Mapping[str, Shape] | None = None) -> tuple[Board, ...]:
    """A row is as deep as its shallowest board, and a gap as wide as the narrowest board on the map.

    `cropped` gives the shapes of those that are cut down, by label.
    """
    check_boards(plan.boards)
    shapes = {text: shape_of(text) if plan.true_shapes else STANDARD for text in plan.laid_boards}
    _check_hex_sizes(shapes)
    all_shapes = [*shapes.values(), *(cropped or {}).values()]
    gap_width, gap_depth = min(shape.width for shape in all_shapes), min(shape.depth for shape in all_shapes)
    copies: Counter[str] = Counter()
    boards: list[Board] = []
    top = 0
    for row in plan.boards:
        left, depths = 0, []
        for text in row:
            if not (match := BOARD.fullmatch(text.lower())):
                left += gap_width
                continue
            name, turned = match["name"], bool(match["turned"])
            label = name + "'" * copies[name]
            shape = (cropped or {}).get(label, shapes[text])
            # Hexrows that line up are shared. Others, which only cropping brings together, lie side by side.
            left += (left + shape.hexrows[-1 if turned else 0]) % 2
            board = Board(label, shape, left, top, turned)
            _check_room(board, boards)
            boards.append(board)
            copies[name] += 1
            left = board.right
            depths.append(shape.depth)
        top += min(depths, default=gap_depth)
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
            f"Board {deep.label} is {deep.shape.depth // 2} hexes deep, so it reaches down to where board "
            f"{board.label} would lie: keep its place in that row with a dash, as in 1a 2 / - 3."
        )
