"""Facts that every game has."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.tabletop.card.model import GameCard
from plcompanion.tabletop.state.common import CommonState


@immutable
class FromASitting(PublicFact):
    """The two sittings go on at the same time, on two copies if the players like."""

    independent, stops_public_undo, changes_questions = True, True, False
    side: Side


@immutable
class ByItsOwner(PublicFact):
    """A side has shown something from behind its passphrase. Neither it nor the public can undo that."""

    stops_public_undo = True
    side: Side

    def stops_undo_of(self, side: Side) -> bool:
        return side is self.side


@immutable
class HandedOver(FromASitting):
    def apply(self, public: CommonState) -> None:
        public.seated.add(self.side)
        public.have_records.add(self.side)

    def words(self, card: GameCard) -> str:
        return f"The {card.sides[self.side].name} sitting began."


class SittingsClosed(PublicFact):
    """The base of a game's fact that ends the sittings, after which play rests on what each side did in its own."""


@immutable
class RecordsOpened(PublicFact):
    independent = stops_public_undo = stops_side_undo = True
    side: Side

    def apply(self, public: CommonState) -> None:
        public.opened.add(self.side)

    def words(self, card: GameCard) -> str:
        return f"The {card.sides[self.side].name} records were opened to both players."


@immutable
class CardCorrected(PublicFact):
    revises_card = True
    changes: dict[str, str]
    """The new text of each figure, by its place in the card file."""

    def apply(self, public: CommonState) -> None:
        public.card_changes = public.card_changes | self.changes


@immutable
class Restored(PublicFact):
    independent = stops_public_undo = True
    source: str

    def words(self, card: GameCard) -> str:
        return f"This save was restored from a kept copy of {self.source}."
