"""A campaign card as the campaign uses it: one variant, with no figure missing."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from plcompanion.card.groups import FortificationOffer, ReinforcementGroup
from plcompanion.card.terms import OrderOfBattle, Provision, Reminder, Term
from plcompanion.card.trays import Trays
from plcompanion.rules.counters import Counter
from plcompanion.rules.nations import Nation
from plcompanion.rules.sides import Side
from plcompanion.rules.tables import Intensity


class Attack(StrEnum):
    ALLIED = "allied"
    AXIS = "axis"
    DUAL = "dual"
    IDLE = "idle"

    def by(self, side: Side) -> bool:
        return self in (Attack.DUAL, Attack(side.value))


@dataclass(frozen=True)
class Nationality:
    name: str
    nation: Nation
    leader_drm: int = 0
    promotion_drm: int = 0
    oba_drm: int = 0
    commissars: bool = False


@dataclass(frozen=True)
class SideCard:
    name: str
    nationalities: tuple[Nationality, ...]
    elr: Mapping[str, int]
    """One entry under the side's name, or one for each nationality that rolls apart."""
    san: int
    cp: int
    fp: int
    intensity: Intensity | None
    """None where every scenario row fixes the side's CP."""
    cp_drm: int
    ob: tuple[OrderOfBattle, ...]
    groups: tuple[ReinforcementGroup, ...]
    fortifications: tuple[FortificationOffer, ...]
    terms: tuple[Term, ...] = ()
    balance: tuple[Provision, ...] = ()
    entry: str = ""
    edge: str = ""
    cvp_cap: int | None = None
    """The side loses the campaign once it has suffered more."""
    own_counters: tuple[Counter, ...] = ()
    """Counters that the card describes because the rules core does not know them."""

    @property
    def only_enters(self) -> bool:
        """None of its OB sets up, so it has no set-up area in the Initial Scenario."""
        return bool(self.ob) and all(block.enters for block in self.ob)

    def group(self, group_id: str) -> ReinforcementGroup:
        return self._groups[group_id]

    def nationality(self, name: str) -> Nationality:
        return next(nationality for nationality in self.nationalities if nationality.name == name)

    @cached_property
    def _groups(self) -> dict[str, ReinforcementGroup]:
        return {group.id: group for group in self.groups}

    @cached_property
    def trays(self) -> Trays:
        return Trays({nationality.name: nationality.nation for nationality in self.nationalities}, self.own_counters)


@dataclass(frozen=True)
class Condition:
    """Weather, EC, wind or moon: a value, or the ASL table that decides it."""

    value: str = ""
    table: str = ""


@dataclass(frozen=True)
class ScenarioRow:
    label: str
    date: datetime.date
    night: bool
    attacker: Attack | None
    """The historical attacker. The Initial Scenario always has one."""
    historical_drm: Mapping[Side, int]
    fixed_cp: Mapping[Side, int] = field(default_factory=dict)
    weather: Condition = Condition()
    ec: Condition = Condition()
    wind: Condition = Condition()
    moon: Condition = Condition()
    nvr: int | None = None
    cloud: str = ""
    fixed_length: bool = False
    """Every turn is played, with no game-end dr."""


@dataclass(frozen=True)
class Climate:
    """What the card does to rolled weather."""

    drm: int = 0
    ignored: tuple[str, ...] = ()
    always: tuple[str, ...] = ()


@dataclass(frozen=True)
class Count:
    """A running count that victory depends on, such as squads exited."""

    side: Side
    what: str
    needed: int | None = None
    cumulative: bool = False
    """It carries over from one scenario to the next."""
    scenarios: range | None = None


@dataclass(frozen=True)
class Victory:
    campaign: str
    initial: str = ""
    sudden: tuple[Side, ...] = ()
    """The sides that can win the campaign after any scenario."""
    cvp_ratio: int | None = None
    """The Initial Scenario's conditions turn on one side amassing this many times the other's CVP."""
    counts: tuple[Count, ...] = ()
    tvp: bool = False


@dataclass(frozen=True)
class Event:
    """Something that the players declare once it has happened on the map. Terms can depend on it."""

    id: str
    question: str


@dataclass(frozen=True)
class Card:
    id: str
    title: str
    variant: str
    sides: Mapping[Side, SideCard]
    scenarios: tuple[ScenarioRow, ...]
    turns: tuple[int | None, ...]
    """Each turn's end number (CG3), or None where it has none."""
    victory: Victory
    reminders: tuple[Reminder, ...] = ()
    events: tuple[Event, ...] = ()
    climate: Climate = Climate()
    disease: bool = False
    no_quarter: bool = False
    boards: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    """Doubtful figures outside the RG and fortification lists, each a sentence."""

    def row(self, scenario: int) -> ScenarioRow:
        return self.scenarios[scenario - 1]

    @property
    def full_title(self) -> str:
        return f"{self.title}, {self.variant}" if self.variant else self.title

    @property
    def has_historical_attackers(self) -> bool:
        return all(row.attacker for row in self.scenarios)
