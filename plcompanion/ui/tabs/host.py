"""What a tab may ask of the screen that it is on."""

from collections.abc import Callable
from typing import Any, Protocol

from textual.widget import Widget

from plcompanion.engine.questions.base import Question
from plcompanion.engine.seat import AnySeat, Prompt
from plcompanion.flows.common.requests import Flow
from plcompanion.tabletop.game import AnyGame
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.prompts.question_panel import QuestionPanel

BeginOnDemand = Callable[..., None]


class TabHost(Protocol):
    game: AnyGame
    seat: AnySeat
    menus: Any
    prompt: Prompt | None
    question_panel: QuestionPanel[Any]
    sheets: list[Sheet]

    def ask(self, title: str, question: Question, then: Callable[[Any], object], /) -> None: ...

    def run(self, flow: Flow) -> None: ...

    def begin_on_demand(self, step_id: str, *subject: str, then: Action | None = None) -> None: ...

    def visit(self, step_id: str, *subject: str) -> None: ...

    def catch_up(self) -> None: ...

    def perform(self, action: Action) -> None: ...

    def add_pane(self, pane: Widget) -> None: ...
