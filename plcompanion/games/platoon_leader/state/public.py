"""What both players know. It is folded from public entries alone, so it cannot hold a secret."""

from collections import defaultdict
from dataclasses import dataclass, field

from plcompanion.asl.map.plan import MapPlan
from plcompanion.battle.position.model import Location, Position
from plcompanion.battle.state.public import BattleRecord, BattleState
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.state import AudienceState, FinishedStep
from plcompanion.games.platoon_leader.card.model import Attack
from plcompanion.games.platoon_leader.state.aftermath import Promotion, Topic, WoundCheck
from plcompanion.games.platoon_leader.state.incidents import Incident
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.purchases import OpenModule
from plcompanion.games.platoon_leader.state.scenario import Condition
from plcompanion.games.platoon_leader.state.sittings import Announcement, Commitment, Lockings, LockInNumber


def _per_side() -> dict[Side, int]:
    return dict.fromkeys(SIDES, 0)


@dataclass
class ScenarioRecord(BattleRecord):
    attack: Attack | None = None
    assigned: bool = False
    """The card, not an Attack Option, chose the attacker."""
    on_paper: bool = False
    announcements: dict[Side, Announcement] = field(default_factory=dict)
    events: frozenset[str] | None = None
    """The card's events as they stood when it was announced."""
    conditions: dict[Condition, str] = field(default_factory=dict)
    sets_up_first: Side | None = None
    moves_first: Side | None = None
    counts: dict[str, float] = field(default_factory=dict)
    bounds: dict[str, str] = field(default_factory=dict)
    """Words such as "at least", for the counts that are not exact."""
    suffered: dict[Side, int] = field(default_factory=_per_side)
    prisoners: dict[Side, int] = field(default_factory=_per_side)
    """What a side amassed beyond what its enemy suffered."""
    tvp: dict[Side, int] = field(default_factory=_per_side)
    in_clearance: dict[Side, int] = field(default_factory=_per_side)
    """The part of `suffered` that 3.4 brought, after victory and promotions were settled."""
    judged: bool = False
    by_card: str = ""
    """What the card's own conditions gave when it was judged. Empty if they were not consulted."""
    winner: Side | None = None
    promotions: dict[Side, Promotion] = field(default_factory=dict)
    scored_late: dict[Side, int] = field(default_factory=dict)
    """The part of `suffered` that 2.2 missed."""
    has_covers_to_remove: bool = False
    """Whether a side's account showed concealed stacks or dummies."""
    accounted: dict[Side, list[tuple[Location, str]]] = field(default_factory=dict)
    """The sides that have gone through their hidden records since it, each with what that put on the map."""
    open_modules: dict[tuple[Side, str], OpenModule] = field(default_factory=dict)
    """By side and by the id of its purchase."""
    front: tuple[MapPlan, dict[str, Side]] | None = None
    """The map as this scenario left it."""

    @property
    def idle(self) -> bool:
        return self.attack is Attack.IDLE

    def amassed(self, side: Side) -> int:
        return self.suffered[side.enemy] + self.prisoners[side]

    def amassed_before_clearance(self, side: Side) -> int:
        return max(0, self.amassed(side) - self.in_clearance[side.enemy])

    def attacks(self, side: Side) -> bool:
        return self.attack is not None and self.attack.by(side)

    def was_taken_down_after_play(self, side: Side) -> bool:
        return side in self.own_take_downs and self.own_take_downs[side] is None


