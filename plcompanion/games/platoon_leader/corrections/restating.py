"""A side types its own record in afresh, on joining midway or after losing its passphrase and code."""

import re
from collections import Counter as Tally

from plcompanion.asl.counters import LEADERS, Kind
from plcompanion.asl.rolls import Ammunition
from plcompanion.battle.casualties.model import labels_of
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.forms import Field, Form, Typing, Values, number, pick, yes_no
from plcompanion.engine.steps.step import Part, Script, begun_by_the_app
from plcompanion.games.platoon_leader.buying.muster import mustered
from plcompanion.games.platoon_leader.buying.purchases import first_status
from plcompanion.games.platoon_leader.corrections.figures import MOST_POINTS
from plcompanion.games.platoon_leader.facts.buying import (
    Acquired,
    AmmunitionSet,
    BonusTaken,
    Fortified,
    OptionBought,
    PointsReceived,
)
from plcompanion.games.platoon_leader.facts.corrections import Restated
from plcompanion.games.platoon_leader.own_list.choosing import stock_of
from plcompanion.games.platoon_leader.own_list.facts import LeaderAssigned, StockTaken
from plcompanion.games.platoon_leader.shops.fortification_shop import booby_trap_levels
from plcompanion.games.platoon_leader.shops.rg_shop import module_of
from plcompanion.games.platoon_leader.state.purchases import (
    ModuleOption,
    OwnedFortification,
    Purchase,
    PurchaseStatus,
    purchase_id,
)
from plcompanion.games.platoon_leader.tables.fp_table import Fortification
from plcompanion.games.platoon_leader.tables.prices import set_ups
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import SideView

_GROUP = re.compile(r"(?:([0-9]{1,2})\s*[x×]\s*)?([a-z]{1,2}[0-9]{1,4})(?:\s*[x×]\s*([0-9]{1,2}))?", re.IGNORECASE)


def must_restate(view: SideView) -> bool:
    return bool(view.public.restate.get(view.side)) and not view.secrets.restated


@step("restate", "Your record", private=True, on_demand=True, applies=begun_by_the_app)
def restate_record(view: SideView) -> Script:
    """Type in what your own record holds. RGs go by their ids, as in 2x I2, G1, M1. Leave out those that the OB
    gave you: they count against no maximum.

    The RGs of the last scenario are listed apart because they bear on your next ELR roll.
    """
    last = view.public.restate[view.side]
    fields = [
        number("cp", "CP left", 0, 0, MOST_POINTS),
        number("fp", "FP left", 0, 0, MOST_POINTS),
        _groups_field(view, "last", f"Bought for scenario {last}", "RG ids, as in 2x I2, G1, M1."),
    ]
    if last > 1:
        fields.append(_groups_field(view, "earlier", "Bought before that", "They count against the CG maxima."))
    in_hand = "Of those: OBA that is retained, and RGs that have not entered."
    fields.append(_groups_field(view, "held", "Still in hand", in_hand))
    if any(term.optional_cp for term in (*view.own.terms, *view.own_terms)):
        fields.append(yes_no("bonus", "Bonus CP taken"))
    if any(offer.kind is Fortification.BOOBY_TRAP for offer in view.own.fortifications):
        levels = {level: bought for bought, level in enumerate(("none", *booby_trap_levels(view)))}
        fields.append(pick("traps", "Booby Trap level", levels))
    fields.append(
        counters_field("counters", "On the map", view, view.side, extra=True, hint="Optional: your counters.")
    )

    def check(values: Values) -> str:
        if missing := values["held"] - values["last"] - values.get("earlier", Tally()):
            raise BadInput(f"{min(missing)} is in hand, so list it among those bought too (CG8).")
        return ""

    def forbids(values: Values) -> str:
        bought = values["last"] + values.get("earlier", Tally())
        over = (view.own.group(group_id) for group_id in bought if bought[group_id] > view.own.group(group_id).cg_max)
        return next((f"{group.id} has a CG maximum of {group.cg_max} (3.8)." for group in over), "")

    text = f"Your record as it stood after your purchases for scenario {last}."
    values = yield Form("record", text, tuple(fields), "Done", check, forbids)
    yield Restated()
    yield PointsReceived("carried in", values["cp"], values["fp"], last)
    if values.get("bonus"):
        yield BonusTaken(0, earlier=True)
    if values.get("traps"):
        yield Fortified(OwnedFortification(Fortification.BOOBY_TRAP.title(), "", 0), values["traps"])
    yield StockTaken(stock_of(view.secrets.forces, Tally(labels_of(values["counters"]))))
    held = Tally(values["held"])
    for scenario, bought in ((last, values["last"]), (0, values.get("earlier", Tally()))):
        for group_id, count in bought.items():
            for ordinal in range(1, count + 1):
                held[group_id] -= 1
                yield from _restate_group(view, scenario, group_id, ordinal, in_hand=held[group_id] >= 0)
    return ""


