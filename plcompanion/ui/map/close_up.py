"""Draws the map hex by hex. Each hex shows its name, and beneath it its terrain, control, Isolation and level.
A stack takes the last two of those places, and a marker the first.

 ____
╱ F4 ╲____
╲_●!_╱ G5 ╲
     ╲=○■3╱
"""

from collections.abc import Iterator
from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Offset, Region, Size

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.ui.map.palette import Palette, Run, joined
from plcompanion.ui.map.symbols import (
    HIGHLIGHT,
    OPEN,
    PATH,
    UNHELD,
    UNPLAYABLE,
    Layers,
    Occupants,
    Overlay,
    Symbol,
    first,
    marker_text,
)

# A hex is a slanting side and then four cells. Its two lines are its own y and the next.
PITCH, INSIDE = 5, 4
# Room at the left and top for the band that marks a Friendly Board Edge.
MARGIN = Offset(2, 1)


class _Look(NamedTuple):
    ground: Symbol
    on_map: bool = False
    cluster: Symbol | None = None
    name: str = ""
    held: Symbol | None = None
    marks: tuple[Symbol | None, ...] = (None,) * INSIDE
    has_stack: bool = False


class CloseUp:
    def __init__(self, layers: Layers, palette: Palette) -> None:
        self._layers, self._palette = layers, palette
        self._layout = layers.layout
        grid = self._layout.grid
        self.size = Size((grid.right + 1) * PITCH + 1 + 2 * MARGIN.x, grid.bottom + 2 + 2 * MARGIN.y)
        self._looks: dict[Hex, _Look] = {}
        self._plain_cells: dict[tuple[int, int], list[Run]] = {}

    def region(self, place: Hex) -> Region:
        return Region(place.x * PITCH + MARGIN.x, place.y + MARGIN.y, PITCH + 1, 2)

    def hex_at(self, point: Offset) -> Hex | None:
        place = _covering((point.x - MARGIN.x) // PITCH, point.y - MARGIN.y)
        return place if place in self._layout.playable else None

    def line(self, start: Offset, width: int, cursor: Hex, overlay: Overlay) -> list[Segment]:
        y = start.y - MARGIN.y
        left, skip = divmod(start.x - MARGIN.x, PITCH)
        runs: list[Run] = []
        for x in range(left, left + (skip + width) // PITCH + 1):
            place = _covering(x, y)
            if place in overlay.path or place in overlay.highlight or place in overlay.markers or place == cursor:
                cell = list(self._cell(x, y, overlay, place == cursor))
            elif (x, y) in self._plain_cells:
                cell = self._plain_cells[x, y]
            else:
                cell = self._plain_cells[x, y] = list(self._cell(x, y, Overlay(), False))
            if y == cursor.y and x in (cursor.x, cursor.x + 1):
                bracket = "[" if x == cursor.x else "]"
                cell = [(bracket, self._palette.style("accent", bold=True)), *cell[1:]]
            runs += cell
        return list(joined(runs, skip, width))

    def ruler(self, left: int, width: int, cursor: Hex) -> list[Segment]:
        """Names the boards across the cursor's row, since a hex has no room to."""
        own = self._layout.board(cursor)
        runs: list[Run] = []
        drawn = 0
        for board in self._layout.boards_abreast(cursor):
            start, end = (self.region(Hex(x, 0)).x + PITCH // 2 - left for x in (board.left, board.right))
            if end <= 0 or start >= width:
                continue
            span = min(end, width) - max(start, 0)
            title = f" board {board.label} " if span > 14 else f" {board.label} "
            bar = ("├" if start >= 0 else "‹") + title.center(span - 2, "─") + ("┤" if end <= width else "›")
            before, title, after = bar[:span].partition(title)
            line, ink = self._palette.style("faint"), "text" if board == own else "muted"
            runs.append((" " * (max(start, 0) - drawn) + before, line))
            runs += [(title, self._palette.style(ink, bold=board == own)), (after, line)]
            drawn = min(end, width)
        return list(joined([*runs, (" " * width, self._palette.plain)], 0, width))

    def _cell(self, x: int, y: int, overlay: Overlay, is_cursor: bool) -> Iterator[Run]:
        """One line of one hex, starting with the side that it shares with the hex to its left."""
        place, style = _covering(x, y), self._palette.style
        look, beside = self._look(place), self._look(_covering(x - 1, y))
        upper = place.y == y
        if look.on_map or beside.on_map:
            wash = min(look.ground, beside.ground, key=lambda ground: ground.tint)
            yield "╱" if upper else "╲", style(_border(look, beside), wash)
        else:
            yield " ", self._palette.plain
        ground = HIGHLIGHT if place in overlay.highlight else look.ground
        if upper and look.name:
            ink = look.held.ink if look.held else "muted" if look.on_map else "faint"
            if place in overlay.path:
                ink = PATH.ink
            strong = bool(look.held) or place in overlay.path
            yield f"{look.name:^{INSIDE}}", self._palette.cursor if is_cursor else style(ink, ground, strong)
            return
        below = self._look(Hex(x, place.y + 2))
        floor = "_" if not upper and (look.on_map or below.on_map) else " "
        marks = list(look.marks)
        laid = PATH if place in overlay.path else HIGHLIGHT if place in overlay.highlight else None
        letters = [Symbol(letter, "text") for letter in marker_text(overlay.markers.get(place, ""))]
        if look.has_stack:
            marks[0] = marks[0] or laid
            marks[: len(letters[:2])] = letters[:2]
        else:
            marks[-1] = laid or marks[-1]
            marks[INSIDE - len(letters) :] = letters
        for mark in marks:
            yield self._palette.run(mark, ground) if mark else (floor, style(_border(look, below), ground))

    def _look(self, place: Hex) -> _Look:
        if place not in self._looks:
            self._looks[place] = self._work_out(place)
        return self._looks[place]

    def _work_out(self, place: Hex) -> _Look:
        layers, bit = self._layers, self._layout.grid.bit(place)
        ground = first(layers.ground, bit)
        if ground is None or ground == UNPLAYABLE:
            around = self._layout.grid.area(place.adjacent())
            if bands := [symbol for symbol, edge in layers.edges if _marks_edge(edge & around, edge)]:
                return _Look(OPEN, marks=(bands[0], bands[0], bands[-1], bands[-1]))
            if ground is None:
                return _Look(OPEN)
            return _Look(OPEN, name=self._layout.board(place).hexes[place], marks=(None, ground, ground, None))
        held, cluster = first(layers.strategic, bit), first(layers.clusters, bit)
        water, crossing, pocket = (first(layer, bit) for layer in (layers.water, layers.crossings, layers.pockets))
        stack, marker, _ = layers.occupants.get(place, Occupants())
        sign = marker or crossing or first(layers.terrain, bit) or water
        unheld = UNHELD if place in layers.unheld else None
        control = held or cluster or first(layers.corridors, bit) or water
        if stack and pocket:
            marks = (pocket, held or marker or unheld or control, *stack)
        elif stack:
            marks = (sign, unheld or control, *stack)
        else:
            contested = cluster if held and cluster and cluster.ink != held.ink else unheld or water
            marks = (sign, control, pocket or (marker and crossing) or contested, water or first(layers.hills, bit))
        return _Look(ground, True, cluster, self._layout.board(place).hexes[place], held, marks, bool(stack))


def _covering(x: int, y: int) -> Hex:
    return Hex(x, y if (x + y) % 2 else y - 1)


def _marks_edge(touched: Area, edge: Area) -> bool:
    """The band runs through the notches between edge hexes, or all round one that stands alone."""
    return len(touched) > 1 or (bool(touched) and touched.within(1) & edge == touched)


def _border(one: _Look, other: _Look) -> str:
    """Hexsides are faint, but for the perimeter of a cluster."""
    if one.cluster == other.cluster:
        return "faint"
    return max(filter(None, (one.cluster, other.cluster)), key=lambda symbol: symbol.tint).ink
