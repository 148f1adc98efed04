"""The boards of a saved game, and the hex in which a point of VASL's map lies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, dist, floor

from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import GAP, MapPlan, check_boards
from plcompanion.asl.map.shapes import HEXROWS, STANDARD, Shape, known_shape, without_zeros
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.text import printable
from plcompanion.vasl.archive import too_many
from plcompanion.vasl.pixels import HEIGHT, HEX_HEIGHT, HEXROW_WIDTH, WIDTH, centre

MARGIN = 400
_SPACERS = {"nul": (901, 1), "nulv": (1, HEIGHT)}
"""Their width and height. Any other blank is as large as a board."""
_MOST_BOARDS, _MOST_FIELDS, _MOST_PIXELS = 100, 2_000, 100_000
_WORDS = ("VER", "OVR", "SSR", "ZOOM", "FH")
_ROUNDING = 0.1
_AS_NEAR = 8
"""In pixels. A counter on a hexside or vertex is this nearly as far from one centre as from another."""


@immutable
class GameBoard:
    column: int
    row: int
    name: str
    """Empty for a blank that only fills a space."""
    turned: bool
    crop: tuple[int, int, int, int]
    """Left, top, width and height on the upright board."""
    zoom: float
    overlays: tuple[str, ...]
    special_rules: tuple[str, ...]

    @property
    def width(self) -> float:
        return self.crop[2] * self.zoom

    @property
    def height(self) -> float:
        return self.crop[3] * self.zoom

    @property
    def shape(self) -> Shape:
        left, top, width, height = self.crop
        first = max(0, ceil(left / HEXROW_WIDTH - _ROUNDING))
        last = min(STANDARD.width, floor((left + width) / HEXROW_WIDTH + _ROUNDING))
        lowest = min(STANDARD.last_coordinate, ceil((top + height) / HEX_HEIGHT - _ROUNDING))
        return Shape(range(first, last + 1), lowest, max(0, floor(top / HEX_HEIGHT + _ROUNDING)) + 1)


def read_boards(command: str, file_name: str) -> list[GameBoard]:
    """Row by row from the top."""
    if command.count("\t") > _MOST_FIELDS:
        raise too_many(file_name, _MOST_FIELDS, "words about its boards")
    boards = []
    for part in command.split("bd\t"):  # No tab comes before it when the last board ended in a rule, a zoom or FH.
        if fields := [field for field in part.split("\t") if field]:
            boards.append(_board(fields, file_name))
    if len(boards) > _MOST_BOARDS or len({(game_board.row, game_board.column) for game_board in boards}) < len(boards):
        raise ValueError
    return sorted(boards, key=lambda board: (board.row, board.column))


def _board(fields: list[str], file_name: str) -> GameBoard:
    column, row, name, *rest = fields
    turned = name.startswith("r") and name != "r"
    name = without_zeros(name[turned:].lower())
    full_width, full_height = _SPACERS.get(name, (WIDTH, HEIGHT))
    if name in _SPACERS or name.startswith("blank"):
        name = ""
    elif known_shape(name) != STANDARD or name[1:].endswith("r"):
        raise BadInput(f"{file_name} uses board {printable(name[:20])}, and only boards of 33 by 10 hexes can be read.")
    clauses: list[list[str]] = [["CROP"]]
    for word in rest:
        if word in _WORDS:
            clauses.append([])
        clauses[-1].append(word)

    def said(word: str) -> list[list[str]]:
        return [clause[1:] for clause in clauses if clause[0] == word and clause[1:]]

    left, top, width, height = map(int, next(iter(said("CROP")), ("0", "0", "-1", "-1")))
    if max(map(abs, (left, top, width, height))) > _MOST_PIXELS:
        raise ValueError
    across = (left, width) if width > 0 else (0, full_width)
    down = (top, height) if height > 0 else (0, full_height)
    board = GameBoard(
        int(column),
        int(row),
        name,
        turned,
        (across[0], down[0], across[1], down[1]),
        float(next(iter(said("ZOOM")), "1")[0]),
        tuple(printable(" ".join(parts[:3]))[:30] for parts in said("OVR")),
        tuple(dict.fromkeys(printable(rule[:40]) for rules in said("SSR") for rule in rules)),
    )
    is_too_small = name and (len(board.shape.hexrows) < 2 or board.shape.depth < 2)
    if is_too_small or not 0.1 <= board.zoom <= 10:
        raise ValueError
    return board


class GameMap:
    """Raises BadInput if the app cannot lay the boards out."""

    def __init__(self, boards: Sequence[GameBoard]) -> None:
        real = [board for board in boards if board.name]
        self.plan = _plan(real) if real else None
        laid = layout_of(self.plan).boards if self.plan else ()
        self.labelled = {other.label: board for other, board in zip(laid, real, strict=True)}
        self._boards = [(board, other, _corner(board, boards)) for board, other in zip(real, laid, strict=True)]

    @property
    def is_staggered(self) -> bool:
        """Whether blanks have moved one board against another. The app's boards always lie edge to edge."""
        shifts = [
            (left / board.zoom - laid.left * HEXROW_WIDTH, top / board.zoom - laid.top * HEX_HEIGHT / 2)
            for board, laid, (left, top) in self._boards
        ]
        return any(dist(shift, shifts[0]) > 2 * HEX_HEIGHT for shift in shifts)

    def hexes_at(self, x: int, y: int) -> tuple[str, ...]:
        """The nearest first. None off the boards, and two or three on a hexside or vertex."""
        if self.plan is None:
            return ()
        distances: dict[str, float] = {}
        for board, laid, (left, top) in self._boards:
            if left - 1 <= x <= left + board.width + 1 and top - 1 <= y <= top + board.height + 1:
                across, down = (board.width - x + left, board.height - y + top) if board.turned else (x - left, y - top)
                point = across / board.zoom + board.crop[0], down / board.zoom + board.crop[1]
                for hexrow, coordinate in _around(point, laid.shape):
                    name = layout_of(self.plan).name(laid.place(hexrow, coordinate))
                    distances[name] = dist(point, centre(hexrow, coordinate))
        nearest = min(distances.values(), default=0)
        near = (name for name, distance in distances.items() if distance <= min(nearest + _AS_NEAR, HEX_HEIGHT))
        return tuple(sorted(near, key=distances.__getitem__))


