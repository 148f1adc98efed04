"""What a side does on its Chapter Divider: moves counters between its boxes, and notes where they stand."""

from plcompanion.asl.counters import INFANTRY, MMC, SMC, VEHICLES, Kind
from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.forms import Field, Form, Values, pick, yes_no
from plcompanion.engine.step import Script
from plcompanion.engine.text import capitalised
from plcompanion.platoon_leader.buying.fortification_shop import unplaced_scenarios
from plcompanion.platoon_leader.buying.prices import SetUp
from plcompanion.platoon_leader.buying.rg_shop import may_set_up_on_map
from plcompanion.platoon_leader.buying.state import PurchaseStatus
from plcompanion.platoon_leader.campaign_step import step
from plcompanion.platoon_leader.forces.counter_fields import written
from plcompanion.platoon_leader.forces.facts import Placed
from plcompanion.platoon_leader.forces.hiding import NEVER_HIDES_AGAIN, unpaid_hip
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.forces.state import CLOAKING_LETTERS, LOST, Box, Unit
from plcompanion.platoon_leader.map.current_front import hex_name
from plcompanion.platoon_leader.view import SideView

_BEARERS = {
    Mark.SHORT_OF_AMMUNITION: (*INFANTRY, *VEHICLES),
    Mark.ENCIRCLED: (*INFANTRY, *VEHICLES),
    Mark.FANATIC: INFANTRY,
    Mark.WOUNDED: SMC,
    Mark.ENGINEERS: MMC,
    Mark.REVEALED: (Kind.GUN,),
    Mark.EMPLACED: (Kind.GUN,),
    Mark.HEROIC: (),  # The table notes these three, and deals with them in the same RePh.
    Mark.IMMOBILE: (),
    Mark.ABANDONED: (),
}
_ON_THE_MAP = (Box.SET_UP, Box.ON_MAP, Box.HIP, Box.CLOAKED)


@step("move", "Move counters", private=True, on_demand=True)
def move_counters(view: SideView, *unit_ids: str) -> Script:
    """Moves a counter, or a whole RG, to another box of the Divider. What you paid for decides where a new RG may
    go (3.9, 3.91).

    A hex is optional. Give hexes before you take the game down, and the set-up sheet lists them for next time.
    """
    units = [unit for unit_id in unit_ids if (unit := view.secrets.forces.units.get(unit_id))]
    if not units:
        raise BadInput("Those counters are no longer on your list.")
    first, single = units[0], len(units) == 1
    shared = first.hex if all(unit.hex == first.hex for unit in units) else ""
    letters = {letter: letter for letter in CLOAKING_LETTERS}
    kind = view.own.trays[first.label].kind
    marks = [mark for mark in Mark if single and (kind in _BEARERS[mark] or mark in first.marks)]
    fields = (
        pick("box", "Box", {box.value: box for box in Box}, first.box),
        Field("hex", "Hex", lambda text: hex_name(view, text), default=shared, longest=40),
        pick("letter", "Cloaking letter", letters, first.letter or view.secrets.forces.free_letter(), extra=True),
        *(yes_no(mark, capitalised(mark), mark in first.marks, extra=True) for mark in marks),
    )

    def forbids(values: Values) -> str:
        bar = next(filter(None, (_bar(view, unit, values["box"], values["hex"]) for unit in units)), "")
        return bar or (_unpaid(view, units) if values["box"] is Box.HIP else "")

    labels = tuple(unit.label for unit in units)
    values = yield Form("move", written(view.own, labels), fields, "Move", forbids=forbids)
    box = values["box"]
    yield Placed(
        tuple(unit.id for unit in units),
        labels,
        box,
        values["letter"] if box is Box.CLOAKED else "",
        "" if box not in _ON_THE_MAP else None if values["hex"] == shared else values["hex"],
        tuple(mark for mark in marks if values[mark]) if single else None,
    )
    return ""


def _unpaid(view: SideView, units: list[Unit]) -> str:
    """Those that stay hidden from an earlier scenario do so free (2.17)."""
    newly = [unit for unit in units if unit.box is not Box.HIP]
    already = [unit for unit in view.secrets.forces.in_boxes(Box.HIP) if unit.hidden_in in unplaced_scenarios(view)]
    return unpaid_hip(view, view.counters(view.side, (unit.label for unit in (*already, *newly)))) if newly else ""


def _bar(view: SideView, unit: Unit, box: Box, place: str) -> str:
    if Mark.REVEALED in unit.marks and box is Box.HIP and unit.box is not Box.HIP:
        return NEVER_HIDES_AGAIN
    if Mark.EMPLACED in unit.marks and unit.hex and box not in LOST and place not in ("", unit.hex):
        return "A Gun in a pillbox or Fortified Location may never move (CG4)."
    if box in (unit.box, *LOST):
        return ""
    purchase = view.secrets.purchases.get(unit.purchase)
    reserve = purchase is not None and purchase.set_up is SetUp.RESERVE
    if box in (Box.CLOAKED, Box.OFF_MAP) and not reserve:
        return "Only an RG bought In Reserve may go there (3.91)."
    if (
        purchase is None
        or purchase.status is not PurchaseStatus.WAITING
        or unit not in view.secrets.yet_to_arrive(purchase)
    ):
        if box is Box.ENTERING and unit.box is not Box.EXITED:
            return "Survivors stay on the map (2.19); only those that left by a friendly edge enter again (CG9)."
        return (
            "Only new units set up; survivors stay where they are (3.18)." if box in (Box.SET_UP, Box.OFF_MAP) else ""
        )
    if view.public.began == view.scenario:
        return ""  # In play or just after it, the map is the truth.
    if purchase.arrives is SetUp.RESERVE:
        if box is Box.CLOAKED and not may_set_up_on_map(view, purchase):
            return "The card does not let this RG set up on map, so hold it off map (3.91)."
        return "" if box in (Box.CLOAKED, Box.OFF_MAP) else "A Reserve sets up Cloaked or waits off map (3.91)."
    if purchase.arrives in (SetUp.MAP, SetUp.NEAR):
        return "" if box in (Box.SET_UP, Box.HIP, Box.ENTERING) else "A new RG sets up or enters first (3.18)."
    return "" if box is Box.ENTERING else "This RG is to enter, and on-map set-up was not paid for (3.92)."
