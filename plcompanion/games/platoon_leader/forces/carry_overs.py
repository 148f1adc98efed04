"""The start of a sitting: what the last scenario left a side with."""

from collections import Counter as Tally
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from plcompanion.asl.counters import Counters
from plcompanion.asl.lineage import could_become
from plcompanion.asl.reader.wording import written
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.engine.questions.forms import Form, number
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.forces.reconcile import reconcile_with_position
from plcompanion.games.platoon_leader.hidden.identifying import identify_strangers
from plcompanion.games.platoon_leader.hidden.met_late import review_records
from plcompanion.games.platoon_leader.hidden.record_upkeep import drop_unhidden
from plcompanion.games.platoon_leader.own_list.changes import CameOn
from plcompanion.games.platoon_leader.own_list.choosing import stock_of
from plcompanion.games.platoon_leader.own_list.facts import (
    EntriesSettled,
    HeldBack,
    StatusChanged,
    StockTaken,
)
from plcompanion.games.platoon_leader.own_list.strangers import NeverEntered
from plcompanion.games.platoon_leader.shops.rg_shop import is_air_support, may_set_up_on_map
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.forces import IN_THE_OPEN, LOST, OUT_OF_SIGHT, Box, Unit
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.purchases import Purchase, PurchaseStatus
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.games.platoon_leader.view.when import after_initial

_IN_PART = "in part"
_NOT_ON_THE_MAP = (Box.SET_UP, Box.ENTERING, Box.OFF_MAP)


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
        yield from _uncloak(view)
    yield from identify_strangers(view, records_reviewed=True)
    placed = bool(view.public.position.of(view.side))
    if (view.secrets.forces.unmatched and not placed) or Topic.STOCK in view.public.ticked:
        yield from count_survivors(view)
    if placed:
        yield from reconcile_with_position(view)
    yield from drop_unhidden(view)
    yield from _place_waiting(view)
    return ""


def _option(view: SideView, purchase: Purchase) -> Option:
    name = view.own.group(purchase.group).name if purchase.group else "Loose counters"
    when = f" (scen. {purchase.scenario})" if 0 < purchase.scenario < view.public.ended else ""
    return Option(purchase.id, f"{purchase.label} {name}{when}{'' if purchase.held_back is None else ', in part'}")


def _with_what_stayed_off(view: SideView, purchase: Purchase) -> Option:
    units = _may_be_off_map(view, purchase)
    is_in_part = _took_down(view) and len(units) < len(_as_mustered(view, purchase))
    note = f"only {written(view.own.catalogue, (unit.label for unit in units))}" if is_in_part else ""
    return replace(_option(view, purchase), note=note)


def _set_status(
    purchase: Purchase, status: PurchaseStatus, box: Box | None = None, set_up: SetUp | None = None
) -> StatusChanged:
    return StatusChanged(purchase.id, status, box, set_up, purchase.label)


def _held_back(purchase: Purchase, units: list[Unit]) -> HeldBack:
    return HeldBack(purchase.id, tuple(unit.id for unit in units), tuple(unit.label for unit in units), purchase.label)


