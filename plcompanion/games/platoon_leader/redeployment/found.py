"""2.14 for a stack that the position has found: who goes, and where to."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from plcompanion.asl.counters import State
from plcompanion.asl.stacking import is_overstacked
from plcompanion.battle.hidden.own_text import board_of
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.markers import FIRES, MINES, MarkerKind
from plcompanion.battle.position.model import Location, Piece
from plcompanion.battle.position.text import StackSetting
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.questions.base import Choice, Option, Ticks
from plcompanion.engine.questions.forms import Field, Form, Values
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.front.front import STRATEGIC_TERRAIN, HexCondition
from plcompanion.games.platoon_leader.map.placement import destinations
from plcompanion.games.platoon_leader.position.battlefield import Battlefield, battlefield
from plcompanion.games.platoon_leader.position.findings import Finding, must_leave
from plcompanion.games.platoon_leader.position.picking import piece_option
from plcompanion.games.platoon_leader.redeployment.stack_form import (
    MOVERS,
    SITUATIONS,
    Attempt,
    advice_on,
    cannot_move,
    summary,
)
from plcompanion.games.platoon_leader.tables import redeployment as rules
from plcompanion.games.platoon_leader.tables.redeployment import Situation
from plcompanion.games.platoon_leader.view.views import View

_STRATEGIC = "strategic"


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
    hexes = (field.front.layout.name(at) for cluster in clusters for at in cluster.hexes)
    has_room = any(not _why_closed(field, party, Location(name)) for name in hexes)
    advice = advice_on(field.front, clusters) if has_room or not clusters else "No friendly hex in range has room."
    return Attempt(stack, situation, can_move and has_room, None, advice)


def usual_party(field: Battlefield, finding: Finding) -> list[Piece]:
    """A Gun that may never move is left behind."""
    return [piece for piece in finding.pieces if not field.may_never_move(piece)]


def choose_party(view: View, finding: Finding) -> Part[Attempt | None]:
    """None if the players strike the stack from the list."""
    field = battlefield(view)
    party, must, strategic = usual_party(field, finding), finding.must, False
    if must and field.is_terrain_in_doubt(finding.location):
        strategic = yield from _ask_if_strategic(finding.location)
        must, is_confirmed = not strategic, True
    else:
        # One with no way out is always confirmed, since no roll stands between it and elimination.
        is_confirmed = not must or attempt_at(field, party).tries
    if len(finding.pieces) > 1 or not is_confirmed:
        keys = yield _party_ticks(view, field, finding, party, must=must)
        party, strategic = [piece for piece in finding.pieces if piece.id in keys], strategic or _STRATEGIC in keys
        if _STRATEGIC in keys:
            yield Noted(f"The players say that {finding.location.hex} is Strategic Terrain, though the map does not.")
    if not any(field.kind(piece) in MOVERS for piece in party):
        return None
    attempt = attempt_at(field, party, strategic=strategic)
    if strategic and attempt.tries:
        choices = (Option("stay", "It stays"), Option("go", "It tries to leave"))
        attempt = replace(attempt, tries=(yield Choice("strategic", summary(attempt), choices, None)) == "go")
    return attempt


def _ask_if_strategic(location: Location) -> Part[bool]:
    options = (Option("no", "No: it must leave"), Option("yes", "Yes: it may stay"))
    text = f"It is in the enemy MLR. Is {location.hex} Strategic Terrain?\n{STRATEGIC_TERRAIN}"
    answer: str = yield Choice("terrain", text, options, None)
    return answer == "yes"


def _party_ticks(view: View, field: Battlefield, finding: Finding, party: Sequence[Piece], *, must: bool) -> Ticks:
    holders = {held.id: f"held by the {field.name(unit)}" for unit in finding.pieces for held in field.held_by(unit)}
    options = [piece_option(view, field, piece, holders.get(piece.id, "")) for piece in finding.pieces]
    text = "Tick those that make this attempt together. The rest may try afterwards."
    if must:
        text += f"\n{summary(attempt_at(field, party))}"
        if not field.is_terrain_in_doubt(finding.location):
            options.append(Option(_STRATEGIC, "Its hex is Strategic Terrain after all, so it may stay"))

    def forbids(keys: tuple[str, ...]) -> str:
        ticked = [piece for piece in finding.pieces if piece.id in keys]
        if ticked and not any(field.kind(piece) in MOVERS for piece in ticked):
            return "A weapon or armor leader cannot redeploy alone (2.141)."
        if must and not ticked and _STRATEGIC not in keys:
            return "A unit in the enemy MLR and outside Strategic Terrain must try to leave (2.14)."
        if any(map(field.may_never_move, ticked)):
            return "A Gun set up in a pillbox or Fortified Location never moves (CG4)."
        return ""

    return Ticks("party", text, tuple(options), tuple(piece.id for piece in party), forbids)


def _why_closed(field: Battlefield, movers: Sequence[Piece], to: Location) -> str:
    """Empty if they may end there."""
    side = movers[0].side
    if side.enemy in field.sides_in_hex[to.hex]:
        return f"{to.hex} holds an enemy unit."
    if any(marker.kind is MarkerKind.BLAZE and marker.location == to for marker in field.position.markers):
        return f"{to} is ablaze, and no unit may enter a Blaze."
    there = {piece.id: piece for piece in (*field.stacks[side].get(to, ()), *movers)}
    if is_overstacked(field.counter(piece) for piece in there.values() if State.PRISONER not in piece.states):
        return f"That would overstack {to} (2.14)."
    return ""


def leave_behind(view: View, movers: Sequence[Piece], holders: Mapping[str, str]) -> Part[list[Piece]]:
    """Returns those that go. `holders` says who held each weapon before the roll."""
    field, standing = battlefield(view), view.position.pieces
    dropped = [piece for piece in movers if holders.get(piece.id) and holders[piece.id] not in standing]
    if not dropped:
        return list(movers)
    text = "These have lost their unit. Tick any that the others take along. The rest stay in the hex."
    taken = yield Ticks("taken along", text, tuple(piece_option(view, field, piece) for piece in dropped))
    bearer = next(piece for piece in movers if field.is_unit(piece))
    if picked_up := tuple(replace(piece, carrier=bearer.id) for piece in dropped if piece.id in taken):
        yield PositionChanged("", picked_up)
    return [*(piece for piece in movers if piece not in dropped), *picked_up]


def choose_destination(view: View, attempt: Attempt, movers: Sequence[Piece]) -> Part[Location]:
    field, setting, start = battlefield(view), view.stack_setting(), movers[0]
    place, front = field.place(start.location), field.front
    allowed: list[str] = []
    if front and place is not None:
        clusters = destinations(front, start.side, place, rules.redeployment_range(attempt.stack))
        hexes = sorted((hex_name for cluster in clusters for hex_name in cluster.hexes), key=place.distance)
        allowed = [
            front.layout.name(hex_name) for hex_name in sorted(hexes, key=front.isolated[start.side].__contains__)
        ]

    def objection(to: Location) -> str:
        if allowed and to.hex not in allowed:
            return f"{to.hex} is not in a friendly cluster that it may reach (2.14)."
        return _why_closed(field, movers, to)

    open_hexes = [name for name in allowed if not objection(Location(name))]
    risky = {marker.location.hex for marker in field.position.markers if marker.kind in (*FIRES, *MINES)}
    safest = min(open_hexes, key=risky.__contains__, default="")
    hint = f"In range: {', '.join(open_hexes)}." if open_hexes else ""
    hex_field = Field(
        "to", "Hex", partial(_destination, setting, allowed, start.location), default=safest, hint=hint, longest=40
    )
    text = f"It redeploys from {start.location}. Where to?"
    values: Values = yield Form(
        "destination", text, (hex_field,), "Move", forbids=lambda values: objection(values["to"])
    )
    to: Location = values["to"]
    return to


def _destination(setting: StackSetting, allowed: Collection[str], start: Location, text: str) -> Location:
    """With no map to say what is in range, a hex with no board is on the one that it leaves."""
    board = "" if allowed or board_of(text) else board_of(start.hex)
    return setting.location_among(allowed, board + text)
