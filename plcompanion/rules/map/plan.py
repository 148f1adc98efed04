"""How the boards lie on the table, in the players' own words, and the one-line text form of each part.

A plan is saved in the journal, so it holds only plain values. The parsers here check form alone; `layout_of` checks
that the hexes and edges exist.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from plcompanion.rules.errors import BadInput
from plcompanion.rules.sides import SIDES, Side
from plcompanion.rules.text import printable

MOST_BOARDS = 12
GAP = "-"
BOARD = re.compile(r"(?P<name>[0-9]{1,3}[a-qs-z]?|[a-z])(?P<turned>r)?")

Boards = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class River:
    hexes: tuple[str, ...]
    crossings: tuple[str, ...] = ()
    """The hexes of its bridges and fords."""
    frozen: bool = False
    boats: tuple[str, ...] = ()
    """The sides that have crossed it by boat (3.15)."""


@dataclass(frozen=True)
class MapPlan:
    boards: Boards
    """Rows from the top. Hexrow A is at the left, unless an `r` turns the board round; `-` leaves a gap."""
    allied_edges: tuple[str, ...] = ()
    axis_edges: tuple[str, ...] = ()
    unplayable: tuple[str, ...] = ()
    rivers: tuple[River, ...] = ()

    def edges(self, side: Side) -> tuple[str, ...]:
        return self.allied_edges if side is Side.ALLIED else self.axis_edges


def quoted(text: str) -> str:
    """What was typed, made short and printable enough to sit in a sentence."""
    shown = printable(text[:30])
    return f'"{shown}…"' if len(text) > 30 else f'"{shown}"'


def parse_boards(text: str) -> Boards:
    """`2 19 / 11r 12r`: a slash starts the next row down."""
    rows = (tuple(row.replace(",", " ").split()) for row in text.lower().split("/"))
    boards = tuple(row for row in rows if row)
    check_boards(boards)
    return boards


def format_boards(boards: Boards) -> str:
    return " / ".join(" ".join(row) for row in boards)


def check_boards(boards: Boards) -> None:
    laid = [board for row in boards for board in row if board != GAP]
    for board in laid:
        if not BOARD.fullmatch(board.lower()):
            raise BadInput(f"{quoted(board)} is not a board: write its number, as in 11, or 11r if it is turned round.")
    if not laid:
        raise BadInput("The map needs a board: list them row by row, as in 2 19 / 11r 12r.")
    if len(laid) > MOST_BOARDS:
        raise BadInput(f"The map holds up to {MOST_BOARDS} boards, and this has {len(laid)}.")
    if max(len(boards), *map(len, boards)) > MOST_BOARDS:
        raise BadInput(f"The map can be at most {MOST_BOARDS} boards wide or deep, counting its gaps.")
    if not all(boards):
        raise BadInput("One row of the map has no boards in it.")


def parse_list(text: str) -> tuple[str, ...]:
    """Edges (`left, top of 11, 2A1-2A5`) or areas (`11A-P, 12F4`), parted by commas."""
    for letter in text:
        if not (letter.isprintable() or letter.isspace()):
            raise BadInput(f"{quoted(text)} holds a character that cannot be shown.")
    return tuple(" ".join(item.split()) for item in text.split(",") if item.strip())


def format_list(items: Iterable[str]) -> str:
    return ", ".join(items)


def parse_river(text: str) -> River:
    """`7A5>7GG5; bridges 7Q5; fords 7C5; frozen; boats allied`: all but the hexes are optional."""
    course, *clauses = text.split(";")
    hexes = parse_list(course)
    if not hexes:
        raise BadInput("A river starts with its hexes, as in 7A5>7GG5; bridges 7Q5.")
    crossings: list[str] = []
    boats: list[Side] = []
    frozen = False
    for clause in filter(str.strip, clauses):
        word, *rest = clause.replace(":", " ").split() or [clause]
        match word.lower().removesuffix("s"), parse_list(" ".join(rest)):
            case "frozen", ():
                frozen = True
            case "bridge" | "ford" | "crossing", items if items:
                crossings += items
            case "boat", items if items:
                boats += map(boat_side, " ".join(items).split())
            case _:
                raise BadInput(
                    f"{quoted(clause.strip())} says nothing about a river: "
                    "write frozen, or bridges or fords and their hexes, or boats and a side."
                )
    return River(hexes, tuple(crossings), frozen, tuple(side.value for side in SIDES if side in boats))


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
    return tuple(parse_river(part) for part in text.split("/") if part.strip())


def format_rivers(rivers: Iterable[River]) -> str:
    return " / ".join(map(format_river, rivers))


def boat_side(word: str) -> Side:
    try:
        return Side(word.lower())
    except ValueError:
        raise BadInput(f"{quoted(word)} is not a side: boats are allied or axis.") from None
