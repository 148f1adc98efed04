"""Starts the app."""

import os
import sys
from pathlib import Path

from plcompanion.rules.errors import PlainError

# With these set, Textual would copy every key, or the whole screen, to a file or a console.
_RECORDING = ("TEXTUAL", "TEXTUAL_LOG", "TEXTUAL_DEBUG", "TEXTUAL_SCREENSHOT", "TEXTUAL_PRESS", "TEXTUAL_THEME")


def run_app(folder: Path, save: Path | None = None, *, notice: str = "") -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise PlainError("The app needs a terminal; plcompanion --help lists the commands that do not.")
    for name in _RECORDING:
        os.environ.pop(name, None)
    from plcompanion.ui.app import CompanionApp

    app = CompanionApp(folder, save, notice)
    try:
        app.run()
    finally:
        app.close_session()
    return app.return_code or 0


def run_demo() -> int:
    from tempfile import TemporaryDirectory

    from plcompanion.store.demo import DEMO_NOTICE, create_demo

    with TemporaryDirectory(prefix="plcompanion-") as folder:
        return run_app(Path(folder), create_demo(Path(folder)), notice=DEMO_NOTICE)
