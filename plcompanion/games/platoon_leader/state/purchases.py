"""A side's purse, and what it has bought or been given."""

from collections import Counter as Tally
from collections import defaultdict
from dataclasses import dataclass, field

from plcompanion.asl.rolls import Ammunition
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.wording import Worded
from plcompanion.games.platoon_leader.tables.prices import SetUp


@dataclass
class Purse:
    """CP or FP, by scenario."""

    received: Tally[int] = field(default_factory=Tally)
    spent: Tally[int] = field(default_factory=Tally)
    left: int = 0

    def receive(self, scenario: int, points: int) -> None:
        self.received[scenario] += points
        self.left += points

    def spend(self, scenario: int, points: int) -> None:
        self.spent[scenario] += points
        self.left -= points


class PurchaseStatus(Worded):
    WAITING = "to arrive"
    IN_PLAY = "in play"
    AVAILABLE = "available"
    USED = "used"
    LAPSED = "lapsed"
    APPLIED = "applied"
    NONE_LEFT = "none left"


class ModuleOption(Worded):
    OBSERVER = "Offboard Observer"
    HEX = "Pre-Registered hex"
    BARRAGE = "Creeping Barrage"


@immutable
class Extra:
    option: ModuleOption
    scenario: int
    price: int


@immutable
class Chit:
    """One draw from an OBA module's pile."""

    red: bool
    put_back: bool = False


def purchase_id(scenario: int, tag: str) -> str:
    return f"{scenario}:{tag}"


@dataclass
class Purchase:
    """One RG, bought or given."""

    scenario: int
    tag: str
    """Its key within its scenario, such as I2#2 or OB I2#1. The app's dice are kept under it."""
    group: str
    """Its id on the card; empty for an OB's loose counters."""
    set_up: SetUp
    price: int
    status: PurchaseStatus
    given: bool = False
    where: str = ""
    fp: int = 0
    may_hide: bool = False
    """The card gives it HIP."""
    counters: tuple[str, ...] = ()
    leader: str = ""
    ammunition: Ammunition | None = None
    extras: list[Extra] = field(default_factory=list)
    held_back: tuple[str, ...] | None = None
    """Once part of it has come on the map, the ids of the counters that have not."""
    number: int = 0
    """Its place among the RGs of its kind in the whole campaign."""
    chits: defaultdict[int, list[Chit]] = field(default_factory=lambda: defaultdict(list))
    """A module's draws, by scenario."""
    more_chits: tuple[int, int] | None = None
    """The black and red chits that the side says its pile has beyond the app's figures. None until it has said."""
    fired: bool = False
    """The side noted in play that this module placed an FFE, or fell as a Bombardment."""
    arrives: SetUp = field(init=False)
    """How it comes into play, which for one held over need not be how it was bought."""

    def __post_init__(self) -> None:
        self.arrives = self.set_up

    @property
    def id(self) -> str:
        return purchase_id(self.scenario, self.tag)

    @property
    def label(self) -> str:
        """What the players call it. No other RG of the side has the same."""
        return f"{'OB ' if self.given else ''}{self.group}#{self.number}"

    @property
    def total_price(self) -> int:
        return self.price + sum(extra.price for extra in self.extras)

    def count(self, option: ModuleOption) -> int:
        return sum(extra.option is option for extra in self.extras)


@immutable
class OwnedFortification:
    """One fortification, HIP or "?"."""

    name: str
    item: str
    """The key of its row of the FP table; empty for one that the card gives."""
    price: int
    design: str = ""
    """A pillbox's figures, such as 1+3+5."""


@immutable
class OpenModule:
    """One whose owner lets both players watch its draws."""

    purchase: str
    text: str
    black: int
    red: int
    """Its full pile."""
    chits: tuple[Chit, ...] = ()
