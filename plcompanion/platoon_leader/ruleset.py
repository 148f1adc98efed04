"""The order of the steps, and which comes next."""

from plcompanion.engine.step import STEPS, Step
from plcompanion.platoon_leader import reminders  # noqa: F401
from plcompanion.platoon_leader.aftermath import (
    encirclement,  # noqa: F401
    leftovers,  # noqa: F401
    promotion,  # noqa: F401
    recovery,  # noqa: F401
    victory,
)
from plcompanion.platoon_leader.aftermath import first_steps as aftermath  # noqa: F401
from plcompanion.platoon_leader.agreement import HouseRule
from plcompanion.platoon_leader.battle import steps as battle  # noqa: F401
from plcompanion.platoon_leader.buying import (
    muster,  # noqa: F401
    purchases,  # noqa: F401
    replenishment,  # noqa: F401
)
from plcompanion.platoon_leader.corrections import card_figures as card_corrections  # noqa: F401
from plcompanion.platoon_leader.corrections import figures as corrections  # noqa: F401
from plcompanion.platoon_leader.corrections import (
    joining,  # noqa: F401
    restating,
    review,
)
from plcompanion.platoon_leader.forces import (
    carry_overs,  # noqa: F401
    divider,  # noqa: F401
    hidden_records,  # noqa: F401
)
from plcompanion.platoon_leader.map import steps as mapping  # noqa: F401
from plcompanion.platoon_leader.new_scenario import (
    clearance,  # noqa: F401
    own_tables,  # noqa: F401
    weather,  # noqa: F401
)
from plcompanion.platoon_leader.new_scenario import steps as new_scenario  # noqa: F401
from plcompanion.platoon_leader.redeployment import steps as redeployment  # noqa: F401
from plcompanion.platoon_leader.sittings import steps as announcement  # noqa: F401
from plcompanion.platoon_leader.view import SideView, View


def _steps(ids: str) -> tuple[Step, ...]:
    return tuple(STEPS[step_id] for step_id in ids.split())


_OPENING = _steps("join 2.2 ticks 2.3")
_CLEARING = _steps("2.4 2.5 2.6 2.7 2.71 2.8 2.9 2.10 2.12 2.14 2.15 2.16 2.17 2.18 2.19 2.20 2.201 2.21 2.22 2.221")
_VICTORY = _steps("victory")
_PREPARING = _steps("2.23 2.24 3.1 3.2 3.3 3.4 3.7 sittings 3.15 3.16 3.17 3.18 3.19 3.20 battle")
_USUAL_ORDER = (*_OPENING, *_CLEARING, *_VICTORY, *_PREPARING)
_EARLY_VICTORY_ORDER = (*_OPENING, *_VICTORY, *_CLEARING, *_PREPARING)

SITTING = _steps("carry-overs 3.5 3.6 3.8 3.9 3.10 3.11 3.12 3.13 3.14")


def public_steps(view: View) -> tuple[Step, ...]:
    return _EARLY_VICTORY_ORDER if view.adopts(HouseRule.EARLY_VICTORY) else _USUAL_ORDER


def next_step(view: View) -> Step | None:
    private = isinstance(view, SideView)
    if view.public.over or (private and not view.public.sitting):
        return None
    done = view.state.progress
    for step in SITTING if private else public_steps(view):
        if step.id not in done:
            return step
    return None


def interruption(view: View) -> Step | None:
    """What must be settled before the steps go on."""
    if view.public.over:
        return None
    if isinstance(view, SideView):
        if restating.must_restate(view):
            return restating.restate_record
        return review.review_own_rolls if any(review.stale_rolls(view)) else None
    if "victory" in view.public.progress and victory.beaten_by_cap(view):
        return victory.judge_late_losses
    if victory.verdict_has_changed(view):
        return victory.judge_again
    for step in public_steps(view):  # A second visit to one step may call for another that has passed.
        if step.id in view.public.calls and can_visit(step, view):
            return step
    return review.review_promotions if any(review.stale_rolls(view)) else None


def can_visit(step: Step, view: View) -> bool:
    """A step that passed, or that can be done more than once, stays open until play begins."""
    repeatable = bool(step.topic or step.reminder)
    in_time = not (view.public.over or view.public.in_battle)
    return repeatable and in_time and step.id in view.state.progress and step.applies(view)
