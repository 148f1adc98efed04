"""An OBA module in play: its draw pile (C1.21), and whether it has fired (CG8)."""

from collections.abc import Callable
from dataclasses import replace

from plcompanion.asl.nations import draw_pile
from plcompanion.asl.rolls import Ammunition
from plcompanion.engine.basics.dice import FACES, Dice
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.common_facts import Amended, DiceSeen
from plcompanion.engine.journal.entries import Role
from plcompanion.engine.journal.facts import SideFact
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.questions.forms import Form, number
from plcompanion.engine.steps.dice_cup import Die
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.shops.rg_shop import module_of
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.purchases import Chit, ModuleOption, Purchase, PurchaseStatus
from plcompanion.games.platoon_leader.state.side import SideState
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import SideView

_RED_CHITS_THAT_END_ACCESS = 2
_DICE_FOR_A_DRAW = 8
"""Enough that no chit's chance is out by one in a million."""


@immutable
class ChitDrawn(SideFact):
    purchase: str
    label: str
    red: bool
    by_app: bool

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.purchases[self.purchase].chits[public.scenario].append(Chit(self.red))

    def words(self, card: Card) -> str:
        whose = "the app's draw" if self.by_app else "own draw"
        return f"{self.label} drew a {'red' if self.red else 'black'} chit ({whose})"


@immutable
class ChitPutBack(SideFact):
    purchase: str
    label: str

    def apply(self, secrets: SideState, public: PublicState) -> None:
        chits = secrets.purchases[self.purchase].chits[public.scenario]
        chits[-1:] = (replace(chit, put_back=True) for chit in chits[-1:])

    def words(self, card: Card) -> str:
        return f"{self.label} put its last chit back."


@immutable
class PileConfirmed(SideFact):
    purchase: str
    more_black: int
    more_red: int

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.purchases[self.purchase].more_chits = self.more_black, self.more_red


@immutable
class ModuleFired(SideFact):
    purchase: str
    label: str
    fired: bool

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.purchases[self.purchase].fired = self.fired

    def words(self, card: Card) -> str:
        return (
            f"{self.label} has fired, and will not be kept." if self.fired else f"{self.label} has not fired after all."
        )


@immutable
class DrawPile:
    black: int
    red: int
    """Those that are still in it."""
    drawn: tuple[Chit, ...]

    @property
    def has_access(self) -> bool:
        return sum(chit.red and not chit.put_back for chit in self.drawn) < _RED_CHITS_THAT_END_ACCESS

    def gives_red(self, dice: Dice) -> bool:
        """The dice are read as one number, which picks a chit."""
        number, numbers = 0, 1
        for face in dice:
            number, numbers = number * len(FACES) + face - 1, numbers * len(FACES)
        return number * (self.black + self.red) // numbers >= self.black


def full_pile(view: SideView, purchase: Purchase) -> tuple[int, int]:
    """Its black and red chits as each scenario begins."""
    module = module_of(view, purchase)
    black, red = draw_pile(
        view.own.nationality(view.own.group(purchase.group).nationality).nation,
        view.row.date.year,
        purchase.ammunition or Ammunition.NORMAL,
        registered=bool(purchase.count(ModuleOption.HEX)),
        dedicated=module.dedicated,
        naval=module.naval,
    )
    more_black, more_red = purchase.more_chits or (0, 0)
    return black + more_black, red + more_red


def pile_of(view: SideView, purchase: Purchase) -> DrawPile | None:
    """None for a Bombardment."""
    if module_of(view, purchase).bombardment:
        return None
    return pile_after(*full_pile(view, purchase), tuple(purchase.chits[view.scenario]))


def pile_after(black: int, red: int, drawn: tuple[Chit, ...]) -> DrawPile:
    out = [chit.red for chit in drawn if not chit.put_back]
    return DrawPile(max(0, black - out.count(False)), max(0, red - out.count(True)), drawn)


