"""Notices, choices and tick lists."""

from rich.cells import cell_len

from plcompanion.campaign.questions.base import Choice, Notice, Option, Ticks
from plcompanion.ui.kit.panel import MOVE, Key, ListPanel, Page, Panel, TextPanel
from plcompanion.ui.kit.rows import BLANK, Columns, Row, Span, fit, paragraph, row, trimmed
from plcompanion.ui.prompts.asking import Asking, Setting, button

_NOTES_END = 72
_FEW = 7
"""So few options stay in view, and it is the text above them that scrolls."""


class NoticePanel(Asking[Notice], TextPanel):
    def keys(self) -> list[Key]:
        return [Key("enter", self._pass, self.question.button.lower()), *super().keys()]

    def draw(self, width: int) -> Page:
        body = trimmed([*self.introduction(width), *_grid(self.question.columns, width)])
        return Page(body, bottom=[BLANK, *self.complaint(width), button(self.question.button, self._pass)])

    def _pass(self) -> None:
        self.send(None)


def _grid(cells: tuple[tuple[str, ...], ...], width: int) -> list[Row]:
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


class ChoicePanel(Asking[Choice], ListPanel):
    def __init__(self, question: Choice, setting: Setting) -> None:
        super().__init__(question, setting)
        keys = [option.key for option in question.options]
        self.cursor = keys.index(question.default) if question.default in keys else 0

    @property
    def length(self) -> int:
        return len(self.question.options)

    def keys(self) -> list[Key]:
        paging = Panel.keys(self) if self.length <= _FEW else []
        return [MOVE, Key("enter", self.choose, "choose"), *paging, *ListPanel.keys(self)]

    def choose(self) -> None:
        self.send(self.question.options[self.cursor].key)

    def draw(self, width: int) -> Page:
        introduction = self.introduction(width)
        options = [
            self.list_row(place, *_option_spans(option, width - 2, "bold" if place == self.cursor else ""))
            for place, option in enumerate(self.question.options)
        ]
        complaint = self.complaint(width)
        bottom = [BLANK, *complaint] if complaint else []
        if self.length <= _FEW:
            return Page(introduction, bottom=[*options, *bottom])
        return Page(options, introduction, bottom, self.cursor)

    def click(self, place: int) -> None:
        self.cursor = place
        self.choose()


class TicksPanel(Asking[Ticks], ListPanel):
    def __init__(self, question: Ticks, setting: Setting) -> None:
        super().__init__(question, setting)
        self.ticked = set(question.ticked)

    @property
    def length(self) -> int:
        return len(self.question.options)

    def keys(self) -> list[Key]:
        tick = Key("space", self._toggle, "tick")
        return [MOVE, tick, Key("enter", self.choose, "done"), *ListPanel.keys(self)]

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
        self.ticked ^= {self.question.options[self.cursor].key}
