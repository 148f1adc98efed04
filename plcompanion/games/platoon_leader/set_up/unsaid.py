"""What both players saw happen to a counter that could be one of several, and that no line of its owner's shows yet."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plcompanion.asl.counters import State
from plcompanion.battle.casualties.model import fates_in, labels_of
from plcompanion.battle.hidden.own_text import Placing
from plcompanion.games.platoon_leader.hidden.identifying import what_happened
from plcompanion.games.platoon_leader.hidden.revealing import states_shown
from plcompanion.games.platoon_leader.state.forces import LOST, Box
from plcompanion.games.platoon_leader.view.views import SideView


def still_to_mend(view: SideView, gone: Tally[str], placings: Sequence[Placing]) -> Iterator[str]:
    """`gone` are the counters that the lines no longer have."""
    events = list(_events(view))
    counters = [piece.counter for placing in placings for piece in placing.stack.pieces]
    missing = Tally(unit.label for unit in view.secrets.forces.in_boxes(Box.ON_MAP) if unit.missing)
    explained, heirs = gone + missing, {heir for event in events for heir in event.heirs}
    for event in events:
        if event.states:
            is_mended = any(counter.label == event.label and event.states <= counter.states for counter in counters)
        else:  # Where others have changed into its kind, the count of lines tells nothing.
            is_mended = explained[event.label] > 0 or event.label in heirs
            explained[event.label] -= 1
        if not is_mended:
            yield f"{view.own.catalogue.short(event.label)} ({event.words})"


def cvp_still_to_come_off(view: SideView) -> int:
    """What the events that no line showed have cost."""
    catalogue = view.own.catalogue
    changes = (event for event in _events(view) if not event.states)
    return sum(
        catalogue[event.label].cvp - (0 if event.is_lost else sum(catalogue[heir].cvp for heir in event.heirs))
        for event in changes
    )


class _Event(NamedTuple):
    label: str
    words: str
    heirs: tuple[str, ...] = ()
    states: frozenset[State] = frozenset()
    is_lost: bool = False


def _events(view: SideView) -> Iterator[_Event]:
    """Until 2.2 they are in the tally, and from then on among the strangers."""
    public, forces = view.public, view.secrets.forces
    for fate in fates_in(view, view.side, public.now.tally[view.side] if public.awaits_losses else ()):
        if not fate.before.where.last_piece and not fate.makes_a_hero:
            what = f"changed to {fate.after[0].name}" if fate.after else "lost"
            yield _Event(
                fate.before.label, f"{what} in {fate.before.hex}" if fate.before.hex else what, labels_of(fate.after)
            )
    for stranger, sighting in forces.strangers.items():
        seen = forces.find(stranger)
        words = what_happened(view, sighting.label, seen).removeprefix("was ")
        if seen is None or seen.label != sighting.label or seen.box in LOST:
            heirs = (seen.label,) if seen and seen.label != sighting.label else ()
            yield _Event(sighting.label, words, heirs, is_lost=seen is None or seen.box in LOST)
        elif states := states_shown(seen):
            yield _Event(sighting.label, words, states=states)
