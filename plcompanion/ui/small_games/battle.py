"""How the game stands, beside the open question."""

from typing import Any

from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.questions.rolls import Rolls
from plcompanion.games.small_game.game import AnySmallGame
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.prompts.question_panel import QuestionPanel
from plcompanion.ui.tabs.briefing import BriefingPanel, Paging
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


def briefing_panel(game: AnySmallGame) -> BriefingPanel:
    return BriefingPanel(game.briefing(), {side: game.public_view.name(side) for side in SIDES})
