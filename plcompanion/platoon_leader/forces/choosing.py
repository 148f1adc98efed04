"""Which of a side's counters is meant, when only its kind was named. Each choice is made once, and recorded."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import chain, islice

from plcompanion.platoon_leader.forces.marks import EXPOSING_MARKS
from plcompanion.platoon_leader.forces.state import STANDING, Box, Forces, Unit

# The counter that is likeliest to have been in the fighting is taken.
_EXPOSURE = {
    box: rank for rank, box in enumerate((Box.ON_MAP, Box.SET_UP, Box.ENTERING, Box.HIP, Box.CLOAKED, Box.EXITED))
}


def exposed(forces: Forces, label: str, *, other: bool = False) -> list[Unit]:
    """The counters of a kind that something could have happened to, the likeliest first.

    With `other`, the players have said that it was not the one that the table has noted.
    """
    units = sorted((unit for unit in forces.called(label) if unit.box in _EXPOSURE), key=_safety)
    return sorted(units, key=lambda unit: not EXPOSING_MARKS.isdisjoint(unit.marks)) if other else units


def _safety(unit: Unit) -> tuple[int, bool, int]:
    return _EXPOSURE[unit.box], EXPOSING_MARKS.isdisjoint(unit.marks), len(unit.marks)


def stand_in_for(forces: Forces, unit: Unit) -> Unit | None:
    """A counter of another RG that a loss could have been instead."""
    return next((each for each in exposed(forces, unit.label) if each.purchase != unit.purchase), None)


def stock_of(forces: Forces, counts: Mapping[str, int]) -> dict[str, str]:
    """The id and label of each counter on a map that holds so many of each kind. Those with notes on them are kept."""
    listed: defaultdict[str, list[str]] = defaultdict(list)
    for unit in sorted(
        forces.in_boxes(*STANDING), key=lambda unit: not (unit.marks or unit.hex or unit.box is Box.HIP)
    ):
        listed[unit.label].append(unit.id)
    new_ids = forces.new_ids()
    stock: dict[str, str] = {}
    for label, count in counts.items():
        stock |= dict.fromkeys(islice(chain(listed[label], new_ids), count), label)
    return stock
