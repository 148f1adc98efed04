"""Squad Leader's infantry fire and Close Combat, from its data card."""

from fractions import Fraction

from plcompanion.asl.squad_leader import INFANTRY_FIRE
from plcompanion.engine.basics.dice import DiceTable, Modifier, at_most, in_force, net
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.forms import (
    BadField,
    Field,
    Form,
    Typing,
    Values,
    number,
    pick,
    whole_or_half,
    yes_no,
)
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Part, Script, Step, roll_one
from plcompanion.games.single_scenario.card.model import SQUAD_LEADER
from plcompanion.games.single_scenario.card.reader import CLOSE_COMBAT
from plcompanion.games.single_scenario.card.values import kill_numbers
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.tabletop.card.document import LONGEST_TEXT
from plcompanion.tabletop.state.facts import CardCorrected

_HALF = Fraction(1, 2)
_MULTIPLIERS = {
    "point blank": ("Point blank", Fraction(2)),
    "long": ("Long range", _HALF),
    "moved": ("Firer moved", _HALF),
    "area": ("Area fire", _HALF),
}
_TERRAIN = {
    "open": Modifier(0, "in the open, or wheat"),
    "moving": Modifier(-2, "moving in the open"),
    "woods": Modifier(1, "woods or shellhole"),
    "afv": Modifier(1, "beneath an AFV"),
    "wooden": Modifier(2, "wooden building"),
    "stone": Modifier(3, "stone building"),
}
_HEXSIDES = {"none": Modifier(0, "none"), "hedge": Modifier(1, "hedge"), "wall": Modifier(2, "stone wall")}
_FIRE_DRM = {"bore": Modifier(-2, "Bore sighted"), "double time": Modifier(-1, "Double time in cover")}
_CLOSE_COMBAT_DRM = {
    "capture": Modifier(1, "To capture"),
    "exhausted": Modifier(-1, "Target is CX"),
    "landing target": Modifier(-2, "Target is landing"),
    "landing": Modifier(2, "Attacker is landing"),
}


def _is_squad_leader(view: ScenarioView) -> bool:
    return view.card.game == SQUAD_LEADER and not view.public.over


@Step.of("fire", "Fire attack", on_demand=True, applies=_is_squad_leader)
def fire_attack(view: ScenarioView) -> Script:
    """The firepower is doubled or halved as you say, and uses the highest column that it reaches (SL 10.3). If the
    firers differ, add them up yourself and leave those lines at no. At the roll, a adds any other DRM.
    """
    fields = (
        _firepower("fp", "Firepower"),
        number("leader", "Leadership", 0, -3, 3),
        pick("terrain", "Target", {modifier.reason: key for key, modifier in _TERRAIN.items()}),
        pick("hexside", "Hexside", {modifier.reason: key for key, modifier in _HEXSIDES.items()}, extra=True),
        *(yes_no(key, label, extra=True) for key, (label, _) in _MULTIPLIERS.items()),
        *(yes_no(key, modifier.reason, extra=True) for key, modifier in _FIRE_DRM.items()),
    )

    def preview(values: Values) -> str:
        return f"{_column(values).title}, DRM {net(_fire_modifiers(values)):+d}."

    values = yield Form("attack", "", fields, "Roll", preview)
    yield from _roll(_column(values), _fire_modifiers(values))
    return ""


def _column(values: Values) -> DiceTable[str]:
    firepower = Fraction(values["fp"])
    for key, (_, multiplier) in _MULTIPLIERS.items():
        firepower *= multiplier if values[key] else 1
    if firepower < 1:
        raise BadField("fp", "That comes to less than 1 FP, which has no column.")
    return INFANTRY_FIRE[max(column for column in INFANTRY_FIRE if column <= firepower)]


def _fire_modifiers(values: Values) -> tuple[Modifier, ...]:
    chosen = (modifier for key, modifier in _FIRE_DRM.items() if values[key])
    return in_force(
        Modifier(values["leader"], "leadership"), _TERRAIN[values["terrain"]], _HEXSIDES[values["hexside"]], *chosen
    )


@Step.of("close-combat", "Close Combat", on_demand=True, applies=_is_squad_leader)
def close_combat(view: ScenarioView) -> Script:
    """The odds are rounded down to a column, and a roll at or below its kill number succeeds (SL 20.3). The app does
    not hold the kill numbers: you type them in once, and they are kept for your later games.
    """
    if not view.card.kill_numbers:
        yield from _type_kill_numbers()
    fields = (
        _firepower("attack", "Attacker's FP"),
        _firepower("defence", "Defender's FP"),
        number("leader", "Leadership", 0, -3, 3),
        *(yes_no(key, modifier.reason, extra=True) for key, modifier in _CLOSE_COMBAT_DRM.items()),
    )
    values = yield Form("attack", "", fields, "Roll", lambda values: _odds_table(view, values).title)
    chosen = (modifier for key, modifier in _CLOSE_COMBAT_DRM.items() if values[key])
    yield from _roll(_odds_table(view, values), in_force(Modifier(values["leader"], "leadership"), *chosen))
    return ""


def _type_kill_numbers() -> Part[None]:
    def checked(text: str) -> str:
        if not kill_numbers(text):
            raise BadInput("Copy each column from your own data card.")
        return text

    hint = "Each column's odds, a space and its kill number, with commas between."
    field = Field("table", "Columns", checked, longest=LONGEST_TEXT, hint=hint)
    text = "Copy the Close Combat Table (20.3) from your data card. It is kept for your later games."
    yield CardCorrected({CLOSE_COMBAT: (yield Form("table", text, (field,), "Keep"))["table"]})


def _odds_table(view: ScenarioView, values: Values) -> DiceTable[bool]:
    columns, ratio = view.card.kill_numbers, Fraction(values["attack"]) / Fraction(values["defence"])
    odds, kill = max((column for column in columns if column[0] <= ratio), default=columns[0])
    title = f"CC at {odds.numerator}-{odds.denominator}, kill number {kill}"
    return at_most(title, "SL 20.3", 2, kill, "captured" if values["capture"] else "eliminated", "no effect")


def _firepower(key: str, label: str) -> Field:
    def parse(text: str) -> float:
        if not text or not (firepower := whole_or_half(text)):
            raise BadInput("Give the firepower.")
        return firepower

    return Field(key, label, parse, Typing.WORDS)


def _roll(table: DiceTable[object], modifiers: tuple[Modifier, ...]) -> Part[None]:
    yield from roll_one("", Roll("attack", table.title, table, modifiers))
