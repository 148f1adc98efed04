"""The field in which players say what a side lost."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import groupby
from typing import Any

from plcompanion.asl.counters import NOWHERE, Counter, Counters, State
from plcompanion.asl.infantry import vehicle_crew
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.lists import KnownCounters
from plcompanion.asl.reader.losses import Change, read_losses
from plcompanion.asl.reader.wording import LIST_LENGTH, typed, typed_name, understood
from plcompanion.battle.casualties.model import Loss, fates_in, labels_of, loss_from, worth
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


class Moment(Enum):
    """How far the position can be trusted to show a counter that is lost."""

    CURRENT = auto()
    """It shows the map as it is, so the players are asked in which hex."""
    IN_PLAY = auto()
    """Counters have moved since it was typed. One that is not plainly there is left on it."""
    AFTERWARDS = auto()
    """It was typed after the loss, so what it shows may be another of the same kind."""


@immutable
class TypedLoss:
    """What a losses field holds."""

    fates: tuple[Change, ...] = ()
    """Each counter that is lost or changed, apart from the `tallied`."""
    more_cvp: int = 0
    """Beyond what the counters score. It may be less than nothing."""
    tallied: tuple[Change, ...] = ()
    """Those that were named before, in play, and have been seen to."""
    survivors: Counters = ()
    """Those that were only wounded, broken or the like."""
    bailed_out: Counters = ()
    """Those of the vehicles whose crews are still in play."""

    @property
    def cvp(self) -> int:
        return worth((*self.tallied, *self.fates)) + self.more_cvp

    @property
    def recorded(self) -> Loss:
        return loss_from((*self.tallied, *self.fates), self.cvp)


def loss_field(
    key: str,
    label: str,
    view: PositionView,
    side: Side,
    notes: CounterNotes = _NO_NOTES,
    *,
    moment: Moment = Moment.CURRENT,
    tally: Sequence[Loss] = (),
    **more: Any,
) -> Field:
    """A CVP total, counters, or some of each. A counter that the `tally` has already is not looked for again."""

    def is_known_as(counter: Counter, state: State) -> bool:
        # Later steps ask only who was eliminated.
        return moment is Moment.CURRENT or notes.is_in_state(counter, state) or _is_shown_as(view, side, counter, state)

    def parse(text: str) -> TypedLoss:
        known = KnownCounters(notes.noted(), partial(labels_in_hex, view, side), is_known_as, view.year)
        read = read_losses(view.catalogue(side), text, known)
        lost = (*read.counters, *(counter.given(State.CAPTURED) for counter in read.captured))
        named = _with_counters([*(Change(counter, ()) for counter in lost), *read.changes], with_hexes_checked, view)
        earlier = _paired(named, fates_in(view, side, tally))
        new = [at for at in range(len(named)) if at not in earlier]
        fates = [named[at] for at in new]
        if moment is not Moment.AFTERWARDS:
            find = partial(on_position, side=side, text=text, ask_for_hex=moment is Moment.CURRENT)
            fates = _with_counters(fates, find, view)
        tallied = (Change(named[at].before.at(earlier[at].before.where), named[at].after) for at in sorted(earlier))
        bailed_out = tuple(fate.before for at, fate in zip(new, fates, strict=True) if at in read.bailed_out)
        survivors = _found(view, side, read.survivors, text)
        return TypedLoss(tuple(fates), read.cvp - worth(named), tuple(tallied), survivors, bailed_out)

    def echo(loss: TypedLoss) -> str:
        if loss == TypedLoss():
            return ""
        catalogue, fates, figure = view.catalogue(side), (*loss.tallied, *loss.fates), loss.more_cvp
        lost = tuple(fate.before for fate in fates if not fate.after)
        hulks = tuple(map(partial(_as_written, loss), lost))
        named = ", ".join(filter(None, (understood(catalogue, notes.with_states(hulks)), _changes(catalogue, fates))))
        parts = f"{named} and {figure} more" if figure > 0 else f"{named}, less {-figure}" if figure else named
        doubts = dict.fromkeys(f"{counter.name}: {counter.doubt}" for counter in lost if counter.doubt)
        in_play = (*loss.survivors, *(vehicle_crew(vehicle).at(vehicle.where) for vehicle in loss.bailed_out))
        left = [f"Still in play: {understood(catalogue, in_play)}"] if in_play else []
        return ". ".join((f"{loss.cvp} CVP: {parts}" if named else f"{loss.cvp} CVP", *left, *doubts))

    return Field(key, label, parse, Typing.LIST, echo=echo, longest=LIST_LENGTH, whose=side, **more)


def _as_written(loss: TypedLoss, counter: Counter) -> Counter:
    """A vehicle whose crew got out scores as an Abandoned one, but nobody has called it that."""
    return replace(counter, states=counter.states - {State.ABANDONED}) if counter in loss.bailed_out else counter


def _with_counters(fates: list[Change], change: Callable[..., Counters], view: PositionView) -> list[Change]:
    counters = change(view, counters=tuple(fate.before for fate in fates))
    return [Change(counter, fate.after) for counter, fate in zip(counters, fates, strict=True)]


def _paired(named: Sequence[Change], tallied: Sequence[Change]) -> dict[int, Change]:
    """The tallied fate that each of those named repeats, by its place among them. The closest are paired first."""

    def in_hex(fate: Change) -> object:
        return fate.before.label, fate.before.hex, labels_of(fate.after)

    def in_location(fate: Change) -> object:
        return in_hex(fate), fate.before.where.level or 0

    def as_scored(fate: Change) -> object:
        return in_location(fate), fate.before.states & {State.ABANDONED, State.CAPTURED}

    pairs, left = dict[int, Change](), list(tallied)
    for told_by in (as_scored, in_location, in_hex):
        for at, fate in enumerate(named):
            if at not in pairs and (same := next((old for old in left if told_by(old) == told_by(fate)), None)):
                pairs[at] = left.pop(left.index(same))
    for at, fate in enumerate(named):  # The tally filled in a hex that the players have typed over.
        alike = (old for old in left if in_hex(fate) == (old.before.label, "", labels_of(old.after)))
        if at not in pairs and (same := next(alike, None)):
            pairs[at] = left.pop(left.index(same))
    return pairs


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
    view: PositionView, side: Side, losses: Sequence[Loss], with_states: Callable[[Counters], Counters] = tuple
) -> str:
    """Losses as a losses field would have them typed."""
    catalogue, fates = view.catalogue(side), fates_in(view, side, losses)
    lost = tuple(fate.before for fate in fates if not fate.after)
    named = [typed(catalogue, with_states(lost)), _changes(catalogue, fates)]
    if figure := sum(loss.cvp for loss in losses) - worth(fates):
        named.append(f"{figure} CVP" if figure > 0 else f"less {-figure} CVP")
    return ", ".join(filter(None, named)) or "0"


def _changes(catalogue: CounterCatalogue, fates: Iterable[Change]) -> str:
    def words_for(fate: Change) -> str:
        result = (
            "makes a hero" if fate.makes_a_hero else f"to {typed(catalogue, [heir.at(NOWHERE) for heir in fate.after])}"
        )
        return f"{typed_name(catalogue, fate.before)} {result}"

    items = []
    # Only neighbours are counted together, since a change may be to what an earlier one left.
    for (words, heirs), alike in groupby((words_for(fate), len(fate.after)) for fate in fates if fate.after):
        count = len(list(alike))
        # Two squads "to 2x" a HS would read as two Reductions.
        items += [f"{count}x {words}"] if count > 1 and heirs == 1 else [words] * count
    return ", ".join(items)
