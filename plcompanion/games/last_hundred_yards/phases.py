"""Setting up, and the seven phases of a turn."""

from collections.abc import Iterator

from plcompanion.engine.basics.dice import Modifier, in_force
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.questions.agenda import Agenda
from plcompanion.engine.questions.base import Option
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Part, Script, Step, roll_all, roll_one
from plcompanion.games.last_hundred_yards.rolls import (
    COORDINATION,
    INITIATIVE,
    chance_of_keeping,
    initiative_winner,
    time_lapse_table,
)
from plcompanion.games.last_hundred_yards.state import (
    AbsentLeader,
    ClockMoved,
    CoordinationTried,
    InitiativeTaken,
    LeaderReturned,
    StepsLost,
    TurnBegan,
    leader_words,
)
from plcompanion.games.last_hundred_yards.tracks import count_objective_points, lose_leader
from plcompanion.games.last_hundred_yards.view import MissionView
from plcompanion.games.small_game.facts import GameEnded
from plcompanion.games.small_game.sealing import call_sides
from plcompanion.tabletop.state.seals import SET_UP

_ON, _COORDINATE, _MET = "on", "coordinate", "met"


@Step.of("set-up", "Set-up", applies=lambda view: not view.public.began, starts_over=True)
def set_up(view: MissionView) -> Script:
    """A side that uses Hidden Placement takes the laptop alone, writes down each hidden unit's hex, and seals it. It
    can then prove each one as it is revealed.
    """
    defender = view.card.attacker.enemy
    text = f"The {view.name(defender)} side sets up first. A side with something to hide takes the laptop alone."
    yield from call_sides(view, SET_UP, (defender, defender.enemy), text, "Begin play")
    yield TurnBegan(1)
    return ""


@Step.of("initiative", "Initiative")
def roll_initiative(view: MissionView) -> Script:
    """The higher roll makes its side the active player. Only the side that had the initiative last turn adds its DRM. A
    tie goes to the Axis if it is odd, and to the Allies if it is even. The mission says who has it in the first turn.

    Type a ten as 10 or as 0.
    """
    if (holder := view.public.initiative) is None:
        yield InitiativeTaken(view.card.initiative, " in the first turn")
        return ""
    drm = view.card.sides[holder].initiative_drm
    rolls = [
        Roll(
            side,
            view.name(side),
            INITIATIVE,
            in_force(Modifier(drm if side is holder else 0, "had the initiative")),
            side,
        )
        for side in SIDES
    ]
    text = f"The {view.name(holder)} side keeps the initiative {float(chance_of_keeping(holder, drm)):.0%} of the time."
    finals = [outcome.result for outcome in (yield from roll_all(f"turn {view.public.turn}", text, rolls))]
    how = f"a tie at {finals[0]}" if finals[0] == finals[1] else f"{max(finals)} against {min(finals)}"
    yield InitiativeTaken(initiative_winner(*finals), f", by {how}")
    return ""


@Step.of("activation", "Activation", in_rounds=True)
def activate(view: MissionView) -> Script:
    """The active player activates one platoon at a time, and the sides react to each other until both pass.

    Once a turn he may try to activate two platoons together, which takes a roll of 8 or more.
    """
    active = _active(view)
    text = f"The {view.name(active)} side activates each platoon in turn."
    while True:
        roll = [] if view.public.has_coordinated else [Option(_COORDINATE, "Roll for coordination")]
        if (yield from _phase(view, text, Option(_ON, "On to Fire Resolution"), *roll)) != _COORDINATE:
            return ""
        drm = in_force(Modifier(view.card.sides[active].coordination_drm, "the mission"))
        outcome = yield from roll_one("", Roll(f"turn {view.public.turn}", "Coordination", COORDINATION, drm, active))
        yield CoordinationTried()
        yield Noted(f"The two platoons activate {outcome.reading}.")


@Step.of("fire", "Fire Resolution", in_rounds=True)
def resolve_fire(view: MissionView) -> Script:
    """Each step that a combat unit loses moves the casualty marker one space towards its side's end."""
    yield from _phase(view, "Roll for each fire marker on the map.", Option(_ON, "On to Assault Resolution"))
    return ""


@Step.of("assault", "Assault Resolution", in_rounds=True)
def resolve_assaults(view: MissionView) -> Script:
    """A leader who is a casualty, or fails his Leader Loss Check, is out for seven minutes."""
    text = f"Resolve each assault, in the order that the {view.name(_active(view))} side chooses."
    yield from _phase(view, text, Option(_ON, "On to Mortar Fire Adjustment"))
    return ""


