"""How a nation rolls on the Leader Table (3.121)."""

from plcompanion.asl.nations import Nation
from plcompanion.engine.basics.dice import Modifier
from plcompanion.games.platoon_leader.tables.reph import LeaderColumn


def leader_column(nation: Nation) -> LeaderColumn:
    special = {Nation.JAPANESE: LeaderColumn.JAPANESE, Nation.FINNISH: LeaderColumn.FINNISH}
    return special.get(nation, LeaderColumn.STANDARD)


def armor_leader_drm(nation: Nation, year: int) -> Modifier:
    """3.121."""
    if nation is Nation.GERMAN and year < 1945:
        return Modifier(-1, "German armor before 1945")
    if nation in (Nation.AMERICAN, Nation.MARINE, Nation.BRITISH):
        return Modifier(0, "US or British armor")
    return Modifier(2, "armor that is not US, British or pre-1945 German")
