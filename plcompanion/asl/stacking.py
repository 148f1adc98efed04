"""How much of one side a Location holds (A5.1, A5.5)."""

from collections import Counter as Tally
from collections.abc import Iterable

from plcompanion.asl.counters import SMC, VEHICLES, Counter, Kind

_MOST_HALF_SQUADS = 6
_SMC_TO_A_HALF_SQUAD = 5


def is_overstacked(counters: Iterable[Counter]) -> bool:
    """Three squads and one vehicle fit. A crew or HS that mans a Gun counts as a squad."""
    kinds = Tally(counter.kind for counter in counters)
    halves = kinds[Kind.HALF_SQUAD] + kinds[Kind.CREW]
    manning = min(halves, kinds[Kind.GUN])
    from_smc = sum(kinds[kind] for kind in SMC) // _SMC_TO_A_HALF_SQUAD
    infantry = 2 * kinds[Kind.SQUAD] + halves + manning + from_smc
    return infantry > _MOST_HALF_SQUADS or sum(kinds[kind] for kind in VEHICLES) > 1
