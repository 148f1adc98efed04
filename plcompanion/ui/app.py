"""The app: which screen is up, which save is open, and when a private screen is hidden.

Home must paint at once, so everything else is imported when it is first needed.
"""

from __future__ import annotations

import asyncio
import gc
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events

from plcompanion.engine.basics.errors import PlainError
from plcompanion.store.backups.saves_folder import is_in_a_shared_folder, kept_copies, latest_copies
from plcompanion.store.disk.errors import Damaged, TooNew
from plcompanion.ui.discreet_app import DiscreetApp
from plcompanion.ui.keyboard import CLIPBOARD_KEYS, KEYPAD, SILENT_KEYS
from plcompanion.ui.kit.inks import DARK, LIGHT, THEMES
from plcompanion.ui.kit.instant import Instant
from plcompanion.ui.kit.panel_screen import PanelScreen

if TYPE_CHECKING:
    from plcompanion.engine.questions.base import Question
    from plcompanion.store.file.session import Session
    from plcompanion.ui.folder_watch import FolderWatch
    from plcompanion.ui.prompts.question_panel import Accept
    from plcompanion.ui.screens.home import HomeScreen

IDLE_SECONDS, IDLE_CHECK = 300, 5
FOLDER_CHECK = 1
_AFTER_FIRST_PAINT = 0.15
_TIME_TO_PAINT, _BETWEEN_REPORTS = 0.025, 0.1
_LIGHT_MARKER = ".light"
"""A file of this name in the folder of saves chooses the light theme."""