def _spend_modules(view: SideView) -> Part[None]:
    modules = view.secrets.in_hand(PurchaseStatus.AVAILABLE)
    ticked: tuple[str, ...] = ()
    if unknown := [purchase for purchase in modules if not purchase.fired]:
        text = "Tick each module that placed an FFE:1, or was fired as a Bombardment. The rest are kept (CG8)."
        ticked = yield Ticks("fired", text, tuple(_option(view, purchase) for purchase in unknown))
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
    if off_map := [
        awaited
        for awaited in waiting
        if awaited.arrives is not SetUp.BUY and _may_be_off_map(view, awaited) and not _was_laid_out(view, awaited)
    ]:
        beside, took_down = view.public.vasl_memory.never_entered(view.side), _took_down(view)
        held = tuple(
            awaited.id
            for awaited in off_map
            if any(
                unit.box is Box.OFF_MAP or (unit.box is Box.ENTERING and (took_down or unit.label in beside))
                for unit in view.secrets.yet_to_arrive(awaited)
            )
        )
        text = "Tick each RG that never came on the map. It is kept for this scenario (CG8)."
        options = (
            *(_with_what_stayed_off(view, awaited) for awaited in off_map),
            Option(_IN_PART, "Only part of an RG stayed off…"),
        )
        absent = yield Ticks("absent", text, options, held)
    for purchase in off_map:
        if purchase.id in absent:
            units = _may_be_off_map(view, purchase, absent)
            in_part = len(units) < len(_as_mustered(view, purchase))
            yield from _keep_off_map(view, units)
            if in_part:
                yield _held_back(purchase, units)
    if _IN_PART in absent and (entered := [awaited for awaited in off_map if awaited.id not in absent]):
        absent += yield from _hold_back(view, entered)
    for purchase in waiting:
        if purchase.id not in absent:
            arrivals = (unit for unit in view.secrets.yet_to_arrive(purchase) if unit.box in _NOT_ON_THE_MAP)
            yield CameOn(tuple(unit.id for unit in arrivals))
            yield _set_status(purchase, PurchaseStatus.IN_PLAY)
    yield EntriesSettled()


def _took_down(view: SideView) -> bool:
    """If so, the side has given a hex to what came on."""
    return view.side in view.public.last.own_take_downs


def _was_laid_out(view: SideView, purchase: Purchase) -> bool:
    """Whether its owner gave a hex to each of its counters that is still out of sight."""
    units = [unit for unit in view.secrets.yet_to_arrive(purchase) if unit.box not in (*LOST, Box.ON_MAP)]
    return bool(units) and all(unit.hex for unit in units)


def _uncloak(view: SideView) -> Part[None]:
    """A Reserve that was on the map stays Cloaked only while its record stands."""
    secrets, waiting = view.secrets, {purchase.id for purchase in view.secrets.in_hand(PurchaseStatus.WAITING)}
    cloaked = (unit for unit in secrets.forces.in_boxes(Box.CLOAKED) if unit.purchase not in waiting)
    if activated := tuple(unit.id for unit in cloaked if not secrets.record_of(unit)):
        yield CameOn(activated)


def _as_mustered(view: SideView, purchase: Purchase) -> list[Unit]:
    """The counters of an RG that had yet to enter, as they were before the battle."""
    labels = {f"{purchase.id}.{place}": label for place, label in enumerate(purchase.counters, start=1)}
    labels[f"{purchase.id}.leader"] = purchase.leader or ""
    awaited = (unit_id for unit_id in labels if purchase.held_back is None or unit_id in purchase.held_back)
    found = (unit for unit_id in awaited if (unit := view.secrets.forces.find(unit_id)))
    return [replace(unit, label=labels[unit.id]) for unit in found]


def _was_seen(view: SideView, mustered: Unit) -> bool:
    """Whether it has been taken for a counter that both players saw."""
    unit = view.secrets.forces.units.get(mustered.id)
    if unit is None or unit.box in (Box.ON_MAP, *LOST):
        return True
    return unit.label != mustered.label or bool(unit.marks - {Mark.ENGINEERS})


def _may_be_off_map(view: SideView, purchase: Purchase, absent: Collection[str] = ()) -> list[Unit]:
    """Both players see only a kind of counter. So one that was seen may be off map, if another could have been seen.

    That other is of none of the RGs that are `absent` too.
    """
    catalogue, year, forces = view.own.catalogue, view.row.date.year, view.secrets.forces
    if _took_down(view):
        return [unit for unit in view.secrets.yet_to_arrive(purchase) if unit.box in _NOT_ON_THE_MAP]
    units = [unit for unit in _as_mustered(view, purchase) if unit.box is not Box.EXITED]
    if not any(_was_seen(view, unit) for unit in units):
        return units
    others = (
        unit for unit in forces.in_boxes(*IN_THE_OPEN, *OUT_OF_SIGHT) if unit.purchase not in (purchase.id, *absent)
    )
    spare = {unit.label for unit in others if not unit.on_position}
    spare = spare.union(*(could_become(catalogue[label], year) for label in spare))
    left = [unit for unit in units if not _was_seen(view, unit) or unit.label in spare]
    return sorted(left, key=partial(_was_seen, view))


