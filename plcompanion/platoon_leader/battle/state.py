"""What a battle leaves on record."""

from dataclasses import dataclass

from plcompanion.asl.counters import tally
from plcompanion.engine.sides import Side
from plcompanion.engine.wording import Worded
from plcompanion.platoon_leader.card.model import Card


class Incident(Worded):
    MASSACRE = "Massacre"
    SURF = "Surf"


@dataclass(frozen=True)
class Loss:
    cvp: int = 0
    """In all, the counters included."""
    counters: tuple[str, ...] = ()
    abandoned: tuple[str, ...] = ()
    """Those of the counters that had no crew left to score."""
    others: tuple[str, ...] = ()
    """Those that were said not to be the marked counter of their kind."""


def loss_words(card: Card, side: Side, loss: Loss) -> str:
    named = f" ({tally(loss.counters)})" if loss.counters else ""
    return f"{card.sides[side].name} side: {loss.cvp} CVP{named}."
