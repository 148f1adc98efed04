"""What both players learn when a side goes through its hidden records after a battle."""

from plcompanion.battle.map.facts import ControlMarked
from plcompanion.battle.position.model import Location, Marker, Piece
from plcompanion.engine.basics.immutable import immutable
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.tabletop.state.facts import ByItsOwner


@immutable
class AccountedFor(ByItsOwner):
    independent = newsworthy = True
    to_place: tuple[tuple[Location, str], ...]
    """What the rules have brought out of hiding."""
    uncovered: bool = False
    """Whether it had concealed stacks or dummies, whose "?" come off."""

    def apply(self, public: PublicState) -> None:
        public.last.has_covers_to_remove |= self.uncovered
        public.last.accounted.setdefault(self.side, []).extend(self.to_place)

    def words(self, card: Card) -> str:
        listed = "; ".join(f"{location}: {words}" for location, words in self.to_place)
        return f"The {card.sides[self.side].name} side puts on the map (2.4, 2.171): {listed}." if listed else ""


@immutable
class LostUnscored(ByItsOwner):
    """Counters whose loss 2.2 did not count."""

    independent = newsworthy = True
    scenario: int
    cvp: int
    counters: str

    def apply(self, public: PublicState) -> None:
        record = public.records[self.scenario]
        record.suffered[self.side] += self.cvp
        record.scored_late[self.side] = record.scored_late.get(self.side, 0) + self.cvp

    def words(self, card: Card) -> str:
        return f"Also lost by the {card.sides[self.side].name} side: {self.cvp} CVP ({self.counters})."


@immutable
class StepsMissed(ByItsOwner):
    """Something came out of hiding only at its owner's sitting."""

    independent = True
    calls: dict[str, tuple[str, ...]]
    """Each step that it missed, with those of its counters that are not on the position."""
    pieces: tuple[Piece, ...] = ()
    markers: tuple[Marker, ...] = ()
    held: tuple[str, ...] = ()
    """The hexes that its fortifications give it (2.11)."""

    def apply(self, public: PublicState) -> None:
        for step, labels in self.calls.items():
            public.late_calls.setdefault(step, []).extend((self.side, label) for label in labels)
        if public.as_play_ended is not None:  # The list of what to do on the map names these already.
            public.as_play_ended.put(self.pieces)
            public.as_play_ended.markers += self.markers
        ControlMarked(self.side, self.held).apply(public)

    def words(self, card: Card) -> str:
        return f"That brings back {' and '.join(self.calls)}, after the announcement." if self.calls else ""
