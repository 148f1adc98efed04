"""The widths of a sheet's columns, in digits, and the heights of its rows, in points."""

import re
from collections.abc import Sequence
from textwrap import wrap

from rich.cells import cell_len

from plcompanion.tabletop.forms.form_table import Cell, cell_text

PORTRAIT, LANDSCAPE = 100, 135
"""What fits across a page and is still large enough to read."""

_WIDEST, _NARROWEST_WRAPPED = 70, 30
_MARGIN = 2
_LINE_HEIGHT = 15
_TALLEST = 409  # Excel's limit.
_BROAD_LETTER = re.compile("[A-Zmw]")


def column_widths(headings: Sequence[str], rows: Sequence[Sequence[Cell]]) -> list[int]:
    """Each column fits its text, and then the widest are narrowed until all fit across a page."""
    widths = []
    for at, heading in enumerate(headings):
        texts = {*heading.split(), *(cell_text(row[at]) for row in rows)}
        widths.append(min(max(map(_width, texts)) + _MARGIN, _WIDEST))
    while sum(widths) > LANDSCAPE and max(widths) > _NARROWEST_WRAPPED:
        widths[widths.index(max(widths))] -= 1
    return widths


def row_height(cells: Sequence[Cell], widths: Sequence[int]) -> int:
    """Left to itself, LibreOffice prints wrapped text over the next row, and Excel hides it in merged cells."""
    lines = (_lines(cell_text(cell), width - _MARGIN) for cell, width in zip(cells, widths, strict=True))
    return min(_LINE_HEIGHT * max(lines), _TALLEST)


def _lines(text: str, room: int) -> int:
    width = _width(text)
    return len(wrap(text, max(len(text) * room // width, 1))) if width > room else 1


def _width(text: str) -> int:
    """An estimate, since the font is the reader's."""
    return cell_len(text) + len(_BROAD_LETTER.findall(text)) // 4
