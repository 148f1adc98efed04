"""Which box a counter may go to, by what was paid for it (3.9 to 3.92, 3.18, CG4)."""

from plcompanion.games.platoon_leader.shops.fortification_shop import unplaced_scenarios
from plcompanion.games.platoon_leader.shops.rg_shop import may_set_up_on_map
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.views import SideView

MOVED_IN_PUBLIC = (
    "Both players see that, so hide your records and change it there. To hide a counter, first take it off."
)


def stays_put(view: SideView, hidden_in: int) -> bool:
    """Whether what was hidden for that scenario is now a survivor, which does not set up again."""
    return not view.play_has_begun and hidden_in not in unplaced_scenarios(view)


def move_bar(view: SideView, unit: Unit, box: Box, place: str) -> str:
    """The refusal, if there is one."""
    if piece := view.piece_of(unit):
        return f"The {view.own.catalogue.short(unit.label)} in {piece.location} is on the position. {MOVED_IN_PUBLIC}"
    if Mark.REVEALED in unit.marks and box is Box.HIP and unit.box is not Box.HIP:
        return "A Gun that has been revealed may never hide again (CG4)."
    if Mark.EMPLACED in unit.marks and unit.hex and box not in LOST and place not in ("", unit.hex):
        return "A Gun in a pillbox or Fortified Location may never move (CG4)."
    if unit.box is box is Box.HIP and unit.hex and place != unit.hex and stays_put(view, unit.hidden_in):
        return f"It may stay hidden only where it is, in {unit.hex} (2.17)."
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
    if view.play_has_begun:
        return ""  # In play or just after it, the map is the truth.
    if purchase.arrives is SetUp.RESERVE:
        if box is Box.CLOAKED and not may_set_up_on_map(view, purchase):
            return "The card does not let this RG set up on map, so hold it off map (3.91)."
        return "" if box in (Box.CLOAKED, Box.OFF_MAP) else "A Reserve sets up Cloaked or waits off map (3.91)."
    if purchase.arrives in (SetUp.MAP, SetUp.NEAR):
        return "" if box in (Box.SET_UP, Box.HIP, Box.ENTERING) else "A new RG sets up or enters first (3.18)."
    return "" if box is Box.ENTERING else "This RG is to enter, and on-map set-up was not paid for (3.92)."
