"""The RG shop's stock: true prices, maxima and module options (3.8-3.92)."""

from collections.abc import Iterable
from math import ceil

from plcompanion.asl.counters import Counter, Kind, tally
from plcompanion.asl.weather import is_overcast
from plcompanion.engine.journal.common_facts import Stake
from plcompanion.games.platoon_leader.card.groups import Module, ReinforcementGroup
from plcompanion.games.platoon_leader.shops.shop import Shop, ShopItem
from plcompanion.games.platoon_leader.state.purchases import ModuleOption, Purchase, PurchaseStatus
from plcompanion.games.platoon_leader.state.scenario import Condition
from plcompanion.games.platoon_leader.tables import prices
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.views import SideView

BONUS = "bonus"
_BONUS_LAPSES = "They are spent first, and any left when you finish here are lost."


def rg_shop(view: SideView) -> Shop:
    options = module_options(view)
    ids = [BONUS] if optional_cp(view) else []
    for group in view.own.groups:
        ids.append(group.id)
        if group.module:
            ids += [item_id for item_id, (module, _) in options.items() if module.group == group.id]

    def find(item_id: str) -> ShopItem:
        if item_id == BONUS:
            return _bonus_item(view)
        if item_id in options:
            return _option_item(view, *options[item_id])
        return rg_item(view, view.own.group(item_id))

    return Shop("order", "", "CP", view.secrets.cp.left, "3.8", tuple(ids), find)


def module_options(view: SideView) -> dict[str, tuple[Purchase, ModuleOption]]:
    """What can be added to each OBA module in hand, by its id in the shop."""
    modules = view.secrets.in_hand(PurchaseStatus.AVAILABLE)
    return {
        _option_id(purchase, option): (purchase, option)
        for purchase in modules
        for option in _option_prices(view, purchase)
    }


def _option_id(module: Purchase, option: ModuleOption) -> str:
    return f"{module.id}/{option.key}"


def rg_item(view: SideView, group: ReinforcementGroup) -> ShopItem:
    cost, extra, on_map, near = group.cost, 0, prices.on_map_surcharge(group.kind), prices.NEAR_ENEMY_SURCHARGE
    scenario_max, cg_max = group.scenario_max, group.cg_max
    set_ups = prices.set_ups(group.kind)
    barred: dict[SetUp, str] = {}
    notes = [group.note]
    for term in view.own_terms:
        if not term.covers(group):
            continue
        before = cost, extra, on_map, near, scenario_max, cg_max
        cost, extra = _either(term.cost, cost), extra + term.extra_cost
        on_map, near = _either(term.map_surcharge, on_map), _either(term.near_surcharge, near)
        scenario_max, cg_max = _either(term.scenario_max, scenario_max), _either(term.cg_max, cg_max)
        if SetUp.BUY in set_ups:
            on_map, near = before[2:4]
        if before != (cost, extra, on_map, near, scenario_max, cg_max):
            notes.append(f"{term.reason.rstrip('.')}.")
        if not term.for_sale:
            barred |= dict.fromkeys(set_ups, term.reason)
        elif term.set_ups is not None:
            barred = {set_up: term.reason for set_up in set_ups if set_up not in (*term.set_ups, SetUp.BUY)} | barred
    if group.attack_option and view.attacker_assigned:
        why = (
            "The card assigns the first attacker (1.2)."
            if view.scenario == 1
            else "The card's attackers are in use (3.14)."
        )
        barred = {SetUp.BUY: why}
    if is_air_support(group.counters) and (grounded := _grounded(view)):
        barred = dict.fromkeys(set_ups, grounded) | barred
    if view.scenario == len(view.card.scenarios) and SetUp.MAP in barred and SetUp.RESERVE in set_ups:
        barred.setdefault(SetUp.RESERVE, "A Reserve held off map waits a scenario, and this is the last (3.91).")

    on_map = 0 if group.free_on_map else on_map
    surcharges = {SetUp.MAP: on_map, SetUp.NEAR: on_map + near, SetUp.RESERVE: -prices.RESERVE_DISCOUNT}
    held = len(held_of(view, group.id))
    in_all = view.secrets.bought[group.id]
    return ShopItem(
        group.id,
        group.id,
        group.name,
        {set_up: max(prices.LOWEST_PRICE, cost + extra + surcharges.get(set_up, 0)) for set_up in set_ups},
        " ".join(filter(None, (contents(group) + ".", *dict.fromkeys(notes)))),
        barred,
        held,
        (
            (scenario_max - held, f"{group.id} is at its scenario maximum: {held} of {scenario_max} bought (3.8)."),
            (cg_max - in_all, f"{group.id} is at its CG maximum: {in_all} of {cg_max} bought (3.8)."),
        ),
        doubt=group.doubt,
        contents=contents(group),
    )


def is_air_support(counters: Iterable[Counter]) -> bool:
    return {counter.kind for counter in counters} == {Kind.AIRCRAFT}


def _grounded(view: SideView) -> str:
    if view.row.night:
        return "Air Support cannot come at night (E7.2)."
    overcast = is_overcast(view.public.now.conditions.get(Condition.WEATHER, view.row.weather.value))
    return "Air Support cannot come in Overcast weather (E7.2)." if overcast else ""


