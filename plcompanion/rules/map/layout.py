"""A plan worked out: every hex with its names, and which are playable, river, or a side's edge."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from plcompanion.rules.errors import BadInput
from plcompanion.rules.map.boards import DEPTH, WIDTH, Board, lay_boards
from plcompanion.rules.map.edges import Edges
from plcompanion.rules.map.grid import Area, Grid
from plcompanion.rules.map.hexes import Hex
from plcompanion.rules.map.notation import Notation
from plcompanion.rules.map.plan import MapPlan, River, boat_side, format_list, parse_list, quoted
from plcompanion.rules.sides import SIDES, Side


@dataclass(frozen=True)
class LaidRiver:
    hexes: Area
    crossings: Area
    frozen: bool
    boats: frozenset[Side]


class Layout:
    """Get one from `layout_of`, which builds each plan once."""

    def __init__(self, plan: MapPlan) -> None:
        self.plan = plan
        self.boards = lay_boards(plan.boards)
        self.grid = Grid(
            max(board.left for board in self.boards) + WIDTH, max(board.top for board in self.boards) + DEPTH
        )
        self._owners = _owners(self.boards)
        self.hexes = self.grid.area(self._owners)
        by_board = _playable_by_board(self.boards, plan.unplayable)
        self.playable = self.grid.area(place for hexes in by_board.values() for place in hexes)
        if not self.playable:
            raise BadInput("That leaves no playable hex on the map.")
        self._notation = Notation(self.boards, self.playable.__contains__)
        edges = Edges(by_board, self._notation)
        self.edge = {
            side: self.grid.area(
                place for text in parse_list(format_list(plan.edges(side))) for place in edges.read(text)
            )
            for side in SIDES
        }
        self.rivers = tuple(map(self._lay_river, plan.rivers))

    def board(self, place: Hex) -> Board:
        """The board that gives a hex its name."""
        return self._owners[place][0]

    def name(self, place: Hex) -> str:
        return self.names(place)[0]

    def names(self, place: Hex) -> list[str]:
        """A hex's name, and then its other name if two boards share it."""
        return [board.label + board.hexes[place] for board in self._owners[place]]

    def parse_hex(self, text: str) -> Hex:
        """One playable hex."""
        place, *others = self._notation.hexes(text)
        if others:
            raise BadInput(f"{quoted(text.strip())} is an area, and one hex is wanted here.")
        if place not in self.playable:
            raise BadInput(f"{self.name(place)} is not playable on this map.")
        return place

    def parse_area(self, text: str) -> Area:
        """The playable hexes of a list of hexes and areas. Each item must hold at least one."""
        area = self.grid.area()
        for term in self._notation.terms(text):
            hexes = self.grid.area(term.hexes) & self.playable
            if not hexes:
                raise BadInput(f"{quoted(term.text)} is not playable on this map.")
            area |= hexes
        return area

    def _lay_river(self, river: River) -> LaidRiver:
        hexes, crossings = (self.parse_area(format_list(items)) for items in (river.hexes, river.crossings))
        if not hexes:
            raise BadInput("A river needs its hexes, as in 7A5>7GG5.")
        if dry := crossings - hexes:
            raise BadInput(f"The bridge or ford in {self.name(min(dry))} is not in a hex of its river.")
        return LaidRiver(hexes, crossings, river.frozen, frozenset(map(boat_side, river.boats)))


@lru_cache(maxsize=16)
def layout_of(plan: MapPlan) -> Layout:
    """Raises BadInput if the plan names a board, hex or edge that is not there."""
    return Layout(plan)


def _owners(boards: Iterable[Board]) -> dict[Hex, list[Board]]:
    """A2.2: a shared hex is named for the half that has its coordinate printed, or else the upper or right board."""
    owners: dict[Hex, list[Board]] = {}
    for board in sorted(boards, key=lambda board: (board.top, -board.left)):
        for place, printed in board.hexes.items():
            sharers = owners.setdefault(place, [])
            unprinted = sharers and place.x % 2 and not sharers[0].hexes[place].endswith("10")
            sharers.insert(0 if unprinted and printed.endswith("10") else len(sharers), board)
    return owners


def _playable_by_board(boards: tuple[Board, ...], unplayable: Iterable[str]) -> dict[Board, set[Hex]]:
    """Hexrows take out only their own board's half of a shared hex, and a half hex is still playable (A2.3)."""
    playable = {board: set(board.hexes) for board in boards}
    for term in Notation(boards).terms(format_list(unplayable)):
        for board in [term.board] if term.whole_hexrows else boards:
            playable[board].difference_update(term.hexes)
    return playable
