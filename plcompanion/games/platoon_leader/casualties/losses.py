"""The pieces with which any step from 2.2 to 2.16 records losses."""

from collections import Counter as Tally
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from plcompanion.asl.counters import LEADERS, PERSONNEL, VEHICLES, WEAPONS, Counter, Counters, State
from plcompanion.asl.infantry import vehicle_crew
from plcompanion.battle.casualties.crews import commander_of
from plcompanion.battle.casualties.field import TypedLoss
from plcompanion.battle.casualties.model import Loss, fates_in, labels_of, loss_of, lost_counters, places_of
from plcompanion.battle.play.tally import give_states, settle_on_position
from plcompanion.battle.position.facts import PositionChanged
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.pieces import pieces_of, wrecks_of
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.casualties.fields import campaign_loss_field
from plcompanion.games.platoon_leader.facts.aftermath import CalledFor
from plcompanion.games.platoon_leader.facts.counters import Lost, Marked, Unmarked
from plcompanion.games.platoon_leader.position.battlefield import battlefield
from plcompanion.games.platoon_leader.position.changes import exchange, labels_off_position, mark, put_markers
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.views import View

_NOTHING: Mapping[Side, str] = MappingProxyType({})
FOLLOWED = {
    State.WOUNDED: (Mark.WOUNDED, "2.201"),
    State.HEROIC: (Mark.HEROIC, "2.221"),
    State.IMMOBILE: (Mark.IMMOBILE, "2.16"),
    State.ABANDONED: (Mark.ABANDONED, "2.16"),
}
"""The mark that each state leaves, and the step that deals with it."""


def ask_losses(view: View, text: str, *, expected: bool = False, known: Mapping[Side, str] = _NOTHING) -> Script:
    before = dict(view.public.last.suffered)
    fields = tuple(
        campaign_loss_field(
            side, f"{view.name(side)} losses", view, side, default=known.get(side, ""), extra=not expected
        )
        for side in SIDES
    )
    losses = yield Form("losses", text, fields)
    for side in SIDES:
        yield from record_typed_loss(view, side, losses[side])
    return losses_since(view, before)


def record_typed_loss(view: View, side: Side, loss: TypedLoss) -> Part[None]:
    yield from record_loss(view, side, (yield from settle_loss(view, side, loss)).recorded)


def settle_loss(view: View, side: Side, typed: TypedLoss) -> Part[TypedLoss]:
    """A campaign also follows those that are still in play, and are not on the position."""
    yield from _mark_by_kind(view, side, typed.survivors)
    loss = yield from settle_on_position(view, side, typed)
    if crews := tuple(map(vehicle_crew, loss.bailed_out)):
        yield from exchange(view, side, (), crews, "Bailed out")
    return loss


def record_loss(view: View, side: Side, loss: Loss, *, even_none: bool = False) -> Part[None]:
    if loss == Loss() and not even_none:
        return
    counters = lost_counters(view, side, loss)
    wrecks = wrecks_of(view, counters)
    taken = pieces_of(view, (counter for counter in counters if State.CAPTURED in counter.states))
    for fate in fates_in(view, side, [loss]):  # Changes come first, since what one became may be among the lost.
        if fate.after:
            heirs = yield from exchange(view, side, (fate.before,), fate.after, "Reduced" if fate.cvp else "Changed")
            yield from note_states(view, side, tuple(heir.given(*fate.after[0].states) for heir in heirs))
    yield Lost(side, replace(loss, changes=()))
    if wrecks:
        yield from put_markers(view, "", wrecks)
    if taken:
        yield PositionChanged(placed=tuple(map(partial(_in_enemy_hands, view), taken)))


def _in_enemy_hands(view: View, piece: Piece) -> Piece:
    person = view.catalogue(piece.side)[piece.label].kind in PERSONNEL
    return replace(piece.given(State.PRISONER if person else State.CAPTURED), side=piece.side.enemy, carrier="")


