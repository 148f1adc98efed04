"""The start of a sitting: what the last scenario left a side with."""

from collections import Counter as Tally
from functools import partial

from plcompanion.asl.counters import Counters
from plcompanion.asl.trays.wording import written
from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.engine.questions.forms import Form, number
from plcompanion.engine.step import Part, Script
from plcompanion.platoon_leader.aftermath.state import Topic
from plcompanion.platoon_leader.buying.prices import SetUp
from plcompanion.platoon_leader.buying.rg_shop import is_air_support, may_set_up_on_map
from plcompanion.platoon_leader.buying.state import Purchase, PurchaseStatus
from plcompanion.platoon_leader.campaign_step import step
from plcompanion.platoon_leader.forces.choosing import stand_in_for, stock_of
from plcompanion.platoon_leader.forces.counter_fields import counters_field
from plcompanion.platoon_leader.forces.facts import (
    HeldBack,
    Spared,
    StatusChanged,
    StockTaken,
)
from plcompanion.platoon_leader.forces.record_upkeep import drop_unhidden, review_records
from plcompanion.platoon_leader.forces.squaring import square_with_position
from plcompanion.platoon_leader.forces.state import STANDING, Box, Forces, Unit
from plcompanion.platoon_leader.view import SideView
from plcompanion.platoon_leader.when import after_initial

_IN_PART = "in part"


@step("carry-overs", "Carry-overs", private=True, applies=after_initial)
def carry_over(view: SideView) -> Script:
    """An OBA module that placed an FFE:1 is used up; the rest are kept with their ammunition. Air Support lapses
    after its scenario, even an Idle one. Any RG, or part of one, that never came on the map is kept (CG8).

    An RG that has not entered yet, a Reserve held off map included, may now set up on map at no cost, unless the
    card makes it enter (3.91).
    """
    if view.secrets.restated_in != view.scenario:
        yield from _ground_aircraft(view)
    if view.secrets.restated_in != view.scenario and not view.public.last.idle:
        yield from _spend_modules(view)
        yield from _bring_in(view)
        yield from review_records(view)
    yield from _place_waiting(view)
    placed = bool(view.public.position.of(view.side))
    if (view.secrets.forces.unmatched and not placed) or Topic.STOCK in view.public.ticked:
        yield from count_survivors(view)
    if placed:
        yield from square_with_position(view)
    yield from drop_unhidden(view)
    return ""


def _option(view: SideView, purchase: Purchase) -> Option:
    name = view.own.group(purchase.group).name if purchase.group else "Loose counters"
    when = f" (scen. {purchase.scenario})" if 0 < purchase.scenario < view.public.ended else ""
    return Option(purchase.id, f"{purchase.label} {name}{when}{'' if purchase.held_back is None else ', in part'}")


def _set_status(
    purchase: Purchase, status: PurchaseStatus, box: Box | None = None, set_up: SetUp | None = None
) -> StatusChanged:
    return StatusChanged(purchase.id, status, box, set_up, purchase.label)


def _held_back(purchase: Purchase, units: list[Unit]) -> HeldBack:
    return HeldBack(purchase.id, tuple(unit.id for unit in units), tuple(unit.label for unit in units), purchase.label)


def _spend_modules(view: SideView) -> Part[None]:
    modules = view.secrets.in_hand(PurchaseStatus.AVAILABLE)
    ticked: tuple[str, ...] = ()
    if unknown := [each for each in modules if not each.fired]:
        text = "Tick each module that placed an FFE:1, or was fired as a Bombardment. The rest are kept (CG8)."
        ticked = yield Ticks("fired", text, tuple(_option(view, each) for each in unknown))
    for module in modules:
        if module.fired or module.id in ticked:
            yield _set_status(module, PurchaseStatus.USED)


def _ground_aircraft(view: SideView) -> Part[None]:
    for purchase in view.secrets.in_hand(PurchaseStatus.WAITING):
        if is_air_support(view.counters(view.side, purchase.counters)):
            yield _set_status(purchase, PurchaseStatus.LAPSED)


def _bring_in(view: SideView) -> Part[None]:
    waiting = view.secrets.in_hand(PurchaseStatus.WAITING)
    absent: tuple[str, ...] = ()
    if off_map := [each for each in waiting if each.arrives is not SetUp.BUY and _may_be_off_map(view, each)]:
        beside = view.public.game.never_entered(view.side)
        held = tuple(
            each.id
            for each in off_map
            if any(
                unit.box is Box.OFF_MAP or (unit.box is Box.ENTERING and unit.label in beside)
                for unit in view.secrets.yet_to_arrive(each)
            )
        )
        text = "Tick each RG that never came on the map. It is kept for this scenario (CG8)."
        options = (*(_option(view, each) for each in off_map), Option(_IN_PART, "Only part of an RG stayed off…"))
        absent = yield Ticks("absent", text, options, held)
    for purchase in off_map:
        if purchase.id in absent:
            units = _may_be_off_map(view, purchase)
            yield from _spare(view.secrets.forces, units)
            if any(unit.piece for unit in view.secrets.yet_to_arrive(purchase)):  # The position shows the rest.
                yield _held_back(purchase, units)
    if _IN_PART in absent and (entered := [each for each in off_map if each.id not in absent]):
        absent += yield from _hold_back(view, entered)
    for purchase in waiting:
        if purchase.id not in absent:
            yield _set_status(purchase, PurchaseStatus.IN_PLAY, Box.ON_MAP)


