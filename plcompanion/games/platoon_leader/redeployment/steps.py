"""2.14 and 2.141: units leave, or fail to leave, the places where play left them."""

from collections import Counter as Tally
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from plcompanion.asl.counters import Counters, Kind, State, tally
from plcompanion.battle.casualties.model import labels_of, places_of
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.pieces import pieces_of
from plcompanion.engine.basics.dice import net
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.questions.base import Choice, Option, Ticks
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.steps.step import Part, Script, roll_one
from plcompanion.games.platoon_leader.casualties.losses import call_for, leave_weapons, note_states
from plcompanion.games.platoon_leader.casualties.unit_by_unit import FoundOption, unit_by_unit
from plcompanion.games.platoon_leader.facts.counters import Marked, Unmarked
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.facts.redeployment import Redeployed
from plcompanion.games.platoon_leader.front.front import STRATEGIC_TERRAIN
from plcompanion.games.platoon_leader.map.marking import explains_strategic_terrain
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.changes import clear_states, labels_off_position, mark, move
from plcompanion.games.platoon_leader.position.findings import Finding, redeployers
from plcompanion.games.platoon_leader.position.picking import dealt_with, finding_option
from plcompanion.games.platoon_leader.redeployment.found import (
    attempt_at,
    choose_destination,
    choose_party,
    leave_behind,
    usual_party,
)
from plcompanion.games.platoon_leader.redeployment.results import SUBJECT_TO_HEAT, apply_fates, roll_heat_of_battle
from plcompanion.games.platoon_leader.redeployment.stack_form import MOVERS, Attempt, attempt_of, stack_form, summary
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.state.marks import ONE_SCENARIO_MARKS, Mark
from plcompanion.games.platoon_leader.tables import redeployment
from plcompanion.games.platoon_leader.tables.redeployment import Situation
from plcompanion.games.platoon_leader.tables.reph import Fate
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import in_reph


@step("2.14", "Redeployment", applies=in_reph, topic=Topic.MOVES, in_rounds=True)
@explains_strategic_terrain
def redeploy_units(view: View) -> Script:
    """One unit or stack at a time may try for the nearest friendly cluster within its range: 6 hexes for infantry,
    half its MP for a vehicle, 3 for a small Gun and 2 for any other. Nothing may overstack, move twice, or cross a
    river without a crossing. A bogged vehicle is not mobile, which is unverified.

    Isolated units use the harsher table. So does one in the enemy MLR and outside Strategic Terrain, and it is
    eliminated unless it gets away. Name Isolated units that stay, too: they are short of ammunition.

    With a position, each stack is listed with its DRM and its chance of getting away. Otherwise name the weapons that
    a stack carries, and the app counts its PP.
    """
    isolated = Tally(view.public.calls.get("2.14", ()))
    text = "Who redeploys next, or stays Isolated?"
    if isolated:
        text += f"\nIsolated in the last scenario: {tally(label for _, label in isolated.elements())}."
    lost = yield from unit_by_unit(
        view, "2.14", text, "unit or stack", partial(_name_stack, isolated), partial(_found_stacks, {})
    )
    yield from _cut_off_those_that_stay(view)
    if unnamed := list(isolated.elements()):
        text = "Tick each that is still on the map and Isolated. It stays short of ammunition (1.2)."
        options = tuple(Option(str(place), label) for place, (_, label) in enumerate(unnamed))
        still = yield Ticks("still isolated", text, options, tuple(option.key for option in options))
        for side in SIDES:
            if labels := tuple(label for owner, label in (unnamed[int(place)] for place in still) if owner is side):
                yield Marked(side, labels, Mark.SHORT_OF_AMMUNITION)
    return lost