def _restate_group(view: SideView, scenario: int, group_id: str, ordinal: int, *, in_hand: bool) -> Part[None]:
    group, tag = view.own.group(group_id), f"{group_id}#{ordinal}"
    status = first_status(group)
    if not in_hand:
        status = {PurchaseStatus.AVAILABLE: PurchaseStatus.USED, PurchaseStatus.WAITING: PurchaseStatus.IN_PLAY}.get(
            status, status
        )
    yield Acquired(scenario, tag, group.id, group.name, set_ups(group.kind)[0], status)
    purchase = view.secrets.purchases[purchase_id(scenario, tag)]
    if status is PurchaseStatus.WAITING:
        yield mustered(view, purchase, group, list(group.counters))
        if group.leader_roll:
            kinds, wanted = (*LEADERS, Kind.ARMOR_LEADER), "its leader (3.12)"
            field = counters_field("leader", "Leader", view, view.side, kinds, wanted, nationality=group.nationality)
            values = yield Form(purchase.id, f"Who leads the {group.id} {group.name} that you hold?", (field,))
            for leader in values["leader"][:1]:
                yield LeaderAssigned(purchase.id, leader.label)
    elif status is PurchaseStatus.AVAILABLE:
        yield from _restate_module(view, purchase)


def _restate_module(view: SideView, purchase: Purchase) -> Part[None]:
    module = module_of(view, purchase)
    levels = {ammunition.capitalize(): ammunition for ammunition in Ammunition}
    fields = []
    if not module.bombardment:
        fields.append(pick("ammunition", "Ammunition", levels, module.ammunition or Ammunition.NORMAL))
    if module.hex_limit != 0:
        fields.append(number(ModuleOption.HEX, "Pre-Registered hexes", 0, 0, module.hex_limit or 99))
    if module.observer_cost is not None:
        fields.append(yes_no(ModuleOption.OBSERVER, ModuleOption.OBSERVER))
    if module.barrage:
        fields.append(yes_no(ModuleOption.BARRAGE, ModuleOption.BARRAGE))
    if not fields:
        return
    values = yield Form(purchase.id, f"Your retained {purchase.group}, {module.text}.", tuple(fields))
    if "ammunition" in values:
        yield AmmunitionSet(purchase.id, values["ammunition"], purchase.label)
    for option in ModuleOption:
        for _ in range(values.get(option, 0)):
            yield OptionBought(purchase.id, option, 0, earlier=True, label=purchase.label)


def _groups_field(view: SideView, key: str, label: str, hint: str) -> Field:
    known = {group.id.upper(): group.id for group in view.own.groups}

    def parse(text: str) -> Tally[str]:
        groups: Tally[str] = Tally()
        for found in _GROUP.finditer(text):
            if found[2].upper() not in known:
                raise BadInput(f"Your card has no RG {found[2].upper()} (3.8).")
            groups[known[found[2].upper()]] += int(found[1] or found[3] or 1)
        if rest := _GROUP.sub("", text).replace(",", "").strip():
            raise BadInput(f"{rest!r} is not an RG's id. Write them as in 2x I2, G1 (3.8).")
        return +groups

    return Field(key, label, parse, Typing.LIST, options=tuple(known.values()), hint=hint, longest=1000)
