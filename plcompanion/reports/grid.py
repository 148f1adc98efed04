"""A sheet as an HTML table."""

from collections.abc import Sequence
from itertools import groupby

from plcompanion.reports.markup import Markup, tag
from plcompanion.reports.sheets import Cell, Sheet

_SHORT = 13
"""A column whose text is never longer is not wrapped."""
_FEW_ROWS = 12
"""A table that is no longer is not split between pages."""


def grid(sheet: Sheet) -> Markup:
    """Columns that are empty from top to bottom stay, so that a pencil can fill them."""
    kinds = [_kind([row[at] for row in sheet.rows]) for at in range(len(sheet.columns))]
    groups = [list(run) for _, run in groupby(sheet.columns, key=lambda column: (column.group, column.side))]
    starts = {sum(map(len, groups[:at])) for at in range(1, len(groups))}
    kinds = [f"{kind} rule" if at in starts else kind for at, kind in enumerate(kinds)]
    by_scenario = sheet.columns[0].name == "Scenario"
    over = tag(
        "tr",
        (
            tag("th", run[0].group, colspan=len(run), class_=f"group {run[0].side or ''}" if run[0].group else None)
            for run in groups
        ),
    )
    names = tag(
        "tr",
        (
            tag("th", "#" if column.name == "Scenario" else column.name, class_=kind, scope="col")
            for column, kind in zip(sheet.columns, kinds, strict=True)
        ),
    )
    runs = [list(run) for _, run in groupby(sheet.rows, key=lambda row: row[0] if by_scenario else None)]
    return tag(
        "table",
        tag("thead", over if len(groups) > 1 else None, names),
        (
            tag("tbody", (tag("tr", (tag("td", c, class_=k) for c, k in zip(row, kinds, strict=True))) for row in run))
            for run in runs
        ),
        class_="whole" if len(sheet.rows) <= _FEW_ROWS else None,
    )


def _kind(cells: Sequence[Cell]) -> str:
    texts = [cell for cell in cells if isinstance(cell, str)]
    return "figure" if not texts else "short" if max(map(len, texts)) <= _SHORT else "long"
