"""What scores at the end of Stage IV, and the levels of victory (SSR 1002)."""

from plcompanion.engine.basics.sides import Side
from plcompanion.games.single_scenario.card.model import Score

ALLIED, AXIS = Side.ALLIED, Side.AXIS
SCORING_BOARDS = ("1NW", "14N", "15NE", "3NW", "2C", "4NE")
BOARD_SCORES = {
    AXIS: Score(AXIS, "northern boards", 10, key="1002.15"),
    ALLIED: Score(ALLIED, "northern boards", 10, key="1002.23"),
}
"""The app counts these itself."""
SCORES = (
    Score(ALLIED, "1NW stone hexes held", 5, key="1002.21", note="Each has an unbroken squad, and is not rubbled."),
    Score(
        ALLIED,
        "road clear (1 or 0)",
        100,
        1,
        unless="1002.12",
        key="1002.22",
        note="From south edge to north, over a bridge that stands, with no armed enemy on or beside it.",
    ),
    Score(ALLIED, "squads exited north", 2, key="1002.24"),
    Score(ALLIED, "tanks exited north", 10, key="1002.25", note="Shermans or Churchills with a working main gun."),
    Score(ALLIED, "squads, crews captured", 2, key="1002.26", note="A half-squad is 0.5."),
    Score(ALLIED, "leaders captured", 5, key="1002.27"),
    Score(
        AXIS, "1NW stone hexes left", 1, key="1002.11", note="Each is free of unbroken Allied units, and not rubbled."
    ),
    Score(AXIS, "bridge blown (1 or 0)", 50, 1, key="1002.12", note="Any span will do."),
    Score(
        AXIS,
        "bridge counters held",
        10,
        unless="1002.12",
        key="1002.13",
        note="By an unbroken squad, if the bridge stands.",
    ),
    Score(
        AXIS,
        "approach hexes held",
        5,
        5,
        "1002.12",
        "1002.14",
        "7CR1, P2, R4, P4 and P10, by an unbroken squad, if the bridge stands.",
    ),
    Score(AXIS, "squads, crews captured", 2, key="1002.16", note="A half-squad is 0.5."),
    Score(AXIS, "leaders captured", 5, key="1002.17"),
    Score(AXIS, "vehicles destroyed", 5, key="1002.18"),
    *BOARD_SCORES.values(),
)
_LEVELS = ("marginal", "tactical", "strategic", "decisive")
_LEAST_LEADS = {ALLIED: (1, 56, 121, 166), AXIS: (1, 31, 61, 111)}


def result(differential: float) -> tuple[Side | None, str]:
    """From the Allied VP less the Axis: the winner, and the level."""
    side = ALLIED if differential > 0 else AXIS
    reached = [level for level, lead in zip(_LEVELS, _LEAST_LEADS[side], strict=True) if abs(differential) >= lead]
    return (side, reached[-1]) if reached else (None, "")
