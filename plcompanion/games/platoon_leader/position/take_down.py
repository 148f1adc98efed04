"""Typing a campaign's position in."""

from plcompanion.battle.play.take_down import edit_position
from plcompanion.battle.position.editing import (
    ONE_STACK_A_LINE,
    TAKE_DOWN,
    with_how_to_write_stacks,
)
from plcompanion.battle.position.model import Position
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.position.captives import score_captives
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import after_play

LEFT_STANDING = (
    "If the game stays set up, give only the stacks that are outside their own MLR, near ground that changed hands, in "
    "Melee or Encircled."
)


@step("position", "Position", applies=lambda view: after_play(view) and bool(view.public.position))
@with_how_to_write_stacks
def update_position(view: View) -> Script:
    """Bring the position up to date as play ended, before any Melee or rally. The RePh is worked out from it. Empty
    it to go on without one.
    """
    text = "How did play leave the map? Change what has moved."
    if all(map(view.public.last.was_taken_down_after_play, SIDES)):
        text = "Both sides have given their stacks. Add any fire, rubble or prisoner, or keep this as it is."
    yield from edit_position(view, text)
    yield from score_captives(view)
    return _stack_count(view.public.position)


@step(TAKE_DOWN, "Take the position down", on_demand=True)
@with_how_to_write_stacks
def take_down(view: View) -> Script:
    """Notes where everything stands, so that the game can be boxed and laid out again from its set-up sheet."""
    is_the_first = after_play(view) and not view.position
    yield from edit_position(view, f"{ONE_STACK_A_LINE}\n{LEFT_STANDING}" if is_the_first else ONE_STACK_A_LINE)
    if update_position.id in view.public.progress and not (view.public.in_battle or view.public.last.judged):
        yield from score_captives(view)
    return ""


def _stack_count(position: Position) -> str:
    return " / ".join(str(len(position.stacks(side))) for side in SIDES)
