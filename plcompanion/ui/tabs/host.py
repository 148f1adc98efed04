"""What a tab may ask of the screen that it is on."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

from textual.widget import Widget

from plcompanion.engine.questions.base import Choice, Question
from plcompanion.engine.seat import AnySeat, Prompt
from plcompanion.tabletop.game import AnyGame
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.prompts.question_panel import QuestionPanel

BeginOnDemand = Callable[..., None]


class TabHost(Protocol):
    game: AnyGame
    seat: AnySeat
    prompt: Prompt | None
    question_panel: QuestionPanel[Any]
    sheets: list[Sheet]

    def ask(self, title: str, question: Question, then: Callable[[Any], object], /) -> None: ...

    def tell_next(self, title: str, text: str) -> None: ...

    def begin_on_demand(self, step_id: str, *subject: str, then: Action | None = None) -> None: ...

    def choose(self, title: str, choice: Choice, then: Callable[[str], object]) -> None: ...

    def tell(self, title: str, text: str) -> None: ...

    def say(self, message: str) -> None: ...

    def do_next(self, action: Action) -> None: ...

    def work(self, job: Iterator[str]) -> None: ...

    def visit(self, step_id: str, *subject: str) -> None: ...

    def catch_up(self) -> None: ...

    def perform(self, action: Action) -> None: ...

    def add_pane(self, pane: Widget) -> None: ...
