"""Keeps a side's own list in step with the public position: which of its counters each piece is."""

from collections import Counter as Tally
from collections.abc import Collection, Iterable, Iterator, Sequence

from plcompanion.asl.counters import Kind
from plcompanion.asl.position.markers import MarkerKind
from plcompanion.asl.position.model import Piece, Position
from plcompanion.asl.trays.trays import Trays
from plcompanion.engine.facts import PublicFact, SideFact
from plcompanion.engine.immutable import immutable
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.forces.choosing import exposed
from plcompanion.platoon_leader.forces.marks import STATE_OF
from plcompanion.platoon_leader.forces.public_facts import Exchanged, Lost
from plcompanion.platoon_leader.forces.settlements import (
    CameOutOfHiding,
    CountersExchanged,
    LeftPosition,
    PutOnPosition,
)
from plcompanion.platoon_leader.forces.state import Box, Forces, Unit
from plcompanion.platoon_leader.position.lineage import could_become


def is_linked(unit: Unit, position: Position) -> bool:
    piece = position.pieces.get(unit.piece)
    return piece is not None and piece.label == unit.label and not piece.is_captive and unit.box is Box.ON_MAP


def unlisted_pieces(forces: Forces, position: Position, side: Side) -> list[Piece]:
    linked = {unit.piece for unit in forces.in_boxes(Box.ON_MAP) if unit.on_position}
    return [piece for piece in position.of(side) if piece.id not in linked and not piece.is_captive]


@immutable
class Linker:
    """A hidden counter is the last that it takes for anything, since the next sitting asks about each hidden record."""

    forces: Forces
    position: Position
    side: Side
    trays: Trays
    year: int

    def note_missing(self) -> Iterator[SideFact]:
        standing = (unit for unit in self.forces.in_boxes(Box.ON_MAP) if unit.piece and not unit.missing)
        if gone := tuple(unit.id for unit in standing if not is_linked(unit, self.position)):
            yield LeftPosition(gone)

    def note_uncovered(self) -> Iterator[SideFact]:
        """After a VASL game, which shows a "?" wherever a counter is concealed."""
        covers = (each for each in self.position.markers if each.kind is MarkerKind.CONCEALMENT)
        covered = {each.location.hex for each in covers if each.side is not self.side.enemy}
        noted = (unit for unit in self.forces.in_boxes(Box.ON_MAP) if unit.left_out and unit.hex)
        if gone := tuple(unit.id for unit in noted if unit.hex not in covered):
            yield LeftPosition(gone)

    def note_unseen_changes(self, facts: Sequence[PublicFact]) -> Iterator[SideFact]:
        """A loss that only a hidden counter could be is put down to a missing one that could have become that kind."""
        spare = Tally(unit.label for unit in self.forces.in_boxes(Box.ON_MAP) if not unit.on_position)
        for fact in facts:
            if isinstance(fact, Lost) and fact.side is self.side:
                spare.subtract(fact.loss.counters)
            elif isinstance(fact, Exchanged) and fact.side is self.side:
                spare.subtract(fact.gone)
        hidden = {unit.label for unit in self.forces.in_boxes(Box.HIP)}
        for label in (each for each in (-spare).elements() if each in hidden):
            units = (unit for unit in self._missing() if spare[unit.label] > 0 and label in self._heirs(unit.label))
            if unit := next(units, None):
                spare[unit.label] -= 1
                yield CountersExchanged((unit.id,), {unit.id: label})

    def link(
        self, may_be_hidden: Collection[str], seen_to_change: Collection[str] = (), *, losses_are_final: bool = True
    ) -> Iterator[SideFact]:
        """A piece for which the list has no counter waits for the side's next sitting.

        Only a piece that is in `may_be_hidden` is taken for a hidden counter. One that may be another counter, changed
        in play, waits until the losses are final, and is never taken for a counter that is noted in another hex.
        """
        yield from self.note_missing()
        forces, links = self.forces, dict[str, str]()
        if not (pieces := unlisted_pieces(forces, self.position, self.side)):
            return
        noted = {(unit.label, unit.hex) for unit in forces.units.values() if unit.hex}
        missing = {(unit.label, "") for unit in self._missing()}
        changed = {(heir, place) for label, place in noted | missing for heir in self._heirs(label)}
        for piece in sorted(pieces, key=lambda piece: (piece.label, piece.location.hex) not in noted):
            free = [unit for unit in exposed(forces, piece.label) if not unit.on_position and unit.id not in links]
            if piece.id not in may_be_hidden:
                free = [unit for unit in free if unit.box is not Box.HIP]
            if piece.id in seen_to_change or changed & {(piece.label, ""), (piece.label, piece.location.hex)}:
                there = [unit for unit in free if unit.hex == piece.location.hex]
                free = there or [unit for unit in free if losses_are_final and not _has_a_place(unit)]
            if free:
                links[min(free, key=lambda unit: _unlikeness(unit, piece)).id] = piece.id
        yield from out_of_hiding((forces.units[each] for each in links), self.trays)
        if links:
            yield PutOnPosition(links)

    def _missing(self) -> Iterator[Unit]:
        return (unit for unit in self.forces.in_boxes(Box.ON_MAP) if unit.missing)

    def _heirs(self, label: str) -> set[str]:
        return could_become(self.trays[label], self.year)


def out_of_hiding(units: Iterable[Unit], trays: Trays) -> Iterator[SideFact]:
    """For those of them that are HIP."""
    if hidden := [unit for unit in units if unit.box is Box.HIP]:
        guns = tuple(unit.id for unit in hidden if trays[unit.label].kind is Kind.GUN)
        yield CameOutOfHiding(tuple(unit.id for unit in hidden), guns)


def _unlikeness(unit: Unit, piece: Piece) -> tuple[bool, ...]:
    """Of equals the first is taken, and they come with the most exposed first."""
    states = {STATE_OF[mark] for mark in unit.marks if mark in STATE_OF}
    hiding = unit.box in (Box.HIP, Box.CLOAKED, Box.EXITED)
    return unit.hex != piece.location.hex, hiding, not unit.missing, not states & piece.states, bool(states)


def _has_a_place(unit: Unit) -> bool:
    return not unit.missing and (bool(unit.hex) or unit.box is Box.HIP)
