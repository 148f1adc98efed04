"""What a side places in the open, and what it brings out of hiding."""

from collections import Counter as Tally

from plcompanion.battle.position.model import Marker, Piece
from plcompanion.battle.state.public import BattleState
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import SideFact
from plcompanion.tabletop.state.common import CommonSecrets
from plcompanion.tabletop.state.facts import ByItsOwner, FromASitting


@immutable
class LaidInTheOpen(SideFact):
    lines: tuple[str, ...]

    def apply(self, secrets: CommonSecrets, public: BattleState) -> None:
        secrets.in_the_open = self.lines


@immutable
class SetUpGiven(FromASitting):
    """What the side has placed in plain sight. It goes on the position when play begins."""

    scenario: int
    pieces: tuple[Piece, ...]
    markers: tuple[Marker, ...]

    def apply(self, public: BattleState) -> None:
        public.records[self.scenario].set_ups[self.side] = self.pieces, self.markers


@immutable
class OwnStacksGiven(ByItsOwner):
    """The side has gone over all its own stacks."""

    def apply(self, public: BattleState) -> None:
        public.still_on_position = [counter for counter in public.still_on_position if counter[0] is not self.side]
        public.now.own_take_downs[self.side] = public.now.player_turn if public.in_battle else None


@immutable
class PutInView(ByItsOwner):
    """It only adds to the position, apart from the counters that stood for what it shows."""

    independent = True
    pieces: tuple[Piece, ...] = ()
    markers: tuple[Marker, ...] = ()
    covers: tuple[Marker, ...] = ()

    def apply(self, public: BattleState) -> None:
        public.position.put(self.pieces)
        public.position.markers = (*(Tally(public.position.markers) - Tally(self.covers)).elements(), *self.markers)

    def is_settled_by(self, side: Side) -> bool:
        return side is self.side
