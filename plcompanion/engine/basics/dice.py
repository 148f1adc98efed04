"""Dice, modifiers, and tables with exact odds."""

from collections import Counter as Tally
from collections.abc import Callable, Iterable
from dataclasses import field
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Generic, TypeVar

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable

R_co = TypeVar("R_co", covariant=True)

Dice = tuple[int, ...]
"""The faces of one roll. Of two dice, the coloured one comes first."""

FACES = range(1, 7)
ROLL_NAMES = {1: "dr", 2: "DR"}


@immutable
class Modifier:
    value: int
    reason: str
    key: str = field(default="", compare=False)
    """Names it on a roll that a correction can revise, so that it stays struck however it is worded."""


@immutable
class Line(Generic[R_co]):
    """What one unmodified total comes to."""

    roll: int
    final: int
    result: R_co
    chance: Fraction


@immutable
class DiceTable(Generic[R_co]):
    """A printed table. Each row holds the highest Final roll that gives its result; both ends are open."""

    title: str
    rule: str
    dice: int
    rows: tuple[tuple[int, R_co], ...]
    wording: Callable[[R_co], str] = str
    note: str = ""
    faces: int = len(FACES)
    """Of each die."""

    @property
    def roll_name(self) -> str:
        return ROLL_NAMES[self.dice] if self.faces == len(FACES) else f"d{self.faces}"

    @property
    def is_the_roll_itself(self) -> bool:
        return all(self.wording(result) == str(highest) for highest, result in self.rows)

    def result(self, final: int) -> R_co:
        for highest, result in self.rows:
            if final <= highest:
                return result
        return self.rows[-1][1]

    def reading(self, final: int) -> str:
        return self.wording(self.result(final))

    def lines(self, drm: int = 0) -> list[Line[R_co]]:
        chances = _chances(self.dice, self.faces).items()
        return [Line(roll, roll + drm, self.result(roll + drm), chance) for roll, chance in chances]

    def span(self, final: int) -> str:
        """The label of the row that a Final roll hits, such as "≤4" or "5-10"."""
        below = [highest for highest, _ in self.rows[:-1] if highest < final]
        highest = self.rows[len(below)][0]
        if not below:
            return f"≤{highest}"
        lowest = below[-1] + 1
        if len(below) == len(self.rows) - 1:
            return f"≥{lowest}"
        return str(highest) if lowest == highest else f"{lowest}-{highest}"


def net(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


def in_force(*modifiers: Modifier) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.value)


@cache
def _chances(dice: int, faces: int) -> dict[int, Fraction]:
    totals = Tally(map(sum, product(range(1, faces + 1), repeat=dice)))
    return {total: Fraction(ways, totals.total()) for total, ways in totals.items()}


def chance_of(total: int, dice: int, faces: int = len(FACES)) -> Fraction:
    return _chances(dice, faces)[total]


def check_dice(faces: Dice, count: int, highest: int = len(FACES)) -> Dice:
    for face in faces:
        if not 1 <= face <= highest:
            raise BadInput(f"A die shows 1 to {highest}, so {face} cannot be rolled: type each die, not their total.")
    if len(faces) != count:
        needs = "a dr, of one die" if count == 1 else "a DR, of two dice with the coloured one first"
        raise BadInput(f"This roll is {needs}.")
    return faces


def at_most(title: str, rule: str, dice: int, highest: int, success: str, failure: str) -> DiceTable[bool]:
    """A roll that succeeds at or below a number, such as a morale check."""
    return DiceTable(
        title, rule, dice, ((highest, True), (highest + 1, False)), lambda hit: success if hit else failure
    )
