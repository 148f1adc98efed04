"""A sheet as an HTML table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby

from plcompanion.reports.markup import Markup, tag
from plcompanion.reports.sheets import Cell, Column, Sheet

_SHORT = 14
"""A column whose text is never longer is not wrapped."""
_FEW_ROWS = 10
"""A table that is no longer is not split between pages."""


def grid(sheet: Sheet) -> Markup:
    """Columns that are empty from top to bottom stay, so that a pencil can fill them."""
    columns = sheet.columns[:-1] if sheet.checklist else sheet.columns
    groups = [list(run) for _, run in groupby(columns, key=lambda column: (column.group, column.side))]
    starts = set(accumulate(map(len, groups)))
    kinds = [_kind([row[at] for row in sheet.rows]) + (" rule" if at in starts else "") for at in range(len(columns))]
    by_scenario = columns[0].name == "Scenario"

    def gathered_under(row: Sequence[Cell]) -> Cell:
        if sheet.checklist:
            return row[-1]
        return row[0] if by_scenario else None

    runs: defaultdict[Cell, list[Markup]] = defaultdict(list)
    for row in sheet.rows:
        cells = (tag("td", cell, class_=kind) for cell, kind in zip(row, kinds, strict=False))
        runs[gathered_under(row)].append(tag("tr", cells))

    def band(text: Cell) -> Markup | None:
        return tag("tr", tag("th", text, colspan=len(columns)), class_="band") if sheet.checklist else None

    names = (
        tag("th", "#" if column.name == "Scenario" else column.name, class_=kind, scope="col")
        for column, kind in zip(columns, kinds, strict=True)
    )
    looks = {
        "whole": len(sheet.rows) <= _FEW_ROWS,
        "checklist": sheet.checklist,
        "by-scenario": by_scenario,
        "fitted": any(kind.startswith("long") for kind in kinds),
    }
    return tag(
        "table",
        tag("thead", _group_headings(groups) if len(groups) > 1 else None, tag("tr", names)),
        (tag("tbody", band(key), rows) for key, rows in runs.items()),
        class_=" ".join(look for look, holds in looks.items() if holds),
    )


def _group_headings(groups: Iterable[list[Column]]) -> Markup:
    cells = []
    for run in groups:
        look = f"group {run[0].side or ''}" if run[0].group else None
        cells.append(tag("th", run[0].group, colspan=len(run), class_=look))
    return tag("tr", cells)


def _kind(cells: Sequence[Cell]) -> str:
    texts = [cell for cell in cells if isinstance(cell, str)]
    if not texts:
        return "figure"
    return "short" if max(map(len, texts)) <= _SHORT else "long"
