"""The facts of a sealed set-up, of hidden records, and of the end."""

from dataclasses import dataclass

from plcompanion.engine.facts import PublicFact, SideFact
from plcompanion.engine.sides import Side
from plcompanion.engine.text import counted
from plcompanion.small_game.state import Occasion, SecretRecord, SmallSecrets, SmallState
from plcompanion.tabletop.card.model import GameCard
from plcompanion.tabletop.facts import FromASitting, SittingsClosed


@dataclass(frozen=True)
class SidesCalled(PublicFact):
    stops_side_undo = True
    occasion: Occasion
    sides: tuple[Side, ...]

    def apply(self, public: SmallState) -> None:
        public.occasion, public.called = self.occasion, self.sides
        public.sitting, public.seated, public.ready = True, set(), set()

    def inform(self, secrets: SmallSecrets) -> None:
        secrets.progress = {}


@dataclass(frozen=True)
class SideSealed(FromASitting):
    newsworthy = True
    overruled: int = 0
    """How many refusals it set aside in private."""

    def apply(self, public: SmallState) -> None:
        public.ready.add(self.side)

    def words(self, card: GameCard) -> str:
        overruled = f", after OVERRULING {counted(self.overruled, 'refusal')}" * bool(self.overruled)
        return f"The {card.sides[self.side].name} side sealed its records{overruled}."


@dataclass(frozen=True)
class OccasionPassed(SittingsClosed):
    stops_side_undo = True
    occasion: Occasion
    unsealed: tuple[Side, ...]
    """The sides that play went on without."""

    def apply(self, public: SmallState) -> None:
        public.sitting = False


@dataclass(frozen=True)
class RecordWritten(SideFact):
    number: int
    what: str
    where: str
    rule: str = ""

    def apply(self, secrets: SmallSecrets, public: SmallState) -> None:
        secrets.hidden[self.number] = SecretRecord(self.number, self.what, self.where, self.rule)
        secrets.hidden_written = max(secrets.hidden_written, self.number)

    def words(self, card: GameCard) -> str:
        return f"Hidden record {self.number}: {SecretRecord(self.number, self.what, self.where).text}."


@dataclass(frozen=True)
class RecordStruck(SideFact):
    number: int

    def apply(self, secrets: SmallSecrets, public: SmallState) -> None:
        del secrets.hidden[self.number]

    def words(self, card: GameCard) -> str:
        return f"Hidden record {self.number} was struck out."


@dataclass(frozen=True)
class RecordsSealed(SideFact):
    occasion: Occasion

    def apply(self, secrets: SmallSecrets, public: SmallState) -> None:
        for record in secrets.hidden.values():
            record.sealed = record.sealed or self.occasion


@dataclass(frozen=True)
class RecordShown(SideFact):
    number: int

    def apply(self, secrets: SmallSecrets, public: SmallState) -> None:
        secrets.hidden[self.number].revealed = True


@dataclass(frozen=True)
class RecordRevealed(PublicFact):
    independent = stops_public_undo = stops_side_undo = newsworthy = True
    side: Side
    text: str
    """With what can be proved of it."""

    def apply(self, public: SmallState) -> None:
        public.reveals.append((public.scenario, self.side, self.text))

    def words(self, card: GameCard) -> str:
        return f"The {card.sides[self.side].name} side revealed: {self.text}."


@dataclass(frozen=True)
class GameEnded(PublicFact):
    victor: Side | None
    ending: str
    """How, as in "by concession"."""

    def apply(self, public: SmallState) -> None:
        public.over, public.sitting, public.victor, public.ending = True, False, self.victor, self.ending

    def words(self, card: GameCard) -> str:
        return f"{f'The {card.sides[self.victor].name} side won' if self.victor else 'It was drawn'} {self.ending}."
