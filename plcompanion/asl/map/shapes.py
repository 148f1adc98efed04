"""What a board may be called, and the shape that goes with each name."""

import re
from string import ascii_uppercase

from plcompanion.asl.map.lists import quoted
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable

HEXROWS = (*ascii_uppercase, "AA", "BB", "CC", "DD", "EE", "FF", "GG")
BOARD = re.compile(r"(?P<name>[0-9]{1,3}[a-qs-z]?|[g-l]sk|[a-z])(?P<turned>r)?")
BOARD_WORD = r"(?:map ?)?boards?|bds?"
"""The ways to write the word "board"."""
_BEFORE_NAME = re.compile(rf"^(?:(?:{BOARD_WORD})\.? ?|b(?=[0-9]))?#? ?")


@immutable
class Shape:
    hexrows: range
    """Places in HEXROWS."""
    last_coordinate: int
    first_coordinate: int = 1

    @property
    def width(self) -> int:
        """In hexrows, from one board to the next. Boards that touch share the half hexes along the join."""
        return len(self.hexrows) - 1

    @property
    def depth(self) -> int:
        """In half hexes."""
        return 2 * (self.last_coordinate - self.first_coordinate + 1)

    def coordinates(self, hexrow: int) -> range:
        """Hexrows A, C, E and so on start at 1. Those between have a half hex at each end, and start at 0."""
        return range(self.first_coordinate - hexrow % 2, self.last_coordinate + 1)

    def __str__(self) -> str:
        first, last = HEXROWS[self.hexrows[0]], HEXROWS[self.hexrows[-1]]
        return f"{len(self.hexrows)} by {self.depth // 2}, hexrows {first} to {last}"


STANDARD = Shape(range(33), 10)
A_BOARD = Shape(range(17), 20)
B_BOARD = Shape(range(16, 33), 20)
DELUXE = Shape(range(15), 5)
_SHAPES = (
    ("[0-9]+z?|[m-z]|[g-l]sk", STANDARD),
    ("[0-9]+a", A_BOARD),
    ("[0-9]+b", B_BOARD),
    ("[a-l]", DELUXE),
)


def board_name(text: str) -> str:
    """One board as the map names it: `Bd 04` is `4`, and `1A` is `1a`. The r of a turned board stays at the end.

    Raises BadInput if that is no board, or one whose shape is not known.
    """
    name = spelled_board(text)
    shape_of(name)
    return name


def spelled_board(text: str) -> str:
    """Like `board_name`, but it does not ask whether the shape is known."""
    name = _BEFORE_NAME.sub("", " ".join(text.lower().split())).removesuffix(".")
    # VASL puts the r of a turned board in front.
    name = re.sub(r"^r([0-9]+[ab]?)$", r"\1r", name)
    if not BOARD.fullmatch(name):
        raise not_a_board(text.strip())
    return without_zeros(name)


def not_a_board(text: str) -> BadInput:
    return BadInput(f"{quoted(text)} is not a board: write its number, as in 11, or 11r if it is turned round.")


def without_zeros(name: str) -> str:
    return re.sub("^0+(?=[0-9])", "", name)


def known_shape(board: str) -> Shape | None:
    match = BOARD.fullmatch(board.lower())
    return next((shape for names, shape in _SHAPES if match and re.fullmatch(names, match["name"])), None)


def shape_of(board: str) -> Shape:
    if shape := known_shape(board):
        return shape
    raise BadInput(
        f"The shape of board {quoted(board)} is not known here: if it is the usual 33 by 10, write its number alone."
    )
