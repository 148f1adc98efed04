"""Textual's TextArea, for every field but a passphrase: it wraps a long list, and can undo."""

from dataclasses import replace
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

from rich.text import Text
from textual.binding import Binding
from textual.geometry import Offset
from textual.widgets import TextArea
from textual.widgets.text_area import Document, EditHistory, Location, Selection

from plcompanion.engine.basics.text import inert
from plcompanion.ui.kit.draft import Draft
from plcompanion.ui.kit.editor import Editor

_SCREEN_ACTIONS = ("cursor_page_up", "cursor_page_down", "paste")


class TextEditor(TextArea, Editor):
    ACTIONS: ClassVar = {
        binding.key: binding.action
        for binding in Binding.make_bindings(TextArea.BINDINGS)
        if binding.action not in _SCREEN_ACTIONS
    } | {
        "alt+left": "cursor_word_left",
        "alt+right": "cursor_word_right",
        "ctrl+shift+a": "select_all",
        "ctrl+shift+z": "redo",
        "ctrl+u": "delete_line",
    }

    def __init__(self) -> None:
        super().__init__(highlight_cursor_line=False)
        self.prepare()
        self.cursor_blink = self.match_cursor_bracket = False
        self.disable_messages(self.Changed, self.SelectionChanged)
        self._left: WeakKeyDictionary[Draft, tuple[str, EditHistory]] = WeakKeyDictionary()
        """Each field's text when the caret left it, and how to undo that."""

    def contents(self) -> str:
        return self.text

    def selected(self) -> tuple[int, int]:
        start, caret = map(Document(self.text).get_index_from_location, self.selection)
        return start, caret

    def select_between(self, start: int, caret: int) -> None:
        self.selection = Selection(*map(Document(self.text).get_location_from_index, (start, caret)))
        self.record_cursor_width()
        self.history.checkpoint()

    def type_over_selection(self, text: str) -> None:
        if len(text) == 1 and not self.selection.is_empty:
            # Or undoing a word would leave its first letter.
            self.delete(*self.selection, maintain_selection_offset=False)
        self.replace(text, *self.selection, maintain_selection_offset=False)

    def rewrite(self, text: str) -> None:
        self.replace(text, (0, 0), self.document.end, maintain_selection_offset=False)

    def exchange(self, old: Draft | None, new: Draft | None) -> None:
        if old:
            self._left[old] = self.text, self.history
        self.history = replace(self.history)  # An empty one with the same limits.
        text, history = self._left.pop(new, (new.text, self.history)) if new else ("", self.history)
        self.load_text(text)
        self.history = history

    def forget(self) -> None:
        super().forget()
        self._left.clear()

    def takes_key(self, key: str) -> bool:
        """Up and down move through wrapped text, and leave the field from its first and last lines."""
        if key not in ("up", "down"):
            return super().takes_key(key)
        line = self.wrapped_document.location_to_offset(self.cursor_location).y
        at_edge = line == (0 if key == "up" else self.wrapped_document.height - 1)
        return not (at_edge or (self.draft and self.draft.fresh))

    def get_cursor_line_start_location(self, smart_home: bool = False) -> Location:
        """Home and End pass over the places where a line happens to wrap."""
        return self.cursor_location[0], 0

    def get_cursor_line_end_location(self) -> Location:
        line = self.cursor_location[0]
        return line, len(self.document[line])

    @property
    def cursor_screen_offset(self) -> Offset:
        """From where it is about to lie, because the layout follows only with the next frame."""
        return self.place.offset + self.wrapped_document.location_to_offset(self.cursor_location) - self.scroll_offset

    def get_line(self, line_index: int) -> Text:
        """What is filled in may come from a file's name."""
        return Text(inert(self.document[line_index]), end="", no_wrap=True)

    def on_resize(self) -> None:
        self.call_next(self._find_caret)

    def _find_caret(self) -> None:
        self.scroll_cursor_visible()
        if self.place:
            self.app.cursor_position = self.cursor_screen_offset

    def watch(self, *_: Any, **__: Any) -> None:
        """TextArea asks to hear of a new theme, for which the app would keep it, and what it drew, for ever."""
