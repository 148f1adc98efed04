"""A form whose first field is a text of many lines, such as the position. The text takes most of the pane."""

from bisect import bisect_right
from collections import Counter as Tally
from collections.abc import Mapping
from functools import partial
from itertools import accumulate

from rich.cells import cell_len

from plcompanion.engine.basics.errors import BadLines, PlainError
from plcompanion.engine.basics.text import counted
from plcompanion.engine.questions.forms import Form, Typing
from plcompanion.store.file.kept_typing import Typed
from plcompanion.ui.kit.draft import wrapped_line
from plcompanion.ui.kit.panel import PAGE, Key, Page
from plcompanion.ui.kit.rows import (
    Action,
    FieldPart,
    LazyRows,
    Span,
    TextRow,
    clipped,
    fit,
    heading,
    pointer,
    row,
)
from plcompanion.ui.prompts.form import FormPanel
from plcompanion.ui.prompts.hex_steps import HexSteps
from plcompanion.ui.prompts.line_check import LineCheck
from plcompanion.ui.prompts.question_panel import QuestionContext, button

_MARGIN = 5
_NOTE_ROWS = 2
"""Always as many, so that the text does not jump while it is typed."""
_NUMBER_WIDTH = 3
_EARLIER = "This is what you typed earlier, and did not keep. F5 throws it away."
_OUTDATED = "This is your earlier typing, and things have changed since. F5 throws it away."

_PAGES = (("pagedown", PAGE), ("pageup", -PAGE))


