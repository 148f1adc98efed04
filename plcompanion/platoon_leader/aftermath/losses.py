"""The pieces with which any step from 2.2 to 2.16 records losses, and works through one side's units at a time."""

from collections import Counter as Tally
from collections.abc import Callable, Mapping
from itertools import count
from types import MappingProxyType

from plcompanion.asl.counters import LEADERS, VEHICLES, WEAPONS, Counter, State
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.step import Part, Script
from plcompanion.platoon_leader.aftermath.facts import CalledFor
from plcompanion.platoon_leader.battle.state import Loss
from plcompanion.platoon_leader.forces.counter_fields import Counters, labels_of, loss_of, losses_field
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.forces.public_facts import Lost, Marked, Unmarked
from plcompanion.platoon_leader.view import View

_NOTHING: Mapping[Side, str] = MappingProxyType({})
FOLLOWED = {
    State.WOUNDED: (Mark.WOUNDED, "2.201"),
    State.HEROIC: (Mark.HEROIC, "2.221"),
    State.IMMOBILE: (Mark.IMMOBILE, "2.16"),
    State.ABANDONED: (Mark.ABANDONED, "2.16"),
}
"""The mark that each state leaves, and the step that deals with it."""


def ask_losses(view: View, text: str, *, expected: bool = False, known: Mapping[Side, str] = _NOTHING) -> Script:
    before = dict(view.public.last.suffered)
    fields = tuple(
        losses_field(side, f"{view.name(side)} losses", view, side, default=known.get(side, ""), extra=not expected)
        for side in SIDES
    )
    losses = yield Form("losses", text, fields)
    for side in SIDES:
        if losses[side] != Loss():
            yield Lost(side, losses[side])
    return toll(view, before)


def eliminate(side: Side, counters: Counters) -> Part[None]:
    if counters:
        yield Lost(side, loss_of(counters))


def abandon(view: View, side: Side, vehicle: Counter, leaders: Counters) -> Part[None]:
    """Its crew and any armor leader are scored now, and the hull when it is wrecked."""
    yield from eliminate(side, leaders)
    if vehicle.crew_cvp:
        yield Lost(side, Loss(vehicle.crew_cvp))
    if vehicle.label in view.public.marked(side, Mark.IMMOBILE) and State.IMMOBILE in vehicle.states:
        yield Unmarked(side, vehicle.label, Mark.IMMOBILE)
    yield Marked(side, (vehicle.label,), Mark.ABANDONED)
    yield CalledFor("2.16", side)


def leave_weapons(side: Side, counters: Counters) -> Part[None]:
    """Nobody is left to hold those among these counters."""
    if weapons := [counter for counter in counters if counter.kind in WEAPONS]:
        yield CalledFor("2.15", side, labels_of(weapons))


def note_states(view: View, side: Side, counters: Counters) -> Part[None]:
    """What the players call wounded, heroic, immobile or Abandoned need not be named again at its own step."""
    followed = [each for each in counters if each.kind in (*LEADERS, *VEHICLES)]
    for state, (mark, step_id) in FOLLOWED.items():
        said = Tally(each.label for each in followed if state in _states_to_follow(each))
        if new := said - Tally(view.public.marked(side, mark)):
            yield Marked(side, tuple(new.elements()), mark)
            yield CalledFor(step_id, side)


def _states_to_follow(counter: Counter) -> frozenset[State]:
    """An Abandoned vehicle is asked about once, whether or not it could move."""
    return frozenset((State.ABANDONED,)) if State.ABANDONED in counter.states else counter.states


def only_called(view: View, step_id: str) -> bool:
    """Whether a result alone has brought the step up. Its counter may have been lost since."""
    return step_id in view.public.calls and not (view.public.guided or view.steps[step_id].topic in view.public.ticked)


def expects(view: View, step_id: str) -> bool:
    """Whether the players ticked the step, or a result called for it. Otherwise they are only being walked through."""
    return view.steps[step_id].topic in view.public.ticked or step_id in view.public.calls


def unit_by_unit(
    view: View, step_id: str, text: str, what: str, handle: Callable[[View, Side, str], Part[None]]
) -> Script:
    """Offer `handle` for either side until the players are done. Its third argument keeps each unit's dice apart."""
    before = dict(view.public.last.suffered)
    options = (
        Option("done", "Nothing more"),
        *(Option(side, f"{view.name(side)} {what}") for side in SIDES),
        Option("losses", "Record losses settled at the table"),
    )
    for number in count(1):
        choice = yield Choice("next", text, options, None if number > 1 or expects(view, step_id) else "done")
        if choice == "done":
            break
        if choice == "losses":
            yield from ask_losses(view, "What did each side lose?", expected=True)
        else:
            yield from handle(view, Side(choice), str(number))
    return toll(view, before)


def toll(view: View, before: dict[Side, int]) -> str:
    lost = [view.public.last.suffered[side] - before[side] for side in SIDES]
    return "+{} / +{}".format(*lost) if any(lost) else ""
