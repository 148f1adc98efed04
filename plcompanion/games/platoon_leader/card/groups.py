"""What a card sells: Reinforcement Groups and fortifications."""

from plcompanion.asl.counters import Counter
from plcompanion.asl.rolls import Ammunition
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.tables.fp_table import Fortification
from plcompanion.games.platoon_leader.tables.prices import GroupKind


@immutable
class Module:
    """An OBA module or Bombardment, and the prices of its options."""

    text: str
    bombardment: bool = False
    naval: bool = False
    dedicated: bool = False
    ammunition: Ammunition | None = None
    """Fixed by the card, so not rolled."""
    observer_cost: int | None = None
    hex_limit: int | None = 0
    """How many Pre-Registered hexes it may have; None is no limit."""
    hex_cost: int = 1
    retained_hex_cost: int | None = None
    """The price of a hex added in a later scenario; None where none can be."""
    barrage: bool = False


@immutable
class ExtraRoll:
    """A dr at 3.10, for each one bought, that adds counters at or below a number."""

    counters: tuple[Counter, ...]
    highest: int


@immutable
class Exchange:
    """One counter that the buyer may swap for another at 3.10."""

    give: Counter
    take: Counter


@immutable
class ReinforcementGroup:
    id: str
    name: str
    kind: GroupKind
    nationality: str
    cost: int
    scenario_max: int
    cg_max: int
    counters: tuple[Counter, ...] = ()
    leader_roll: bool = False
    free_on_map: bool = False
    engineers: bool = False
    fp: int = 0
    san: int = 0
    attack_option: bool = False
    module: Module | None = None
    extra_roll: ExtraRoll | None = None
    exchange: Exchange | None = None
    note: str = ""
    doubt: str = ""


@immutable
class FortificationOffer:
    kind: Fortification
    scenarios: range | None = None
    cost: int | None = None
    """In place of the FP table's."""
    doubt: str = ""
