"""Form fields in which players name counters. What they suggest comes from the card, never from a side's list."""

from collections import Counter as Tally
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any

from plcompanion.asl.counters import ANY_KIND, PERSONNEL, Counters, Kind, State
from plcompanion.asl.reader.lists import KnownCounters, read_counters
from plcompanion.asl.reader.wording import LIST_LENGTH, understood
from plcompanion.battle.position.naming import labels_in_hex, on_position
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.forms import Field, Typing
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.views import View

_NOTED = {
    Mark.WOUNDED: State.WOUNDED,
    Mark.HEROIC: State.HEROIC,
    Mark.EMPLACED: State.FORTIFIED,
    Mark.IMMOBILE: State.IMMOBILE,
}


def noted_states(view: View, side: Side) -> dict[str, State]:
    """By label. Being Abandoned counts most, since it changes what a vehicle scores."""
    marks = (*_NOTED.items(), (Mark.ABANDONED, State.ABANDONED))
    return {label: state for mark, state in marks for label in view.public.marked(side, mark)}


def as_noted(view: View, side: Side, counters: Counters) -> Counters:
    """A 9-2 that is not called "other" has all the states that both players know of."""
    for mark, state in _NOTED.items():
        if bearers := Tally(view.public.marked(side, mark)):
            bearers -= Tally(counter.label for counter in counters if state in counter.states)
            noted = []
            for counter in counters:
                plain = not counter.piece and not counter.states & {state, State.OTHER, State.ABANDONED}
                noted.append(counter.given(state) if plain and bearers[counter.label] > 0 else counter)
                bearers[counter.label] -= plain
            counters = tuple(noted)
    return counters


def counters_field(
    key: str,
    label: str,
    view: View,
    side: Side,
    kinds: Collection[Kind] = ANY_KIND,
    wanted: str = "",
    *,
    nationality: str = "",
    noted: bool = False,
    placed: bool = False,
    check: Callable[[Counters], object] | None = None,
    echo: Callable[[Counters], str] | None = None,
    **more: Any,
) -> Field:
    """`wanted` says what belongs here, and the rule. With `noted`, counters take the states that are known in public.

    With `placed` they are looked for on the position.
    """

    def parse(text: str) -> Counters:
        doubted = noted_states(view, side) if noted else {}
        known = KnownCounters(doubted, partial(labels_in_hex, view, side))
        counters = read_counters(view.catalogue(side), text, nationality, kinds, known=known)
        if wrong := next((counter for counter in counters if counter.kind not in kinds), None):
            raise BadInput(f"{wrong.name} does not belong here: name {wanted}.")
        counters = on_position(view, side, counters, text) if placed else counters
        counters = as_noted(view, side, counters) if noted else counters
        if check:
            check(counters)
        return counters

    echo = echo or (lambda counters: understood(view.catalogue(side), counters))
    options = Suggestions(view, side, kinds)
    return Field(key, label, parse, Typing.LIST, options=options, echo=echo, longest=LIST_LENGTH, whose=side, **more)


@immutable
class Suggestions:
    """The counters on the card or described by the players, then the rest of the personnel. Listed only if asked."""

    view: View
    side: Side
    kinds: Collection[Kind]

    def __iter__(self) -> Iterator[str]:
        card = self.view.card.sides[self.side]
        own = {(counter.nation, counter.name) for counter in card.own_counters}
        others = [
            counter
            for counter in card.catalogue.counters
            if counter.kind in PERSONNEL or (counter.nation, counter.name) in own
        ]
        fitting = [counter for counter in (*card.printed_counters, *others) if counter.kind in self.kinds]
        fitting.sort(key=lambda counter: counter.kind is Kind.AIRCRAFT)
        return iter(dict.fromkeys(card.catalogue.short(counter.label) for counter in fitting))
