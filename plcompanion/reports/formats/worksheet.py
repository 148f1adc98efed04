"""One form as a sheet of a workbook, laid out to be read and printed."""

from collections.abc import Sequence
from typing import Any

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import printable
from plcompanion.reports.formats.form_list import ListedForm, column_headings
from plcompanion.reports.formats.sheet_sizes import PORTRAIT, column_widths, row_height
from plcompanion.tabletop.forms.form_table import Cell, FormTable

_INK = {None: "#3B4332", Side.ALLIED: "#1D5C96", Side.AXIS: "#A03C22"}
_WASH = {None: "#ECEEE6", Side.ALLIED: "#E4EEF8", Side.AXIS: "#F8E7E0"}
# The text format keeps an 8-1 that is typed into the sheet later from becoming a date.
_TEXT = {"num_format": "@", "text_wrap": True, "valign": "top"}
_RULED = {"border": 1, "border_color": "#D5D7CF", "valign": "top"}
_CENTRED = {"align": "center"}


def write_sheet(book: Any, name: str, listed: ListedForm, *, title: str, audience: str) -> None:
    """The headings are in the first row, so that a spreadsheet can sort and filter the rest."""
    sheet, form = book.add_worksheet(name), listed.form
    headings = column_headings(form)
    widths = column_widths(headings, form.rows)
    for at, column in enumerate(form.columns):
        sheet.set_column(at, at, widths[at])
        _write_column(book, sheet, at, headings[at], [row[at] for row in form.rows], column.side or listed.side)
    for at, row in enumerate((headings, *form.rows)):
        sheet.set_row(at, row_height(row, widths))
    _write_notes(book, sheet, form, sum(widths))
    sheet.freeze_panes(1, 0)
    sheet.hide_gridlines(2)
    # Or Excel would offer to turn the rule number 3.10 into the number 3.1.
    sheet.ignore_errors(dict.fromkeys(("number_stored_as_text", "two_digit_text_year"), "A1:XFD1048576"))
    if listed.side:
        sheet.set_tab_color(_INK[listed.side])
    _set_up_printing(sheet, title, audience, sum(widths))


def _write_column(book: Any, sheet: Any, at: int, heading: str, cells: Sequence[Cell], side: Side | None) -> None:
    """Never by `write`, which would make a formula or a link of some text."""
    figures = any(not isinstance(cell, str | None) for cell in cells)
    placed = _RULED | (_CENTRED if figures else {})
    text, number = book.add_format(_TEXT | placed), book.add_format(placed)
    bold = {"bold": True, "font_color": _INK[side], "bg_color": _WASH[side], "valign": "bottom"}
    sheet.write_string(0, at, heading, book.add_format(_TEXT | placed | bold))
    for row, cell in enumerate(cells, start=1):
        if cell is None or cell == "":
            sheet.write_blank(row, at, None, number if figures else text)
        elif isinstance(cell, str):
            sheet.write_string(row, at, cell, text)
        else:
            sheet.write_number(row, at, cell, number)


def _write_notes(book: Any, sheet: Any, form: FormTable, width: int) -> None:
    look = book.add_format(_TEXT)
    for row, note in enumerate(form.notes, start=len(form.rows) + 2):
        sheet.merge_range(row, 0, row, len(form.columns) - 1, "", look)
        sheet.write_string(row, 0, note, look)
        sheet.set_row(row, row_height([note], [width]))


def _set_up_printing(sheet: Any, title: str, audience: str, width: int) -> None:
    """No paper size is set, so the same sheet fits A4 and Letter."""
    if width > PORTRAIT:
        sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    sheet.set_margins(left=0.5, right=0.5)
    unscaled = {"scale_with_doc": False}
    sheet.set_header(f"&L&B{_header_text(title)}&R{_header_text(audience)}", unscaled)
    sheet.set_footer("&L&F&R&P / &N", unscaled)  # The file's name, and the page.


def _header_text(text: str) -> str:
    """In a header, & starts a code. XlsxWriter takes even a doubled one for a picture's, if a G follows."""
    return printable(text).replace("&", "+")
