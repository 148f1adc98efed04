"""What a side has bought or been given to hide, and has not yet put in a hidden record."""

from collections import Counter as Tally

from plcompanion.battle.hidden.kinds import HIDDEN_KINDS, OBSERVER, REGISTERED_HEX
from plcompanion.battle.hidden.works import FieldWork, works_words
from plcompanion.games.platoon_leader.hidden.hiding import hip_uses, newly_hidden
from plcompanion.games.platoon_leader.own_list.fortifications import works_received
from plcompanion.games.platoon_leader.shops.fortification_shop import unplaced_scenarios
from plcompanion.games.platoon_leader.shops.rg_shop import module_of
from plcompanion.games.platoon_leader.state.purchases import ModuleOption, PurchaseStatus
from plcompanion.games.platoon_leader.view.views import SideView

OF_OBA = (REGISTERED_HEX, OBSERVER)


def works_to_place(view: SideView, but: int = 0) -> Tally[FieldWork]:
    """As if that record had not been written."""
    secrets, recent = view.secrets, unplaced_scenarios(view)
    new = Tally(work for work in works_received(secrets).elements() if work.scenario in recent)
    recorded = Tally(work for record in secrets.hidden.values() if record.number != but for work in record.works)
    return new - (recorded | Tally((*(shown_work.work for shown_work in secrets.works_shown), *secrets.works_gone)))


def oba_allowance(view: SideView, kind: str) -> int:
    """Each module has one Observer (CG5), and the Pre-Registered hexes that were bought for it."""
    modules = view.secrets.in_hand(PurchaseStatus.AVAILABLE)
    if kind == OBSERVER:
        return sum(not module_of(view, purchase).bombardment for purchase in modules)
    return sum(purchase.count(ModuleOption.HEX) for purchase in modules)


def oba_to_place(view: SideView, kind: str, but: int = 0) -> int:
    written = sum(record.kind == kind and record.number != but for record in view.secrets.hidden.values())
    return oba_allowance(view, kind) - written


def still_to_place(view: SideView) -> str:
    """Once play has begun, whatever is in no record was set up in plain sight."""
    if view.play_has_begun:
        return ""
    hip = (use for use in hip_uses(view, newly_hidden(view)) if use.paid > use.used)
    parts = (
        works_words(works_to_place(view).elements()),
        *(f"{left}x {HIDDEN_KINDS[kind]}" for kind in OF_OBA if (left := oba_to_place(view, kind)) > 0),
        *(f"HIP for {use.paid - use.used:g} of your {use.what}" for use in hip),
    )
    return ", ".join(filter(None, parts))
