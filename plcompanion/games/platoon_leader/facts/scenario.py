"""What is settled in public as a new scenario opens."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.scenario import Condition
from plcompanion.games.platoon_leader.state.sittings import elr_words


@immutable
class ElrSet(PublicFact):
    side: Side
    elr: dict[str, int]
    why: str = ""

    def apply(self, public: PublicState) -> None:
        public.elr[self.side] = dict(self.elr)

    def words(self, card: Card) -> str:
        return f"{card.sides[self.side].name} ELR is {elr_words(self.elr)}. {self.why}".strip()


@immutable
class SanSet(PublicFact):
    side: Side
    san: int

    def apply(self, public: PublicState) -> None:
        public.san[self.side] = self.san

    def words(self, card: Card) -> str:
        return f"{card.sides[self.side].name} SAN is {self.san}."


@immutable
class ScenarioNext(PublicFact):
    def apply(self, public: PublicState) -> None:
        public.scenario += 1


@immutable
class EventDeclared(PublicFact):
    event: str
    question: str
    holds: bool = True

    def apply(self, public: PublicState) -> None:
        public.events = public.events | {self.event} if self.holds else public.events - {self.event}

    def words(self, card: Card) -> str:
        return f"{self.question} {'Yes' if self.holds else 'No longer'}."


@immutable
class ConditionsSet(PublicFact):
    conditions: dict[Condition, str]

    def apply(self, public: PublicState) -> None:
        public.now.conditions = dict(self.conditions)

    def words(self, card: Card) -> str:
        return "; ".join(f"{name}: {value}" for name, value in self.conditions.items())
