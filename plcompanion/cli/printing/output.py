"""Plain text for a terminal or a pipe. Every command prints through this file."""

import json
import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import click

from plcompanion.engine.basics.errors import PlainError
from plcompanion.engine.basics.text import inert

Data = dict[str, Any]
WIDEST = 120
_NARROWEST = 60
"""Below this a table's figures would be split over lines, so the terminal is left to wrap it."""
_INDENT = "  "


def print_line(text: str = "") -> None:
    print_as_it_is(f"{inert(text)}\n")


def print_error(text: str) -> None:
    with suppress(OSError):  # There is nowhere left to say so.
        click.echo(inert(text), err=True)


def print_progress(text: str) -> None:
    """Over the last such line."""
    click.echo(f"\r{inert(text)}\r", nl=False, err=True)


def print_as_it_is(content: str | bytes) -> None:
    """Only for what has been made safe already: an export, JSON or a drawing."""
    try:
        click.echo(content, nl=False)
    except OSError as error:
        _drop_output()
        raise PlainError(f"The output could not all be written: {error.strerror}.") from None


def _drop_output() -> None:
    """Or Python would try the dead stream again as it exits, and print its own complaint."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


def print_json(value: object) -> None:
    print_as_it_is(json.dumps(value, indent=1) + "\n")


def screen_width() -> int | None:
    """None for a pipe or a file, which has no width to fit."""
    return min(shutil.get_terminal_size().columns, WIDEST) if sys.stdout.isatty() else None


def print_heading(text: str) -> None:
    print_as_it_is(click.style(inert(text), bold=True) + "\n")


def print_section(title: str) -> None:
    print_line()
    print_heading(title)


def print_rows(rows: Iterable[Sequence[object]], align: str, *, headed: bool = False) -> None:
    """`align` has a < or > for each column. Cells wrap to fit a terminal, and in a pipe each row is one line."""
    # Rich is slow to import, and JSON has no use for it.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table.grid(padding=(0, 2))
    for side in align:
        table.add_column(justify="right" if side == ">" else "left", overflow="fold")
    for number, row in enumerate(rows):
        # A Text, unlike a str, is never read as markup or highlighted.
        table.add_row(*(Text(str(cell)) for cell in row), style="bold" if headed and number == 0 else None)
    width = screen_width()
    console = Console(width=max(width, _NARROWEST) - len(_INDENT) if width else sys.maxsize)
    # Rich only lays it out. Printing would pad the lines, obey FORCE_COLOR in a pipe, and hide a closed one.
    for line in console.render_lines(table, pad=False):
        text = (_INDENT + "".join(segment.text for segment in line)).rstrip()
        if any(segment.style for segment in line):
            print_heading(text)
        else:
            print_line(text)
