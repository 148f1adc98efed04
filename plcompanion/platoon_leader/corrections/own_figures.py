"""Which of a player's own tables and counters a campaign has a use for."""

from collections.abc import Iterator, Sequence

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable, column_for
from plcompanion.asl.weather import SNOW_CHART
from plcompanion.platoon_leader.corrections.facts import CounterDescribed, TableTyped
from plcompanion.platoon_leader.view import View


def worth_adopting(
    view: View, tables: Sequence[OwnTable], counters: Sequence[Counter]
) -> list[TableTyped | CounterDescribed]:
    """What the save already holds is left alone, so that both players' laptops give the same figures."""
    if view.public.over:
        return []
    lacking = (each for each in _tables_called_for(view) if column_for(view.public.own_tables, *each) is None)
    found = dict.fromkeys(filter(None, (column_for(tables, *each) for each in lacking)))
    unknown = [
        counter
        for side in view.card.sides.values()
        for counter in counters
        if counter.nation in side.trays.nationalities.values()
        and not any(each.nation is counter.nation for each in side.trays.named(counter.name))
    ]
    # In the order of the player's file, where a later column mends an earlier.
    return [*(TableTyped(each) for each in tables if each in found), *map(CounterDescribed, dict.fromkeys(unknown))]


def _tables_called_for(view: View) -> Iterator[tuple[str, int]]:
    for row in view.card.scenarios[view.scenario - 1 :]:
        rules = (row.weather.table, row.ec.table, row.wind.table, SNOW_CHART if row.weather.table else "")
        yield from ((rule, row.date.month) for rule in rules if rule)
