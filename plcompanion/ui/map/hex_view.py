"""The map widget: draws a map, and moves a cursor over it. It decides no rule."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from textual import events
from textual.geometry import Offset, Region, clamp
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import Layout
from plcompanion.battle.map.laid import LaidMap
from plcompanion.ui.map.close_up import PITCH, CloseUp
from plcompanion.ui.map.overview import Overview
from plcompanion.ui.map.palette import Palette
from plcompanion.ui.map.symbols import Layers, Occupants, Overlay

_WELL_INSIDE = 4
"""How many lines into a board the cursor must have stepped, before the view is squared up on that board."""


class HexView(Widget):
    """Set `laid`, `overlay` or `overview` to redraw it, and call `move_cursor` or `step` to go to a hex."""

    DEFAULT_CSS = "HexView { width: 1fr; height: 1fr; background: $background; }"
    ALLOW_SELECT = False

    overview = reactive(False, init=False)
    has_ruler = reactive(True, init=False)

    @dataclass
    class CursorMoved(Message):
        hex: Hex

    @dataclass
    class HexChosen(Message):
        """The cursor's hex was clicked, as it is by the second click of a double click."""

        hex: Hex

    def __init__(self, laid: LaidMap) -> None:
        super().__init__()
        self._laid, self._overlay = laid, Overlay()
        self._occupants: Mapping[Hex, Occupants] = {}
        self._cursor = next(iter(laid.layout.playable))
        self._palette: Palette | None = None
        self._drawn: CloseUp | Overview | None = None
        self._corner = Offset(0, 0)
        self._just_chosen = False

    @property
    def laid(self) -> LaidMap:
        return self._laid

    @laid.setter
    def laid(self, laid: LaidMap) -> None:
        new_layout = laid.layout is not self._laid.layout
        self._laid, self._drawn = laid, None
        if new_layout:
            self._cursor = min(laid.layout.playable, key=self._cursor.distance)
            self._follow_cursor()
            self.post_message(self.CursorMoved(self._cursor))
        self.refresh()

    def show_occupants(self, occupants: Mapping[Hex, Occupants]) -> None:
        if occupants != self._occupants:
            self._occupants, self._drawn = occupants, None
            self.refresh()

    @property
    def overlay(self) -> Overlay:
        return self._overlay

    @overlay.setter
    def overlay(self, overlay: Overlay) -> None:
        # Copied, so that the caller's later changes show up as differences.
        copy = Overlay(frozenset(overlay.path), frozenset(overlay.highlight), dict(overlay.markers))
        old, self._overlay = self._overlay, copy
        for place in old.differences(self._overlay):
            self._repaint(place)

    @property
    def cursor(self) -> Hex:
        return self._cursor

    def move_cursor(self, place: Hex, *, scroll: bool = True, stepping: bool = False) -> None:
        if place not in self._laid.layout.playable:
            return
        old, self._cursor = self._cursor, place
        if scroll:
            self._follow_cursor(stepping=stepping)
        if place != old:
            self._repaint(old)
            self._repaint(place)
            layout = self._laid.layout
            if layout.board(old) != layout.board(place) or layout.boards_abreast(old) != layout.boards_abreast(place):
                self.refresh(Region(0, 0, self.size.width, self._ruler_height))
            self.post_message(self.CursorMoved(place))

    def step(self, across: int, down: int) -> None:
        if isinstance(drawing := self._drawing, Overview):
            across, down = across * drawing.scale.hexes_per_cell[0], down * drawing.scale.hexes_per_cell[1]
        self.move_cursor(_stepped(self._laid.layout, self._cursor, across, down), stepping=True)

    def render_line(self, y: int) -> Strip:
        drawing, width = self._drawing, self.size.width
        if isinstance(drawing, CloseUp) and y < self._ruler_height:
            return Strip(drawing.ruler(self._corner.x, width, self._cursor), width)
        start = self._corner + Offset(0, y - self._ruler_height)
        return Strip(drawing.line(start, width, self._cursor, self._overlay), width)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, self._recolour)

    def on_resize(self) -> None:
        self._redraw()

    def watch_overview(self) -> None:
        self._redraw()

    def watch_has_ruler(self) -> None:
        self._redraw()

    def on_click(self, event: events.Click) -> None:
        point = event.get_content_offset(self)
        if point is None or point.y < self._ruler_height:
            return
        point += self._corner - Offset(0, self._ruler_height)
        if self._drawing.region(self._cursor).contains_point(point):
            # A double click on the cursor chooses it once.
            if event.chain == 1 or not self._just_chosen:
                self.post_message(self.HexChosen(self._cursor))
            self._just_chosen = True
        elif place := self._drawing.hex_at(point):
            # Scrolling now would slide another hex under the second click of a double click.
            self.move_cursor(place, scroll=False)
            self._just_chosen = False

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._pan(event, Offset(2 * PITCH, 0) if event.shift or event.ctrl else Offset(0, 2))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._pan(event, Offset(-2 * PITCH, 0) if event.shift or event.ctrl else Offset(0, -2))

    def on_mouse_scroll_right(self, event: events.MouseScrollRight) -> None:
        self._pan(event, Offset(PITCH, 0))

    def on_mouse_scroll_left(self, event: events.MouseScrollLeft) -> None:
        self._pan(event, Offset(-PITCH, 0))

    @property
    def _ruler_height(self) -> int:
        return int(self.has_ruler and not self.overview)

    @property
    def _drawing(self) -> CloseUp | Overview:
        if self._drawn is None:
            self._palette = self._palette or Palette(self.app.current_theme)
            layers = Layers(self._laid, self._occupants)
            if self.overview:
                self._drawn = Overview(layers, self._palette, self.size)
            else:
                self._drawn = CloseUp(layers, self._palette)
        return self._drawn

    @property
    def _window(self) -> Region:
        """The part of the drawing that is in view."""
        return Region(*self._corner, self.size.width, self.size.height - self._ruler_height)

    def _recolour(self, _: object) -> None:
        self._palette = self._drawn = None
        self.refresh()

    def _redraw(self) -> None:
        self._drawn = None
        self._follow_cursor()
        self.refresh()

    def _repaint(self, place: Hex) -> None:
        if self.size:
            region = self._drawing.region(place).intersection(self._window)
            if region:
                self.refresh(region.translate(Offset(0, self._ruler_height) - self._corner))

    def _follow_cursor(self, *, stepping: bool = False) -> None:
        """Recentres when the cursor nears the frame. A jump now and then costs less than a repaint at each step."""
        if not self.size:
            return
        window, cursor = self._window, self._drawing.region(self._cursor)
        wanted = cursor.grow((2, PITCH, 2, PITCH))
        x, y = self._corner
        if wanted.x < window.x or wanted.right > window.right:
            x = wanted.x + (wanted.width - window.width) // 2
        near_frame = wanted.y < window.y or wanted.bottom > window.bottom
        board = self._board_lines()
        if board and window.y <= board.start and board.stop <= window.bottom:
            pass  # Every hex of the cursor's board is in view already.
        elif board and (not stepping or (near_frame and self._is_well_inside(board))):
            y = board.start - (window.height - len(board)) // 2
        elif near_frame:
            y = wanted.y + (wanted.height - window.height) // 2
        # A half hex at the board's edge has one line beyond it.
        self._look_from(Offset(x, clamp(y, cursor.bottom - window.height, cursor.y)))

    def _board_lines(self) -> range:
        """The lines that have the names and marks of the cursor's board. It is empty unless they can all be in view."""
        if self.overview:
            return range(0)
        board = self._laid.layout.board(self._cursor)
        top, bottom = (self._drawing.region(Hex(0, y)).y + 1 for y in (board.top, board.bottom))
        return range(top, bottom) if bottom - top <= self._window.height else range(0)

    def _is_well_inside(self, board: range) -> bool:
        """Nearer a join the players want to see both sides of it."""
        return self._drawing.region(self._cursor).y in board[_WELL_INSIDE:-_WELL_INSIDE]

    def _pan(self, event: events.MouseEvent, by: Offset) -> None:
        event.stop()
        self._look_from(self._corner + by)

    def _look_from(self, corner: Offset) -> None:
        """A drawing smaller than the widget is centred."""
        spare = (self._drawing.size.width - self._window.width, self._drawing.size.height - self._window.height)
        x, y = (clamp(at, 0, room) if room > 0 else room // 2 for at, room in zip(corner, spare, strict=True))
        corner = Offset(x, y)
        if corner != self._corner:
            self._corner = corner
            self.refresh()


def _stepped(layout: Layout, start: Hex, across: int, down: int) -> Hex:
    """Zigzags along one coordinate when going across. Jumps what is unplayable, and stops at the last hex."""
    x, y = start
    if across:
        lower = y + y % 2
        ahead = range(x + 1, layout.grid.right + 1) if across > 0 else range(x - 1, -1, -1)
        way = (Hex(to, lower if to % 2 else max(1, lower - 1)) for to in ahead)
    else:
        ahead = range(y + 2, layout.grid.bottom + 1, 2) if down > 0 else range(y - 2, -1, -2)
        way = (Hex(x, to) for to in ahead)
    playable = (place for place in way if place in layout.playable)
    passed = list(islice(playable, abs(across or down)))
    return passed[-1] if passed else start
