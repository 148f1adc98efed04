"""A record as CSV: its chief form, then each other under its title."""

import csv
import io
import re
from collections.abc import Sequence

from plcompanion.reports.formats.form_list import FormList, column_headings
from plcompanion.tabletop.forms.form_table import Cell, FormTable

BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel reads the file in a local code page, and garbles accents."""

# A formula, number, time or date starts with a sign or a digit, or is a word and then figures, such as "May 20".
_READ_AS_A_VALUE = re.compile(r"[\W\d_]|(true|false)$|[^\W\d]{3,}(\W+[^\W\d]{3,})?\W*\d[\W\d]*([ap]m)?$", re.I)
# Where the list separator is a semicolon, what follows one starts a cell.
_AFTER_A_SEMICOLON = re.compile(r';(?="*[-=+@])')


def whole_csv(forms: FormList) -> str:
    rows = [*_rows(forms.first), (), *forms.particulars]
    for listed in forms.others:
        rows += [(), (forms.title(listed),), *_rows(listed.form)]
    width, text = max(map(len, rows)), io.StringIO()
    csv.writer(text).writerows([*map(guarded, row), *[None] * (width - len(row))] for row in rows)
    return BYTE_ORDER_MARK + text.getvalue()


def guarded(cell: Cell) -> Cell:
    """Figures stay numbers. An apostrophe keeps text such as 8-1 or =1+1 from being read as anything else."""
    if not isinstance(cell, str):
        return cell
    text = _AFTER_A_SEMICOLON.sub("; ", cell)
    return f"'{text}" if _READ_AS_A_VALUE.match(text) else text


def _rows(form: FormTable) -> list[Sequence[Cell]]:
    return [column_headings(form), *form.rows, *([note] for note in form.notes)]
