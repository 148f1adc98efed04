"""A file's path, as it is typed into a form or dropped on the terminal."""

import os
from pathlib import Path

from plcompanion.rules.errors import BadInput


def typed_path(text: str, suffix: str = "") -> Path:
    text = text.strip("'\"")
    text += "" if text.lower().endswith(suffix) else suffix
    try:
        return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111  (Path.expanduser raises for an unknown ~user)
    except OSError:
        raise BadInput("The folder that the app was started in has gone, so type the file's whole path.") from None
