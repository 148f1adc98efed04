"""A screen's editors, and which of them lies over the field that has the caret."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from textual.geometry import Offset, Region
from textual.screen import Screen

from plcompanion.ui.kit.sheet import Sheet

if TYPE_CHECKING:
    from plcompanion.ui.kit.draft import Draft
    from plcompanion.ui.kit.editor import Editor


class Caret:
    def __init__(self, screen: Screen[None]) -> None:
        self._screen = screen
        self._editors: dict[bool, Editor] = {}
        """By whether they are for secrets. Each is mounted when it is first needed, and stays."""
        self.editor: Editor | None = None

    def move_to(self, draft: Draft | None) -> None:
        editor = self._editor_for(draft) if draft else None
        if self.editor and editor is not self.editor:
            self.editor.attach(None)
            self.editor.lay_over(Region())
        self.editor = editor
        if editor:
            editor.attach(draft)

    def lay_over(self, sheets: Iterable[Sheet]) -> None:
        """Put the editor, and the terminal's cursor, where the sheets have left room for the field."""
        screen, editor = self._screen, self.editor
        if editor and editor.draft:
            editor.lay_over(next(filter(None, (sheet.place_of(editor.draft) for sheet in sheets)), Region()))
        if editor and editor.place:
            screen.set_focus(editor, scroll_visible=False)
            screen.app.cursor_position = editor.cursor_screen_offset
        else:
            screen.app.cursor_position = Offset(0, 0)

    def forget(self) -> None:
        for editor in self._editors.values():
            editor.forget()
        self.editor = None

    def _editor_for(self, draft: Draft) -> Editor:
        if draft.secret not in self._editors:
            from plcompanion.ui.kit.passphrase_editor import PassphraseEditor
            from plcompanion.ui.kit.text_editor import TextEditor

            self._editors[draft.secret] = editor = PassphraseEditor() if draft.secret else TextEditor()
            self._screen.mount(editor)
        return self._editors[draft.secret]