def _found_stacks(worded: dict[tuple[Finding, Attempt | None], Option], view: View) -> list[FoundOption]:
    """`worded` keeps each stack's line from one round to the next, since working out its odds takes time."""

    def handle(finding: Finding, key: str) -> Part[None]:
        if attempt := (yield from choose_party(view, finding)):
            yield from _redeploy(view, finding.pieces[0].side, attempt, key)
        else:
            yield DealtWith("2.14", tuple(piece.id for piece in finding.pieces))

    def note(finding: Finding, attempt: Attempt) -> str:
        where = "must leave" if finding.must else "Isolated" if attempt.situation.cut_off else "may leave"
        if finding.must and field.is_terrain_in_doubt(finding.location):
            where += "?"
        where = f"{view.name(finding.pieces[0].side)}, {where}"
        if not attempt.tries:
            return f"{where}, no way out"
        roll = _roll(view, finding.pieces[0].side, attempt, "")
        lines = roll.table.lines(drm := net(roll.modifiers))
        chance = sum(
            line.chance for line in lines if redeployment.gets_away(attempt.stack, roll.result(line.roll, drm))
        )
        return f"{where}, {drm:+d}: {float(chance):.0%}"

    def option(finding: Finding) -> Option:
        attempt = attempt_at(field, usual_party(field, finding)) if finding.brings_up else None
        if (finding, attempt) not in worded:
            worded[finding, attempt] = finding_option(view, field, finding, note(finding, attempt) if attempt else "")
        return worded[finding, attempt]

    field = battlefield(view)
    return [FoundOption(option(finding), partial(handle, finding), finding.must) for finding in redeployers(field)]


def _cut_off_those_that_stay(view: View) -> Part[None]:
    field = battlefield(view)
    for side in SIDES:
        units = (piece for piece in field.pieces(side) if field.is_unit(piece) and field.is_isolated(piece))
        short = tuple(field.counter(piece) for piece in units if State.SHORT_OF_AMMUNITION not in piece.states)
        yield from mark(view, side, short, Mark.SHORT_OF_AMMUNITION)


def _name_stack(isolated: Tally[tuple[Side, str]], view: View, side: Side, key: str) -> Part[None]:
    """`isolated` are those of the last scenario that have not been named yet."""
    attempt = attempt_of(view, side, (yield stack_form(view, side)))
    if attempt is None:
        return
    attempt = yield from _settle_terrain(attempt)
    if attempt.situation.cut_off:
        isolated.subtract((side, label) for label in labels_of(attempt.stack))
    yield from note_states(view, side, attempt.stack)
    yield from _redeploy(view, side, attempt, key)


def _redeploy(view: View, side: Side, attempt: Attempt, key: str) -> Part[None]:
    marks = yield from _lift_marks(view, side, tuple(unit for unit in attempt.stack if not unit.piece))
    fates: tuple[Fate, ...] = (Fate.ELIMINATED if attempt.situation is Situation.ENEMY else Fate.REMAINS,)
    stack, holders = list(attempt.stack), {piece.id: piece.carrier for piece in pieces_of(view, attempt.stack)}
    if attempt.tries:
        roll = _roll(view, side, attempt, key)
        outcome = yield from roll_one(summary(attempt), roll)
        fates = outcome.result
        if outcome.original == 2 and roll.on_two:
            stack = yield from roll_heat_of_battle(view, side, stack, key)
    survivors = yield from apply_fates(view, side, stack, fates, key)
    if not survivors:
        yield from dealt_with("2.14", attempt.stack)
        if Fate.ELIMINATED not in fates:
            yield from leave_weapons(side, attempt.stack)
        return
    yield from dealt_with("2.14", (*survivors, *attempt.stack))
    movers = pieces_of(view, {counter.piece: counter for counter in (*survivors, *attempt.stack)}.values())
    if Fate.REDEPLOYS in fates:
        weapons = (counter for counter in attempt.stack if counter.kind not in MOVERS)
        if unplaced := tuple(counter for counter in (*survivors, *weapons) if not counter.piece):
            yield Redeployed(side, labels_of(unplaced), places_of(unplaced))
    if movers and Fate.REDEPLOYS in fates:
        movers = yield from leave_behind(view, movers, holders)
        to = yield from choose_destination(view, attempt, movers)
        yield from move(view, [*movers, *_prisoners_of(view, movers)], to)
        yield from clear_states(view, movers, State.ISOLATED, State.SHORT_OF_AMMUNITION)
        if (field := battlefield(view)).front:
            attempt = replace(attempt, ends_isolated=field.is_isolated(view.public.position.pieces[movers[0].id]))
    halves = tuple(unit for unit in survivors if unit.kind is Kind.HALF_SQUAD)
    if (yield from _ends_isolated(attempt, fates)):
        yield from mark(view, side, tuple(survivors), Mark.SHORT_OF_AMMUNITION)
    elif len(halves) > 1 or Tally(labels_of(halves)) - Tally(labels_of(attempt.stack)):
        yield from call_for("2.21", side, halves)
    if Mark.ENCIRCLED in marks:
        yield Marked(side, labels_off_position(survivors), Mark.ENCIRCLED)
    if Fate.REDEPLOYS in fates and not redeployment.is_vehicle(attempt.stack):
        yield Noted("It may pick up any SW or Gun in its new Location (2.141).")
    elif Fate.REMAINS in fates and attempt.tries and redeployment.is_vehicle(attempt.stack):
        yield Noted("It may change its VCA and TCA.")


