"""An OBA module whose owner has put it in the open, so that both players can watch its draws (C1.21)."""

from dataclasses import replace

from plcompanion.engine.basics.dice import DiceTable
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.rolls import Roll, made_for
from plcompanion.engine.steps.step import Script, roll_one
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.oba.draw_piles import full_pile, pile_after, pile_of
from plcompanion.games.platoon_leader.shops.rg_shop import module_of
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.purchases import Chit, OpenModule, PurchaseStatus
from plcompanion.games.platoon_leader.state.side import SideState
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.state.facts import ByItsOwner

_DRAW, _BACK, _FIRED = "draw", "back", "fired"


@immutable
class ModuleOpened(ByItsOwner):
    independent = newsworthy = True
    scenario: int
    module: OpenModule

    def apply(self, public: PublicState) -> None:
        public.records[self.scenario].open_modules[self.side, self.module.purchase] = self.module

    def words(self, card: Card) -> str:
        module = self.module
        return (
            f"The {card.sides[self.side].name} {module.text} has a full pile of {module.black} black and "
            f"{module.red} red chits."
        )


@immutable
class OpenModuleUsed(PublicFact):
    newsworthy = True
    side: Side
    purchase: str
    chits: tuple[Chit, ...]
    """All that it has drawn."""
    text: str
    fired: bool = False

    def apply(self, public: PublicState) -> None:
        modules, key = public.now.open_modules, (self.side, self.purchase)
        modules[key] = replace(modules[key], chits=self.chits)

    def inform(self, secrets: SideState) -> None:
        if secrets.side is self.side and (purchase := secrets.purchases.get(self.purchase)):
            purchase.fired |= self.fired

    def words(self, card: Card) -> str:
        return f"{card.sides[self.side].name} {self.text}"


def modules_to_open(view: SideView) -> dict[str, OpenModule]:
    """By the id of each purchase."""
    modules = {}
    for purchase in view.secrets.in_hand(PurchaseStatus.AVAILABLE):
        if pile_of(view, purchase) and (view.side, purchase.id) not in view.public.now.open_modules:
            text, drawn = module_of(view, purchase).text, tuple(purchase.chits[view.scenario])
            modules[purchase.id] = OpenModule(purchase.id, text, *full_pile(view, purchase), drawn)
    return modules


@step(
    "open-oba", "OBA", on_demand=True, applies=lambda view: view.public.in_battle and bool(view.public.now.open_modules)
)
def draw_in_the_open(view: View) -> Script:
    """A chit that is drawn stays out of the pile, and the second red one ends Battery Access for the scenario (C1.21).
    An extra draw, made for want of a Known enemy unit, goes back. A module that has placed an FFE:1 is not kept (CG8).
    """
    modules = list(view.public.now.open_modules.items())
    options = []
    for at, ((side, _), module) in enumerate(modules):
        pile, name = pile_after(module.black, module.red, module.chits), f"{view.name(side)} {module.text}"
        if pile.has_access and pile.black + pile.red:
            options.append(Option(f"{_DRAW} {at}", f"{name}: draw", f"{pile.black} black, {pile.red} red"))
        if module.chits and not module.chits[-1].put_back:
            options.append(Option(f"{_BACK} {at}", f"{name}: put the last chit back"))
        options.append(Option(f"{_FIRED} {at}", f"{name}: it has placed an FFE:1"))
    action, _, place = (yield Choice("module", "", tuple(options))).partition(" ")
    (side, _), module = modules[int(place)]
    chits, text = module.chits, "placed an FFE:1, and will not be kept."
    if action == _BACK:
        chits, text = (*chits[:-1], replace(chits[-1], put_back=True)), "put its last chit back."
    elif action == _DRAW:
        pile = pile_after(module.black, module.red, chits)
        table = DiceTable(
            "Battery Access", "C1.21", 1, ((pile.black, "black"), (pile.black + 1, "red")), faces=pile.black + pile.red
        )
        drawn = made_for("chit", side, f"{module.purchase} {len(chits)}")
        colour = (
            yield from roll_one("Press Space to draw.", Roll("chit", module.text, table, side=side, made_for=drawn))
        ).result
        chits = (*chits, Chit(colour == "red"))
        ended = "" if pile_after(module.black, module.red, chits).has_access else " That ends its Battery Access."
        text = f"drew a {colour} chit.{ended}"
    yield OpenModuleUsed(side, module.purchase, chits, f"{module.text} {text}", action == _FIRED)
    return ""
