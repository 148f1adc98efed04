"""ASL's own tables, under the names and columns by which a player looks them up."""

from collections.abc import Mapping
from typing import Any

from plcompanion.asl import weather
from plcompanion.asl.rolls import HEAT_IN_PLAY, WOUND
from plcompanion.engine.basics.dice import DiceTable

TableColumns = Mapping[Any, DiceTable[Any]]

SEASON_MONTHS = {
    "dec-feb": (12, 1, 2),
    "mar": (3,),
    "apr-may": (4, 5),
    "jun-aug": (6, 7, 8),
    "sep-oct": (9, 10),
    "nov": (11,),
}
ASL_TABLES: Mapping[str, TableColumns] = {
    "heat-of-battle": {"": HEAT_IN_PLAY},
    "wound": {"": WOUND},
    "weather": {season: weather.temperate_weather(months[0]) for season, months in SEASON_MONTHS.items()},
    "fog": {"kind": weather.FOG_OR_MIST, "level": weather.FOG_LEVEL, "density": weather.FOG_DENSITY},
    "wind": {"force": weather.WIND_FORCE, "direction": weather.WIND_DIRECTION},
    "ec": {"": weather.EC},
    "night": {"cloud": weather.CLOUD, "moon": weather.MOON},
}
