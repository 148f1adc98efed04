"""A file's path, as it is typed into a form or dropped on the terminal."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.forms import Field, Form, required
from plcompanion.store.folder import SUFFIX, expanded

LONGEST_PATH = 1000


def path_field(if_empty: str, *, default: str = "", hint: str = "") -> Field:
    return required("path", "File", if_empty, default=default, longest=LONGEST_PATH, hint=hint)


def typed_path(text: str, suffix: str = "") -> Path:
    text = text.strip().strip("'\"")
    if text.startswith("file://"):
        from urllib.request import url2pathname

        text = url2pathname(urlsplit(text).path)
    elif text.startswith(("/", "~")):
        text = re.sub(r"\\(.)", r"\1", text)  # As a Mac's terminal writes a file that is dropped on it.
    if not text.lower().endswith(suffix):
        text += suffix
    try:
        return expanded(text).absolute()
    except OSError:
        raise BadInput("The folder that the app was started in has gone, so type the file's whole path.") from None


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
    return typed_path(text) if text.strip().strip("'\"").lower().endswith((".vsav", ".vlog")) else None
