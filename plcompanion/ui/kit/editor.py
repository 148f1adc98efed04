"""What the two widgets that text is typed in have in common.

A screen mounts an editor once, and lays it over whichever field has the caret. It calls the editor directly, and not
through Textual's queues, so that keys typed ahead land in order and in the field that they were meant for.
"""

from typing import ClassVar

from textual.geometry import Offset, Region
from textual.scroll_view import ScrollView

from plcompanion.ui.kit.draft import Draft

_CLEARING_KEYS = ("delete", "ctrl+d", "ctrl+x")
"""These take the whole of a fresh text. Any other key starts to edit it from its end."""


class Editor(ScrollView):
    """The widget edits the draft, and follows whatever the panel does to it."""

    ACTIONS: ClassVar[dict[str, str]]
    """The widget's action for each key that it takes."""

    draft: Draft | None = None
    place = Region()
    """Where it lies on the screen. It is empty when the field is out of view."""
    _agreed: tuple[str, int, int, bool] | None = None

    def prepare(self) -> None:
        self.add_class("editor")
        self.display = self.can_focus = False
        # It only has to draw its caret. Textual's own focus would repaint the whole screen at each coming and going.
        self.set_reactive(Editor.has_focus, True)

    def contents(self) -> str:
        raise NotImplementedError

    def selected(self) -> tuple[int, int]:
        """Where the selection starts, and the caret, as places in the text."""
        raise NotImplementedError

    def select_between(self, start: int, caret: int) -> None:
        raise NotImplementedError

    def type_over_selection(self, text: str) -> None:
        raise NotImplementedError

    def rewrite(self, text: str) -> None:
        raise NotImplementedError

    def exchange(self, old: Draft | None, new: Draft | None) -> None:
        """Let go of all that was typed in one draft, before showing another."""
        raise NotImplementedError

    @property
    def has_selection(self) -> bool:
        """One that the player made. A fresh text is only shown as selected."""
        start, caret = self.selected()
        return start != caret and not (self.draft and self.draft.fresh and (start, caret) == (0, len(self.draft.text)))

    def takes_key(self, key: str) -> bool:
        return key in self.ACTIONS

    def attach(self, draft: Draft | None) -> None:
        """Bring the widget and the draft into step, whichever has changed."""
        if draft is not self.draft:
            self.exchange(self.draft, draft)
            self.draft, self._agreed = draft, None
        if draft is None:
            return
        if (draft.text, draft.anchor, draft.caret, draft.fresh) == self._agreed:
            text, (start, caret) = self.contents(), self.selected()
            draft.fresh &= (text, start, caret) == (draft.text, 0, len(text))
            draft.text, draft.anchor, draft.caret = text, start, caret
        else:
            if draft.text != self.contents():
                self.rewrite(draft.text)
            self.select_between(*((0, len(draft.text)) if draft.fresh else (draft.anchor, draft.caret)))
        self._agreed = draft.text, draft.anchor, draft.caret, draft.fresh

    def forget(self) -> None:
        self.attach(None)

    @property
    def cursor_screen_offset(self) -> Offset:
        raise NotImplementedError

    def lay_over(self, place: Region) -> None:
        if place != self.place:
            self.place, self.display = place, bool(place)
            if place:
                self.styles.offset = place.offset
                self.styles.width, self.styles.height = place.size

    def show_from(self, row: int) -> None:
        """So many rows of the field have scrolled out at the top of its sheet."""

    def type_text(self, text: str) -> None:
        """Raises BadInput, and changes nothing, if the field cannot hold it."""
        assert self.draft
        if text.startswith(","):  # It adds to a list that was filled in.
            self._start_editing()
        start, caret = self.selected()
        self.draft.check(text, abs(caret - start))
        self.type_over_selection(text)
        self.attach(self.draft)

    async def press(self, key: str) -> None:
        if key not in _CLEARING_KEYS:
            self._start_editing()
        await self.run_action(self.ACTIONS[key])
        self.attach(self.draft)

    def _start_editing(self) -> None:
        if self.draft and self.draft.fresh:
            self.draft.set(self.draft.text)
            self.attach(self.draft)