def eliminate(view: View, side: Side, counters: Counters) -> Part[None]:
    """What the side had taken from the enemy only leaves the position: it was scored when it was captured."""
    counters = _with_commanders(view, counters)
    captives = [piece for piece in pieces_of(view, counters) if piece.is_captive]
    if own := tuple(counter for counter in counters if counter.piece not in {piece.id for piece in captives}):
        yield from record_loss(view, side, loss_of(own))
    if captives:
        yield PositionChanged(
            f"Remove {battlefield(view).words(captives)}.", removed=tuple(piece.id for piece in captives)
        )


def _with_commanders(view: View, counters: Counters) -> Counters:
    """An armor leader shares the fate of his crew."""
    own = [piece for piece in pieces_of(view, counters) if not piece.is_captive]
    gone = {piece.id for piece in own}
    commanders = dict.fromkeys(filter(None, (commander_of(view, piece, gone) for piece in own)))
    return *counters, *map(battlefield(view).counter, commanders)


def abandon(view: View, side: Side, vehicle: Counter, leaders: Counters) -> Part[None]:
    """Its crew and any armor leader are scored now, and the hull when it is wrecked."""
    yield from eliminate(view, side, leaders)
    if vehicle.crew_cvp:
        yield Lost(side, Loss(vehicle.crew_cvp))
    if (
        not vehicle.piece
        and vehicle.label in view.public.marked(side, Mark.IMMOBILE)
        and State.IMMOBILE in vehicle.states
    ):
        yield Unmarked(side, vehicle.label, Mark.IMMOBILE)
    yield from mark(view, side, (vehicle,), Mark.ABANDONED)
    yield from call_for("2.16", side, (vehicle,), named=False)


def call_for(step_id: str, side: Side, counters: Counters, *, named: bool = True) -> Part[None]:
    """The position finds those that are on it by itself."""
    if labels := labels_off_position(counters):
        yield CalledFor(step_id, side, labels if named else ())


def leave_weapons(side: Side, counters: Counters) -> Part[None]:
    """Nobody is left to hold those among these counters."""
    yield from call_for("2.15", side, tuple(counter for counter in counters if counter.kind in WEAPONS))


def note_states(view: View, side: Side, counters: Counters) -> Part[None]:
    yield from _mark_by_kind(view, side, counters)
    yield from give_states(view, counters)


def _mark_by_kind(view: View, side: Side, counters: Counters) -> Part[None]:
    """What the players call wounded, heroic, immobile or Abandoned need not be named again at its own step."""
    if fanatics := [counter for counter in counters if State.FANATIC in counter.states and not counter.piece]:
        yield Marked(side, labels_of(fanatics), Mark.FANATIC, places=places_of(fanatics))
    followed = [counter for counter in counters if counter.kind in (*LEADERS, *VEHICLES) and not counter.piece]
    for state, (left, step_id) in FOLLOWED.items():
        bearers = [counter for counter in followed if state in _states_to_follow(counter)]
        if new := Tally(labels_of(bearers)) - Tally(view.public.marked(side, left)):
            places = places_of(bearers) if new.total() == len(bearers) else ()
            yield Marked(side, labels_of(bearers) if places else tuple(new.elements()), left, places=places)
            yield CalledFor(step_id, side)


def _states_to_follow(counter: Counter) -> frozenset[State]:
    """An Abandoned vehicle is asked about once, whether or not it could move."""
    return frozenset((State.ABANDONED,)) if State.ABANDONED in counter.states else counter.states


def only_called(view: View, step_id: str) -> bool:
    """Whether a result alone has brought the step up. Its counter may have been lost since."""
    return step_id in view.public.calls and not (view.public.guided or view.topic_of(step_id) in view.public.ticked)


def expects(view: View, step_id: str) -> bool:
    """Whether the players ticked the step, or a result called for it. Otherwise they are only being walked through."""
    return view.topic_of(step_id) in view.public.ticked or step_id in view.public.calls


def losses_since(view: View, before: dict[Side, int]) -> str:
    """The CVP that each side has suffered since, for the checklist."""
    lost = [view.public.last.suffered[side] - before[side] for side in SIDES]
    return "+{} / +{}".format(*lost) if any(lost) else ""
