"""Which of a side's counters is meant, when only its kind was named. Each choice is made once, and recorded."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import chain, islice

from plcompanion.asl.losses.model import Whereabouts
from plcompanion.platoon_leader.forces.marks import EXPOSING_MARKS, Mark
from plcompanion.platoon_leader.forces.state import STANDING, Box, Doubt, Forces, Unit

# The counter that is likeliest to have been in the fighting is taken.
_EXPOSURE = {
    box: rank for rank, box in enumerate((Box.ON_MAP, Box.SET_UP, Box.ENTERING, Box.HIP, Box.CLOAKED, Box.EXITED))
}


def exposed(forces: Forces, label: str, *, other: bool = False) -> list[Unit]:
    """The counters of a kind that something could have happened to, the likeliest first.

    With `other`, the players have said that it was not the one that is noted in public.
    """
    units = sorted((unit for unit in forces.called(label) if unit.box in _EXPOSURE), key=_safety)
    return (
        sorted(units, key=lambda unit: (unit.on_position, not EXPOSING_MARKS.isdisjoint(unit.marks)))
        if other
        else units
    )


def _safety(unit: Unit) -> tuple[bool, bool, bool, int, bool, int]:
    """One that still stands on the position was hardly the one, but one that nobody has seen is less likely still."""
    return (
        not unit.missing,
        _EXPOSURE[unit.box] >= _EXPOSURE[Box.HIP],
        unit.on_position,
        _EXPOSURE[unit.box],
        EXPOSING_MARKS.isdisjoint(unit.marks),
        len(unit.marks),
    )


def meant(
    forces: Forces, label: str, where: Whereabouts, taken: Collection[str] = (), *, other: bool = False
) -> list[Unit]:
    """Those that a public event could mean, the likeliest first."""
    units = [unit for unit in exposed(forces, label, other=other) if unit.id not in taken]
    if where.piece:
        return [unit for unit in units if unit.piece == where.piece] or [each for each in units if not each.piece]
    there = [unit for unit in units if where.hex and unit.hex == where.hex]
    return there or sorted(units, key=lambda unit: bool(where.hex and unit.hex))


def doubt_about(forces: Forces, units: list[Unit], mark: Mark | None = None) -> Doubt | None:
    """About taking the first of these."""
    taken = units[0]
    doubt = Doubt(taken.id, taken.label, taken.box, taken.hex, tuple(sorted(taken.marks)), mark)
    as_likely = {unit.id for unit in units}
    certain = taken.missing or taken.on_position or not EXPOSING_MARKS.isdisjoint(taken.marks)
    in_doubt = not certain and any(each.id in as_likely for each in rivals(forces, doubt))
    return doubt if in_doubt else None


def rivals(forces: Forces, doubt: Doubt) -> list[Unit]:
    alike = (each for each in forces.called(doubt.label) if each.box is doubt.box and each.id != doubt.unit)
    differing = (each for each in alike if each.description != doubt.description and not each.on_position)
    return [each for each in differing if doubt.mark not in each.marks]


def stand_in_for(forces: Forces, unit: Unit) -> Unit | None:
    """A counter of another RG that a loss could have been instead."""
    others = (each for each in exposed(forces, unit.label) if each.purchase != unit.purchase)
    return next((each for each in others if not each.on_position), None)


def stock_of(forces: Forces, counts: Mapping[str, int]) -> dict[str, str]:
    """The id and label of each counter on a map that holds so many of each kind. Those with notes on them are kept."""
    listed: defaultdict[str, list[str]] = defaultdict(list)
    for unit in sorted(
        forces.in_boxes(*STANDING),
        key=lambda unit: (not unit.on_position, not (unit.marks or unit.hex or unit.box is Box.HIP)),
    ):
        listed[unit.label].append(unit.id)
    new_ids = forces.new_ids()
    stock: dict[str, str] = {}
    for label, count in counts.items():
        stock |= dict.fromkeys(islice(chain(listed[label], new_ids), count), label)
    return stock
