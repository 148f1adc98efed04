"""The scenario rows and the turn track."""

import datetime
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import fold, likely
from plcompanion.games.platoon_leader.card.model import Attack, PrintedCondition, ScenarioRow
from plcompanion.games.platoon_leader.card.reader.dates import date_label, time_and_date
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.card.values import NOTHING, ValueForm, listed, pick, whole

_TABLE = re.compile(r"[a-z][0-9]{1,2}(\.[0-9]{1,3})?\.?")
_EC = {name: name for name in ("Snow", "Mud", "Wet", "Moist", "Moderate", "Dry", "Very Dry")} | {"V.Dry": "Very Dry"}
_WIND = {name: name for name in ("No wind", "Mild Breeze", "Heavy Wind")}
_WIND |= {"None": "No wind", "Mild": "Mild Breeze", "Heavy": "Heavy Wind"}
_MOON = {name: name for name in ("Full", "Half", "None")} | {"NA": ""}
_CLOUD = {name: name for name in ("None", "Scattered", "Overcast")}
_STAND_IN = ScenarioRow("", datetime.date.min, False, Attack.DUAL, dict.fromkeys(SIDES, 0))


def _condition(values: Mapping[str, str] | None, what: str, text: str) -> PrintedCondition:
    if _TABLE.fullmatch(text):
        return PrintedCondition(table=text.upper().rstrip("."))
    return PrintedCondition(pick(text, values, f"{what} or a rule number") if values else text.title())


def _per_side(lowest: int, highest: int, text: str) -> dict[Side, int]:
    """One figure for both sides, or the Allied and then the Axis one."""
    parts = text.split("/") if "/" in text else [text, text]
    if len(parts) != len(SIDES):
        raise BadInput(f"{text!r} has too many figures: write one for both sides, or Allied/Axis.")
    return {
        side: whole(part, lowest, highest) for side, part in zip(SIDES, parts, strict=True) if fold(part) not in NOTHING
    }


_COLUMNS: dict[str, tuple[str, Callable[[str], object]]] = {
    "weather": ("weather", partial(_condition, None, "weather")),
    "ec": ("ec", partial(_condition, _EC, "an EC")),
    "wind": ("wind", partial(_condition, _WIND, "a wind force")),
    "moon": ("moon", partial(_condition, _MOON, "a moon phase")),
    "cloud": ("cloud", lambda text: pick(text, _CLOUD, "a cloud cover")),
    "nvr": ("nvr", lambda text: whole(text, 0, 9)),
    "drm": ("historical_drm", lambda text: dict.fromkeys(SIDES, 0) | _per_side(-9, 9, text)),
    "cp": ("fixed_cp", partial(_per_side, 0, 999)),
}
_FLAGS = {"night": "night", "no game-end dr": "fixed_length"}


def _cells(sides: Mapping[str, Side], text: str) -> dict[str, Any]:
    attackers = {name: Attack(side) for name, side in sides.items()} | {"Dual": Attack.DUAL}
    fields: dict[str, Any] = {}
    faults = []
    for cell in filter(None, map(fold, text.split("|"))):
        try:
            name, value = _cell(attackers, cell)
            if name in fields:
                raise BadInput(f"{cell!r} repeats an earlier column: remove one.")
            fields[name] = value
        except BadInput as error:
            faults.append(str(error))
    if faults:
        raise BadInput(" ".join(faults))
    return fields


def _cell(attackers: Mapping[str, Attack], cell: str) -> tuple[str, object]:
    word, _, rest = cell.partition(" ")
    if cell in _FLAGS:
        return _FLAGS[cell], True
    if cell == "idle":
        return "attacker", Attack.IDLE
    if attack := re.fullmatch(r"(.+) attacks?", cell):
        return "attacker", pick(attack[1], attackers, "a side of this card")
    if first := re.fullmatch(r"(.+) ob sets up first", cell):
        sides = {name: Side(attack.value) for name, attack in attackers.items() if attack is not Attack.DUAL}
        return "ob_first", pick(first[1], sides, "a side of this card")
    if word in _COLUMNS and rest:
        name, parse = _COLUMNS[word]
        return name, parse(rest)
    examples = "write columns like 'German attack | weather Clear | EC Dry | wind F11.5 | DRM -1'."
    raise BadInput(f"{cell!r} is not understood: {likely(word, {*_COLUMNS, *_FLAGS} - {word}, examples)}")


def _row(sides: Mapping[str, Side], shared: Mapping[str, Any], text: str) -> ScenarioRow:
    first, _, rest = text.partition("|")
    time, date = time_and_date(first.strip())
    row = replace(_STAND_IN, label=date_label(time, date), date=date, night="Night" in time.split(), attacker=None)
    own = _cells(sides, rest)
    row = replace(row, **{**shared, **own})
    if row.night:
        return row
    if "nvr" in own or own.get("moon", PrintedCondition()) != PrintedCondition():
        raise BadInput("A moon or NVR belongs to a night scenario: add '| night', or remove it.")
    return replace(row, moon=PrintedCondition(), nvr=None, cloud="")


def read_scenarios(section: DocumentEntry, sides: Mapping[str, Side]) -> tuple[ScenarioRow, ...]:
    columns: ValueForm[dict[str, Any]] = ValueForm(partial(_cells, sides), {}, lambda rng: "")
    shared = section["all"].figure("All scenarios", columns) if section["all"].node else {}
    form = ValueForm(partial(_row, sides, shared), _STAND_IN, lambda rng: "AM 1 Jan 1944 | Dual attack")
    rows: list[ScenarioRow] = []
    for entry in section.children():
        if fold(entry.key) == "all":
            continue
        number = len(rows) + 1
        if entry.key.lstrip("0") != str(number):
            entry.complain(f"This row is scenario {number}, not {entry.key!r}: number the rows 1, 2, 3 in order.")
        row = entry.figure(f"Scenario {number}", form)
        if rows and row is not _STAND_IN and row.date < rows[-1].date:
            entry.complain(f"Scenario {number} is dated before scenario {number - 1}: check both dates.")
        if not rows and row.attacker in (None, Attack.IDLE):
            entry.complain("The Initial Scenario needs an attacker: add a column like '| German attack'.")
        rows.append(row)
    if not rows:
        section.complain("The card has no scenarios: under 'scenarios:' add '1: Dawn 20 May 1941 | German attack'.")
    return tuple(rows)


def lacks_fixed_cp(rows: tuple[ScenarioRow, ...], side: Side) -> list[int]:
    return [at for at, row in enumerate(rows[1:], start=2) if row is not _STAND_IN and side not in row.fixed_cp]


def _turns(text: str) -> tuple[int | None, ...]:
    ends: list[int | None] = []
    for turn in listed(fold(text)):
        found = re.fullmatch(r"([0-9]{1,2})(?: ?\((.*)\))?", turn)
        if not found or int(found[1]) != len(ends) + 1:
            example = "1, 2, 3, 4, 5 (1), 6 (3), 7 (6)"
            raise BadInput(f"{turn!r} is not turn {len(ends) + 1}: list each turn and its end number, like {example}.")
        ends.append(None if found[2] is None else whole(found[2], 1, 6))
    if not ends:
        raise BadInput("There are no turns: list them like 1, 2, 3, 4, 5 (1), 6 (3), 7 (6).")
    return tuple(ends)


TURNS: ValueForm[tuple[int | None, ...]] = ValueForm(
    _turns,
    (None,),
    lambda rng: rng.choice(("1, 2, 3, 4, 5, 6 (2), 7 (4), 8 (6)", "1, 2, 3, 4 (1), 5 (3), 6 (5), 7 (6)")),
)
