"""The first steps after play: casualties, what is on the table, Encirclement, Shock, control and fires."""

from plcompanion.campaign.facts.course import Ticked
from plcompanion.campaign.facts.fighting import Lost, Marked, Scored
from plcompanion.campaign.questions.base import Choice, Notice, Option, Ticks
from plcompanion.campaign.questions.counter_fields import (
    MOST_CVP,
    Counters,
    counters_field,
    labels_of,
    loss_text,
    losses_field,
)
from plcompanion.campaign.questions.forms import Form, number
from plcompanion.campaign.questions.rolls import Roll
from plcompanion.campaign.state.table import Loss, Mark
from plcompanion.campaign.steps.counts import count_fields, record_counts
from plcompanion.campaign.steps.losses import ask_losses, eliminate, unit_by_unit
from plcompanion.campaign.steps.step import STEPS, Part, Script, Topic, after_play, in_reph, roll_all, roll_one, step
from plcompanion.campaign.view import View
from plcompanion.rules import tables
from plcompanion.rules.counters import INFANTRY, LEADERS, VEHICLES, Counter, Kind
from plcompanion.rules.dice import Modifier, in_force
from plcompanion.rules.infantry import best_leadership, personnel
from plcompanion.rules.sides import SIDES, Side

WALK = "walk"
CREW_CVP = 2


@step("2.2", "Casualties", applies=after_play)
def count_casualties(view: View) -> Script:
    """Give the CVP that each side suffered in play, as a total or by naming the counters. Anything tallied during
    the battle is filled in; typing replaces it.

    What a side amassed is what its enemy suffered. Prisoners still held count double (A26.222): put them in the
    enemy's losses once, and again in the row for prisoners.
    """
    record, sides = view.table.last, view.card.sides
    hint = "The CVP of the prisoners that this side holds, which it amasses a second time."
    fields = (
        *(
            losses_field(
                side, f"{view.name(side)} CVP suffered", sides[side], default=loss_text(sides[side], record.tally[side])
            )
            for side in SIDES
        ),
        *(
            number(f"{side} prisoners", f"{view.name(side)} prisoner bonus", 0, 0, MOST_CVP, extra=True, hint=hint)
            for side in SIDES
        ),
        *count_fields(view, view.table.ended),
    )
    text = (
        "Recalled units are lost (CG8). Units that left by a friendly edge are kept, a broken one only if it passes "
        "an NMC; any other exit counts as a casualty, unless it was made for victory (CG9)."
    )
    figures = yield Form("cvp", text, fields)
    for side in SIDES:
        yield Lost(side, figures[side])
        if figures[f"{side} prisoners"]:
            yield Scored(view.table.ended, side, prisoners=figures[f"{side} prisoners"])
    yield from record_counts(view, view.table.ended, figures)
    return " / ".join(str(figures[side].cvp) for side in SIDES)


@step("ticks", "On the table", applies=in_reph)
def tick_topics(view: View) -> Script:
    """Tick what there is to deal with. Steps that are not ticked pass by themselves, and can still be opened from
    the checklist.

    With the first line ticked, every step is shown and explained in turn.
    """
    steps = {topic: [each for each in STEPS.values() if each.topic is topic and each.applies(view)] for topic in Topic}
    options = [
        Option(topic, topic, min((each.id for each in found), key=len)) for topic, found in steps.items() if found
    ]
    known = (
        [Topic.WOUNDS] if steps[Topic.WOUNDS] and any(view.table.marked(side, Mark.WOUNDED) for side in SIDES) else []
    )
    ticked = yield Ticks(
        "topics",
        "What is there to deal with?",
        (Option(WALK, "Walk us through every step"), *options),
        (*([WALK] if view.table.guided else []), *known),
    )
    yield Ticked(WALK in ticked, tuple(topic for topic in ticked if topic != WALK))
    return "all" if WALK in ticked else str(len(ticked) or "none")


@step("2.7", "Encircled", applies=after_play, topic=Topic.ENCIRCLED)
def check_encircled(view: View) -> Script:
    """Each Encircled unit takes a 1TC, and is eliminated if it fails. Name one Location's units at a time. Leaders
    check first, best morale first; one who passes lends his modifier to the rest.

    Those that pass start the next scenario Encircled, and the app recalls them at set-up.
    """
    return (yield from unit_by_unit(view, "Each Encircled unit takes a 1TC.", "units in one Location", _check_location))


