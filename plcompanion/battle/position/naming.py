"""Which counters on the position are meant, when the players name some."""

import re
from collections import Counter as Tally
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from plcompanion.asl.counters import MMC, Counter, Counters, State
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.lists import list_items
from plcompanion.asl.reader.losses import read_losses
from plcompanion.asl.reader.words import IN_A_HEX, lowered
from plcompanion.battle.position.matching import likeliest
from plcompanion.battle.position.model import Piece
from plcompanion.battle.position.stack_text import piece_name
from plcompanion.battle.position.text import StackSetting
from plcompanion.battle.position.view import CurrentCatalogues, PositionView
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side


def with_hexes_checked(view: PositionView, counters: Counters) -> Counters:
    setting = view.stack_setting() if any(counter.hex for counter in counters) else None
    return tuple(
        counter.at(replace(counter.where, hex=_hex_meant(view, setting, counter.hex)))
        if setting and counter.hex
        else counter
        for counter in counters
    )


def _hex_meant(view: PositionView, setting: StackSetting, typed: str) -> str:
    """It needs no board if only one such hex holds anything."""
    if typed[0].isdigit():
        return setting.location(typed).hex
    hexes = {piece.location.hex for piece in view.position.pieces.values()}
    return setting.location_among(hexes | {marker.location.hex for marker in view.position.markers}, typed).hex


def labels_in_hex(view: PositionView, side: Side, typed: str) -> set[str]:
    """Empty for what is no hex, which is refused once the counters have been read."""
    if pieces := view.position.of(side):
        with suppress(BadInput):
            name = _hex_meant(view, view.stack_setting(), typed)
            return {piece.label for piece in pieces if piece.location.hex == name and not piece.is_captive}
    return set()


def on_position(
    view: PositionView, side: Side, counters: Counters, text: str | None = None, *, ask_for_hex: bool = True
) -> Counters:
    """Each with its piece and that piece's states, where the position leaves no doubt.

    Given the `text` that named them, it asks about any that are in doubt. One that is called "other" is not there.
    """
    counters = with_hexes_checked(view, counters)
    free = [piece for piece in view.position.of(side) if not piece.is_captive]
    placed = [counter.at(replace(counter.where, piece="")) for counter in counters]
    sought = [at for at, counter in enumerate(counters) if State.OTHER not in counter.states] if free else []
    sought.sort(key=lambda at: _vagueness(counters[at]))
    wanted = Tally(counters[at] for at in sought)
    for at in sought:
        counter = counters[at]
        # In play, it may as well be one that its side has not shown.
        is_in_doubt = not (ask_for_hex or counter.hex) and counter.kind in MMC and view.has_sealed(side)
        alike = [] if is_in_doubt else _pieces_like(counter, free)
        wanted[counter] -= 1
        if len(alike) > wanted[counter] + 1 and len(kinds := _told_apart(view, alike)) > 1:
            is_in_one_hex = len({piece.location.hex for piece in alike}) == 1
            if text is not None and (ask_for_hex or is_in_one_hex):
                raise _which(view, side, counter, kinds, text)
        elif alike:
            free.remove(piece := alike[0])
            placed[at] = counter.given(*piece.states).at(piece.where)
    return tuple(placed)


def _vagueness(counter: Counter) -> tuple[bool, ...]:
    """Those that say most about themselves choose first."""
    return not counter.piece, not counter.hex, counter.where.level is None, not counter.states


def _pieces_like(counter: Counter, pieces: list[Piece]) -> list[Piece]:
    return likeliest(
        (piece for piece in pieces if piece.label == counter.label and counter.hex in ("", piece.location.hex)),
        was_picked=lambda piece: piece.id == counter.piece,
        is_at_that_level=lambda piece: piece.location.level == counter.where.level,
        is_in_those_states=lambda piece: counter.states - {State.CAPTURED} <= piece.states,
    )


def _told_apart(view: PositionView, alike: list[Piece]) -> dict[str, Piece]:
    """One for each way in which they can be described. Those that are described alike are as good as each other."""
    catalogues, pieces, kinds = CurrentCatalogues(view), view.position.pieces, dict[str, Piece]()
    for piece in sorted(alike, key=lambda piece: piece.location.map_order):
        words = f"{piece.location} {piece_name(piece, catalogues)} {piece.facing}".strip()
        if held := [piece_name(other, catalogues) for other in pieces.values() if other.carrier == piece.id]:
            words += f" with {' + '.join(sorted(held))}"
        if holder := pieces.get(piece.carrier):
            words += f" of the {piece_name(holder, catalogues)}"
        kinds.setdefault(words, piece)
    return kinds


def _which(view: PositionView, side: Side, counter: Counter, kinds: dict[str, Piece], text: str) -> Unclear:
    hexes = Tally(piece.location.hex for piece in kinds.values())
    message = f"Which {counter.name}? Write its hex, as in {counter.name} in {next(iter(hexes))}."
    if len(hexes) == 1:
        message = f"Which {counter.name}? Those in {next(iter(hexes))} are not all alike."
    item = next(_items_naming(view, side, counter, text), None)
    if item is None:
        return Unclear(f"{message} Name one counter at a time, with commas between.")
    start, end = item.end() - len(item[0].lstrip()), item.start() + len(item[0].rstrip())
    place = re.search(IN_A_HEX, lowered(item[0]))
    cut = item.start() + place.end() if place else end

    def meaning(words: str, piece: Piece) -> Rewording:
        where = "" if place else f" in {piece.location.hex}"
        if hexes[piece.location.hex] == 1:
            return Rewording(f"The one in {piece.location.hex}", text[:cut] + where + text[cut:])
        return Rewording(words, f"{text[:cut]}{where} #{piece.id}{text[cut:]}")

    rewordings = [meaning(*kind) for kind in kinds.items()]
    return Unclear(
        message, [*rewordings, Rewording("One that is not on the position", f"{text[:start]}other {text[start:]}")]
    )


def _items_naming(view: PositionView, side: Side, counter: Counter, text: str) -> Iterator[re.Match[str]]:
    """Those that have not picked a piece yet."""
    for item in list_items(text):
        with suppress(BadInput):
            read = read_losses(view.catalogue(side), item[0])
            captured = (named.given(State.CAPTURED) for named in read.captured)
            fated = (*read.counters, *captured, *(change.before for change in read.changes))
            living = (replace(named, states=counter.states) for named in read.survivors)
            if not counter.piece and counter in with_hexes_checked(view, (*fated, *living)):
                yield item
