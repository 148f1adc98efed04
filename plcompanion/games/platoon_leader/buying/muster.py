"""3.10 to 3.12: the weapons, ammunition and leaders of what was bought or given."""

from plcompanion.asl.counters import Counter, Kind, tally
from plcompanion.battle.casualties.model import labels_of
from plcompanion.engine.basics.dice import DiceTable, at_most
from plcompanion.engine.basics.text import counted
from plcompanion.engine.questions.base import Notice, Option, Ticks
from plcompanion.engine.questions.rolls import Roll
from plcompanion.engine.steps.step import Script, roll_all
from plcompanion.games.platoon_leader.card.groups import ExtraRoll, ReinforcementGroup
from plcompanion.games.platoon_leader.facts.buying import AmmunitionSet
from plcompanion.games.platoon_leader.own_list.facts import LeaderAssigned, Mustered
from plcompanion.games.platoon_leader.shops.leaders import leader_roll, name_leaders
from plcompanion.games.platoon_leader.shops.rg_shop import basket, may_set_up_on_map, module_of
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.purchases import Purchase, PurchaseStatus
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.tables.prices import MODULES_PER_SCENARIO, GroupKind, SetUp
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.modifiers import oba_modifiers
from plcompanion.games.platoon_leader.view.views import SideView


def _new_groups(view: SideView) -> list[tuple[Purchase, ReinforcementGroup]]:
    return [
        (purchase, view.own.group(purchase.group))
        for purchase in view.secrets.by_scenario[view.scenario]
        if purchase.group
    ]


def mustered(view: SideView, purchase: Purchase, group: ReinforcementGroup, counters: list[Counter]) -> Mustered:
    if purchase.set_up is SetUp.RESERVE:
        box = Box.CLOAKED if may_set_up_on_map(view, purchase) else Box.OFF_MAP
    else:
        box = Box.SET_UP if purchase.set_up in (SetUp.MAP, SetUp.NEAR) else Box.ENTERING
    letter = view.secrets.forces.free_letter() if box is Box.CLOAKED else ""
    engineers = labels_of(
        counter for counter in counters if group.engineers and counter.kind in (Kind.SQUAD, Kind.HALF_SQUAD)
    )
    return Mustered(purchase.id, labels_of(counters), box, letter, tuple(dict.fromkeys(engineers)))


def _extra_table(extra: ExtraRoll) -> DiceTable[bool]:
    prize = tally(counter.name for counter in extra.counters)
    return at_most("Extra weapon", "3.10", 1, extra.highest, prize, "nothing")


@step("3.10", "Weapons", private=True)
def issue_weapons(view: SideView) -> Script:
    """In its first scenario, each weapon sets up or enters with a unit of its own RG. Some cards add a dr for an
    extra weapon, or let you exchange a vehicle.
    """
    groups = [(purchase, group) for purchase, group in _new_groups(view) if group.counters]
    counters = {purchase.id: list(group.counters) for purchase, group in groups}

    chances = [(purchase, group.extra_roll) for purchase, group in groups if group.extra_roll and not purchase.given]
    rolls = [Roll(purchase.tag, purchase.label, _extra_table(extra), side=view.side) for purchase, extra in chances]
    rolled = yield from roll_all("extras", "", rolls, basket(view, view.scenario))
    for (purchase, extra), outcome in zip(chances, rolled, strict=True):
        counters[purchase.id] += extra.counters if outcome.result else ()

    if swaps := {purchase.id: (purchase, group.exchange) for purchase, group in groups if group.exchange}:
        options = tuple(
            Option(key, f"{bought.label}: {swap.give.name} → {swap.take.name}") for key, (bought, swap) in swaps.items()
        )
        for key in (yield Ticks("exchanges", "Tick each exchange that you want.", options)):
            swap = swaps[key][1]
            counters[key][counters[key].index(swap.give)] = swap.take

    for purchase, group in groups:
        yield mustered(view, purchase, group, counters[purchase.id])
    if groups and view.public.guided:
        rows = ((purchase.label, tally(counter.name for counter in counters[purchase.id])) for purchase, _ in groups)
        yield Notice("read", "Each weapon starts with a unit of its own RG.", columns=(("RG", "Counters"), *rows))
    return counted(len(groups), "RG") if groups else ""


@step("3.11", "Ammunition", private=True)
def roll_ammunition(view: SideView) -> Script:
    """Each new OBA module takes a DR for its ammunition, unless the card fixes it. A Bombardment takes none.

    You may use three modules and one Bombardment in a scenario, retained ones included (CG5). Each module has a
    radio or a field phone, as you choose.
    """
    new = [(purchase, group) for purchase, group in _new_groups(view) if group.module and not group.module.bombardment]
    rolling, rolls = [], []
    for purchase, group in new:
        if fixed := module_of(view, purchase).ammunition:
            yield AmmunitionSet(purchase.id, fixed, purchase.label)
        else:
            modifiers = oba_modifiers(view, view.own.nationality(group.nationality))
            rolling.append(purchase)
            rolls.append(Roll(purchase.tag, f"{purchase.label} {group.name}", tables.OBA, modifiers, view.side))
    rolled = yield from roll_all("ammunition", "", rolls, basket(view, view.scenario))
    for purchase, outcome in zip(rolling, rolled, strict=True):
        yield AmmunitionSet(purchase.id, outcome.result, purchase.label)
    if warning := too_much_oba(view):
        yield Notice("limit", warning)
    return " ".join(str(purchase.ammunition).capitalize() for purchase, _ in new)


def too_much_oba(view: SideView) -> str:
    held = [module_of(view, purchase).bombardment for purchase in view.secrets.in_hand(PurchaseStatus.AVAILABLE)]
    if held.count(False) <= MODULES_PER_SCENARIO and held.count(True) <= 1:
        return ""
    return "You hold more OBA than one scenario allows: use at most three modules and one Bombardment (CG5)."


@step("3.12", "Leaders", private=True)
def roll_leaders(view: SideView) -> Script:
    """Each platoon of squads or AFV, bought or given, takes a DR for its leader. In its first scenario he sets up or
    enters with a unit of that RG.
    """
    led = [(purchase, group) for purchase, group in _new_groups(view) if group.leader_roll]
    nationalities = [view.own.nationality(group.nationality) for _, group in led]
    rolls = [
        leader_roll(
            view,
            view.side,
            nationality,
            view.scenario,
            purchase.tag,
            f"{purchase.label} {group.name}",
            armor=group.kind is GroupKind.ARMOR,
        )
        for (purchase, group), nationality in zip(led, nationalities, strict=True)
    ]
    rolled = yield from roll_all("leaders", "", rolls, basket(view, view.scenario))
    leaders = yield from name_leaders(view, rolled, nationalities)
    for (purchase, _), leader in zip(led, leaders, strict=True):
        if leader:
            yield LeaderAssigned(purchase.id, leader)
    return str(sum(map(bool, leaders)) or "")
