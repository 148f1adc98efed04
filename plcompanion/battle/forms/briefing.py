"""How a game stands, as plain lines that the screens and the exports all draw."""

from collections.abc import Mapping, Sequence
from dataclasses import field

from plcompanion.battle.state.turns import Phase
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.tabletop.state.seals import SET_UP, Occasion
from plcompanion.tabletop.state.view import AnyGameView


@immutable
class TurnTrack:
    player_turns: int
    first: Side
    over: int
    """How many player turns are."""
    in_play: bool
    beneath: Mapping[str, Mapping[int, str]] = field(default_factory=dict)
    """Rows of marks by game turn, each under its label."""


@immutable
class Briefing:
    title: str
    sides: Mapping[Side, Sequence[str]]
    sections: Mapping[str, Sequence[str]]
    track: TurnTrack | None = None
    phases: Sequence[str] = ()
    phase: str = ""
    lead: str = ""
    news: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Sections that go above the others."""
    standing: Sequence[str] = ()
    """How victory stands. It is always in view, like the first line of each side."""


def turn_track(view: BattleView, over: int) -> TurnTrack:
    due = dict.fromkeys((arrival.turn for arrival in view.arrivals()), " +")
    ends = {turn: f"≤{number}" for turn, number in view.end_numbers.items()}
    beneath = {label: marks for label, marks in (("Due", due), ("Ends", ends)) if marks}
    return TurnTrack(view.player_turns, view.moves_first or SIDES[0], over, view.public.in_battle, beneath)


def phases_followed(view: BattleView) -> tuple[Sequence[str], str]:
    """All of them and the one in play, if the players follow them."""
    record = view.public.now
    if not (view.public.in_battle and record.follows_phases and record.phase):
        return (), ""
    return [phase.value for phase in Phase], record.phase.value


def reinforcement_lines(view: BattleView) -> list[str]:
    arrivals = sorted(view.arrivals(), key=lambda arrival: arrival.turn) if view.public.ended < view.scenario else ()
    return [f"{view.name(arrival.side)}, {arrival.words}" for arrival in arrivals]


def revealed_lines(view: AnyGameView, since: int = 0) -> list[str]:
    """The latest first, back to that scenario."""
    reveals = (reveal for reveal in reversed(view.public.reveals) if reveal.scenario >= since)
    return [f"{view.name(reveal.side)}: {reveal.text}" for reveal in reveals]


def seal_lines(view: AnyGameView) -> list[str]:
    """Of those that this scenario's play went on with."""
    seals = (view.public.seals.get((side, Occasion(SET_UP, view.scenario))) for side in SIDES)
    return [f"{view.name(seal.side)}: {seal.code}{', LATE' if seal.late else ''}" for seal in seals if seal]
