"""How the game stands, beside the open question."""

from typing import Any

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.questions.rolls import Rolls
from plcompanion.games.small_game.briefing import Briefing
from plcompanion.games.small_game.game import AnySmallGame
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, bullets, heading, paragraph, row
from plcompanion.ui.prompts.question_panel import QuestionPanel
from plcompanion.ui.tabs.briefing import Paging, track_rows
from plcompanion.ui.tabs.tab import NARROW, Arrangement, Tab

_FRAME, _ROOMY = 4, 110
_MOST_LINES, _MOST_LETTERS = 3, 350
"""A question with more fields, rolls or text has a small terminal to itself."""


class PlayTab(Tab):
    key, name = "b", "Battle"
    game: AnySmallGame
    _is_beside = False

    @property
    def panels(self) -> list[Panel]:
        return [*([Paging(self.panel)] if self._is_beside else []), self.screen.question_panel]

    def load(self) -> None:
        self.panel = briefing_panel(self.game)

    def arrange(self, width: int) -> Arrangement:
        question, own = self.screen.question_panel, width // 2 + 1
        least = 160 if question.wide else _ROOMY if _is_long(question) else NARROW
        self._is_beside = width >= max(least, own + _FRAME + question.least_width)
        return self.panel if self._is_beside else None, question, own

    def help(self) -> tuple[str, str]:
        prompt, legend = (
            self.screen.prompt,
            "PgUp and PgDn scroll the briefing. The Divider (d) has all of it, at full width.",
        )
        return (prompt.step.heading, f"{prompt.step.help}\n{legend}") if prompt else (self.name, legend)


def _is_long(panel: QuestionPanel[Any]) -> bool:
    question = panel.question
    lines = question.fields if isinstance(question, Form) else question.rolls if isinstance(question, Rolls) else ()
    return len(lines) > _MOST_LINES or len(question.text) > _MOST_LETTERS


class BriefingPanel(ReadingPanel):
    def __init__(self, briefing: Briefing, names: dict[Side, str]) -> None:
        self.title, self._briefing, self._names = briefing.title, briefing, names

    def rows(self, width: int) -> list[TextRow]:
        briefing = self._briefing
        rows = [*(track_rows(briefing.track, width) if briefing.track else ()), *self._phases(width)]
        rows += [BLANK] if rows else []
        for side in SIDES:
            first, *others = briefing.sides[side] or [""]
            name = Span(f"{self._names[side]} ", f"{side} bold")
            rows += paragraph(first, width, "", name) or [row(name)]
            rows += (text_row for line in others for text_row in paragraph(line, width, "bold", Span("  ")))
        for title, lines in briefing.sections.items():
            if lines:
                rows += [BLANK, heading(title, width, "dim"), *bullets(lines, width)]
        return rows

    def _phases(self, width: int) -> list[TextRow]:
        """The one in play is in brackets. They go on as few rows of equal length as will hold them."""
        spans = [
            Span(f"[{phase}]", "accent bold") if phase == self._briefing.phase else Span(f" {phase} ", "dim")
            for phase in self._briefing.phases
        ]
        for count in range(1, len(spans) + 1):
            across = -(-len(spans) // count)
            rows = [row(*spans[at : at + across]) for at in range(0, len(spans), across)]
            if all(len(text_row.text) <= width for text_row in rows):
                return rows
        return []


def briefing_panel(game: AnySmallGame) -> BriefingPanel:
    return BriefingPanel(game.briefing(), {side: game.public_view.name(side) for side in SIDES})