def _keep_off_map(view: SideView, units: list[Unit]) -> Part[None]:
    for unit in units:
        if _was_seen(view, unit):
            yield NeverEntered(unit.id, unit.label, view.secrets.forces.new_stranger_id())


def _hold_back(view: SideView, purchases: list[Purchase]) -> Part[tuple[str, ...]]:
    """Returns the RGs of which something is kept."""

    def among(purchase: Purchase, counters: Counters) -> list[Unit]:
        left = _may_be_off_map(view, purchase)
        had, found = written(view.own.catalogue, (unit.label for unit in left)), []
        for counter in counters:
            if (unit := next((unit for unit in left if unit.label == counter.label), None)) is None:
                raise BadInput(f"{purchase.label} has only {had} (CG8).")
            found.append(left.pop(left.index(unit)))
        return found

    fields = tuple(
        counters_field(
            awaited.id,
            _option(view, awaited).label,
            view,
            view.side,
            nationality=view.own.group(awaited.group).nationality if awaited.group else "",
            check=partial(among, awaited),
            hint=written(view.own.catalogue, (unit.label for unit in _may_be_off_map(view, awaited))),
        )
        for awaited in purchases
    )
    named = yield Form("part", "Name the counters of each RG that never came on the map. They are kept (CG8).", fields)
    for purchase in purchases:
        if units := among(purchase, named[purchase.id]):
            yield from _keep_off_map(view, units)
            yield _held_back(purchase, units)
    return tuple(purchase.id for purchase in purchases if named[purchase.id])


def _place_waiting(view: SideView) -> Part[None]:
    waiting = [awaited for awaited in view.secrets.in_hand(PurchaseStatus.WAITING) if awaited.arrives is not SetUp.BUY]
    free = [awaited for awaited in waiting if awaited.group and may_set_up_on_map(view, awaited)]
    on_map: tuple[str, ...] = ()
    if free:
        text = "Tick each RG in hand that is to set up on map, which is free now (3.91). The rest enter."
        placed = tuple(awaited.id for awaited in free if awaited.arrives in (SetUp.MAP, SetUp.NEAR))
        on_map = yield Ticks("on map", text, tuple(_option(view, awaited) for awaited in free), placed)
    for purchase in waiting:
        if purchase.id in on_map:
            set_up = SetUp.NEAR if purchase.arrives is SetUp.NEAR else SetUp.MAP
            yield _set_status(purchase, PurchaseStatus.WAITING, Box.SET_UP, set_up)
        else:
            yield _set_status(purchase, PurchaseStatus.WAITING, Box.ENTERING, SetUp.ENTER)


def count_survivors(view: SideView) -> Part[None]:
    forces = view.secrets.forces
    listed = Tally(unit.label for unit in forces.in_boxes(Box.ON_MAP))
    fields = (
        *(
            number(label, view.own.catalogue.short(label), listed[label], 0, 999, extra=True)
            for label in view.own.catalogue.in_order(listed)
        ),
        counters_field(
            "others", "Others", view, view.side, extra=True, hint="Counters on the map that are not listed above."
        ),
    )
    text = "Make this list agree with your counters on the map."
    if any(forces.in_boxes(Box.HIP, Box.ENTERING, Box.CLOAKED)):
        text += " Leave out those that are still in your HIP box, Entering box or Cloaking display."
    if forces.unmatched:
        text += f"\nThe public steps named {written(view.own.catalogue, forces.unmatched)}, which it did not have."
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
