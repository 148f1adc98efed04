"""2.14 and 2.141: units leave, or fail to leave, the places where play left them."""

from collections import Counter as Tally
from dataclasses import dataclass, replace

from plcompanion.campaign.agreement import HouseRule
from plcompanion.campaign.facts.common import Noted
from plcompanion.campaign.facts.fighting import Exchanged, Lost, Marked, Unmarked
from plcompanion.campaign.front import current_front, hex_name
from plcompanion.campaign.questions.base import Choice, Option
from plcompanion.campaign.questions.counter_fields import Counters, counters_field, labels_of
from plcompanion.campaign.questions.forms import Field, Form, Values, pick, yes_no
from plcompanion.campaign.questions.rolls import Roll
from plcompanion.campaign.state.table import ONE_SCENARIO_MARKS, Incident, Loss, Mark
from plcompanion.campaign.steps.aftermath import CREW_CVP
from plcompanion.campaign.steps.losses import eliminate, unit_by_unit
from plcompanion.campaign.steps.step import Part, Script, Topic, in_reph, roll_all, roll_one, step
from plcompanion.campaign.steps.unit_changes import battle_harden, casualty_reduce, elr_replace
from plcompanion.campaign.view import View
from plcompanion.rules import redeployment, tables
from plcompanion.rules.counters import INFANTRY, LEADERS, VEHICLES, Counter, Kind, tally
from plcompanion.rules.errors import BadInput
from plcompanion.rules.infantry import comrade
from plcompanion.rules.map.front import Condition
from plcompanion.rules.map.placement import destinations
from plcompanion.rules.redeployment import Situation
from plcompanion.rules.sides import Side
from plcompanion.rules.tables import Fate, Heat
from plcompanion.rules.text import capitalised

_SITUATIONS = {
    Condition.FRIENDLY: Situation.FRIENDLY,
    Condition.NO_MANS_LAND: Situation.NO_MANS_LAND,
    Condition.UNCONTROLLED: Situation.UNCONTROLLED,
    Condition.ISOLATED: Situation.ISOLATED,
    Condition.ENEMY: Situation.ENEMY,
}
_MOVERS = (*INFANTRY, *VEHICLES)


@dataclass(frozen=True)
class Attempt:
    stack: Counters
    situation: Situation
    tries: bool
    wounded: bool
    advice: str = ""
    """What the map says."""
    if_strategic: Situation | None = None
    """Set where the map cannot tell the situation, since it does not know the terrain."""


@step("2.14", "Redeployment", applies=in_reph, topic=Topic.MOVES)
def redeploy_units(view: View) -> Script:
    """One unit or stack at a time may try for the nearest friendly cluster within its range: 6 hexes for infantry,
    half its MP for a vehicle, 3 for a small Gun and 2 for any other. Nothing may overstack, or move twice.

    Isolated units use the harsher table. So does one in the enemy MLR and outside Strategic Terrain, and it is
    eliminated unless it gets away. Name Isolated units that stay, too: they are short of ammunition.

    Name the weapons that a stack carries, and the app counts its PP.
    """
    return (yield from unit_by_unit(view, "Who redeploys next, or stays Isolated?", "unit or stack", _redeploy))


