"""A player turn: its eight phases, the reinforcements that are due, and the game-end dr."""

from collections.abc import Iterator

from plcompanion.battle.turns import Phase
from plcompanion.engine.basics.dice import FACES, at_most
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.base import Option
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Part, Script, Step, roll_one
from plcompanion.games.single_scenario.card.model import SQUAD_LEADER, Arrival
from plcompanion.games.single_scenario.facts import ReinforcementsEntered, StageEnded, TurnMarkerMoved
from plcompanion.games.single_scenario.fire import close_combat, fire_attack
from plcompanion.games.single_scenario.scoring import count_points, has_won_at_once
from plcompanion.games.single_scenario.tally import tally_casualty
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.games.small_game.questions import OVER, Agenda

_PHASES = list(Phase)


@Step.of("turn", "Play", applies=lambda view: view.public.in_battle, starts_over=True)
def play_turn(view: ScenarioView) -> Script:
    """Enter moves on one phase, and f ends the player turn. All of it is optional: you may play on the map alone, and
    come back to say that play is over.

    Unlock your side (k) to reveal a hidden record. To box the game in mid-battle, press w and type the position in.
    """
    public = view.public
    if public.player_turn >= view.player_turns or has_won_at_once(view):
        yield StageEnded(min(view.turn, view.turns))
        return ""
    due = _arrivals_due(view)
    waiting = {f"entered {at}": at for at, arrival in due.items() if arrival.or_later}
    begins = dict(_asides(view))
    options = (
        *([] if public.phase is _PHASES[-1] else [Option("phase", f"On to the {_following(public.phase)}")]),
        Option("turn", "End this player turn"),
        *(
            Option(key, "Reinforcements have entered" if len(waiting) == 1 else f"Entered: {due[at].text}")
            for key, at in waiting.items()
        ),
        *(Option(label, label) for label in begins),
        Option(OVER, "Play is over"),
    )
    lines = [f"Turn {view.turn}, {view.name(view.moving)} {public.phase}."]
    lines += (f"• {'May enter' if arrival.or_later else 'Due'}: {arrival.text}" for arrival in due.values())
    choice = yield Agenda(
        f"{public.player_turn} {public.phase.key}",
        "\n".join(lines),
        options,
        finish="turn",
        finish_words="end turn",
        begins=begins,
    )
    if choice == "phase":
        yield TurnMarkerMoved(public.player_turn, _following(public.phase))
    elif choice in waiting:
        yield ReinforcementsEntered(view.moving, due[waiting[choice]].turn, waiting[choice])
    elif choice == OVER or (yield from _is_the_last(view)):
        yield StageEnded(view.turn)
    else:
        yield TurnMarkerMoved(public.player_turn + 1)
    return ""


def _arrivals_due(view: ScenarioView) -> dict[int, Arrival]:
    own = {
        at: arrival
        for at, arrival in enumerate(view.arrivals())
        if arrival.side is view.moving and at not in view.public.entered
    }
    return {
        at: arrival
        for at, arrival in own.items()
        if arrival.turn == view.turn or (arrival.or_later and arrival.turn < view.turn)
    }


def _following(phase: Phase) -> Phase:
    return _PHASES[_PHASES.index(phase) + 1]


def _asides(view: ScenarioView) -> Iterator[tuple[str, tuple[str, ...]]]:
    for side in SIDES:
        yield f"{view.name(side)} casualty", (tally_casualty.id, side)
    yield "Victory points", (count_points.id,)
    if view.card.game == SQUAD_LEADER:
        yield "Fire attack", (fire_attack.id,)
        yield "Close Combat", (close_combat.id,)


def _is_the_last(view: ScenarioView) -> Part[bool]:
    """The game-end dr comes at the end of a game turn."""
    ends_on = view.stage.end_numbers.get(view.turn, 0) if view.moving is not view.stage.moves_first else 0
    if view.public.player_turn + 1 >= view.player_turns or ends_on >= len(FACES):
        return True
    if not ends_on:
        return False
    table = at_most("Game end", "the card", 1, ends_on, "play ends", "play goes on")
    return (yield from roll_one("", Roll(f"end {view.turn}", f"Game end, turn {view.turn}", table))).result
