"""`table`."""

from collections.abc import Mapping

from plcompanion.asl.squad_leader import SQUAD_LEADER_TABLES
from plcompanion.asl.table_index import TableColumns
from plcompanion.cli.printing.output import (
    print_heading,
    print_json,
    print_line,
    print_rows,
)
from plcompanion.engine.basics.dice import ROLL_NAMES
from plcompanion.engine.basics.odds import odds
from plcompanion.games.platoon_leader.tables.index import TABLES, find_table, with_own


def list_tables(*, as_json: bool) -> None:
    listed = []
    for name, columns in _every_table().items():
        first = next(iter(columns.values()))
        title = first.title.partition(",")[0] if len(columns) > 1 else first.title
        listed.append({"name": name, "title": title, "rule": first.rule, "columns": [c for c in columns if c]})
    if as_json:
        print_json(listed)
        return
    rows = [(table["name"], table["rule"], table["title"], ", ".join(table["columns"])) for table in listed]
    print_rows([("Name", "Rule", "Table", "TableColumns"), *rows], "<<<<", headed=True)


def show_table(name: str, column: str | None, drm: int, *, as_json: bool) -> None:
    among = TABLES if name.lower() in TABLES else _every_table()
    table = find_table(name, column, among)
    if as_json:
        print_json([{**vars(line), "chance": float(line.chance)} for line in table.lines(drm)])
        return
    roll, modifier = ROLL_NAMES[table.dice], "DRM" if table.dice == 2 else "drm"
    print_heading(f"{table.title} ({table.rule})" + (f", {modifier} {drm:+d}" if drm else ""))
    rows = [(roll, "Final", "Result", "Chance", "")]
    for outcome in odds(table, drm):
        spans = outcome.totals_text(roomy=True), outcome.totals_text(drm, roomy=True)
        rows.append((*spans, outcome.outcome, f"{float(outcome.chance):.1%}", "#" * round(outcome.chance * 36)))
    print_rows(rows, ">><><", headed=True)
    if table.note:
        print_line(table.note)
    if column is None and len(columns := list(among[name.lower()])) > 1:
        print_line(f"This is the {columns[0]} column; --column also takes {', '.join(columns[1:])}.")


def _every_table() -> Mapping[str, TableColumns]:
    from plcompanion.tabletop.own_figures.tables import own_tables

    return {**with_own(own_tables()), **SQUAD_LEADER_TABLES}
