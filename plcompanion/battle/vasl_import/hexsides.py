"""Counters of a saved game that stand on a hexside or vertex, where the file cannot say which hex is theirs."""

from typing import NamedTuple

from plcompanion.asl.counters import tally
from plcompanion.battle.position.survey import Hexes, SightedCounter, Survey
from plcompanion.engine.questions.forms import Field, pick


class HexsideStack(NamedTuple):
    hexes: Hexes
    counters: list[SightedCounter]

    @property
    def key(self) -> str:
        """It is the same in the next game only if the same counters are still there."""
        return " ".join((*self.hexes, *sorted(sighted.id for sighted in self.counters)))

    @property
    def field(self) -> Field:
        names = tally(sighted.counter.name for sighted in self.counters)
        hint = f"{names or 'A counter'}: on a hexside or vertex. Use ← and → to say in which hex."
        options = {name: name for name in self.hexes}
        return pick(" ".join(self.hexes), f"Between {', '.join(self.hexes)}", options, hint=hint)


def hexside_stacks(survey: Survey) -> list[HexsideStack]:
    stacks = {hexes: HexsideStack(hexes, []) for hexes in survey.undecided}
    for sighted in (*survey.counters, *survey.unknown):
        if stack := stacks.get(tuple(sorted(sighted.spot.hexes))):
            stack.counters.append(sighted)
    return list(stacks.values())
