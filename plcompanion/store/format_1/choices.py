"""Which counter format 1 took to be meant, when only its kind was named.

The app's own rules for this may be mended. These must not follow them, or an old record would change as it migrates.
"""

from collections import Counter as Tally
from collections.abc import Iterator, Mapping
from itertools import chain, islice

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import Fact, SideFact
from plcompanion.games.platoon_leader.facts.counters import Exchanged, Lost, Marked, Unmarked
from plcompanion.games.platoon_leader.own_list.changes import (
    CounterEliminated,
    CounterMarked,
    CounterNotListed,
    CountersExchanged,
)
from plcompanion.games.platoon_leader.state.forces import Box, Forces, Unit
from plcompanion.games.platoon_leader.state.marks import Mark

_LIKELIEST_BOXES = (Box.ON_MAP, Box.SET_UP, Box.ENTERING, Box.HIP, Box.CLOAKED, Box.EXITED)
_LIKELIEST_MARKS = {Mark.WOUNDED, Mark.REVEALED, Mark.EMPLACED, Mark.HEROIC, Mark.IMMOBILE}


def settled(fact: Fact, side: Side, forces: Forces) -> Iterator[SideFact]:
    """What a side made of a public fact. Each is chosen only when the one before has been applied."""
    match fact:
        case Lost() if fact.side is side:
            abandoned = Tally(fact.loss.abandoned)
            for label in fact.loss.counters:
                abandoned[label] -= 1
                hulks = [candidate for candidate in _present(forces, label) if Mark.ABANDONED in candidate.marks]
                units = hulks if hulks and abandoned[label] >= 0 else _likeliest(forces, label)
                yield CounterEliminated(units[0].id) if units else CounterNotListed(label)
        case Exchanged() if fact.side is side:
            gone: list[str] = []
            for label in fact.gone:
                if unit := next(
                    (candidate for candidate in _likeliest(forces, label) if candidate.id not in gone), None
                ):
                    gone.append(unit.id)
                else:
                    yield CounterNotListed(label)
            came = dict(zip(chain(gone, forces.new_ids()), fact.came, strict=False))
            fanatic = len(gone) > 1 and Mark.FANATIC in forces.units[gone[0]].marks
            yield CountersExchanged(tuple(gone), came)
            if fanatic:  # The first HS alone decided it.
                yield from (CounterMarked(unit_id, Mark.FANATIC, borne=True) for unit_id in came)
        case Marked() if fact.side is side:
            for label in fact.counters:
                if unit := next(
                    (candidate for candidate in _likeliest(forces, label) if fact.mark not in candidate.marks), None
                ):
                    yield CounterMarked(unit.id, fact.mark, borne=True)
        case Unmarked() if fact.side is side:
            if unit := next(
                (candidate for candidate in forces.called(fact.counter) if fact.mark in candidate.marks), None
            ):
                yield CounterMarked(unit.id, fact.mark, borne=False)


def stand_in_for(forces: Forces, unit: Unit) -> Unit | None:
    return next((other for other in _likeliest(forces, unit.label) if other.purchase != unit.purchase), None)


def stock_of(forces: Forces, counts: Mapping[str, int]) -> dict[str, str]:
    listed: dict[str, list[str]] = {}
    standing = forces.in_boxes(Box.ON_MAP, Box.HIP)
    for unit in sorted(standing, key=lambda unit: not (unit.marks or unit.hex or unit.box is Box.HIP)):
        listed.setdefault(unit.label, []).append(unit.id)
    new_ids = forces.new_ids()
    return {
        unit_id: label
        for label, count in counts.items()
        for unit_id in islice(chain(listed.get(label, ()), new_ids), count)
    }


def _present(forces: Forces, label: str) -> Iterator[Unit]:
    return (unit for unit in forces.called(label) if unit.box in _LIKELIEST_BOXES)


def _likeliest(forces: Forces, label: str) -> list[Unit]:
    return sorted(
        _present(forces, label),
        key=lambda unit: (_LIKELIEST_BOXES.index(unit.box), _LIKELIEST_MARKS.isdisjoint(unit.marks), len(unit.marks)),
    )
