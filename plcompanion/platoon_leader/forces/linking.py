"""Keeps a side's own list in step with the public position: which of its counters each piece is."""

from collections.abc import Collection, Iterable, Iterator

from plcompanion.asl.counters import Kind
from plcompanion.asl.position.model import Piece, Position
from plcompanion.asl.trays.trays import Trays
from plcompanion.engine.facts import SideFact
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.forces.choosing import exposed
from plcompanion.platoon_leader.forces.marks import STATE_OF
from plcompanion.platoon_leader.forces.settlements import CameOutOfHiding, LeftPosition, PutOnPosition
from plcompanion.platoon_leader.forces.state import Box, Forces, Unit


def is_linked(unit: Unit, position: Position) -> bool:
    piece = position.pieces.get(unit.piece)
    return piece is not None and piece.label == unit.label and not piece.is_captive and unit.box is Box.ON_MAP


def note_missing(forces: Forces, position: Position) -> Iterator[SideFact]:
    standing = (unit for unit in forces.in_boxes(Box.ON_MAP) if unit.piece and not unit.missing)
    if gone := tuple(unit.id for unit in standing if not is_linked(unit, position)):
        yield LeftPosition(gone)


def unlisted_pieces(forces: Forces, position: Position, side: Side) -> list[Piece]:
    linked = {unit.piece for unit in forces.in_boxes(Box.ON_MAP) if unit.on_position}
    return [piece for piece in position.of(side) if piece.id not in linked and not piece.is_captive]


def link_pieces(
    forces: Forces, position: Position, side: Side, trays: Trays, just_placed: Collection[str] | None = None
) -> Iterator[SideFact]:
    """A piece for which the list has no counter waits for the side's next sitting.

    Until then only one that was `just_placed` can be a hidden counter: any other may be lost and not yet taken off.
    """
    yield from note_missing(forces, position)
    links: dict[str, str] = {}
    pieces = unlisted_pieces(forces, position, side)
    noted = {(unit.label, unit.hex) for unit in forces.units.values() if unit.hex}
    for piece in sorted(pieces, key=lambda piece: (piece.label, piece.location.hex) not in noted):
        free = [unit for unit in exposed(forces, piece.label) if not unit.on_position and unit.id not in links]
        if just_placed is not None and piece.id not in just_placed:
            free = [unit for unit in free if unit.box is not Box.HIP]
        if free:
            links[min(free, key=lambda unit: _unlikeness(unit, piece)).id] = piece.id
    yield from out_of_hiding((forces.units[each] for each in links), trays)
    if links:
        yield PutOnPosition(links)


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
