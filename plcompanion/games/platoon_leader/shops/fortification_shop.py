"""The FP shop's stock (3.13)."""

from collections import Counter as Tally
from dataclasses import replace

from plcompanion.asl.counters import Kind
from plcompanion.asl.nations import Nation
from plcompanion.engine.basics.text import counted
from plcompanion.games.platoon_leader.card.groups import FortificationOffer
from plcompanion.games.platoon_leader.shops.shop import Shop, ShopItem
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.purchases import OwnedFortification
from plcompanion.games.platoon_leader.tables import fp_table
from plcompanion.games.platoon_leader.tables.fp_table import FORTIFICATION_ITEMS, Fortification, FortificationItem
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.views import SideView

SQUAD_COUNT = "squads"
PILLBOX = next(item for item in FORTIFICATION_ITEMS if item.kind is Fortification.PILLBOX)
_BY_KEY = {item.key: item for item in FORTIFICATION_ITEMS}
_IN_PLAY = (Box.SET_UP, Box.ENTERING, Box.HIP, Box.ON_MAP, Box.EXITED)
_ON_MAP = (Box.SET_UP, Box.HIP, Box.ON_MAP)


def fortification_shop(view: SideView) -> Shop:
    kinds = {offer.kind for offer in view.own.fortifications}
    pillboxes = {
        built.design: built for built in view.secrets.fortifications[view.scenario] if built.item == PILLBOX.key
    }
    ids = []
    for item in FORTIFICATION_ITEMS:
        if item.kind in kinds:
            ids += [item.key, *(pillboxes if item is PILLBOX else ())]
    if Fortification.HIP in kinds:
        ids.insert(ids.index("hip_squad"), SQUAD_COUNT)

    def find(ware_id: str) -> ShopItem:
        if ware_id == SQUAD_COUNT:
            name = f"HIP is counted on {half_squads_in_play(view) / 2:g} squads"
            return ShopItem(
                SQUAD_COUNT,
                "",
                name,
                {SetUp.BUY: 0},
                f"{hip_allowance(view)} Two HS count as a squad. Press Enter if the map differs.",
                asks=True,
            )
        if ware_id in pillboxes:
            held = view.secrets.fortifications[view.scenario].count(pillboxes[ware_id])
            priced = {SetUp.BUY: pillboxes[ware_id].price}
            return replace(
                _fortification_item(view, PILLBOX),
                id=ware_id,
                name=pillboxes[ware_id].name,
                prices=priced,
                held=held,
                asks=False,
            )
        return _fortification_item(view, _BY_KEY[ware_id])

    frozen = frozen_fp(view, view.scenario)
    text = f"The card keeps {frozen} more FP for a later scenario." if frozen else ""
    return Shop("order", text, "FP", spendable_fp(view), "3.13", tuple(ids), find)


def spendable_fp(view: SideView) -> int:
    return view.secrets.fp.left - frozen_fp(view, view.scenario)


def frozen_fp(view: SideView, scenario: int) -> int:
    """The FP in hand that the card did not let the side spend for a scenario."""
    terms = view.terms(view.side, scenario)
    if any(term.fp_frozen for term in terms):
        return view.secrets.fp.left
    if any(term.bought_fp_frozen for term in terms):
        return sum(purchase.fp for purchase in view.secrets.bought_for(scenario))
    return 0


def built_from(ware: ShopItem) -> OwnedFortification:
    if ware.id in _BY_KEY:
        return OwnedFortification(ware.name, ware.id, ware.prices[SetUp.BUY])
    return OwnedFortification(ware.name, PILLBOX.key, ware.prices[SetUp.BUY], design=ware.id)


def shop_id(bought: OwnedFortification) -> str:
    """Each design of pillbox has its own row, under its figures."""
    return bought.design or bought.item


def unit_cost(view: SideView, item: FortificationItem) -> int:
    cost = _offer(view, item).cost
    return item.cost if cost is None else cost


def half_squads_in_play(view: SideView) -> int:
    """The squads that HIP is reckoned on, in halves: as the player counted them, or else as his list has them.

    For the Japanese they are those on board. For anyone else they are all that are not In Reserve (3.13).
    """
    if view.scenario in view.secrets.hip_half_squads:
        return view.secrets.hip_half_squads[view.scenario]
    boxes = (*_ON_MAP, Box.CLOAKED) if is_japanese(view) else _IN_PLAY
    counters = view.counters(view.side, (unit.label for unit in view.secrets.forces.in_boxes(*boxes)))
    return sum(counter.half_squads for counter in counters if counter.kind is not Kind.CREW)


def unplaced_scenarios(view: SideView) -> range:
    """This scenario, and those just before it in which the side could place nothing that it had bought."""
    first = view.scenario
    while first > 1 and (view.public.records[first - 1].idle or not has_set_up_area(view, first - 1)):
        first -= 1
    return range(first, view.scenario + 1)