def _redeploy(view: View, side: Side, key: str) -> Part[None]:
    attempt = _attempt(view, side, (yield _stack_form(view, side)))
    if attempt is None:
        return
    if attempt.if_strategic:
        options = (
            Option("open", "No: it must leave"),
            Option("go", "Yes, and it tries to leave"),
            Option("stay", "Yes, and it stays"),
        )
        terrain = yield Choice("terrain", "It is in the enemy MLR. Is its hex Strategic Terrain?", options)
        situation = attempt.situation if terrain == "open" else attempt.if_strategic
        attempt = replace(attempt, situation=situation, tries=attempt.tries and terrain != "stay", if_strategic=None)
    stack, situation = attempt.stack, attempt.situation
    marks = yield from _lift_marks(view, side, stack)
    fates: tuple[Fate, ...] = (Fate.REMAINS,)
    if attempt.tries:
        overload = -1 if view.adopts(HouseRule.OVERLOAD_AS_PRINTED) else 1
        roll = Roll(
            key,
            f"{view.name(side)} {tally(unit.name for unit in stack)}",
            redeployment.redeployment_table(stack, situation),
            redeployment.redeployment_modifiers(stack, overload_drm=overload, wounded=attempt.wounded),
            side,
            on_two=None if redeployment.is_vehicle(stack) else (Fate.REDEPLOYS,),
        )
        outcome = yield from roll_one(_summary(attempt), roll)
        fates = outcome.result
        if outcome.original == 2 and roll.on_two:
            yield from _heat_of_battle(view, side, stack, key)
    survivors = yield from _suffer(side, attempt, fates, key)
    if survivors and Fate.REMAINS in fates and situation is Situation.ISOLATED:
        yield Marked(side, labels_of(survivors), Mark.SHORT_OF_AMMUNITION)
    if survivors and Mark.ENCIRCLED in marks:
        yield Marked(side, labels_of(survivors), Mark.ENCIRCLED)


def _lift_marks(view: View, side: Side, stack: Counters) -> Part[list[Mark]]:
    """The table knows marks only by kind of counter, so ask whether these are the ones, and take theirs off."""
    # A shortage noted in this RePh belongs to a unit that has had its turn; only one from before an Idle can recur.
    lifted = []
    for mark in ONE_SCENARIO_MARKS if view.table.last.idle else (Mark.ENCIRCLED,):
        if bearers := list((Tally(labels_of(stack)) & Tally(view.table.marked(side, mark))).elements()):
            text = f'Is this the {tally(bearers)} already noted as "{mark}"?'
            if (yield Choice(mark, text, (Option("yes", "Yes"), Option("no", "No, another")))) == "yes":
                lifted.append(mark)
                for label in bearers:
                    yield Unmarked(side, label, mark)
    return lifted


def _suffer(side: Side, attempt: Attempt, fates: tuple[Fate, ...], key: str) -> Part[list[Counter]]:
    """Returns the units that are left."""
    stack = list(attempt.stack)
    if Fate.ELIMINATED in fates or (Fate.REDEPLOYS not in fates and attempt.situation is Situation.ENEMY):
        yield from eliminate(side, attempt.stack)
        return []
    if Fate.ABANDONED in fates:
        leaders = tuple(unit for unit in stack if unit.kind is Kind.ARMOR_LEADER)
        yield from eliminate(side, leaders)
        yield Lost(side, Loss(CREW_CVP * sum(unit.kind is Kind.AFV for unit in stack)))
        yield Noted("The vehicle is Abandoned, and its crew is lost.")
    if Fate.REPLACED in fates or Fate.REDUCED in fates:
        harm = elr_replace if Fate.REPLACED in fates else casualty_reduce
        hit = yield from _select(side, [unit for unit in stack if unit.kind in INFANTRY], key)
        for place, unit in enumerate(hit):
            stack.remove(unit)
            stack += yield from harm(side, unit, f"{key}.{place}", wounded=attempt.wounded and unit.kind in LEADERS)
    return [unit for unit in stack if unit.kind in _MOVERS]


def _select(side: Side, units: list[Counter], key: str) -> Part[list[Counter]]:
    if len(units) < 2:
        return units
    rolls = [Roll(str(place), unit.label, tables.RANDOM_SELECTION, side=side) for place, unit in enumerate(units)]
    throws = yield from roll_all(
        f"{key} selection", "Random Selection: the highest dr is hit, and so is any tie.", rolls
    )
    highest = max(throw.result for throw in throws)
    return [unit for unit, throw in zip(units, throws, strict=True) if throw.result == highest]


