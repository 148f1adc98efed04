"""An app that leaves nothing of what it showed behind, however it ends.

The methods that begin with an underscore are Textual's own, and tests/ui/test_terminal.py pins each of them.
"""

import asyncio
import signal
import sys
from pathlib import Path
from traceback import extract_tb

from textual.app import App


class DiscreetApp(App[None]):
    ENABLE_COMMAND_PALETTE = False  # Its screenshot command would write a private screen to a file.
    ALLOW_SELECT = False

    def on_load(self) -> None:
        """Being killed, or having its window closed, is a quit like any other."""
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def action_help_quit(self) -> None:
        """Ctrl+C quits: every answer is already saved."""
        self.exit()

    async def _process_messages_loop(self) -> None:
        """A terminal with no alternate screen would go on showing the last frame."""
        try:
            await super()._process_messages_loop()
        finally:
            self._begin_batch()
            if self._driver:
                # Line by line, because some terminals clear the screen by scrolling it into their history.
                self._driver.write("".join(f"\x1b[{line}H\x1b[2K" for line in range(self.size.height, 0, -1)))

    def _print_error_renderables(self) -> None:
        """Textual's crash report lists local variables. Ours names only the place, as even a message may tell."""
        if error := getattr(self._exception, "error", self._exception):
            frames = [frame for frame in extract_tb(error.__traceback__) if "plcompanion" in frame.filename]
            place = "".join(f" at {Path(frame.filename).name}:{frame.lineno}" for frame in frames[-1:])
            self._last_words(f"met a fault of its own ({type(error).__name__}{place})")
        elif self._exit_renderables:  # Only the thread that reads the keyboard fails without an exception.
            self._last_words("could not read the terminal, which must be set to UTF-8")

    def _last_words(self, trouble: str) -> None:
        self._exit_renderables.clear()
        self._return_code = 1
        sentence = f"plcompanion {trouble}; every answer is saved."
        self.error_console.print(sentence, markup=False, highlight=False, soft_wrap=True)
