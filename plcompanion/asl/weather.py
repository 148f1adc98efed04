"""The ASL weather tables that a card may call for at 3.7."""

import re

from plcompanion.engine.basics.dice import DiceTable
from plcompanion.engine.basics.spelling import fold

_SEASONS = {
    "Dec-Feb": "Clear & Gusty, Overcast, Mud & Overcast, Clear & Gusty, Snow, Clear, Clear & Gusty, Snow, Snow, Snow, "
    "Snow",
    "Mar-May": "Mud, Mud, Clear & Gusty, Overcast, Clear, Clear & Gusty, Clear, Fog/Mist, Mud, Mud & Overcast, Snow",
    "Jun-Aug": "Overcast, Clear & Gusty, Fog/Mist, Overcast, Clear, Clear, Clear, Clear, Clear & Gusty, Mud, "
    "Mud & Overcast",
    "Sep-Nov": "Fog/Mist, Clear & Gusty, Mud, Overcast, Clear, Clear, Clear, Clear & Gusty, Mud, Mud & Overcast, Snow",
}
_SNOW_MONTHS = (11, 12, 1, 2, 3)
_ARCTIC_SNOW_MONTHS = (9, 10, *_SNOW_MONTHS, 4, 5)
SNOW_CHART = "E3.7"
NO_WIND = "No wind"
EXTREME_WINTER = "Extreme Winter"
WEATHERS = ("Clear", "Clear & Gusty", "Overcast", "Fog/Mist", "Mud", "Mud & Overcast")
SNOWS = (
    "Falling Snow",
    "Ground Snow",
    "Ground Snow & Falling Snow",
    "Deep Snow",
    "Deep Snow & Falling Snow",
    "Deep Snow & Drifts",
)
_SHORT_FOR = {
    **dict.fromkeys(("none", "no", "calm", "no wind"), NO_WIND),
    **dict.fromkeys(("mild", "breeze"), "Mild Breeze"),
    **dict.fromkeys(("heavy", "heavy winds"), "Heavy Wind"),
    **dict.fromkeys(("v.dry", "v. dry", "v dry"), "Very Dry"),
    **dict.fromkeys(("fog or mist", "mist/fog", "fog / mist"), "Fog/Mist"),
    **{"falling": "Falling Snow", "ground": "Ground Snow", "deep": "Deep Snow", "mod": "Moderate"},
}


def _by_face(title: str, rule: str, *results: str) -> DiceTable[str]:
    return DiceTable(title, rule, 1, tuple(enumerate(results, start=1)))


def temperate_weather(month: int, *, arctic: bool = False) -> DiceTable[str]:
    """In the Arctic it may snow from September to May (CG6a)."""
    season = list(_SEASONS)[month % 12 // 3]
    results = _SEASONS[season].split(", ")
    if month not in (_ARCTIC_SNOW_MONTHS if arctic else _SNOW_MONTHS):
        results = ["Overcast" if result == "Snow" else result for result in results]
    return DiceTable(f"Weather, {season}", "E3", 2, tuple(enumerate(results, start=2)))


FOG_OR_MIST = DiceTable("Fog or Mist", "E3.3", 1, ((5, "Mist"), (6, "Fog")))
FOG_LEVEL = _by_face("Fog level", "E3.31", *(f"up to level {face - 2}" for face in range(1, 7)))
FOG_DENSITY = DiceTable("Fog density", "E3.311", 1, ((1, "+1"), (3, "+2"), (4, "+3")))
WIND_FORCE = DiceTable("Wind force", "B25.63", 1, ((3, NO_WIND), (5, "Mild Breeze"), (6, "Heavy Wind")))
WIND_DIRECTION = _by_face("Wind direction", "B25.64", *(f"direction {face}" for face in range(1, 7)))
EC = DiceTable(
    "Environmental Conditions",
    "B25.5",
    1,
    ((0, "Snow"), (1, "Mud"), (2, "Wet"), (3, "Moist"), (4, "Moderate"), (5, "Dry"), (6, "Very Dry")),
)
CLOUD = DiceTable("Cloud cover", "E1.11", 1, ((2, "None"), (4, "Scattered"), (5, "Overcast")))
MOON = DiceTable("Moon", "E1.11", 1, ((2, "Full"), (4, "Half"), (5, "None")))

EC_MONTH_DRM = dict(enumerate((-3, -3, -2, -1, 0, 1, 2, 2, 1, 0, -1, -2), start=1))
WINTER_MONTHS = (12, 1, 2)


def usual_wording(result: str) -> str:
    """A typed result in the words that the later rolls look for: "mud and overcast" is "Mud & Overcast"."""
    parts = [part for part in re.split(r"\s*(?:[&+,]|\band\b)\s*", result.strip(" ."), flags=re.IGNORECASE) if part]
    return " & ".join(_SHORT_FOR.get(fold(part)) or part.title() for part in parts)


def is_overcast(weather: str) -> bool:
    return "overcast" in weather.casefold()


def has_snow_cover(weather: str) -> bool:
    return "Ground Snow" in weather or "Deep Snow" in weather


def forced_ec(weather: str) -> str | None:
    """The EC that some weather brings with it (E3.3-3.74)."""
    forcing = (
        ("Deep Snow", "Snow"),
        ("Extreme Winter", "Snow"),
        ("Mud", "Mud"),
        ("Ground Snow", "Wet"),
        ("Falling Snow", "Moist"),
        ("Fog", "Moist"),
        ("Mist", "Moist"),
    )
    return next((ec for cause, ec in forcing if cause in weather), None)


def base_nvr(moon: str, cloud: str, *, snow: bool) -> int:
    """E1.11."""
    light = {"Full": 2, "Half": 1}.get(moon, 0) + {"Scattered": -1, "Overcast": -2}.get(cloud, 0)
    return (6 if snow else 3) + light
