"""What a choice and a tick list share: rows that never cut an option short, and finding one by its hex."""

import re
from functools import cached_property, partial
from typing import TypeVar

from rich.cells import cell_len

from plcompanion.engine.questions.base import Choice, Option, Ticks
from plcompanion.ui.kit.panel import Key, ListPanel
from plcompanion.ui.kit.rows import Span, TextRow, fit, row, wrap
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel

Q = TypeVar("Q", bound=Choice | Ticks)
FEW = 7
"""So few options are all in view."""
_NOTES_END = 72
_HEX = re.compile(r"[0-9]*[a-z]{1,3}[0-9]+", re.IGNORECASE)
_PROPER_HEX = re.compile(r"[0-9]*[a-z]?([A-Z])\1*[0-9]+")
_HEX_IN_WORDS = re.compile(r"(?:\b[0-9]{1,3}[a-z]?|(?<=\bin )|(?<=\bat )|(?<=\bof ))[A-Z]{1,2}[0-9]{1,2}\b")


class OptionList(QuestionPanel[Q], ListPanel):
    def __init__(self, question: Q, context: QuestionContext) -> None:
        super().__init__(question, context)
        self._hexes = [_hexes_of(option) for option in self.options]
        self.lists_stacks = self.length > FEW and any(
            _PROPER_HEX.fullmatch(_first_word(option)) for option in self.options
        )
        self._sought: str | None = None
        if self.lists_stacks:
            self.least_width = min(max(cell_len(option.label + option.note) for option in self.options) + 8, _NOTES_END)

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """Those that have a line."""
        return self.question.options

    @property
    def is_seeking(self) -> bool:
        """Whether a hex has been begun, and is not yet whole."""
        return self._sought is not None and not _HEX.fullmatch(self._sought)

    @property
    def length(self) -> int:
        return len(self.options)

    def finding_keys(self) -> list[Key]:
        if not any(self._hexes):
            return []
        numbered = any(hex_name[:1].isdigit() for hexes in self._hexes for hex_name in hexes)
        return [
            Key("1", None, "find hex" if numbered else "", "0-9", footer=self.lists_stacks),
            Key("slash", partial(self._seek, ""), "" if numbered else "find hex", footer=self.lists_stacks),
            Key("backspace", lambda: self._seek(self._sought[:-1] if self._sought else None)),
        ]

    def typed(self, character: str) -> bool:
        """A digit starts a hex. Letters belong to it until it is whole, and are keys again after that."""
        sought = self._sought
        if character == " " and sought and not _HEX.fullmatch(sought):  # As in "11 K6".
            return True
        if not (any(self._hexes) and character.isalnum()):
            return False
        if sought is not None and (not _HEX.fullmatch(sought) or self._find(sought + character) is not None):
            self._seek(sought + character.lower())
        elif character.isdigit():
            self._seek(character)
        else:
            return False
        return True

    def go_to(self, place: int) -> None:
        self.cursor, self._sought, self.subtitle = place, None, ""

    def _seek(self, sought: str | None) -> None:
        place = self._find(sought) if sought else self.cursor
        self.go_to(self.cursor if place is None else place)
        if sought is not None:
            self._sought = sought
            self.subtitle = f"{sought.upper()} is not listed" if place is None else f"Hex {sought.upper()}"

    def _find(self, sought: str) -> int | None:
        """The line that fits best: by the whole hex, and by the hex that it names last, which is where it leads."""
        fits = (
            (name != sought, later, place)
            for place, hexes in enumerate(self._hexes)
            for later, name in enumerate(reversed(hexes))
            if name.startswith(sought)
        )
        return best[-1] if (best := min(fits, default=None)) else None

    def mark(self, place: int) -> tuple[Span, str]:
        """What stands before an option's label, and the label's ink."""
        raise NotImplementedError

    def option_rows(self, width: int) -> tuple[list[TextRow], int, int]:
        """All the rows, then where the cursor's option starts and how many it takes."""
        rows: list[TextRow] = []
        focus, height = 0, 1
        for place, option in enumerate(self.options):
            mark, ink = self.mark(place)
            first, *rest = _lines(option.label, option.note, width - 2 - len(mark.text), ink)
            head = self.list_row(place, *([mark] if mark.text else []), *first)
            if place == self.cursor:
                focus, height = len(rows), 1 + len(rest)
            indent = " " * (2 + len(mark.text))
            rows += [head, *(row(indent, *spans, click=head.click, current=head.current) for spans in rest)]
        return rows, focus, height


def _first_word(option: Option) -> str:
    return option.label.partition(" ")[0].rstrip(":")


def _hexes_of(option: Option) -> list[str]:
    first = _first_word(option)
    names = [first] if _HEX.fullmatch(first) else _HEX_IN_WORDS.findall(f"{option.label} {option.note}")
    return [name.lower() for name in names]


def _lines(label: str, note: str, width: int, ink: str) -> list[list[Span]]:
    """The note stands at the right of the label's last line, or beneath it."""
    if note:
        width = min(width, max(_NOTES_END, cell_len(label + note) + 2))
    lines = [label] if cell_len(label) <= width else wrap(label, width - 2)
    lines[1:] = [f"  {line}" for line in lines[1:]]
    if not note or cell_len(lines[-1] + note) + 1 < width:
        last = [Span(fit(lines[-1], width - cell_len(note)), ink), Span(note, "dim")]
        return [*([Span(line, ink)] for line in lines[:-1]), last]
    notes = ([Span(fit(line, width, right=True), "dim")] for line in wrap(note, width - 2))
    return [*([Span(line, ink)] for line in lines), *notes]
