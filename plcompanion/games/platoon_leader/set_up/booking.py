"""Which of a side's own counters and fortifications each of its lines places."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from plcompanion.asl.counters import LEADERS, WEAPONS, Counter, Kind, State
from plcompanion.battle.hidden.editor import RecordChanges
from plcompanion.battle.hidden.kinds import HIP_UNIT, IN_SIGHT, RESERVE_KINDS
from plcompanion.battle.hidden.own_text import Placing
from plcompanion.battle.hidden.works import FieldWork, take
from plcompanion.battle.position.matching import likeliest, ranked
from plcompanion.battle.position.model import Piece
from plcompanion.games.platoon_leader.hidden.moves import move_bar, stays_put
from plcompanion.games.platoon_leader.hidden.unplaced import works_to_place
from plcompanion.games.platoon_leader.own_list.linking import heirs_due
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.view.views import SideView

NEED_A_UNIT = (*LEADERS, Kind.ARMOR_LEADER, *WEAPONS)
"""In its first scenario, each sets up with a unit of its own RG (3.10, 3.12)."""


@dataclass
class Booked:
    """One counter that a line names."""

    placing: Placing
    counter: Counter
    piece: str = ""
    """Its id on the position, if it is in the open once play has begun."""
    unit: Unit | None = None


def is_new(view: SideView, unit: Unit) -> bool:
    """Whether it sets up for this scenario, and is no survivor of an earlier one."""
    purchase = view.secrets.purchases.get(unit.purchase)
    if purchase is None or purchase.status is not PurchaseStatus.WAITING:
        return False
    return purchase.held_back is None or unit.id in purchase.held_back


def box_for(view: SideView, unit: Unit, kind: str) -> Box:
    if kind == HIP_UNIT:
        return Box.HIP
    if kind in RESERVE_KINDS:
        return Box.CLOAKED
    return Box.SET_UP if is_new(view, unit) and not view.play_has_begun else Box.ON_MAP


def heading_of(view: SideView, unit: Unit) -> str:
    purchase = view.secrets.purchases.get(unit.purchase)
    return (
        f"{purchase.label} {view.own.group(purchase.group).name}" if purchase and purchase.group else "Other counters"
    )


def book_counters(
    view: SideView, placings: Sequence[Placing], kept: Mapping[int, Placing], pieces: Iterable[Piece]
) -> list[Booked]:
    """`kept` are the records that stay as they are, and `pieces` those that the open lines put on the position."""
    ids, slots = (piece.id for piece in pieces), []
    for placing in placings:
        for written in placing.stack.pieces:
            piece = next(ids, "") if placing.kind == IN_SIGHT and placing.place else ""
            if not written.counter.states & {State.CAPTURED, State.PRISONER}:
                slots.append(Booked(placing, written.counter, piece))
    _Booking(view, slots, kept).book_all()
    return slots


class _Booking:
    def __init__(self, view: SideView, slots: list[Booked], kept: Mapping[int, Placing]) -> None:
        self._view, self._slots = view, slots
        self._records = {id(placing): number for number, placing in kept.items()}
        forces = view.secrets.forces
        self._free = defaultdict[str, dict[str, Unit]](dict)
        for unit in forces.units.values():
            if unit.box not in LOST and (view.play_has_begun or unit.id not in forces.strangers):
                self._free[unit.label][unit.id] = unit

    def book_all(self) -> None:
        self._book_the_certain()
        stacks = defaultdict[object, list[Booked]](list)
        for slot in self._slots:
            stacks[slot.placing.place.location if slot.placing.place else slot.placing.line].append(slot)
        turns = ranked(
            stacks.values(),
            is_placed=lambda stack: stack[0].placing.place is not None,
            needs_its_own_rg=lambda stack: any(slot.counter.kind in NEED_A_UNIT for slot in stack),
        )
        for stack in turns:
            for slot in ranked(stack, decides_the_rg=lambda slot: slot.counter.kind in NEED_A_UNIT):
                if slot.unit is None and self._free[slot.counter.label]:
                    unit = self._likeliest(slot, stack)
                    is_elsewhere = unit.box is Box.ENTERING and heading_of(self._view, unit) != slot.placing.heading
                    if not (is_elsewhere and unit.label in heirs_due(self._view.public, self._view.side)):
                        self._take(slot, unit)

    def _book_the_certain(self) -> None:
        """Those on the position, those of a record that is unchanged, and survivors that are where they were."""
        view = self._view
        by_piece = {unit.piece: unit for units in self._free.values() for unit in units.values() if unit.on_position}
        for slot in self._slots:
            if (unit := by_piece.get(slot.piece)) and unit.label == slot.counter.label:
                self._take(slot, unit)
        for slot in self._slots:
            record = self._records.get(id(slot.placing))
            units = self._free[slot.counter.label].values() if record and slot.placing.kind == HIP_UNIT else ()
            if unit := next((unit for unit in units if unit.box is Box.HIP and unit.record == record), None):
                self._take(slot, unit)
        for slot in self._slots:
            units = self._free[slot.counter.label].values() if slot.placing.hex and slot.unit is None else ()
            there = (
                unit
                for unit in units
                if unit.hex == slot.placing.hex and (view.play_has_begun or not is_new(view, unit))
            )
            if stayed := ranked(there, is_in_that_box=partial(self._is_in_its_box, slot)):
                self._take(slot, stayed[0])

    def _is_in_its_box(self, slot: Booked, unit: Unit) -> bool:
        return unit.box is box_for(self._view, unit, slot.placing.kind)

    def _take(self, slot: Booked, unit: Unit) -> None:
        slot.unit = self._free[unit.label].pop(unit.id)

    def _likeliest(self, slot: Booked, stack: list[Booked]) -> Unit:
        view, placing = self._view, slot.placing
        booked = [(other.counter.kind in NEED_A_UNIT, other.unit.purchase) for other in stack if other.unit]
        unaccompanied = {rg for needs, rg in booked if needs} - {rg for needs, rg in booked if not needs}
        companions = [other for other in stack if other.counter.kind not in NEED_A_UNIT]
        could_accompany = {
            unit.purchase
            for other in companions
            for unit in ([other.unit] if other.unit else self._free[other.counter.label].values())
        }

        def keeps_its_rg_together(unit: Unit) -> bool:
            return unit.purchase in (could_accompany if slot.counter.kind in NEED_A_UNIT else unaccompanied)

        def may_go_there(unit: Unit) -> bool:
            return view.play_has_begun or not move_bar(view, unit, box_for(view, unit, placing.kind), placing.hex)

        def suits_its_price(unit: Unit) -> bool:
            purchase = view.secrets.purchases.get(unit.purchase)
            return purchase is not None and purchase.may_hide == (placing.kind == HIP_UNIT)

        return likeliest(
            self._free[slot.counter.label].values(),
            may_go_there=may_go_there,
            is_setting_up=lambda unit: not view.play_has_begun and is_new(view, unit),
            is_not_left_in_hiding=lambda unit: (
                unit.box is not Box.HIP or is_new(view, unit) or placing.kind == HIP_UNIT
            ),
            keeps_its_rg_together=lambda unit: not view.play_has_begun and keeps_its_rg_together(unit),
            is_under_its_heading=lambda unit: heading_of(view, unit) == placing.heading,
            is_on_the_map=lambda unit: unit.box not in (Box.ENTERING, Box.OFF_MAP, Box.EXITED),
            is_noted_in_that_hex=lambda unit: unit.hex == placing.hex,
            is_in_that_box=partial(self._is_in_its_box, slot),
            suits_its_price=suits_its_price,
        )[0]


def book_works(view: SideView, changes: RecordChanges, placings: Sequence[Placing]) -> dict[int, tuple[FieldWork, ...]]:
    """By the `id` of each placing that is new. One that the side lacks has no scenario."""
    loose, built = works_to_place(view), defaultdict[str, Tally[FieldWork]](Tally)
    for record in map(view.secrets.hidden.__getitem__, changes.struck):
        for work in (work for work in record.works if work.scenario):
            (built[record.hex] if stays_put(view, work.scenario) else loose)[work] += 1
    kept = set(map(id, changes.kept.values()))
    new = (placing for placing in placings if placing.works and placing.place and id(placing) not in kept)
    return {
        id(placing): tuple(take(built[placing.hex], work) or take(loose, work) or work for work in placing.works)
        for placing in new
    }