@Step.of("mortars", "Mortar Fire Adjustment", in_rounds=True)
def adjust_mortars(view: MissionView) -> Script:
    """With no mortars in the mission, just press Enter."""
    text = "Roll to recover each mortar that is pending. Then extend or end each barrage."
    yield from _phase(view, text, Option(_ON, "On to Time Lapse"))
    return ""


@Step.of("time", "Time Lapse")
def lapse_time(view: MissionView) -> Script:
    """The active player rolls on the table that you typed in. To mend it, choose Correct a figure of the card."""
    roll = Roll(f"turn {view.public.turn}", "Time Lapse", time_lapse_table(view.card), side=_active(view))
    lapse = (yield from roll_one(f"The {view.name(_active(view))} side rolls.", roll)).result
    yield ClockMoved(view.public.minutes + lapse)
    return ""


@Step.of("clean-up", "Clean Up", starts_over=True, in_rounds=True)
def clean_up(view: MissionView) -> Script:
    """A mission ends here in one of three ways. A side that is past its casualty limit loses. The defender wins once
    the attacker's Final Score is too high for a draw. And when the objective is met, that score decides.

    A returning leader joins a unit of his platoon, if any is left.
    """
    public = view.public
    due = [leader for leader in public.absent if leader.returns_at <= public.minutes]
    while (choice := (yield _clean_up_agenda(view, due))) in SIDES:
        yield StepsLost(Side(choice), 1)
    yield from map(LeaderReturned, due)
    yield (_forced_ending(view) or _objective_ending(view)) if choice == _MET else TurnBegan(public.turn + 1)
    return ""


def _clean_up_agenda(view: MissionView, due: list[AbsentLeader]) -> Agenda:
    public = view.public
    lines = ["Conceal units out of enemy LOS, and clear the turn's markers."]
    lines += (f"• {leader_words(view.card, leader)} returns." for leader in due)
    ending = _forced_ending(view)
    if ending:
        options: tuple[Option, ...] = (Option(_MET, "End the mission"),)
        lines.append(f"It is {_result_words(view, ending)}.")
    else:
        ending = _objective_ending(view)
        options = Option(_ON, f"No: on to turn {public.turn + 1}"), Option(_MET, "Yes: the mission ends")
        lines += [
            f"Is the objective met? {capitalised(view.card.objective)}",
            f"If so, it is {_result_words(view, ending)}.",
        ]
    asides = dict(_objective_asides(view))
    options += (*_loss_options(view), *(Option(label, label) for label in asides))
    return Agenda(f"turn {public.turn}", "\n".join(lines), options, None, begins=asides)


def _loss_options(view: MissionView) -> list[Option]:
    return [Option(side, f"{view.name(side)} step lost") for side in SIDES]


def _result_words(view: MissionView, ending: GameEnded) -> str:
    return f"{f'a win for the {view.name(ending.victor)} side' if ending.victor else 'a draw'} {ending.ending}"


def _forced_ending(view: MissionView) -> GameEnded | None:
    if loser := view.over_its_limit:
        return GameEnded(loser.enemy, f"as the {view.name(loser)} side passed its casualty limit")
    ending = _objective_ending(view)
    return ending if ending.victor is view.card.attacker.enemy else None


def _objective_ending(view: MissionView) -> GameEnded:
    score = view.final_score
    assert score is not None, "Only a side that is past its limit has none."
    return GameEnded(view.victor_at(score), f"with a Final Score of {score}")


def _active(view: MissionView) -> Side:
    return view.public.initiative or view.card.initiative


def _phase(view: MissionView, text: str, *own: Option) -> Part[str]:
    """Losses can be noted until one of the phase's `own` options is chosen."""
    asides = {"A leader is lost": (lose_leader.id,), **dict(_objective_asides(view))}
    options = (*own, *_loss_options(view), *(Option(label, label) for label in asides))
    while (choice := (yield Agenda(f"turn {view.public.turn}", text, options, begins=asides))) in SIDES:
        yield StepsLost(Side(choice), 1)
    return str(choice)


def _objective_asides(view: MissionView) -> Iterator[tuple[str, tuple[str, ...]]]:
    if count_objective_points.applies(view):
        yield "Objective points", (count_objective_points.id,)


PHASES = (roll_initiative, activate, resolve_fire, resolve_assaults, adjust_mortars, lapse_time, clean_up)
