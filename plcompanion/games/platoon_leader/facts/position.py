"""What a campaign notes beside the position."""

from plcompanion.battle.turns import Phase
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.vasl_memory import VaslMemory


@immutable
class TakenDown(PublicFact):
    """The players have gone over the whole position."""

    player_turn: int | None = None
    """In mid-battle, how many player turns are over."""
    phase: Phase | None = None

    def apply(self, public: PublicState) -> None:
        public.still_on_position = []
        if self.player_turn is not None:
            public.now.player_turn, public.now.phase, public.now.taken_down = self.player_turn, self.phase, True


@immutable
class CaptiveCounted(PublicFact):
    """The players say that the losses they gave take in a counter that is in the enemy's hands."""

    owner: Side
    counter: str

    def apply(self, public: PublicState) -> None:
        public.captives_counted.append((self.owner, self.counter))


@immutable
class MarkAbsorbed(PublicFact):
    """A mark that was known only by kind of counter is now a state of one on the position."""

    side: Side
    counter: str
    mark: Mark

    def apply(self, public: PublicState) -> None:
        public.marks.remove((self.side, self.counter, self.mark))


@immutable
class DealtWith(PublicFact):
    """These have had their turn at a step of this RePh."""

    step: str
    keys: tuple[str, ...]

    def apply(self, public: PublicState) -> None:
        public.dealt_with.update((self.step, key) for key in self.keys)


@immutable
class GameRead(PublicFact):
    """Of a VASL game, only what both players can see."""

    memory: VaslMemory

    def apply(self, public: PublicState) -> None:
        public.vasl_memory = self.memory

    def is_settled_by(self, side: Side) -> bool:
        return True

    def words(self, card: Card) -> str:
        return "The position was read from a VASL game."
