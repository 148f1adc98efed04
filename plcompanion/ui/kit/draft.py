"""The text of one field, which its panel keeps while the screen's editor moves from field to field."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual.geometry import Offset

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import NOTE_LENGTH, clean_text, remembered

if TYPE_CHECKING:
    from textual.widgets.text_area import WrappedDocument


@dataclass(eq=False, repr=False)
class Draft:
    text: str = ""
    longest: int = NOTE_LENGTH
    secret: bool = False
    fresh: bool = True
    """As in a spreadsheet, typing replaces what was filled in, and an arrow or Backspace starts to edit it."""
    many_lines: bool = False

    def __post_init__(self) -> None:
        self.caret = self.anchor = len(self.text)
        """What lies between the two is selected."""

    @property
    def shown(self) -> str:
        return "•" * len(self.text) if self.secret else self.text

    def set(self, text: str) -> None:
        self.text, self.fresh = text, False
        self.select(len(text), len(text))

    def select(self, anchor: int, caret: int) -> None:
        self.anchor, self.caret = anchor, caret

    def check(self, typed: str, replacing: int) -> None:
        """Raises BadInput unless this may take the place of so many characters."""
        if len(self.text) - replacing + len(typed) > self.longest:
            raise BadInput(f"This field holds at most {self.longest} characters.")
        clean_text(typed.replace("\n", " ") if self.many_lines else typed, self.longest)

    def lines(self, width: int) -> list[str]:
        """As an editor of this width wraps it."""
        return [part for line in self._wrapped(width).lines for part in line]

    def place_caret(self, width: int, point: Offset) -> None:
        wrapped = self._wrapped(0 if self.secret else width)
        line, column = wrapped.offset_to_location(point)
        self.caret = self.anchor = sum(len(text) + 1 for text in wrapped.document.lines[:line]) + column
        self.fresh = False

    def _wrapped(self, width: int) -> WrappedDocument:
        from textual.widgets.text_area import Document, WrappedDocument  # The app starts without TextArea.

        return WrappedDocument(Document(self.shown), max(width - 1, 0))  # The last cell is the caret's.


@remembered
def wrapped_line(line: str, width: int) -> tuple[str, ...]:
    """One line of a long text, which is drawn again at every key."""
    return (line,) if cell_len(line) < width - 1 else tuple(Draft(line).lines(width))
