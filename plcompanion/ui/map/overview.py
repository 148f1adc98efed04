"""Draws the whole map in the space there is. A cell that covers several hexes shows what matters most among them."""

from functools import lru_cache

from rich.segment import Segment
from textual.geometry import Offset, Region, Size

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import Layout
from plcompanion.ui.map.palette import Palette, Run, joined
from plcompanion.ui.map.symbols import (
    BOTH_SIDES,
    CORRIDOR,
    EDGE,
    HIGHLIGHT,
    MINOR_TERRAIN,
    OPEN,
    PATH,
    STACK,
    UNPLAYABLE,
    Layers,
    Overlay,
    Symbol,
    first,
    marker_text,
)

# True proportions are about two cells across a hexrow for each line down a hex. Stretching shows more.
MOST_STRETCH = 4
_MAY_BE_HIDDEN = (*CORRIDOR.values(), *EDGE.values())
# By the arms that meet in a cell: 1 down, 2 up, 4 right, 8 left.
_JOINTS = " ╷╵│╶┌└├╴┐┘┤─┬┴┼"

Cell = tuple[Symbol, Symbol]
"""A symbol, and the ground behind it."""


class Scale:
    """Which hexes each cell covers, and what to draw in a cell where nothing else is: joins and board numbers."""

    def __init__(self, layout: Layout, room: Size) -> None:
        self._hexrows, self._ranks = layout.grid.right + 1, layout.grid.bottom // 2
        # A cell is kept free all round, for the Friendly Board Edges.
        across, down = max(1, room.width - 2) / self._hexrows, max(1, room.height - 2) / self._ranks
        down = _even(min(down, across, 2))
        across = _even(min(across, down * MOST_STRETCH))
        self._width, self._height = max(1, round(across * self._hexrows)), max(1, round(down * self._ranks))
        self.size = Size(self._width + 2, self._height + 2)
        self.hexes_per_cell = max(1, round(1 / across)), max(1, round(1 / down))
        self.cells: dict[tuple[int, int], int] = {}
        self.regions = {place: self.region(place) for place in layout.hexes}
        for place, region in self.regions.items():
            for x in region.column_range:
                for y in region.line_range:
                    self.cells[x, y] = self.cells.get((x, y), 0) | layout.grid.bit(place)
        self.labels: dict[int, list[tuple[str, range]]] = {}
        self.joins = self._frame_boards(layout)

    def region(self, place: Hex) -> Region:
        # Half hexes at the very top go in with the first whole ones.
        rank = max(0, place.y - 1) // 2
        left, right = (x * self._width // self._hexrows for x in (place.x, place.x + 1))
        top, bottom = (y * self._height // self._ranks for y in (rank, rank + 1))
        return Region(left + 1, top + 1, max(1, right - left), max(1, bottom - top))

    def _frame_boards(self, layout: Layout) -> dict[tuple[int, int], Symbol]:
        joints: dict[tuple[int, int], int] = {}
        for board in layout.boards:
            left, top = self.region(Hex(board.left, board.top + 1)).offset
            right, bottom = self.region(Hex(board.right, board.bottom + 1)).offset
            # At the rim of the map the frame goes in the cells that are kept free.
            if board.left == 0:
                left -= 1
            if board.top == 0:
                top -= 1
            if board.right == layout.grid.right:
                right = self._width + 1
            strokes = [((x, y), (x, y + 1), 1) for x in (left, right) for y in range(top, bottom)]
            strokes += [((x, y), (x + 1, y), 4) for y in (top, bottom) for x in range(left, right)]
            for start, end, arm in strokes:
                joints[start] = joints.get(start, 0) | arm
                joints[end] = joints.get(end, 0) | arm * 2
            self.labels.setdefault(top, []).append((board.label, range(left + 2, right - len(board.label))))
        return {cell: Symbol(_JOINTS[arms], "faint") for cell, arms in joints.items()}


def _even(cells_per_hex: float) -> float:
    """A whole number where there is room for one, so that every hex is drawn the same size."""
    return int(cells_per_hex) if cells_per_hex >= 1 else cells_per_hex


scale_of = lru_cache(maxsize=4)(Scale)


class Overview:
    def __init__(self, layers: Layers, palette: Palette, room: Size) -> None:
        self._layers, self._palette = layers, palette
        self._layout = layers.layout
        self.scale = scale_of(self._layout, room)
        self.size, self.region = self.scale.size, self.scale.region
        self._glyphs = layers.crossings + layers.strategic + layers.pockets + layers.water + layers.clusters
        self._terrain = [layer for layer in layers.terrain if layer[0] not in MINOR_TERRAIN]
        self._glyphs += [*self._terrain, *layers.ground]
        self._occupied = layers.occupied()
        self._plain_lines: dict[int, list[Cell]] = {}
        self._overlay = Overlay()
        self._overlay_cells: dict[int, dict[int, Symbol]] = {}

    def hex_at(self, point: Offset) -> Hex | None:
        hexes = Area(self._layout.grid, self.scale.cells.get(point, 0)) & self._layout.playable
        for _, held in (*self._occupied, *self._layers.strategic):
            hexes = hexes & held or hexes
        return max(hexes, default=None)

    def line(self, start: Offset, width: int, cursor: Hex, overlay: Overlay) -> list[Segment]:
        y = start.y
        if y not in self._plain_lines:
            self._plain_lines[y] = self._line(y)
        cells = list(self._plain_lines[y])
        for x, symbol in self._laid_over(overlay).get(y, {}).items():
            cells[x] = symbol, HIGHLIGHT if symbol == HIGHLIGHT else cells[x][1]
        runs: list[Run] = [self._palette.run(symbol, ground) for symbol, ground in cells]
        if y == (region := self.region(cursor)).y:
            runs[region.x] = "@", self._palette.cursor
        blank = [(" " * width, self._palette.plain)]
        return list(joined(blank + runs + blank, width + start.x, width))

    def _laid_over(self, overlay: Overlay) -> dict[int, dict[int, Symbol]]:
        """The overlay by line and cell, worked out once for all the lines."""
        if overlay is not self._overlay:
            self._overlay, self._overlay_cells = overlay, {}
            laid = [(place, HIGHLIGHT) for place in overlay.highlight] + [(place, PATH) for place in overlay.path]
            laid += [(place, Symbol(marker_text(text[0]), "text")) for place, text in overlay.markers.items() if text]
            for place, symbol in laid:
                if region := self.scale.regions.get(place):
                    self._overlay_cells.setdefault(region.y, {})[region.x] = symbol
        return self._overlay_cells

    def _line(self, y: int) -> list[Cell]:
        cells: list[Cell] = []
        covered = self.scale.cells
        for x in range(self.size.width):
            # Where a hex is several cells wide, one glyph is enough.
            bits = covered.get((x, y), 0)
            if (
                x
                and bits == covered.get((x - 1, y))
                and (cells[-1][1] != OPEN or cells[-1][0] != self.scale.joins.get((x - 1, y), OPEN))
            ):
                cells.append((OPEN, cells[-1][1]))
            else:
                cells.append(self._cell(x, y))
        grounds = [ground for _, ground in cells]
        for x in range(1 + y % 2, len(cells) - 1, 2):
            # A broad corridor is calmer with every other mark left out.
            if cells[x][0] in CORRIDOR.values() and grounds[x - 1] == grounds[x] == grounds[x + 1]:
                cells[x] = OPEN, grounds[x]
        for label, span in self.scale.labels.get(y, ()):
            # A board's number slides along its top to where it hides nothing that matters.
            for x in span:
                under = cells[x : x + len(label)]
                if all(symbol.ink == "faint" or symbol in _MAY_BE_HIDDEN for symbol, _ in under):
                    for n, letter in enumerate(label):
                        cells[x + n] = Symbol(letter, "text"), under[n][1]
                    break
        return cells

    def _cell(self, x: int, y: int) -> Cell:
        bits, join = self.scale.cells.get((x, y), 0), self.scale.joins.get((x, y))
        ground = first(self._layers.ground, bits)
        if ground is None or ground == UNPLAYABLE:
            return self._band(x, y) or join or ground or OPEN, OPEN
        if occupant := self._occupant(bits):
            return occupant, ground
        if ground == OPEN:
            return first(self._terrain, bits) or join or OPEN, ground
        return first(self._glyphs, bits) or OPEN, ground

    def _occupant(self, bits: int) -> Symbol | None:
        there = [symbol for symbol, area in self._occupied if area.bits & bits]
        return BOTH_SIDES if all(symbol in there for symbol in STACK.values()) else next(iter(there), None)

    def _band(self, x: int, y: int) -> Symbol | None:
        """Marks the cells alongside a Friendly Board Edge, but not those beyond its ends."""
        found = []
        for symbol, edge in self._layers.edges:
            for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                ahead = (
                    (x + dx, y + dy),
                    (x + 2 * dx, y + 2 * dy),
                    (x + dx + dy, y + dy + dx),
                    (x + dx - dy, y + dy - dx),
                )
                beside, beyond, *flanks = (self.scale.cells.get(cell, 0) & edge.bits for cell in ahead)
                if beside and (any(flanks) or not beyond):
                    found.append(symbol)
        if not found:
            return None
        # An edge that both sides share shows each in turn.
        return found[-1] if (x + y) % 2 else found[0]
