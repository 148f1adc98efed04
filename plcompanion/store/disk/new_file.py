"""Writing an export, a map or a copy of a save where the player asks for it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from plcompanion.engine.basics.errors import PlainError
from plcompanion.store.disk.errors import why_no_permission
from plcompanion.store.disk.writing import patiently, sync


def refuse_if_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise _taken(path)


def write_new(path: Path, text: str | bytes, *, replace: bool = False, secret: bool = False) -> None:
    """The file appears whole or not at all, and never in place of another unless `replace` says so.

    A `secret` one can be read only by its owner.
    """
    if not replace:
        refuse_if_taken(path)
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    leftovers = [draft]
    try:
        draft.touch(0o600 if secret else 0o666, exist_ok=False)
        with patiently(lambda: draft.open("wb")) as file:
            file.write(text if isinstance(text, bytes) else text.encode())
            file.flush()
            sync(file.fileno())
        if not replace:
            path.touch(exist_ok=False)  # Claims the name, in case another program has just taken it.
            leftovers.append(path)
        patiently(lambda: draft.replace(path))
        leftovers.clear()
    except FileExistsError:
        raise _taken(path) from None
    except (OSError, ValueError) as error:
        raise PlainError(f"Nothing was written to {path}: {_cause(error)}.") from None
    finally:
        for leftover in leftovers:
            with suppress(OSError, ValueError):
                patiently(leftover.unlink)


def _cause(error: OSError | ValueError) -> str | None:
    if isinstance(error, PermissionError):
        return why_no_permission()
    return error.strerror if isinstance(error, OSError) else "it holds something that is not a character"


def _taken(path: Path) -> PlainError:
    return PlainError(f"{path} already exists, and was left as it is: choose another name.")
