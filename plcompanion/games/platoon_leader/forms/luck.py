"""How a side's dice fell, against their odds."""

from collections import Counter as Tally
from collections.abc import Iterable
from math import sqrt

from plcompanion.engine.basics.dice import ROLL_NAMES, chance_of
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import counted
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.forms.form_table import FormTable, columns_named

_DIE_MEAN, _DIE_VARIANCE = 3.5, 35 / 12


@immutable
class Luck:
    """One side's rolls of one die or of two, before any DRM."""

    dice: int
    rolled: dict[int, int]
    expected: dict[int, float]

    @property
    def count(self) -> int:
        return sum(self.rolled.values())

    @property
    def mean(self) -> float:
        return sum(total * times for total, times in self.rolled.items()) / self.count

    @property
    def expected_mean(self) -> float:
        return _DIE_MEAN * self.dice

    @property
    def verdict(self) -> str:
        """Low is good. Within two standard errors is ordinary."""
        score = (self.mean - self.expected_mean) / sqrt(_DIE_VARIANCE * self.dice / self.count)
        return "lucky" if score < -2 else "unlucky" if score > 2 else "as expected"


def luck(view: View, side: Side, records: Iterable[SideView]) -> list[Luck]:
    rolls = [*view.public.rolls, *(roll for record in records for roll in record.secrets.rolls)]
    found = []
    for dice in (2, 1):
        totals = Tally(sum(roll.dice) for roll in rolls if roll.side is side and len(roll.dice) == dice)
        if count := totals.total():
            span = range(dice, 6 * dice + 1)
            expected = {total: float(chance_of(total, dice) * count) for total in span}
            found.append(Luck(dice, {total: totals[total] for total in span}, expected))
    return found


def luck_table(name: str, rolls: Luck) -> FormTable:
    return FormTable(
        f"{name} {ROLL_NAMES[rolls.dice]}",
        columns_named("total", "rolled", "expected"),
        [(total, times, f"{rolls.expected[total]:.1f}") for total, times in rolls.rolled.items()],
        [f"{counted(rolls.count, 'roll')}, mean {rolls.mean:.2f} against {rolls.expected_mean:g}: {rolls.verdict}"],
    )