def _around(point: tuple[float, float], shape: Shape) -> Iterator[tuple[int, int]]:
    row, coordinate = round(point[0] / HEXROW_WIDTH), round(point[1] / HEX_HEIGHT)
    for hexrow in range(row - 1, row + 2):
        for near in range(coordinate - 1, coordinate + 2):
            if hexrow in shape.hexrows and near in shape.coordinates(hexrow):
                yield hexrow, near


def _corner(board: GameBoard, boards: Sequence[GameBoard]) -> tuple[float, float]:
    before = sum(
        game_board.width for game_board in boards if game_board.row == board.row and game_board.column < board.column
    )
    above = sum(
        game_board.height for game_board in boards if game_board.column == board.column and game_board.row < board.row
    )
    return MARGIN + before, MARGIN + above


def _plan(boards: Sequence[GameBoard]) -> MapPlan:
    named = {(board.row, board.column): board.name + ("r" if board.turned else "") for board in boards}
    columns = sorted({column for _, column in named})
    rows = (
        tuple(named.get((row, column), GAP) for column in columns if column <= max(at for of, at in named if of == row))
        for row in sorted({row for row, _ in named})
    )
    plan = MapPlan(tuple(rows))
    check_boards(plan.boards)
    labels = (board.label for board in layout_of(plan).boards)
    kept = (_part(label, board.shape) for label, board in zip(labels, boards, strict=True) if board.shape != STANDARD)
    return replace(plan, cropped=tuple(kept))


def _part(label: str, shape: Shape) -> str:
    first, last = HEXROWS[shape.hexrows[0]], HEXROWS[shape.hexrows[-1]]
    if shape.depth == STANDARD.depth:
        return f"{label}{first}-{last}"
    return f"{label}{first}{shape.first_coordinate}-{last}{shape.last_coordinate}"
