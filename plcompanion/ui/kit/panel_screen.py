"""A screen of sheets, with a footer that lists the keys in force."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rich.cells import cell_len
from textual.screen import Screen

from plcompanion.engine.errors import PlainError
from plcompanion.ui.kit.panel import Key, Page, Panel
from plcompanion.ui.kit.rows import Action, Span, paragraph, row, wrap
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
        self.footer = Sheet(_Footer(self), id="footer")
        self.sheets = [self.footer]
        self._forgotten = False
        self._footer_height = 1

    @property
    def panels(self) -> list[Panel]:
        """Those that take keys, the first first."""
        return []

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

    def press(self, key: str, character: str | None = None) -> bool:
        """Returns whether anything here took the key."""
        self.message = ""
        try:
            return self._take_character(character) or self._take_key(key.lower())
        except PlainError as error:
            self.message = str(error)
            return True
        finally:
            self.redraw()

    def _take_character(self, character: str | None) -> bool:
        if not character or unicodedata.category(character) == "Cc":
            return False
        return any(panel.typed(character) for panel in self.panels)

    def _take_key(self, name: str) -> bool:
        for key in self.all_keys():
            if key.action and name in key.keys.split():
                key.action()
                return True
        return False

    def paste(self, text: str) -> None:
        for panel in self.panels:
            self.perform(partial(panel.pasted, text))

    def perform(self, action: Action) -> None:
        self.message = ""
        try:
            action()
        except PlainError as error:
            self.message = str(error)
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

    def on_resize(self) -> None:
        if self.is_current:
            self.redraw()

    def forget(self) -> None:
        """The screen is closing: let go of all that it showed, and never draw again."""
        self._forgotten, self.message = True, ""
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

        def run() -> None:
            try:
                then = work()
            except PlainError as error:
                then = partial(failed, error)
            with suppress(RuntimeError):  # The app has closed meanwhile.
                app.call_from_thread(lambda: None if self._forgotten else self.perform(then))

        app = self.app
        app.run_worker(run, "slow work", description="", thread=True)


class _Footer(Panel):
    def __init__(self, screen: PanelScreen) -> None:
        self._screen = screen

    def draw(self, width: int) -> Page:
        if self._screen.message:
            return Page(paragraph(self._screen.message, width, "warning bold"))
        shown = [(name, key) for name, key in self._screen.named_keys().items() if key.label and key.footer]
        # The last two are the way out and the help, so a narrow footer drops those before them.
        while len(shown) > 2 and sum(cell_len(f"{name} {key.label}  ") for name, key in shown) > width + 2:
            del shown[-3]
        spans = []
        for name, key in shown:
            spans += [Span(name, "accent bold", key.action), Span(f" {key.label}  ", "dim", key.action)]
        return Page([row(*spans)])
