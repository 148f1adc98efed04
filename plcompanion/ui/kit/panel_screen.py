"""A screen of sheets, with a footer that lists the keys in force."""

import asyncio
import unicodedata
from collections.abc import Callable
from functools import partial

from textual import events, on
from textual.screen import Screen

from plcompanion.engine.basics.errors import PlainError
from plcompanion.ui.kit.caret import Caret
from plcompanion.ui.kit.footer import FooterPanel
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.rows import Action, wrap
from plcompanion.ui.kit.sheet import Sheet

_FOOTER_MARGINS = 2
_KEY_NAMES = {"escape": "esc", "question_mark": "?", "slash": "/", "minus": "-", "exclamation_mark": "!"}


def _key_name(key: Key) -> str:
    first = key.keys.split()[0]
    return key.shown or _KEY_NAMES.get(first, first)


class PanelScreen(Screen[None]):
    ALLOW_SELECT = False
    AUTO_FOCUS = ""
    secret = False
    """Whether it must leave the screen when its player does."""

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.message = ""
        """A sentence that takes the footer's place until the next key."""
        self.footer = Sheet(FooterPanel(lambda: self.message, self.named_keys), id="footer")
        self.sheets = [self.footer]
        self.caret = Caret(self, self.sheets)
        self._painted = self._forgotten = False
        self._footer_height = 1

    @property
    def panels(self) -> list[Panel]:
        """Those that take keys, the first first."""
        return []

    @property
    def has_unkept_typing(self) -> bool:
        """So much that it would hurt to quit and lose it."""
        return False

    def screen_keys(self) -> list[Key]:
        return []

    def all_keys(self) -> list[Key]:
        return [*(key for panel in self.panels for key in panel.keys()), *self.screen_keys()]

    def named_keys(self) -> dict[str, Key]:
        """For the footer and the help: the first declaration of each key, less those that would be typed as text."""
        keys: dict[str, Key] = {}
        for key in self.all_keys():
            name = _key_name(key)
            if len(name) > 1 or not any(panel.takes(name) for panel in self.panels):
                keys.setdefault(name, key)
        return keys

    async def press(self, key: str, character: str | None = None) -> None:
        self.message = ""
        self.caret.follow(self.panels)  # The mouse may have moved it since the last key.
        try:
            if not self._take_character(character):
                await self._take_key(key.lower())
        except PlainError as error:
            self.message = str(error)
        self.redraw()

    def _take_character(self, character: str | None) -> bool:
        if not character or unicodedata.category(character) == "Cc":
            return False
        for panel in self.panels:
            if panel.typed(character):
                return True
            if panel.takes(character):
                self.caret.type_text(panel, character)
                return True
        return False

    async def _take_key(self, name: str) -> None:
        key = next((key for key in self.all_keys() if key.action and name in key.keys.split()), None)
        if self.caret.takes_key(name) and not (key and key.before_editor):
            await self.caret.press(name)
        elif key and key.action:
            key.action()

    def paste(self, text: str) -> None:
        def put_in() -> None:
            for panel in self.panels:
                if (tidied := panel.pasted(text)) and panel.draft:
                    self.caret.type_text(panel, tidied)

        self.perform(put_in)

    def perform(self, action: Action) -> None:
        self.message = ""
        try:
            action()
        except PlainError as error:
            self.message = str(error)
        self.redraw()

    def say(self, message: str) -> None:
        self.message = message
        self.redraw()

    def arrange_sheets(self) -> None:
        """Give each sheet its panel and its size, just before they are drawn."""

    def redraw(self) -> None:
        if self._forgotten:
            return
        self.arrange_sheets()
        height = len(wrap(self.message, self.app.size.width - _FOOTER_MARGINS)) or 1
        if height != self._footer_height:
            self.footer.styles.height = self._footer_height = height
        for sheet in self.sheets:
            sheet.redraw()
        self._lay_editor()

    def _lay_editor(self, _: object = None) -> None:
        if self._painted and self.is_active and not self._forgotten:
            self.caret.follow(self.panels)
            self.caret.lay_over_field()

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, self._lay_editor)

    def on_sheet_redrawn(self) -> None:
        if self._painted:
            self._lay_editor()
        else:
            self.call_after_refresh(self._after_first_paint)

    def _after_first_paint(self) -> None:
        """Which need not wait for an editor to be imported and mounted."""
        self._painted = True
        self._lay_editor()

    def on_click(self, click: events.Click) -> None:
        if click.widget is self.caret.editor:
            self.caret.follow(self.panels)
            self.redraw()

    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    def _pass_wheel_to_sheet(self, wheel: events.MouseEvent) -> None:
        """An editor lies over a sheet and not in it, so the wheel comes here."""
        self.caret.pass_wheel(wheel)

    def on_resize(self) -> None:
        if self.is_current:
            self.redraw()

    def forget(self) -> None:
        """The screen is closing: let go of all that it showed, and never draw again."""
        self._forgotten, self.message = True, ""
        self.caret.forget()
        for sheet in self.sheets:
            sheet.forget()

    def on_sheet_clicked(self, clicked: Sheet.Clicked) -> None:
        if self.is_active and (action := clicked.sheet.action_at(clicked.point)):
            self.perform(action)

    def uncovered(self) -> None:
        """The screen or dialog over this one has closed."""
        self.redraw()

    def in_thread(self, work: Callable[[], Action], failed: Callable[[PlainError], object]) -> None:
        """Do slow work off the event loop. It returns what to do next, which is done unless the screen has gone."""

        async def run() -> None:
            try:
                then = await asyncio.to_thread(work)
            except PlainError as error:
                then = partial(failed, error)
            if not self._forgotten:
                self.perform(then)

        # A worker outlives its work. A coroutine lets go of the passphrase when it ends, where a function would not.
        self.app.run_worker(run(), "slow work", description="")
