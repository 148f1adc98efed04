"""What the app's screens share, and the dialog that any of them can open."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from plcompanion.ui.kit.panel_screen import PanelScreen
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.screens.companion import Companion

if TYPE_CHECKING:
    from plcompanion.engine.questions.base import Choice, Question
    from plcompanion.engine.seat import AnySeat


class AppScreen(PanelScreen):
    seat: AnySeat | None = None
    """Whose screen it is, once a game is open."""

    def __init__(self, companion: Companion, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.companion = companion
        self._chosen: list[Action] = []

    def ask(self, title: str, question: Question, then: Callable[[Any], object], /) -> None:
        """Put a question in a dialog. It stays open, with the sentence, if `then` raises PlainError."""
        self.companion.open_dialog(title, question, lambda answer, _: then(question.read(answer)))

    def choose(self, title: str, choice: Choice, then: Callable[[str], object]) -> None:
        """Like `ask`, but the dialog has closed by the time that `then` runs, so it may open another screen."""
        self.companion.open_dialog(title, choice, lambda key, _: self._chosen.append(partial(then, key)))

    def do_next(self, action: Action) -> None:
        """Once the dialog that is being answered has closed."""
        self._chosen.append(action)

    def ask_about_typing(self, title: str, keep: Action, throw_away: Action) -> None:
        from plcompanion.engine.questions.base import Choice, Option

        actions = {"Go on typing": self.redraw, "Keep it": keep, "Throw my changes away": throw_away}
        options = tuple(Option(label, label) for label in actions)
        self.choose(
            title, Choice("typing", "What you have typed is not kept yet.", options), lambda key: actions[key]()
        )

    def uncovered(self) -> None:
        super().uncovered()
        while self._chosen:
            self.perform(self._chosen.pop())

    def forget(self) -> None:
        super().forget()
        self._chosen.clear()

    def tell(self, title: str, text: str, columns: tuple[tuple[str, ...], ...] = ()) -> None:
        from plcompanion.engine.questions.base import Notice

        self.ask(title, Notice("notice", text, "Close", columns), lambda _: None)

    def show_help(self, title: str, text: str) -> None:
        keys = [(name, key.label) for name, key in self.named_keys().items() if key.label]
        self.tell(title, text, (("", ""), *keys))
