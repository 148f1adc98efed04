"""What only one side knows: its purse, purchases, counters and hidden records."""

from collections import Counter as Tally
from collections import defaultdict
from dataclasses import dataclass, field

from plcompanion.battle.hidden.kinds import reserve_kind
from plcompanion.battle.hidden.works import FieldWork
from plcompanion.games.platoon_leader.state.forces import Box, Forces, Unit
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord, ShownWork
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.purchases import (
    OwnedFortification,
    Purchase,
    PurchaseStatus,
    Purse,
)
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.tabletop.state.common import CommonSecrets

BEFORE_THIS_RECORD = -1


@dataclass
class SideState(CommonSecrets):
    restated: bool = False
    restated_in: int = 0
    """The sitting at which the record was typed in afresh, so that its carry-overs are already settled."""
    cp: Purse = field(default_factory=Purse)
    fp: Purse = field(default_factory=Purse)
    purchases: dict[str, Purchase] = field(default_factory=dict)
    by_scenario: defaultdict[int, list[Purchase]] = field(default_factory=lambda: defaultdict(list))
    just_set_up: list[Purchase] = field(default_factory=list)
    """They stay on the pull list until play ends."""
    _in_hand: dict[str, Purchase] = field(default_factory=dict)
    _numbered: Tally[tuple[str, bool]] = field(default_factory=Tally)
    bought: Tally[str] = field(default_factory=Tally)
    """How many of each RG count against its CG maximum."""
    bonus_taken: int = 0
    """The scenario in which the card's optional CP were taken, or 0 for not yet, or BEFORE_THIS_RECORD."""
    fortifications: defaultdict[int, list[OwnedFortification]] = field(default_factory=lambda: defaultdict(list))
    works_shown: tuple[ShownWork, ...] = ()
    works_unhidden: list[ShownWork] = field(default_factory=list)
    """Those that came out of a hidden record, until the position shows them."""
    brought_out: list[str] = field(default_factory=list)
    """What could not stay hidden after the last scenario, with its place. It is on the pull list until play ends."""
    works_gone: tuple[FieldWork, ...] = ()
    """Cleared or destroyed."""
    hip_half_squads: dict[int, int] = field(default_factory=dict)
    elr_changes: defaultdict[int, Tally[str]] = field(default_factory=lambda: defaultdict(Tally))
    elr_rolled: dict[tuple[int, str], tuple[int, int]] = field(default_factory=dict)
    """Each roll's ELR before and after, by scenario and nationality."""
    forces: Forces = field(default_factory=Forces)
    hidden: dict[int, HiddenRecord] = field(default_factory=dict)
    hidden_written: int = 0
    accounted_for: int = 0
    """The last scenario after which the side went through its hidden records."""
    guns_to_emplace: tuple[str, ...] = ()
    """The ids of those that its set-up has in a pillbox or Fortified Location."""

    def enter(self, purchase: Purchase) -> None:
        self.purchases[purchase.id] = purchase
        self._numbered[purchase.group, purchase.given] += 1
        purchase.number = self._numbered[purchase.group, purchase.given]
        self.set_status(purchase, purchase.status)
        self.by_scenario[purchase.scenario].append(purchase)
        self.bought[purchase.group] += not purchase.given

    def strike(self, purchase: Purchase) -> None:
        del self.purchases[purchase.id]
        self._in_hand.pop(purchase.id, None)
        self.by_scenario[purchase.scenario].remove(purchase)
        self.bought[purchase.group] -= 1
        self._numbered[purchase.group, purchase.given] -= 1  # Only the latest of its kind is ever returned.

    def set_status(self, purchase: Purchase, status: PurchaseStatus) -> None:
        purchase.status = status
        if status in (PurchaseStatus.WAITING, PurchaseStatus.AVAILABLE):
            self._in_hand[purchase.id] = purchase
        else:
            self._in_hand.pop(purchase.id, None)

    def yet_to_arrive(self, purchase: Purchase) -> list[Unit]:
        units = self.forces.of_purchase(purchase.id)
        return units if purchase.held_back is None else [unit for unit in units if unit.id in purchase.held_back]

    def record_of(self, unit: Unit) -> HiddenRecord | None:
        """The one that says where a hidden or Cloaked counter is."""
        if unit.box is Box.CLOAKED:
            return next((record for record in self.hidden.values() if record.kind == reserve_kind(unit.letter)), None)
        return self.hidden.get(unit.record) if unit.box is Box.HIP else None

    def set_up(self) -> None:
        """What was to set up on map is now there. Whether the rest entered is asked at the next sitting."""
        self.forces.may_have_entered = True
        for gun in filter(None, map(self.forces.units.get, self.guns_to_emplace)):
            gun.marks.add(Mark.EMPLACED)
        self.in_the_open, self.guns_to_emplace = (), ()
        for purchase in self.in_hand(PurchaseStatus.WAITING):
            units = self.yet_to_arrive(purchase)
            if purchase.arrives in (SetUp.MAP, SetUp.NEAR) and all(unit.box is not Box.ENTERING for unit in units):
                self.set_status(purchase, PurchaseStatus.IN_PLAY)
                self.just_set_up.append(purchase)
            for unit in units:
                unit.box = Box.ON_MAP if unit.box is Box.SET_UP else unit.box

    def bought_for(self, scenario: int) -> list[Purchase]:
        return [purchase for purchase in self.by_scenario[scenario] if not purchase.given]

    def in_hand(self, status: PurchaseStatus) -> list[Purchase]:
        """Those that are waiting, or those that are available."""
        return [purchase for purchase in self._in_hand.values() if purchase.status is status]
