"""A file's path, as it is typed into a form or dropped on the terminal."""

from pathlib import Path

from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.forms import Field, required
from plcompanion.store.folder import expanded

_LONGEST_PATH = 1000


def path_field(if_empty: str, *, default: str = "", hint: str = "") -> Field:
    return required("path", "File", if_empty, default=default, longest=_LONGEST_PATH, hint=hint)


def typed_path(text: str, suffix: str = "") -> Path:
    text = text.strip("'\"")
    if not text.lower().endswith(suffix):
        text += suffix
    try:
        return expanded(text).absolute()
    except OSError:
        raise BadInput("The folder that the app was started in has gone, so type the file's whole path.") from None
