"""The terminal on Linux and macOS."""

import asyncio
import io
import os
import re
import signal
import sys
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from plcompanion.ui.terminal.wiping import wipe

WATCH_SECONDS, GRACE_SECONDS = 0.25, 5

_KITTY_REQUEST = re.compile(r"\x1b\[>\d+u")
_KITTY_PLAIN_TEXT = "\x1b[>1u"
"""Only keys such as Esc then come as codes. Textual asks for every key as one, which breaks Caps Lock, dead keys and
input methods."""


class PosixTerminal(LinuxDriver):
    """Being killed, or having its window closed, is a quit like any other."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        # Textual writes to this stream from a thread. If a write failed, the app would wait on that thread for ever.
        real = sys.__stderr__
        assert real
        stream = io.TextIOWrapper(
            io.BufferedWriter(_TerminalLine(real.fileno(), "w", closefd=False)), real.encoding, real.errors
        )
        sys.__stderr__ = stream  # type: ignore[misc]
        try:
            super().__init__(app, **options)
        finally:
            sys.__stderr__ = real  # type: ignore[misc]
        self._told_to_end, self._ended = False, Event()
        loop = asyncio.get_running_loop()
        for number in (signal.SIGTERM, signal.SIGHUP):
            loop.add_signal_handler(number, app.exit)
            # The loop still hears of the signal, and the watch does too in case the loop is stuck.
            signal.signal(number, self._note_signal)
        Thread(target=self._watch, args=(app, loop), daemon=True).start()

    def write(self, data: str) -> None:
        super().write(_KITTY_PLAIN_TEXT if _KITTY_REQUEST.fullmatch(data) else data)

    def stop_application_mode(self) -> None:
        self.write(wipe())
        super().stop_application_mode()

    def close(self) -> None:
        super().close()
        self._ended.set()

    def _note_signal(self, *_: object) -> None:
        self._told_to_end = True

    def _watch(self, app: App[Any], loop: asyncio.AbstractEventLoop) -> None:
        """A window can close with no signal, but its line then stops being a terminal."""
        while os.isatty(self.fileno) and not self._told_to_end:
            if self._ended.wait(WATCH_SECONDS):
                return
        with suppress(RuntimeError):  # The app has closed meanwhile.
            loop.call_soon_threadsafe(app.exit)
        if not self._ended.wait(GRACE_SECONDS):
            os._exit(1)  # A terminal that has stopped reading blocks the last frame. Every answer is already saved.


class _TerminalLine(io.FileIO):
    """The line to the terminal. Once that has gone, what is written is dropped."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)
