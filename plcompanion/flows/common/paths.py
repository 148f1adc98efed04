"""A file's path, as it is typed into a form or dropped on the terminal."""

import os
import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.forms import Field, Form, required
from plcompanion.store.backups.saves_folder import SUFFIX, expanded

LONGEST_PATH = 1000


def path_field(if_empty: str, *, default: str = "", hint: str = "") -> Field:
    return required("path", "File", if_empty, default=default, longest=LONGEST_PATH, hint=hint)


def typed_path(text: str, suffix: str = "") -> Path:
    text = _unquoted(text)
    if not text.lower().endswith(suffix):
        text += suffix
    try:
        return expanded(text).absolute()
    except OSError:
        raise BadInput("The folder that the app was started in has gone, so type the file's whole path.") from None


def _unquoted(text: str) -> str:
    """Terminals paste a dropped file's path in quotes, as a URL, or with a backslash before each space."""
    text = text.strip()
    if text.startswith("'"):
        text = text.replace(r"'\''", "'")  # An apostrophe inside single quotes.
    text = text.strip("'\"")
    if text.startswith("file://"):
        from urllib.request import url2pathname

        return url2pathname(urlsplit(text).path)
    if text.startswith(("/", "~")) and sys.platform != "win32":
        return re.sub(r"\\(.)", r"\1", text)
    return text


def copy_form() -> Form:
    field = path_field("Type the file's path, or drop the file here.", hint="Or drop the file on this window.")
    return Form(
        "copy", "A save that the other player sent, or his file in a folder that you both sync.", (field,), "Open"
    )


def dropped_file(text: str) -> Path | None:
    """A terminal pastes the path of a file that is dropped on it."""
    path = typed_path(text)
    return path if os.path.isfile(path) or path.suffix.lower() == SUFFIX else None  # noqa: PTH113  (Path.is_file can raise)


def dropped_game(text: str) -> Path | None:
    return typed_path(text) if _unquoted(text).lower().endswith((".vsav", ".vlog")) else None
