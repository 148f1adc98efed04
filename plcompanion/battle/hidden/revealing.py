"""Showing a hidden record to both players."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from plcompanion.asl.counters import VEHICLES, Counter, Kind
from plcompanion.battle.hidden.place import SecretPlace
from plcompanion.battle.hidden.stack import HiddenStack
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.model import Marker, Piece, Position
from plcompanion.battle.position.text import rewritten
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.tabletop.own_figures.facts import CounterShown


def counters_shown(view: BattleView, named: Iterable[Counter]) -> Iterator[CounterShown]:
    """For those of them that the side described in private."""
    names = {counter.name for counter in named}
    own = (counter for counter in view.state.described if counter not in view.public.described)
    return (CounterShown(counter) for counter in own if counter.name in names)


def put_in_view(view: BattleView, pieces: Sequence[Piece], markers: Sequence[Marker]) -> Iterator[PositionChanged]:
    if pieces or markers:
        yield PositionChanged("", tuple(pieces), markers=(*view.position.markers, *markers) if markers else None)


def facing_of(view: BattleView, label: str, place: SecretPlace) -> str:
    return place.facing if view.catalogue(view.side)[label].kind in (Kind.GUN, *VEHICLES) else ""


def stack_shown(view: BattleView, hidden: HiddenStack) -> Iterator[PublicFact]:
    """Players who keep no position are not given one."""
    yield from counters_shown(view, (piece.counter for piece in hidden.line.stack.pieces))
    if view.position:
        new = rewritten(Position(ids_used=view.position.ids_used), [hidden.line])
        pieces = [
            piece
            if piece.facing or piece.is_captive
            else replace(piece, facing=facing_of(view, piece.label, hidden.place))
            for piece in new.pieces.values()
        ]
        yield from put_in_view(view, pieces, new.markers)
