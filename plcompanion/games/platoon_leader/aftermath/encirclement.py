"""2.7: the Task Checks of Encircled units."""

from dataclasses import replace
from functools import partial

from plcompanion.asl.counters import (
    INFANTRY,
    LEADERS,
    NOT_MOBILE,
    PERSONNEL,
    VEHICLES,
    WEAPONS,
    Counter,
    Counters,
    Kind,
    State,
)
from plcompanion.asl.infantry import best_leadership, personnel
from plcompanion.asl.reader.wording import understood
from plcompanion.engine.basics.dice import Modifier, at_most
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.steps.step import Part, Script, roll_all
from plcompanion.games.platoon_leader.casualties.losses import abandon, call_for, eliminate, leave_weapons, note_states
from plcompanion.games.platoon_leader.casualties.unit_by_unit import FoundOption, unit_by_unit
from plcompanion.games.platoon_leader.facts.position import DealtWith
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.changes import clear_states, mark
from plcompanion.games.platoon_leader.position.findings import Finding, encircled
from plcompanion.games.platoon_leader.position.picking import (
    dealt_with,
    finding_option,
    pick_pieces,
    with_commanders,
)
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.tables.redeployment import leadership_modifiers
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import after_play


@immutable
class RollingUnit:
    """One that rolls: infantry, or a vehicle with any armor leader."""

    counter: Counter
    commanders: Counters = ()


def rolling_units(counters: Counters, rule: str) -> list[RollingUnit]:
    """An armor leader rides in the vehicle named before him, or failing that in the first that has none."""
    units = [RollingUnit(unit) for unit in counters if unit.kind in (*INFANTRY, *VEHICLES)]
    named_before = 0
    for counter in counters:
        named_before += counter.kind in (*INFANTRY, *VEHICLES)
        if counter.kind is Kind.ARMOR_LEADER:
            free = [at for at, unit in enumerate(units) if unit.counter.kind in VEHICLES and not unit.commanders]
            if not free:
                raise BadInput(f"Name the vehicle of the {counter.name} too ({rule}).")
            place = max((at for at in free if at < named_before), default=free[0])
            units[place] = RollingUnit(units[place].counter, (counter,))
    if empty := next((unit.counter for unit in units if State.ABANDONED in unit.counter.states), None):
        raise BadInput(f"An Abandoned {empty.name} has no crew to roll for: leave it to 2.16 ({rule}).")
    return units


@step("2.7", "Encircled", applies=after_play, topic=Topic.ENCIRCLED, in_rounds=True)
def check_encircled(view: View) -> Script:
    """Each Encircled unit takes a 1TC, and is eliminated if it fails. Name one Location's units at a time. Leaders
    check first, best morale first; one who passes lends his modifier to the rest.

    Write wounded, heroic or fanatic before a unit, and its morale follows. Name a vehicle's armor leader after it.
    Its crew checks at his morale, with no leadership DRM, or else at that of its nation's best squad: both rulings.
    A bogged vehicle is not mobile, which is unverified.

    Those that pass start the next scenario Encircled, and the app recalls them at set-up.
    """
    text = "Each Encircled unit takes a 1TC."
    return (yield from unit_by_unit(view, "2.7", text, "units in one Location", _name_location, _found_locations))


def _found_locations(view: View) -> list[FoundOption]:
    def handle(finding: Finding, key: str) -> Part[None]:
        pieces = finding.pieces
        units = list(filter(field.is_unit, pieces))
        picked = yield from pick_pieces(view, "party", "Each of these takes a 1TC.", units, units, more="")
        yield DealtWith("2.7", tuple(piece.id for piece in pieces))
        yield from clear_states(view, [piece for piece in units if piece not in picked.pieces], State.ENCIRCLED)
        if picked.pieces:
            party = [piece for piece in pieces if piece in picked.pieces or piece not in units]
            yield from _check_location(view, pieces[0].side, with_commanders(field, party), key)

    field = battlefield(view)
    return [FoundOption(finding_option(view, field, finding), partial(handle, finding)) for finding in encircled(field)]


