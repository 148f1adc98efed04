"""A loss as the journal holds it."""

from collections import Counter as Tally
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from plcompanion.asl.counters import ANY_KIND, VEHICLES, Counter, Counters, Kind, State, tally, total_cvp
from plcompanion.battle.position.view import PositionView
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side


@immutable
class Whereabouts:
    """As much as is known in public of which counter is meant."""

    piece: str = ""
    hex: str = ""
    level: int | None = None


def place_of(counter: Counter) -> Whereabouts:
    return Whereabouts(counter.piece, counter.hex, counter.level)


def places_of(counters: Iterable[Counter]) -> tuple[Whereabouts, ...]:
    """One for each, or none if nothing is known of any."""
    places = tuple(place_of(counter) for counter in counters)
    return places if any(where.piece or where.hex for where in places) else ()


def with_places(labels: tuple[str, ...], places: tuple[Whereabouts, ...]) -> Iterator[tuple[str, Whereabouts]]:
    return zip(labels, places or [Whereabouts()] * len(labels), strict=True)


@immutable
class CounterChange:
    """A Reduction, Replacement or striping."""

    before: str
    after: tuple[str, ...]
    where: Whereabouts = Whereabouts()
    states: frozenset[State] = frozenset()
    """Those that what is left was said to be in."""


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
    survivors: tuple[Counter, ...] = ()
    """Those that were only wounded, broken or the like. They are taken out before the loss is recorded."""
    bailed_out: tuple[Counter, ...] = ()
    """Those of the vehicles whose crews are still in play. This too is taken out before the loss is recorded."""
    from_game: bool = False
    """It was proposed from a VASL game, and the next that is read replaces it."""


def loss_words(name: str, loss: Loss) -> str:
    names = [
        f"{label} in {place.hex}" if place.hex else label for label, place in with_places(loss.counters, loss.places)
    ]
    names += [f"{change.before} to {tally(change.after)}" for change in loss.changes]
    named = f" ({tally(names)})" if names else ""
    return f"{name} side: {loss.cvp} CVP{named}."


def labels_of(counters: Iterable[Counter]) -> tuple[str, ...]:
    return tuple(counter.label for counter in counters)


def loss_of(counters: Counters, more_cvp: int = 0) -> Loss:
    def those(state: State, kinds: Collection[Kind] = ANY_KIND) -> tuple[str, ...]:
        return labels_of(counter for counter in counters if state in counter.states and counter.kind in kinds)

    said = those(State.ABANDONED, VEHICLES), those(State.OTHER), those(State.CAPTURED)
    return Loss(total_cvp(counters) + more_cvp, labels_of(counters), *said, places_of(counters))


def lost_counters(view: PositionView, side: Side, loss: Loss) -> Counters:
    said = {
        State.ABANDONED: Tally(loss.abandoned),
        State.OTHER: Tally(loss.others),
        State.CAPTURED: Tally(loss.captured),
    }
    catalogue, counters = view.catalogue(side), []
    for label, place in with_places(loss.counters, loss.places):
        states = [state for state, labels in said.items() if labels[label] > 0]
        for state in states:
            said[state][label] -= 1
        counters.append(_at(catalogue[label].given(*states), place))
    return tuple(counters)


def changed_counters(view: PositionView, side: Side, loss: Loss) -> list[tuple[Counter, CounterChange]]:
    return [(_at(view.catalogue(side)[change.before], change.where), change) for change in loss.changes]


def what_is_left(view: PositionView, side: Side, change: CounterChange) -> Counters:
    return tuple(view.catalogue(side)[label].given(*change.states) for label in change.after)


def _at(counter: Counter, place: Whereabouts) -> Counter:
    return (
        replace(counter, hex=place.hex, piece=place.piece, level=place.level) if place.hex or place.piece else counter
    )
