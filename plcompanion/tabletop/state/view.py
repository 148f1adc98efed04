"""What the shared screens, reports and steps can see of any game."""

from collections.abc import Mapping
from typing import Any, TypeVar

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import Journal
from plcompanion.engine.steps.step import Step
from plcompanion.engine.steps.view import AudienceView
from plcompanion.tabletop.state.agreement import BasicAgreement
from plcompanion.tabletop.state.common import CommonSecrets, CommonState

P = TypeVar("P", bound=CommonState)


class GameView(AudienceView[P]):
    state: CommonState | CommonSecrets
    side: Side
    """Only a side's view has it."""

    def __init__(self, card: Any, agreement: BasicAgreement, steps: Mapping[str, Step], public: P, journal: Journal):
        super().__init__(steps, public, journal)
        self.card, self.agreement = card, agreement
        self.printed_card = card
        """Without the players' corrections."""

    def revise_card(self) -> None:
        source, changes = self.printed_card.source, self.public.card_changes
        card = source.card(changes) if source and changes else self.printed_card
        own = self.state.described if self.is_private else ()
        self.card = card.with_counters((*own, *self.public.described))

    def name(self, side: Side) -> str:
        return str(self.card.sides[side].name)

    def player(self, side: Side) -> str:
        return self.agreement.players.get(side, "")

    @property
    def moment(self) -> str:
        """Where the game stands, such as "before scenario 2 of 6"."""
        public = self.public
        if public.over:
            return f"won by the {self.name(public.victor)} side" if public.victor else "drawn"
        return self.moment_in_play

    @property
    def moment_in_play(self) -> str:
        raise NotImplementedError

    def scenario_label(self, scenario: int) -> str:
        """Such as its date. Empty in a game that has only one."""
        return ""

    def scenario_title(self, scenario: int) -> str:
        return str(self.card.title)


AnyGameView = GameView[Any]
