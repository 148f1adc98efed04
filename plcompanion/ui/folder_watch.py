"""Keeps the open game in step with the other computer, through the folder that both players sync."""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual.app import App

from plcompanion.engine.basics.errors import PlainError
from plcompanion.flows.common.two_computers import merge_unasked
from plcompanion.store.disk.errors import InUse, Unreadable, WriteFailed
from plcompanion.store.file.session import Session
from plcompanion.store.sync.merging import OtherCopy
from plcompanion.store.sync.sending import SharedFolder
from plcompanion.ui.screens.public import PublicScreen


class FolderWatch:
    """Nothing passes while a side is unlocked, and nothing is merged while a dialog or an editor is open."""

    def __init__(self, app: App[None], session: Session) -> None:
        self._app, self.session = app, session
        self._shared = SharedFolder(session)
        self._busy = False
        self._trouble = ""

    @property
    def is_current(self) -> bool:
        return self._shared.folder == Path(self.session.sync_status.folder)

    async def look(self) -> None:
        if self._busy or self.session.game.seats:
            return
        self._busy, arrived = True, None
        try:
            await asyncio.to_thread(self._shared.send)
            if self._free_screen():  # Until then each file waits in the folder, where none can push another out.
                arrived = await asyncio.to_thread(self._shared.fetch)
            self._trouble = ""
        except PlainError as error:
            if str(error) != self._trouble and (screen := self._free_screen()):
                self._trouble = str(error)
                screen.say(f"The shared folder: {error}")
        finally:
            self._busy = False
        if arrived and (screen := self._free_screen()):
            screen.perform(partial(self._merge, screen, arrived))
        elif arrived:
            self._shared.fetch_again(arrived.path)

    def _merge(self, screen: PublicScreen, arrived: OtherCopy) -> None:
        try:
            screen.run(merge_unasked(self.session, arrived))
        except (WriteFailed, InUse, Unreadable):
            self._shared.fetch_again(arrived.path)
            raise

    def finish(self) -> None:
        """The last move must not wait for the next evening."""
        with suppress(PlainError):
            self._shared.send()

    def _free_screen(self) -> PublicScreen | None:
        if not self._app.screen_stack:  # It has quit while the folder was being read.
            return None
        screen, prompt = self._app.screen, self.session.game.public_seat.prompt
        if isinstance(screen, PublicScreen) and screen.session is self.session and not (prompt and prompt.optional):
            return screen
        return None
