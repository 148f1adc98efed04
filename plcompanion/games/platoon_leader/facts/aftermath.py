"""What is settled in public after a battle."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.state.aftermath import Promotion, Topic, WoundCheck
from plcompanion.games.platoon_leader.state.public import PublicState


@immutable
class WoundChecked(PublicFact):
    check: WoundCheck

    def apply(self, public: PublicState) -> None:
        public.wound_checks.append(self.check)


@immutable
class LostInClearance(PublicFact):
    """Says which of the losses just recorded came at 3.4."""

    side: Side
    cvp: int

    def apply(self, public: PublicState) -> None:
        public.last.in_clearance[self.side] += self.cvp


@immutable
class Scored(PublicFact):
    """One side's figure for a scenario was set outright."""

    scenario: int
    side: Side
    suffered: int | None = None
    prisoners: int | None = None
    tvp: int | None = None

    def apply(self, public: PublicState) -> None:
        record = public.records[self.scenario]
        for figures, value in (
            (record.suffered, self.suffered),
            (record.prisoners, self.prisoners),
            (record.tvp, self.tvp),
        ):
            if value is not None:
                figures[self.side] = value

    def words(self, card: Card) -> str:
        figures = (("CVP suffered", self.suffered), ("extra CVP amassed in all", self.prisoners), ("TVP", self.tvp))
        listed = ", ".join(f"{value} {name}" for name, value in figures if value is not None)
        return f"{card.sides[self.side].name} side, scenario {self.scenario or 'earlier'}: {listed}."


@immutable
class Judged(PublicFact):
    scenario: int
    winner: Side | None
    by_card: str = ""

    def apply(self, public: PublicState) -> None:
        record = public.records[self.scenario]
        record.judged, record.winner, record.by_card = True, self.winner, self.by_card

    def words(self, card: Card) -> str:
        return (
            f"{f'The {card.sides[self.winner].name} side' if self.winner else 'Nobody'} won scenario {self.scenario}."
        )


@immutable
class Promoted(PublicFact):
    scenario: int
    side: Side
    promotion: Promotion

    def apply(self, public: PublicState) -> None:
        public.records[self.scenario].promotions[self.side] = self.promotion


@immutable
class Ticked(PublicFact):
    guided: bool
    topics: tuple[Topic, ...]
    skipped: tuple[Topic, ...] = ()

    def apply(self, public: PublicState) -> None:
        public.guided, public.ticked, public.skipped = self.guided, self.topics, self.skipped
        public.as_play_ended = public.position.copy()


@immutable
class CalledFor(PublicFact):
    """A result has left something for another step, which then comes up whether or not it was ticked."""

    step: str
    side: Side
    counters: tuple[str, ...] = ()

    def apply(self, public: PublicState) -> None:
        public.calls.setdefault(self.step, []).extend((self.side, label) for label in self.counters)


@immutable
class CampaignEnded(PublicFact):
    stops_side_undo = True
    victor: Side | None
    how: str

    def apply(self, public: PublicState) -> None:
        public.over, public.victor, public.ending = True, self.victor, self.how

    def words(self, card: Card) -> str:
        verdict = (
            f"The {card.sides[self.victor].name} side won the campaign" if self.victor else "The campaign was drawn"
        )
        return f"{verdict} {self.how}."
