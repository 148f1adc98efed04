"""Keeps the position in step with losses that were named in play, where it is plain which counters they were."""

from dataclasses import replace

from plcompanion.asl.counters import Whereabouts
from plcompanion.asl.reader.losses import Change
from plcompanion.battle.casualties.field import TypedLoss
from plcompanion.battle.casualties.model import Loss
from plcompanion.battle.position.facts import LeftOnPosition, PositionChanged
from plcompanion.battle.position.model import Location, Marker, Piece
from plcompanion.battle.position.pieces import leaves_a_wreck, pieces_of, wreck_kind, wrecks_of
from plcompanion.battle.position.view import PositionView
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.steps.step import Part


def take_off_position(view: PositionView, side: Side, loss: TypedLoss) -> Part[None]:
    """What is left of a counter keeps its id, and so its weapons."""
    position, fates = view.position, loss.fates
    lost = [fate.before for fate in fates if not fate.after]
    ids, heirs = position.new_ids(), list[Piece]()
    for fate in fates:
        for piece in pieces_of(view, [fate.before]):
            heirs += [
                replace(piece.given(*heir.states), id=next(ids) if number else piece.id, label=heir.label)
                for number, heir in enumerate(fate.after)
            ]
    gone, wrecks = tuple(piece.id for piece in pieces_of(view, lost)), wrecks_of(view, lost)
    entered = (
        counter for counter in lost if leaves_a_wreck(counter) and counter.hex and not counter.piece and position
    )
    wrecks += (Marker(wreck_kind(counter), Location(counter.hex), detail=counter.name) for counter in entered)
    if gone or heirs or wrecks:
        yield PositionChanged("", tuple(heirs), gone, (*position.markers, *wrecks) if wrecks else None)
    listed = {piece.label for piece in position.of(side)}
    unplaced = (fate.before.label for fate in fates if not fate.before.piece)
    if labels := tuple(label for label in unplaced if label in listed):
        yield LeftOnPosition(side, labels)


def as_taken_off(loss: TypedLoss) -> Loss:
    """Its counters still say which pieces they were, but nothing more is done to those."""

    def off(where: Whereabouts) -> Whereabouts:
        return replace(where, piece="", last_piece=where.piece) if where.piece else where

    fates = tuple(Change(fate.before.at(off(fate.before.where)), fate.after) for fate in loss.fates)
    return replace(loss, fates=fates).recorded


def point_out_on_position(view: PositionView, side: Side, loss: TypedLoss) -> Part[None]:
    """After a take-down in play, a loss that was not tallied may or may not have been taken off by then."""
    own = [piece for piece in view.position.of(side) if not piece.is_captive]
    shown = {(piece.label, place) for piece in own for place in ("", piece.location.hex)}
    if labels := tuple(fate.before.label for fate in loss.fates if (fate.before.label, fate.before.hex) in shown):
        yield LeftOnPosition(side, labels)
