"""Private facts about a side's counters and hidden records."""

from collections.abc import Iterable
from copy import deepcopy

from plcompanion.asl.counters import tally
from plcompanion.battle.hidden.kinds import HIDDEN_KINDS
from plcompanion.battle.hidden.works import FieldWork
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.facts import SideFact
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Departure, Unit
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord, ShownWork
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.state.side import SideState
from plcompanion.games.platoon_leader.tables.prices import SetUp


@immutable
class Mustered(SideFact):
    purchase: str
    counters: tuple[str, ...]
    box: Box
    letter: str = ""
    engineers: tuple[str, ...] = ()

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.purchases[self.purchase].counters = self.counters
        for place, label in enumerate(self.counters, start=1):
            marks = {Mark.ENGINEERS} if label in self.engineers else set()
            secrets.forces.add(
                Unit(f"{self.purchase}.{place}", label, self.purchase, self.box, self.letter, marks=marks)
            )


@immutable
class LeaderAssigned(SideFact):
    purchase: str
    leader: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.purchases[self.purchase].leader = self.leader
        for first in secrets.forces.of_purchase(self.purchase)[:1]:
            secrets.forces.add(Unit(f"{self.purchase}.leader", self.leader, self.purchase, first.box, first.letter))


@immutable
class StatusChanged(SideFact):
    purchase: str
    status: PurchaseStatus
    box: Box | None = None
    """Where its counters go. Those that are eliminated, hidden or have exited stay as they are."""
    set_up: SetUp | None = None
    label: str = ""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        purchase = secrets.purchases[self.purchase]
        secrets.set_status(purchase, self.status)
        purchase.arrives = self.set_up or purchase.arrives
        for unit in secrets.yet_to_arrive(purchase):
            if self.status is PurchaseStatus.LAPSED:
                secrets.forces.remove(unit, Departure.LAPSED)
            elif self.box and unit.box not in (*LOST, Box.HIP, Box.EXITED):
                unit.box, unit.letter = self.box, ""

    def words(self, card: Card) -> str:
        state = self.set_up.wording if self.set_up else self.status
        return "" if self.status is PurchaseStatus.IN_PLAY else f"{self.label}: {state}."


@immutable
class HeldBack(SideFact):
    """Only part of an RG came on the map. These counters did not, and are kept (CG8)."""

    purchase: str
    units: tuple[str, ...]
    labels: tuple[str, ...]
    label: str = ""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        purchase = secrets.purchases[self.purchase]
        for unit in secrets.yet_to_arrive(purchase):
            if unit.id not in self.units and unit.box in (Box.ENTERING, Box.CLOAKED, Box.OFF_MAP):
                unit.box, unit.letter = Box.ON_MAP, ""
        purchase.held_back = self.units

    def words(self, card: Card) -> str:
        return f"Kept from {self.label}: {tally(self.labels)}."


@immutable
class EntriesSettled(SideFact):
    """The side has said which of its RGs came on the map."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.forces.may_have_entered = False


@immutable
class Spared(SideFact):
    """A counter never came on the map, so the loss that was put down to it was another's. Only in older saves."""

    unit: str
    lost_instead: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        units = secrets.forces.units
        if self.unit in units and self.lost_instead in units:
            units[self.lost_instead].lose()
            units[self.unit].box = Box.ENTERING


@immutable
class Placed(SideFact):
    units: tuple[str, ...]
    labels: tuple[str, ...]
    box: Box
    letter: str = ""
    hex: str | None = None
    """None leaves each where it is."""
    marks: tuple[Mark, ...] | None = None

    def apply(self, secrets: SideState, public: PublicState) -> None:
        for unit_id in self.units:
            if unit := secrets.forces.units.get(unit_id):  # The public entry that brought it may have been undone.
                if self.box is Box.HIP and unit.box is not Box.HIP:
                    unit.hidden_in, unit.record = public.scenario, 0
                unit.box, unit.letter = self.box, self.letter
                if self.box is not Box.ON_MAP:
                    unit.leave_position()
                if self.hex is not None:
                    unit.note_hex(self.hex)
                secrets.forces.mark(unit, unit.marks if self.marks is None else self.marks)

    def words(self, card: Card) -> str:
        return f"{tally(self.labels)}: {' '.join(filter(None, (self.box, self.letter, self.hex)))}."


