"""Every table under the name and columns by which a player looks it up."""

from collections.abc import Iterable, Mapping
from typing import Any

from plcompanion.asl.months import month_words
from plcompanion.asl.own_tables import OwnTable
from plcompanion.asl.rolls import HEAT_IN_PLAY, heat_of_battle
from plcompanion.asl.table_index import ASL_TABLES, TableColumns
from plcompanion.engine.basics.dice import DiceTable
from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.tables import reph as tables

TABLES: Mapping[str, TableColumns] = {
    "cp": tables.CP,
    "leader": tables.LEADER,
    "oba": {"": tables.OBA},
    "elr": {"": tables.ELR},
    "promotion": {"": tables.PROMOTION},
    "disease": {"": tables.DISEASE},
    "evacuation": {"": tables.EVACUATION},
    "clearance": {"": tables.CLEARANCE},
    "redeploy": {"infantry": tables.REDEPLOY_INFANTRY, "vehicle": tables.REDEPLOY_VEHICLE},
    "redeploy-isolated": {"infantry": tables.ISOLATED_INFANTRY, "vehicle": tables.ISOLATED_VEHICLE},
    "shock": {"": tables.SHOCK},
    "dual-attack": {"": tables.FIRST_SIDE},
    **ASL_TABLES,
    "heat-of-battle": {"": heat_of_battle(), "in-play": HEAT_IN_PLAY},
}


def with_own(own: Iterable[OwnTable]) -> Mapping[str, TableColumns]:
    """The app's tables, and after them those that a player typed in, under their rule numbers."""
    typed: dict[str, dict[str, DiceTable[Any]]] = {}
    for table in own:
        column = month_words(table.months).lower().replace(", ", "+").replace("all year", "")
        typed.setdefault(table.rule.lower(), {})[column] = table.table(f"Your own table, {month_words(table.months)}")
    return {**TABLES, **typed}


def find_table(name: str, column: str | None = None, among: Mapping[str, TableColumns] = TABLES) -> DiceTable[Any]:
    """A table by name. Without a column, the first."""
    columns = among.get(name.lower())
    if columns is None:
        raise BadInput(f"There is no table called {name!r}; the tables are {', '.join(among)}.")
    if column is None:
        return next(iter(columns.values()))
    if column.lower() not in columns:
        known = ", ".join(columns)
        has = f"its columns are {known}" if known else "it has only one, so leave the column out"
        raise BadInput(f"The {name} table has no column {column!r}; {has}.")
    return columns[column.lower()]
