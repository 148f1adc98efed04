"""What a side has bought so far at this sitting."""

from collections import Counter as Tally

from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.views import SideView


@immutable
class BasketLine:
    count: int
    code: str
    """An RG's id. Fortifications and a module's options have none."""
    name: str
    set_up: SetUp
    price: int
    """For all of them."""


def rg_basket(view: SideView) -> list[BasketLine]:
    """With the options that were added to any module, new or retained."""
    items = [
        (purchase.group, view.own.group(purchase.group).name, purchase.set_up, purchase.price)
        for purchase in view.secrets.bought_for(view.scenario)
    ]
    items += [
        ("", f"{extra.option} for {module.group}", SetUp.BUY, extra.price)
        for module in view.secrets.in_hand(PurchaseStatus.AVAILABLE)
        for extra in module.extras
        if extra.scenario == view.scenario
    ]
    return _gathered(items)


def fortification_basket(view: SideView) -> list[BasketLine]:
    """Without those that the card gives."""
    built = view.secrets.fortifications[view.scenario]
    return _gathered(
        [("", fortification.name, SetUp.BUY, fortification.price) for fortification in built if fortification.item]
    )


def _gathered(items: list[tuple[str, str, SetUp, int]]) -> list[BasketLine]:
    return [
        BasketLine(count, code, name, set_up, price * count)
        for (code, name, set_up, price), count in Tally(items).items()
    ]
