"""An app that leaves nothing of what it showed behind, however it ends.

Every use of Textual's private parts is in this file, and tests/ui/test_private_parts.py pins each of them.
"""

import gc
import sys
from contextlib import suppress
from pathlib import Path
from traceback import extract_tb

from rich.cells import cached_cell_len
from rich.console import RenderableType
from textual.app import App
from textual.driver import Driver

from plcompanion.ui.kit.panel_screen import PanelScreen


class DiscreetApp(App[None]):
    ENABLE_COMMAND_PALETTE = False  # Its screenshot command would write a private screen to a file.
    ALLOW_SELECT = False

    _keyboard_failed = False
    _has_been_in_private = False

    @property
    def in_private(self) -> bool:
        return any(isinstance(screen, PanelScreen) and screen.secret for screen in self.screen_stack)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            from plcompanion.ui.terminal.windows import WindowsTerminal

            return WindowsTerminal
        from plcompanion.ui.terminal.posix import PosixTerminal

        return PosixTerminal

    def copy_to_clipboard(self, text: str) -> None:
        if not self.in_private:
            super().copy_to_clipboard(text)

    def forget_traces(self) -> None:
        """Of a screen that is closing."""
        self._has_been_in_private |= self.in_private
        self._mouse_down_widget = None  # Textual would keep the widget that was last clicked, and what it drew.
        cached_cell_len.cache_clear()  # Rich remembers each text that it has measured, even a passphrase.

    def keep_what_is_loaded(self) -> None:
        """Spare the garbage collector from scanning it, which stalls a key now and then.

        What is frozen is never collected, so nothing is frozen once a secret may be in memory.
        """
        if not (self.in_private or self._has_been_in_private):
            gc.freeze()

    def panic(self, *_: RenderableType) -> None:
        """Only the thread that reads the keyboard calls this without an exception."""
        self._keyboard_failed = True
        self.exit(return_code=1)
        super().panic()

    def _print_error_renderables(self) -> None:
        """Textual's crash report lists local variables. Ours names only the place, as even a message may tell."""
        if error := getattr(self._exception, "error", self._exception):
            frames = [frame for frame in extract_tb(error.__traceback__) if "plcompanion" in frame.filename]
            place = "".join(f" at {Path(frame.filename).name}:{frame.lineno}" for frame in frames[-1:])
            self._last_words(f"met a fault of its own ({type(error).__name__}{place})")
        elif self._keyboard_failed:
            self._last_words("could not read the terminal, which must be set to UTF-8")

    def _last_words(self, trouble: str) -> None:
        sentence = f"plcompanion {trouble}; every answer is saved."
        with suppress(OSError):  # The terminal may have gone.
            self.error_console.print(sentence, markup=False, highlight=False, soft_wrap=True)
