"""Notices, choices and tick lists."""

from rich.cells import cell_len

from plcompanion.engine.questions.base import Choice, Notice, Option, Ticks
from plcompanion.ui.kit.panel import MOVE, Key, ListPanel, Page, Panel, TextPanel
from plcompanion.ui.kit.rows import BLANK, Columns, Span, TextRow, fit, paragraph, row, trimmed
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel, button

_NOTES_END = 72
_NOWHERE = -1
_LONG_TEXT = 500
"""So many characters do not fit beside the checklist on a small terminal."""
_FEW = 7
"""So few options stay in view, and it is the text above them that scrolls."""


class NoticePanel(QuestionPanel[Notice], TextPanel):
    _on_button = False

    def keys(self) -> list[Key]:
        if self.question.grave and not self._on_button:
            reach = Key("down up right tab", self._reach_button, f"go to {self.question.button}", "↓")
            return [reach, Key("enter", self._hint), *super().keys()]
        return [Key("enter", self._pass, self.question.button.lower()), *super().keys()]

    def draw(self, width: int) -> Page:
        body = trimmed([*self.introduction(width), *_grid(self.question.columns, width)])
        send = button(self.question.button, self._pass, current=self._on_button or not self.question.grave)
        return Page(body, bottom=[BLANK, *self.complaint(width), send])

    def _reach_button(self) -> None:
        self._on_button = True
        self.clear_error()

    def _hint(self) -> None:
        self.error = "This cannot be taken back. Press ↓ and then Enter to go on, or Esc not to."

    def _pass(self) -> None:
        self.send(None)


def _grid(cells: tuple[tuple[str, ...], ...], width: int) -> list[TextRow]:
    """Two columns wrap as label and text; more are a table."""
    if not cells:
        return []
    columns = Columns(cells, width, gap=3)
    rows = [row(*columns.spans(cells[0], "dim"))] if any(cells[0]) else []
    for label, *values in cells[1:]:
        if len(values) == 1:
            rows += paragraph(values[0], width, "bold", Span(fit(label, columns.widths[0]) + "   ", "dim"))
        else:
            rows.append(row(*columns.spans((label, *values), ["dim", *["bold"] * len(values)])))
    return rows


def _option_spans(option: Option, width: int, ink: str) -> list[Span]:
    if option.note:
        width = min(width, max(_NOTES_END, cell_len(option.label + option.note) + 2))
    note = option.note if cell_len(option.label + option.note) + 1 < width else ""
    return [Span(fit(option.label, width - cell_len(note)), ink), Span(note, "dim")]


class ChoicePanel(QuestionPanel[Choice], ListPanel):
    def __init__(self, question: Choice, context: QuestionContext) -> None:
        super().__init__(question, context)
        keys = [option.key for option in question.options]
        self.cursor = keys.index(question.default) if question.default in keys else 0
        if question.default is None:
            self.cursor = _NOWHERE
        self._pressed_in_vain = False
        self.wide = sum(map(len, (question.text, *context.reminders))) > _LONG_TEXT

    @property
    def length(self) -> int:
        return len(self.question.options)

    def keys(self) -> list[Key]:
        paging = Panel.keys(self) if self.length <= _FEW else []
        more = [Key("pagedown", None, "read on", "PgDn")] if self.wide and paging else []
        return [MOVE, Key("enter", self.choose, "choose"), *more, *paging, *ListPanel.keys(self)]

    def move(self, by: int) -> None:
        """From nowhere, up goes to the last option."""
        super().move(self.length if self.cursor == _NOWHERE and by == -1 else by)

    def choose(self) -> None:
        if self.cursor == _NOWHERE:
            self._pressed_in_vain = True
        else:
            self.send(self.question.options[self.cursor].key)

    def draw(self, width: int) -> Page:
        introduction = self.introduction(width)
        options = [
            self.list_row(place, *_option_spans(option, width - 2, "bold" if place == self.cursor else ""))
            for place, option in enumerate(self.question.options)
        ]
        complaint = self.complaint(width)
        if self.cursor == _NOWHERE and self._pressed_in_vain:
            complaint = paragraph("Choose with ↑ or ↓ first.", width, "accent")
        bottom = [BLANK, *complaint] if complaint else []
        if self.length <= _FEW:
            return Page(trimmed(introduction), bottom=[*[BLANK] * bool(introduction), *options, *bottom])
        return Page(options, introduction, bottom, max(self.cursor, 0))

    def click(self, place: int) -> None:
        self.cursor = place
        self.choose()


class TicksPanel(QuestionPanel[Ticks], ListPanel):
    def __init__(self, question: Ticks, context: QuestionContext) -> None:
        super().__init__(question, context)
        self.ticked = set(question.ticked)

    @property
    def length(self) -> int:
        return len(self.question.options)

    def keys(self) -> list[Key]:
        tick = Key("space", self._toggle, "tick")
        return [*self.overrule_keys(), MOVE, tick, Key("enter", self.choose, "done"), *ListPanel.keys(self)]

    def choose(self) -> None:
        self.send(tuple(option.key for option in self.question.options if option.key in self.ticked))

    def draw(self, width: int) -> Page:
        options = []
        for place, option in enumerate(self.question.options):
            ticked = option.key in self.ticked
            box = Span("[x] ", "accent bold") if ticked else Span("[ ] ", "dim")
            options.append(self.list_row(place, box, *_option_spans(option, width - 6, "bold" if ticked else "")))
        bottom = [BLANK, *self.complaint(width), button("Done", self.choose, current=False)]
        return Page(options, self.introduction(width), bottom, self.cursor)

    def click(self, place: int) -> None:
        self.cursor = place
        self._toggle()

    def _toggle(self) -> None:
        self.clear_error()
        self.ticked ^= {self.question.options[self.cursor].key}
