"""Private facts about a side's purse and purchases."""

from plcompanion.asl.rolls import Ammunition
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.facts import SideFact
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.purchases import (
    Extra,
    ModuleOption,
    OwnedFortification,
    Purchase,
    PurchaseStatus,
)
from plcompanion.games.platoon_leader.state.side import BEFORE_THIS_RECORD, SideState
from plcompanion.games.platoon_leader.tables.prices import SetUp


@immutable
class PointsReceived(SideFact):
    why: str
    cp: int = 0
    fp: int = 0
    scenario: int | None = None
    """Where the Roster shows them, if not in the current scenario."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.cp.receive(self.scenario or public.scenario, self.cp)
        secrets.fp.receive(self.scenario or public.scenario, self.fp)

    def words(self, card: Card) -> str:
        points = ", ".join(f"{amount:+d} {unit}" for amount, unit in ((self.cp, "CP"), (self.fp, "FP")) if amount)
        return points and f"{points}: {self.why}"


@immutable
class FpForfeited(SideFact):
    fp: int

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.fp.spend(public.scenario, self.fp)

    def words(self, card: Card) -> str:
        return f"{self.fp} unspent FP were lost (house rule)."


@immutable
class BonusTaken(SideFact):
    cp: int
    """Below zero when it is put back."""
    earlier: bool = False
    """It was taken before this record began."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.cp.receive(public.scenario, self.cp)
        if self.earlier:
            secrets.bonus_taken = BEFORE_THIS_RECORD
        else:
            secrets.bonus_taken = public.scenario if self.cp > 0 else 0

    def words(self, card: Card) -> str:
        if self.earlier:
            return "The bonus CP were taken earlier."
        return f"{'Took' if self.cp > 0 else 'Put back'} the bonus of {abs(self.cp)} CP."


@immutable
class ElrRolled(SideFact):
    scenario: int
    nationality: str
    before: int
    after: int

    def apply(self, secrets: SideState, public: PublicState) -> None:
        # A revised roll replaces the first, and an announced ELR can change only at the next announcement.
        before, after = secrets.elr_rolled.get((self.scenario, self.nationality), (0, 0))
        secrets.elr_changes[public.next_announcement][self.nationality] += (self.after - self.before) - (after - before)
        secrets.elr_rolled[self.scenario, self.nationality] = (self.before, self.after)

    def words(self, card: Card) -> str:
        return f"{self.nationality} ELR for scenario {self.scenario}: {self.before} → {self.after}."


@immutable
class Acquired(SideFact):
    scenario: int
    tag: str
    group: str
    name: str
    set_up: SetUp
    status: PurchaseStatus
    price: int = 0
    fp: int = 0
    given: bool = False
    where: str = ""
    may_hide: bool = False

    def apply(self, secrets: SideState, public: PublicState) -> None:
        terms = self.set_up, self.price, self.status, self.given, self.where, self.fp, self.may_hide
        secrets.enter(Purchase(self.scenario, self.tag, self.group, *terms))
        secrets.cp.spend(self.scenario, self.price)
        secrets.fp.receive(self.scenario, self.fp)

    def words(self, card: Card) -> str:
        what = f"{self.group} {self.name}".strip() + ("" if self.set_up is SetUp.BUY else f", {self.set_up.wording}")
        return f"Bought {what}: {self.price} CP." if self.price else f"Has {what}."


@immutable
class Returned(SideFact):
    purchase: str
    fp: int = 0
    label: str = ""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        purchase = secrets.purchases[self.purchase]
        secrets.strike(purchase)
        secrets.cp.spend(purchase.scenario, -purchase.total_price)
        secrets.fp.receive(purchase.scenario, -self.fp)

    def words(self, card: Card) -> str:
        return f"Returned {self.label}."


@immutable
class OptionBought(SideFact):
    purchase: str
    option: ModuleOption
    price: int
    earlier: bool = False
    """It came with its module, before this record began."""
    label: str = ""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        module = secrets.purchases[self.purchase]
        module.extras.append(Extra(self.option, module.scenario if self.earlier else public.scenario, self.price))
        secrets.cp.spend(public.scenario, self.price)

    def words(self, card: Card) -> str:
        return f"{self.option} for {self.label}: {self.price} CP."


@immutable
class OptionReturned(SideFact):
    purchase: str
    extra: Extra
    label: str = ""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.purchases[self.purchase].extras.remove(self.extra)
        secrets.cp.spend(public.scenario, -self.extra.price)

    def words(self, card: Card) -> str:
        return f"Returned the {self.extra.option} of {self.label}."


@immutable
class AmmunitionSet(SideFact):
    purchase: str
    ammunition: Ammunition
    label: str = ""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.purchases[self.purchase].ammunition = self.ammunition

    def words(self, card: Card) -> str:
        return f"{self.label} has {self.ammunition.capitalize()} ammunition."


@immutable
class Fortified(SideFact):
    built: OwnedFortification
    count: int
    """Below zero for a return."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        works = secrets.fortifications[public.scenario]
        works += [self.built] * self.count
        for _ in range(-self.count):
            works.remove(self.built)
        secrets.fp.spend(public.scenario, self.built.price * self.count)

    def words(self, card: Card) -> str:
        what = f"{abs(self.count)}x {self.built.name}"
        if not self.built.item:
            return f"Has {what}."
        return f"{'Bought' if self.count > 0 else 'Returned'} {what}: {abs(self.count) * self.built.price} FP."


@immutable
class SquadsCounted(SideFact):
    half_squads: int

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.hip_half_squads[public.scenario] = self.half_squads

    def words(self, card: Card) -> str:
        return f"Counted {self.half_squads / 2:g} squads for HIP."
