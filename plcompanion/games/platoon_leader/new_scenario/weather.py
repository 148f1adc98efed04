"""3.7: the weather, from the card or from the ASL tables that it names."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from plcompanion.asl import weather
from plcompanion.asl.own_tables import column_for
from plcompanion.engine.basics.dice import DiceTable, Modifier, in_force
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.base import Choice, Notice, Option
from plcompanion.engine.questions.forms import Form, required
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Part, Script, roll_all, roll_one
from plcompanion.games.platoon_leader.card.model import Climate
from plcompanion.games.platoon_leader.card.terrain import TerrainType
from plcompanion.games.platoon_leader.facts.scenario import ConditionsSet
from plcompanion.games.platoon_leader.new_scenario.own_tables import type_table
from plcompanion.games.platoon_leader.state.scenario import Condition
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View


@immutable
class _TableKind:
    """A kind of table that the app may not hold."""

    key: str
    title: str
    results: tuple[str, ...]
    dice: int
    seasonal: bool = True


_WEATHER = _TableKind("weather", "Weather", weather.WEATHERS, 2)
_SNOW = _TableKind("snow", "Snow", weather.SNOWS, 1)
_EC = _TableKind("ec", "EC", tuple(result for _, result in reversed(weather.EC.rows)), 1)
_WIND = _TableKind("wind", "Wind force", tuple(force for _, force in weather.WIND_FORCE.rows), 1, seasonal=False)


@step("3.7", "Weather")
def determine_weather(view: View) -> Script:
    """The card gives each scenario's weather, EC and wind, or names the ASL table to roll on. The app holds the
    temperate tables (E3, B25.5, B25.63, E1.11).

    Type in a desert, jungle or snow table once from your rulebook, and it is rolled like any other from then on. Or
    roll on the printed one and give the result.
    """
    row, dice_before = view.row, len(view.public.rolls)
    asked = any(condition.table for condition in (row.weather, row.ec, row.wind, row.moon))
    sky = yield from _weather(view)
    conditions = {
        Condition.WEATHER: sky,
        Condition.EC: (yield from _ec(view, sky)),
        Condition.WIND: (yield from _wind(view)),
    }
    if row.night:
        conditions |= yield from _night(view, sky)
    conditions = {name: value for name, value in conditions.items() if value}
    yield ConditionsSet(conditions)
    if (view.public.guided or view.reminders("3.7")) and not asked and dice_before == len(view.public.rolls):
        text = f"The conditions for scenario {view.scenario}, {row.label}:"
        yield Notice("read", text, columns=(("", ""), *conditions.items()))
    return sky


def _roll(key: str, table: DiceTable[str], *modifiers: Modifier, wording: Callable[[str], str] = str) -> Part[str]:
    roll = Roll(key, table.title, replace(table, wording=wording), in_force(*modifiers))
    return (yield from roll_one("", roll)).result


def _roll_or_ask(
    view: View, kind: _TableKind, rule: str, *modifiers: Modifier, wording: Callable[[str], str] = str
) -> Part[str]:
    month = view.row.date.month
    options = (
        Option("type", f"Type in {rule} once, and the app rolls it"),
        *(
            Option(result, result, "" if wording(result) == result else f"counts as {wording(result)}")
            for result in kind.results
        ),
        Option("other", "Something else"),
    )
    while (own := column_for(view.public.own_tables, rule, month)) is None:
        text = f"{kind.title}: the app does not hold {rule}. Type that table in, or roll on it and say what came up."
        choice: str = yield Choice(kind.key, text, options, None)
        if choice == "type":
            yield from type_table(view, rule, kind.dice, seasonal=kind.seasonal)
        elif choice == "other":
            field = required("result", kind.title, "Type the table's result (3.7).", longest=40)
            return weather.usual_wording((yield Form(f"{kind.key} typed", "", (field,)))["result"])
        else:
            return choice
    return (yield from _roll(kind.key, own.table(kind.title), own.modifier(month), *modifiers, wording=wording))


def _without_ignored(climate: Climate, sky: str) -> str:
    ignored = {result.casefold() for result in climate.ignored}
    return " & ".join(part for part in sky.split(" & ") if part and part.casefold() not in ignored) or (sky and "Clear")


def _weather(view: View) -> Part[str]:
    printed, climate = view.row.weather, view.card.climate
    sky, drm, as_it_stands = printed.value, Modifier(climate.drm, "the card's DRM"), partial(_without_ignored, climate)
    if printed.table == "E3":
        table = weather.temperate_weather(view.row.date.month, arctic=view.card.terrain.type is TerrainType.ARCTIC)
        sky = yield from _roll("weather", table, drm, wording=as_it_stands)
    elif printed.table:
        sky = yield from _roll_or_ask(view, _WEATHER, printed.table, drm, wording=as_it_stands)
    if sky == "Fog/Mist" and printed.table:
        sky = yield from _fog()
    elif sky == "Snow" and printed.table:
        sky = yield from _snow(view, as_it_stands)
    return " & ".join(dict.fromkeys((*filter(None, as_it_stands(sky).split(" & ")), *climate.always)))


def _fog() -> Part[str]:
    if (yield from _roll("mist", weather.FOG_OR_MIST)) == "Mist":
        return "Mist"
    rolls = [Roll(table.rule, table.title, table) for table in (weather.FOG_LEVEL, weather.FOG_DENSITY)]
    level, density = yield from roll_all("fog", "", rolls)
    return f"Fog {level.result} ({density.result})"


def _snow(view: View, wording: Callable[[str], str]) -> Part[str]:
    snow = yield from _roll_or_ask(view, _SNOW, weather.SNOW_CHART, wording=wording)
    if snow.startswith(weather.EXTREME_WINTER):  # It takes a second dr for the kind of snow (E3.74).
        again = yield from _roll_or_ask(view, replace(_SNOW, key="snow again"), weather.SNOW_CHART, wording=wording)
        return weather.EXTREME_WINTER + ("" if again.startswith(weather.EXTREME_WINTER) else f" & {again}")
    return snow


def _ec(view: View, sky: str) -> Part[str]:
    printed = view.row.ec
    if not printed.table:
        return printed.value
    if forced := weather.forced_ec(sky):
        return forced
    if printed.table == "B25.5":
        month = Modifier(weather.EC_MONTH_DRM[view.row.date.month], f"{view.row.date:%B}")
        return (yield from _roll("ec", weather.EC, month))
    return (yield from _roll_or_ask(view, _EC, printed.table))


def _wind(view: View) -> Part[str]:
    printed = view.row.wind
    if not printed.table:
        return printed.value
    if printed.table == "B25.63":
        force = yield from _roll("wind", weather.WIND_FORCE)
    else:
        force = yield from _roll_or_ask(view, _WIND, printed.table)
    if force == weather.NO_WIND:
        return force
    direction = yield from _roll("direction", weather.WIND_DIRECTION)
    return f"{force}, blowing in {direction}"


def _night(view: View, sky: str) -> Part[dict[Condition, str]]:
    row = view.row
    moon, cloud = row.moon.value, row.cloud
    if row.nvr is not None:
        return {Condition.MOON: moon, Condition.CLOUD: cloud, Condition.NVR: str(row.nvr)}
    if "Overcast" in sky or "Falling Snow" in sky:
        cloud = "Overcast"
    winter = Modifier(int(row.date.month in weather.WINTER_MONTHS), "December to February")
    cloud = cloud or (yield from _roll("cloud", weather.CLOUD, winter))
    moon = moon or (yield from _roll("moon", weather.MOON))
    nvr = weather.base_nvr(moon, cloud, snow=weather.has_snow_cover(sky))
    return {Condition.MOON: moon, Condition.CLOUD: cloud, Condition.NVR: str(nvr)}
