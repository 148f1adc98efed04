"""A board's status, from each side's combat units on it (SSR 1001.11-.16)."""

from collections.abc import Mapping
from enum import Enum
from math import floor

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side

Units = Mapping[Side, float]


class Hold(Enum):
    CONTROLLED = "controlled"
    DOMINATED = "dominated"
    INFLUENCED = "influenced"
    CONTESTED = "contested"
    UNCONTESTED = "uncontested"


@immutable
class BoardStatus:
    hold: Hold
    side: Side | None = None

    def is_won_by(self, side: Side) -> bool:
        return self.side is side and self.hold in (Hold.CONTROLLED, Hold.DOMINATED)

    def is_open_to(self, side: Side) -> bool:
        return self.is_won_by(side) or self.hold is Hold.UNCONTESTED


def board_status(units: Units) -> BoardStatus:
    """Two half-squads make a unit, and an odd one counts for nothing (SSR 1027)."""
    side = max(units, key=units.__getitem__)
    more, fewer = floor(units[side]), floor(units[side.enemy])
    if not more:
        return BoardStatus(Hold.UNCONTESTED)
    if not fewer:
        return BoardStatus(Hold.CONTROLLED, side)
    if more >= 4 * fewer:
        return BoardStatus(Hold.DOMINATED, side)
    return BoardStatus(Hold.INFLUENCED, side) if more >= 2 * fewer else BoardStatus(Hold.CONTESTED)


def what_may_be_done(hold: Hold, holder: str, enemy: str) -> str:
    return {
        Hold.CONTROLLED: (
            f"{holder} units here or on a neighbouring board may go to any whole hex five or more from a known enemy "
            f"combat unit. A squad captures the broken and the immobile. Mobile {enemy} vehicles must leave."
        ),
        Hold.DOMINATED: (
            f"{holder} units here or on a neighbouring board may go to any whole hex five or more from a known enemy "
            f"combat unit, capturing the broken and the immobile. No {enemy} unit redeploys here, and unbroken ones "
            "must leave unless in a building, entrenchment or woods."
        ),
        Hold.INFLUENCED: (
            f"{holder} units here or on a neighbouring board may go to any whole hex five or more from known enemy "
            f"infantry and any enemy vehicle. {enemy} units here may only join each other, or leave."
        ),
        Hold.CONTESTED: "Nobody comes in. Units here may only join others of their side, or leave.",
        Hold.UNCONTESTED: "Nobody comes in, and nothing moves within the board.",
    }[hold]
