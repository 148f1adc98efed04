"""A form as an HTML table."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby

from plcompanion.reports.formats.markup import Markup, tag
from plcompanion.tabletop.forms.form_table import SCENARIO, Cell, Column, FormTable, cell_text

_SHORT = 14
"""A column whose text is never longer is not wrapped."""
_FEW_ROWS = 10
"""A table that is no longer is not split between pages."""


def grid(form: FormTable) -> Markup:
    """Columns that are empty from top to bottom stay, so that a pencil can fill them."""
    columns = form.columns[:-1] if form.checklist else form.columns
    groups = [list(run) for _, run in groupby(columns, key=lambda column: (column.group, column.side))]
    starts = set(accumulate(map(len, groups)))
    kinds = [_kind([row[at] for row in form.rows]) + (" rule" if at in starts else "") for at in range(len(columns))]
    by_scenario = columns[0] == SCENARIO

    runs: dict[Cell, Sequence[Sequence[Cell]]] = {None: form.rows}
    if form.checklist or by_scenario:
        runs = {**form.gathered_by(form.columns[-1] if form.checklist else SCENARIO)}

    def line(row: Sequence[Cell]) -> Markup:
        return tag("tr", (tag("td", cell, class_=kind) for cell, kind in zip(row, kinds, strict=False)))

    def band(text: Cell) -> Markup | None:
        return tag("tr", tag("th", text, colspan=len(columns)), class_="band") if form.checklist else None

    names = (
        tag("th", cell_text(column.name, short=column == SCENARIO), class_=kind, scope="col")
        for column, kind in zip(columns, kinds, strict=True)
    )
    looks = {
        "whole": len(form.rows) <= _FEW_ROWS,
        "checklist": form.checklist,
        "by-scenario": by_scenario,
        "fitted": any(kind.startswith("long") for kind in kinds),
    }
    return tag(
        "table",
        tag("thead", _group_headings(groups) if any(column.group for column in columns) else None, tag("tr", names)),
        (tag("tbody", band(key), map(line, rows)) for key, rows in runs.items()),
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
