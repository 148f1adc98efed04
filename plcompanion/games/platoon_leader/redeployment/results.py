"""What a redeployment roll does to a stack: its losses, and Heat of Battle."""

from dataclasses import replace

from plcompanion.asl.counters import INFANTRY, LEADERS, VEHICLES, Counter, Kind, State
from plcompanion.asl.infantry import turned_into
from plcompanion.asl.rolls import RANDOM_SELECTION, Heat
from plcompanion.battle.position.pieces import pieces_of
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.steps.step import Part, roll_all, roll_one
from plcompanion.games.platoon_leader.casualties.losses import abandon, call_for, eliminate
from plcompanion.games.platoon_leader.casualties.unit_changes import battle_harden, casualty_reduce, elr_replace
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.changes import exchange, mark
from plcompanion.games.platoon_leader.position.picking import with_weapons
from plcompanion.games.platoon_leader.redeployment.stack_form import MOVERS
from plcompanion.games.platoon_leader.state.incidents import Incident
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.tables import redeployment
from plcompanion.games.platoon_leader.tables.reph import Fate
from plcompanion.games.platoon_leader.view.views import View

SUBJECT_TO_HEAT = (Kind.SQUAD, Kind.HALF_SQUAD, *LEADERS)


def apply_fates(view: View, side: Side, stack: list[Counter], fates: tuple[Fate, ...], key: str) -> Part[list[Counter]]:
    """Returns the units that are left."""
    if Fate.ELIMINATED in fates:
        yield from eliminate(view, side, tuple(stack))
        return []
    if Fate.ABANDONED in fates:
        vehicle = next(unit for unit in stack if unit.kind in VEHICLES)
        yield from abandon(view, side, vehicle, tuple(unit for unit in stack if unit.kind is Kind.ARMOR_LEADER))
        stack.remove(vehicle)
    if Fate.REPLACED in fates or Fate.REDUCED in fates:
        harm = elr_replace if Fate.REPLACED in fates else casualty_reduce
        hit = yield from _select(view, side, [unit for unit in stack if unit.kind in INFANTRY], key)
        for place, unit in enumerate(hit):
            stack.remove(unit)
            stack += yield from harm(view, side, unit, f"{key}.{place}")
    return [unit for unit in stack if unit.kind in MOVERS]


def _select(view: View, side: Side, units: list[Counter], key: str) -> Part[list[Counter]]:
    if len(units) < 2:
        return units
    rolls = [
        Roll(
            str(place),
            _roll_label(view, unit),
            RANDOM_SELECTION,
            side=side,
            made_for=made_for("selection", side, unit.identity),
        )
        for place, unit in enumerate(units)
    ]
    throws = yield from roll_all(
        f"{key} selection", "Random Selection: the highest dr is hit, and so is any tie.", rolls
    )
    highest = max(throw.result for throw in throws)
    return [unit for unit, throw in zip(units, throws, strict=True) if throw.result == highest]


def _roll_label(view: View, unit: Counter) -> str:
    pieces = pieces_of(view, [unit])
    return with_weapons(battlefield(view), unit.label, pieces[0]) if pieces else unit.label


def roll_heat_of_battle(view: View, side: Side, stack: list[Counter], key: str) -> Part[list[Counter]]:
    """Returns the stack as that leaves it."""
    led = any(unit.kind in LEADERS for unit in stack)
    no_surrender = view.card.no_quarter or Incident.MASSACRE in view.public.incidents
    eligible = [unit for unit in stack if unit.kind in SUBJECT_TO_HEAT and State.HEROIC not in unit.states]
    for place, unit in enumerate((yield from _select(view, side, eligible, f"{key} heat"))):
        stack.remove(unit)
        table, modifiers = redeployment.heat_roll(unit, led=led, no_surrender=no_surrender)
        roll = Roll(
            f"{key}.{place} heat", unit.label, table, modifiers, side, made_for=made_for("heat", side, unit.identity)
        )
        heat = (yield from roll_one("An Original 2 brings Heat of Battle.", roll)).result
        if heat is Heat.SURRENDER:
            options = (Option("no", "No: it is eliminated"), Option("yes", "Yes: it is Battle Hardened"))
            text = "It would surrender. Is it Fanatic or Gurkha, or under No Quarter (A15.5)?"
            if (yield Choice("surrender", text, options, None)) == "no":
                yield from eliminate(view, side, (unit,))
                continue
        stack.append(unit if heat is Heat.HERO else (yield from battle_harden(view, side, unit)))
        if heat in (Heat.HERO, Heat.HERO_AND_HARDENED):
            stack += yield from _make_hero(view, side, stack[-1])
    return stack


def _make_hero(view: View, side: Side, unit: Counter) -> Part[list[Counter]]:
    """Returns the hero that a MMC brings. A leader turns heroic himself."""
    if unit.kind in LEADERS:
        yield from mark(view, side, (unit,), Mark.HEROIC)
        yield from call_for("2.221", side, (unit,), named=False)
        return []
    hero = replace(turned_into(unit, "hero"), states=frozenset(), where=replace(unit.where, piece=""))
    place = next((piece.location for piece in pieces_of(view, (unit,))), None)
    made = yield from exchange(view, side, (), (hero,), "Heat of Battle", at=place)
    yield from call_for("2.22", side, made)
    return list(made)
