"""The facts that change counters, whether or not they are on the position."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain

from plcompanion.asl.counters import Counter, Counters, Kind, State, tally
from plcompanion.battle.casualties.model import places_of
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.model import Location, Marker, Piece
from plcompanion.battle.position.pieces import pieces_of
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.engine.steps.step import Part
from plcompanion.games.platoon_leader.facts.counters import Exchanged, Marked
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.state.marks import STATE_OF, Mark
from plcompanion.games.platoon_leader.view.views import View


def labels_off_position(counters: Iterable[Counter]) -> tuple[str, ...]:
    return tuple(counter.label for counter in counters if not counter.piece)


def mark(view: View, side: Side, counters: Counters, mark: Mark) -> Part[None]:
    if labels := labels_off_position(counters):
        yield Marked(side, labels, mark)
    if pieces := pieces_of(view, counters):
        states = (STATE_OF[mark], *([State.ISOLATED] if mark is Mark.SHORT_OF_AMMUNITION else []))
        field = battlefield(view)
        listed = tally(f"{field.name(piece.without(*states))} in {piece.location}" for piece in pieces)
        text = f"{capitalised(mark)}: {listed}."
        yield PositionChanged(text, tuple(piece.given(*states) for piece in pieces))


def clear_states(view: View, pieces: Collection[Piece], *states: State, text: str = "") -> Part[None]:
    """`text` leads the list of them in the log."""
    now = view.public.position.pieces
    cleared = tuple(
        now[piece.id].without(*states) for piece in pieces if piece.id in now and now[piece.id].states & {*states}
    )
    if cleared:
        yield PositionChanged(text and f"{text} {battlefield(view).words(cleared)}.", cleared)


def move(view: View, pieces: Collection[Piece], to: Location) -> Part[None]:
    """Whatever they carry stays behind, unless it is among them. An armor leader goes with his crew."""
    if not pieces:
        return
    field = battlefield(view)
    leaders = (other for piece in pieces for other in field.held_by(piece) if field.kind(other) is Kind.ARMOR_LEADER)
    pieces = list(dict.fromkeys((*pieces, *leaders)))
    going = {piece.id for piece in pieces}
    dropped = (
        replace(other, carrier="") for piece in pieces for other in field.held_by(piece) if other.id not in going
    )
    moved = (replace(piece, location=to, carrier=piece.carrier if piece.carrier in going else "") for piece in pieces)
    yield PositionChanged(f"Move {field.words(pieces)} to {to}.", (*moved, *dropped))


def exchange(
    view: View, side: Side, gone: Counters, came: Counters, why: str, *, other: bool = False, at: Location | None = None
) -> Part[Counters]:
    """Returns those that came. On the position they stand where the first that went did, unless told where."""
    pieces = pieces_of(view, gone)
    heirs: tuple[Piece, ...] = ()
    if location := at or (pieces[0].location if pieces else None):
        states = frozenset.intersection(*(piece.states for piece in pieces)) if pieces else frozenset()
        states |= {
            State.ENCIRCLED for piece in pieces if State.ENCIRCLED in piece.states and piece.location == location
        }
        ids = chain((piece.id for piece in pieces[:1]), view.public.position.new_ids())
        heirs = tuple(Piece(next(ids), side, counter.label, location, states) for counter in came)
        came = tuple(map(battlefield(view).counter, heirs))
    labels = tuple(counter.label for counter in gone), tuple(counter.label for counter in came)
    other = other or any(State.OTHER in counter.states for counter in gone)
    yield Exchanged(side, *labels, why, other, places_of(gone), heirs)
    return came


def put_markers(view: View, text: str, added: Iterable[Marker] = (), removed: Collection[Marker] = ()) -> Part[None]:
    kept = (marker for marker in view.public.position.markers if marker not in removed)
    yield PositionChanged(text, markers=(*kept, *added))
