"""Starts the app."""

import gc
import os
import sys
from pathlib import Path

from plcompanion.engine.basics.errors import PlainError

# Several of Textual's variables copy every key, or the whole screen, to a file or a console. Only these are let in.
_HARMLESS = ["TEXTUAL_COLOR_SYSTEM", "TEXTUAL_FPS"]
if sys.platform != "win32":  # There Textual turns the protocol on all the same, and this makes it misread Esc.
    _HARMLESS.append("TEXTUAL_DISABLE_KITTY_KEY")


def run_app(folder: Path, save: Path | None = None, *, notice: str = "") -> int:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise PlainError("The app needs a terminal; plcompanion --help lists the commands that do not.")
    for name in list(os.environ):
        if name.startswith("TEXTUAL") and name not in _HARMLESS:
            del os.environ[name]
    # A text field or a scroll bar can take three frames to settle. No frame is drawn while nothing changes.
    os.environ.setdefault("TEXTUAL_FPS", "300")
    gc.disable()  # Until the first screen is up: loading makes many objects and little garbage.
    from plcompanion.ui.app import CompanionApp

    app = CompanionApp(folder, save, notice)
    try:
        app.run()
    finally:
        app.close_session()
    return app.return_code or 0


def run_demo() -> int:
    """Only the demo is thrown away: a campaign begun from its Home goes in the real folder of saves."""
    from tempfile import TemporaryDirectory

    from plcompanion.store.backups.saves_folder import saves_folder
    from plcompanion.store.demo import DEMO_NOTICE, create_demo

    with TemporaryDirectory(prefix="plcompanion-") as scratch:
        return run_app(saves_folder(None), create_demo(Path(scratch)), notice=DEMO_NOTICE)
