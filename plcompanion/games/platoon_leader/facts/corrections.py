"""Facts that mend a campaign's figures."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.games.platoon_leader.card.model import Attack, Card
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.side import SideState
from plcompanion.games.platoon_leader.state.sittings import Announcement


@immutable
class Restated(SideFact):
    """The side typed its record in afresh, so earlier public losses are already reckoned with."""

    def apply(self, secrets: SideState, public: PublicState) -> None:
        secrets.restated, secrets.restated_in = True, public.scenario if public.sitting else 0
        secrets.forces.replace_standing({})

    def words(self, card: Card) -> str:
        return "The record was typed in afresh."


@immutable
class Joined(PublicFact):
    """The scenarios up to `played` were on paper."""

    played: int
    idle: tuple[int, ...]
    attack: Attack
    assigned: bool

    def apply(self, public: PublicState) -> None:
        public.scenario = public.ended = public.announced = public.began = self.played
        public.restate = dict.fromkeys(SIDES, self.played)
        for scenario in range(1, self.played + 1):
            public.records[scenario].on_paper = True
            public.records[scenario].attack = Attack.IDLE if scenario in self.idle else None
        public.last.attack, public.last.assigned = self.attack, self.assigned

    def words(self, card: Card) -> str:
        return f"The campaign was played on paper to the end of scenario {self.played}."


@immutable
class AnnouncementCorrected(PublicFact):
    scenario: int
    announcement: Announcement

    def apply(self, public: PublicState) -> None:
        public.records[self.scenario].announcements[self.announcement.side] = self.announcement


@immutable
class FiguresCorrected(PublicFact):
    scenario: int

    def apply(self, public: PublicState) -> None:
        public.corrected.add(self.scenario)
