"""Writing an export or a map where the player asks for it."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from plcompanion.engine.errors import PlainError


def refuse_if_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise _taken(path)


def write_new(path: Path, text: str, *, replace: bool = False) -> None:
    """The file appears whole or not at all, and never in place of another unless `replace` says so."""
    if not replace:
        refuse_if_taken(path)
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    leftovers = [draft]
    try:
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if not replace:
            path.touch(exist_ok=False)  # Claims the name, in case another program has just taken it.
            leftovers.append(path)
        draft.replace(path)
        leftovers.clear()
    except FileExistsError:
        raise _taken(path) from None
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it holds something that is not a character"
        raise PlainError(f"Nothing was written to {path}: {cause}.") from None
    finally:
        for leftover in leftovers:
            with suppress(OSError, ValueError):
                leftover.unlink()


def _taken(path: Path) -> PlainError:
    return PlainError(f"{path} already exists, and was left as it is: choose another name.")
