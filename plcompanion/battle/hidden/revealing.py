"""Showing a hidden record to both players."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from plcompanion.asl.counters import VEHICLES, Counter, Kind
from plcompanion.battle.casualties.model import fates_in
from plcompanion.battle.hidden.facts import PutInView
from plcompanion.battle.hidden.kinds import COVERED, RESERVE_KINDS
from plcompanion.battle.hidden.own_text import Placing
from plcompanion.battle.hidden.works import markers_for
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.model import Location, Marker, Piece
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.sides import Side
from plcompanion.tabletop.own_figures.facts import CounterShown


def counters_shown(view: BattleView, named: Iterable[Counter]) -> Iterator[CounterShown]:
    """For those of them that the side described in private."""
    names = {counter.name for counter in named}
    own = (counter for counter in view.state.described if counter not in view.public.described)
    return (CounterShown(counter) for counter in own if counter.name in names)


def pieces_for(view: BattleView, placing: Placing, ids: Iterator[str]) -> list[Piece]:
    """A facing that was given with the hex is that of each Gun or vehicle there."""
    assert placing.place
    named, place = [next(ids) for _ in placing.stack.pieces], placing.place
    return [
        Piece(
            piece_id,
            view.side,
            written.counter.label,
            place.location,
            written.counter.states,
            written.facing or (place.facing if written.counter.kind in (Kind.GUN, *VEHICLES) else ""),
            "" if written.carrier is None else named[written.carrier],
        )
        for piece_id, written in zip(named, placing.stack.pieces, strict=True)
    ]


def without_the_lost(view: BattleView, pieces: Iterable[Piece], unique: Collection[str] = ()) -> list[Piece]:
    """A counter may be tallied as lost or Reduced in its hex while it is still hidden, and be revealed afterwards.

    The side has only one of each label in `unique`, so that needs no hex.
    """
    left = list(pieces)
    for fate in fates_in(view, view.side, view.public.now.tally[view.side] if view.public.in_battle else ()):
        where = fate.before.where
        alike = (piece for piece in left if piece.label == fate.before.label)
        there = (piece for piece in alike if piece.location.hex == where.hex or piece.label in unique)
        if not where.last_piece and len(fate.after) < 2 and (piece := next(there, None)):
            at = left.index(piece)
            left[at : at + 1] = [replace(piece, label=heir.label) for heir in fate.after]
    ids = {piece.id for piece in left}
    return [piece if piece.carrier in ids else replace(piece, carrier="") for piece in left]


def cover_for(side: Side, kind: str, location: Location) -> Marker:
    """It is the same whatever is beneath it."""
    return Marker(
        MarkerKind.CONCEALMENT, location, side, f"cloak {RESERVE_KINDS[kind]}" if kind in RESERVE_KINDS else ""
    )


def put_in_view(view: BattleView, placings: Iterable[Placing], pieces: Sequence[Piece]) -> PutInView:
    """With their fortifications, less any that the players have typed in already."""
    markers, covers = list[Marker](), list[Marker]()
    for placing in placings:
        if placing.place is None:
            continue
        there = [marker for marker in view.position.markers if marker.location == placing.place.location]
        new = (work for work in placing.works if all(marker.kind is not work.kind for marker in there))
        markers += markers_for(new, view.side, placing.place)
        if placing.kind in COVERED:
            wanted = cover_for(view.side, placing.kind, placing.place.location).detail.lower()
            own = [
                marker
                for marker in there
                if marker.kind is MarkerKind.CONCEALMENT and marker.side is not view.side.enemy
            ]
            covers += ([marker for marker in own if marker.detail.lower() == wanted] or own)[:1]
    return PutInView(view.side, tuple(pieces), tuple(markers), tuple(covers))
