"""What a side declares at 3.17, and how it is kept sealed until then."""

import json
from collections import Counter as Tally
from dataclasses import dataclass, field

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.steps.derived import commitment_to
from plcompanion.games.platoon_leader.card.model import Attack

LOCK_IN = "3.14"
SCENARIO_TYPES = {
    Attack.ALLIED: "Allied Assault",
    Attack.AXIS: "Axis Assault",
    Attack.DUAL: "Dual Attack",
    Attack.IDLE: "Idle Scenario",
}


def elr_words(elr: dict[str, int]) -> str:
    return ", ".join(f"{name} {level}" if len(elr) > 1 else str(level) for name, level in elr.items())


@immutable
class Announcement:
    """What a side declares at 3.17."""

    side: Side
    elr: dict[str, int]
    san: int
    attacks: bool
    amendments: int

    def sealed_with(self, salt: str) -> str:
        figures = [self.side, sorted(self.elr.items()), self.san, self.attacks, self.amendments]
        return commitment_to(json.dumps(figures), salt)


@immutable
class Commitment:
    """A side's announcement, sealed."""

    digest: str
    occasion: str
    """With the side's own secret, it gives the salt."""
    corrections: int
    """How many public amendments there had been. One more outdates it, since the ELR or SAN may have changed."""


@immutable
class LockInNumber:
    generation: int
    """Of the side's record."""
    withdrawals: int
    """How many it had made in that record, for this announcement."""


@dataclass
class Lockings:
    """How far the two sides have gone towards one announcement."""

    commitments: dict[Side, Commitment] = field(default_factory=dict)
    revealed: dict[Side, Announcement] = field(default_factory=dict)
    """Not to be shown until it has both."""
    withdrawals: Tally[tuple[Side, int]] = field(default_factory=Tally)
    """Of a lock-in, by side and by the generation of its record."""
    known_at_reveal: dict[Side, LockInNumber] = field(default_factory=dict)
    """For a side that has revealed, which of its enemy's lock-ins stood then."""
    want_to_reopen: set[Side] = field(default_factory=set)

    @property
    def are_binding(self) -> bool:
        return bool(self.known_at_reveal)
