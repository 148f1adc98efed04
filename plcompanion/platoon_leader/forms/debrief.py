"""The look back at a finished campaign: luck with the dice, and every amendment."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from plcompanion.engine.dice import chance_of
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.sittings.amendments import amendments
from plcompanion.platoon_leader.view import SideView, View

_DIE_MEAN, _DIE_VARIANCE = 3.5, 35 / 12


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Amendment:
    scenario: int
    side: Side | None
    """None for one made at the table."""
    text: str


def luck(view: View, side: Side, records: Iterable[SideView]) -> list[Luck]:
    rolls = [*view.public.rolls, *(roll for each in records for roll in each.secrets.rolls)]
    found = []
    for dice in (2, 1):
        totals = Tally(sum(roll.dice) for roll in rolls if roll.side is side and len(roll.dice) == dice)
        if count := totals.total():
            span = range(dice, 6 * dice + 1)
            expected = {total: float(chance_of(total, dice) * count) for total in span}
            found.append(Luck(dice, {total: totals[total] for total in span}, expected))
    return found


def all_amendments(view: View, records: Iterable[SideView]) -> list[Amendment]:
    found = [Amendment(min(scenario, view.scenario), None, text) for scenario, text in view.public.amendments]
    for each in records:
        for scenario in range(1, view.scenario + 2):
            found += [Amendment(min(scenario, view.scenario), each.side, text) for text in amendments(each, scenario)]
    return sorted(found, key=lambda amendment: amendment.scenario)
