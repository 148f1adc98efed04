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
    return [pieces[each.piece] for each in counters if each.piece in pieces]


def wrecks_of(view: PositionView, counters: Iterable[Counter]) -> list[Marker]:
    vehicles = [each for each in counters if each.kind in VEHICLES and each.piece and State.CAPTURED not in each.states]
    return [
        Marker(MarkerKind.WRECK, piece.location, detail=each.name)
        for each in vehicles
        for piece in pieces_of(view, [each])
    ]


def replace_position(old: Position, new: Position, text: str) -> Part[None]:
    placed = tuple(piece for piece in new.pieces.values() if old.pieces.get(piece.id) != piece)
    removed = tuple(each for each in old.pieces if each not in new.pieces)
    markers = None if Tally(new.markers) == Tally(old.markers) else new.markers
    if placed or removed or markers is not None:
        yield PositionChanged(text, placed, removed, markers)
