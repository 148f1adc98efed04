"""Which of a player's own tables and counters a campaign has a use for."""

from collections.abc import Iterator, Sequence

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable, column_for
from plcompanion.asl.weather import SNOW_CHART
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.tabletop.own_figures.facts import CounterDescribed, TableTyped, counters_lacking


def worth_adopting(
    view: View, tables: Sequence[OwnTable], counters: Sequence[Counter]
) -> list[TableTyped | CounterDescribed]:
    """What the save already holds is left alone, so that both players' laptops give the same figures."""
    lacking = (wanted for wanted in _tables_called_for(view) if column_for(view.public.own_tables, *wanted) is None)
    found = dict.fromkeys(filter(None, (column_for(tables, *wanted) for wanted in lacking)))
    # In the order of the player's file, where a later column mends an earlier.
    typed = [TableTyped(table) for table in tables if table in found]
    return [*typed, *counters_lacking((side.catalogue for side in view.card.sides.values()), counters)]


def _tables_called_for(view: View) -> Iterator[tuple[str, int]]:
    for row in view.card.scenarios[view.scenario - 1 :]:
        rules = (row.weather.table, row.ec.table, row.wind.table, SNOW_CHART if row.weather.table else "")
        yield from ((rule, row.date.month) for rule in rules if rule)
