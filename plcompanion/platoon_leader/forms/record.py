"""The RG Purchase Record."""

from collections import Counter as Tally
from dataclasses import dataclass

from plcompanion.asl.counters import tally
from plcompanion.platoon_leader.buying.prices import SetUp
from plcompanion.platoon_leader.buying.rg_shop import contents
from plcompanion.platoon_leader.buying.state import Purchase, PurchaseStatus
from plcompanion.platoon_leader.forces.counter_fields import written
from plcompanion.platoon_leader.forces.state import Box
from plcompanion.platoon_leader.view import SideView


@dataclass(frozen=True)
class PurchaseLine:
    scenario: int
    """0 for one bought on paper, in some earlier scenario."""
    tag: str
    group: str
    name: str
    given: bool
    set_up: SetUp
    cp: int
    """With its options, even those added later."""
    contents: str
    leader: str
    ammunition: str
    options: str
    status: PurchaseStatus


@dataclass(frozen=True)
class WorksLine:
    scenario: int
    name: str
    count: int
    fp: int
    given: bool


def purchase_lines(view: SideView) -> list[PurchaseLine]:
    return [
        purchase_line(view, each) for each in sorted(view.secrets.purchases.values(), key=lambda each: each.scenario)
    ]


def purchase_line(view: SideView, purchase: Purchase) -> PurchaseLine:
    group = view.own.group(purchase.group) if purchase.group else None
    counters = view.counters(view.side, purchase.counters)
    return PurchaseLine(
        purchase.scenario,
        purchase.tag,
        purchase.group,
        group.name if group else "Loose counters",
        purchase.given,
        purchase.set_up,
        purchase.total_price,
        written(view.own, purchase.counters)
        if group is None
        else tally(each.name for each in counters) or contents(group),
        view.own.trays[purchase.leader].name if purchase.leader else "",
        purchase.ammunition.capitalize() if purchase.ammunition else "",
        tally(extra.option for extra in purchase.extras),
        _status(view, purchase),
    )


def _status(view: SideView, purchase: Purchase) -> PurchaseStatus:
    """No sitting follows the last battle to ask what entered, so all that was not held off map is taken to have."""
    if view.public.over and purchase.status is PurchaseStatus.WAITING and purchase.scenario <= view.public.began:
        held = any(unit.box is Box.OFF_MAP for unit in view.secrets.forces.of_purchase(purchase.id))
        return PurchaseStatus.WAITING if held else PurchaseStatus.IN_PLAY
    return purchase.status


def works_lines(view: SideView) -> list[WorksLine]:
    return [
        WorksLine(scenario, built.name, count, built.price * count, not built.work)
        for scenario, works in sorted(view.secrets.fortifications.items())
        for built, count in Tally(works).items()
    ]
