"""The field in which players say what a side lost."""

from collections import Counter as Tally
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from plcompanion.asl.counters import Counter, Counters, State, total_cvp
from plcompanion.asl.infantry import vehicle_crew
from plcompanion.asl.reader.lists import KnownCounters
from plcompanion.asl.reader.losses import Change, read_losses
from plcompanion.asl.reader.wording import LIST_LENGTH, typed, typed_name, understood
from plcompanion.battle.casualties.model import (
    CounterChange,
    Loss,
    changed_counters,
    labels_of,
    loss_of,
    lost_counters,
    place_of,
    what_is_left,
)
from plcompanion.battle.position.naming import labels_in_hex, on_position, with_hexes_checked
from plcompanion.battle.position.view import PositionView
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.forms import Field, Typing


@immutable
class CounterNotes:
    """What both players know of a side's counters, besides what the position shows."""

    noted: Callable[[], Mapping[str, State]] = dict
    is_in_state: Callable[[Counter, State], bool] = lambda counter, state: False
    with_states: Callable[[Counters], Counters] = lambda counters: counters


_NO_NOTES = CounterNotes()


def loss_field(
    key: str,
    label: str,
    view: PositionView,
    side: Side,
    notes: CounterNotes = _NO_NOTES,
    *,
    placed: bool = True,
    **more: Any,
) -> Field:
    """A CVP total, counters, or some of each. Unless `placed` is off, the counters are looked for on the position."""

    def is_known_as(counter: Counter, state: State) -> bool:
        # Later steps ask only who was eliminated.
        return placed or notes.is_in_state(counter, state) or _is_shown_as(view, side, counter, state)

    def parse(text: str) -> Loss:
        known = KnownCounters(notes.noted(), partial(labels_in_hex, view, side), is_known_as)
        read = read_losses(view.catalogue(side), text, known)
        captured = (counter.given(State.CAPTURED) for counter in read.captured)
        named = (*read.counters, *captured, *(change.before for change in read.changes))
        figure = read.cvp - total_cvp((*read.counters, *read.captured))
        named = on_position(view, side, named, text) if placed else with_hexes_checked(view, named)
        lost = named[: len(named) - len(read.changes)]
        changes = tuple(
            CounterChange(before.label, labels_of(change.after), place_of(before), change.after[0].states)
            for before, change in zip(named[len(lost) :], read.changes, strict=True)
        )
        survivors, bailed_out = _found(view, side, read.survivors, text), tuple(lost[at] for at in read.bailed_out)
        return replace(loss_of(lost, figure), changes=changes, survivors=survivors, bailed_out=bailed_out)

    def echo(loss: Loss) -> str:
        if loss == Loss():
            return ""
        catalogue, counters = view.catalogue(side), lost_counters(view, side, loss)
        figure = loss.cvp - _worth(view, side, loss)
        named = ", ".join(
            filter(None, (understood(catalogue, notes.with_states(counters)), _changes(view, side, [loss])))
        )
        parts = f"{named} and {figure} more" if figure > 0 else f"{named}, less {-figure}" if figure else named
        doubts = dict.fromkeys(f"{counter.name}: {counter.doubt}" for counter in counters if counter.doubt)
        in_play = (*loss.survivors, *(replace(vehicle_crew(vehicle), hex=vehicle.hex) for vehicle in loss.bailed_out))
        left = [f"Still in play: {understood(catalogue, in_play)}"] if in_play else []
        return ". ".join((f"{loss.cvp} CVP: {parts}" if named else f"{loss.cvp} CVP", *left, *doubts))

    return Field(key, label, parse, Typing.LIST, echo=echo, longest=LIST_LENGTH, whose=side, **more)


def _is_shown_as(view: PositionView, side: Side, counter: Counter, state: State) -> bool:
    place = with_hexes_checked(view, (counter,))[0].hex
    own = (piece for piece in view.position.of(side) if not piece.is_captive)
    alike = [piece for piece in own if piece.label == counter.label and place in ("", piece.location.hex)]
    return bool(alike) and all(state in piece.states for piece in alike)


def _found(view: PositionView, side: Side, survivors: Counters, text: str) -> Counters:
    """They are looked for without their new states, which their pieces have yet to be given."""
    bare = tuple(replace(counter, states=counter.states & {State.OTHER}) for counter in survivors)
    placed = on_position(view, side, bare, text) if survivors else ()
    return tuple(counter.given(*said.states) for counter, said in zip(placed, survivors, strict=True))


def loss_text(
    view: PositionView, side: Side, losses: Iterable[Loss], with_states: Callable[[Counters], Counters] = tuple
) -> str:
    """Losses as a losses field would have them typed."""
    losses = list(losses)
    total = sum(loss.cvp for loss in losses)
    figure = total - sum(_worth(view, side, loss) for loss in losses)
    counters = [counter for loss in losses for counter in lost_counters(view, side, loss)]
    named = [typed(view.catalogue(side), with_states(tuple(counters))), _changes(view, side, losses)]
    if figure:
        named.append(f"{figure} CVP" if figure > 0 else f"less {-figure} CVP")
    return ", ".join(filter(None, named)) or "0"


def _worth(view: PositionView, side: Side, loss: Loss) -> int:
    changed = changed_counters(view, side, loss)
    reduced = sum(Change(before, what_is_left(view, side, change)).cvp for before, change in changed)
    return total_cvp(lost_counters(view, side, loss)) + reduced


def _changes(view: PositionView, side: Side, losses: Iterable[Loss]) -> str:
    catalogue = view.catalogue(side)
    changes = Tally(
        (before, what_is_left(view, side, change))
        for loss in losses
        for before, change in changed_counters(view, side, loss)
    )
    items = []
    for (before, after), count in changes.items():
        words = f"{typed_name(catalogue, before)} to {typed(catalogue, after)}"
        # Two squads "to 2x" a HS would read as two Reductions.
        items += [f"{count}x {words}"] if count > 1 and len(after) == 1 else [words] * count
    return ", ".join(items)
