"""A side's counters, and the Chapter Divider's boxes that they sit in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import count

from plcompanion.asl.counters import NOWHERE, Whereabouts
from plcompanion.battle.hidden.kinds import CLOAKING_LETTERS
from plcompanion.battle.position.model import Piece
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.wording import Worded
from plcompanion.games.platoon_leader.state.marks import EXPOSING_MARKS, ONE_SCENARIO_MARKS, Mark


class Box(Worded):
    SET_UP = "On-map set-up"
    ENTERING = "Entering"
    OFF_MAP = "In Reserve, off map"
    CLOAKED = "Cloaking display"
    HIP = "HIP"
    ON_MAP = "Retained, on map"
    EXITED = "Retained, off map"
    ELIMINATED = "Eliminated"
    CAPTURED = "Captured"


LOST = (Box.ELIMINATED, Box.CAPTURED)
STANDING = (Box.ON_MAP, Box.HIP)
IN_THE_OPEN = (Box.ON_MAP, Box.SET_UP, Box.ENTERING)
"""What a public event may be taken to mean, the likeliest first."""
OUT_OF_SIGHT = (Box.HIP, Box.CLOAKED, Box.OFF_MAP, Box.EXITED)
"""A counter in one of these changes only when its owner says so."""
_NEW, _STRANGER = "new.", "seen."


class Departure(Worded):
    """How a counter left without being lost."""

    RECOMBINED = "Recombined"
    WITHDRAWN = "evacuated or merged"
    LAPSED = "lapsed"
    NOT_FOUND = "not found in a stock-take"


class OffPosition(Enum):
    """Why the position does not show a counter that is on the map."""

    MISSING = auto()
    """It was there, and nobody has said what became of it."""
    LEFT_OUT = auto()
    """Its side has said that it is on the map all the same."""


@dataclass
class Unit:
    id: str
    """It lasts as long as the counter does, through any Hardening, Replacement or Reduction."""
    label: str
    purchase: str
    box: Box
    letter: str = ""
    where: Whereabouts = NOWHERE
    """Its piece, or else the hex that its side has noted for it."""
    marks: set[Mark] = field(default_factory=set)
    hidden_in: int = 0
    """The scenario for which it last went into hiding."""
    record: int = 0
    """While it is HIP, the number of the hidden record that says where."""
    hid_from: Box = Box.ON_MAP
    off_position: OffPosition | None = None
    departure: Departure | None = None

    @property
    def hex(self) -> str:
        return self.where.hex

    @property
    def piece(self) -> str:
        """Its id on the position, or the last that it had there."""
        return self.where.piece or self.where.last_piece

    @property
    def on_position(self) -> bool:
        return bool(self.where.piece) and self.box is Box.ON_MAP

    @property
    def missing(self) -> bool:
        return self.off_position is OffPosition.MISSING

    @property
    def left_out(self) -> bool:
        return self.off_position is OffPosition.LEFT_OUT

    @property
    def is_noted_in_public(self) -> bool:
        return not EXPOSING_MARKS.isdisjoint(self.marks)

    @property
    def description(self) -> str:
        """What tells it from others of its kind, if anything does."""
        return _told_apart(self.hex, self.marks)

    def lose(self, box: Box = Box.ELIMINATED) -> None:
        self.box, self.letter, self.where, self.off_position = box, "", NOWHERE, None

    def stand_as(self, piece: str) -> None:
        self.box, self.letter, self.where, self.off_position = Box.ON_MAP, "", Whereabouts(piece), None

    def go_missing(self) -> None:
        self.where, self.off_position = Whereabouts(hex=self.hex, last_piece=self.piece), OffPosition.MISSING

    def leave_position(self, why: OffPosition | None = None) -> None:
        self.where, self.off_position = Whereabouts(hex=self.hex), why

    def note_hex(self, name: str) -> None:
        self.where = replace(self.where, hex=name)


def _told_apart(place: str, marks: Iterable[Mark]) -> str:
    lasting = sorted({Mark.ENGINEERS, Mark.FANATIC}.intersection(marks))
    return ", ".join((f"The one in {place}" if place else "One with no hex noted", *lasting))


@immutable
class Doubt:
    """The app took one counter for a public event, and another that differs from it would have done as well."""

    unit: str
    label: str
    box: Box
    hex: str
    marks: tuple[Mark, ...]
    """These four are as they were before the event."""
    mark: Mark | None = None
    """The one that it gained, if that was the event."""
    scenario: int = 0

    @property
    def description(self) -> str:
        return _told_apart(self.hex, self.marks)


@immutable
class Sighting:
    """What a stranger was when both players first saw it."""

    label: str
    hex: str = ""


class Forces:
    def __init__(self) -> None:
        self.units: dict[str, Unit] = {}
        self.unmatched: list[str] = []
        """Counters named in public that this list did not have. A stock-take settles them."""
        self.departed: dict[str, Unit] = {}
        """Those that left without being lost: Recombined, evacuated, lapsed, or not found in a stock-take."""
        self.doubts: list[Doubt] = []
        self.strangers: dict[str, Sighting] = {}
        """By id, the counters that the side has yet to tell from its own."""
        self.not_hidden: set[tuple[str, str]] = set()
        """The id and label of each piece that the side has said is none of its counters out of sight."""
        self.may_have_entered = True
        """Whether a counter in the Entering box may be on the map: from the start of play until its owner has said."""
        self._by_label: defaultdict[str, dict[str, Unit]] = defaultdict(dict)
        self._by_purchase: defaultdict[str, dict[str, Unit]] = defaultdict(dict)
        self._newly_marked: list[Unit] = []
        self._ids_used: set[str] = set()

    @property
    def added(self) -> int:
        """How many counters have come with no RG."""
        strangers = sum(unit_id.startswith(_STRANGER) for unit_id in (*self.units, *self.departed))
        return strangers + sum(unit_id.startswith(_NEW) for unit_id in self._ids_used)

    def new_ids(self) -> Iterator[str]:
        """For counters that came with no RG."""
        return (each for number in count(len(self._ids_used)) if (each := f"{_NEW}{number}") not in self._ids_used)

    def new_stranger_id(self) -> str:
        ids = (f"{_STRANGER}{number}" for number in count(len(self._ids_used)))
        return next(unit_id for unit_id in ids if unit_id not in self._ids_used)

    def find(self, unit_id: str) -> Unit | None:
        return self.units.get(unit_id) or self.departed.get(unit_id)

    def put(self, unit: Unit) -> None:
        """Like `add`, for one that may have departed."""
        self.add(unit)
        if unit.departure:
            self.remove(unit, unit.departure)

    def forget_stranger(self, stranger: str) -> None:
        if unit := self.units.get(stranger):
            self.remove(unit)
        self.departed.pop(stranger, None)
        self.strangers.pop(stranger, None)

    def is_known_not_hidden(self, piece: Piece) -> bool:
        return (piece.id, piece.label) in self.not_hidden

    def add(self, unit: Unit) -> None:
        if earlier := self.units.get(unit.id):
            self.remove(earlier)
        self._ids_used.add(unit.id)
        self.departed.pop(unit.id, None)
        self._newly_marked.append(unit)
        self.units[unit.id] = self._by_label[unit.label][unit.id] = self._by_purchase[unit.purchase][unit.id] = unit

    def mark(self, unit: Unit, marks: Iterable[Mark]) -> None:
        """Give a unit these marks and no others."""
        unit.marks = set(marks)
        self._newly_marked.append(unit)

    def expire_marks(self) -> None:
        while self._newly_marked:
            self._newly_marked.pop().marks.difference_update(ONE_SCENARIO_MARKS)

    def remove(self, unit: Unit, how: Departure = Departure.NOT_FOUND) -> None:
        self.departed[unit.id] = replace(unit, departure=how)
        del self.units[unit.id], self._by_label[unit.label][unit.id], self._by_purchase[unit.purchase][unit.id]

    def of_purchase(self, purchase: str) -> list[Unit]:
        return list(self._by_purchase[purchase].values())

    def called(self, label: str) -> Iterable[Unit]:
        return self._by_label[label].values()

    def in_boxes(self, *boxes: Box) -> Iterator[Unit]:
        return (unit for unit in self.units.values() if unit.box in boxes)

    def hidden_by(self, record: int) -> list[Unit]:
        return [unit for unit in self.in_boxes(Box.HIP) if unit.record == record]

    def free_letter(self) -> str:
        taken = {unit.letter for unit in self.in_boxes(Box.CLOAKED)}
        return next((letter for letter in CLOAKING_LETTERS if letter not in taken), "")

    def replace_standing(self, labels: Mapping[str, str]) -> None:
        """From now on the counters on the map are those with these ids, and no others."""
        for unit in list(self.in_boxes(*STANDING)):
            if labels.get(unit.id) != unit.label:
                self.remove(unit)
        for unit_id, label in labels.items():
            if unit_id not in self.units or self.units[unit_id].box not in STANDING:
                self.add(Unit(unit_id, label, "", Box.ON_MAP))
        self.unmatched.clear()
        self.doubts.clear()
