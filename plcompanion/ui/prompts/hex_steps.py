"""Stepping through a text of stacks from hex to hex, so that the player types nothing else."""

import re
from collections.abc import Iterable

from plcompanion.battle.hidden.own_text import board_of
from plcompanion.ui.kit.draft import Draft

_HEX = re.compile(r"(?!\s*[#\[])[^:\[]*(?=:)")
_UNIT = re.compile(r"[^:\n]*\b(?:[0-9]-[0-9]-[0-9]|(?:10|[6-9])[-+][0-3](?!\+))")
_COVERS = re.compile(r": ?(?:(?P<word>HIP|\?): ?)?", re.IGNORECASE)


class HexSteps:
    """A line's hex is all that stands before its first colon. It is selected on arriving, so typing replaces it."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    @property
    def is_on_a_hex(self) -> bool:
        start, end = self._hex_of(self._number) or (1, 0)
        return start <= self._draft.anchor <= end and start <= self._draft.caret <= end

    @property
    def is_untouched(self) -> bool:
        return self._hex_of(self._number) == (self._draft.anchor, self._draft.caret)

    def go_to_first(self) -> bool:
        """Returns whether there is any hex."""
        return self._go_to(range(len(self._lines)))

    def go_to_line(self, number: int) -> bool:
        """Returns whether it has a hex."""
        return self._go_to((number,))

    def move(self, by: int) -> None:
        """By so many lines that are no headings, even if they have no hex."""
        number = [self._number, *self._neighbours(by)[: abs(by)]][-1]
        if not self.go_to_line(number):
            end = len("\n".join(self._lines[: number + 1]))
            self._draft.select(end, end)

    def _neighbours(self, by: int) -> list[int]:
        lines = self._lines
        return [number for number in self._onwards(by) if not lines[number].startswith("#")]

    def can_step(self, by: int) -> bool:
        return any(map(self._hex_of, self._onwards(by)))

    def step(self, by: int) -> None:
        if not self._go_to(self._onwards(by)):
            self._draft.set(self._draft.text.rstrip("\n") + "\n")

    def begin_hex(self, letter: str) -> None:
        """A hexrow alone keeps the line's board, or takes that of the line above."""
        above = reversed(self._lines[: self._number + 1])
        self._write_hex(next(filter(None, map(board_of, above)), "") + letter)

    def repeat_hex(self) -> None:
        """A unit that joins a stack is as hidden as that is."""
        text, spans = self._draft.text, filter(None, map(self._hex_of, self._onwards(-1)))
        if above := next(((start, end) for start, end in spans if start < end), None):
            own, cover = _COVERS.match(text, self._draft.caret), _COVERS.match(text, above[1])
            self._write_hex(text[above[0] : above[1]])
            if own and cover and cover["word"] and not own["word"] and _UNIT.match(text, own.end()):
                self.toggle(cover["word"].upper())

    def toggle(self, word: str) -> None:
        draft, (anchor, caret) = self._draft, (self._draft.anchor, self._draft.caret)
        found = _COVERS.match(draft.text, draft.text.index(":", max(anchor, caret)))
        assert found
        new = ": " if (found["word"] or "").upper() == word else f": {word}: "
        draft.set(draft.text[: found.start()] + new + draft.text[found.end() :])
        draft.select(anchor, caret)

    def delete_line(self) -> None:
        number, lines = self._number, self._lines
        self._draft.set("\n".join((*lines[:number], *lines[number + 1 :])))
        self._go_to(range(number, len(lines) - 1))

    def _write_hex(self, text: str) -> None:
        draft, span = self._draft, self._hex_of(self._number)
        assert span
        draft.set(draft.text[: span[0]] + text + draft.text[span[1] :])
        draft.select(span[0] + len(text), span[0] + len(text))

    def _go_to(self, numbers: Iterable[int]) -> bool:
        if span := next(filter(None, map(self._hex_of, numbers)), None):
            self._draft.select(*span)
        return span is not None

    def _onwards(self, by: int) -> range:
        return range(self._number + 1, len(self._lines)) if by > 0 else range(self._number - 1, -1, -1)

    @property
    def _lines(self) -> list[str]:
        return self._draft.text.split("\n")

    @property
    def _number(self) -> int:
        return self._draft.text.count("\n", 0, self._draft.caret)

    def _hex_of(self, number: int) -> tuple[int, int] | None:
        """Where it starts and ends in the whole text."""
        lines = self._lines
        if (found := _HEX.match(lines[number])) is None:
            return None
        start = sum(map(len, lines[:number])) + number
        return start, start + found.end()
