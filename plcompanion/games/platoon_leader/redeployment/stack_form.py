"""The form on which a unit or stack is named at 2.14, and what the app makes of it."""

from collections.abc import Sequence

from plcompanion.asl.counters import INFANTRY, NOT_MOBILE, VEHICLES, Counters, Kind, State, Whereabouts
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.engine.questions.forms import Field, Form, Values, pick
from plcompanion.games.platoon_leader.front.front import Front, HexCondition
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.map.placement import Destination, destinations
from plcompanion.games.platoon_leader.tables import redeployment
from plcompanion.games.platoon_leader.tables.redeployment import Situation
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import View

MOVERS = (*INFANTRY, *VEHICLES)
SITUATIONS = {
    HexCondition.FRIENDLY: Situation.FRIENDLY,
    HexCondition.NO_MANS_LAND: Situation.NO_MANS_LAND,
    HexCondition.UNCONTROLLED: Situation.UNCONTROLLED,
    HexCondition.ISOLATED: Situation.ISOLATED,
    HexCondition.ENEMY: Situation.ENEMY,
}


@immutable
class Attempt:
    stack: Counters
    situation: Situation
    tries: bool
    ends_isolated: bool | None
    """Whether the ground that it makes for is Isolated. None where only the players can say."""
    advice: str = ""
    """What the map says."""
    if_strategic: Situation | None = None
    """Set where the map cannot tell the situation, since it does not know the terrain."""


def stack_form(view: View, side: Side) -> Form:
    mapped = view.public.plan is not None
    situations: dict[str, Situation | None] = {"as the map shows": None} if mapped else {}
    situations |= {capitalised(situation): situation for situation in Situation}
    hint = "Write wounded, other or dm before a counter if it is. Empty goes back."
    fields = (
        counters_field("stack", "Unit or stack", view, side, noted=True, placed=True, check=_check_stack, hint=hint),
        *([Field("hex", "Hex", view.hex_name, longest=40)] if mapped else []),
        pick("situation", "Where it is", situations),
        pick("tries", "It", {"tries to redeploy": True, "stays, or has nowhere in range": False}, extra=True),
    )

    def preview(values: Values) -> str:
        attempt = attempt_of(view, side, values)
        return summary(attempt) if attempt else ""

    def forbids(values: Values) -> str:
        attempt = attempt_of(view, side, values)
        return cannot_move(attempt.stack) if attempt and attempt.tries else ""

    return Form("stack", "", fields, "Go on", preview, forbids)


def _check_stack(stack: Counters) -> None:
    vehicles = sum(unit.kind in VEHICLES for unit in stack)
    if stack and not any(unit.kind in MOVERS for unit in stack):
        raise BadInput("A weapon or armor leader cannot redeploy alone: name the unit too (2.141).")
    if vehicles > 1 or (vehicles and any(unit.kind in INFANTRY and unit.kind is not Kind.CREW for unit in stack)):
        raise BadInput("A vehicle rolls by itself, with any towed Gun or armor leader, as in 9-1 AL (2.14).")


def cannot_move(stack: Counters) -> str:
    for unit in stack:
        if unit.kind in VEHICLES and unit.states & NOT_MOBILE:
            return "Only a manned, mobile vehicle redeploys (2.141). Say that it stays, or write other before it."
        if State.FORTIFIED in unit.states and State.DISMANTLED not in unit.states:
            return (
                f"A Gun set up in a pillbox or Fortified Location never moves (CG4). Leave the {unit.name} out, or "
                "write other before it if this is another."
            )
    return ""


def attempt_of(view: View, side: Side, values: Values) -> Attempt | None:
    stack, situation, tries = values["stack"], values["situation"], values["tries"]
    if not stack:
        return None
    start = values.get("hex") or next((unit.hex for unit in stack if unit.hex), "")
    stack = tuple(unit if unit.hex else unit.at(Whereabouts(hex=start)) for unit in stack) if start else stack
    if situation is not None:  # The players' answer beats the map.
        return Attempt(stack, situation, tries, None if situation.cut_off else False)
    front = current_front(view)
    if front is None or not start:
        raise BadInput("Give its hex, or say where it is (2.13).")
    place = front.layout.parse_hex(start)
    clusters = destinations(front, side, place, redeployment.redeployment_range(stack))
    situation = SITUATIONS[front.condition(side, place)]
    if_strategic = None
    if situation is Situation.ENEMY:
        if_strategic = Situation.ISOLATED if place in front.isolated[side] else Situation.STRONGPOINT
        # Open ground may still hold an entrenchment, so only Strategic Terrain spares the question.
        if place in front.by_terrain.hexes:
            situation, if_strategic = if_strategic, None
    endings = {destination.isolated for destination in clusters}
    ends_isolated = endings.pop() if len(endings) == 1 else None
    return Attempt(stack, situation, tries and bool(clusters), ends_isolated, advice_on(front, clusters), if_strategic)


def advice_on(front: Front, clusters: Sequence[Destination]) -> str:
    where = ", ".join(
        f"{front.layout.name(cluster.nearest)} ({cluster.distance} away{', Isolated' if cluster.isolated else ''})"
        for cluster in clusters[:3]
    )
    return f"Nearest clusters: {where}." if clusters else "No friendly cluster is in range."


def summary(attempt: Attempt) -> str:
    where = "in the enemy MLR" if attempt.if_strategic else attempt.situation
    if attempt.tries:
        table = "Isolated" if attempt.situation.cut_off else "Non-Isolated"
        course = f"{table} table, range {redeployment.redeployment_range(attempt.stack)} hexes."
    else:
        must_leave = attempt.situation is Situation.ENEMY and not attempt.if_strategic
        course = "it is eliminated." if must_leave else "it stays, with no roll."
    return f"{capitalised(where)}: {course} {attempt.advice}".strip()
