"""The few general terms in which a card states its special rules: when something holds, and what."""

from collections.abc import Collection, Mapping
from dataclasses import field

from plcompanion.asl.counters import Counter
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.card.groups import ReinforcementGroup
from plcompanion.games.platoon_leader.tables.prices import SetUp

STEP_NUMBERS = (
    *(f"2.{step}" for step in (*range(2, 25), 71, 201, 221)),
    *(f"3.{step}" for step in range(1, 21)),
)
SHOWN_WITH = {
    **{"2.31": "2.3", "2.11": "2.10", "2.13": "2.12", "2.141": "2.14", "2.171": "2.17", "2.181": "2.18"},
    **{"3.51": "3.5", "3.52": "3.5", "3.91": "3.9", "3.92": "3.9", "3.111": "3.11", "3.121": "3.12"},
    **{"3.141": "3.18", "3.142": "3.18", "3.143": "3.5", "3.144": "victory"},
}
"""The passages that have no step of their own, and the step that shows their reminders."""


@immutable
class When:
    scenarios: range | None = None
    night: bool | None = None
    after: str = ""
    """Only once the players have declared this event."""
    until: str = ""

    def holds(self, scenario: int, night: bool, events: Collection[str]) -> bool:
        return (
            (self.scenarios is None or scenario in self.scenarios)
            and self.night in (None, night)
            and (not self.after or self.after in events)
            and self.until not in events
        )


@immutable
class OrderOfBattle:
    """One block of what a side is given."""

    groups: tuple[str, ...] = ()
    """RG ids, repeated for each one given."""
    counters: tuple[Counter, ...] = ()
    fortifications: tuple[str, ...] = ()
    """Names, repeated for each one given."""
    enters: bool = False
    hidden: bool = False
    """It may use HIP, free and outside the limit."""
    where: str = ""


@immutable
class Term:
    """One special rule of one side. Of two that set the same thing, the later wins."""

    reason: str
    """A short sentence that ends with its SSR or note in brackets. It is shown wherever the term acts."""
    when: When = When()

    # What it does to the RGs named in `groups`, by id or by kind letter; none named means all.
    groups: tuple[str, ...] = ()
    for_sale: bool = True
    cost: int | None = None
    extra_cost: int = 0
    set_ups: tuple[SetUp, ...] | None = None
    """The only set-ups allowed to RGs that are placed. Without MAP, one bought under it cannot wait its way on map."""
    map_surcharge: int | None = None
    near_surcharge: int | None = None
    scenario_max: int | None = None
    cg_max: int | None = None
    enters_by: str = ""

    # What it gives or does to the side, in each scenario for which it holds.
    extra_cp: int = 0
    extra_fp: int = 0
    starting_cp: int | None = None
    optional_cp: int = 0
    """CP that the side may take once, in any scenario for which the term holds."""
    ob: OrderOfBattle | None = None
    fp_frozen: bool = False
    """FP may be bought but not spent."""
    bought_fp_frozen: bool = False
    """FP bought for this scenario cannot be spent in it, though those given or carried over can."""
    san: int | None = None
    san_floor: int | None = None
    elr: int | None = None
    """The ELR becomes this before the roll of 3.6."""
    drm: Mapping[str, int] = field(default_factory=dict)
    """Replaces the card's DRM of that name: leader, promotion, oba or cp."""
    entry: str = ""
    edge: str = ""
    no_set_up_area: bool = False
    """Nothing of the side's can go on the map, so its fortifications wait."""
    hidden_vehicles: bool = False
    """Its vehicles may use HIP free."""

    @property
    def bars_map(self) -> bool:
        return SetUp.MAP not in (self.set_ups or (SetUp.MAP,))

    def covers(self, group: ReinforcementGroup) -> bool:
        return not self.groups or group.id in self.groups or group.kind in self.groups


@immutable
class Provision:
    """A balance provision, for the side that it helps. One with no terms is only recalled at set-up."""

    initial: bool
    """Of the Initial Scenario, not of the campaign."""
    text: str
    terms: tuple[Term, ...] = ()


@immutable
class Reminder:
    """A special rule that the app cannot enforce."""

    step: str
    """A step's number, or "battle", "victory" or "terrain"."""
    text: str
    when: When = When()
