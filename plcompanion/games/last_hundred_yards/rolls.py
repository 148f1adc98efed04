"""The game's three rolls of a ten-sided die."""

from fractions import Fraction
from itertools import product

from plcompanion.engine.basics.dice import DiceTable
from plcompanion.engine.basics.sides import Side
from plcompanion.games.last_hundred_yards.card import MissionCard
from plcompanion.games.last_hundred_yards.charts import D10

_ROLLS = range(1, D10 + 1)
INITIATIVE = DiceTable("Initiative", "LHY", 1, tuple((final, final) for final in range(-30, 41)), faces=D10)
COORDINATION = DiceTable(
    "Coordination", "LHY 7.1", 1, ((7, False), (8, True)), lambda hit: "together" if hit else "one at a time", faces=D10
)


def initiative_winner(allied: int, axis: int) -> Side:
    """From the Final rolls. A tie goes to the Axis if it is odd."""
    if allied == axis:
        return Side.AXIS if axis % 2 else Side.ALLIED
    return Side.ALLIED if allied > axis else Side.AXIS


def chance_of_keeping(holder: Side, drm: int) -> Fraction:
    pairs = (
        (own + drm, other) if holder is Side.ALLIED else (other, own + drm) for own, other in product(_ROLLS, _ROLLS)
    )
    return Fraction(sum(initiative_winner(*pair) is holder for pair in pairs), D10**2)


def time_lapse_table(card: MissionCard) -> DiceTable[int]:
    minutes = card.time_lapse
    rows = tuple((roll, minutes[roll - 1]) for roll in _ROLLS if roll == D10 or minutes[roll] != minutes[roll - 1])
    return DiceTable("Time Lapse", "your own table", 1, rows, lambda count: f"{count} min", faces=D10)
