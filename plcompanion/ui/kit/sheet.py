"""The one widget that draws every panel, through Textual's Line API."""

import re
from dataclasses import dataclass

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from plcompanion.ui.kit.inks import ink
from plcompanion.ui.kit.panel import Page, Panel
from plcompanion.ui.kit.rows import BLANK, Action, Span, TextRow

_Look = tuple[tuple[tuple[str, str], ...], bool, str]
"""A row as it is painted: each span's text and ink, whether it is the cursor's, and its cell of the scroll bar."""

_LEAST_BODY = 3
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Sheet(Widget):
    @dataclass
    class Clicked(Message):
        sheet: "Sheet"
        point: Offset

    def __init__(self, panel: Panel | None = None, *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.panel = panel
        self._drawn: Panel | None = None
        self._rows: list[TextRow] = []
        self._looks: list[_Look] = []
        self._followed: tuple[object, ...] = ()
        self._titles = ("", "")

    @property
    def lines(self) -> list[str]:
        """The text in view."""
        return [row.text for row in self._rows]

    def show(self, panel: Panel | None) -> None:
        self.panel = panel
        self.redraw()

    def redraw(self) -> None:
        """Ask the panel for its page, and repaint the lines that changed."""
        width, height = self.size
        # A covered screen draws nothing, so it cannot pick up what the one over it has unlocked.
        if not (width and height and self.screen.is_current):
            return
        page = self.panel.draw(width - 1) if self.panel else Page(())
        self._drawn = self.panel
        self._rows, bar = self._window(page, height)
        looks = [
            (tuple(span[:2] for span in row.spans), row.current, bar.get(y, " ")) for y, row in enumerate(self._rows)
        ]
        changed = [Region(0, y, width, 1) for y in range(height) if looks[y : y + 1] != self._looks[y : y + 1]]
        self._looks = looks
        if changed:
            self.refresh(*changed)
        titles = (self.panel.title, self.panel.subtitle) if self.panel else ("", "")
        if titles != self._titles:
            self._titles = titles
            self.border_title, self.border_subtitle = (Content(_inert(title)) for title in titles)

    def forget(self) -> None:
        """Let go of everything that was drawn."""
        self.panel, self._drawn, self._rows, self._looks, self._followed = None, None, [], [], ()
        self._titles = ("", "")
        self.border_title = self.border_subtitle = ""
        self.refresh()

    def render_line(self, y: int) -> Strip:
        width, theme, base = self.size.width, self.app.theme, self.rich_style
        if y >= len(self._looks):
            return Strip.blank(width, base)
        spans, current, bar = self._looks[y]
        paper = base + ink(theme, "current" if current else "")
        text = Strip([Segment(_inert(text), paper + ink(theme, names)) for text, names in spans])
        return Strip([*text.adjust_cell_length(width - 1, paper), Segment(bar, base + ink(theme, "faint"))], width)

    def on_resize(self) -> None:
        self.redraw()

    def on_click(self, event: events.Click) -> None:
        if (point := event.get_content_offset(self)) is not None:
            self.post_message(self.Clicked(self, point))

    def action_at(self, point: Offset) -> Action | None:
        """Asked when the click is acted on, so that a double click cannot answer a question that has gone."""
        if self.panel is not self._drawn or point.y >= len(self._rows):
            return None
        row = self._rows[point.y]
        return _span_at(row, point.x).click or row.click

    def on_mouse_scroll_down(self) -> None:
        self._wheel(3)

    def on_mouse_scroll_up(self) -> None:
        self._wheel(-3)

    def _wheel(self, rows: int) -> None:
        if self.panel:
            self.panel.scroll_by(rows)
            self.redraw()

    def _window(self, page: Page, height: int) -> tuple[list[TextRow], dict[int, str]]:
        """The rows in view, and the scroll bar's cell for each that has one."""
        top, bottom = list(page.top), list(page.bottom)
        least = min(len(page.body), _LEAST_BODY)
        if len(top) + len(bottom) + least > height:
            # A small terminal loses the spacing first, then the introduction.
            top, bottom = ([row for row in rows if row is not BLANK] for rows in (top, bottom))
            bottom = bottom[: max(height - least, 0)]
            top = top[: max(height - least - len(bottom), 0)]
        room, total = max(height - len(top) - len(bottom), 1), len(page.body)
        first = self._first_row(page, room)
        body = list(page.body[first : first + room])
        if page.pinned:
            body += [BLANK] * (room - len(body))
        bar: dict[int, str] = {}
        if total > room:
            thumb = max(1, room * room // total)
            start = round(first / (total - room) * (room - thumb))
            bar = {len(top) + y: "┃" if start <= y < start + thumb else "│" for y in range(room)}
        return [*top, *body, *bottom][:height], bar

    def _first_row(self, page: Page, room: int) -> int:
        panel = self.panel
        if panel is None:
            return 0
        # Follow the focus only when it moves, so that the wheel can scroll away from it.
        followed = (id(panel), page.focus, room, len(page.body))
        if page.focus is not None and followed != self._followed:
            self._followed = followed
            margin = min(2, (room - 1) // 2)
            panel.scroll = max(min(panel.scroll, page.focus - margin), page.focus + margin + 1 - room)
        panel.scroll = max(0, min(panel.scroll, len(page.body) - room))
        return panel.scroll


def _inert(text: str) -> str:
    """A path or a mailed file is anyone's text, and must not give the terminal orders."""
    return _UNSAFE.sub("?", text)


def _span_at(row: TextRow, x: int) -> Span:
    for span in row.spans:
        x -= cell_len(span.text)
        if x < 0:
            return span
    return Span("")