@dataclass
class PublicState(BattleState):
    """Steps 2.x concern the scenario that has `ended`."""

    announced: int = 0
    records: defaultdict[int, ScenarioRecord] = field(default_factory=lambda: defaultdict(ScenarioRecord))
    elr: dict[Side, dict[str, int]] = field(default_factory=dict)
    san: dict[Side, int] = field(default_factory=dict)

    guided: bool = True
    ticked: tuple[Topic, ...] = ()
    calls: dict[str, list[tuple[Side, str]]] = field(default_factory=dict)
    """The steps that a result has called for, and the counters that each concerns."""
    late_calls: dict[str, list[tuple[Side, str]]] = field(default_factory=dict)
    """Those that a sitting has called for. They come up after the announcement, when both players are there."""
    as_play_ended: Position | None = None
    """The position before this RePh had changed it. None once play has begun again."""
    lockings: Lockings = field(default_factory=Lockings)
    restate: dict[Side, int] = field(default_factory=dict)
    """Sides whose own record starts late, and the last scenario that it lacks."""

    marks: list[tuple[Side, str, Mark]] = field(default_factory=list)
    were_isolated: list[tuple[Side, str]] = field(default_factory=list)
    """Those that fought the last scenario short of ammunition."""
    wound_checks: list[WoundCheck] = field(default_factory=list)
    incidents: set[Incident] = field(default_factory=set)
    events: frozenset[str] = frozenset()
    corrected: set[int] = field(default_factory=set)
    """Scenarios whose figures changed after rolls may have used them."""

    captives_counted: list[tuple[Side, str]] = field(default_factory=list)
    """Each with its own side: those named as captured since play last began, and those that were held by then."""
    dealt_with: set[tuple[str, str]] = field(default_factory=set)
    """Each step of this RePh, with a piece or item that has had its turn there."""
    skipped: tuple[Topic, ...] = ()
    """Those that the position brought up, and the players struck."""

    @property
    def now(self) -> ScenarioRecord:
        return self.records[self.scenario]

    @property
    def last(self) -> ScenarioRecord:
        return self.records[self.ended]

    @property
    def awaits_losses(self) -> bool:
        """From the start of play until 2.2 is answered."""
        at_casualties = 0 < self.ended == self.scenario and "2.2" not in self.progress
        return (self.in_battle or at_casualties) and not self.now.idle

    @property
    def next_announcement(self) -> int:
        return self.announced + 1

    def amendments_count_for(self, state: AudienceState) -> int:
        too_late = self.sitting and state.side is not None and self.has_revealed(state.side)
        return self.next_announcement + too_late

    def commitment_of(self, side: Side) -> Commitment | None:
        """None if it has made none, or a correction has outdated it."""
        commitment = self.lockings.commitments.get(side)
        return commitment if commitment and commitment.corrections == len(self.amendments) else None

    def drop_lock_in(self, side: Side) -> None:
        self.ready.discard(side)
        self.lockings.commitments.pop(side, None)
        self.lockings.revealed.pop(side, None)

    def displace_record(self, side: Side, in_force: int, *, begins_late: bool) -> None:
        super().displace_record(side, in_force, begins_late=begins_late)
        self.drop_lock_in(side)
        self.restate[side] = self.announced if begins_late else 0

    def lock_in_number(self, side: Side) -> LockInNumber:
        generation = self.generations[side]
        return LockInNumber(generation, self.lockings.withdrawals[side, generation])

    @property
    def changed_after_reveal(self) -> list[Side]:
        """Those whose lock-in is not the one that stood when their enemy revealed."""
        known = self.lockings.known_at_reveal
        return [side for side in SIDES if known.get(side.enemy) not in (None, self.lock_in_number(side))]

    def has_revealed(self, side: Side) -> bool:
        return side in self.lockings.revealed and self.commitment_of(side) is not None

    @property
    def round(self) -> int:
        return self.ended

    def finish(self, step: FinishedStep) -> None:
        if step.step in self.progress:  # A second visit may add losses that later rolls lacked.
            self.corrected.add(self.ended)
        self.calls.pop(step.step, None)
        super().finish(step)

    def open_front(self) -> None:
        """Give the latest scenario (0 before any) its own copy of the map, so that changes leave earlier ones alone."""
        record = self.records[max(self.began, self.ended)]
        if self.plan and (record.front is None or record.front[1] is not self.control):
            self.control = dict(self.control)
            record.front = (self.plan, self.control)

    def suffered_in_all(self, side: Side) -> int:
        return sum(record.suffered[side] for record in self.records.values())

    def marked(self, side: Side, mark: Mark) -> list[str]:
        return [label for owner, label, kind in self.marks if owner is side and kind is mark]

    def called(self, step: str, side: Side) -> list[str]:
        return [label for owner, label in self.calls.get(step, ()) if owner is side]
