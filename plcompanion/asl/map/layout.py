"""A plan worked out: every hex with its names, and which are playable, river, or a side's edge."""

from collections.abc import Iterable
from functools import lru_cache

from plcompanion.asl.map.boards import Board, lay_boards
from plcompanion.asl.map.edges import Edges
from plcompanion.asl.map.grid import Area, Grid
from plcompanion.asl.map.hex_reader import HexReader
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.lists import format_list, quoted
from plcompanion.asl.map.notation import HexTerm
from plcompanion.asl.map.plan import MapPlan, River, boat_side
from plcompanion.asl.map.shapes import Shape
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side


@immutable
class LaidRiver:
    hexes: Area
    crossings: Area
    frozen: bool
    boats: frozenset[Side]


class Layout:
    """Get one from `layout_of`, which builds each plan once."""

    def __init__(self, plan: MapPlan) -> None:
        self.plan = plan
        self._whole_boards = lay_boards(plan)
        self.boards = lay_boards(plan, _cropped_shapes(self._whole_boards, plan.cropped))
        right = max(board.right for board in self.boards)
        self.grid = Grid(right + right % 2, max(board.bottom for board in self.boards))
        self._owners = _owners(self.boards)
        self.hexes = self.grid.area(self._owners)
        by_board = _playable_by_board(self.boards, plan.unplayable)
        self.playable = self.grid.area(place for hexes in by_board.values() for place in hexes)
        if not self.playable:
            raise BadInput("That leaves no playable hex on the map.")
        self._reader = HexReader(self.boards, self.playable.__contains__)
        self._whole_reader = HexReader(self._whole_boards) if plan.cropped else self._reader
        self.rivers = tuple(self._lay_river(river) for river in plan.rivers if river.hexes or not river.from_terrain)
        edges = Edges(by_board, self._reader, plan.north, [place for river in self.rivers for place in river.hexes])
        friendly = {side: edges.read(format_list(plan.edges(side))) for side in SIDES}
        self.edge = {side: self.grid.area(edge.hexes) for side, edge in friendly.items()}
        self.edge_directions = {side: edge.directions for side, edge in friendly.items()}
        self.edge_doubts = {side: list(dict.fromkeys(edge.doubts)) for side, edge in friendly.items()}

    def board(self, place: Hex) -> Board:
        """The board that gives a hex its name."""
        return self._owners[place][0]

    def boards_abreast(self, place: Hex) -> list[Board]:
        """The boards in a line across the table through a hex, from the left."""
        y = min(place.y, self.board(place).bottom - 1)
        return sorted((board for board in self.boards if board.top <= y < board.bottom), key=lambda board: board.left)

    def name(self, place: Hex) -> str:
        return self.names(place)[0]

    def names(self, place: Hex) -> list[str]:
        """A hex's name, and then its other name if two boards share it."""
        return [board.label + board.hexes[place] for board in self._owners[place]]

    def parse_hex(self, text: str) -> Hex:
        """One playable hex."""
        place, *others = self._reader.hexes(text)
        if others:
            raise BadInput(f"{quoted(text.strip())} is an area, and one hex is wanted here.")
        if place not in self.playable:
            raise BadInput(f"{self.name(place)} is not playable on this map.")
        return place

    def parse_area(self, text: str) -> Area:
        """The playable hexes of a list of hexes and areas. Each item must hold at least one."""
        try:
            return self._playable_part(self._reader.sure_terms(text))
        except BadInput:
            # An area may reach past the end of a cropped board.
            parts = [self._kept_of([term]) for term in self._whole_reader.sure_terms(text) if self.plan.cropped]
            if not parts or not all(part & self.playable for part in parts):
                raise
            return self.printed_area(text) & self.playable

    def printed_area(self, text: str) -> Area:
        """As a card means a list: on the whole boards. What is cropped away is passed over."""
        return self._kept_of(self._whole_reader.terms(text))

    def single_hexes(self, text: str) -> Area:
        """Those that a list names one by one."""
        return self._kept_of(term for term in self._whole_reader.terms(text) if len(term.hexes) == 1)

    def _kept_of(self, terms: Iterable[HexTerm]) -> Area:
        places = {place for term in terms for place in term.hexes}
        return self.grid.area(
            board.places[name]
            for whole, board in zip(self._whole_boards, self.boards, strict=True)
            for place, name in whole.hexes.items()
            if place in places and name in board.places
        )

    def _playable_part(self, terms: Iterable[HexTerm]) -> Area:
        area = self.grid.area()
        for term in terms:
            hexes = self.grid.area(term.hexes) & self.playable
            if not hexes:
                raise BadInput(f"{quoted(term.text)} is not playable on this map.")
            area |= hexes
        return area

    def _lay_river(self, river: River) -> LaidRiver:
        hexes, crossings = (
            self._playable_part(self._reader.terms(format_list(items))) for items in (river.hexes, river.crossings)
        )
        if not hexes:
            raise BadInput("A river needs its hexes, as in 7A5>7GG5.")
        if dry := crossings - hexes:
            raise BadInput(f"The bridge or ford in {self.name(min(dry))} is not in a hex of its river.")
        return LaidRiver(hexes, crossings, river.frozen, frozenset(map(boat_side, river.boats)))


@lru_cache(maxsize=16)
def layout_of(plan: MapPlan) -> Layout:
    """Raises BadInput if the plan names a board, hex or edge that is not there."""
    return Layout(plan)


def plan_fault(plan: MapPlan) -> str:
    """Why a plan cannot be laid out, or nothing if it can."""
    try:
        layout_of(plan)
    except BadInput as error:
        return str(error)
    return ""


def _cropped_shapes(boards: tuple[Board, ...], cropped: Iterable[str]) -> dict[str, Shape]:
    shapes = {}
    for term in HexReader(boards).terms(format_list(cropped)):
        if term.board.label in shapes or not term.board.hexes.keys() >= set(term.hexes):
            raise BadInput(f"Give one part of board {term.board.label} to keep, as in 2A-Q or 2A1-GG5.")
        shapes[term.board.label] = term.board.cut_down_to(term.hexes)
    return shapes


def _owners(boards: Iterable[Board]) -> dict[Hex, list[Board]]:
    """A2.2: a shared hex is named for the half that has its coordinate printed, or else the upper or right board."""
    owners: dict[Hex, list[Board]] = {}
    for board in sorted(boards, key=lambda board: (board.top, -board.left)):
        for place in board.hexes:
            sharers = owners.setdefault(place, [])
            unprinted = sharers and place.x % 2 and not _has_coordinate(sharers[0], place)
            sharers.insert(0 if unprinted and _has_coordinate(board, place) else len(sharers), board)
    return owners


def _has_coordinate(board: Board, half_hex: Hex) -> bool:
    """Of the half hexes at the two ends of a hexrow, only the one with the high number has it printed."""
    return half_hex.y == (board.top if board.turned else board.bottom)


def _playable_by_board(boards: tuple[Board, ...], unplayable: Iterable[str]) -> dict[Board, set[Hex]]:
    """Hexrows take out only their own board's half of a shared hex, and a half hex is still playable (A2.3)."""
    playable = {board: set(board.hexes) for board in boards}
    for term in HexReader(boards).terms(format_list(unplayable)):
        for board in [term.board] if term.whole_hexrows else boards:
            playable[board].difference_update(term.hexes)
    return playable


@lru_cache(maxsize=8192)
def find_hex(plan: MapPlan, name: str) -> Hex | None:
    try:
        return layout_of(plan).parse_hex(name)
    except BadInput:
        return None
