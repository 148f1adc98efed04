"""2.14 for a stack that the position has found: who goes, and where to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from plcompanion.asl.counters import VEHICLES, State
from plcompanion.asl.position.markers import FIRES, MINES, MarkerKind
from plcompanion.asl.position.model import Location, Piece
from plcompanion.engine.questions.base import Choice, Option, Ticks
from plcompanion.engine.questions.forms import Field, Form, Values
from plcompanion.engine.step import Part
from plcompanion.platoon_leader.map.front import HexCondition
from plcompanion.platoon_leader.map.placement import destinations
from plcompanion.platoon_leader.position.battlefield import Battlefield, battlefield
from plcompanion.platoon_leader.position.findings import Finding, must_leave
from plcompanion.platoon_leader.position.picking import piece_option
from plcompanion.platoon_leader.redeployment import rules
from plcompanion.platoon_leader.redeployment.rules import Situation
from plcompanion.platoon_leader.redeployment.stack_form import (
    MOVERS,
    SITUATIONS,
    Attempt,
    advice_on,
    cannot_move,
    summary,
)
from plcompanion.platoon_leader.view import View

_STRATEGIC = "strategic"
_STACKING_LIMIT = 6
"""In HS (A5.1)."""


def attempt_at(field: Battlefield, party: Sequence[Piece], *, strategic: bool = False) -> Attempt:
    unit = max(party, key=lambda piece: State.ISOLATED in piece.states)
    stack, condition, place = tuple(map(field.counter, party)), field.condition(unit), field.place(unit.location)
    situation = SITUATIONS[condition] if condition else Situation.FRIENDLY
    if condition is HexCondition.ENEMY and (strategic or not must_leave(field, unit)):
        situation = Situation.ISOLATED if field.is_isolated(unit) else Situation.STRONGPOINT
    can_move = not cannot_move(stack)
    if field.front is None or place is None:
        return Attempt(stack, situation, can_move, None if situation.cut_off else False)
    clusters = destinations(field.front, unit.side, place, rules.redeployment_range(stack))
    return Attempt(stack, situation, can_move and bool(clusters), None, advice_on(field.front, clusters))


def usual_party(finding: Finding) -> list[Piece]:
    """A Gun that may never move is left behind."""
    return [each for each in finding.pieces if State.FORTIFIED not in each.states or State.DISMANTLED in each.states]


def choose_party(view: View, finding: Finding) -> Part[Attempt | None]:
    """None if the players strike the stack from the list."""
    field = battlefield(view)
    party = usual_party(finding)
    usual = attempt_at(field, party)
    # One with no way out is always confirmed, since no roll stands between it and elimination.
    nothing_to_ask = not finding.must or (usual.tries and ("2.10", finding.location.hex) in field.dealt_with)
    if len(finding.pieces) == 1 and nothing_to_ask:
        return usual
    options = [piece_option(view, field, each) for each in finding.pieces]
    text = "Tick those that make this attempt together. The rest may try afterwards."
    if finding.must:
        options.append(Option(_STRATEGIC, "Its hex is Strategic Terrain, so it may stay"))
        text += f"\n{summary(usual)}"

    def forbids(keys: tuple[str, ...]) -> str:
        stack = tuple(field.counter(each) for each in finding.pieces if each.id in keys)
        if stack and not any(each.kind in MOVERS for each in stack):
            return "A weapon or armor leader cannot redeploy alone (2.141)."
        return cannot_move(tuple(each for each in stack if each.kind not in VEHICLES))

    keys = yield Ticks("party", text, tuple(options), tuple(each.id for each in party), forbids)
    party = [each for each in finding.pieces if each.id in keys]
    if not any(field.kind(each) in MOVERS for each in party):
        return None
    attempt = attempt_at(field, party, strategic=_STRATEGIC in keys)
    if _STRATEGIC in keys and attempt.tries:
        choices = (Option("stay", "It stays"), Option("go", "It tries to leave"))
        attempt = replace(attempt, tries=(yield Choice("strategic", summary(attempt), choices, None)) == "go")
    return attempt


def choose_destination(view: View, attempt: Attempt, movers: Sequence[Piece]) -> Part[Location]:
    field, setting, start = battlefield(view), view.stack_setting(), movers[0]
    place, front = field.place(start.location), field.front
    allowed: list[str] = []
    if front and place is not None:
        clusters = destinations(front, start.side, place, rules.redeployment_range(attempt.stack))
        hexes = sorted((each for cluster in clusters for each in cluster.hexes), key=place.distance)
        allowed = [front.layout.name(each) for each in sorted(hexes, key=front.isolated[start.side].__contains__)]

    def objection(to: Location) -> str:
        if allowed and to.hex not in allowed:
            return f"{to.hex} is not in a friendly cluster that it may reach (2.14)."
        if start.side.enemy in field.sides_in_hex[to.hex]:
            return f"{to.hex} holds an enemy unit."
        if any(each.kind is MarkerKind.BLAZE and each.location == to for each in field.position.markers):
            return f"{to} is ablaze, and no unit may enter a Blaze."
        there = {each.id: each for each in (*field.stacks[start.side].get(to, ()), *movers)}
        size = sum(field.counter(each).half_squads for each in there.values() if not each.is_captive)
        return f"That would overstack {to} (2.14)." if size > _STACKING_LIMIT else ""

    open_hexes = [name for name in allowed if not objection(Location(name))]
    risky = {each.location.hex for each in field.position.markers if each.kind in (*FIRES, *MINES)}
    safest = min(open_hexes, key=risky.__contains__, default="")
    hint = f"In range: {', '.join(open_hexes)}." if open_hexes else ""
    hex_field = Field("to", "Hex", partial(setting.location_among, allowed), default=safest, hint=hint, longest=40)
    text = f"It redeploys from {start.location}. Where to?"
    values: Values = yield Form(
        "destination", text, (hex_field,), "Move", forbids=lambda values: objection(values["to"])
    )
    to: Location = values["to"]
    return to
