"""Notices, choices and tick lists."""

from functools import partial

from plcompanion.engine.questions.base import Choice, Notice
from plcompanion.ui.kit.panel import MOVE, Key, ListPanel, Page, Panel, TextPanel
from plcompanion.ui.kit.rows import BLANK, Columns, Span, TextRow, fit, paragraph, row, trimmed
from plcompanion.ui.prompts.option_list import FEW, OptionList
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel, button

_NOWHERE = -1
_MOST_FIXED_ROWS = 11
_LONG_TEXT = 500
"""So many characters do not fit beside the checklist on a small terminal."""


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


class ChoicePanel(OptionList[Choice]):
    def __init__(self, question: Choice, context: QuestionContext) -> None:
        super().__init__(question, context)
        keys = [option.key for option in question.options]
        self.cursor = keys.index(question.default) if question.default in keys else 0
        if question.default is None:
            self.cursor = _NOWHERE
        self._pressed_in_vain = False
        self.wide = sum(map(len, (question.text, *context.reminders))) > _LONG_TEXT

    def keys(self) -> list[Key]:
        paging = Panel.keys(self) if self.length <= FEW else []
        more = [Key("pagedown", None, "read on", "PgDn")] if self.wide and paging else []
        last = self.question.finish
        finish = [Key("f", partial(self.send, last), self.question.finish_words)] if last else []
        choose = Key("enter", self.choose, "choose")
        return [
            *self.overrule_keys(),
            MOVE,
            choose,
            *finish,
            *more,
            *self.finding_keys(),
            *paging,
            *ListPanel.keys(self),
        ]

    def move(self, by: int) -> None:
        """From nowhere, up goes to the last option."""
        super().move(self.length if self.cursor == _NOWHERE and by == -1 else by)

    def choose(self) -> None:
        if self.cursor == _NOWHERE:
            self._pressed_in_vain = True
        else:
            self.send(self.question.options[self.cursor].key)

    def typed(self, character: str) -> bool:
        if option := next((option for option in self.options if option.shortcut == character), None):
            self.send(option.key)
        return option is not None or super().typed(character)

    def mark(self, place: int) -> tuple[Span, str]:
        shortcut = f"{self.options[place].shortcut:2}" if any(option.shortcut for option in self.options) else ""
        return Span(shortcut, "accent bold"), "bold" if place == self.cursor else ""

    def draw(self, width: int) -> Page:
        introduction = self.introduction(width)
        options, focus, height = self.option_rows(width)
        complaint = self.complaint(width)
        if self.cursor == _NOWHERE and self._pressed_in_vain:
            complaint = paragraph("Choose with ↑ or ↓ first.", width, "accent")
        bottom = [BLANK, *complaint] if complaint else []
        if self.length <= FEW and len(options) <= _MOST_FIXED_ROWS:  # Then it is the text above that scrolls.
            return Page(trimmed(introduction), bottom=[*([BLANK] if introduction else []), *options, *bottom])
        return Page(options, introduction, bottom, focus, focus_height=height)

    def click(self, place: int) -> None:
        self.cursor = place
        self.choose()
