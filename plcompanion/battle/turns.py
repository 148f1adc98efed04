"""Game turns, player turns and their phases (A3)."""

from collections.abc import Callable

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.wording import Worded
from plcompanion.engine.questions.forms import Field, Values, number, pick


class Phase(Worded):
    RALLY = "RPh"
    PREP_FIRE = "PFPh"
    MOVEMENT = "MPh"
    DEFENSIVE_FIRE = "DFPh"
    ADVANCING_FIRE = "AFPh"
    ROUT = "RtPh"
    ADVANCE = "APh"
    CLOSE_COMBAT = "CCPh"


def turn_and_side(over: int, first: Side) -> tuple[int, Side]:
    """The game turn, and whose player turn it is."""
    turns_over, second = divmod(over, len(SIDES))
    return turns_over + 1, first.enemy if second else first


def turn_fields(name: Callable[[Side], str], first: Side, over: int, turns: int, *, extra: bool) -> list[Field]:
    """For players who say where the turn marker stands."""
    turns_over, second = divmod(over, len(SIDES))
    order = {name(side): later for later, side in enumerate((first, first.enemy))}
    return [
        number("turn", "Turn", turns_over + 1, 1, turns, extra=extra),
        pick("second", "Player turn", order, second, extra=extra),
    ]


def player_turns_over(values: Values) -> int:
    return int((values["turn"] - 1) * len(SIDES) + values["second"])
