"""Which of a side's counters is meant, when only its kind was named. Each choice is made once, and recorded.

Hidden, Cloaked and off-map counters are never chosen here. Their owner is asked.
"""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import chain, islice

from plcompanion.asl.counters import Whereabouts
from plcompanion.battle.position.matching import ranked
from plcompanion.games.platoon_leader.state.forces import IN_THE_OPEN, OUT_OF_SIGHT, Box, Doubt, Forces, Unit
from plcompanion.games.platoon_leader.state.marks import Mark


def exposed(forces: Forces, label: str, *, other: bool = False) -> list[Unit]:
    """The counters of a kind that are in the open, the likeliest to have been named first.

    With `other`, the players have said that it was not the one that is noted in public.
    """
    boxes = IN_THE_OPEN if forces.may_have_entered else (Box.ON_MAP, Box.SET_UP)
    return ranked(
        (unit for unit in forces.called(label) if unit.box in boxes),
        is_not_the_one_on_the_position=lambda unit: other and not unit.on_position,
        is_not_the_noted_one=lambda unit: other and not unit.is_noted_in_public,
        has_left_the_position=lambda unit: unit.missing,
        is_off_the_position=lambda unit: not unit.on_position,
        came_on_earlier=lambda unit: -IN_THE_OPEN.index(unit.box),
        is_the_noted_one=lambda unit: unit.is_noted_in_public,
        has_fewer_marks=lambda unit: -len(unit.marks),
    )


def unplaced(forces: Forces, label: str) -> list[Unit]:
    """Those in the open that the position does not show. A stranger is none of the side's own until it says so."""
    return [unit for unit in exposed(forces, label) if not unit.on_position and unit.id not in forces.strangers]


def out_of_sight(forces: Forces, label: str) -> list[Unit]:
    return [unit for unit in forces.called(label) if unit.box in OUT_OF_SIGHT]


def is_hidden_in(forces: Forces, label: str, hex_name: str) -> bool:
    return bool(hex_name) and any(unit.hex == hex_name for unit in out_of_sight(forces, label))


def supplied_by_each_rg(forces: Forces, stack: Iterable[str], is_free: Callable[[Unit], bool]) -> Tally[str]:
    """How many of a stack's counters each RG could supply. Like counters are booked to the one that supplies most."""
    supplied = Tally[str]()
    for label, wanted in Tally(stack).items():
        held = Tally(unit.purchase for unit in forces.called(label) if is_free(unit))
        supplied.update({purchase: min(count, wanted) for purchase, count in held.items()})
    return supplied


def meant(
    forces: Forces, label: str, where: Whereabouts, taken: Collection[str] = (), *, other: bool = False
) -> list[Unit]:
    """Those that a public event could mean, the likeliest first. None, if it may well be one that was out of sight."""
    units = [unit for unit in exposed(forces, label, other=other) if unit.id not in taken]
    if linked := [unit for unit in units if unit.piece and unit.piece in (where.piece, where.last_piece)]:
        return linked
    if where.piece:
        units = [unit for unit in units if not unit.piece]
    elif out_of_sight(forces, label):
        units = [unit for unit in units if not unit.on_position]
    if there := [unit for unit in units if where.hex and unit.hex == where.hex]:
        return there
    if is_hidden_in(forces, label, where.hex):
        return []
    return sorted(units, key=lambda unit: bool(where.hex and unit.hex))


def doubt_about(forces: Forces, units: list[Unit], mark: Mark | None = None) -> Doubt | None:
    """About taking the first of these."""
    taken = units[0]
    doubt = Doubt(taken.id, taken.label, taken.box, taken.hex, tuple(sorted(taken.marks)), mark)
    as_likely = {unit.id for unit in units}
    certain = taken.missing or taken.on_position or taken.is_noted_in_public
    in_doubt = not certain and any(rival.id in as_likely for rival in rivals(forces, doubt))
    return doubt if in_doubt else None


def rivals(forces: Forces, doubt: Doubt) -> list[Unit]:
    alike = (unit for unit in forces.called(doubt.label) if unit.box is doubt.box and unit.id != doubt.unit)
    differing = (unit for unit in alike if unit.description != doubt.description and not unit.on_position)
    return [unit for unit in differing if doubt.mark not in unit.marks]


def stock_of(forces: Forces, counts: Mapping[str, int]) -> dict[str, str]:
    """The id and label of each hidden counter, and of each on a map that shows so many of each kind.

    Those with notes on them are kept.
    """
    listed: defaultdict[str, list[str]] = defaultdict(list)
    for unit in ranked(
        forces.in_boxes(Box.ON_MAP),
        is_on_the_position=lambda unit: unit.on_position,
        has_notes=lambda unit: bool(unit.marks or unit.hex),
    ):
        listed[unit.label].append(unit.id)
    new_ids = forces.new_ids()
    stock = {unit.id: unit.label for unit in forces.in_boxes(Box.HIP)}
    for label, count in counts.items():
        stock |= dict.fromkeys(islice(chain(listed[label], new_ids), count), label)
    return stock
