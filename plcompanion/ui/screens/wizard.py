"""A screen that asks a few questions in turn, with nothing else in view."""

from collections.abc import Callable
from typing import Any

from textual.app import ComposeResult

from plcompanion.engine.questions.base import Question
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.prompts.panels import panel_for
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.screens.base import AppScreen
from plcompanion.ui.screens.companion import Companion


class Wizard(AppScreen):
    help_text = ""

    def __init__(self, companion: Companion, classes: str = "") -> None:
        super().__init__(companion, classes=f"page {classes}")
        self.pages: list[QuestionPanel[Any]] = []
        self.sheet = Sheet(classes="pane")
        self.sheets.append(self.sheet)

    @property
    def panels(self) -> list[Panel]:
        return [*self.pages[-1:]]

    def compose(self) -> ComposeResult:
        yield self.sheet
        yield self.footer

    def screen_keys(self) -> list[Key]:
        explain = Key("question_mark f1", lambda: self.show_help(self.pages[-1].title, self.help_text), "help")
        return [Key("escape", self.back, "back"), explain]

    def turn_to(self, title: str, question: Question, then: Callable[[Any], object]) -> None:
        context = QuestionContext(lambda answer, _: then(question.read(answer)), self.ask, title)
        self.pages.append(panel_for(question, context))
        self.sheet.show(self.pages[-1])

    def back(self) -> None:
        if len(self.pages) == 1:
            self.companion.close_screen()
        else:
            self.pages.pop()
            self.sheet.show(self.pages[-1])

    def wait_for(self, message: str, work: Callable[[], Action]) -> None:
        page = self.pages[-1]
        page.busy = message

        def work_then_free() -> Action:
            then = work()

            def carry_on() -> None:
                page.busy = ""
                then()

            return carry_on

        self.in_thread(work_then_free, page.refuse)

    def forget(self) -> None:
        super().forget()
        self.pages.clear()
