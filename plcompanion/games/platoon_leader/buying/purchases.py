"""3.8 and 3.13: the two shops."""

from collections import Counter as Tally
from dataclasses import replace

from plcompanion.battle.casualties.model import labels_of
from plcompanion.engine.questions.forms import Form, Values, number
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.card.groups import ReinforcementGroup
from plcompanion.games.platoon_leader.card.terms import OrderOfBattle
from plcompanion.games.platoon_leader.facts.buying import (
    Acquired,
    BonusTaken,
    Fortified,
    OptionBought,
    OptionReturned,
    PointsReceived,
    Returned,
    SquadsCounted,
)
from plcompanion.games.platoon_leader.hidden.record_upkeep import strike_uncovered
from plcompanion.games.platoon_leader.own_list.facts import Mustered
from plcompanion.games.platoon_leader.shops.fortification_shop import (
    PILLBOX,
    SQUAD_COUNT,
    built_from,
    fortification_shop,
    half_squads_in_play,
    is_japanese,
    shop_id,
    spendable_fp,
    unit_cost,
)
from plcompanion.games.platoon_leader.shops.rg_shop import (
    BONUS,
    held_of,
    module_options,
    optional_cp,
    rg_shop,
    unspent_bonus,
)
from plcompanion.games.platoon_leader.shops.shop import Order, Shop, ShopItem
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.purchases import OwnedFortification, PurchaseStatus, purchase_id
from plcompanion.games.platoon_leader.tables.prices import GroupKind, SetUp, set_ups
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView


@step("3.8", "Purchases", private=True)
def buy_groups(view: SideView) -> Script:
    """Spend CP on Reinforcement Groups, up to each one's maximum for a scenario and for the campaign. What you do
    not spend is kept. Buy the Attack Option here if you mean to attack.

    Set-up is chosen and paid for now (3.92). On map costs 1 more, or 2 for vehicles; within two hexes of an enemy
    cluster, 1 more again. Reserve costs 1 less. No price falls below 1.

    Purchases are final before any leader or ammunition dice. Changing them after you have seen those dice is counted
    at the announcement as an amendment.
    """
    yield from _receive_ob(view)
    while True:
        shop = rg_shop(view)
        order: Order = yield shop
        if not order.ware:
            if lapsed := unspent_bonus(view):
                yield PointsReceived("the part of the bonus that was not spent lapses", -lapsed)
            return f"{view.secrets.cp.spent[view.scenario]} CP"
        for _ in range(abs(order.count)):
            yield from _trade(view, shop.find(order.ware), order)
        yield from strike_uncovered(view)


def _trade(view: SideView, ware: ShopItem, order: Order) -> Part[None]:
    buying = order.count > 0
    if ware.id == BONUS:
        yield BonusTaken(optional_cp(view) if buying else -optional_cp(view))
    elif not ware.code:
        module, option = module_options(view)[ware.id]
        if buying:
            yield OptionBought(module.id, option, ware.prices[SetUp.BUY], label=module.label)
        else:
            latest_extra = next(extra for extra in reversed(module.extras) if extra.option is option)
            yield OptionReturned(module.id, latest_extra, module.label)
    elif buying:
        group = view.own.group(ware.id)
        tag, price = f"{group.id}#{ware.held + 1}", ware.prices[order.set_up]
        yield Acquired(view.scenario, tag, group.id, group.name, order.set_up, first_status(group), price, group.fp)
    else:
        latest = held_of(view, ware.id)[-1]
        yield Returned(latest.id, latest.fp, latest.label)


def first_status(group: ReinforcementGroup) -> PurchaseStatus:
    if group.module:
        return PurchaseStatus.AVAILABLE
    return (
        PurchaseStatus.APPLIED
        if group.kind is GroupKind.MISCELLANEOUS or not group.counters
        else PurchaseStatus.WAITING
    )


