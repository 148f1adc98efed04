"""What a screen may ask of the app, which imports the screens and so cannot be imported by them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from plcompanion.ui.kit.panel_screen import PanelScreen

if TYPE_CHECKING:
    from plcompanion.engine.questions.base import Question
    from plcompanion.store.file.session import Session
    from plcompanion.ui.prompts.question_panel import Accept


class Companion(Protocol):
    folder: Path
    """Where the saves are."""
    session: Session | None
    cleanup: ExitStack
    """Closed with the session."""
    last_game: Path | None

    def open_screen(self, screen: PanelScreen) -> None: ...

    def open_dialog(
        self, title: str, question: Question, accept: Accept, help_text: str = "", cancel: Callable[[], object] = ...
    ) -> None: ...

    def replace_screen(self, screen: PanelScreen) -> None: ...

    def close_screen(self) -> None: ...

    def work(self, job: Iterator[str]) -> None: ...

    def hide(self) -> None: ...

    def play(self, session: Session, notice: str = "") -> None: ...

    def open_save(self, path: Path, notice: str = "", *, merging: Path | None = None) -> None: ...

    def go_home(self) -> None: ...

    def switch_theme(self) -> None: ...

    def exit(self) -> None: ...