def draw_for(view: SideView, purchase_id: str, die_for: Callable[[str], Die]) -> ChitDrawn:
    """The dice are kept under the draw's number, so that a draw that is undone comes out the same again."""
    purchase = _module_in_play(view, purchase_id)
    if (view.side, purchase_id) in view.public.now.open_modules:
        raise BadInput("That module is in the open: hide your records, and press o on the Battle tab.")
    if (pile := pile_of(view, purchase)) is None:
        raise BadInput("A Bombardment draws no chits.")
    if not pile.has_access:
        raise BadInput("Its second red chit has ended Battery Access for this scenario (C1.21).")
    if not pile.black + pile.red:
        raise BadInput("Its pile is empty.")
    if not (dice := _dice_seen(view, purchase)):
        die = die_for(_scope(view, purchase))
        dice = tuple(die() for _ in range(_DICE_FOR_A_DRAW))
        view.write(Role.DICE, DiceSeen(_scope(view, purchase), f"{purchase.label} chit", dice, by_app=True))
    return ChitDrawn(purchase.id, purchase.label, pile.gives_red(dice), by_app=True)


def _scope(view: SideView, purchase: Purchase) -> str:
    return f"chit/{purchase.id}/{len(purchase.chits[view.scenario])}"


def _dice_seen(view: SideView, purchase: Purchase) -> Dice:
    seen = view.journal.dice[view.scenario].get(_scope(view, purchase))
    return seen[-1].dice if seen else ()


def _module_in_play(view: SideView, purchase_id: str) -> Purchase:
    purchase = view.secrets.purchases.get(purchase_id)
    if purchase is None or purchase.status is not PurchaseStatus.AVAILABLE:
        raise BadInput("Choose one of the OBA modules that you have in hand.")
    if not view.play_has_begun:
        raise BadInput("OBA can be used once play has begun (3.20).")
    return purchase


@step("oba-pile", "Draw pile", private=True, on_demand=True)
def confirm_pile(view: SideView, purchase_id: str = "") -> Script:
    """The app's piles are from a player aid, so it asks once before it draws from one. They allow for ammunition and
    Pre-Registered hexes (C1.211). A change is an amendment.
    """
    purchase = _module_in_play(view, purchase_id)
    (black, red), (more_black, more_red) = full_pile(view, purchase), purchase.more_chits or (0, 0)
    fields = (number("black", "Black chits", black, 1, 20), number("red", "Red chits", red, 0, 20))
    pile = yield Form("pile", f"Is this the full draw pile of {purchase.label} (C1.211)?", fields, "Draw")
    yield PileConfirmed(purchase.id, more_black + pile["black"] - black, more_red + pile["red"] - red)
    if (pile["black"], pile["red"]) != (black, red):
        changed = f"Gave {purchase.label} {pile['black']} black and {pile['red']} red chits."
        yield Amended(changed, f"the app had {black} and {red}.")
    return ""


@step("oba", "OBA", private=True, on_demand=True)
def note_oba(view: SideView, purchase_id: str = "") -> Script:
    """A chit that is drawn stays out of the pile, and the second red one that is out for good ends Battery Access for
    the scenario (C1.21). An extra draw, made for want of a Known enemy unit, goes back: note that here.

    A module that has placed an FFE:1, or a Bombardment that has fallen, is not kept (CG8). Note that here, and you
    are not asked at your next sitting.
    """
    purchase = _module_in_play(view, purchase_id)
    pile, options = pile_of(view, purchase), []
    if pile and pile.has_access:
        left = {"black": pile.black, "red": pile.red}
        options += [Option(colour, f"I drew a {colour} chit") for colour, count in left.items() if count]
    if pile and pile.drawn and not pile.drawn[-1].put_back:
        options.append(Option("back", "Put the last chit back", "it was an extra draw (C1.21)"))
    if purchase.fired:
        options.append(Option("fired", "It has not fired after all"))
    else:
        options.append(Option("fired", "It has placed an FFE:1" if pile else "It has been fired", "so it is not kept"))
    choice = yield Choice("note", f"{purchase.label} {module_of(view, purchase).text}", tuple(options), None)
    if choice == "fired":
        yield ModuleFired(purchase.id, purchase.label, not purchase.fired)
    elif choice == "back":
        yield ChitPutBack(purchase.id, purchase.label)
    else:
        dice, red = _dice_seen(view, purchase), choice == "red"
        yield ChitDrawn(purchase.id, purchase.label, red, by_app=False)
        if pile and dice and pile.gives_red(dice) != red:
            yield Amended(f"Noted a {choice} chit for {purchase.label}.", "the app's draw, which was undone, differed.")
    return ""
