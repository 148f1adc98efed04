"""Plain text for a terminal or a pipe."""

import json
import shutil
import sys
from collections.abc import Iterable, Sequence
from textwrap import wrap

import click
from rich.cells import cell_len

WIDEST = 120
_NARROWEST_WRAP = 24


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=1))


def screen_width() -> int:
    """A pipe always gets the same width, so that the same command prints the same."""
    return min(shutil.get_terminal_size().columns, WIDEST) if sys.stdout.isatty() else WIDEST


def print_heading(text: str) -> None:
    click.secho(text, bold=True)


def print_rows(rows: Iterable[Sequence[object]], align: str, *, headed: bool = False) -> None:
    """`align` has a < or > for each column. The last column wraps."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    indent = sum(widths[:-1]) + 2 * len(widths)
    room = max(screen_width() - indent, _NARROWEST_WRAP)
    for number, row in enumerate(cells):
        last, *more = wrap(row[-1], room, break_on_hyphens=False) or [""]
        padded = (_padded(*each) for each in zip((*row[:-1], last), widths, align, strict=True))
        text = f"  {'  '.join(padded)}".rstrip()
        if headed and number == 0:
            print_heading(text)
        else:
            click.echo(text)
        for line in more:
            click.echo(" " * indent + line)


def _padded(text: str, width: int, align: str) -> str:
    gap = " " * (width - cell_len(text))
    return gap + text if align == ">" else text + gap
