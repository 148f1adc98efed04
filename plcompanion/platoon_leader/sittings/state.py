"""What a side declares at 3.17."""

from dataclasses import dataclass

from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.card.model import Attack

SCENARIO_TYPES = {
    Attack.ALLIED: "Allied Assault",
    Attack.AXIS: "Axis Assault",
    Attack.DUAL: "Dual Attack",
    Attack.IDLE: "Idle Scenario",
}


def elr_words(elr: dict[str, int]) -> str:
    return ", ".join(f"{name} {level}" if len(elr) > 1 else str(level) for name, level in elr.items())


@dataclass(frozen=True)
class Announcement:
    """What a side declares at 3.17."""

    side: Side
    elr: dict[str, int]
    san: int
    attacks: bool
    amendments: int
