"""A campaign card as the campaign uses it: one variant, with no figure missing."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property

from plcompanion.asl.counters import Counter, Kind
from plcompanion.asl.infantry import casualty_reduce, striped
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.wording import Worded
from plcompanion.games.platoon_leader.card.groups import FortificationOffer, ReinforcementGroup
from plcompanion.games.platoon_leader.card.terms import OrderOfBattle, Provision, Reminder, Term
from plcompanion.games.platoon_leader.card.terrain import Terrain
from plcompanion.games.platoon_leader.tables.fp_table import Fortification
from plcompanion.games.platoon_leader.tables.reph import Intensity
from plcompanion.tabletop.card.model import CardSource, GameCard


class Attack(Worded):
    ALLIED = "allied"
    AXIS = "axis"
    DUAL = "dual"
    IDLE = "idle"

    def by(self, side: Side) -> bool:
        return self in (Attack.DUAL, Attack(side.value))


@immutable
class Nationality:
    name: str
    nation: Nation
    leader_drm: int = 0
    promotion_drm: int = 0
    oba_drm: int = 0
    commissars: bool = False


@immutable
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
    """Counters that the card describes because the app does not know them."""
    set_up_area: str = ""
    """In the Initial Scenario, in words that the map can read (2.11)."""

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
    def printed_counters(self) -> tuple[Counter, ...]:
        """Each kind of counter that the card sells or gives the side."""
        terms = (*self.terms, *(term for provision in self.balance for term in provision.terms))
        found = [counter for group in self.groups for counter in group.counters]
        found += [counter for group in self.groups if group.extra_roll for counter in group.extra_roll.counters]
        found += [group.exchange.take for group in self.groups if group.exchange]
        blocks = (*self.ob, *(term.ob for term in terms if term.ob))
        return tuple(dict.fromkeys((*found, *(counter for block in blocks for counter in block.counters))))

    def has(self, *kinds: Kind) -> bool:
        return not self._kinds.isdisjoint(kinds)

    @cached_property
    def _kinds(self) -> frozenset[Kind]:
        return frozenset(counter.kind for counter in (*self.printed_counters, *self.own_counters))

    @cached_property
    def catalogue(self) -> CounterCatalogue:
        nations = {nationality.name: nationality.nation for nationality in self.nationalities}
        lesser = (change(counter) for counter in self.printed_counters for change in (casualty_reduce, striped))
        usual = (counter.label for counter in (*self.printed_counters, *lesser) if counter)
        return CounterCatalogue(nations, self.own_counters, usual)


@immutable
class PrintedCondition:
    """Weather, EC, wind or moon: a value, or the ASL table that decides it."""

    value: str = ""
    table: str = ""


@immutable
class ScenarioRow:
    label: str
    date: datetime.date
    night: bool
    attacker: Attack | None
    """The historical attacker. The Initial Scenario always has one."""
    historical_drm: Mapping[Side, int]
    fixed_cp: Mapping[Side, int] = field(default_factory=dict)
    weather: PrintedCondition = PrintedCondition()
    ec: PrintedCondition = PrintedCondition()
    wind: PrintedCondition = PrintedCondition()
    moon: PrintedCondition = PrintedCondition()
    nvr: int | None = None
    cloud: str = ""
    fixed_length: bool = False
    """Every turn is played, with no game-end dr."""
    ob_first: Side | None = None
    """This side's OB sets up first, then the enemy, and then what this side bought."""


@immutable
class Climate:
    """What the card does to rolled weather."""

    drm: int = 0
    ignored: tuple[str, ...] = ()
    always: tuple[str, ...] = ()


@immutable
class Count:
    """A running count that victory depends on, such as squads exited."""

    side: Side
    what: str
    needed: int | None = None
    cumulative: bool = False
    """It carries over from one scenario to the next."""
    scenarios: range | None = None
    wins: bool = False
    """Reaching the figure wins by itself. Otherwise it is only one of the things that the side needs."""


@immutable
class Victory:
    campaign: str
    initial: str = ""
    sudden: tuple[Side, ...] = ()
    """The sides that can win the campaign after any scenario."""
    cvp_ratio: int | None = None
    """The Initial Scenario's conditions turn on one side amassing this many times the other's CVP."""
    counts: tuple[Count, ...] = ()
    tvp: bool = False
    ratio_sides: tuple[Side, ...] = SIDES
    """Those that can win by that ratio."""
    otherwise: tuple[Side, ...] | None = None
    """Who wins the Initial Scenario if no count or ratio is met: one side, or nobody. None if the map decides."""
    objective: str = ""
    """The hexes that a side with a sudden win must hold, in the card's words."""


@immutable
class Event:
    """Something that the players declare once it has happened on the map. Terms can depend on it."""

    id: str
    question: str


@immutable
class Card(GameCard):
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
    terrain: Terrain = field(default_factory=Terrain)
    source: CardSource | None = field(default=None, compare=False, repr=False)

    def with_counters(self, counters: Iterable[Counter]) -> "Card":
        """With counters that the players described, for whichever side is of their nation."""
        counters = tuple(counters)
        sides = {
            side: replace(side_card, own_counters=(*counters, *side_card.own_counters))
            for side, side_card in self.sides.items()
        }
        return replace(self, sides=sides) if counters else self

    def has(self, *kinds: Kind) -> bool:
        """Whether either side can get a counter of these kinds."""
        return any(side.has(*kinds) for side in self.sides.values())

    def offers(self, *kinds: Fortification) -> bool:
        """Whether either side can buy, or is given, a fortification of these kinds."""
        for side in self.sides.values():
            given = (name.lower() for block in side.ob for name in block.fortifications)
            if any(kind in kinds for kind in (*given, *(offer.kind for offer in side.fortifications))):
                return True
        return False

    def row(self, scenario: int) -> ScenarioRow:
        return self.scenarios[scenario - 1]

    @property
    def length(self) -> int:
        return len(self.scenarios)

    @property
    def summary(self) -> str:
        return f"{super().summary}, {len(self.scenarios):2} scenarios"

    @property
    def has_historical_attackers(self) -> bool:
        return all(row.attacker for row in self.scenarios)
