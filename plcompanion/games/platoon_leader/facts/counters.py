"""What both players see happen to counters. They name pieces or kinds of counter, never a side's own list."""

from collections.abc import Collection, Generator, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from plcompanion.asl.counters import State, Whereabouts, tally
from plcompanion.battle.casualties.model import Loss, loss_words, with_places
from plcompanion.battle.position.matching import likeliest
from plcompanion.battle.position.model import Piece
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.games.platoon_leader.card.model import Card
from plcompanion.games.platoon_leader.own_list.changes import (
    CameOn,
    ChoiceDoubted,
    CounterEliminated,
    CounterMarked,
    CounterNotListed,
    CounterRegained,
    CountersExchanged,
)
from plcompanion.games.platoon_leader.own_list.choosing import doubt_about, exposed, meant, out_of_sight
from plcompanion.games.platoon_leader.own_list.strangers import meet_stranger
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.marks import EXPOSING_MARKS, Mark
from plcompanion.games.platoon_leader.state.public import PublicState
from plcompanion.games.platoon_leader.state.side import SideState
from plcompanion.tabletop.state.common import RevealedRecord, with_proof


def _pass_marks(public: PublicState, side: Side, labels: tuple[str, ...], heirs: tuple[str, ...] = ()) -> None:
    """Take the marks off counters that have gone, and put them on any that took their place."""
    for label in labels:
        for mark in EXPOSING_MARKS:
            if (side, label, mark) in public.marks:
                public.marks.remove((side, label, mark))
                public.marks += [(side, heir, mark) for heir in heirs]
        checks = [
            wound_check
            for wound_check in public.wound_checks
            if (wound_check.side, wound_check.leader, wound_check.remains) == (side, label, True)
        ]
        if len(checks) > public.marks.count((side, label, Mark.WOUNDED)):
            public.wound_checks.remove(checks[0])
            public.wound_checks += [replace(checks[0], leader=heir) for heir in heirs]


def _may_be_a_hidden_one(secrets: SideState, likeliest: Unit) -> bool:
    """A side that lays its force out will say as it takes it down which of those on the map it was."""
    forces = secrets.forces
    alike = (unit for unit in forces.called(likeliest.label) if unit.id not in forces.strangers)
    # One that has left the position may have done so for another loss of the same list.
    return not ((likeliest.missing and not secrets.seals) or likeliest.is_noted_in_public) and any(
        unit.box in (Box.HIP, Box.CLOAKED) or (secrets.seals and unit.box is Box.ON_MAP and unit.where)
        for unit in alike
    )


def _may_be_of_several_rgs(units: Sequence[Unit]) -> bool:
    return bool(units) and units[0].box is Box.ENTERING and len({unit.purchase for unit in units}) > 1


def _find(
    secrets: SideState, label: str, place: Whereabouts, taken: Collection[str] = (), *, other: bool = False
) -> Generator[SideFact, None, list[Unit]]:
    """As `meant`. Where the counter may have been one that was out of sight, it is a stranger."""
    forces = secrets.forces
    units = meant(forces, label, place, taken, other=other)
    # A hex where the side has no such counter tells nothing: a hidden or concealed one may have moved there.
    is_told = place and (place.piece or place.last_piece or not secrets.seals or any(u.hex == place.hex for u in units))
    if units and (is_told or other or not _may_be_a_hidden_one(secrets, units[0])):
        return units
    if units or out_of_sight(forces, label):
        return [(yield from meet_stranger(forces, label, place.hex))]
    if not place.piece:  # A piece that came and went between two sittings calls for no stock-take.
        yield CounterNotListed(label)
    return []


@immutable
class Revealed(PublicFact):
    """Of a side that has no seal for the scenario, as in any save of an earlier version."""

    independent = stops_public_undo = stops_side_undo = newsworthy = True
    side: Side
    record: str
    changed_in_play: bool
    after_false_start: bool = False
    overruled: bool = False

    def apply(self, public: PublicState) -> None:
        public.reveals.append(RevealedRecord(public.scenario, self.side, self.record, self.proof_in()))

    def proof_in(self, public: object = None) -> str:
        when = (
            "CHANGED since play began"
            if self.changed_in_play
            else "not sealed: only its owner's copy dates it before play"
        )
        if self.changed_in_play and self.after_false_start:
            when = "CHANGED after play first began"
        return when + (", by OVERRULING a refusal" if self.overruled else "")

    def words(self, card: Card) -> str:
        return f"The {card.sides[self.side].name} side revealed: {with_proof(self.record, self.proof_in())}."


@immutable
class Lost(PublicFact):
    newsworthy = True
    side: Side
    loss: Loss

    def apply(self, public: PublicState) -> None:
        public.last.suffered[self.side] += self.loss.cvp
        off_position = (lost for lost in self.loss.named if not (lost.where.piece or lost.where.last_piece))
        _pass_marks(public, self.side, tuple(lost.label for lost in off_position if State.OTHER not in lost.states))
        for lost in (lost for lost in self.loss.named if lost.where.piece or lost.where.last_piece):
            if (self.side, lost.label, Mark.REVEALED) in public.marks:  # No state of its piece stands for that.
                public.marks.remove((self.side, lost.label, Mark.REVEALED))
        public.position.remove(place.piece for place in self.loss.places)
        public.captives_counted += [(self.side, label) for label in self.loss.captured]
        for label in self.loss.abandoned:
            if (self.side, label, Mark.ABANDONED) in public.marks:
                public.marks.remove((self.side, label, Mark.ABANDONED))

    def is_settled_by(self, side: Side) -> bool:
        return side is self.side

    def settle(self, secrets: SideState) -> Iterator[SideFact]:
        forces = secrets.forces
        for label, place, states in self.loss.named:
            is_abandoned = State.ABANDONED in states
            units = yield from _find(secrets, label, place, other=State.OTHER in states and not is_abandoned)
            if secrets.seals and _may_be_of_several_rgs(units):  # Its owner will say which as he takes the game down.
                units = [(yield from meet_stranger(forces, label))]
            if is_abandoned:
                units = [unit for unit in units if Mark.ABANDONED in unit.marks] or units
            if not units:
                continue
            if doubt := doubt_about(forces, units):
                yield ChoiceDoubted(doubt)
            yield CounterEliminated(units[0].id, Box.CAPTURED if State.CAPTURED in states else Box.ELIMINATED)

    def words(self, card: Card) -> str:
        return f"Lost by the {loss_words(card.sides[self.side].name, self.loss)}"


