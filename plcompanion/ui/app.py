"""The app: which screen is up, which save is open, and the guards that keep secrets off the terminal.

Home must paint at once, so everything else is imported when it is first needed.
"""

from __future__ import annotations

import gc
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from traceback import extract_tb
from typing import TYPE_CHECKING

from textual import events
from textual.app import App

from plcompanion.ui.kit.inks import DARK, LIGHT, THEMES
from plcompanion.ui.kit.panel_screen import PanelScreen

if TYPE_CHECKING:
    from plcompanion.store.session import Session

IDLE_SECONDS = 300


class CompanionApp(App[None]):
    TITLE = "Platoon Leader companion"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # Its screenshot command would write a private screen to a file.
    ALLOW_SELECT = False

    def __init__(self, folder: Path, save: Path | None = None, notice: str = "") -> None:
        super().__init__()
        self.folder = folder
        self.session: Session | None = None
        self.cleanup = ExitStack()
        self._notice = notice
        self._last_input = time.time()
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = LIGHT.name if (folder / ".light").exists() else DARK.name
        if save:
            from plcompanion.store.session import Session

            self.session = Session.open(save)

    def on_mount(self) -> None:
        self.push_screen(self._table_screen(self._notice) if self.session else self._home_screen())
        self.set_interval(5, self.hide_if_idle)

    def on_unmount(self) -> None:
        self.close_session()

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the screen that is up, so that keys typed ahead never reach one that has gone."""
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            if self.hide_if_idle():
                return
            self._last_input = time.time()
            if isinstance(screen := self.screen, PanelScreen):
                if isinstance(event, events.Paste):
                    screen.paste(event.text)
                    return
                if isinstance(event, events.Key) and screen.press(event.key, event.character):
                    return
        await super().on_event(event)

    def play(self, session: Session, notice: str = "") -> None:
        self.session = session
        self._replace_screens(self._table_screen(notice))

    def go_home(self) -> None:
        self.close_session()
        self._replace_screens(self._home_screen())

    def close_session(self) -> None:
        if self.session:
            self.session.close()
            self.session = None
        self.cleanup.close()

    def hide(self) -> None:
        """Drop the key, and destroy every private screen with any dialog over it."""
        if self.session:
            self.session.lock()
        while any(isinstance(screen, PanelScreen) and screen.secret for screen in self.screen_stack):
            self.close_screen()

    def close_screen(self) -> None:
        if isinstance(screen := self.screen, PanelScreen):
            screen.forget()
        self.pop_screen()
        if isinstance(screen := self.screen, PanelScreen):
            screen.uncovered()

    def hide_if_idle(self) -> bool:
        # By the wall clock, which keeps running while the laptop sleeps.
        idle = time.time() - self._last_input > IDLE_SECONDS
        if idle := idle and any(isinstance(screen, PanelScreen) and screen.secret for screen in self.screen_stack):
            self.hide()
        return idle

    def switch_theme(self) -> None:
        self.theme = LIGHT.name if self.theme == DARK.name else DARK.name
        marker = self.folder / ".light"
        with suppress(OSError):  # The choice then lasts only for this evening.
            self.folder.mkdir(parents=True, exist_ok=True)
            marker.touch() if self.theme == LIGHT.name else marker.unlink(missing_ok=True)

    def action_help_quit(self) -> None:
        """Ctrl+C quits: every answer is already saved."""
        self.exit()

    def _print_error_renderables(self) -> None:
        """Textual's crash report lists local variables. Ours names only the place, as even a message may tell."""
        self._exit_renderables.clear()
        if error := getattr(self._exception, "error", self._exception):
            frames = [frame for frame in extract_tb(error.__traceback__) if "plcompanion" in frame.filename]
            place = "".join(f" at {Path(frame.filename).name}:{frame.lineno}" for frame in frames[-1:])
            sentence = f"plcompanion met a fault of its own ({type(error).__name__}{place}); every answer is saved."
            self.error_console.print(sentence, markup=False, highlight=False, soft_wrap=True)

    def _replace_screens(self, screen: PanelScreen) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self.switch_screen(screen)

    def _home_screen(self) -> PanelScreen:
        from plcompanion.ui.screens.home import HomeScreen

        return HomeScreen(self)

    def _table_screen(self, notice: str) -> PanelScreen:
        from plcompanion.ui.screens.table import TableScreen

        assert self.session
        screen = TableScreen(self, self.session, notice)
        gc.freeze()  # What is loaded by now stays, and scanning it again would stall a key now and then.
        return screen
