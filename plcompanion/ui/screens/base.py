"""What the app's screens share, and the dialog that any of them can open."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from plcompanion.ui.kit.panel_screen import PanelScreen

if TYPE_CHECKING:
    from plcompanion.campaign.questions.base import Question
    from plcompanion.ui.app import CompanionApp


class AppScreen(PanelScreen):
    def __init__(self, companion: CompanionApp, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.companion = companion

    def ask(self, title: str, question: Question, then: Callable[[Any], object], /) -> None:
        """Put a question in a dialog. It stays open, with the sentence, if `then` raises PlainError."""
        from plcompanion.ui.screens.dialog import Dialog

        Dialog.open(self.companion, title, question, lambda answer, _: then(question.read(answer)))

    def tell(self, title: str, text: str, columns: tuple[tuple[str, ...], ...] = ()) -> None:
        from plcompanion.campaign.questions.base import Notice

        self.ask(title, Notice("notice", text, "Close", columns), lambda _: None)

    def show_help(self, title: str, text: str) -> None:
        keys = [(name, key.label) for name, key in self.named_keys().items() if key.label]
        self.tell(title, text, (("", ""), *keys))
