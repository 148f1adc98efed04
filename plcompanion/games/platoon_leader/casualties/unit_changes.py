"""What can happen to one unit between scenarios: Battle Hardening, Replacement and Casualty Reduction."""

from plcompanion.asl import infantry
from plcompanion.asl.counters import LEADERS, MMC, SMC, Counter, Counters, Kind, State
from plcompanion.asl.nations import Nation
from plcompanion.asl.rolls import WOUND
from plcompanion.battle.casualties.model import Loss
from plcompanion.engine.basics.dice import Modifier, in_force
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.steps.step import Part, roll_one
from plcompanion.games.platoon_leader.casualties.losses import call_for, eliminate
from plcompanion.games.platoon_leader.facts.counters import Lost
from plcompanion.games.platoon_leader.position.changes import exchange, mark
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.views import View


def hardened(view: View, unit: Counter) -> Counter | None:
    return infantry.battle_harden(unit, view.row.date.year)


def hardening_words(view: View, units: Counters) -> str:
    def result(unit: Counter) -> str:
        better = hardened(view, unit)
        return better.name if better else "Fanatic" if infantry.on_ladders(unit) else "see A15.3"

    return ", ".join(f"{unit.name} → {result(unit)}" for unit in units)


def _left_to_players(unit: Counter, change: str) -> Noted:
    return Noted(f"{unit.label} is {change}. The app does not know what it becomes: change it on the map.")


def battle_harden(view: View, side: Side, unit: Counter) -> Part[Counter]:
    if not infantry.on_ladders(unit):
        yield _left_to_players(unit, "Battle Hardened")
        return unit
    better = hardened(view, unit)
    if better is None:
        yield from mark(view, side, (unit,), Mark.FANATIC)
        return unit
    return (yield from exchange(view, side, (unit,), (better,), "Battle Hardened"))[0]


def elr_replace(view: View, side: Side, unit: Counter, key: str) -> Part[Counters]:
    """Returns what is left of the unit. One that would be Disrupted is Reduced instead (2.141, note 2)."""
    if not infantry.on_ladders(unit):
        yield _left_to_players(unit, "Replaced")
        return (unit,)
    lesser = infantry.elr_replace(unit)
    if lesser is None:
        return (yield from casualty_reduce(view, side, unit, key))
    if lesser == (unit,):
        yield Noted(f"{unit.label} cannot be Replaced or Disrupted, so it is unchanged.")
        return lesser
    return (yield from exchange(view, side, (unit,), lesser, "Replaced"))


def casualty_reduce(view: View, side: Side, unit: Counter, key: str) -> Part[Counters]:
    """Returns what is left of the unit."""
    if unit.kind in SMC:
        wounded = State.WOUNDED in unit.states
        drm = in_force(Modifier(int(wounded), "already wounded"))
        roll = Roll(f"{key} wound", unit.label, WOUND, drm, side, made_for=made_for("wound", side, unit.identity))
        if (yield from roll_one("A Reduced SMC is wounded.", roll)).result == "wounded":
            if not wounded:
                yield from mark(view, side, (unit,), Mark.WOUNDED)
            if unit.kind in LEADERS:
                yield from call_for("2.201", side, (unit,), named=False)
            return (unit.given(State.WOUNDED),)
    elif unit.kind is Kind.SQUAD and not infantry.on_ladders(unit):
        yield _left_to_players(unit, "Reduced")
        yield Lost(side, Loss(1))
        return (unit,)
    elif unit.kind in MMC and (half := infantry.casualty_reduce(unit)):
        why = "Reduced (G1.14, unverified)" if unit.nation is Nation.JAPANESE else "Reduced"
        left = yield from exchange(view, side, (unit,), (half,), why)
        yield Lost(side, Loss(unit.cvp - half.cvp))
        return left
    yield from eliminate(view, side, (unit,))
    return ()
