"""Casualties, the position, and putting the figures right."""

from functools import partial

from plcompanion.asl.reader.totals import MOST_CVP
from plcompanion.battle.casualties.field import Moment, loss_field
from plcompanion.battle.casualties.model import Loss
from plcompanion.battle.play.facts import TurnMarkerMoved
from plcompanion.battle.play.take_down import check_turn_marker, edit_position, player_turns_over, turn_marker_fields
from plcompanion.battle.play.tally import tally_loss
from plcompanion.battle.position.editing import TAKE_DOWN, with_how_to_write_stacks
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import number
from plcompanion.engine.steps.step import Script, Step
from plcompanion.games.single_scenario.facts import CasualtyTallied
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.games.small_game.corrections import is_unfinished
from plcompanion.tabletop.corrections import ask_corrections


@Step.of("casualty", "Casualty", on_demand=True, applies=is_unfinished)
def tally_casualty(view: ScenarioView, whose: str) -> Script:
    """Name a counter that is gone, or what happened to one: 467 to 247, 447 reduced, captured 9-1. A bare total will do
    too. If you keep the position, the counter comes off it.
    """
    side, hint = Side(whose), "Counters, or a CVP total."
    yield from tally_loss(
        view, side, loss_field("loss", f"{view.name(side)} loss", view, side, moment=Moment.IN_PLAY, hint=hint)
    )
    return ""


@Step.of(TAKE_DOWN, "Take the position down", on_demand=True)
@with_how_to_write_stacks
def take_down(view: ScenarioView) -> Script:
    """Notes where everything stands, so that the game can be boxed and laid out again from its set-up sheet."""
    yield from edit_position(view)
    return ""


@Step.of("correct", "Correction", on_demand=True, applies=is_unfinished)
def correct_tallies(view: ScenarioView) -> Script:
    """Sets the turn marker, or what a side has lost. It is logged with your reason."""
    public = view.public
    totals = [number(side, f"{view.name(side)} CVP lost", public.cvp_lost(side), 0, MOST_CVP) for side in SIDES]
    fields = [*turn_marker_fields(view, extra=False), *totals]
    values, changed = yield from ask_corrections(
        "Change what is wrong.", fields, check=partial(check_turn_marker, view)
    )
    if "turn" in values:
        yield TurnMarkerMoved(player_turns_over(values), values["phase"])
    for side in SIDES:
        if side in changed:
            yield CasualtyTallied(side, Loss(values[side] - public.cvp_lost(side)))
    return ""
