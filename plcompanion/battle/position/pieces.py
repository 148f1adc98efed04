"""From counters to their pieces, and from one position to the next."""

from collections import Counter as Tally
from collections.abc import Iterable

from plcompanion.asl.counters import VEHICLES, Counter, State
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.model import Marker, Piece, Position
from plcompanion.battle.position.view import PositionView
from plcompanion.engine.steps.step import Part


def pieces_of(view: PositionView, counters: Iterable[Counter]) -> list[Piece]:
    pieces = view.position.pieces
    return [pieces[counter.piece] for counter in counters if counter.piece in pieces]


def leaves_a_wreck(counter: Counter) -> bool:
    return counter.kind in VEHICLES and State.CAPTURED not in counter.states


def wreck_kind(vehicle: Counter) -> MarkerKind:
    return MarkerKind.BURNING_WRECK if State.BURNING in vehicle.states else MarkerKind.WRECK


def wrecks_of(view: PositionView, counters: Iterable[Counter]) -> list[Marker]:
    """Of those that are on the position."""
    return [
        Marker(wreck_kind(counter), piece.location, detail=counter.name)
        for counter in counters
        if leaves_a_wreck(counter) and counter.piece
        for piece in pieces_of(view, [counter])
    ]


def replace_position(old: Position, new: Position, text: str) -> Part[None]:
    placed = tuple(piece for piece in new.pieces.values() if old.pieces.get(piece.id) != piece)
    removed = tuple(piece for piece in old.pieces if piece not in new.pieces)
    markers = None if Tally(new.markers) == Tally(old.markers) else new.markers
    if placed or removed or markers is not None:
        yield PositionChanged(text, placed, removed, markers)