def _may_be_off_map(view: SideView, purchase: Purchase) -> list[Unit]:
    """A public loss names only a kind of counter, so one that the list has as eliminated may not be."""
    forces = view.secrets.forces
    units = (
        unit
        for unit in view.secrets.yet_to_arrive(purchase)
        if unit.box not in (Box.EXITED, Box.CAPTURED) and not unit.piece
    )
    left = [unit for unit in units if unit.box is not Box.ELIMINATED or stand_in_for(forces, unit)]
    return sorted(left, key=lambda unit: unit.box is Box.ELIMINATED)


def _spare(forces: Forces, units: list[Unit]) -> Part[None]:
    for unit in units:
        if unit.box is Box.ELIMINATED and (other := stand_in_for(forces, unit)):
            yield Spared(unit.id, other.id)


def _hold_back(view: SideView, purchases: list[Purchase]) -> Part[tuple[str, ...]]:
    """Returns the RGs of which something is kept."""

    def among(purchase: Purchase, counters: Counters) -> list[Unit]:
        left = _may_be_off_map(view, purchase)
        had, found = written(view.own.trays, (unit.label for unit in left)), []
        for counter in counters:
            if (unit := next((unit for unit in left if unit.label == counter.label), None)) is None:
                raise BadInput(f"{purchase.label} has only {had} (CG8).")
            found.append(left.pop(left.index(unit)))
        return found

    fields = tuple(
        counters_field(
            each.id,
            _option(view, each).label,
            view,
            view.side,
            nationality=view.own.group(each.group).nationality if each.group else "",
            check=partial(among, each),
            hint=written(view.own.trays, (unit.label for unit in _may_be_off_map(view, each))),
        )
        for each in purchases
    )
    named = yield Form("part", "Name the counters of each RG that never came on the map. They are kept (CG8).", fields)
    for purchase in purchases:
        if units := among(purchase, named[purchase.id]):
            yield from _spare(view.secrets.forces, units)
            yield _held_back(purchase, units)
    return tuple(purchase.id for purchase in purchases if named[purchase.id])


def _place_waiting(view: SideView) -> Part[None]:
    waiting = [each for each in view.secrets.in_hand(PurchaseStatus.WAITING) if each.arrives is not SetUp.BUY]
    free = [each for each in waiting if each.group and may_set_up_on_map(view, each)]
    on_map: tuple[str, ...] = ()
    if free:
        text = "Tick each RG in hand that is to set up on map, which is free now (3.91). The rest enter."
        placed = tuple(each.id for each in free if each.arrives in (SetUp.MAP, SetUp.NEAR))
        on_map = yield Ticks("on map", text, tuple(_option(view, each) for each in free), placed)
    for purchase in waiting:
        if purchase.id in on_map:
            set_up = SetUp.NEAR if purchase.arrives is SetUp.NEAR else SetUp.MAP
            yield _set_status(purchase, PurchaseStatus.WAITING, Box.SET_UP, set_up)
        else:
            yield _set_status(purchase, PurchaseStatus.WAITING, Box.ENTERING, SetUp.ENTER)


def count_survivors(view: SideView) -> Part[None]:
    forces = view.secrets.forces
    listed = Tally(unit.label for unit in forces.in_boxes(*STANDING))
    fields = (
        *(
            number(label, view.own.trays.short(label), listed[label], 0, 999, extra=True)
            for label in view.own.trays.in_order(listed)
        ),
        counters_field(
            "others", "Others", view, view.side, extra=True, hint="Counters on the map that are not listed above."
        ),
    )
    text = "Make this list agree with your counters on the map, hidden ones included."
    if any(forces.in_boxes(Box.ENTERING, Box.CLOAKED)):
        text += " Leave out RGs that are still in your Entering box or Cloaking display."
    if forces.unmatched:
        text += f"\nThe public steps named {written(view.own.trays, forces.unmatched)}, which it did not have."
    counts = yield Form("stock", text, fields)
    seen = Tally({label: counts[label] for label in listed}) + Tally(counter.label for counter in counts["others"])
    yield StockTaken(stock_of(forces, seen))
    yield from drop_unhidden(view)


@step("stock-take", "Stock-take", private=True, on_demand=True)
def take_stock(view: SideView) -> Script:
    """Squares your list of counters with the map after Deployment, Replacement, new leaders and losses that were
    given only as a total (2.19). It changes no CVP.
    """
    yield from count_survivors(view)
    return ""
