"""Noting a casualty in play."""

from collections.abc import Callable
from typing import Any

from plcompanion.asl.counters import Counters
from plcompanion.asl.reader.wording import understood
from plcompanion.battle.casualties.crews import with_crews_settled
from plcompanion.battle.casualties.field import TypedLoss, loss_text
from plcompanion.battle.casualties.model import Loss
from plcompanion.battle.casualties.taking_off import as_taken_off, take_off_position
from plcompanion.battle.play.facts import Tallied
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.questions.forms import Field, Form
from plcompanion.engine.steps.step import Part

Settle = Callable[[Any, Side, TypedLoss], Part[TypedLoss]]


def settle_on_position(view: BattleView, side: Side, typed: TypedLoss) -> Part[TypedLoss]:
    """What a losses field comes to, once those that are still in play have been seen to."""
    if typed.survivors:
        yield from give_states(view, typed.survivors)
        yield Noted(f"Still in play: {understood(view.catalogue(side), typed.survivors)}.")
    return (yield from with_crews_settled(view, side, typed))


def give_states(view: BattleView, counters: Counters) -> Part[None]:
    """To the pieces of those that are on the position."""
    pieces = view.position.pieces
    changed = (counter for counter in counters if counter.piece and counter.states - pieces[counter.piece].states)
    if told := tuple(pieces[counter.piece].given(*counter.states) for counter in changed):
        yield PositionChanged(placed=told)


def tally_loss(view: BattleView, side: Side, field: Field, settle: Settle = settle_on_position) -> Part[None]:
    text = "Name a counter that is gone, or say what happened: 447 reduced, replaced, deployed, hardened or captured."
    typed = (yield Form("casualty", text, (field,), "Tally"))[field.key]
    settled = yield from settle(view, side, typed)
    if (loss := as_taken_off(settled)) != Loss():
        yield Tallied(side, loss, view.turn)
        yield from take_off_position(view, side, settled)


def lost_words(view: BattleView, side: Side, losses: list[Loss]) -> str:
    """Empty if nothing has been tallied."""
    named = f": {loss_text(view, side, losses)}" if any(loss.counters or loss.changes for loss in losses) else ""
    return f"{sum(loss.cvp for loss in losses)} CVP lost{named}" if losses else ""
