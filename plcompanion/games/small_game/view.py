"""What a small game's steps can see: the public state, and for a side its own as well."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import Entry, Journal
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.steps.step import Step
from plcompanion.games.small_game.state import SecretRecord, SmallSecrets, SmallState
from plcompanion.tabletop.state.agreement import BasicAgreement
from plcompanion.tabletop.state.seals import Occasion
from plcompanion.tabletop.state.view import GameView

SEAL = "seal"
P = TypeVar("P", bound=SmallState)


class SmallView(GameView[P]):
    state_class: ClassVar[Any]
    record_hint: ClassVar[str]
    """An example of what a side might hide."""

    def __init__(
        self, card: Any, agreement: BasicAgreement, steps: Mapping[str, Step], public: Journal, own: Journal | None
    ) -> None:
        super().__init__(card, agreement, steps, self.state_class(), public)
        if own:
            self.side, self.journal = Side(own.audience), own
            self.state = SmallSecrets(side=self.side)

    @property
    def secrets(self) -> SmallSecrets:
        assert isinstance(self.state, SmallSecrets)
        return self.state

    def player(self, side: Side) -> str:
        return self.public.players.get(side) or super().player(side)

    def may_undo(self, act: Sequence[Entry]) -> bool:
        return not any(entry.step == SEAL and entry.closes for entry in act)

    def check_correction(self, card: Any) -> None:
        """Raises BadInput if the game so far could not have been played with that card."""

    def hex_name(self, text: str) -> str:
        """A typed hex under its proper name. Raises BadInput."""
        raise NotImplementedError

    def occasion_words(self, occasion: Occasion) -> str:
        """They follow "sealed"."""
        return "at set-up"

    def secret_task(self, side: Side) -> str:
        """What the card gives a side to do in secret on this occasion, such as "20 FPP to spend"."""
        return ""

    def own_figures(self) -> dict[str, str]:
        """For a side: what it has settled in secret, besides its hidden records."""
        return {}

    def published_on_sealing(self) -> Iterator[PublicFact]:
        """For a side: what the rules let its enemy know of what it has sealed."""
        return iter(())

    def brought_out(self, records: Sequence[SecretRecord]) -> Iterator[PublicFact]:
        """For a side: what follows in public from revealing these."""
        return iter(())


AnySmallView = SmallView[Any]
