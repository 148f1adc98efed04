"""Adding a table, chart or counter to the player's own files, for his later games."""

from collections.abc import Mapping
from pathlib import Path

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable, column_for
from plcompanion.engine.basics.errors import PlainError
from plcompanion.engine.basics.spelling import squeeze
from plcompanion.store.disk.new_file import write_new
from plcompanion.tabletop.card.document import Node, write_document
from plcompanion.tabletop.own_figures.charts import own_charts, own_charts_file
from plcompanion.tabletop.own_figures.counters import counters_document, own_counters, own_counters_file
from plcompanion.tabletop.own_figures.tables import own_tables, own_tables_file, tables_document


def keep_own_table(table: OwnTable) -> None:
    """It goes last, so it overrules any earlier column for the same months."""
    held = own_tables()
    if all(column_for(held, table.rule, month) == table for month in table.months):
        return
    kept = [other for other in held if other.rule != table.rule or not set(other.months) <= set(table.months)]
    _write(own_tables_file(), tables_document((*kept, table)))


def keep_own_counter(counter: Counter) -> None:
    """It takes the place of one with the same nation and name."""
    held = own_counters()
    if counter in held:
        return
    kept = {(other.nation, squeeze(other.name)): other for other in (*held, counter)}
    _write(own_counters_file(), counters_document(tuple(kept.values())))


def keep_own_charts(charts: Mapping[str, str]) -> None:
    if charts and not charts.items() <= (held := own_charts()).items():
        _write(own_charts_file(), {**held, **charts})


def _write(path: Path, root: Node) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PlainError(f"{path} cannot be written: {error.strerror}.") from error
    write_new(path, write_document(root), replace=True)
