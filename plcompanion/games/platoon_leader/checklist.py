"""The RePh as a list, and one line on where the campaign stands."""

from enum import Enum, auto

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.basics.text import capitalised
from plcompanion.engine.steps.step import Step
from plcompanion.games.platoon_leader.forms.whose_move import whose_move
from plcompanion.games.platoon_leader.ruleset import can_visit, steps_in_turn
from plcompanion.games.platoon_leader.view.campaign_step import CampaignStep
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.games.platoon_leader.view.when import in_reph


class StepProgress(Enum):
    DONE = auto()
    PASSED = auto()
    OPEN = auto()
    AHEAD = auto()
    SEALED = auto()
    """A private step, as the public view shows it once the sittings have begun."""


@immutable
class Item:
    step: Step
    progress: StepProgress
    outcome: str = ""
    visitable: bool = False


def checklist(view: View, open_step: Step | None) -> list[Item]:
    """The steps in numeric order, although 3.7 is done before the sittings."""
    steps = [step for step in steps_in_turn(view) if step.id != "sittings"]
    ids = [step.id for step in steps]
    if in_reph(view):
        steps = steps[1:]
    elif view.agreement.start > 1:
        steps = [steps[0], *steps[ids.index("3.1") :]]
    else:
        steps = steps[ids.index("3.5") :]
    items = (_item(view, step, open_step) for step in steps)
    return [
        item for item in items if item.progress in (StepProgress.DONE, StepProgress.OPEN) or _can_apply(item.step, view)
    ]


def _can_apply(step: Step, view: View) -> bool:
    if step.private and not isinstance(view, SideView):  # In public there is no telling: it may rest on a secret.
        return step.id != "3.6" or in_reph(view) or view.scenario > 1
    return step.applies(view)


def _item(view: View, step: CampaignStep, open_step: Step | None) -> Item:
    if step is open_step:
        return Item(step, StepProgress.OPEN)
    if step.private and not isinstance(view, SideView):
        return Item(
            step,
            StepProgress.SEALED if view.public.sitting or "sittings" in view.public.progress else StepProgress.AHEAD,
        )
    done = (view.state if step.private else view.public).progress.get(step.id)
    if done is None:
        return Item(step, StepProgress.AHEAD)
    visitable = step.private == isinstance(view, SideView) and can_visit(step, view)
    return Item(step, StepProgress.PASSED if done.passed else StepProgress.DONE, done.outcome, visitable)


def recap(view: View, next_step: Step | None) -> str:
    """For players coming back after some weeks."""
    public = view.public
    parts = [f"{capitalised(view.moment)}."]
    if public.last.judged:
        winner = f"the {view.name(public.last.winner)} side" if public.last.winner else "nobody"
        losses = ", ".join(f"{view.name(side)} {public.last.suffered[side]}" for side in SIDES)
        parts.append(f"Scenario {public.ended} was won by {winner} (CVP suffered: {losses}).")
    if public.sitting and public.ready:
        parts.append(f"Locked in: {' and '.join(view.name(side) for side in SIDES if side in public.ready)}.")
    if next_step and not public.over:
        parts.append(f"Next: {whose_move(view).words(view) or next_step.heading}.")
    return " ".join(parts)