def held_of(view: SideView, group_id: str) -> list[Purchase]:
    return [purchase for purchase in view.secrets.bought_for(view.scenario) if purchase.group == group_id]


def contents(group: ReinforcementGroup) -> str:
    parts = (
        tally(counter.name for counter in group.counters),
        "a leader roll" if group.leader_roll else "",
        "Assault Engineers" if group.engineers else "",
        group.module.text if group.module else "",
        f"{group.fp} FP" if group.fp else "",
        f"SAN {group.san:+d}" if group.san else "",
        "Set up second and move first" if group.attack_option else "",
    )
    return ", ".join(filter(None, parts))


def may_set_up_on_map(view: SideView, purchase: Purchase) -> bool:
    """For an RG that has been waiting. A rule against it binds only the RGs that were bought under that rule."""
    group = view.own.group(purchase.group)
    bars = (term for term in view.own_terms if term.covers(group) and term.bars_map)
    when_bought = view.terms(view.side, purchase.scenario)
    return SetUp.MAP in prices.set_ups(group.kind) and not any(bar.no_set_up_area or bar in when_bought for bar in bars)


def unspent_bonus(view: SideView) -> int:
    """The card's optional CP are for one scenario, so they are spent first."""
    if view.secrets.bonus_taken != view.scenario:
        return 0
    return max(0, optional_cp(view) - view.secrets.cp.spent[view.scenario])


def module_of(view: SideView, purchase: Purchase) -> Module:
    module = view.own.group(purchase.group).module
    assert module
    return module


def optional_cp(view: SideView) -> int:
    untaken = view.secrets.bonus_taken in (0, view.scenario)
    return sum(term.optional_cp for term in view.own_terms) if untaken else 0


def basket(view: SideView, scenario: int) -> Stake:
    """A scenario's purchases in a form that does not depend on the order in which they were made."""
    keys, words = [], []
    for purchase in view.secrets.bought_for(scenario):
        extras = sorted(extra.option for extra in purchase.extras if extra.scenario == scenario)
        set_up = () if purchase.set_up in (SetUp.BUY, SetUp.ENTER) else (purchase.set_up,)
        keys.append(" ".join((purchase.group, *sorted(option.key for option in (*set_up, *extras)))))
        words.append(
            " ".join((purchase.group, *(option.wording for option in set_up), *(f"+ {option}" for option in extras)))
        )
    return Stake(tuple(sorted(keys)), tally(sorted(words)) or "nothing")


def bought_words(view: SideView) -> str:
    """This scenario's purchases, with what was added to modules that were retained."""
    retained = (purchase for purchase in view.secrets.purchases.values() if purchase.scenario < view.scenario)
    added = tally(
        f"{extra.option} for {purchase.label}"
        for purchase in retained
        for extra in purchase.extras
        if extra.scenario == view.scenario
    )
    stake = basket(view, view.scenario)
    return ", ".join(filter(None, (stake.words if stake.keys or not added else "", added)))


def _option_prices(view: SideView, purchase: Purchase) -> dict[ModuleOption, int]:
    module = module_of(view, purchase)
    if purchase.scenario < view.scenario:
        asking = {ModuleOption.HEX: module.retained_hex_cost if module.hex_limit != 0 else None}
    else:
        asking = {
            ModuleOption.OBSERVER: module.observer_cost,
            ModuleOption.HEX: module.hex_cost if module.hex_limit != 0 else None,
            ModuleOption.BARRAGE: ceil(view.own.group(purchase.group).cost / 2) if module.barrage else None,
        }
    return {option: price for option, price in asking.items() if price is not None}


def _option_item(view: SideView, purchase: Purchase, option: ModuleOption) -> ShopItem:
    most = module_of(view, purchase).hex_limit if option is ModuleOption.HEX else 1
    limit = f"A module may have no more than {most} of these (the card's RG notes)."
    hexes = purchase.count(ModuleOption.HEX)
    needs_hex = "A Creeping Barrage needs a Pre-Registered hex (E12)."
    whose = purchase.label if purchase.scenario == view.scenario else f"the retained {purchase.group}"
    return ShopItem(
        _option_id(purchase, option),
        "",
        option,
        {SetUp.BUY: _option_prices(view, purchase)[option]},
        f"For {whose}.",
        {SetUp.BUY: needs_hex} if option is ModuleOption.BARRAGE and not hexes else {},
        sum(extra.option is option and extra.scenario == view.scenario for extra in purchase.extras),
        () if most is None else ((most - purchase.count(option), limit),),
        needs_hex if option is ModuleOption.HEX and purchase.count(ModuleOption.BARRAGE) else "",
        spare=hexes - 1,
    )


def _bonus_item(view: SideView) -> ShopItem:
    bonus, taken = optional_cp(view), int(bool(view.secrets.bonus_taken))
    return ShopItem(
        BONUS,
        "",
        f"Take the {bonus} CP bonus",
        {SetUp.BUY: -bonus},
        f"{next(term.reason for term in view.own_terms if term.optional_cp).rstrip('.')}. {_BONUS_LAPSES}",
        held=taken,
        limits=((1 - taken, "The bonus can be taken only once (1.31)."),),
        keep="Part of the bonus is spent: return a purchase first (3.8)." if view.secrets.cp.left < bonus else "",
    )


def _either(override: int | None, otherwise: int) -> int:
    return otherwise if override is None else override
