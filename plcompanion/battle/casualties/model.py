"""A loss as the journal holds it."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from plcompanion.asl.counters import NOWHERE, VEHICLES, Counter, Counters, State, Whereabouts, tally, total_cvp
from plcompanion.asl.reader.losses import Change
from plcompanion.battle.position.view import PositionView
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side

_KEPT_STATES = (State.ABANDONED, State.OTHER, State.CAPTURED)


def places_of(counters: Iterable[Counter]) -> tuple[Whereabouts, ...]:
    """One for each, or none if nothing is known of any."""
    places = tuple(counter.where for counter in counters)
    return places if any(places) else ()


def with_places(labels: tuple[str, ...], places: tuple[Whereabouts, ...]) -> Iterator[tuple[str, Whereabouts]]:
    return zip(labels, places or [NOWHERE] * len(labels), strict=True)


@immutable
class CounterChange:
    """A Reduction, Replacement or striping."""

    before: str
    after: tuple[str, ...]
    where: Whereabouts = NOWHERE
    states: frozenset[State] = frozenset()
    """Those that what is left was said to be in."""


class LostCounter(NamedTuple):
    label: str
    where: Whereabouts
    states: frozenset[State]


@immutable
class Loss:
    cvp: int = 0
    """In all, the counters included."""
    counters: tuple[str, ...] = ()
    abandoned: tuple[str, ...] = ()
    """Those of the counters that had no crew left to score."""
    others: tuple[str, ...] = ()
    """Those that were said not to be the marked counter of their kind."""
    captured: tuple[str, ...] = ()
    """Those that are now in the enemy's hands."""
    places: tuple[Whereabouts, ...] = ()
    changes: tuple[CounterChange, ...] = ()
    from_game: bool = False
    """It was proposed from a VASL game, and the next that is read replaces it."""
    states: tuple[frozenset[State], ...] = ()
    """Which of those three lists each counter is in, and whether it burns. Without them it is the first of its kind."""

    @property
    def named(self) -> list[LostCounter]:
        places = with_places(self.counters, self.places)
        return [LostCounter(*at, said) for at, said in zip(places, self.states or self._in_order(), strict=True)]

    def _in_order(self) -> Iterator[frozenset[State]]:
        left = dict(zip(_KEPT_STATES, map(Tally, (self.abandoned, self.others, self.captured)), strict=True))
        for label in self.counters:
            states = frozenset(state for state in left if left[state][label] > 0)
            for state in states:
                left[state][label] -= 1
            yield states


def loss_words(name: str, loss: Loss) -> str:
    def placed(words: str, where: Whereabouts) -> str:
        return f"{words} in {where}" if where.hex else words

    names = [
        placed(f"captured {lost.label}" if State.CAPTURED in lost.states else lost.label, lost.where)
        for lost in loss.named
    ]
    names += [f"{placed(change.before, change.where)} to {tally(change.after)}" for change in loss.changes]
    named = f" ({tally(names)})" if names else ""
    return f"{name} side: {loss.cvp} CVP{named}."


def labels_of(counters: Iterable[Counter]) -> tuple[str, ...]:
    return tuple(counter.label for counter in counters)


def loss_of(counters: Counters, more_cvp: int = 0) -> Loss:
    return loss_from([Change(counter, ()) for counter in counters], total_cvp(counters) + more_cvp)


def loss_from(fates: Sequence[Change], cvp: int) -> Loss:
    """A counter with nothing left of it is lost."""
    lost = [fate.before for fate in fates if not fate.after]
    states = tuple(map(_states_to_keep, lost))
    abandoned, others, captured = (
        tuple(counter.label for counter, kept in zip(lost, states, strict=True) if state in kept)
        for state in _KEPT_STATES
    )
    changes = tuple(
        CounterChange(fate.before.label, labels_of(fate.after), fate.before.where, fate.after[0].states)
        for fate in fates
        if fate.after
    )
    named = Loss(cvp, labels_of(lost), abandoned, others, captured, places_of(lost), changes)
    return replace(named, states=states) if any(states) else named


def _states_to_keep(counter: Counter) -> frozenset[State]:
    kept = counter.states.intersection((*_KEPT_STATES, State.BURNING))
    return kept if counter.kind in VEHICLES else kept - {State.ABANDONED}


def lost_counters(view: PositionView, side: Side, loss: Loss) -> Counters:
    catalogue = view.catalogue(side)
    return tuple(catalogue[lost.label].given(*lost.states).at(lost.where) for lost in loss.named)


def fates_in(view: PositionView, side: Side, losses: Iterable[Loss]) -> list[Change]:
    """Each counter that they name, with what is left of it."""
    catalogue, fates = view.catalogue(side), []
    for loss in losses:
        fates += [Change(counter, ()) for counter in lost_counters(view, side, loss)]
        for change in loss.changes:
            after = tuple(catalogue[label].given(*change.states) for label in change.after)
            fates.append(Change(catalogue[change.before].at(change.where), after))
    return fates


def worth(fates: Iterable[Change]) -> int:
    return sum(fate.cvp if fate.after else fate.before.cvp_now for fate in fates)
