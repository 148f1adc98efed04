"""A player turn of a single scenario."""

from plcompanion.battle.play.facts import PlayerTurnEnded
from plcompanion.battle.play.turn import (
    END_TURN,
    TurnAside,
    ask_in_player_turn,
    casualty_asides,
    ends_play,
    wind_and_san_asides,
)
from plcompanion.battle.state.turns import Phase
from plcompanion.engine.basics.wording import key_of
from plcompanion.engine.questions.agenda import OVER
from plcompanion.engine.questions.base import Option
from plcompanion.engine.steps.step import Part, Script, Step
from plcompanion.games.single_scenario.card.model import SQUAD_LEADER
from plcompanion.games.single_scenario.facts import StageEnded
from plcompanion.games.single_scenario.fire import close_combat, fire_attack
from plcompanion.games.single_scenario.scoring import count_points, has_won_at_once
from plcompanion.games.single_scenario.tally import tally_casualty
from plcompanion.games.single_scenario.view import ScenarioView


@Step.of("turn", "Play", applies=lambda view: view.public.in_battle, starts_over=True)
def play_turn(view: ScenarioView) -> Script:
    """Enter moves on one phase, and f ends the player turn. All of it is optional: you may play on the map alone, and
    come back to say that play is over.

    Press h to reveal hidden records with their proof. To box the game in mid-battle, press w and type the position in.
    """
    if view.public.now.player_turn >= view.player_turns or has_won_at_once(view):
        yield StageEnded(min(view.turn, view.turns))
        return ""
    key, end = f"{view.public.now.player_turn} {key_of(view.public.now.phase or Phase.RALLY)}", Option("turn", END_TURN)
    choice = yield from ask_in_player_turn(view, key, end, _asides(view))
    if choice == OVER or (choice == end.key and (yield from _is_the_last(view))):
        yield StageEnded(view.turn)
    elif choice == end.key:
        yield PlayerTurnEnded()
    return ""


def _asides(view: ScenarioView) -> list[TurnAside]:
    asides = casualty_asides(view, tally_casualty)
    asides.append(TurnAside(Option("points", "Victory points and control", shortcut="t"), count_points))
    if view.card.game != SQUAD_LEADER:
        return [*asides, *wind_and_san_asides()]
    return [
        *asides,
        TurnAside(Option("fire", "Fire attack"), fire_attack),
        TurnAside(Option("close", "Close Combat"), close_combat),
    ]


def _is_the_last(view: ScenarioView) -> Part[bool]:
    """The game-end dr comes at the end of a game turn."""
    if view.public.now.player_turn + 1 >= view.player_turns:
        return True
    return view.moving is not view.moves_first and (yield from ends_play(view, f"end {view.turn}", "the card"))
