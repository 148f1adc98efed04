"""The text of one field. It has no clipboard, so nothing typed in private can be pasted after a hand-over."""

from rich.cells import cell_len

from plcompanion.ui.kit.rows import Span


class LineEditor:
    def __init__(self, text: str = "") -> None:
        self.text = text
        self.at = len(text)
        self.fresh = True
        """As in a spreadsheet, typing replaces what was filled in, and an arrow or Backspace starts to edit it."""

    def set(self, text: str) -> None:
        self.text, self.at, self.fresh = text, len(text), False

    def insert(self, text: str) -> None:
        if self.fresh and not text.startswith(","):
            self.set("")
        self.text, self.at, self.fresh = self.text[: self.at] + text + self.text[self.at :], self.at + len(text), False

    def move(self, by: int) -> None:
        self.at, self.fresh = max(0, min(self.at + by, len(self.text))), False

    def backspace(self) -> None:
        self.fresh = False
        if self.at:
            self.move(-1)
            self.delete()

    def delete(self) -> None:
        if self.fresh:
            self.set("")
        self.text = self.text[: self.at] + self.text[self.at + 1 :]

    def spans(self, width: int, *, masked: bool = False) -> list[Span]:
        """The part around the cursor that fits."""
        text = "•" * len(self.text) if masked else self.text
        if self.fresh and text and cell_len(text) < width:
            return [Span(text, "reverse")]
        before, under, after = text[: self.at], text[self.at : self.at + 1] or " ", text[self.at + 1 :]
        if cell_len(before + under) > width:
            before = before[-width:]
            while before and cell_len(f"…{before}{under}") > width:
                before = before[1:]
            before = f"…{before}"
        return [Span(before, "bold"), Span(under, "reverse"), Span(after, "bold")]
