"""Keeps a side's own list in step with the public position: which of its counters each piece is.

Hidden, Cloaked and off-map counters are never matched. Their owner says which of them came out.
"""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from plcompanion.asl.counters import Kind, State
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.matching import likeliest
from plcompanion.battle.position.model import Location, Piece, Position
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.facts import SideFact
from plcompanion.games.platoon_leader.own_list.changes import CameOutOfHiding, LeftPosition, PutOnPosition
from plcompanion.games.platoon_leader.own_list.choosing import is_hidden_in, supplied_by_each_rg, unplaced
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Forces, Unit
from plcompanion.games.platoon_leader.state.marks import STATE_OF
from plcompanion.games.platoon_leader.state.public import PublicState


def is_linked(unit: Unit, position: Position) -> bool:
    piece = position.pieces.get(unit.piece)
    return piece is not None and piece.label == unit.label and not piece.is_captive and unit.box is Box.ON_MAP


def unlisted_pieces(forces: Forces, position: Position, side: Side) -> list[Piece]:
    linked = {unit.piece for unit in forces.in_boxes(Box.ON_MAP) if unit.on_position}
    return [piece for piece in position.of(side) if piece.id not in linked and not piece.is_captive]


def note_missing(forces: Forces, position: Position) -> Iterator[SideFact]:
    standing = (unit for unit in forces.in_boxes(Box.ON_MAP) if unit.piece and not unit.missing)
    if gone := tuple(unit.id for unit in standing if not is_linked(unit, position)):
        yield LeftPosition(gone)


def link_changed(forces: Forces, position: Position) -> Iterator[SideFact]:
    """A counter that has caught up with its piece must not be taken for the next one that is lost."""
    on_map = list(forces.in_boxes(Box.ON_MAP)) if position else []
    if changed := [unit for unit in on_map if unit.missing and is_linked(unit, position)]:
        taken = {unit.piece for unit in on_map if unit.on_position}
        if heirs := {unit.piece: unit.id for unit in reversed(changed) if unit.piece not in taken}:
            yield PutOnPosition({unit_id: piece for piece, unit_id in heirs.items()})


def note_uncovered(forces: Forces, position: Position, side: Side) -> Iterator[SideFact]:
    """After a VASL game, which shows a "?" wherever a counter is concealed."""
    covers = (marker for marker in position.markers if marker.kind is MarkerKind.CONCEALMENT)
    covered = {marker.location.hex for marker in covers if marker.side is not side.enemy}
    noted = (unit for unit in forces.in_boxes(Box.ON_MAP) if unit.left_out and unit.hex)
    if gone := tuple(unit.id for unit in noted if unit.hex not in covered):
        yield LeftPosition(gone)


def link_pieces(forces: Forces, public: PublicState, side: Side) -> Iterator[SideFact]:
    """Gives each piece a like counter that is in the open. Any other piece waits for the side to say what it is."""
    position = public.position
    yield from note_missing(forces, position)
    pieces, links = unlisted_pieces(forces, position, side), dict[str, str]()
    noted = {(unit.label, unit.hex) for unit in forces.in_boxes(Box.ON_MAP) if unit.hex} if pieces else set()
    stacks = position.stacks(side) if pieces else {}

    @cache
    def supplied_to(location: Location) -> Tally[str]:
        there = {piece.id: piece.label for piece in stacks[location]}

        def is_free(unit: Unit) -> bool:
            return unit.box not in LOST and unit.id not in links and (not unit.on_position or unit.piece in there)

        return supplied_by_each_rg(forces, there.values(), is_free)

    def turn(piece: Piece) -> tuple[bool, int]:
        """Those whose hex the side has noted go first, and then the largest stacks."""
        return (piece.label, piece.location.hex) not in noted, -len(stacks[piece.location])

    forebears = _forebears(public, side) if pieces else {}
    for piece in sorted(pieces, key=turn):
        free = [unit for unit in unplaced(forces, piece.label) if unit.id not in links]
        if piece.label in heirs_due(public, side):
            free = [unit for unit in free if unit.box is not Box.ENTERING]
        if earlier := forebears.get((piece.label, piece.location.hex)):
            free = [unit for unit in free if unit.piece in earlier or unit.hex == piece.location.hex]
        if is_hidden_in(forces, piece.label, piece.location.hex) and not forces.is_known_not_hidden(piece):
            free = [unit for unit in free if unit.hex == piece.location.hex or unit.piece == piece.id]
        if free:
            links[_likeliest_unit(piece, free, supplied_to(piece.location)).id] = piece.id
    if links:
        yield PutOnPosition(links)


def heirs_due(public: PublicState, side: Side) -> set[str]:
    """The labels that the tally's changes will bring to the list at 2.2. Such a piece need not have just entered."""
    losses = public.now.tally[side] if public.awaits_losses else ()
    return {label for loss in losses for change in loss.changes for label in change.after}


def _forebears(public: PublicState, side: Side) -> dict[tuple[str, str], set[str]]:
    """By label and hex, the pieces that were changed into such a counter in play. The list follows only at 2.2."""
    forebears = defaultdict(set)
    for loss in public.records[public.began].tally[side] if public.began else ():
        for change in (change for change in loss.changes if change.where.last_piece):
            for label in change.after:
                forebears[label, change.where.hex].add(change.where.last_piece)
    return forebears


def out_of_hiding(units: Iterable[Unit], catalogue: CounterCatalogue) -> Iterator[SideFact]:
    """For those of them that are HIP."""
    if hidden := [unit for unit in units if unit.box is Box.HIP]:
        yield CameOutOfHiding(tuple(unit.id for unit in hidden), hidden_guns(hidden, catalogue))


def hidden_guns(units: Iterable[Unit], catalogue: CounterCatalogue) -> tuple[str, ...]:
    """The ids of those that may never hide again once they come out (CG4)."""
    return tuple(unit.id for unit in units if unit.box is Box.HIP and catalogue[unit.label].kind is Kind.GUN)


def _likeliest_unit(piece: Piece, free: list[Unit], supplied: Tally[str]) -> Unit:
    def states(unit: Unit) -> set[State]:
        return {STATE_OF[mark] for mark in unit.marks if mark in STATE_OF}

    return likeliest(
        free,
        was_this_piece=lambda unit: unit.piece == piece.id,
        is_noted_in_that_hex=lambda unit: unit.hex == piece.location.hex,
        has_left_the_position=lambda unit: unit.missing,
        has_entered=lambda unit: unit.box is Box.ON_MAP,
        shares_a_state=lambda unit: bool(states(unit) & piece.states),
        supplies_more_of_the_stack=lambda unit: supplied[unit.purchase],
        has_no_state=lambda unit: not states(unit),
    )[0]