class CompanionApp(DiscreetApp):
    TITLE = "Platoon Leader companion"
    CSS_PATH = "app.tcss"

    def __init__(self, folder: Path, save: Path | None = None, notice: str = "") -> None:
        super().__init__()
        self.animation_level, self.scroll_sensitivity_y = "none", 3
        self.folder = folder
        self.session: Session | None = None
        self.cleanup = ExitStack()
        self.last_game: Path | None = None
        self._jobs: list[Iterator[str]] = []
        self._notice = notice
        self._warned_of_typing = False
        self._last_input = Instant.now()
        for theme in THEMES.values():
            self.register_theme(theme)
        light = os.path.exists(folder / _LIGHT_MARKER)  # noqa: PTH110  (Path.exists raises in a forbidden folder)
        self.theme = LIGHT.name if light else DARK.name
        self._unusable: tuple[Path, str, str] | None = None
        self._watch: FolderWatch | None = None
        self._copy: Path | None = None
        """One that the players are to be offered, to merge into the save that is being opened."""
        if save:
            try:
                self.session = self._open(save)
            except (Damaged, TooNew) as error:
                if not (latest_copies(save) or kept_copies(save)):
                    raise
                self._unusable = save, save.stem, str(error)

    def on_mount(self) -> None:
        if self.session:
            self.push_screen(self._public_screen(self._notice))
        else:
            self.push_screen(home := self._home_screen())
            if self._unusable:
                home.offer_copies(*self._unusable)
        self.set_interval(IDLE_CHECK, self.hide_if_idle)
        self.set_interval(FOLDER_CHECK, self.look_at_folder)

    def on_ready(self) -> None:
        self.keep_what_is_loaded()
        gc.enable()

    def on_unmount(self) -> None:
        self.close_session()

    async def on_event(self, event: events.Event) -> None:
        """Keys go straight to the screen that is up, so that keys typed ahead never reach one that has gone."""
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            if isinstance(event, events.Key) and event.key.rpartition("+")[2] in SILENT_KEYS:
                return
            await self._finish_work()
            while not self.screen.is_mounted:
                await asyncio.sleep(0.001)
            if self.return_code is not None or self.hide_if_idle():
                return
            self._last_input = Instant.now()
            if isinstance(screen := self.screen, PanelScreen):
                if isinstance(event, events.Paste):
                    screen.paste(event.text)
                    return
                if isinstance(event, events.Key):
                    await self._press(screen, *KEYPAD.get(event.key, (event.key, event.character)))
                    return
        await super().on_event(event)

    async def _press(self, screen: PanelScreen, key: str, character: str | None) -> None:
        editor, warned, self._warned_of_typing = screen.caret.editor, self._warned_of_typing, False
        if key == "ctrl+q" or (key == "ctrl+c" and not (editor and editor.has_selection)):
            screens = (panel_screen for panel_screen in self.screen_stack if isinstance(panel_screen, PanelScreen))
            if not warned and any(panel_screen.has_unkept_typing for panel_screen in screens):
                self._warned_of_typing = True
                screen.say(f"What you typed is not kept yet. Press {key} again to quit without it.")
            else:
                self.exit()  # Every answer is already saved.
        elif editor and key in CLIPBOARD_KEYS and self.in_private:
            screen.say("The clipboard is closed on a private screen.")
        elif key == "ctrl+v":
            screen.paste(self.clipboard)
        else:
            await screen.press(key, character)

    def work(self, job: Iterator[str]) -> None:
        """Do something slow that yields what it is about to do. Keys typed meanwhile wait for it."""
        self._jobs.append(job)
        self.call_next(self._finish_work)

    @property
    def is_working(self) -> bool:
        return bool(self._jobs)

    async def _finish_work(self) -> None:
        while self._jobs:
            await self._do_work(self._jobs[0])
            del self._jobs[0]

    async def _do_work(self, job: Iterator[str]) -> None:
        screen, reported = self.screen, 0.0
        assert isinstance(screen, PanelScreen)
        try:
            for words in job:
                if time.monotonic() - reported > _BETWEEN_REPORTS:
                    screen.say(words)
                    await asyncio.sleep(_TIME_TO_PAINT)
                    screen.message, reported = "", time.monotonic()
        except PlainError as error:
            screen.message = str(error)
        screen.redraw()

    def play(self, session: Session, notice: str = "") -> None:
        self.session = session
        self._replace_screens(self._public_screen(notice))

    def open_save(self, path: Path, notice: str = "", *, merging: Path | None = None) -> None:
        self.play(self._open(path, merging), notice)

    def _open(self, path: Path, merging: Path | None = None) -> Session:
        from plcompanion.store.opening import open_with_its_copy

        session, self._copy = open_with_its_copy(path, self.folder, merging)
        return session

    def _open_by_itself(self, path: Path) -> None:
        from plcompanion.store.file.session import Session
        from plcompanion.store.sync.own_work import bring_back_own_work

        bring_back_own_work(session := Session.open(path))
        self.close_session()
        self.play(session)

    def look_at_folder(self) -> None:
        if self.is_working:
            return
        if not (self.session and self.session.sync_status.folder):
            self._watch = None
            return
        if not (self._watch and self._watch.is_current):
            from plcompanion.ui.folder_watch import FolderWatch

            self._watch = FolderWatch(self, self.session)
        self.run_worker(self._watch.look(), "shared folder", description="")

    def go_home(self) -> None:
        self.close_session()
        self._replace_screens(self._home_screen())

    def close_session(self) -> None:
        if self.session:
            if self.session.sync_status.folder:
                from plcompanion.ui.folder_watch import FolderWatch

                (self._watch or FolderWatch(self, self.session)).finish()
            self._watch = None
            self.session.close()
            self.session = None
        self.cleanup.close()
        gc.unfreeze()

    def hide(self) -> None:
        """Drop the key, and destroy every private screen with any dialog over it."""
        if self.session:
            self.session.lock_both()
        if self.in_private:
            while self.in_private:
                self._drop_screen()
            self._uncover()

    def open_screen(self, screen: PanelScreen) -> None:
        self.push_screen(screen)

    def open_dialog(
        self,
        title: str,
        question: Question,
        accept: Accept,
        help_text: str = "",
        cancel: Callable[[], object] = lambda: None,
    ) -> None:
        from plcompanion.ui.screens.base import AppScreen
        from plcompanion.ui.screens.dialog import Dialog

        seat = self.screen.seat if isinstance(self.screen, AppScreen) else None
        self.push_screen(Dialog(self, seat, title, question, accept, help_text, cancel))

    def close_screen(self) -> None:
        self._drop_screen()
        self._uncover()

    def hide_if_idle(self) -> bool:
        idle = self.in_private and self._last_input.seconds_ago() > IDLE_SECONDS
        if idle:
            self.hide()
        return idle

    def switch_theme(self) -> None:
        self.theme = LIGHT.name if self.theme == DARK.name else DARK.name
        marker = self.folder / _LIGHT_MARKER
        with suppress(OSError):  # The choice then lasts only for this evening.
            self.folder.mkdir(parents=True, exist_ok=True)
            if self.theme == LIGHT.name:
                marker.touch()
            else:
                marker.unlink(missing_ok=True)

    def replace_screen(self, screen: PanelScreen) -> None:
        self._forget_screen()
        self.switch_screen(screen)

    def _forget_screen(self) -> None:
        if isinstance(screen := self.screen, PanelScreen):
            screen.forget()
        self.forget_traces()

    def _drop_screen(self) -> None:
        self._forget_screen()
        self.pop_screen()

    def _uncover(self) -> None:
        if isinstance(screen := self.screen, PanelScreen):
            screen.uncovered()

    def _replace_screens(self, screen: PanelScreen) -> None:
        while len(self.screen_stack) > 2:
            self._drop_screen()
        self.replace_screen(screen)

    def _home_screen(self) -> HomeScreen:
        from plcompanion.ui.screens.home import HomeScreen

        return HomeScreen(self)

    def _finish_opening(self) -> None:
        """While the players read the prompt. It loads SQLModel, which their first answer would otherwise wait for."""
        if self.session:
            self.session.file.give_copies_its_locks()
            self.keep_what_is_loaded()

    def _public_screen(self, notice: str) -> PanelScreen:
        from plcompanion.ui.game_screens import public_screen_class

        assert self.session
        self.session.adopt_own_figures()
        screen = public_screen_class(self.session)(self, self.session, notice)
        if copy := self._copy:
            by_itself = None if is_in_a_shared_folder(copy) else partial(self._open_by_itself, copy)
            self._copy = None
            screen.call_after_refresh(screen.perform, partial(screen.offer_merge, copy, by_itself))
        self.set_timer(_AFTER_FIRST_PAINT, self._finish_opening)
        self.keep_what_is_loaded()
        return screen
