"""The record as CSV: the Roster, then each other form under its title."""

import csv
import io
import re
from collections.abc import Sequence

from plcompanion.platoon_leader.forms.amendments import amendments_table
from plcompanion.platoon_leader.forms.form_table import Cell, FormTable
from plcompanion.platoon_leader.forms.log import log_table
from plcompanion.platoon_leader.forms.notes import notes_table
from plcompanion.platoon_leader.forms.roster import roster_table
from plcompanion.platoon_leader.forms.set_up_sheet import SET_UP_SHEET, set_up_sheet
from plcompanion.platoon_leader.forms.side_forms import side_forms
from plcompanion.platoon_leader.view import SideView, View

BYTE_ORDER_MARK = "\ufeff"
"""Without it Excel reads the file in a local code page, and garbles accents."""

# A formula, number, time or date starts with a sign or a digit, or is a word and then figures, such as "May 20".
_READ_AS_A_VALUE = re.compile(r"[\W\d_]|(true|false)$|[^\W\d]{3,}(\W+[^\W\d]{3,})?\W*\d[\W\d]*([ap]m)?$", re.I)
# Where the list separator is a semicolon, what follows one starts a cell.
_AFTER_A_SEMICOLON = re.compile(r';(?="*[-=+@])')


def as_csv(name: str, view: View, records: Sequence[SideView]) -> str:
    titled = [(f"{each.own.name}: {form.title}", form) for each in records for form in side_forms(each)]
    sheets = [(f"{each.own.name}: {SET_UP_SHEET}", set_up_sheet(view, [each]).form) for each in records]
    sheets = sheets or [(SET_UP_SHEET, set_up_sheet(view).form)]
    notes = notes_table(view, records)
    titled += [(title, form) for title, form in (*sheets, (notes.title, notes)) if form.rows]
    shared = [*([amendments_table(view, records)] if view.public.over else []), log_table(view, records)]
    rows = _rows(roster_table(view))
    rows += [(), ("Campaign", name), ("Card", view.card.title)]
    rows += [(f"{view.name(side)} player", player) for side, player in view.agreement.players.items() if player]
    for title, form in (*titled, *((form.title, form) for form in shared)):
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
