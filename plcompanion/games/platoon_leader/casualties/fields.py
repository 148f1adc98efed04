"""A side's losses, with what a campaign knows of its counters."""

from collections import Counter as Tally
from functools import partial
from typing import Any

from plcompanion.asl.counters import ANY_KIND, Counter, Kind, State
from plcompanion.asl.reader.losses import Change
from plcompanion.battle.casualties.field import CounterNotes, loss_field
from plcompanion.battle.casualties.model import Loss, fates_in, loss_from
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.forms import Field
from plcompanion.games.platoon_leader.state.marks import STATE_OF
from plcompanion.games.platoon_leader.view.counter_fields import Suggestions, as_noted, noted_states
from plcompanion.games.platoon_leader.view.views import View


def campaign_loss_field(key: str, label: str, view: View, side: Side, **more: Any) -> Field:
    card = view.card.sides[side]
    squad = next((counter for counter in card.printed_counters if counter.kind is Kind.SQUAD), None)
    notes = CounterNotes(
        partial(noted_states, view, side),
        partial(_is_noted_as, view, side),
        partial(as_noted, view, side),
    )
    hint = f"A CVP total, or counters{f': 2x {card.catalogue.short(squad.label)}, 8-0' if squad else ''}."
    more |= {"hint": hint, "options": Suggestions(view, side, ANY_KIND)}
    return loss_field(key, label, view, side, notes, **more)


def _is_noted_as(view: View, side: Side, counter: Counter, state: State) -> bool:
    public = view.public
    if state is State.ABANDONED and any(counter.label in loss.abandoned for loss in public.now.tally[side]):
        return True
    return any((side, counter.label, mark) in public.marks for mark in STATE_OF if STATE_OF[mark] is state)


def as_off_position(view: View, side: Side, loss: Loss) -> Loss:
    """After a take-down in play, a lost counter is none of those on the position, unless it has been left there."""
    if not view.public.last.taken_down:
        return loss
    left = Tally(label for owner, label in view.public.still_on_position if owner is side)
    fates = fates_in(view, side, [loss])
    for at, fate in enumerate(fates):
        if not fate.after and State.ABANDONED not in fate.before.states:
            left[fate.before.label] -= 1
            if left[fate.before.label] < 0:
                fates[at] = Change(fate.before.given(State.OTHER), ())
    return loss_from(fates, loss.cvp)
