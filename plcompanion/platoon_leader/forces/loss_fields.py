"""The field in which players say what a side lost."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from plcompanion.asl.counters import Counter, Counters, Kind, State, total_cvp
from plcompanion.asl.trays.lists import ANY_KIND, Known
from plcompanion.asl.trays.losses import Change, read_losses
from plcompanion.engine.questions.forms import Field, Typing
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.battle.state import CounterChange, Loss, Whereabouts, place_of, with_places
from plcompanion.platoon_leader.forces.counter_fields import (
    LIST_LENGTH,
    Suggestions,
    as_noted,
    labels_of,
    loss_of,
    typed,
    typed_name,
    understood,
)
from plcompanion.platoon_leader.forces.marks import STATE_OF, Mark
from plcompanion.platoon_leader.position.naming import labels_in_hex, on_position, with_hexes_checked
from plcompanion.platoon_leader.view import View


def losses_field(key: str, label: str, view: View, side: Side, *, placed: bool = True, **more: Any) -> Field:
    """A CVP total, counters, or some of each. Unless `placed` is off, the counters are looked for on the position."""

    def is_known_as(counter: Counter, state: State) -> bool:
        return placed or _is_known_as(view, side, counter, state)  # Later steps ask only who was eliminated.

    def parse(text: str) -> Loss:
        known = Known(view.public.marked(side, Mark.ABANDONED), partial(labels_in_hex, view, side), is_known_as)
        read = read_losses(view.card.sides[side].trays, text, known)
        captured = (each.given(State.CAPTURED) for each in read.captured)
        named = (*read.counters, *captured, *(change.before for change in read.changes))
        figure = read.cvp - total_cvp((*read.counters, *read.captured))
        named = on_position(view, side, named, text) if placed else with_hexes_checked(view, named)
        lost = named[: len(named) - len(read.changes)]
        changes = tuple(
            CounterChange(before.label, labels_of(change.after), place_of(before))
            for before, change in zip(named[len(lost) :], read.changes, strict=True)
        )
        return replace(loss_of(lost, figure), changes=changes, survivors=_found(view, side, read.survivors, text))

    def echo(loss: Loss) -> str:
        if loss == Loss():
            return ""
        card, counters = view.card.sides[side], lost_counters(view, side, loss)
        figure = loss.cvp - _worth(view, side, loss)
        named = ", ".join(
            filter(None, (understood(card, as_noted(view, side, counters)), _changes(view, side, [loss])))
        )
        parts = f"{named} and {figure} more" if figure else named
        doubts = dict.fromkeys(f"{each.name}: {each.doubt}" for each in counters if each.doubt)
        left = [f"Still in play: {understood(card, loss.survivors)}"] if loss.survivors else []
        return ". ".join((f"{loss.cvp} CVP: {parts}" if named else f"{loss.cvp} CVP", *left, *doubts))

    card = view.card.sides[side]
    squad = next((each for each in card.printed_counters if each.kind is Kind.SQUAD), None)
    hint = f"A CVP total, or counters{f': 2x {card.trays.short(squad.label)}, 8-0' if squad else ''}."
    more |= {"hint": hint, "echo": echo, "longest": LIST_LENGTH, "whose": side}
    return Field(key, label, parse, Typing.LIST, options=Suggestions(view, side, ANY_KIND), **more)


def _is_known_as(view: View, side: Side, counter: Counter, state: State) -> bool:
    """Whether both players know that it was in that state already."""
    public, place = view.public, with_hexes_checked(view, (counter,))[0].hex
    own = (each for each in public.position.of(side) if not each.is_captive)
    alike = [each for each in own if each.label == counter.label and place in ("", each.location.hex)]
    if state is State.ABANDONED and any(counter.label in loss.abandoned for loss in public.now.tally[side]):
        return True
    marked = any((side, counter.label, mark) in public.marks for mark in STATE_OF if STATE_OF[mark] is state)
    return marked or (bool(alike) and all(state in each.states for each in alike))


def _found(view: View, side: Side, survivors: Counters, text: str) -> Counters:
    """They are looked for without their new states, which their pieces have yet to be given."""
    bare = tuple(replace(each, states=each.states & {State.OTHER}) for each in survivors)
    placed = on_position(view, side, bare, text) if survivors else ()
    return tuple(each.given(*said.states) for each, said in zip(placed, survivors, strict=True))


def tallied_words(view: View, side: Side) -> str:
    """What the battle's tally names. Empty if it holds only totals."""
    losses = view.public.now.tally[side]
    return loss_text(view, side, losses) if any(loss.counters or loss.changes for loss in losses) else ""


def loss_text(view: View, side: Side, losses: Iterable[Loss]) -> str:
    """Losses as a losses field would have them typed."""
    losses = list(losses)
    total = sum(loss.cvp for loss in losses)
    figure = total - sum(_worth(view, side, loss) for loss in losses)
    counters = [counter for loss in losses for counter in lost_counters(view, side, loss)]
    named = [typed(view.card.sides[side], counters), _changes(view, side, losses)]
    if figure < 0:  # A counter has been described afresh since it was tallied.
        named, figure = [], total
    return ", ".join(filter(None, (*named, f"{figure} CVP" * bool(figure)))) or "0"


def _worth(view: View, side: Side, loss: Loss) -> int:
    changed = changed_counters(view, side, loss)
    reduced = sum(Change(before, view.counters(side, change.after)).cvp for before, change in changed)
    return total_cvp(lost_counters(view, side, loss)) + reduced


def _changes(view: View, side: Side, losses: Iterable[Loss]) -> str:
    card = view.card.sides[side]
    changes = Tally((before, each.after) for loss in losses for before, each in changed_counters(view, side, loss))
    items = []
    for (before, after), count in changes.items():
        words = f"{typed_name(card, before)} to {typed(card, view.counters(side, after))}"
        # Two squads "to 2x" a HS would read as two Reductions.
        items += [f"{count}x {words}"] if count > 1 and len(after) == 1 else [words] * count
    return ", ".join(items)


def lost_counters(view: View, side: Side, loss: Loss) -> Counters:
    said = {
        State.ABANDONED: Tally(loss.abandoned),
        State.OTHER: Tally(loss.others),
        State.CAPTURED: Tally(loss.captured),
    }
    trays, counters = view.card.sides[side].trays, []
    for label, place in with_places(loss.counters, loss.places):
        states = [state for state, labels in said.items() if labels[label] > 0]
        for state in states:
            said[state][label] -= 1
        counters.append(_at(trays[label].given(*states), place))
    return tuple(counters)


def changed_counters(view: View, side: Side, loss: Loss) -> list[tuple[Counter, CounterChange]]:
    return [(_at(view.card.sides[side].trays[change.before], change.where), change) for change in loss.changes]


def _at(counter: Counter, place: Whereabouts) -> Counter:
    return (
        replace(counter, hex=place.hex, piece=place.piece, level=place.level) if place.hex or place.piece else counter
    )
