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
    setting = view.stack_setting() if any(counter.hex for counter in counters) else None
    return tuple(
        replace(counter, hex=setting.location(counter.hex).hex) if setting and counter.hex else counter
        for counter in counters
    )


def labels_in_hex(view: PositionView, side: Side, typed: str) -> set[str]:
    """Empty for what is no hex, which is refused once the counters have been read."""
    if pieces := view.position.of(side):
        with suppress(BadInput):
            name = view.stack_setting().location(typed).hex
            return {piece.label for piece in pieces if piece.location.hex == name and not piece.is_captive}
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
    wanted = Tally(named.label for named in counters if not named.hex and State.OTHER not in named.states)
    for at in sorted(range(len(counters)), key=lambda at: not counters[at].hex):
        counter = counters[at]
        if State.OTHER in counter.states:
            continue
        alike = [
            candidate
            for candidate in free
            if candidate.label == counter.label and counter.hex in ("", candidate.location.hex)
        ]
        alike = [candidate for candidate in alike if candidate.id == counter.piece] or alike
        alike = [candidate for candidate in alike if candidate.location.level == counter.level] or alike
        alike = [candidate for candidate in alike if counter.states <= candidate.states] or alike
        if (
            not counter.hex
            and len({candidate.location.hex for candidate in alike}) > 1
            and len(alike) > wanted[counter.label]
        ):
            if text is not None:
                raise _which(view, side, counter, alike, text)
            continue
        if alike:
            piece = min(alike, key=lambda candidate: len(candidate.states))
            free.remove(piece)
            placed[at] = replace(counter.given(*piece.states), hex=piece.location.hex, piece=piece.id)
    return tuple(placed)


def _which(view: PositionView, side: Side, counter: Counter, alike: list[Piece], text: str) -> Unclear:
    catalogue = view.catalogue(side)
    hexes = list(
        dict.fromkeys(candidate.location.hex for candidate in sorted(alike, key=lambda piece: piece.location.map_order))
    )
    message = f"Which {counter.name}? Write its hex, as in {counter.name} in {hexes[0]}."

    def rewordings() -> Iterator[Rewording]:
        for item in LIST_ITEM.finditer(text):
            with suppress(BadInput):
                read = read_losses(catalogue, item[0])
                named = (*read.counters, *read.captured, *read.survivors, *(change.before for change in read.changes))
                if any(
                    other.label == counter.label
                    and not other.hex
                    and (other.states == counter.states or read.survivors)
                    for other in named
                ):
                    start, end = item.end() - len(item[0].lstrip()), item.start() + len(item[0].rstrip())
                    yield from (
                        Rewording(f"The one in {hex_name}", f"{text[:end]} in {hex_name}{text[end:]}")
                        for hex_name in hexes
                    )
                    yield Rewording("One that is not on the position", f"{text[:start]}other {text[start:]}")
                    return

    return Unclear(message, rewordings())
