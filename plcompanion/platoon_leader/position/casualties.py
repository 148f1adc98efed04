"""Keeps the position in step with losses that were named in play, where it is plain which counters they were."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import replace

from plcompanion.asl.counters import Counter, Counters
from plcompanion.asl.position.model import Piece
from plcompanion.engine.sides import Side
from plcompanion.engine.step import Part
from plcompanion.platoon_leader.battle.state import Loss
from plcompanion.platoon_leader.forces.loss_fields import changed_counters, lost_counters
from plcompanion.platoon_leader.position.changes import pieces_of, wrecks_of
from plcompanion.platoon_leader.position.facts import LeftOnPosition, PositionChanged
from plcompanion.platoon_leader.position.naming import on_position
from plcompanion.platoon_leader.view import View

_Fate = tuple[Counter, tuple[str, ...]]
"""A counter, with what is left of it."""


def losses_on_position(view: View, side: Side, loss: Loss, already: Iterable[Loss]) -> Counters:
    """Those that it eliminates and that are plainly there, each with its piece."""
    fates = _new_fates(view, side, loss, already)
    placed = on_position(view, side, tuple(counter for counter, _ in fates))
    return tuple(each for each, (_, after) in zip(placed, fates, strict=True) if each.piece and not after)


def take_off_position(view: View, side: Side, loss: Loss, already: Iterable[Loss] = ()) -> Part[None]:
    """Those of `already` have been seen to. A side's own list follows at 2.2, when the losses are final."""
    position = view.public.position
    if not position.of(side):
        return
    fates = _new_fates(view, side, loss, already)
    placed = on_position(view, side, tuple(counter for counter, _ in fates))
    gone = pieces_of(view, placed)
    ids, wrecks = position.new_ids(), wrecks_of(view, placed)
    heirs: list[Piece] = []
    for counter, (_, after) in zip(placed, fates, strict=True):
        if counter.piece and after:
            made = [replace(position.pieces[counter.piece], id=next(ids), label=label) for label in after]
            held = (each for each in position.of(side) if each.carrier == counter.piece and each not in gone)
            heirs += [*made, *(replace(each, carrier=made[0].id) for each in held)]
    if gone:
        markers = (*position.markers, *wrecks) if wrecks else None
        yield PositionChanged("", tuple(heirs), tuple(piece.id for piece in gone), markers)
    listed = {piece.label for piece in position.of(side)}
    if unplaced := tuple(each.label for each in placed if not each.piece and each.label in listed):
        yield LeftOnPosition(side, unplaced)


def point_out_on_position(view: View, side: Side, loss: Loss, already: Iterable[Loss]) -> Part[None]:
    """After a take-down in play, a loss that was not tallied may or may not have been taken off by then."""
    counters = tuple(counter for counter, _ in _new_fates(view, side, loss, already))
    listed = {piece.label for piece in view.public.position.of(side)}
    placed = on_position(view, side, counters)
    if labels := tuple(each.label for each in placed if each.piece or (not each.hex and each.label in listed)):
        yield LeftOnPosition(side, labels)


def as_off_position(view: View, side: Side, loss: Loss) -> Loss:
    """After a take-down in play, a lost counter is none of those on the position, unless it has been left there."""
    if not view.public.last.taken_down:
        return loss
    left = Tally(label for owner, label in view.public.still_on_position if owner is side)
    gone = Tally(loss.counters) - Tally(loss.abandoned) - left
    return replace(loss, others=tuple((gone | Tally(loss.others)).elements()))


def _new_fates(view: View, side: Side, loss: Loss, already: Iterable[Loss]) -> list[_Fate]:
    """States are not compared, since a loss does not keep which of two like counters was the captured one."""
    seen = Tally((counter.label, counter.hex, after) for each in already for counter, after in _fates(view, side, each))
    fates = []
    for counter, after in _fates(view, side, loss):
        seen[counter.label, counter.hex, after] -= 1
        if seen[counter.label, counter.hex, after] < 0:
            fates.append((counter, after))
    return fates


def _fates(view: View, side: Side, loss: Loss) -> list[_Fate]:
    lost = [(counter, ()) for counter in lost_counters(view, side, loss)]
    changed = [(counter, change.after) for counter, change in changed_counters(view, side, loss)]
    return [*lost, *changed]
