"""A record as CSV: its chief form, then each other under its title."""

import csv
import io
import re
from collections.abc import Sequence

from plcompanion.engine.sides import SIDES
from plcompanion.tabletop.forms.form_table import Cell, FormTable
from plcompanion.tabletop.view import AnyGameView

BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel reads the file in a local code page, and garbles accents."""

# A formula, number, time or date starts with a sign or a digit, or is a word and then figures, such as "May 20".
_READ_AS_A_VALUE = re.compile(r"[\W\d_]|(true|false)$|[^\W\d]{3,}(\W+[^\W\d]{3,})?\W*\d[\W\d]*([ap]m)?$", re.I)
# Where the list separator is a semicolon, what follows one starts a cell.
_AFTER_A_SEMICOLON = re.compile(r';(?="*[-=+@])')


def whole_sheet(
    name: tuple[str, str], view: AnyGameView, first: FormTable, titled: Sequence[tuple[str, FormTable]]
) -> str:
    rows = _rows(first)
    rows += [(), name, ("Card", view.card.title)]
    rows += [(f"{view.name(side)} player", view.player(side)) for side in SIDES if view.player(side)]
    for title, form in titled:
        rows += [(), (title,), *_rows(form)]
    width, text = max(map(len, rows)), io.StringIO()
    csv.writer(text).writerows([*map(inert, row), *[None] * (width - len(row))] for row in rows)
    return BYTE_ORDER_MARK + text.getvalue()


def inert(cell: Cell) -> Cell:
    """Figures stay numbers. An apostrophe keeps text such as 8-1 or =1+1 from being read as anything else."""
    if not isinstance(cell, str):
        return cell
    text = _AFTER_A_SEMICOLON.sub("; ", cell)
    return f"'{text}" if _READ_AS_A_VALUE.match(text) else text


def _rows(form: FormTable) -> list[Sequence[Cell]]:
    headings = [f"{column.group} {column.name}".strip() for column in form.columns]
    return [headings, *form.rows, *([note] for note in form.notes)]
