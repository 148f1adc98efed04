"""The record of a campaign as a page, a spreadsheet or data, and the writing of it to a file."""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from plcompanion.campaign.view import SideView, View
from plcompanion.reports.data import as_json
from plcompanion.reports.page import as_html
from plcompanion.reports.spreadsheet import as_csv
from plcompanion.rules.errors import BadInput, PlainError

_RENDERERS = {"html": as_html, "csv": as_csv, "json": as_json}
FORMATS = tuple(_RENDERERS)


def render(format: str, name: str, view: View, records: Sequence[SideView]) -> str:
    """`records` are the sides that the reader may see. Nothing secret is taken from `view`."""
    if format not in _RENDERERS:
        raise BadInput(f"There is no format {format!r}; the formats are {', '.join(FORMATS)}.")
    return _RENDERERS[format](name, view, records)


def refuse_if_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise _taken(path)


def write_new(path: Path, text: str, *, replace: bool = False) -> None:
    """The file appears whole or not at all, and never in place of another unless `replace` says so."""
    if not replace:
        refuse_if_taken(path)
    leftovers = [draft := path.parent / f".{secrets.token_hex(8)}.part"]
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