@immutable
class StockTaken(SideFact):
    on_map: dict[str, str]
    """The label of each counter, by id."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.forces.replace_standing(self.on_map)

    def words(self, card: Card) -> str:
        return f"On the map: {tally(self.on_map.values()) or 'nothing'}."


@immutable
class HiddenWritten(SideFact):
    number: int
    kind: str
    what: str
    where: str
    after_false_start: bool = False
    """Play had begun, and the players had undone that."""
    units: tuple[str, ...] = ()
    hex: str = ""
    works: tuple[FieldWork, ...] = ()
    overruled: bool = False

    def apply(self, secrets: SideState, public: PublicState) -> None:
        in_play = public.scenario if public.began == public.scenario or self.after_false_start else 0
        old = secrets.hidden.get(self.number)
        since = old.hidden_in if old and (old.kind, old.what) == (self.kind, self.what) else public.scenario
        secrets.hidden[self.number] = HiddenRecord(
            self.number,
            self.kind,
            self.what,
            self.where,
            in_play,
            after_false_start=self.after_false_start,
            hidden_in=since,
            units=self.units,
            hex=self.hex,
            works=self.works,
            overruled=self.overruled,
        )
        secrets.hidden_written = max(secrets.hidden_written, self.number)
        _take_back((unit for unit in secrets.forces.hidden_by(self.number) if unit.id not in self.units), public)
        for unit in filter(None, map(secrets.forces.units.get, self.units)):
            if unit.box is not Box.HIP:
                unit.hidden_in, unit.hid_from = public.scenario, unit.box
            unit.box, unit.letter, unit.record = Box.HIP, "", self.number
            unit.leave_position()
            unit.note_hex(self.hex)
            secrets.hidden[self.number].as_hidden += (deepcopy(unit),)

    def words(self, card: Card) -> str:
        return f"Hidden record {self.number}: {hidden_words(self.kind, self.what, self.where)}."


@immutable
class HiddenStruck(SideFact):
    number: int

    def apply(self, secrets: SideState, public: PublicState) -> None:
        record = secrets.hidden.pop(self.number)
        if record.hex and not (record.revealed and public.position):
            built = (work for work in record.works if 0 < work.scenario <= public.ended)
            secrets.works_unhidden += [ShownWork(work, record.hex) for work in built]
        _take_back(secrets.forces.hidden_by(self.number), public)

    def words(self, card: Card) -> str:
        return f"Hidden record {self.number} was struck out."


@immutable
class StillHidden(SideFact):
    """The app had taken this record's counters for others that were seen or lost. Only in older saves."""

    number: int

    def apply(self, secrets: SideState, public: PublicState) -> None:
        for unit in secrets.hidden[self.number].as_hidden:
            secrets.forces.add(deepcopy(unit))

    def words(self, card: Card) -> str:
        return f"Hidden record {self.number} still stands."


@immutable
class BroughtOut(SideFact):
    what: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.brought_out.append(self.what)


@immutable
class RecordsReviewed(SideFact):
    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.accounted_for = public.ended


@immutable
class GunsEmplaced(SideFact):
    """They bear the mark once play begins, since until then the set-up may change."""

    units: tuple[str, ...]

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.guns_to_emplace = self.units


@immutable
class HiddenShown(SideFact):
    number: int

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.hidden[self.number].revealed = True


def _take_back(units: Iterable[Unit], public: PublicState) -> None:
    """Until it has been through a scenario in hiding, a counter goes back to the box that it came from."""
    for unit in units:
        if unit.hidden_in <= public.began:
            unit.box = Box.ON_MAP
        else:
            unit.box = unit.hid_from
            unit.note_hex("")


def hidden_words(kind: str, what: str, where: str) -> str:
    return HIDDEN_KINDS[kind] + (f": {what}" if what else "") + (f" at {where}" if where else "")
