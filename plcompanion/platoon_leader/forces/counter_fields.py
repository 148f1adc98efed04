"""Form fields in which players name counters. What they suggest comes from the card, never from a side's list."""

from collections import Counter as Tally
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from plcompanion.asl.counters import PERSONNEL, VEHICLES, Counter, Kind, State, tally, total_cvp
from plcompanion.asl.trays.lists import ANY_KIND, read_counters, read_losses
from plcompanion.asl.trays.matching import spelled
from plcompanion.engine.errors import BadInput
from plcompanion.engine.questions.forms import Field, Typing
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.battle.state import Loss
from plcompanion.platoon_leader.card.model import SideCard
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.view import View

LIST_LENGTH = 2000
_NOTED = {
    Mark.WOUNDED: State.WOUNDED,
    Mark.HEROIC: State.HEROIC,
    Mark.EMPLACED: State.FORTIFIED,
    Mark.IMMOBILE: State.IMMOBILE,
}

Counters = tuple[Counter, ...]


def written(side: SideCard, labels: Iterable[str]) -> str:
    """Counters as a player would list them."""
    return tally(map(side.trays.short, labels))


def typed(side: SideCard, counters: Iterable[Counter]) -> str:
    """Counters as a field would read them back."""
    return tally(each.with_states(spelled(side.trays, side.trays[each.label])) for each in counters)


def understood(side: SideCard, counters: Iterable[Counter]) -> str:
    """What a field shows before Enter. A HS and a crew are called so, since one figure parts each from a squad."""
    kinds = {Kind.HALF_SQUAD: " HS", Kind.CREW: " crew"}
    names = ((each, side.trays.short(each.label).removesuffix(" crew")) for each in counters)
    return tally(each.with_states(name + kinds.get(each.kind, "")) for each, name in names)


def labels_of(counters: Iterable[Counter]) -> tuple[str, ...]:
    return tuple(counter.label for counter in counters)


def loss_of(counters: Counters, more_cvp: int = 0) -> Loss:
    abandoned = (each for each in counters if State.ABANDONED in each.states and each.kind in VEHICLES)
    others = (each for each in counters if State.OTHER in each.states)
    return Loss(total_cvp(counters) + more_cvp, labels_of(counters), labels_of(abandoned), labels_of(others))


def as_noted(view: View, side: Side, counters: Counters) -> Counters:
    """A 9-2 is taken to be the one that the table knows is wounded, unless it is called "other"."""
    for mark, state in _NOTED.items():
        if bearers := Tally(view.public.marked(side, mark)):
            bearers -= Tally(each.label for each in counters if state in each.states)
            noted = []
            for each in counters:
                plain = not each.states & {state, State.OTHER, State.ABANDONED}
                noted.append(each.given(state) if plain and bearers[each.label] > 0 else each)
                bearers[each.label] -= plain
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
    check: Callable[[Counters], object] | None = None,
    echo: Callable[[Counters], str] | None = None,
    **more: Any,
) -> Field:
    """`wanted` says what belongs here, and the rule. With `noted`, counters take the states that the table knows."""

    def parse(text: str) -> Counters:
        doubted = view.public.marked(side, Mark.ABANDONED) if noted else ()
        counters = read_counters(view.card.sides[side].trays, text, nationality, kinds, abandoned=doubted)
        if wrong := next((counter for counter in counters if counter.kind not in kinds), None):
            raise BadInput(f"{wrong.name} does not belong here: name {wanted}.")
        counters = as_noted(view, side, counters) if noted else counters
        if check:
            check(counters)
        return counters

    echo = echo or (lambda counters: understood(view.card.sides[side], counters))
    options = _Suggestions(view, side, kinds)
    return Field(key, label, parse, Typing.LIST, options=options, echo=echo, longest=LIST_LENGTH, whose=side, **more)


def losses_field(key: str, label: str, view: View, side: Side, **more: Any) -> Field:
    """A CVP total, counters, or some of each."""

    def parse(text: str) -> Loss:
        read = read_losses(view.card.sides[side].trays, text, abandoned=view.public.marked(side, Mark.ABANDONED))
        return loss_of(read.counters, read.cvp - total_cvp(read.counters))

    def echo(loss: Loss) -> str:
        if loss == Loss():
            return ""
        counters = _counters_of(view, side, loss)
        figure = loss.cvp - total_cvp(counters)
        named = understood(view.card.sides[side], as_noted(view, side, counters))
        parts = f"{named} and {figure} more" if figure else named
        doubts = dict.fromkeys(f"{each.name}: {each.doubt}" for each in counters if each.doubt)
        return ". ".join((f"{loss.cvp} CVP: {parts}" if named else f"{loss.cvp} CVP", *doubts))

    card = view.card.sides[side]
    squad = next((each for each in card.printed_counters if each.kind is Kind.SQUAD), None)
    hint = f"A CVP total, or counters{f': 2x {card.trays.short(squad.label)}, 8-0' if squad else ''}."
    options = _Suggestions(view, side, ANY_KIND)
    more |= {"hint": hint, "echo": echo, "longest": LIST_LENGTH, "whose": side}
    return Field(key, label, parse, Typing.LIST, options=options, **more)


def loss_text(view: View, side: Side, losses: Iterable[Loss]) -> str:
    """Losses as a losses field would have them typed."""
    losses = list(losses)
    counters = [counter for loss in losses for counter in _counters_of(view, side, loss)]
    figure = sum(loss.cvp for loss in losses) - total_cvp(counters)
    if figure < 0:  # A counter has been described afresh since it was tallied.
        counters, figure = [], sum(loss.cvp for loss in losses)
    rest = f"{figure} CVP" if figure else "" if counters else "0"
    return ", ".join(filter(None, (typed(view.card.sides[side], counters), rest)))


def _counters_of(view: View, side: Side, loss: Loss) -> Counters:
    said = {State.ABANDONED: Tally(loss.abandoned), State.OTHER: Tally(loss.others)}
    counters = []
    for counter in view.counters(side, loss.counters):
        state = next((state for state, labels in said.items() if labels[counter.label] > 0), None)
        counters.append(counter.given(state) if state else counter)
        if state:
            said[state][counter.label] -= 1
    return tuple(counters)


@dataclass(frozen=True)
class _Suggestions:
    """The counters on the card or described by the players, then the rest of the personnel. Listed only if asked."""

    view: View
    side: Side
    kinds: Collection[Kind]

    def __iter__(self) -> Iterator[str]:
        card = self.view.card.sides[self.side]
        own = {(each.nation, each.name) for each in card.own_counters}
        others = [each for each in card.trays.counters if each.kind in PERSONNEL or (each.nation, each.name) in own]
        fitting = [counter for counter in (*card.printed_counters, *others) if counter.kind in self.kinds]
        fitting.sort(key=lambda counter: counter.kind is Kind.AIRCRAFT)
        return iter(dict.fromkeys(card.trays.short(counter.label) for counter in fitting))