@immutable
class Exchanged(PublicFact):
    """Counters that left, came or changed without scoring CVP."""

    newsworthy = True
    side: Side
    gone: tuple[str, ...]
    came: tuple[str, ...]
    why: str
    other: bool = False
    """It was said not to be the marked counter of its kind."""
    places: tuple[Whereabouts, ...] = ()
    """Of those that went."""
    heirs: tuple[Piece, ...] = ()
    """Those that came, if they are on the position."""

    def apply(self, public: PublicState) -> None:
        if not (self.other or any(place.piece or place.last_piece for place in self.places)):
            _pass_marks(public, self.side, self.gone, self.came)
        heirs = {heir.id for heir in self.heirs}
        public.position.remove(place.piece for place in self.places if place.piece not in heirs)
        public.position.put(self.heirs)

    def is_settled_by(self, side: Side) -> bool:
        return side is self.side

    def settle(self, secrets: SideState) -> Iterator[SideFact]:
        gone: list[str] = []
        for label, place in with_places(self.gone, self.places):
            if units := (yield from _find(secrets, label, place, gone, other=self.other)):
                gone.append(units[0].id)
                if len(self.gone) == len(self.came) == 1 and (doubt := doubt_about(secrets.forces, units)):
                    yield ChoiceDoubted(doubt)
                if units[0].box is Box.ENTERING:  # It is on the map, unlike others of its new kind.
                    yield CameOn((units[0].id,))
        if self.gone and self.heirs and not gone:  # The piece was not on the list, so neither is what it became.
            return
        ids = chain(gone, secrets.forces.new_ids())
        yield CountersExchanged(tuple(gone), dict(zip(ids, self.came, strict=False)))

    def words(self, card: Card) -> str:
        hexes = [*(heir.location for heir in self.heirs), *(place for place in self.places if place.hex)]
        change = " → ".join(tally(labels) for labels in (self.gone, self.came) if labels)
        return f"{self.why}{f' in {hexes[0]}' if hexes else ''}: {change}."


@immutable
class Marked(PublicFact):
    newsworthy = True
    side: Side
    counters: tuple[str, ...]
    mark: Mark
    by_owner: bool = False
    """Its side said so, and has marked the very counters."""
    places: tuple[Whereabouts, ...] = ()

    def apply(self, public: PublicState) -> None:
        if self.mark is not Mark.FANATIC:  # No public step asks after those, and they would only pile up.
            public.marks += [(self.side, label, self.mark) for label in self.counters]

    def is_settled_by(self, side: Side) -> bool:
        return side is self.side and not self.by_owner

    def settle(self, secrets: SideState) -> Iterator[SideFact]:
        forces = secrets.forces
        for label, place in with_places(self.counters, self.places):
            found = (yield from _find(secrets, label, place)) if place.hex else exposed(forces, label)
            units = [unit for unit in found if self.mark not in unit.marks]
            if not place.hex and out_of_sight(forces, label) and (not units or self.mark is Mark.REVEALED):
                units = [(yield from meet_stranger(forces, label))]
            if units:
                if self.mark is Mark.FANATIC and (doubt := doubt_about(forces, units, self.mark)):
                    yield ChoiceDoubted(doubt)
                yield CounterMarked(units[0].id, self.mark, borne=True)

    def words(self, card: Card) -> str:
        return f"{tally(self.counters)}: {self.mark}."


@immutable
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
        if unit := next((unit for unit in exposed(secrets.forces, self.counter) if self.mark in unit.marks), None):
            yield CounterMarked(unit.id, self.mark, borne=False)


@immutable
class Freed(PublicFact):
    """A prisoner is back with his own side, and his captor no longer scores for him (A26.222)."""

    newsworthy = True
    label: str
    heir: Piece
    cvp: int

    def apply(self, public: PublicState) -> None:
        record, side = public.last, self.heir.side
        public.position.put([self.heir])
        if (side, self.label) in public.captives_counted:
            public.captives_counted.remove((side, self.label))
        record.suffered[side] = max(0, record.suffered[side] - self.cvp)
        record.prisoners[side.enemy] = max(0, record.prisoners[side.enemy] - self.cvp)

    def is_settled_by(self, side: Side) -> bool:
        return side is self.heir.side

    def settle(self, secrets: SideState) -> Iterator[SideFact]:
        units = likeliest(
            (unit for unit in secrets.forces.called(self.label) if unit.box in LOST or unit.missing),
            was_captured=lambda unit: unit.box is Box.CAPTURED,
            has_left_the_position=lambda unit: unit.missing,
        )
        yield CounterRegained(units[0].id if units else next(secrets.forces.new_ids()), self.heir.label)

    def words(self, card: Card) -> str:
        rearmed = f" as a {self.heir.label}" if self.heir.label != self.label else ""
        return f"The {self.label} in {self.heir.location} is freed{rearmed}: take back {self.cvp} CVP."
