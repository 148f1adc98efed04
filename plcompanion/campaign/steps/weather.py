"""3.7: the weather, from the card or from the ASL tables that it names."""

from plcompanion.campaign.facts.course import ConditionsSet
from plcompanion.campaign.questions.base import Choice, Notice, Option
from plcompanion.campaign.questions.forms import Form, required
from plcompanion.campaign.questions.rolls import Roll
from plcompanion.campaign.steps.step import Part, Script, roll_all, roll_one, step
from plcompanion.campaign.view import View
from plcompanion.rules import weather
from plcompanion.rules.dice import Modifier, Table, in_force

_WEATHERS = ("Clear", "Clear & Gusty", "Overcast", "Fog/Mist", "Mud", "Mud & Overcast")
_SNOWS = (
    "Falling Snow",
    "Ground Snow",
    "Ground Snow & Falling Snow",
    "Deep Snow",
    "Deep Snow & Falling Snow",
    "Deep Snow & Drifts",
)


@step("3.7", "Weather")
def determine_weather(view: View) -> Script:
    """The card gives each scenario's weather, EC and wind, or names the ASL table to roll on. The app rolls the
    temperate tables (E3, B25.5, B25.63, E1.11). For the desert and jungle ones, roll on the printed table and give
    the result.
    """
    row, dice_before = view.row, len(view.table.rolls)
    asked = any(condition.table for condition in (row.weather, row.ec, row.wind, row.moon))
    sky = yield from _weather(view)
    conditions = {"Weather": sky, "EC": (yield from _ec(view, sky)), "Wind": (yield from _wind(view))}
    if row.night:
        conditions |= yield from _night(view, sky)
    conditions = {name: value for name, value in conditions.items() if value}
    yield ConditionsSet(conditions)
    if (view.table.guided and not asked and dice_before == len(view.table.rolls)) or view.reminders("3.7"):
        text = f"The conditions for scenario {view.scenario}, {row.label}:"
        yield Notice("read", text, columns=(("", ""), *conditions.items()))
    return sky


def _roll(key: str, table: Table[str], *modifiers: Modifier) -> Part[str]:
    return (yield from roll_one("", Roll(key, table.title, table, in_force(*modifiers)))).result


def _ask(key: str, rule: str, what: str, results: tuple[str, ...]) -> Part[str]:
    text = f"The app does not hold {rule}. Roll for the {what} on that table: what came up?"
    choice: str = yield Choice(
        key, text, (*(Option(each, each) for each in results), Option("other", "Something else"))
    )
    if choice == "other":
        choice = (
            yield Form(f"{key} typed", "", (required("result", what, "Type the table's result (3.7).", longest=40),))
        )["result"]
    return choice


def _weather(view: View) -> Part[str]:
    printed, climate = view.row.weather, view.card.climate
    sky = printed.value
    if printed.table == "E3":
        sky = yield from _roll(
            "weather", weather.temperate_weather(view.row.date.month), Modifier(climate.drm, "the card's DRM")
        )
        if sky == "Fog/Mist" and (sky := (yield from _roll("mist", weather.FOG_OR_MIST))) == "Fog":
            rolls = [Roll(table.rule, table.title, table) for table in (weather.FOG_LEVEL, weather.FOG_DENSITY)]
            level, density = yield from roll_all("fog", "", rolls)
            sky = f"Fog {level.result} ({density.result})"
        elif sky == "Snow":
            sky = yield from _ask("snow", "the Snow Chart (E3.7)", "snow", _SNOWS)
    elif printed.table:
        sky = yield from _ask("weather", printed.table, "weather", _WEATHERS)
    ignored = {each.casefold() for each in climate.ignored}
    parts = [part for part in sky.split(" & ") if part and part.casefold() not in ignored]
    if sky and not parts:
        parts = ["Clear"]
    return " & ".join(dict.fromkeys((*parts, *climate.always)))


def _ec(view: View, sky: str) -> Part[str]:
    printed = view.row.ec
    if printed.table == "B25.5":
        month = Modifier(weather.EC_MONTH_DRM[view.row.date.month], f"{view.row.date:%B}")
        return weather.forced_ec(sky) or (yield from _roll("ec", weather.EC, month))
    if printed.table:
        return (yield from _ask("ec", printed.table, "EC", tuple(result for _, result in reversed(weather.EC.rows))))
    return printed.value


def _wind(view: View) -> Part[str]:
    printed, forces = view.row.wind, tuple(force for _, force in weather.WIND_FORCE.rows)
    if not printed.table:
        return printed.value
    if printed.table == "B25.63":
        force = yield from _roll("wind", weather.WIND_FORCE)
    else:
        force = yield from _ask("wind", printed.table, "wind force", forces)
    if force == forces[0]:
        return force
    direction = yield from _roll("direction", weather.WIND_DIRECTION)
    return f"{force}, blowing in {direction}"


def _night(view: View, sky: str) -> Part[dict[str, str]]:
    row = view.row
    moon, cloud = row.moon.value, row.cloud
    if row.nvr is not None:
        return {"Moon": moon, "Cloud": cloud, "NVR": str(row.nvr)}
    if "Overcast" in sky or "Falling Snow" in sky:
        cloud = "Overcast"
    winter = Modifier(int(row.date.month in weather.WINTER_MONTHS), "December to February")
    cloud = cloud or (yield from _roll("cloud", weather.CLOUD, winter))
    moon = moon or (yield from _roll("moon", weather.MOON))
    nvr = weather.base_nvr(moon, cloud, snow="Ground Snow" in sky or "Deep Snow" in sky)
    return {"Moon": moon, "Cloud": cloud, "NVR": str(nvr)}
