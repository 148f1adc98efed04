"""What a campaign notes beside the position."""

from collections.abc import Iterator

from plcompanion.battle.position.model import Position
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.platoon_leader.state.marks import STATE_OF, Mark
from plcompanion.games.platoon_leader.state.public import PublicState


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


def absorb_marks(public: PublicState, new: Position) -> Iterator[MarkAbsorbed]:
    """What was known by kind of counter goes to the piece that shows it, or to the only one that could bear it."""
    taken: set[tuple[str, Mark]] = set()
    for side, label, mark in list(public.marks):
        alike = [piece for piece in new.of(side) if piece.label == label and not piece.is_captive]
        if mark is Mark.REVEALED:
            continue
        bearers = [piece for piece in alike if STATE_OF[mark] in piece.states] or (alike if len(alike) == 1 else [])
        if piece := next((bearer for bearer in bearers if (bearer.id, mark) not in taken), None):
            taken.add((piece.id, mark))
            new.put([piece.given(STATE_OF[mark])])
            yield MarkAbsorbed(side, label, mark)
