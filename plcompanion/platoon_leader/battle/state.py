"""What a battle leaves on record."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from plcompanion.asl.counters import Counter, tally
from plcompanion.engine.sides import Side
from plcompanion.engine.wording import Worded
from plcompanion.platoon_leader.card.model import Card


class Incident(Worded):
    MASSACRE = "Massacre"
    SURF = "Surf"


@dataclass(frozen=True)
class Whereabouts:
    """As much as is known in public of which counter is meant."""

    piece: str = ""
    hex: str = ""
    level: int | None = None


def place_of(counter: Counter) -> Whereabouts:
    return Whereabouts(counter.piece, counter.hex, counter.level)


def places_of(counters: Iterable[Counter]) -> tuple[Whereabouts, ...]:
    """One for each, or none if nothing is known of any."""
    places = tuple(place_of(each) for each in counters)
    return places if any(each.piece or each.hex for each in places) else ()


def with_places(labels: tuple[str, ...], places: tuple[Whereabouts, ...]) -> Iterator[tuple[str, Whereabouts]]:
    return zip(labels, places or [Whereabouts()] * len(labels), strict=True)


@dataclass(frozen=True)
class CounterChange:
    """A Reduction, Replacement or striping."""

    before: str
    after: tuple[str, ...]
    where: Whereabouts = Whereabouts()


@dataclass(frozen=True)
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
    from_game: bool = False
    """It was proposed from a VASL game, and the next that is read replaces it."""


def loss_words(card: Card, side: Side, loss: Loss) -> str:
    names = [
        f"{label} in {place.hex}" if place.hex else label for label, place in with_places(loss.counters, loss.places)
    ]
    names += [f"{change.before} to {tally(change.after)}" for change in loss.changes]
    named = f" ({tally(names)})" if names else ""
    return f"{card.sides[side].name} side: {loss.cvp} CVP{named}."
