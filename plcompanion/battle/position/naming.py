"""Which counters on the position are meant, when the players name some."""

from collections import Counter as Tally
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from plcompanion.asl.counters import Counter, Counters, State
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.lists import LIST_ITEM
from plcompanion.asl.reader.losses import read_losses
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.view import PositionView
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side


def with_hexes_checked(view: PositionView, counters: Counters) -> Counters:
    setting = view.stack_setting() if any(each.hex for each in counters) else None
    return tuple(
        replace(each, hex=setting.location(each.hex).hex) if setting and each.hex else each for each in counters
    )


def labels_in_hex(view: PositionView, side: Side, typed: str) -> set[str]:
    """Empty for what is no hex, which is refused once the counters have been read."""
    if pieces := view.position.of(side):
        with suppress(BadInput):
            name = view.stack_setting().location(typed).hex
            return {each.label for each in pieces if each.location.hex == name and not each.is_captive}
    return set()


def on_position(view: PositionView, side: Side, counters: Counters, text: str | None = None) -> Counters:
    """Each with its piece and that piece's states, where the position leaves no doubt.

    Given the `text` that named them, it asks about any that are in doubt. One that is called "other" is not there.
    """
    counters = with_hexes_checked(view, counters)
    free = [piece for piece in view.position.of(side) if not piece.is_captive]
    if not free:
        return counters
    placed = list(counters)
    wanted = Tally(each.label for each in counters if not each.hex and State.OTHER not in each.states)
    for at in sorted(range(len(counters)), key=lambda at: not counters[at].hex):
        counter = counters[at]
        if State.OTHER in counter.states:
            continue
        alike = [each for each in free if each.label == counter.label and counter.hex in ("", each.location.hex)]
        alike = [each for each in alike if each.id == counter.piece] or alike
        alike = [each for each in alike if each.location.level == counter.level] or alike
        alike = [each for each in alike if counter.states <= each.states] or alike
        if not counter.hex and len({each.location.hex for each in alike}) > 1 and len(alike) > wanted[counter.label]:
            if text is not None:
                raise _which(view, side, counter, alike, text)
            continue
        if alike:
            piece = min(alike, key=lambda each: len(each.states))
            free.remove(piece)
            placed[at] = replace(counter.given(*piece.states), hex=piece.location.hex, piece=piece.id)
    return tuple(placed)


def _which(view: PositionView, side: Side, counter: Counter, alike: list[Piece], text: str) -> Unclear:
    catalogue = view.catalogue(side)
    hexes = list(dict.fromkeys(each.location.hex for each in sorted(alike, key=lambda each: each.location.map_order)))
    message = f"Which {counter.name}? Write its hex, as in {counter.name} in {hexes[0]}."

    def rewordings() -> Iterator[Rewording]:
        for item in LIST_ITEM.finditer(text):
            with suppress(BadInput):
                read = read_losses(catalogue, item[0])
                named = (*read.counters, *read.captured, *read.survivors, *(change.before for change in read.changes))
                if any(
                    each.label == counter.label and not each.hex and (each.states == counter.states or read.survivors)
                    for each in named
                ):
                    start, end = item.end() - len(item[0].lstrip()), item.start() + len(item[0].rstrip())
                    yield from (
                        Rewording(f"The one in {each}", f"{text[:end]} in {each}{text[end:]}") for each in hexes
                    )
                    yield Rewording("One that is not on the position", f"{text[:start]}other {text[start:]}")
                    return

    return Unclear(message, rewordings())
