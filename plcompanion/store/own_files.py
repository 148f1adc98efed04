"""Adding a table or a counter to the player's own files, for his later campaigns."""

from pathlib import Path

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable, column_for
from plcompanion.engine.errors import PlainError
from plcompanion.engine.spelling import squeeze
from plcompanion.platoon_leader.card.document import Node, write_document
from plcompanion.platoon_leader.card.own_counters import counters_document, own_counters, own_counters_file
from plcompanion.platoon_leader.card.own_tables import own_tables, own_tables_file, tables_document
from plcompanion.store.new_file import write_new


def keep_own_table(table: OwnTable) -> None:
    """It goes last, so it overrules any earlier column for the same months."""
    held = own_tables()
    if all(column_for(held, table.rule, month) == table for month in table.months):
        return
    kept = [each for each in held if each.rule != table.rule or not set(each.months) <= set(table.months)]
    _write(own_tables_file(), tables_document((*kept, table)))


def keep_own_counter(counter: Counter) -> None:
    """It takes the place of one with the same nation and name."""
    held = own_counters()
    if counter in held:
        return
    kept = {(each.nation, squeeze(each.name)): each for each in (*held, counter)}
    _write(own_counters_file(), counters_document(tuple(kept.values())))


def _write(path: Path, root: Node) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PlainError(f"{path} cannot be written: {error.strerror}.") from error
    write_new(path, write_document(root), replace=True)
