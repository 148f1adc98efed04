"""What is noted in public while a scenario is played."""

from plcompanion.battle.casualties.model import Loss, loss_words
from plcompanion.battle.state.public import BattleState
from plcompanion.battle.state.turns import Arrival, Phase
from plcompanion.battle.state.vasl_memory import VaslMemory
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.tabletop.card.model import GameCard


@immutable
class PlayerTurnEnded(PublicFact):
    def apply(self, public: BattleState) -> None:
        public.move_turn_marker(public.now.player_turn + 1, None)


@immutable
class TurnMarkerMoved(PublicFact):
    """The players follow the phases from now on."""

    player_turn: int
    phase: Phase = Phase.RALLY

    def apply(self, public: BattleState) -> None:
        public.now.follows_phases = True
        public.move_turn_marker(self.player_turn, self.phase)


@immutable
class ReinforcementsAdded(PublicFact):
    arrival: Arrival

    def apply(self, public: BattleState) -> None:
        public.now.added_arrivals.append(self.arrival)

    def words(self, card: GameCard) -> str:
        return f"{card.sides[self.arrival.side].name} reinforcements, {self.arrival.words}"


@immutable
class ReinforcementsEntered(PublicFact):
    side: Side
    due: int
    place: int

    def apply(self, public: BattleState) -> None:
        public.now.entered.add(self.place)

    def words(self, card: GameCard) -> str:
        return f"The {card.sides[self.side].name} reinforcements of turn {self.due} have entered."


@immutable
class Tallied(PublicFact):
    """A casualty noted during play."""

    side: Side
    loss: Loss
    turn: int = 0

    def apply(self, public: BattleState) -> None:
        public.now.tally[self.side].append(self.loss)

    def words(self, card: GameCard) -> str:
        lost = loss_words(card.sides[self.side].name, self.loss)
        return f"Turn {self.turn}: lost by the {lost}" if self.turn else f"Tallied for the {lost}"


@immutable
class LossesProposed(PublicFact):
    """What a VASL game shows beyond the players' own tally. It takes the place of any earlier game's."""

    side: Side
    loss: Loss

    def apply(self, public: BattleState) -> None:
        own = [loss for loss in public.now.tally[self.side] if not loss.from_game]
        is_any = self.loss.counters or self.loss.changes or self.loss.cvp
        public.now.tally[self.side] = [*own, self.loss] if is_any else own

    def words(self, card: GameCard) -> str:
        return f"Proposed for the {loss_words(card.sides[self.side].name, self.loss)}"


@immutable
class TakenDown(PublicFact):
    """The players have gone over the whole position."""

    player_turn: int | None = None
    """How many player turns are over, if it shows what this scenario has done."""
    phase: Phase | None = None

    def apply(self, public: BattleState) -> None:
        public.still_on_position = []
        if self.player_turn is not None:
            public.move_turn_marker(self.player_turn, self.phase)
            public.now.taken_down_in = self.player_turn


@immutable
class GameRead(PublicFact):
    """Of a VASL game, only what both players can see."""

    memory: VaslMemory

    def apply(self, public: BattleState) -> None:
        public.vasl_memory = self.memory

    def is_settled_by(self, side: Side) -> bool:
        return True

    def words(self, card: GameCard) -> str:
        return "The position was read from a VASL game."


def taken_down_now(public: BattleState) -> TakenDown:
    return TakenDown(public.now.player_turn, public.now.phase) if public.awaits_losses else TakenDown()
