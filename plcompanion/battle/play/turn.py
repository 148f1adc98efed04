"""A player turn: its eight phases, and the reinforcements that are due."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from plcompanion.battle.play.changes import change_san, roll_wind_change
from plcompanion.battle.play.facts import ReinforcementsAdded, ReinforcementsEntered, TurnMarkerMoved
from plcompanion.battle.state.turns import Arrival, Phase
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.dice import FACES, at_most
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.agenda import OVER, Agenda
from plcompanion.engine.questions.base import Option
from plcompanion.engine.questions.forms import BadField, Form, Values, number, pick, required, yes_no
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Part, Script, Step, roll_one

END_TURN = "End this player turn"
_PHASE = "phase"
_PHASES = list(Phase)
_LONGEST_TEXT = 400


class TurnAside(NamedTuple):
    """Something that the players may note at any time in a player turn."""

    option: Option
    step: Step
    subject: tuple[str, ...] = ()


def casualty_asides(view: BattleView, step: Step) -> list[TurnAside]:
    return [
        TurnAside(Option(side, f"{view.name(side)} casualty", shortcut=str(key)), step, (side,))
        for key, side in enumerate(SIDES, start=1)
    ]


def wind_and_san_asides() -> list[TurnAside]:
    return [
        TurnAside(Option("wind", "Wind Change DR", shortcut="i"), roll_wind_change),
        TurnAside(Option("san", "Change a SAN", shortcut="a"), change_san),
    ]


def ask_in_player_turn(view: BattleView, key: str, end: Option, asides: Sequence[TurnAside]) -> Part[str]:
    """Sees to a change of phase or an entry itself, and returns the choice. `end` ends the player turn."""
    record, due = view.public.now, _arrivals_due(view)
    phase = record.phase or Phase.RALLY
    following = _PHASES[_PHASES.index(phase) + 1 :]
    waiting = {f"entered {at}": at for at, arrival in due.items() if arrival.or_later}
    next_phase = [Option(_PHASE, f"On to the {following[0]}", shortcut="n")] if following else []
    options = [
        replace(end, shortcut="f"),
        *(
            Option(entry, "Reinforcements have entered" if len(waiting) == 1 else f"Entered: {due[at].text}")
            for entry, at in waiting.items()
        ),
        *(aside.option for aside in asides),
    ]
    options = [*next_phase, *options] if record.follows_phases else [*options, *next_phase]
    lines = [f"{moment_words(view)}."]
    lines += (f"• {'May enter' if arrival.or_later else 'Due'}: {arrival.text}" for arrival in due.values())
    lines += (f"• {line}" for line in (view.due_in(phase) if record.follows_phases else ()))
    choice: str = yield Agenda(
        key,
        "\n".join(lines),
        (*options, Option(OVER, "Play is over")),
        "" if record.follows_phases else None,
        end.key,
        "end turn",
        begins={aside.option.key: (aside.step.id, *aside.subject) for aside in asides},
    )
    if choice == _PHASE:
        yield TurnMarkerMoved(record.player_turn, following[0])
    elif choice in waiting:
        yield ReinforcementsEntered(view.moving, due[waiting[choice]].turn, waiting[choice])
    return choice


def moment_words(view: BattleView) -> str:
    return f"Turn {view.turn}, {view.name(view.moving)} {view.public.now.phase or 'player turn'}"


def _arrivals_due(view: BattleView) -> dict[int, Arrival]:
    def is_due(arrival: Arrival) -> bool:
        is_time = arrival.turn == view.turn or (arrival.or_later and arrival.turn < view.turn)
        return is_time and arrival.side is view.moving

    entered = view.public.now.entered
    return {at: arrival for at, arrival in enumerate(view.arrivals()) if is_due(arrival) and at not in entered}


def ends_play(view: BattleView, key: str, rule: str) -> Part[bool]:
    """By the game-end dr, if this turn has one."""
    ends_on = view.end_numbers.get(view.turn, 0)
    if not 0 < ends_on < len(FACES):
        return bool(ends_on)
    table = at_most("Game end", rule, 1, ends_on, "play ends", "play goes on")
    return (yield from roll_one("", Roll(key, f"Game end, turn {view.turn}", table))).result


def _is_still_to_end(view: BattleView) -> bool:
    return bool(view.public.ended < view.scenario and not view.public.over)


@Step.of("reinforcements", "Add reinforcements", on_demand=True, applies=_is_still_to_end)
def add_reinforcements(view: BattleView) -> Script:
    """They are marked on the turn track, and recalled when they are due. Both players see them."""
    fields = (
        pick("side", "Side", {name: side for side, name in view.side_names.items()}),
        number("turn", "Turn", view.turn, 1, view.turns),
        yes_no(
            "later", "Or later", hint="With yes, they are recalled in each turn until you say that they have entered."
        ),
        required("text", "What and where", "Say what enters, and where.", longest=_LONGEST_TEXT),
    )

    def check(values: Values) -> str:
        is_past = values["turn"] < view.turn
        if view.public.in_battle and values["turn"] == view.turn:
            is_past = values["side"] is view.moves_first is not view.moving
        if is_past and not values["later"]:
            raise BadField("turn", "That player turn is over: give a later one, or choose Or later.")
        return ""

    values = yield Form("reinforcements", "", fields, "Add", check)
    yield ReinforcementsAdded(Arrival(values["side"], values["turn"], values["text"], values["later"]))
    return ""