class LinesPanel(FormPanel):
    wide = True

    def __init__(self, question: Form, context: QuestionContext) -> None:
        super().__init__(question, context)
        self._text = text = self.drafts[0]
        text.many_lines, text.fresh = True, False
        self._check = LineCheck(self.fields[0])
        self._hexes = HexSteps(text) if self.fields[0].has_hexes else None
        self.is_kept_on_disk = True
        if context.typing and (earlier := context.typing.read(self._occasion)):
            text.set(_with_new_lines(earlier, self.fields[0].default) if self.fields[0].toggles else earlier.text)
            self.error = _EARLIER if earlier.began_as == self.fields[0].default else _OUTDATED
        self._go_to_start()

    @property
    def _occasion(self) -> str:
        return f"{self.context.scenario} {self.fields[0].label}"

    def _go_to_start(self) -> None:
        if not (self._hexes and self._hexes.go_to_first()):
            self._go_to_line(1 if self.fields[0].default.strip() else 0)  # The first is a heading.

    def edited(self) -> None:
        super().edited()
        if typing := self.context.typing:
            typed = Typed(self._occasion, self.fields[0].default, self._text.text)
            self.is_kept_on_disk = typing.keep(typed if self.has_unsent_text else None)

    @property
    def has_unsent_text(self) -> bool:
        return self._text.text.split() != self.fields[0].default.split()

    def fill_in(self, saved: Mapping[str, str]) -> None:
        super().fill_in(saved)
        self._go_to_start()

    def throw_away(self) -> None:
        self._text.set(self.fields[0].default)
        self._go_to_start()
        self.edited()

    def keys(self) -> list[Key]:
        keys = [Key("ctrl+s", self.submit, self.question.button.lower())]
        if self.field is self.fields[0]:
            keys += [
                *self.overrule_keys(),
                *self._hex_keys(),
                Key("enter", None, "new line", footer=False),
                Key("up", None, shown="↑↓"),
                *([Key("ctrl+n", self._next_fault, "next fault")] if self._check.marked else []),
                Key("tab", partial(self._tab, 1), "turn and phase" if self.fields[1:] else ""),
                Key("ctrl+u", None, "delete line"),
                Key("ctrl+z", None, "undo typing"),
                Key("f7", None, "select all", footer=False),
                Key("f5", self.throw_away, "throw my changes away", footer=False),
            ]
        return [*keys, *super().keys()]

    def _hex_keys(self) -> list[Key]:
        """In a side's own stacks a new line can go last, so Enter and the arrows always go on to a hex."""
        is_own = bool(self.fields[0].toggles)
        if not (hexes := self._hexes) or not (hexes.is_on_a_hex or is_own):
            return []
        can_go, go = (lambda by: True, hexes.move) if is_own else (hexes.can_step, hexes.step)
        return [
            Key("enter", partial(self._edit, partial(hexes.step, 1)), "next hex", before_editor=True),
            *(Key(name, partial(go, by), before_editor=True) for name, by in (("down", 1), ("up", -1)) if can_go(by)),
            *(Key(name, partial(hexes.move, by), before_editor=True) for name, by in _PAGES),
            Key("ctrl+home", hexes.go_to_first, before_editor=True),
            *([Key("end", None, "change the counters")] if hexes.is_on_a_hex else []),
            Key("ctrl+u", partial(self._edit, hexes.delete_line), "delete line", before_editor=True),
        ]

    def _edit(self, change: Action) -> None:
        change()
        self.edited()

    def typed(self, character: str) -> bool:
        hexes, toggles = self._hexes, dict(self.fields[0].toggles)
        if not (hexes and self.field is self.fields[0] and hexes.is_on_a_hex):
            return False
        if character in toggles:
            self._edit(partial(hexes.toggle, toggles[character]))
        elif character == "=" and hexes.is_untouched:
            self._edit(hexes.repeat_hex)
        elif character.isascii() and character.isalpha() and hexes.is_untouched:
            self._edit(partial(hexes.begin_hex, character))
        else:
            return False
        return True

    def pasted(self, text: str) -> str:
        self.go_to(0)
        return self.fields[0].tidied(text) + ("\n" if text.endswith(("\r", "\n")) else "")

    def _tab(self, by: int) -> None:
        """The button comes last, as it is drawn."""
        place = ((len(self.fields) if self._on_button else self.cursor) + by) % self.length
        self.go_to(min(place, len(self.fields) - 1))
        self._on_button = place == len(self.fields)

    def move(self, by: int) -> None:
        if by < 0:
            self.go_to(0)
        elif not self._on_button:
            self._tab(1)

    def refuse(self, error: PlainError) -> None:
        if isinstance(error.__cause__, BadLines):
            self._go_to_line(min(error.__cause__.reasons))
        super().refuse(error)
        if isinstance(error.__cause__, BadLines):
            self.error = "Nothing is kept until every line marked ✗ is mended or deleted."
            self._follow_caret()
            self._check.read_all()

    def reword(self, text: str) -> None:
        number = self._caret[0]
        super().reword(text)
        self.edited()
        self._check = LineCheck(self.fields[0])  # The same words may now name a counter that has been described.
        self._go_to_line(number)

    def _next_fault(self) -> None:
        self._check.read_all()
        if faults := self._check.marked:
            number = min((fault for fault in faults if fault > self._caret[0]), default=min(faults))
            is_the_hex = number in self._check.objections or "hex" in self._check.faults.get(number, "")
            if not (self._hexes and is_the_hex and self._hexes.go_to_line(number)):
                self._go_to_line(number)

    def _go_to_line(self, number: int) -> None:
        """To its end."""
        end = len("\n".join(self._text.text.split("\n")[: number + 1]))
        self._text.select(end, end)

    @property
    def _caret(self) -> tuple[int, int]:
        """Its line and column."""
        before = self._text.text[: self._text.caret]
        return before.count("\n"), len(before.rpartition("\n")[2])

    def _follow_caret(self) -> list[str]:
        lines = self._text.text.split("\n")
        self._check.follow(lines, self._caret[0])
        return lines

    def draw(self, width: int) -> Page:
        room, (caret_line, column) = width - _MARGIN, self._caret
        wrapped = [wrapped_line(line, room) for line in self._follow_caret()]
        starts = [0, *accumulate(map(len, wrapped))]
        click = partial(self.go_to, 0)

        def text_row(at: int) -> TextRow:
            number = bisect_right(starts, at) - 1
            part = at - starts[number]
            margin = Span(" " * _MARGIN) if part else self._margin(number, current=number == caret_line)
            return row(margin, wrapped[number][part], click=click, field=FieldPart(self._text, _MARGIN, room, at))

        caret_row = starts[caret_line] + bisect_right(list(accumulate(map(len, wrapped[caret_line][:-1]))), column)
        said = (*self.question.text.splitlines(), *self.context.reminders)
        top = [text_row for line in said for text_row in clipped(line, width, _NOTE_ROWS)]
        bottom = [*self._line_note(caret_line, width), *self._verdict(width), self._last_row()]
        padding = row(click=click, field=FieldPart(self._text, _MARGIN, room, starts[-1]))
        return Page(LazyRows(starts[-1], text_row), top, bottom, caret_row, pinned=True, padding=padding)

    def _margin(self, number: int, *, current: bool) -> Span:
        if number in self._check.faults:
            return Span(f"✗{number + 1:>3} ", "error reverse" if current else "error")
        if number in self._check.objections:
            return Span(f"!{number + 1:>3} ", "warning reverse" if current else "warning")
        return Span(f"{number + 1:>4} ", "accent bold" if current else "faint")

    def _line_note(self, number: int, width: int) -> list[TextRow]:
        check = self._check
        if number in check.faults:
            lead, text, ink = Span("✗ ", "error"), check.fault or check.faults[number], "error"
        elif number in check.objections and not check.fault:
            lead, text, ink = Span("! ", "warning"), check.objections[number], "warning"
        elif check.fault:
            lead, text, ink = Span("… ", "dim"), check.fault, "dim"
        else:
            lead, text, ink = Span("= ", "accent"), check.meaning, "accent"
        rows = clipped(text, width, _NOTE_ROWS, ink, lead)
        return [heading("", width), *rows, *[row()] * (_NOTE_ROWS - len(rows))]

    def _verdict(self, width: int) -> list[TextRow]:
        """On the whole text."""
        faults = self._check.faults
        to_mend = f"{counted(len(faults), 'line')} to mend: {', '.join(str(fault + 1) for fault in faults)}."
        error = f"Press ! to overrule. {self.error}" if self.can_overrule else self.error
        text = " ".join(filter(None, (error, to_mend if faults else ""))) or self._objection() or self._check.summary
        rows = clipped(text, width, _NOTE_ROWS, "error" if self.error else "warning" if self._check.marked else "dim")
        return [*rows, *[row()] * (_NOTE_ROWS - len(rows))]

    def _objection(self) -> str:
        """To the line that was typed last, since Enter has taken the caret off it."""
        objections, caret_line = self._check.objections, self._caret[0]
        if not (others := objections.keys() - {caret_line}):
            return ""
        number = max((other for other in others if other < caret_line), default=min(others))
        more = f" {counted(len(others) - 1, 'more line')} marked ! too." if len(others) > 1 else ""
        return f"Line {number + 1}: {objections[number]}{more}"

    def _last_row(self) -> TextRow:
        """The other fields, which are numbers or picked, and the button."""
        spans: list[Span] = []
        part = None
        for place, (field, draft) in enumerate(zip(self.fields[1:], self.drafts[1:], strict=True), start=1):
            current, enter = field is self.field, partial(self.go_to, place)
            spans += [pointer(current), Span(f"{field.label} ", "" if current else "dim", enter)]
            if field.typing is Typing.PICK:
                back, forth = (partial(self._click_arrow, place, by) for by in (-1, 1))
                spans += [Span("‹", "accent", back), Span(draft.text, "bold", forth), Span("›", "accent", forth)]
            else:
                if current:
                    part = FieldPart(draft, sum(cell_len(span.text) for span in spans), _NUMBER_WIDTH)
                spans.append(Span(fit(draft.text, _NUMBER_WIDTH), "bold", enter))
        return row(*spans, *button(self.question.button, self.submit, current=self._on_button).spans, field=part)


def _with_new_lines(earlier: Typed, default: str) -> str:
    """What a side has bought since is still to be placed."""
    known = Tally(earlier.began_as.splitlines())
    new = []
    for line in default.splitlines():
        known[line] -= 1
        if known[line] < 0 and line.startswith((":", "#")):
            new.append(line)
    return "\n".join((earlier.text.rstrip("\n"), *new, "")) if new else earlier.text
