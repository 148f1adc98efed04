"""What both players see happen to counters. They speak of kinds of counter, never of a side's own list."""

from collections import Counter as Tally
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from plcompanion.asl.counters import tally
from plcompanion.engine.facts import PublicFact, SideFact
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.battle.state import Loss, loss_words
from plcompanion.platoon_leader.card.model import Card
from plcompanion.platoon_leader.forces.choosing import exposed
from plcompanion.platoon_leader.forces.marks import EXPOSING_MARKS, Mark
from plcompanion.platoon_leader.forces.settlements import (
    CounterEliminated,
    CounterMarked,
    CounterNotListed,
    CountersExchanged,
)
from plcompanion.platoon_leader.public_state import PublicState
from plcompanion.platoon_leader.side_state import SideState


def _pass_marks(public: PublicState, side: Side, labels: tuple[str, ...], heirs: tuple[str, ...] = ()) -> None:
    """Take the marks off counters that have gone, and put them on any that took their place."""
    for label in labels:
        for mark in EXPOSING_MARKS:
            if (side, label, mark) in public.marks:
                public.marks.remove((side, label, mark))
                public.marks += [(side, heir, mark) for heir in heirs]
        checks = [each for each in public.wound_checks if (each.side, each.leader, each.remains) == (side, label, True)]
        if len(checks) > public.marks.count((side, label, Mark.WOUNDED)):
            public.wound_checks.remove(checks[0])
            public.wound_checks += [replace(checks[0], leader=heir) for heir in heirs]


@dataclass(frozen=True)
class Revealed(PublicFact):
    stops_public_undo = stops_side_undo = True
    side: Side
    record: str
    changed_in_play: bool
    after_false_start: bool = False

    def apply(self, public: PublicState) -> None:
        public.reveals.append((public.scenario, self.side, self.text))

    @property
    def text(self) -> str:
        if self.changed_in_play and self.after_false_start:
            return f"{self.record} (CHANGED after play first began)"
        return f"{self.record} ({'CHANGED since' if self.changed_in_play else 'written before'} play began)"

    def words(self, card: Card) -> str:
        return f"The {card.sides[self.side].name} side revealed: {self.text}."


@dataclass(frozen=True)
class Lost(PublicFact):
    newsworthy = True
    side: Side
    loss: Loss

    def apply(self, public: PublicState) -> None:
        public.last.suffered[self.side] += self.loss.cvp
        _pass_marks(public, self.side, tuple((Tally(self.loss.counters) - Tally(self.loss.others)).elements()))
        for label in self.loss.abandoned:
            if (self.side, label, Mark.ABANDONED) in public.marks:
                public.marks.remove((self.side, label, Mark.ABANDONED))

    def is_settled_by(self, side: Side) -> bool:
        return side is self.side and bool(self.loss.counters)

    def settle(self, secrets: SideState) -> Iterator[SideFact]:
        abandoned, others = Tally(self.loss.abandoned), Tally(self.loss.others)
        for label in self.loss.counters:
            abandoned[label] -= 1
            others[label] -= abandoned[label] < 0
            units = exposed(secrets.forces, label, other=abandoned[label] < 0 <= others[label])
            hulks = [unit for unit in units if Mark.ABANDONED in unit.marks] if abandoned[label] >= 0 else []
            yield CounterEliminated((hulks or units)[0].id) if units else CounterNotListed(label)

    def words(self, card: Card) -> str:
        return f"Lost by the {loss_words(card, self.side, self.loss)}"


@dataclass(frozen=True)
class Exchanged(PublicFact):
    """Counters that left, came or changed without scoring CVP."""

    newsworthy = True
    side: Side
    gone: tuple[str, ...]
    came: tuple[str, ...]
    why: str
    other: bool = False
    """It was said not to be the marked counter of its kind."""

    def apply(self, public: PublicState) -> None:
        if not self.other:
            _pass_marks(public, self.side, self.gone, self.came)

    def is_settled_by(self, side: Side) -> bool:
        return side is self.side

    def settle(self, secrets: SideState) -> Iterator[SideFact]:
        gone: list[str] = []
        for label in self.gone:
            units = exposed(secrets.forces, label, other=self.other)
            if unit := next((each for each in units if each.id not in gone), None):
                gone.append(unit.id)
            else:
                yield CounterNotListed(label)
        ids = chain(gone, secrets.forces.new_ids())
        yield CountersExchanged(tuple(gone), dict(zip(ids, self.came, strict=False)))

    def words(self, card: Card) -> str:
        return f"{self.why}: {' → '.join(tally(labels) for labels in (self.gone, self.came) if labels)}."


@dataclass(frozen=True)
class Marked(PublicFact):
    newsworthy = True
    side: Side
    counters: tuple[str, ...]
    mark: Mark

    def apply(self, public: PublicState) -> None:
        if self.mark is not Mark.FANATIC:  # No public step asks after those, and they would only pile up.
            public.marks += [(self.side, label, self.mark) for label in self.counters]

    def is_settled_by(self, side: Side) -> bool:
        return side is self.side

    def settle(self, secrets: SideState) -> Iterator[SideFact]:
        for label in self.counters:
            if unit := next((each for each in exposed(secrets.forces, label) if self.mark not in each.marks), None):
                yield CounterMarked(unit.id, self.mark, borne=True)

    def words(self, card: Card) -> str:
        return f"{tally(self.counters)}: {self.mark}."


@dataclass(frozen=True)
class Unmarked(PublicFact):
    """The players say that no such counter is on the map any more."""

    side: Side
    counter: str
    mark: Mark

    def apply(self, public: PublicState) -> None:
        public.marks.remove((self.side, self.counter, self.mark))

    def is_settled_by(self, side: Side) -> bool:
        return side is self.side

    def settle(self, secrets: SideState) -> Iterator[SideFact]:
        if unit := next((each for each in secrets.forces.called(self.counter) if self.mark in each.marks), None):
            yield CounterMarked(unit.id, self.mark, borne=False)
