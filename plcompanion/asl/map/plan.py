"""How the boards lie on the table, in the players' own words, and the one-line text form of each part.

A plan is saved in the journal, so it holds only plain values. The parsers here check form alone; `layout_of` checks
that the hexes and edges exist.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from plcompanion.asl.map.compass import Direction
from plcompanion.asl.map.lists import format_list, parse_list, quoted
from plcompanion.asl.map.shapes import BOARD, BOARD_WORD, STANDARD, known_shape, not_a_board, spelled_board
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import plain

MOST_BOARDS = 12
GAP = "-"
RIVER_NEEDS_HEXES = "A river starts with its hexes, as in 7A5>7GG5; bridges 7Q5."
_SLASH_IN_A_HEX = re.compile(r"(?<![\w'-])([0-9]{1,3}[ab]?'*)/(?=[A-Za-z]{1,2}[0-9])")

Boards = tuple[tuple[str, ...], ...]


@immutable
class River:
    hexes: tuple[str, ...]
    crossings: tuple[str, ...] = ()
    """The hexes of its bridges and fords."""
    frozen: bool = False
    boats: tuple[str, ...] = ()
    """The sides that have crossed it by boat (3.15)."""
    from_terrain: bool = False
    """Nobody typed its course, so it follows the boards' terrain."""


@immutable
class MapPlan:
    boards: Boards
    """Rows from the top. Hexrow A is at the left, unless an `r` turns the board round; `-` leaves a gap."""
    allied_edges: tuple[str, ...] = ()
    axis_edges: tuple[str, ...] = ()
    unplayable: tuple[str, ...] = ()
    rivers: tuple[River, ...] = ()
    north: Direction = Direction.TOP
    card_edges: tuple[Side, ...] = ()
    """The sides whose edge is the card's, and so changes when the card's does."""
    true_shapes: bool = False
    """Without it every board is 33 by 10, whatever its name. Older saves were laid out and marked that way."""
    cropped: tuple[str, ...] = ()
    """What is left of each board that is cut down, such as 2A-Q or 4A1-GG5. The boards close up."""

    @property
    def laid_boards(self) -> list[str]:
        return [board for row in self.boards for board in row if board != GAP]

    @property
    def misshapen_boards(self) -> list[str]:
        """Those laid out as 33 by 10 that are not known to have that shape."""
        return [] if self.true_shapes else [board for board in self.laid_boards if known_shape(board) != STANDARD]

    def edges(self, side: Side) -> tuple[str, ...]:
        return self.allied_edges if side is Side.ALLIED else self.axis_edges

    def with_edges(self, side: Side, edges: tuple[str, ...]) -> "MapPlan":
        return replace(self, allied_edges=edges) if side is Side.ALLIED else replace(self, axis_edges=edges)


def new_plan(boards: Boards) -> MapPlan:
    """A plan that gives each of these boards its true shape."""
    return MapPlan(boards, true_shapes=bool(MapPlan(boards).misshapen_boards))


def parse_boards(text: str) -> Boards:
    """`2 19 / 11r 12r`: a slash starts the next row down."""
    text = plain(text).strip().removesuffix(";")
    if ";" in text:
        raise BadInput("Does the semicolon part boards or rows? Write 2 19 for side by side, or 2 / 19 for two rows.")
    text = re.sub(rf"(?i)\b({BOARD_WORD}|and)\b\.?|[,&#]", " ", text)
    rows = (tuple(word if word == GAP else spelled_board(word) for word in row.split()) for row in text.split("/"))
    boards = tuple(row for row in rows if row)
    check_boards(boards)
    return boards


def format_boards(boards: Boards) -> str:
    return " / ".join(" ".join(row) for row in boards)


def check_boards(boards: Boards) -> None:
    laid = [board for row in boards for board in row if board != GAP]
    for board in laid:
        if not BOARD.fullmatch(board.lower()):
            raise not_a_board(board)
    if not laid:
        raise BadInput("The map needs a board: list them row by row, as in 2 19 / 11r 12r.")
    if len(laid) > MOST_BOARDS:
        raise BadInput(f"The map holds up to {MOST_BOARDS} boards, and this has {len(laid)}.")
    if max(len(boards), *map(len, boards)) > MOST_BOARDS:
        raise BadInput(f"The map can be at most {MOST_BOARDS} boards wide or deep, counting its gaps.")
    if not all(boards):
        raise BadInput("One row of the map has no boards in it.")


def parse_river(text: str) -> River:
    """`7A5>7GG5; bridges 7Q5; fords 7C5; frozen; boats allied`. `frozen` or `boats` alone is said of the terrain's."""
    from_terrain = bool(re.match(r"(?i)\s*(frozen|boats?)\b", text))
    course, *clauses = f";{text}".split(";") if from_terrain else text.split(";")
    hexes = list(parse_list(course))
    if not (hexes or from_terrain):
        raise BadInput(RIVER_NEEDS_HEXES)
    crossings: list[str] = []
    boats: list[Side] = []
    frozen = False
    for clause in filter(str.strip, clauses):
        word, *rest = clause.replace(":", " ").split() or [clause]
        match word.lower().removesuffix(".").removesuffix("s"), parse_list(" ".join(rest)):
            case "frozen", ():
                frozen = True
            case "bridge" | "ford" | "crossing", items if items:
                crossings += items
            case "boat", items if items:
                boats += map(boat_side, " ".join(items).removesuffix(".").split())
            case start, _ if re.search("[0-9]", start) and not frozen and not boats:
                (crossings or hexes).extend(parse_list(clause))
            case _:
                raise BadInput(
                    f"{quoted(clause.strip())} says nothing about a river: "
                    "write frozen, or bridges or fords and their hexes, or boats and a side."
                )
    crossed = tuple(side.value for side in SIDES if side in boats)
    return River(tuple(hexes), tuple(crossings), frozen, crossed, from_terrain)


def format_river(river: River) -> str:
    clauses = [
        format_list(river.hexes),
        f"crossings {format_list(river.crossings)}" if river.crossings else "",
        "frozen" if river.frozen else "",
        f"boats {format_list(river.boats)}" if river.boats else "",
    ]
    return "; ".join(filter(None, clauses))


def parse_rivers(text: str) -> tuple[River, ...]:
    """Any number of rivers on one line, parted by slashes."""
    text = _SLASH_IN_A_HEX.sub(r"\1", text)
    return tuple(parse_river(part) for part in text.split("/") if part.strip())


def format_rivers(rivers: Iterable[River]) -> str:
    return " / ".join(map(format_river, rivers))


def boat_side(word: str) -> Side:
    try:
        return Side(word.lower())
    except ValueError:
        raise BadInput(f"{quoted(word)} is not a side: boats are allied or axis.") from None
