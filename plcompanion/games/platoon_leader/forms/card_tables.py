"""The tables that a campaign's Divider lists."""

from collections.abc import Collection, Iterable, Mapping

from plcompanion.asl.counters import Kind
from plcompanion.asl.own_tables import OwnTable
from plcompanion.asl.table_index import SEASON_MONTHS, TableColumns
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.tables.index import with_own
from plcompanion.games.platoon_leader.tables.leader_columns import leader_column
from plcompanion.games.platoon_leader.tables.reph import LeaderColumn


def tables_for(card: Card, own: Iterable[OwnTable]) -> Mapping[str, TableColumns]:
    """Only the columns that this card's nations and dates can use."""
    sides, months = card.sides.values(), {row.date.month for row in card.scenarios}
    leaders = {leader_column(nationality.nation) for side in sides for nationality in side.nationalities}
    wanted: dict[str, Collection[object]] = {
        "cp": {side.intensity for side in sides},
        "leader": leaders | {LeaderColumn.ARMOR} if card.has(Kind.AFV) else leaders,
        "weather": {season for season, its_months in SEASON_MONTHS.items() if months.intersection(its_months)},
    }
    can_apply = {
        "disease": card.disease,
        "night": any(row.night for row in card.scenarios),
        "shock": card.has(Kind.AFV),
    }
    return {
        name: {column: table for column, table in columns.items() if column in wanted.get(name, columns)}
        for name, columns in with_own(own).items()
        if can_apply.get(name, True)
    }
