"""One question over the screen that asked it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult

from plcompanion.engine.questions.base import Question
from plcompanion.engine.seat import AnySeat
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.prompts.form import FormPanel
from plcompanion.ui.prompts.panels import panel_for
from plcompanion.ui.prompts.question_panel import Accept, QuestionContext
from plcompanion.ui.screens.base import AppScreen
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.flow_runner import clarify_on

_WIDTH = 72
_FRAME = 2


class Dialog(AppScreen):
    def __init__(
        self,
        companion: Companion,
        seat: AnySeat | None,
        title: str,
        question: Question,
        accept: Accept,
        help_text: str,
        cancel: Callable[[], object],
    ) -> None:
        super().__init__(companion)
        self.seat = seat
        self._accept, self._help, self._cancel = accept, help_text, cancel
        self._answered = False
        self.panel = panel_for(
            question, QuestionContext(self._answer, self.ask, title, from_top=True, clarify=partial(clarify_on, self))
        )
        self.sheet = Sheet(self.panel, classes="pane")
        self.sheets.append(self.sheet)
        self._height = 0
        self.arrange_sheets()

    @property
    def panels(self) -> list[Panel]:
        return [self.panel]

    @property
    def has_unkept_typing(self) -> bool:
        return isinstance(self.panel, FormPanel) and self.panel.has_unsent_text and not self._answered

    def compose(self) -> ComposeResult:
        yield self.sheet
        yield self.footer

    def screen_keys(self) -> list[Key]:
        explain = [Key("question_mark f1", lambda: self.tell(self.panel.title, self._help), "help")]
        return [
            Key("escape", self._ask_about_typing if self.has_unkept_typing else self._back, "close"),
            *(explain if self._help else ()),
        ]

    def forget(self) -> None:
        """Textual's timers can keep a closed screen alive, and with it whatever was typed."""
        super().forget()
        del self.panel, self._accept, self._cancel

    def uncovered(self) -> None:
        """A dialog that was answered while another lay over it closes with that one."""
        if self._answered:
            self.companion.close_screen()
        else:
            super().uncovered()

    def _answer(self, answer: Any, overrule: str) -> None:
        self._accept(answer, overrule)
        self._answered = True
        if self.app.screen is self:
            self.companion.close_screen()

    def _ask_about_typing(self) -> None:
        assert isinstance(self.panel, FormPanel)
        self.ask_about_typing(self.panel.title, keep=self.panel.submit, throw_away=self._back)

    def _back(self) -> None:
        self._cancel()
        self.companion.close_screen()

    def arrange_sheets(self) -> None:
        """It grows with its text but never shrinks, so that it does not jump while a form is filled in."""
        width, height = self.app.size
        page = self.panel.draw(min(_WIDTH, width) - _FRAME - 2)
        wanted = min(max(self._height, len(page.top) + len(page.body) + len(page.bottom) + _FRAME), height - 1)
        if wanted != self._height:
            self.sheet.styles.height = self._height = wanted
