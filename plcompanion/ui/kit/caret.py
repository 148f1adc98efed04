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
        editor, cursor = self.editor, Offset(0, 0)
        if editor and editor.draft:
            editor.lay_over(next(filter(None, (sheet.place_of(editor.draft) for sheet in sheets)), Region()))
            cursor = editor.cursor_screen_offset if editor.place else cursor
        self._screen.app.cursor_position = cursor

    def forget(self) -> None:
        for editor in self._editors.values():
            editor.forget()
        self.editor = None

    def _editor_for(self, draft: Draft) -> Editor:
        if draft.secret not in self._editors:
            self._editors[draft.secret] = editor = _new_editor(secret=draft.secret)
            self._screen.mount(editor)
        return self._editors[draft.secret]


def _new_editor(*, secret: bool) -> Editor:
    """Imported only now, so that the app starts without them."""
    if secret:
        from plcompanion.ui.kit.passphrase_editor import PassphraseEditor

        return PassphraseEditor()
    from plcompanion.ui.kit.text_editor import TextEditor

    return TextEditor()
