"""Textual's Input, for a passphrase. It shows dots, copies nothing and keeps no history."""

from typing import ClassVar

from textual.binding import Binding
from textual.geometry import Offset
from textual.widgets import Input
from textual.widgets.input import Selection

from plcompanion.ui.kit.draft import Draft
from plcompanion.ui.kit.editor import Editor

_REFUSED_ACTIONS = ("submit", "copy", "cut", "paste")


class PassphraseEditor(Input, Editor):
    ACTIONS: ClassVar = {
        binding.key: binding.action
        for binding in Binding.make_bindings(Input.BINDINGS)
        if binding.action not in _REFUSED_ACTIONS
    } | {
        "alt+left": "cursor_left_word",
        "alt+right": "cursor_right_word",
        "alt+backspace": "delete_left_word",
        "ctrl+backspace": "delete_left_word",
        "ctrl+u": "start_again",
        "ctrl+z": "start_again",
    }

    def __init__(self) -> None:
        super().__init__(password=True, select_on_focus=False)
        self.prepare()
        self.cursor_blink = False
        self.disable_messages(self.Changed, self.Blurred)

    def contents(self) -> str:
        return self.value

    def selected(self) -> tuple[int, int]:
        return self.selection

    def select_between(self, start: int, caret: int) -> None:
        self.selection = Selection(start, caret)

    def type_over_selection(self, text: str) -> None:
        self.replace(text, *self.selection)

    def rewrite(self, text: str) -> None:
        self.value = text

    def exchange(self, old: Draft | None, new: Draft | None) -> None:
        self.clear()

    def action_start_again(self) -> None:
        self.clear()

    @property
    def cursor_screen_offset(self) -> Offset:
        return self.place.offset + Offset(self.cursor_position, 0) - self.scroll_offset