def _receive_ob(view: SideView) -> Part[None]:
    blocks: list[OrderOfBattle] = [*view.own.ob] if view.scenario == 1 else []
    for added in (term.ob for term in view.own_terms if term.ob):
        if blocks and not (added.where or added.enters):  # What is added to the OB sets up with it.
            added = replace(added, where=blocks[0].where, enters=blocks[0].enters, hidden=blocks[0].hidden)
        blocks.append(added)
    given: Tally[str] = Tally()
    for block in blocks:
        where = ", ".join(filter(None, (block.where, "may use HIP" if block.hidden else "")))
        placed = SetUp.ENTER if block.enters else SetUp.MAP
        for group in map(view.own.group, block.groups):
            given[group.id] += 1
            set_up = SetUp.BUY if SetUp.BUY in set_ups(group.kind) else placed
            tag = f"OB {group.id}#{given[group.id]}"
            yield Acquired(
                view.scenario,
                tag,
                group.id,
                group.name,
                set_up,
                first_status(group),
                0,
                group.fp,
                True,
                where,
                block.hidden,
            )
        if block.counters:
            given[""] += 1
            tag = f"OB #{given['']}"
            yield Acquired(
                view.scenario,
                tag,
                "",
                "loose counters",
                placed,
                PurchaseStatus.WAITING,
                given=True,
                where=where,
                may_hide=block.hidden,
            )
            yield Mustered(
                purchase_id(view.scenario, tag), labels_of(block.counters), Box.ENTERING if block.enters else Box.SET_UP
            )
        for name, count in Tally(block.fortifications).items():
            yield Fortified(OwnedFortification(name, "", 0), count)


@step("3.13", "Fortify", private=True)
def buy_fortifications(view: SideView) -> Script:
    """Spend FP on what the card offers you. Where each goes can wait for set-up. Only foxholes and sangars may be
    added to an Isolated Location.

    By day no more than 15% of your non-Reserve squads may buy HIP. A ruling: the figure is never rounded up, a HS
    counts half and a crew nothing. HIP that the card grants is outside the limit.
    """
    if spendable_fp(view) <= 0 or not view.own.fortifications:
        return "FP kept" if view.secrets.fp.left > 0 else "no FP"
    while True:
        shop = fortification_shop(view)
        order: Order = yield shop
        if not order.ware:
            return f"{sum(built.price for built in view.secrets.fortifications[view.scenario])} FP"
        if order.ware == SQUAD_COUNT:
            yield from _count_squads(view)
        elif order.ware == PILLBOX.key:
            yield from _design_pillbox(view, shop, order.count)
        elif order.count > 0:
            yield Fortified(built_from(shop.find(order.ware)), order.count)
        else:  # Each goes back at the price that was paid, which a correction of the card may since have changed.
            bought = [
                fortification
                for fortification in view.secrets.fortifications[view.scenario]
                if shop_id(fortification) == order.ware
            ]
            for built, count in Tally(bought[order.count :]).items():
                yield Fortified(built, -count)
        yield from strike_uncovered(view)


def _count_squads(view: SideView) -> Part[None]:
    squads, halves = divmod(half_squads_in_play(view), 2)
    fields = (number("squads", "Squads", squads, 0, 999), number("halves", "HS", halves, 0, 999))
    if is_japanese(view):
        text = "How many start the scenario on the map? Leave out crews, and those that enter."
    else:
        text = "How many do you have, on the map and entering? Leave out Reserves and crews."
    counted = yield Form("squads", text, fields)
    yield SquadsCounted(2 * counted["squads"] + counted["halves"])


def _design_pillbox(view: SideView, shop: Shop, count: int) -> Part[None]:
    def built(values: Values) -> OwnedFortification:
        figures = values["capacity"], values["ca"], values["nca"]
        design = "+".join(map(str, figures))
        return OwnedFortification(f"{design} pillbox", PILLBOX.key, unit_cost(view, PILLBOX) * sum(figures), design)

    fields = (
        number("capacity", "Capacity", 1, 1, 9, "B30"),
        number("ca", "CA DRM", 3, 1, 9, "B30"),
        number("nca", "NCA DRM", 5, 1, 9, "B30"),
        number("count", "How many", count, 0, 99, hint="0 goes back to the shop."),
    )
    values = yield Form(
        "pillbox",
        f"You have {shop.purse} FP.",
        fields,
        "Buy",
        lambda values: f"{built(values).name}: {built(values).price} FP each.",
        lambda values: shop.beyond_purse(built(values).name, built(values).price * values["count"]),
    )
    if values["count"]:
        yield Fortified(built(values), values["count"])
