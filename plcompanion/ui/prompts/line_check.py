"""What a text of many lines comes to, kept up with the typing."""

from collections.abc import Mapping

from plcompanion.engine.basics.errors import BadInput, BadLines
from plcompanion.engine.questions.forms import Field


class LineCheck:
    """The caret's line is read at every key. The whole text is read only when that line has come to mean more."""

    def __init__(self, field: Field) -> None:
        self._field = field
        self._lines: list[str] = []
        self._number = 0
        self._read: list[str] | None = None
        self.meaning = self.fault = ""
        """Of the caret's line."""
        self.faults: dict[int, str] = {}
        """By line number. A line that is still being typed is not among them."""
        self.objections: Mapping[int, str] = {}
        """The rule that a line breaks, once all of them can be read."""
        self.summary = ""
        """Of the whole text, if it has no fault."""

    @property
    def marked(self) -> list[int]:
        return sorted({*self.faults, *self.objections})

    def follow(self, lines: list[str], number: int) -> None:
        """`number` is the caret's line."""
        if (lines, number) == (self._lines, self._number):
            return
        old, before = self._lines, self.meaning
        same_line = (
            number == self._number and lines[:number] == old[:number] and lines[number + 1 :] == old[number + 1 :]
        )
        self._lines, self._number = lines, number
        try:
            self.meaning, self.fault = self._field.line_echo(lines, number) if self._field.line_echo else "", ""
        except BadInput as fault:
            self.meaning, self.fault = "", str(fault)
        if not (same_line and old) or (not self.fault and (self.meaning != before or number in self.faults)):
            self.read_all()

    def read_all(self) -> None:
        if self._lines == self._read:
            return
        self._read, self.faults, self.objections, self.summary = self._lines, {}, {}, ""
        try:
            value = self._field.read("\n".join(self._lines))
        except BadLines as bad:
            self.faults = bad.reasons
        except BadInput as fault:
            self.summary = str(fault)
        else:
            self.summary = self._field.echo(value) if self._field.echo else ""
            self.objections = self._field.line_objections(value) if self._field.line_objections else {}
