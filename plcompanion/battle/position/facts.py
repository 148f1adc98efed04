"""Changes to the position."""

from plcompanion.battle.position.model import Marker, Piece
from plcompanion.battle.position.view import PositionState
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact


@immutable
class PositionChanged(PublicFact):
    newsworthy = True
    text: str = ""
    placed: tuple[Piece, ...] = ()
    """Those that are new, have moved or have changed."""
    removed: tuple[str, ...] = ()
    markers: tuple[Marker, ...] | None = None
    """All of them, if any has changed."""

    def apply(self, public: PositionState) -> None:
        public.position.remove(self.removed)
        public.position.put(self.placed)
        if self.markers is not None:
            public.position.markers = self.markers

    def is_settled_by(self, side: Side) -> bool:
        return bool(self.removed) or self.markers is not None or any(piece.owner is side for piece in self.placed)

    def words(self, card: object) -> str:
        return self.text


@immutable
class LeftOnPosition(PublicFact):
    """Counters were lost or changed in play, but the position does not show which they were."""

    side: Side
    counters: tuple[str, ...]

    def apply(self, public: PositionState) -> None:
        public.still_on_position += [(self.side, label) for label in self.counters]
