"""The facts of a sealed set-up, of hidden records, and of the end."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.games.small_game.state import SecretRecord, SmallSecrets, SmallState
from plcompanion.tabletop.card.model import GameCard
from plcompanion.tabletop.seals.facts import LATE
from plcompanion.tabletop.state.common import RevealedRecord, with_proof
from plcompanion.tabletop.state.facts import FromASitting, SittingsClosed
from plcompanion.tabletop.state.seals import Occasion


@immutable
class SidesCalled(PublicFact):
    stops_side_undo = True
    occasion: Occasion
    sides: tuple[Side, ...]

    def apply(self, public: SmallState) -> None:
        public.occasion, public.called = self.occasion, self.sides
        public.sitting, public.seated, public.ready = True, set(), set()

    def inform(self, secrets: SmallSecrets) -> None:
        secrets.progress = {}


@immutable
class SideSealed(FromASitting):
    newsworthy = True
    overruled: int = 0
    """How many refusals it set aside in private."""

    def apply(self, public: SmallState) -> None:
        public.ready.add(self.side)

    def words(self, card: GameCard) -> str:
        overruled = f", after OVERRULING {counted(self.overruled, 'refusal')}" if self.overruled else ""
        return f"The {card.sides[self.side].name} side sealed its records{overruled}."


@immutable
class OccasionPassed(SittingsClosed):
    stops_side_undo = True
    occasion: Occasion
    unsealed: tuple[Side, ...]
    """The sides that play went on without."""

    def apply(self, public: SmallState) -> None:
        public.sitting = False

    def words(self, card: GameCard) -> str:
        names = " or the ".join(card.sides[side].name for side in self.unsealed)
        return f"Play went on without waiting for the {names} side to seal anything." if names else ""


@immutable
class RecordWritten(SideFact):
    number: int
    what: str
    where: str
    rule: str = ""
    overruled: bool = False

    def apply(self, secrets: SmallSecrets, public: SmallState) -> None:
        record = SecretRecord(self.number, self.what, self.where, self.rule, overruled=self.overruled)
        secrets.hidden[self.number] = record
        secrets.hidden_written = max(secrets.hidden_written, self.number)

    def words(self, card: GameCard) -> str:
        return f"Hidden record {self.number}: {SecretRecord(self.number, self.what, self.where).text}."


@immutable
class RecordStruck(SideFact):
    number: int

    def apply(self, secrets: SmallSecrets, public: SmallState) -> None:
        del secrets.hidden[self.number]

    def words(self, card: GameCard) -> str:
        return f"Hidden record {self.number} was struck out."


@immutable
class RecordsSealed(SideFact):
    occasion: Occasion

    def apply(self, secrets: SmallSecrets, public: SmallState) -> None:
        for record in secrets.hidden.values():
            record.sealed = record.sealed or self.occasion


@immutable
class RecordShown(SideFact):
    number: int

    def apply(self, secrets: SmallSecrets, public: SmallState) -> None:
        secrets.hidden[self.number].revealed = True


@immutable
class RecordRevealed(PublicFact):
    """Of a record that was sealed before seals had codes."""

    independent = stops_public_undo = stops_side_undo = newsworthy = True
    side: Side
    record: str
    proof: str
    sealed: Occasion | None

    def proof_in(self, public: object = None) -> str:
        return (
            f"{self.proof}, by its owner's copy alone"
            if self.proof.startswith("sealed") and self.proof != LATE
            else self.proof
        )

    def apply(self, public: SmallState) -> None:
        public.reveals.append(RevealedRecord(public.scenario, self.side, self.record, self.proof_in(), self.sealed))

    def words(self, card: GameCard) -> str:
        return f"The {card.sides[self.side].name} side revealed: {with_proof(self.record, self.proof_in())}."


@immutable
class GameEnded(PublicFact):
    victor: Side | None
    ending: str
    """How, as in "by concession"."""

    def apply(self, public: SmallState) -> None:
        public.over, public.sitting, public.victor, public.ending = True, False, self.victor, self.ending

    def words(self, card: GameCard) -> str:
        return f"{f'The {card.sides[self.victor].name} side won' if self.victor else 'It was drawn'} {self.ending}."