def _check_location(view: View, side: Side, key: str) -> Part[None]:
    kinds = (*INFANTRY, *VEHICLES)
    field = counters_field("units", "Encircled units", view.card.sides[side], kinds, "personnel or vehicles (2.7)")
    named = yield Form("units", "Who is Encircled in this Location? Leave prisoners out.", (field,))
    units: Counters = named["units"]
    leaders = sorted((unit for unit in units if unit.kind in LEADERS), key=lambda leader: -leader.morale)
    batches = [*([leader] for leader in leaders), [unit for unit in units if unit.kind not in LEADERS]]
    passed: list[Counter] = []
    for turn, batch in enumerate(batches):
        rolls = [_task_check(side, str(place), unit, tuple(passed)) for place, unit in enumerate(batch)]
        checks = yield from roll_all(f"{key}.{turn}", "Fanatic units and armor leaders take an agreed DRM.", rolls)
        for unit, check in zip(batch, checks, strict=True):
            if check.result:
                passed.append(unit)
            elif unit.kind in VEHICLES and (yield _ask_immobile(unit)) == "immobile":
                yield Lost(side, Loss(CREW_CVP if unit.kind is Kind.AFV else 0))
            else:
                yield from eliminate(side, (unit,))
    if passed:
        yield Marked(side, labels_of(passed), Mark.ENCIRCLED)


def _task_check(side: Side, key: str, unit: Counter, passed: Counters) -> Roll[bool]:
    morale, subject = unit.morale, unit.label
    if unit.kind in VEHICLES:
        morale = max(each.morale for each in personnel(unit.nation).values() if each.kind is Kind.SQUAD)
        subject, passed = f"{unit.label} (crew morale {morale}, unverified)", ()
    leader = best_leadership(tuple(each for each in passed if unit.kind not in LEADERS or each.morale > unit.morale))
    leadership = (Modifier(leader.leadership, f"{leader.name} leader"),) if leader else ()
    table = tables.at_most("1TC", "2.7", 2, morale, "passes", "fails")
    return Roll(key, subject, table, in_force(Modifier(1, "1TC"), *leadership), side)


def _ask_immobile(vehicle: Counter) -> Choice:
    options = (
        Option("mobile", "Mobile: it is eliminated"),
        Option("immobile", "Immobile: its crew is lost, and it is Abandoned"),
    )
    return Choice("immobile", f"The {vehicle.label} failed. Could it move?", options)


@step("2.9", "Shock and UK", applies=after_play, topic=Topic.SHOCK)
def resolve_shock(view: View) -> Script:
    """A Shocked vehicle counts as UK. Each takes one dr: on 1-3 it recovers, and on 4-6 it is a wreck with no Crew
    Survival (C7.42).
    """
    return (yield from unit_by_unit(view, "Each Shocked or UK vehicle takes one dr.", "vehicle", _roll_shock))


def _roll_shock(view: View, side: Side, key: str) -> Part[None]:
    kinds = (*VEHICLES, Kind.ARMOR_LEADER)
    field = counters_field("units", "Vehicle", view.card.sides[side], kinds, "one vehicle and any armor leader (2.9)")
    units: Counters = (yield Form("units", "Which vehicle? Add its armor leader, if it has one.", (field,)))["units"]
    vehicles = [unit for unit in units if unit.kind in VEHICLES]
    leaders = tuple(unit for unit in units if unit.kind not in VEHICLES)
    for place, vehicle in enumerate(vehicles):
        fate = yield from roll_one("", Roll(f"{key}.{place}", vehicle.label, tables.SHOCK, side=side))
        if fate.result == "wreck":
            yield from eliminate(side, (vehicle, *leaders[place : place + 1]))


@step("2.10", "Control", applies=in_reph)
def mark_control(view: View) -> Script:
    """Put a control marker on each Strategic Terrain Location that changed hands. Before the Initial Scenario a
    side controlled all of them in its set-up area (2.11).

    If you keep the map in the app, mark the same changes on the Map tab.
    """
    text = "Mark who controls each Strategic Terrain Location (2.10, 2.11)."
    if view.table.plan:
        text += "\nMark the changes on the Map tab too, before anyone redeploys."
    if view.card.victory.tvp:
        held = yield Form(
            "tvp", text, tuple(number(side, f"{view.name(side)} TVP", 0, 0, 999, "2.10") for side in SIDES)
        )
        for side in SIDES:
            yield Scored(view.table.ended, side, tvp=held[side])
        return " / ".join(str(held[side]) for side in SIDES)
    if view.table.guided or view.table.plan or view.reminders("2.10"):
        return (yield from ask_losses(view, text))
    return ""


@step(
    "2.18",
    "Fires",
    applies=lambda view: in_reph(view) and view.table.ended < len(view.card.scenarios),
    topic=Topic.FIRES,
)
def spread_fires(view: View) -> Script:
    """Fires spread one hex between scenarios, and faster when the next one is on another date (2.18, 2.181)."""
    burn_out = (
        "puts a Flame in each adjacent hex and goes out, leaving Rubble in a building and Open Ground elsewhere "
        "(mark that with a Shellhole)."
    )
    if view.card.row(view.table.ended).date == view.card.row(view.table.ended + 1).date:
        yield Notice(
            "read",
            f"The next scenario is on the same date. Each Blaze {burn_out} Each Flame that was already there becomes a "
            "Blaze.\nA burning wreck burns out, leaving a Flame if its terrain can burn (2.181).",
        )
        return "same day"
    yield Notice(
        "read",
        f"The next scenario is on a later date. Each Blaze, and each Flame too, {burn_out}\n"
        "A burning wreck burns out, and its Location counts as a Blaze (2.181).",
    )
    return "new day"
