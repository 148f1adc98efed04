"""Typing on a screen: which field has the caret, and the editor that lies over it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from textual import events
from textual.geometry import Offset, Region
from textual.screen import Screen

from plcompanion.engine.basics.errors import BadInput
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.kit.sheet import Sheet

if TYPE_CHECKING:
    from plcompanion.ui.kit.draft import Draft
    from plcompanion.ui.kit.editor import Editor


class Caret:
    def __init__(self, screen: Screen[None], sheets: list[Sheet]) -> None:
        self._screen, self._sheets = screen, sheets
        self._panel: Panel | None = None
        self._editors: dict[type[Editor], Editor] = {}
        """Each is mounted when it is first needed, and stays."""
        self.editor: Editor | None = None

    def follow(self, panels: Iterable[Panel]) -> None:
        """Go to the first of these that has a text field in use."""
        self._panel = next((panel for panel in panels if panel.draft), None)
        draft = self._panel.draft if self._panel else None
        editor = self._editor_for(draft) if draft else None
        if self.editor and editor is not self.editor:
            self.editor.attach(None)
            self.editor.lay_over(Region())
        self.editor = editor
        if editor:
            editor.attach(draft)

    def type_text(self, panel: Panel, text: str) -> None:
        self.follow([panel])
        with self._editing() as editor:
            editor.type_text(text)

    def takes_key(self, key: str) -> bool:
        return self.editor is not None and self.editor.takes_key(key)

    async def press(self, key: str) -> None:
        with self._editing() as editor:
            await editor.press(key)

    def pass_wheel(self, wheel: events.MouseEvent) -> None:
        """To the sheet under the editor."""
        if self.editor and self.editor.place.contains_point(wheel.screen_offset):
            rows = self._screen.app.scroll_sensitivity_y * (1 if isinstance(wheel, events.MouseScrollDown) else -1)
            for sheet in self._sheets:
                if sheet.region.contains_region(self.editor.place):
                    sheet.scroll_relative(y=rows, animate=False)

    def lay_over_field(self) -> None:
        """Put the editor, and the terminal's cursor, where the sheets have left room for the field."""
        editor, cursor = self.editor, Offset(0, 0)
        if editor and editor.draft:
            editor.lay_over(next(filter(None, (sheet.place_of(editor.draft) for sheet in self._sheets)), Region()))
            editor.show_from(max(sheet.first_line_of(editor.draft) for sheet in self._sheets))
            cursor = editor.cursor_screen_offset if editor.place else cursor
        self._screen.app.cursor_position = cursor

    def forget(self) -> None:
        for editor in self._editors.values():
            editor.forget()
        self.editor = self._panel = None

    @contextmanager
    def _editing(self) -> Iterator[Editor]:
        panel, editor = self._panel, self.editor
        assert panel and editor and editor.draft
        draft = editor.draft
        before = draft.text, draft.fresh
        try:
            yield editor
        except BadInput as error:
            panel.refuse_typing(error)
        else:
            if (draft.text, draft.fresh) != before:
                panel.edited()
        for sheet in self._sheets:
            sheet.return_to_focus()

    def _editor_for(self, draft: Draft) -> Editor:
        kind = _kind_of_editor(draft)
        if kind not in self._editors:
            self._editors[kind] = editor = kind()
            self._screen.mount(editor)
        return self._editors[kind]


def _kind_of_editor(draft: Draft) -> type[Editor]:
    """Imported only now, so that the app starts without them."""
    if draft.secret:
        from plcompanion.ui.kit.passphrase_editor import PassphraseEditor

        return PassphraseEditor
    from plcompanion.ui.kit.lines_editor import LinesEditor
    from plcompanion.ui.kit.text_editor import TextEditor

    return LinesEditor if draft.many_lines else TextEditor
