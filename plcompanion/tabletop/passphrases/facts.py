"""Every passphrase that is set goes on the public record."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.tabletop.card.model import GameCard
from plcompanion.tabletop.state.common import CommonState


@immutable
class PassphraseSet(PublicFact):
    outside_undo, changes_questions = True, False
    side: Side
    changed: bool = False

    def apply(self, public: CommonState) -> None:
        public.have_records.add(self.side)

    def words(self, card: GameCard) -> str:
        return f"The {card.sides[self.side].name} passphrase was {'changed' if self.changed else 'set'}."


@immutable
class RecordDisplaced(PublicFact):
    """Another of a side's records took the place of the one that was in force."""

    newsworthy = stops_public_undo = True
    side: Side
    generation: int
    """Of the one that was displaced."""
    in_force: int


@immutable
class PassphraseLost(RecordDisplaced):
    def apply(self, public: CommonState) -> None:
        public.displace_record(self.side, self.in_force, begins_late=True)

    def words(self, card: GameCard) -> str:
        return f"A new {card.sides[self.side].name} passphrase was set without the old one."


@immutable
class RecordTakenBack(RecordDisplaced):
    began_late: bool
    """The record had to be typed in afresh, and still has to be if its side never did so."""
    standing: str
    """What stands of play since, for the log."""

    def apply(self, public: CommonState) -> None:
        public.displace_record(self.side, self.in_force, begins_late=self.began_late)

    def words(self, card: GameCard) -> str:
        return f"An earlier {card.sides[self.side].name} passphrase took its record back. {self.standing}"
