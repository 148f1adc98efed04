"""Keeps the position in step with losses that were named in play, where it is plain which counters they were."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import replace

from plcompanion.asl.counters import Counter, Counters
from plcompanion.battle.casualties.model import Loss, changed_counters, labels_of, lost_counters, what_is_left
from plcompanion.battle.position.facts import LeftOnPosition, PositionChanged
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.naming import on_position
from plcompanion.battle.position.pieces import pieces_of, wrecks_of
from plcompanion.battle.position.view import PositionView
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.steps.step import Part

_BeforeAndAfter = tuple[Counter, Counters]
"""A counter, with what is left of it."""


def losses_on_position(view: PositionView, side: Side, loss: Loss, already: Iterable[Loss]) -> Counters:
    """Those that it eliminates and that are plainly there, each with its piece."""
    fates = _new_fates(view, side, loss, already)
    placed = on_position(view, side, tuple(counter for counter, _ in fates))
    return tuple(counter for counter, (_, after) in zip(placed, fates, strict=True) if counter.piece and not after)


def take_off_position(view: PositionView, side: Side, loss: Loss, already: Iterable[Loss] = ()) -> Part[None]:
    """Those of `already` have been seen to."""
    position = view.position
    if not position.of(side):
        return
    fates = _new_fates(view, side, loss, already)
    placed = on_position(view, side, tuple(counter for counter, _ in fates))
    gone = pieces_of(view, placed)
    ids, wrecks = position.new_ids(), wrecks_of(view, placed)
    heirs: list[Piece] = []
    for counter, (_, after) in zip(placed, fates, strict=True):
        if counter.piece and after:
            piece = position.pieces[counter.piece]
            made = [replace(piece.given(*heir.states), id=next(ids), label=heir.label) for heir in after]
            held = (weapon for weapon in position.of(side) if weapon.carrier == counter.piece and weapon not in gone)
            heirs += [*made, *(replace(weapon, carrier=made[0].id) for weapon in held)]
    if gone:
        markers = (*position.markers, *wrecks) if wrecks else None
        yield PositionChanged("", tuple(heirs), tuple(piece.id for piece in gone), markers)
    listed = {piece.label for piece in position.of(side)}
    if unplaced := tuple(counter.label for counter in placed if not counter.piece and counter.label in listed):
        yield LeftOnPosition(side, unplaced)


def point_out_on_position(view: PositionView, side: Side, loss: Loss, already: Iterable[Loss]) -> Part[None]:
    """After a take-down in play, a loss that was not tallied may or may not have been taken off by then."""
    counters = tuple(counter for counter, _ in _new_fates(view, side, loss, already))
    listed = {piece.label for piece in view.position.of(side)}
    placed = on_position(view, side, counters)
    if labels := tuple(
        counter.label for counter in placed if counter.piece or (not counter.hex and counter.label in listed)
    ):
        yield LeftOnPosition(side, labels)


def _new_fates(view: PositionView, side: Side, loss: Loss, already: Iterable[Loss]) -> list[_BeforeAndAfter]:
    """States are not compared, since a loss does not keep which of two like counters was the captured one."""

    def kind_of(counter: Counter, after: Counters) -> tuple[str, str, tuple[str, ...]]:
        return counter.label, counter.hex, labels_of(after)

    seen = Tally(kind_of(*fate) for earlier in already for fate in _fates(view, side, earlier))
    fates = []
    for fate in _fates(view, side, loss):
        seen[kind_of(*fate)] -= 1
        if seen[kind_of(*fate)] < 0:
            fates.append(fate)
    return fates


def _fates(view: PositionView, side: Side, loss: Loss) -> list[_BeforeAndAfter]:
    lost = [(counter, ()) for counter in lost_counters(view, side, loss)]
    changed = [(counter, what_is_left(view, side, change)) for counter, change in changed_counters(view, side, loss)]
    return [*lost, *changed]
