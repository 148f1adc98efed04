"""The exact chance of each outcome of a roll."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from itertools import groupby
from typing import Any

from plcompanion.engine.basics.dice import DiceTable, chance_of
from plcompanion.engine.basics.immutable import immutable


@immutable
class Odds:
    outcome: str
    totals: tuple[int, ...]
    """Those that give the outcome, before any DRM."""
    chance: Fraction

    def totals_text(self, drm: int = 0, *, roomy: bool = False) -> str:
        """Such as "2,5-7", or with room "2, 5 to 7". Given the DRM, they are the Final rolls."""
        comma, through = (", ", " to ") if roomy else (",", "-")
        runs = groupby(enumerate(self.totals), lambda placed: placed[1] - placed[0])
        finals = ([total + drm for _, total in run] for _, run in runs)
        return comma.join(str(run[0]) if len(run) == 1 else f"{run[0]}{through}{run[-1]}" for run in finals)


def odds(table: DiceTable[Any], drm: int, reading: Callable[[int, int], str] | None = None) -> list[Odds]:
    """Each outcome that can happen, from the lowest roll up.

    Where the Final roll is not all that counts, as when an Original 2 has its own result, `reading` takes a total and
    the DRM and names the outcome.
    """
    totals = defaultdict(list)
    for line in table.lines(drm):
        totals[reading(line.roll, drm) if reading else table.wording(line.result)].append(line.roll)
    return [
        Odds(outcome, tuple(giving), sum((chance_of(total, table.dice, table.faces) for total in giving), Fraction()))
        for outcome, giving in totals.items()
    ]


def row_chances(table: DiceTable[Any], drm: int) -> dict[str, Fraction]:
    """By the label of each printed row that can be hit."""
    return {other.outcome: other.chance for other in odds(table, drm, lambda total, drm: table.span(total + drm))}