def unplaced_fortifications(view: SideView) -> list[OwnedFortification]:
    """Booby Traps have a level, and no place."""
    owned = (
        fortification
        for scenario in unplaced_scenarios(view)
        for fortification in view.secrets.fortifications[scenario]
    )
    return [fortification for fortification in owned if not _is_a(fortification, Fortification.BOOBY_TRAP)]


def unplaced_words(view: SideView) -> str:
    """Parted by semicolons, since some of their names hold commas."""
    return "; ".join(
        f"{count}x {name}"
        for name, count in Tally(fortification.name for fortification in unplaced_fortifications(view)).items()
    )


def has_set_up_area(view: SideView, scenario: int) -> bool:
    """A side whose OB all enters has none for as long as the card keeps its purchases off the map."""
    for term in view.terms(view.side, scenario, view.public.records[scenario].events):
        keeps_all_off = not term.groups and term.bars_map
        if term.no_set_up_area or (keeps_all_off and view.own.only_enters and term.when.until):
            return False
    return True


def is_japanese(view: SideView) -> bool:
    return view.own.nationalities[0].nation is Nation.JAPANESE


def hip_allowance(view: SideView) -> str:
    half_squads = half_squads_in_play(view)
    if is_japanese(view):
        free = counted(fp_table.free_japanese_hip(half_squads), "squad")
        return f"Japanese HIP has no limit, and is free for {free}: 10% of those on board (3.13)."
    if view.row.night:
        return "HIP has no limit at night (3.13)."
    most = fp_table.hip_limit(half_squads) / 2
    return f"By day only {most:g} of your {half_squads / 2:g} squads may hide, which is {fp_table.HIP_PERCENT}% (3.13)."


def booby_trap_levels(view: SideView) -> str:
    """The level that each purchase brings."""
    return "A" if view.adopts(HouseRule.BOOBY_TRAPS_AS_PRINTED) else "CBA"


def booby_trap_level(view: SideView) -> str:
    return booby_trap_levels(view)[: _count(view, Fortification.BOOBY_TRAP)][-1:]


def _offer(view: SideView, item: FortificationItem) -> FortificationOffer:
    offers = [offer for offer in view.own.fortifications if offer.kind is item.kind]
    return next((offer for offer in offers if view.scenario in (offer.scenarios or ())), offers[0])


def _count(view: SideView, kind: Fortification) -> int:
    """In the whole campaign, those that the card gave included."""
    return sum(_is_a(fortification, kind) for owned in view.secrets.fortifications.values() for fortification in owned)


def _is_a(built: OwnedFortification, kind: Fortification) -> bool:
    return _BY_KEY[built.item].kind is kind if built.item else built.name.lower().rstrip("s") == kind


def _bought(view: SideView, key: str) -> int:
    """In the whole campaign."""
    return sum(fortification.item == key for owned in view.secrets.fortifications.values() for fortification in owned)


def _spare_dc(view: SideView) -> int:
    counters = view.counters(view.side, (unit.label for unit in view.secrets.forces.in_boxes(*_ON_MAP)))
    return sum(counter.name == "DC" for counter in counters) - sum(
        fortification.item == "set_dc" for fortification in unplaced_fortifications(view)
    )


def _fortification_item(view: SideView, item: FortificationItem) -> ShopItem:
    offer, bought = _offer(view, item), view.secrets.fortifications[view.scenario]
    bar, keep, spare, note = "", "", 0, item.note
    limits: tuple[tuple[int, str], ...] = ()
    if offer.scenarios is not None and view.scenario not in offer.scenarios:
        bar = f"The card does not sell this to you for scenario {view.scenario} (3.13)."
    elif item.kind is Fortification.CAVE_COMPLEX and _bought(view, "cave") < 2:
        bar = "A Cave Complex needs two bought caves (3.13, note 9)."
    if item.kind is Fortification.CAVE and _bought(view, "cave_complex"):
        keep, spare = "A Cave Complex needs two bought caves: return it first (3.13).", _bought(view, "cave") - 2
    if item.kind is Fortification.SET_DC:
        limits = ((_spare_dc(view), "Each needs a DC on map, and not in Reserve (3.13, note 7)."),)
    if item.kind is Fortification.BOOBY_TRAP:
        levels = booby_trap_levels(view)
        limits = ((len(levels) - _count(view, item.kind), "Level A is the highest (B28.9)."),)
        note = f"By your house rule the first gives Level {', then '.join(levels)}."
    if item.half_squads and not (view.row.night or is_japanese(view)):
        hidden = sum(
            _BY_KEY[fortification.item].half_squads
            for fortification in unplaced_fortifications(view)
            if fortification.item
        )
        limits = (((fp_table.hip_limit(half_squads_in_play(view)) - hidden) // item.half_squads, hip_allowance(view)),)
    return ShopItem(
        item.key,
        "",
        item.name,
        {SetUp.BUY: 0 if item is PILLBOX else unit_cost(view, item)},
        note,
        {SetUp.BUY: bar} if bar else {},
        sum(fortification.item == item.key and item is not PILLBOX for fortification in bought),
        limits,
        keep,
        offer.doubt or item.doubt,
        asks=item is PILLBOX,
        spare=spare,
    )
