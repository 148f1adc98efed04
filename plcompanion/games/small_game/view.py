"""What a small game's steps can see: the public state, and for a side its own as well."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import Entry, Journal
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.forms import BadField
from plcompanion.engine.steps.step import Step
from plcompanion.games.small_game.state import Occasion, SecretRecord, SmallSecrets, SmallState
from plcompanion.tabletop.state.agreement import BasicAgreement
from plcompanion.tabletop.state.view import GameView

SEAL = "seal"
P = TypeVar("P", bound=SmallState)


class RecordReading(NamedTuple):
    """What the fields of a hidden record come to."""

    where: str
    words: str
    refusal: str = ""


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

    def read_record(self, what: str, where: str, number: int) -> RecordReading:
        """Raises BadField. Only the hex is checked, and anything may follow it after a comma."""
        name, comma, rest = where.partition(",")
        first, _, more = name.strip().rpartition(" ")
        if first and more.isalpha():  # As in FF13 cellar.
            name, comma, rest = first, ",", f" {more}{comma}{rest}"
        try:
            where = self.hex_name(name.strip()) + comma + rest if where else ""
        except BadInput as error:
            raise BadField("where", str(error)) from error
        return RecordReading(where, SecretRecord(number, what, where).text)

    def occasion_words(self, occasion: Occasion) -> str:
        """They follow "sealed"."""
        return "at set-up"

    def secret_task(self, side: Side) -> str:
        """What the card gives a side to do in secret on this occasion, such as "20 FPP to spend"."""
        return ""

    def own_figures(self) -> dict[str, str]:
        """For a side: what it has settled in secret, besides its hidden records."""
        return {}

    def steps_to_change(self) -> dict[str, str]:
        """For a side that is setting up: the on-demand steps that change those figures, each with its label."""
        return {}

    def published_on_sealing(self) -> Iterator[PublicFact]:
        """For a side: what the rules let its enemy know of what it has sealed."""
        return iter(())

    def brought_out(self, record: SecretRecord) -> Iterator[PublicFact]:
        """For a side: what follows in public from revealing a record."""
        return iter(())


AnySmallView = SmallView[Any]
