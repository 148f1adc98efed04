"""The one widget that draws every panel, through Textual's Line API and on its scrolling."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.scrollbar import ScrollBar, ScrollDown, ScrollUp
from textual.strip import Strip

from plcompanion.engine.basics.text import inert
from plcompanion.ui.kit.inks import ink
from plcompanion.ui.kit.panel import TALL, Aside, Page, Panel
from plcompanion.ui.kit.rows import BLANK, Action, FieldPart, Span, TextRow
from plcompanion.ui.kit.scroll_bar import ThinBar

if TYPE_CHECKING:
    from plcompanion.ui.kit.draft import Draft

_Look = tuple[tuple[tuple[str, str], ...], bool]
"""A row as it is painted: each span's text and ink, and whether it is the cursor's."""

_LEAST_BODY = 3

ScrollBar.renderer = ThinBar


class Sheet(ScrollView, can_focus=False):
    """Only a page's body scrolls. Each panel remembers how far, because one sheet shows many panels in turn."""

    @dataclass
    class Clicked(Message):
        sheet: Sheet
        point: Offset

    class Redrawn(Message):
        """It has been scrolled or resized, so a text field on it may have moved."""

    def __init__(self, panel: Panel | None = None, *, id: str | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self.panel = panel
        self.aside: Aside | None = None
        self._drawn: Panel | None = None
        self._rows: list[TextRow] = []
        self._looks: list[_Look] = []
        self._followed: tuple[object, ...] = ()
        self._titles = ("", "")
        self._base = Style.null()
        self._room = 0
        """How many rows of the body are in view."""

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
        if self.panel:
            self.panel.pane_height = height
        page = self.panel.draw(width - 1) if self.panel else Page(())
        self._drawn = self.panel
        self._rows = self._window(page, height)
        if self.aside and height >= TALL:
            self._rows += self._aside_rows(self.aside)
        self._show_scroll(height, len(page.body) - self._room)
        looks = [(tuple(span[:2] for span in row.spans), row.current) for row in self._rows]
        changed = [Region(0, y, width, 1) for y in range(height) if looks[y : y + 1] != self._looks[y : y + 1]]
        self._looks = looks
        if changed:
            self.refresh(*changed)
        titles = (self.panel.title, self.panel.subtitle) if self.panel else ("", "")
        if titles != self._titles:
            self._titles = titles
            self.border_title, self.border_subtitle = (Content(inert(title)) for title in titles)

    def forget(self) -> None:
        """Let go of everything that was drawn."""
        self.panel, self._drawn, self._rows, self._looks, self._followed = None, None, [], [], ()
        self.aside, self._titles = None, ("", "")
        self.border_title = self.border_subtitle = ""
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        self._base = self.rich_style  # Textual works it out afresh each time, which costs more than a line does.
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        width, theme, base = self.size.width, self.app.theme, self._base
        if y >= len(self._looks):
            return Strip.blank(width, base)
        spans, current = self._looks[y]
        paper = base + ink(theme, "current" if current else "")
        text = Strip([Segment(inert(text), paper + ink(theme, names)) for text, names in spans])
        return text.adjust_cell_length(width - 1, paper).adjust_cell_length(width, base)

    def on_resize(self) -> None:
        self.redraw()
        self.post_message(self.Redrawn())

    def on_click(self, event: events.Click) -> None:
        if (point := event.get_content_offset(self)) is not None:
            self.post_message(self.Clicked(self, point))

    def action_at(self, point: Offset) -> Action | None:
        """Asked when the click is acted on, so that a double click cannot answer a question that has gone."""
        if self.panel is not self._drawn or point.y >= len(self._rows):
            return None
        row = self._rows[point.y]
        if row.field and row.click and point.x >= row.field.column:
            return partial(_click_field, row.click, row.field, point.x)
        return _span_at(row, point.x).click or row.click

    def place_of(self, draft: Draft) -> Region:
        """The part of the screen that shows this field. It is empty if none of the field is in view."""
        parts = [(y, row.field) for y, row in enumerate(self._rows) if row.field and row.field.draft is draft]
        if not (parts and self.size):
            return Region()
        y, first = parts[0]
        return Region(first.column, y, first.width, len(parts)).translate(self.content_region.offset)

    def first_line_of(self, draft: Draft) -> int:
        """How many of this field's lines have scrolled out at the top."""
        return next((row.field.line for row in self._rows if row.field and row.field.draft is draft), 0)

    def return_to_focus(self) -> None:
        """At the next redraw, if the player has scrolled away from it."""
        self._followed = ()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if self.panel and self.panel is self._drawn and self.panel.scroll != round(new_value):
            self.panel.scroll = round(new_value)
            self.redraw()
            self.post_message(self.Redrawn())

    def on_scroll_up(self, event: ScrollUp) -> None:
        self._turn_page(event, -1)

    def on_scroll_down(self, event: ScrollDown) -> None:
        self._turn_page(event, 1)

    def _turn_page(self, click: Message, by: int) -> None:
        """Textual would go by the sheet's whole height, and so skip as many rows as stand above and below the body."""
        click.prevent_default()
        self.scroll_relative(y=by * self._room, animate=False)

    def _show_scroll(self, height: int, rows_out_of_view: int) -> None:
        self.virtual_size = Size(0, height + rows_out_of_view if rows_out_of_view > 0 else 0)
        self.scroll_target_y = first = self.panel.scroll if self.panel else 0
        if first != round(self.scroll_y):
            self.scroll_y = first
        # Left to the layout, the bar would come and go two frames late, and at its old place.
        self.show_vertical_scrollbar = rows_out_of_view > 0 and self.styles.overflow_y == "auto"
        if self.show_vertical_scrollbar:
            bar = self.vertical_scrollbar
            bar.display, bar.position = True, self.scroll_y

    def _aside_rows(self, aside: Aside) -> list[TextRow]:
        """It never takes back room that it has given up, or it would come and go as the player types."""
        spare = self.size.height - len(self._rows)
        if aside.pane_size != self.size:
            aside.pane_size, aside.room = self.size, spare
        aside.room = min(aside.room, spare)
        rows = aside.rows(self.size.width - 1, aside.room) if aside.room else []
        return [*[BLANK] * (spare - len(rows)), *rows]

    def _window(self, page: Page, height: int) -> list[TextRow]:
        """The rows in view."""
        top, bottom = list(page.top), list(page.bottom)
        least = min(len(page.body), _LEAST_BODY)
        if len(top) + len(bottom) + least > height:
            # A small terminal loses the spacing first, then the introduction.
            top, bottom = ([row for row in rows if row is not BLANK] for rows in (top, bottom))
            bottom = bottom[: max(height - least, 0)]
            top = top[: max(height - least - len(bottom), 0)]
        self._room = room = max(height - len(top) - len(bottom), 1)
        first = self._first_row(page, room)
        body = list(page.body[first : first + room])
        if page.pinned:
            body += [page.padding] * (room - len(body))
        return [*top, *body, *bottom][:height]

    def _first_row(self, page: Page, room: int) -> int:
        panel = self.panel
        if panel is None:
            return 0
        # Follow the focus only when it moves, so that the wheel can scroll away from it.
        followed = (id(panel), page.focus, page.focus_height, room, len(page.body))
        if page.focus is not None and followed != self._followed:
            self._followed = followed
            margin = min(2, (room - 1) // 2)
            lowest = min(page.focus + page.focus_height + margin - room, page.focus)
            panel.scroll = max(min(panel.scroll, page.focus - margin), lowest)
        panel.scroll = max(0, min(panel.scroll, len(page.body) - room))
        return panel.scroll


def _click_field(enter: Action, part: FieldPart, x: int) -> None:
    enter()
    part.draft.place_caret(part.width, Offset(x - part.column, part.line))


def _span_at(row: TextRow, x: int) -> Span:
    for span in row.spans:
        x -= cell_len(span.text)
        if x < 0:
            return span
    return Span("")