def _name_location(view: View, side: Side, key: str) -> Part[None]:
    def check(counters: Counters) -> None:
        if counters and not rolling_units(counters, "2.7"):
            raise BadInput("A weapon takes no 1TC: name who has it (2.7).")

    def echo(counters: Counters) -> str:
        changed = (counter for counter in counters if counter.kind in INFANTRY and counter.morale_now != counter.morale)
        figures = (f"{unit.name}: morale {unit.morale_now}{_leadership_words(unit)}" for unit in changed)
        return ". ".join((understood(view.catalogue(side), counters), *dict.fromkeys(figures)))

    kinds, wanted = (*PERSONNEL, *VEHICLES, *WEAPONS), "personnel or vehicles (2.7)"
    hint = "Leave it empty to go back."
    field = counters_field(
        "units",
        "Encircled units",
        view,
        side,
        kinds,
        wanted,
        noted=True,
        placed=True,
        check=check,
        echo=echo,
        hint=hint,
    )
    named = yield Form("units", "Who is Encircled in this Location? Leave prisoners out.", (field,))
    yield from note_states(view, side, named["units"])
    yield from dealt_with("2.7", named["units"])
    yield from _check_location(view, side, named["units"], key)


def _check_location(view: View, side: Side, counters: Counters, key: str) -> Part[None]:
    units = rolling_units(counters, "2.7")
    leaders = sorted(
        (unit for unit in units if unit.counter.kind in LEADERS), key=lambda unit: -unit.counter.morale_now
    )
    batches = [*([leader] for leader in leaders), [unit for unit in units if unit.counter.kind not in LEADERS]]
    passed: list[Counter] = []
    for turn, batch in enumerate(batches):
        rolls = [_task_check(side, str(place), unit, tuple(passed)) for place, unit in enumerate(batch)]
        checks = yield from roll_all(f"{key}.{turn}", "", rolls)
        for unit, result in zip(batch, checks, strict=True):
            if result.result:
                passed.append(unit.counter)
            elif unit.counter.kind in VEHICLES and (yield from _is_immobile(unit.counter)):
                yield from abandon(view, side, unit.counter, unit.commanders)
            else:
                yield from eliminate(view, side, (unit.counter, *unit.commanders))
    if passed:
        yield from mark(view, side, tuple(passed), Mark.ENCIRCLED)
    if not any(counter.kind in INFANTRY for counter in passed):
        yield from leave_weapons(side, counters)
        guards = tuple(counter for counter in counters if counter.kind in INFANTRY)
        yield from call_for("2.71", side, guards, named=False)


def _leadership_words(counter: Counter) -> str:
    return f", leadership {counter.leadership_now:+d}".replace("+0", "0") if counter.kind in LEADERS else ""


def _task_check(side: Side, key: str, unit: RollingUnit, passed: Counters) -> Roll[bool]:
    counter, failure = unit.counter, "fails: eliminated"
    morale, subject = (
        counter.morale_now,
        replace(counter, states=counter.states - {State.ENCIRCLED}).with_states(counter.name),
    )
    if counter.kind in VEHICLES:
        squads = (other.morale for other in personnel(counter.nation).values() if other.kind is Kind.SQUAD)
        morale = unit.commanders[0].morale if unit.commanders else max(squads)
        subject, leader = f"{counter.name}, crew morale {morale}", None
        failure = "fails: Abandoned" if counter.states & NOT_MOBILE else "fails: lost, or Abandoned if immobile"
    else:
        able = (other for other in passed if counter.kind not in LEADERS or other.morale_now > morale)
        leader = best_leadership(tuple(able))
    table = at_most("1TC", "2.7", 2, morale, "passes", failure)
    modifiers = (Modifier(1, "1TC"), *leadership_modifiers(leader))
    return Roll(key, subject, table, modifiers, side, made_for=made_for("1TC", side, counter.identity))


def _is_immobile(vehicle: Counter) -> Part[bool]:
    if vehicle.states & NOT_MOBILE or vehicle.piece:
        return bool(vehicle.states & NOT_MOBILE)
    options = (
        Option("mobile", "Mobile: it is eliminated"),
        Option("immobile", "Immobile or bogged: its crew is lost, and it is Abandoned"),
    )
    answer: str = yield Choice("immobile", f"The {vehicle.label} failed. Could it move?", options, None)
    return answer == "immobile"
