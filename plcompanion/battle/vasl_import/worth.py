"""What a lost vehicle or Gun of a saved game scores (A26.212)."""

from typing import NamedTuple

from plcompanion.asl.counters import VEHICLES, Kind, State
from plcompanion.asl.equipment import CREW_CVP
from plcompanion.battle.vasl_import.fates import CounterFate
from plcompanion.battle.vasl_import.questions import Asking
from plcompanion.battle.vasl_import.tracing import Tracing
from plcompanion.engine.questions.base import Option

_LEAST_IF_ARMED = 4
"""One for the vehicle, one for its MA and two for its crew."""


class _Hull(NamedTuple):
    is_ma_out: bool
    is_crew_out: bool


_HULLS = {
    "whole": (_Hull(False, False), "Its crew was lost with it"),
    "crew": (_Hull(False, True), "Its crew got out"),
    "ma": (_Hull(True, False), "Its MA was out of action, and its crew was lost"),
    "both": (_Hull(True, True), "Its MA was out of action, and its crew got out"),
}


def settle_worth(tracing: Tracing, fate: CounterFate) -> Asking[None]:
    """Changes the fate. The figure that VASL's counter carries goes before the app's."""
    counter, carried = fate.first, tracing.followed[fate.key].cvp
    if carried is None and not counter.nationality:
        text = f"How many CVP does the lost {tracing.words(fate.key)} score? The app does not know that counter."
        fate.extra_cvp = yield from tracing.answers.cvp(f"cvp {fate.key}", text)
        return
    whole = counter.cvp if carried is None else carried
    crew = counter.crew_cvp if counter.nationality or whole < _LEAST_IF_ARMED else CREW_CVP
    if counter.kind in VEHICLES and crew:
        hull = _as_shown(tracing, fate) or (yield from _ask(tracing, fate, whole, crew))
        whole = _worth(whole, crew, hull)
        fate.first = counter.given(State.ABANDONED) if hull.is_crew_out else counter
    fate.extra_cvp = whole - fate.first.cvp_now


def _worth(whole: int, crew: int, hull: _Hull) -> int:
    return max(0, whole - (1 if hull.is_ma_out else 0) - (crew if hull.is_crew_out else 0))


def _as_shown(tracing: Tracing, fate: CounterFate) -> _Hull | None:
    """None if the game leaves a doubt: it is only a wreck, its counter does not say, or a new crew may be its own."""
    sighted = tracing.sighted.get(fate.key)
    if sighted is None or sighted.cvp is None:
        return None
    states = sighted.counter.states | fate.first.states
    hull = _Hull(sighted.is_ma_out or State.MALFUNCTIONED in states, sighted.is_crew_out or State.ABANDONED in states)
    players_have_said = sighted.is_ma_out or hull.is_crew_out
    return hull if players_have_said or not _has_new_crew(tracing, fate) else None


def _has_new_crew(tracing: Tracing, fate: CounterFate) -> bool:
    for key in tracing.of(tracing.followed[fate.key].side):
        was = tracing.followed[key]
        if was.is_newcomer or was.was_found_dead:
            counter = tracing.last(key)
            if counter.kind is Kind.CREW and counter.quality is None:
                return True
    return False


def _ask(tracing: Tracing, fate: CounterFate, whole: int, crew: int) -> Asking[_Hull]:
    """A landing craft's CVP follow another rule, so only its crew is asked about."""
    was_abandoned, has_ma = State.ABANDONED in fate.first.states, crew == CREW_CVP
    options = [
        Option(key, words, f"{_worth(whole, crew, hull)} CVP")
        for key, (hull, words) in _HULLS.items()
        if (hull.is_crew_out or not was_abandoned) and (has_ma or not hull.is_ma_out)
    ]
    if len(options) == 1:
        return _HULLS[options[0].key][0]
    text = f"How was the {tracing.words_with_side(fate.key)} lost? A working MA and a crew add to its CVP (A26.212)."
    return _HULLS[(yield from tracing.answers.choose(f"hull {fate.key}", text, options))][0]
