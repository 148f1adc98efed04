"""A side's counters, and the Chapter Divider's boxes that they sit in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from plcompanion.platoon_leader.forces.marks import EXPOSING_MARKS, ONE_SCENARIO_MARKS, Mark

CLOAKING_LETTERS = "ABCDEFGHIJKLMNO"


class Box(StrEnum):
    SET_UP = "On-map set-up"
    ENTERING = "Entering"
    OFF_MAP = "In Reserve, off map"
    CLOAKED = "Cloaking display"
    HIP = "HIP"
    ON_MAP = "Retained, on map"
    EXITED = "Retained, off map"
    ELIMINATED = "Eliminated"


STANDING = (Box.ON_MAP, Box.HIP)
"""The boxes that a stock-take of the map covers."""

# A public loss names only a kind of counter, so it takes the one likeliest to have been in the fighting.
_EXPOSURE = {
    box: rank for rank, box in enumerate((Box.ON_MAP, Box.SET_UP, Box.ENTERING, Box.HIP, Box.CLOAKED, Box.EXITED))
}


@dataclass
class Unit:
    id: str
    label: str
    purchase: str
    box: Box
    letter: str = ""
    hex: str = ""
    marks: set[Mark] = field(default_factory=set)
    hidden_in: int = 0
    """The scenario for which it last went into hiding."""


def _safety(unit: Unit) -> tuple[int, bool, int]:
    return _EXPOSURE[unit.box], EXPOSING_MARKS.isdisjoint(unit.marks), len(unit.marks)


class Forces:
    def __init__(self) -> None:
        self.units: dict[str, Unit] = {}
        self.unmatched: list[str] = []
        """Counters named at the table that this list did not have. A stock-take settles them."""
        self._by_label: defaultdict[str, dict[str, Unit]] = defaultdict(dict)
        self._by_purchase: defaultdict[str, dict[str, Unit]] = defaultdict(dict)
        self._newly_marked: list[Unit] = []
        self._serials: defaultdict[str, int] = defaultdict(int)

    def add(self, label: str, purchase: str, box: Box, letter: str = "", marks: Iterable[Mark] = ()) -> Unit:
        self._serials[purchase] += 1
        unit = Unit(f"{purchase}.{self._serials[purchase]}", label, purchase, box, letter)
        self.mark(unit, marks)
        self.units[unit.id] = self._by_label[label][unit.id] = self._by_purchase[purchase][unit.id] = unit
        return unit

    def mark(self, unit: Unit, marks: Iterable[Mark]) -> None:
        """Give a unit these marks and no others."""
        unit.marks = set(marks)
        self._newly_marked.append(unit)

    def unmark(self, label: str, mark: Mark) -> None:
        if unit := next((unit for unit in self._by_label[label].values() if mark in unit.marks), None):
            unit.marks.discard(mark)

    def expire_marks(self) -> None:
        while self._newly_marked:
            self._newly_marked.pop().marks.difference_update(ONE_SCENARIO_MARKS)

    def remove(self, unit: Unit) -> None:
        del self.units[unit.id], self._by_label[unit.label][unit.id], self._by_purchase[unit.purchase][unit.id]

    def of_purchase(self, purchase: str) -> list[Unit]:
        return list(self._by_purchase[purchase].values())

    def in_boxes(self, *boxes: Box) -> Iterator[Unit]:
        return (unit for unit in self.units.values() if unit.box in boxes)

    def free_letter(self) -> str:
        taken = {unit.letter for unit in self.in_boxes(Box.CLOAKED)}
        return next((letter for letter in CLOAKING_LETTERS if letter not in taken), "")

    def find(self, label: str, without: Mark | None = None) -> Unit | None:
        units = (unit for unit in self._by_label[label].values() if unit.box in _EXPOSURE and without not in unit.marks)
        return min(units, key=_safety, default=None)

    def eliminate(self, label: str, marked: Mark | None = None) -> None:
        bearers = (each for each in self._by_label[label].values() if marked in each.marks and each.box in _EXPOSURE)
        if unit := (marked and next(bearers, None)) or self.find(label):
            unit.box, unit.hex, unit.letter = Box.ELIMINATED, "", ""
        else:
            self.unmatched.append(label)

    def stand_in_for(self, unit: Unit) -> Unit | None:
        """A counter of another RG that a loss could have been instead."""
        alike = self._by_label[unit.label].values()
        others = (each for each in alike if each.box in _EXPOSURE and each.purchase != unit.purchase)
        return min(others, key=_safety, default=None)

    def spare(self, unit: Unit) -> None:
        """It never came on the map, so the loss that was put down to it was another's."""
        if other := self.stand_in_for(unit):
            other.box, other.hex, other.letter = Box.ELIMINATED, "", ""
            unit.box = Box.ENTERING

    def exchange(self, gone: Iterable[str], came: Iterable[str]) -> None:
        """The newcomers take the place and the marks of the first counter that they replace."""
        removed = []
        for label in gone:
            if unit := self.find(label):
                self.remove(unit)
                removed.append(unit)
            else:
                self.unmatched.append(label)
        place = removed[0] if removed else Unit("", "", "", Box.ON_MAP)
        for label in came:
            self.add(label, place.purchase, place.box, place.letter, place.marks).hex = place.hex

    def take_stock(self, counts: dict[str, int]) -> None:
        """Make the counters on the map agree with what the player sees there."""
        wanted = dict(counts)
        for unit in sorted(
            self.in_boxes(*STANDING), key=lambda unit: not (unit.marks or unit.hex or unit.box is Box.HIP)
        ):
            if wanted.get(unit.label, 0) > 0:
                wanted[unit.label] -= 1
            else:
                self.remove(unit)
        for label, count in wanted.items():
            for _ in range(count):
                self.add(label, "stock", Box.ON_MAP)
        self.unmatched.clear()


@dataclass
class HiddenRecord:
    number: int
    kind: str
    what: str
    where: str
    changed_in_play: int
    """The scenario during whose play it was last written, or 0."""
    revealed: bool = False
    after_false_start: bool = False
    hidden_in: int = 0
    """The scenario for which what it names was first written down."""
