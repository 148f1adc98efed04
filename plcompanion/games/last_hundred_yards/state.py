"""The mission's tracks, and the facts that move them."""

from dataclasses import dataclass, field

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.last_hundred_yards.card import MissionCard
from plcompanion.games.small_game.state import SmallState


@immutable
class AbsentLeader:
    side: Side
    name: str
    returns_at: int


@dataclass
class MissionState(SmallState):
    turn: int = 0
    initiative: Side | None = None
    has_coordinated: bool = False
    minutes: int = 0
    steps_lost: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    objective_points: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    absent: list[AbsentLeader] = field(default_factory=list)

    @property
    def round(self) -> int:
        return self.turn

    def differential(self, side: Side) -> int:
        """How far the casualty marker is towards that side's end."""
        return self.steps_lost[side] - self.steps_lost[side.enemy]


@immutable
class TurnBegan(PublicFact):
    turn: int

    def apply(self, public: MissionState) -> None:
        public.began, public.turn, public.has_coordinated, public.progress = 1, self.turn, False, {}

    def words(self, card: MissionCard) -> str:
        return f"Turn {self.turn} began."


@immutable
class InitiativeTaken(PublicFact):
    newsworthy = True
    side: Side
    how: str = ""

    def apply(self, public: MissionState) -> None:
        public.initiative = self.side

    def words(self, card: MissionCard) -> str:
        return f"The {card.sides[self.side].name} side has the initiative{self.how}."


@immutable
class CoordinationTried(PublicFact):
    def apply(self, public: MissionState) -> None:
        public.has_coordinated = True


@immutable
class StepsLost(PublicFact):
    newsworthy = True
    side: Side
    steps: int

    def apply(self, public: MissionState) -> None:
        public.steps_lost[self.side] += self.steps

    def words(self, card: MissionCard) -> str:
        return f"The {card.sides[self.side].name} side lost {counted(self.steps, 'step')}." if self.steps > 0 else ""


@immutable
class ObjectivePointsSet(PublicFact):
    side: Side
    points: int

    def apply(self, public: MissionState) -> None:
        public.objective_points[self.side] = self.points

    def words(self, card: MissionCard) -> str:
        return f"The {card.sides[self.side].name} side has {counted(self.points, 'Mission Objective Point')}."


@immutable
class LeaderLost(PublicFact):
    newsworthy = True
    leader: AbsentLeader

    def apply(self, public: MissionState) -> None:
        public.absent.append(self.leader)

    def words(self, card: MissionCard) -> str:
        return f"{leader_words(card, self.leader)} is out until minute {self.leader.returns_at}."


@immutable
class LeaderReturned(PublicFact):
    leader: AbsentLeader

    def apply(self, public: MissionState) -> None:
        public.absent.remove(self.leader)

    def words(self, card: MissionCard) -> str:
        return f"{leader_words(card, self.leader)} left the Time Track."


@immutable
class ClockMoved(PublicFact):
    newsworthy = True
    minutes: int
    """On the Time Track now."""

    def apply(self, public: MissionState) -> None:
        public.minutes = self.minutes

    def words(self, card: MissionCard) -> str:
        return f"The Time Track is at {counted(self.minutes, 'minute')}."


def leader_words(card: MissionCard, leader: AbsentLeader) -> str:
    return f"The {card.sides[leader.side].name} leader" + (f" ({leader.name})" if leader.name else "")
