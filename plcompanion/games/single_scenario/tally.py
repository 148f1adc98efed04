"""Casualties, the position, and putting the figures right."""

from plcompanion.asl.reader.totals import MOST_CVP
from plcompanion.asl.reader.wording import understood
from plcompanion.battle.casualties.crews import with_crews_settled
from plcompanion.battle.casualties.field import Moment, loss_field
from plcompanion.battle.casualties.model import Loss
from plcompanion.battle.casualties.taking_off import as_taken_off, take_off_position
from plcompanion.battle.position.editing import (
    ONE_STACK_A_LINE,
    TAKE_DOWN,
    position_field,
    still_listed_words,
    with_how_to_write_stacks,
)
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.pieces import replace_position
from plcompanion.battle.position.text import rewritten
from plcompanion.battle.turns import Phase, player_turns_over, turn_fields
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.questions.forms import BadField, Field, Form, Values, number, pick
from plcompanion.engine.steps.step import Part, Script, Step
from plcompanion.games.single_scenario.facts import CasualtyTallied, PositionGoneOver, TurnMarkerMoved
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.games.small_game.corrections import is_unfinished
from plcompanion.tabletop.corrections import ask_corrections


@Step.of("casualty", "Casualty", on_demand=True, applies=is_unfinished)
def tally_casualty(view: ScenarioView, whose: str) -> Script:
    """Name a counter that is gone, or what happened to one: 467 to 247, 447 reduced, captured 9-1. A bare total will do
    too. If you keep the position, the counter comes off it.
    """
    side = Side(whose)
    field = loss_field(
        "loss", f"{view.name(side)} loss", view, side, moment=Moment.IN_PLAY, hint="Counters, or a CVP total."
    )
    typed = (yield Form("casualty", "Name what is gone or Reduced: 2x 447, 9-1, 447 to 237.", (field,), "Tally"))[
        "loss"
    ]
    if typed.survivors:
        pieces = view.position.pieces
        if changed := tuple(
            pieces[survivor.piece].given(*survivor.states) for survivor in typed.survivors if survivor.piece
        ):
            yield PositionChanged(placed=changed)
        yield Noted(f"Still in play: {understood(view.catalogue(side), typed.survivors)}.")
    settled = yield from with_crews_settled(view, side, typed)
    if (loss := as_taken_off(settled)) != Loss():
        yield CasualtyTallied(side, loss, view.turn)
        yield from take_off_position(view, side, settled)
    return ""


@Step.of(TAKE_DOWN, "Take the position down", on_demand=True)
@with_how_to_write_stacks
def take_down(view: ScenarioView) -> Script:
    """Notes where everything stands, so that the game can be boxed and laid out again from its set-up sheet."""
    old = view.position.copy()
    text = f"{ONE_STACK_A_LINE}\n{still_listed_words(view.public.still_on_position)}".strip()
    fields = (position_field(old, view.stack_setting()), *_marker_fields(view, extra=True))
    values = yield Form("position", text, fields, "Keep", lambda values: _check_marker(view, values))
    yield from replace_position(old, rewritten(old, values["stacks"]), "The position was brought up to date.")
    yield from _move_marker(view, values)
    yield PositionGoneOver()
    return ""


@Step.of("correct", "Correction", on_demand=True, applies=is_unfinished)
def correct_tallies(view: ScenarioView) -> Script:
    """Sets the turn marker, or what a side has lost. It is logged with your reason."""
    public = view.public
    totals = [number(side, f"{view.name(side)} CVP lost", public.cvp_lost(side), 0, MOST_CVP) for side in SIDES]
    fields = [*_marker_fields(view, extra=False), *totals]

    def check(values: Values) -> None:
        _check_marker(view, values)

    values, changed = yield from ask_corrections("Change what is wrong.", fields, check=check)
    yield from _move_marker(view, values)
    for side in SIDES:
        if side in changed:
            yield CasualtyTallied(side, Loss(values[side] - public.cvp_lost(side)))
    return ""


def _marker_fields(view: ScenarioView, *, extra: bool) -> list[Field]:
    public = view.public
    if not public.in_battle:
        return []
    phase = pick("phase", "Phase", {phase.value: phase for phase in Phase}, public.phase, extra=extra)
    return [*turn_fields(view.name, view.stage.moves_first, public.player_turn, view.turns, extra=extra), phase]


def _check_marker(view: ScenarioView, values: Values) -> str:
    if "turn" in values and player_turns_over(values) >= view.player_turns:
        raise BadField("second", f"Only the {view.name(view.stage.moves_first)} side moves in the last turn.")
    return ""


def _move_marker(view: ScenarioView, values: Values) -> Part[None]:
    if "turn" in values:
        yield TurnMarkerMoved(player_turns_over(values), values["phase"])