def _prisoners_of(view: View, movers: Sequence[Piece]) -> list[Piece]:
    """They go with the last of their guards."""
    field, going = battlefield(view), {piece.id for piece in movers}
    staying = [piece for piece in field.stacks[movers[0].side][movers[0].location] if piece.id not in going]
    return [] if any(map(field.is_unit, staying)) else [piece for piece in staying if State.PRISONER in piece.states]


def _settle_terrain(attempt: Attempt) -> Part[Attempt]:
    if not attempt.if_strategic:
        return attempt
    options = (
        Option("open", "No: it must leave"),
        Option("go", "Yes, and it tries to leave"),
        Option("stay", "Yes, and it stays"),
    )
    text = f"It is in the enemy MLR. Is its hex Strategic Terrain?\n{STRATEGIC_TERRAIN}"
    terrain = yield Choice("terrain", text, options, None)
    situation = attempt.situation if terrain == "open" else attempt.if_strategic
    return replace(attempt, situation=situation, tries=attempt.tries and terrain != "stay", if_strategic=None)


def _roll(view: View, side: Side, attempt: Attempt, key: str) -> Roll[tuple[Fate, ...]]:
    stack, on_foot = attempt.stack, not redeployment.is_vehicle(attempt.stack)
    overload = -1 if view.adopts(HouseRule.OVERLOAD_AS_PRINTED) else 1
    heat = on_foot and any(unit.kind in SUBJECT_TO_HEAT for unit in stack)
    return Roll(
        key,
        f"{view.name(side)} {tally(unit.with_states(unit.name) for unit in stack)}",
        redeployment.redeployment_table(stack, attempt.situation),
        redeployment.redeployment_modifiers(stack, overload_drm=overload),
        side,
        on_two=(Fate.REDEPLOYS,) if on_foot else None,
        aside=(2, ", with Heat of Battle" if heat else ""),
        made_for=made_for("redeployment", side, *(unit.identity for unit in stack if unit.kind in MOVERS)),
    )


def _ends_isolated(attempt: Attempt, fates: tuple[Fate, ...]) -> Part[bool]:
    if Fate.REDEPLOYS not in fates:
        return attempt.situation is Situation.ISOLATED
    if attempt.ends_isolated is not None:
        return attempt.ends_isolated
    options = (Option("free", "Where it is not Isolated"), Option("isolated", "In a pocket: it is Isolated"))
    text = "It redeploys. Where does it end up? An Isolated unit is short of ammunition (2.14)."
    answer: str = yield Choice("ends", text, options, None)
    return answer == "isolated"


def _lift_marks(view: View, side: Side, stack: Counters) -> Part[list[Mark]]:
    """Off the position a mark is known only by kind, so ask whether these are the ones, and take theirs off."""
    # A shortage noted in this RePh belongs to a unit that has had its turn; only one from before an Idle can recur.
    lifted = []
    for borne in ONE_SCENARIO_MARKS if view.public.last.idle else (Mark.ENCIRCLED,):
        if bearers := list((Tally(labels_of(stack)) & Tally(view.public.marked(side, borne))).elements()):
            text = f'Is this the {tally(bearers)} already noted as "{borne}"?'
            if (yield Choice(borne, text, (Option("yes", "Yes"), Option("no", "No, another")), None)) == "yes":
                lifted.append(borne)
                for label in bearers:
                    yield Unmarked(side, label, borne)
    return lifted
