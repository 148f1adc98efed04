"""The TextArea for a text of many lines. The sheet beneath it does the scrolling, and draws its margin."""

from typing import ClassVar

from textual.cache import LRUCache
from textual.geometry import Offset
from textual.strip import Strip

from plcompanion.ui.kit.text_editor import TextEditor

_PAGE = 10
_ROWS_REMEMBERED = 256


class LinesEditor(TextEditor):
    ACTIONS: ClassVar = TextEditor.ACTIONS | {
        "pageup": f"move_rows(-{_PAGE})",
        "pagedown": f"move_rows({_PAGE})",
        "ctrl+home": "move_to_start",
        "ctrl+end": "move_to_end",
        "enter": "new_line",
    }

    def __init__(self) -> None:
        super().__init__()
        self._first_row = 0
        self._plain_rows: LRUCache[tuple[object, ...], Strip] = LRUCache(_ROWS_REMEMBERED)

    def render_line(self, y: int) -> Strip:
        """TextArea would draw every row afresh at each key, though only those with the caret can look different."""
        row = y + self._first_row
        line, column = self.wrapped_document.offset_to_location(Offset(0, row))
        (first, _), (last, _) = sorted(self.selection)
        if first <= line <= last or row >= self.virtual_size.height:
            return super().render_line(y)
        breaks = self.wrapped_document.get_offsets(line)  # After a resize they lag behind the width.
        key = self.document[line], column, self.size.width, self.app.theme, *breaks
        if key not in self._plain_rows:
            self._plain_rows[key] = super().render_line(y)
        return self._plain_rows[key]

    def forget(self) -> None:
        super().forget()
        self._plain_rows.clear()

    def takes_key(self, key: str) -> bool:
        """One ↓ too many must not leave the text, or the next letters would be taken for commands."""
        return key in self.ACTIONS

    def show_from(self, row: int) -> None:
        if row != self._first_row:
            self._first_row = row
            self.refresh()

    @property
    def scroll_offset(self) -> Offset:
        return Offset(0, self._first_row)

    def scroll_cursor_visible(self, center: bool = False, animate: bool = False) -> Offset:
        return Offset(0, 0)

    def action_new_line(self) -> None:
        self.type_text("\n")

    def action_move_rows(self, rows: int) -> None:
        caret = self.wrapped_document.location_to_offset(self.cursor_location)
        self.move_cursor(self.wrapped_document.offset_to_location(caret + Offset(0, rows)))

    def action_move_to_start(self) -> None:
        self.move_cursor((0, 0))

    def action_move_to_end(self) -> None:
        self.move_cursor(self.document.end)