def _heat_of_battle(view: View, side: Side, stack: Counters, key: str) -> Part[None]:
    led = any(unit.kind in LEADERS for unit in stack)
    no_surrender = view.card.no_quarter or Incident.MASSACRE in view.table.incidents
    eligible = [unit for unit in stack if unit.kind in (Kind.SQUAD, Kind.HALF_SQUAD, *LEADERS)]
    for place, unit in enumerate((yield from _select(side, eligible, f"{key} heat"))):
        table, modifiers = redeployment.heat_roll(unit, led=led, no_surrender=no_surrender)
        roll = Roll(f"{key}.{place} heat", unit.label, table, modifiers, side)
        heat = (yield from roll_one("An Original 2 brings Heat of Battle.", roll)).result
        if heat is Heat.SURRENDER:
            options = (Option("no", "No: it is eliminated"), Option("yes", "Yes: it is Battle Hardened"))
            text = "It would surrender. Is it Fanatic or Gurkha, or under No Quarter (A15.5)?"
            if (yield Choice("surrender", text, options)) == "no":
                yield from eliminate(side, (unit,))
                continue
        if heat in (Heat.HERO, Heat.HERO_AND_HARDENED):
            if unit.kind in LEADERS:
                yield Noted(f"{unit.label} turns heroic, and rises a grade at 2.221.")
            else:
                yield Exchanged(side, (), (comrade(unit, "hero").label,), "Heat of Battle")
        if heat is not Heat.HERO:
            yield from battle_harden(view, side, unit)


def _stack_form(view: View, side: Side) -> Form:
    def one_kind(stack: Counters) -> None:
        vehicles = sum(unit.kind in VEHICLES for unit in stack)
        if stack and not any(unit.kind in _MOVERS for unit in stack):
            raise BadInput("A weapon cannot redeploy alone: name who has it (2.141).")
        if vehicles > 1 or (vehicles and any(unit.kind in INFANTRY and unit.kind is not Kind.CREW for unit in stack)):
            raise BadInput("A vehicle rolls by itself, with any armor leader or towed Gun (2.14).")

    mapped = view.table.plan is not None
    situations: dict[str, Situation | None] = {"as the map shows": None} if mapped else {}
    situations |= {capitalised(situation): situation for situation in Situation}
    fields = (
        counters_field(
            "stack", "Unit or stack", view.card.sides[side], check=one_kind, hint="Leave it empty to go back."
        ),
        *([Field("hex", "Hex", lambda text: hex_name(view, text), longest=12)] if mapped else []),
        pick("situation", "Where it is", situations, extra=mapped),
        pick("tries", "It", {"tries to redeploy": True, "stays, or has nowhere in range": False}, extra=True),
        yes_no("wounded", "Leader wounded", extra=True),
    )

    def preview(values: Values) -> str:
        attempt = _attempt(view, side, values)
        return _summary(attempt) if attempt else ""

    return Form("stack", "", fields, "Go on", preview)


def _attempt(view: View, side: Side, values: Values) -> Attempt | None:
    stack, situation, tries = values["stack"], values["situation"], values["tries"]
    if not stack:
        return None
    front = current_front(view)
    if situation is not None:  # The players' answer beats the map.
        return Attempt(stack, situation, tries, values["wounded"])
    if front is None or not values["hex"]:
        raise BadInput("Give its hex, or say where it is (2.13).")
    place = front.layout.parse_hex(values["hex"])
    clusters = destinations(front, side, place, redeployment.redeployment_range(stack))
    situation = _SITUATIONS[front.condition(side, place)]
    where = ", ".join(f"{front.layout.name(each.nearest)} ({each.distance} away)" for each in clusters[:3])
    advice = f"Nearest clusters: {where}." if clusters else "No friendly cluster is in range."
    if_strategic = None
    if situation is Situation.ENEMY:
        if_strategic = Situation.ISOLATED if place in front.isolated[side] else Situation.STRONGPOINT
    return Attempt(stack, situation, tries and bool(clusters), values["wounded"], advice, if_strategic)


def _summary(attempt: Attempt) -> str:
    where = "in the enemy MLR" if attempt.if_strategic else attempt.situation
    if attempt.tries:
        table = "Isolated" if attempt.situation.cut_off else "Non-Isolated"
        course = f"{table} table, range {redeployment.redeployment_range(attempt.stack)} hexes."
    else:
        must_leave = attempt.situation is Situation.ENEMY and not attempt.if_strategic
        course = "it is eliminated." if must_leave else "it stays, with no roll."
    return f"{capitalised(where)}: {course} {attempt.advice}".strip()
