"""The steps that move a track at any time: a lost leader, objective points, and corrections."""

from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.basics.text import NAME_LENGTH
from plcompanion.engine.questions.forms import Field, Form, number, pick, yes_no
from plcompanion.engine.steps.step import Script, Step
from plcompanion.games.last_hundred_yards.state import (
    AbsentLeader,
    ClockMoved,
    InitiativeTaken,
    LeaderLost,
    LeaderReturned,
    ObjectivePointsSet,
    StepsLost,
    leader_words,
)
from plcompanion.games.last_hundred_yards.view import MissionView
from plcompanion.tabletop.corrections import ask_corrections

MINUTES_AWAY = 7


def _is_in_play(view: MissionView) -> bool:
    return view.public.in_battle


@Step.of("leader", "A leader is lost", on_demand=True, applies=_is_in_play)
def lose_leader(view: MissionView) -> Script:
    """He goes on the Time Track seven minutes ahead, and returns in the first Clean Up that reaches him. He is no
    combat unit, so the casualty marker stays.
    """
    returns_at = view.public.minutes + MINUTES_AWAY
    fields = (
        pick("side", "Side", {view.name(side): side for side in SIDES}),
        Field("name", "Platoon", longest=NAME_LENGTH, hint="Such as 2nd Plt. You may leave it empty."),
    )
    values = yield Form("leader", f"He returns at minute {returns_at}.", fields, "Note it")
    yield LeaderLost(AbsentLeader(values["side"], values["name"], returns_at))
    return ""


def _has_objective_points(view: MissionView) -> bool:
    return _is_in_play(view) and any(side.objective_points for side in view.card.sides.values())


@Step.of("objective-points", "Objective points", on_demand=True, applies=_has_objective_points)
def count_objective_points(view: MissionView) -> Script:
    """The attacker's Mission Objective Points lower the Final Score, and the defender's raise it."""
    held, earned_by = view.public.objective_points, {side: view.card.sides[side].objective_points for side in SIDES}
    fields = tuple(number(side, view.name(side), held[side], 0, 99, hint=how) for side, how in earned_by.items() if how)
    values = yield Form("points", "How many in all, so far?", fields, "Keep")
    for side in SIDES:
        if values.get(side, held[side]) != held[side]:
            yield ObjectivePointsSet(side, values[side])
    return ""


@Step.of("correct", "Correction", on_demand=True, applies=_is_in_play)
def correct_tracks(view: MissionView) -> Script:
    """Sets any of the tracks. It is logged with your reason."""
    public, absent = view.public, list(view.public.absent)
    fields = [
        number("minutes", "Minutes", public.minutes, 0, 999),
        *(number(side, f"{view.name(side)} steps lost", public.steps_lost[side], 0, 999) for side in SIDES),
        pick("initiative", "Initiative", {view.name(side): side for side in SIDES}, public.initiative),
        *(yes_no(f"leader {at}", f"{leader_words(view.card, away)} is out", True) for at, away in enumerate(absent)),
    ]
    values, changed = yield from ask_corrections("Change what is wrong.", fields)
    if "minutes" in changed:
        yield ClockMoved(values["minutes"])
    for side in SIDES:
        if side in changed:
            yield StepsLost(side, values[side] - public.steps_lost[side])
    if "initiative" in changed:
        yield InitiativeTaken(values["initiative"])
    yield from (LeaderReturned(leader) for at, leader in enumerate(absent) if f"leader {at}" in changed)
    return ""
