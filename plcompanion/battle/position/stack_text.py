"""One stack as a line of text, read and written. Whatever is written reads back the same."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from plcompanion.asl.counters import MMC, PERSONNEL, VEHICLES, WEAPONS, Counter, Kind, State, tally
from plcompanion.asl.levels import HEX_NAME
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Unclear
from plcompanion.asl.reader.lists import OWN_WORDS, read_standing
from plcompanion.asl.reader.matching import spelled
from plcompanion.asl.reader.words import BARE_W, IN_A_HEX, lowered
from plcompanion.battle.position.markers import ASIDE, GUN_SHELTERS, WRECKS, MarkerKind, marker_words, read_marker
from plcompanion.battle.position.model import Marker, Piece
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.spelling import plain
from plcompanion.engine.basics.text import remembered

_ITEM = re.compile(r"(?:\[[^\]]*\]|\([^()]*\)|(?<![0-9x])[0-9],[0-9] ?cm|[^,;|\t])+", re.IGNORECASE)
_FACING = re.compile(
    rf"\(?\b(?:(?P<arc>[vt]?ca)|facing)\s*[:=]?\s*(?P<way>{HEX_NAME}\s*[/-]\s*{HEX_NAME}|{HEX_NAME}|[1-6]|[ns][ew]?|[ew])\b\)?",
    re.IGNORECASE,
)
_REPEATED = re.compile(r"(?P<first>[1-9]) ?x ?\((?P<item>.+)\)|\((?P<other>.+)\) ?x ?(?P<last>[1-9])", re.IGNORECASE)
_LEADS_TO_A_MARKER = re.compile(r" (?:(?:in|under|on|behind|and|\+) (?:an? |the )?)?", re.IGNORECASE)
_GONE = re.compile(r"\b(?:lost|dead|killed|kia|elim|eliminated|destroyed|ko|burning|burnt|recalled)\b", re.IGNORECASE)
_HIDDEN = re.compile(r"\b(?:hip|hidden)\b", re.IGNORECASE)
_WITH = re.compile(
    rf"\s+(?:with|{BARE_W}|carrying|manning|towing)\s+|\s*\bw/(?!o\b)\s*|\s+\+\s+|\+(?=[a-z])"
    r"|(?:(?<=[0-9]{3})|(?<=-[0-9]-[0-9]))\+",
    re.IGNORECASE,
)
_CAPTIVE = re.compile(r"\(?\b(?:captured|capt|cap|prisoners?|pows?)\b\.?\)?", re.IGNORECASE)
_TAKEN_BY = {Kind.GUN: (*MMC, *VEHICLES), Kind.ARMOR_LEADER: VEHICLES}
_NOTHING = ("", "-", "none", "nothing", "empty")


@immutable
class WrittenPiece:
    counter: Counter
    facing: str = ""
    carrier: int | None = None
    """Its place in the same stack."""


@immutable
class WrittenStack:
    pieces: tuple[WrittenPiece, ...] = ()
    markers: tuple[tuple[MarkerKind, str], ...] = ()


@remembered  # A whole position is read again at every key.
def read_stack(
    text: str,
    own: CounterCatalogue | None,
    enemy: CounterCatalogue | None,
    nationality: str = "",
    anyones: tuple[CounterCatalogue, ...] = (),
) -> WrittenStack:
    """Without `own` trays it may hold only markers, and any SW of `anyones`.

    A nationality holds until the line names another.
    """
    pieces: list[WrittenPiece] = []
    markers: list[tuple[MarkerKind, str]] = []
    for found in _ITEM.finditer(plain(text)):
        item = " ".join(found[0].split()).removesuffix(".")
        if item.lower() in _NOTHING:
            continue
        item, asides = _with_asides_apart(item)
        item, marker = _with_marker_apart(item)
        for count, kind, detail in filter(None, (marker, *map(read_marker, asides))):
            markers += [(kind, detail)] * count
        if item and own is None:
            markers += ((MarkerKind.LOOSE_WEAPON, name) for name in _loose_weapons(item, anyones))
        if item and own:
            first, times = len(pieces), _REPEATED.fullmatch(item)
            for _ in range(int(times["first"] or times["last"]) if times else 1):
                _add_counters(pieces, (times["item"] or times["other"]) if times else item, own, enemy, nationality)
            if marker and marker[1] in GUN_SHELTERS:
                pieces[first:] = map(_fortified, pieces[first:])
    return WrittenStack(tuple(pieces), tuple(markers))


def _loose_weapons(item: str, anyones: Iterable[CounterCatalogue]) -> list[str]:
    """Only a SW can be nobody's, since it scores no CVP."""
    for catalogue in anyones:
        for nationality in catalogue.nationalities:
            with suppress(BadInput):
                counters = read_standing(
                    catalogue, re.sub(r"(?i)^(?:unpossessed|loose|dropped) ", "", item), nationality
                )
                if counters and all(counter.kind is Kind.SW for counter in counters):
                    return [counter.with_states(counter.name) for counter in counters]
    raise BadInput(f"{item!r} is no marker that the app knows. A unit or Gun goes under its side. {OWN_WORDS}")


def _with_asides_apart(item: str) -> tuple[str, list[str]]:
    """As in "668 Prep Fire" and "668 [radio contact]"."""
    whole = read_marker(item)
    if whole and not (whole[1] in WRECKS and "[" in item):
        return item, []
    return " ".join(ASIDE.sub(" ", item).split()), ASIDE.findall(item)


def _with_marker_apart(item: str) -> tuple[str, tuple[int, MarkerKind, str] | None]:
    """An item is counters, a marker, or counters and then a marker, as in "668 in a trench"."""
    if marker := read_marker(item):
        return "", marker
    for gap in _LEADS_TO_A_MARKER.finditer(item):
        marker = read_marker(item[gap.end() :])
        if marker and marker[1] not in WRECKS and (gap[0].strip() or not marker[2] or "+" in marker[2]):
            return item[: gap.start()], marker
    return item, None


def _fortified(piece: WrittenPiece) -> WrittenPiece:
    return replace(piece, counter=piece.counter.given(State.FORTIFIED)) if piece.counter.kind is Kind.GUN else piece


def _add_counters(
    pieces: list[WrittenPiece], item: str, own: CounterCatalogue, enemy: CounterCatalogue | None, nationality: str
) -> None:
    start = len(pieces)
    for part in _WITH.split(item):
        facing = " ".join(map(_facing_words, _FACING.finditer(part)))
        name = _FACING.sub("", part).strip()
        earlier = (
            written.counter.nationality
            for written in reversed(pieces)
            if written.counter.nationality in own.nationalities
        )
        first = len(pieces)
        try:
            counters = _counters(name, own, enemy, next(earlier, nationality), pieces, joined=first - start)
        except Unclear as unclear:
            if unclear.unknown and not unclear.rewordings:
                unclear.add_advice(OWN_WORDS)
            raise
        pieces[:] = [replace(piece, counter=counter) for piece, counter in zip(pieces, counters, strict=False)]
        pieces += map(WrittenPiece, counters[first:])
        if facing:
            is_of_what_came_before = all(counter.kind is Kind.ARMOR_LEADER for counter in counters[first:])
            _face(pieces, first - 1 if is_of_what_came_before else first, facing)
    _hand_out(pieces, start, joined=bool(_WITH.search(item)))


def _counters(
    name: str,
    own: CounterCatalogue,
    enemy: CounterCatalogue | None,
    nationality: str,
    pieces: list[WrittenPiece],
    joined: int,
) -> tuple[Counter, ...]:
    """Those of the pieces so far, which `name` may give a state, and then any that it names."""
    before = tuple(written.counter for written in pieces)
    if not name:
        return before
    if _HIDDEN.search(name):
        raise BadInput("Both players see the position: write what is hidden in your own hidden records.")
    if _GONE.search(name):
        raise BadInput(f"Leave out what is gone, or write wreck in place of {name!r}.")
    if re.search(IN_A_HEX, lowered(name)):
        raise BadInput(f"{name!r} names a hex of its own: give it a line of its own.")
    if not _CAPTIVE.search(name):
        return read_standing(own, name, nationality, before, joined)
    if enemy is None:
        raise BadInput("To name a prisoner or a captured weapon, give the other side's nation too.")
    taken = read_standing(enemy, _CAPTIVE.sub("", name).strip())
    if not taken:
        raise BadInput(f"Write {name!r} straight before the counter that was taken, with no comma.")
    if len(set(taken)) > 1:
        raise BadInput(f"Which of {name!r} is captured? Put a comma between the counters.")
    return *before, *(
        counter.given(State.PRISONER if counter.kind in PERSONNEL else State.CAPTURED) for counter in taken
    )


def _facing_words(found: re.Match[str]) -> str:
    return f"{found['arc'] or 'CA'} {'/'.join(re.split(r'[ /-]+', found['way']))}".upper()


def _face(pieces: list[WrittenPiece], first: int, facing: str) -> None:
    turning = [at for at in range(max(first, 0), len(pieces)) if pieces[at].counter.kind in (*WEAPONS, *VEHICLES)]
    if not turning:
        raise BadInput(f"Only a Gun, weapon or vehicle has a facing: write {facing} straight after its name.")
    for at in turning:
        pieces[at] = replace(pieces[at], facing=f"{pieces[at].facing} {facing}".strip())


def _hand_out(pieces: list[WrittenPiece], start: int, *, joined: bool) -> None:
    """Each goes to the last unit before it that can take it. In "2x 668 with 2x LMG" each squad has one."""
    places = range(start, len(pieces))
    holders = [at for at in places if pieces[at].counter.kind not in (*WEAPONS, Kind.ARMOR_LEADER)]
    for at in (at for at in places if at not in holders and holders and joined):
        kinds = _TAKEN_BY.get(pieces[at].counter.kind, ())
        fit = [holder for holder in holders if pieces[holder].counter.kind in kinds] or holders
        before = [holder for holder in fit if holder < at] or fit[:1]
        alike = [holder for holder in before if pieces[holder].counter == pieces[before[-1]].counter]
        carrier = min(alike, key=[piece.carrier for piece in pieces].count)
        pieces[at] = replace(pieces[at], carrier=carrier)


def piece_name(piece: Piece, catalogues: Mapping[Side, CounterCatalogue]) -> str:
    """With its states, as the reader takes it."""
    return _name(catalogues[piece.owner], piece.label, piece.states)


@lru_cache(maxsize=1024)
def _name(catalogue: CounterCatalogue, label: str, states: frozenset[State]) -> str:
    return replace(catalogue[label], states=states).with_states(spelled(catalogue, catalogue[label]))


def stack_words(pieces: Sequence[Piece], markers: Iterable[Marker], catalogues: Mapping[Side, CounterCatalogue]) -> str:
    def words(piece: Piece) -> str:
        return f"{piece_name(piece, catalogues)} {piece.facing}".strip()

    here = {piece.id for piece in pieces}
    items = []
    for piece in pieces:
        if piece.carrier not in here:
            held = " + ".join(words(other) for other in pieces if other.carrier == piece.id)
            items.append(f"{words(piece)} with {held}" if held else words(piece))
    # Two squads that each have a weapon are written out, or the count would seem to be the squads' alone.
    alike = [tally([item] * items.count(item)) if " with " not in item else item for item in _once_each(items)]
    return ", ".join(filter(None, (*alike, tally(marker_words(marker.kind, marker.detail) for marker in markers))))


def _once_each(items: list[str]) -> list[str]:
    return [item for place, item in enumerate(items) if " with " in item or item not in items[:place]]


def reworded(unclear: Unclear, text: str, start: int, end: int) -> Unclear:
    """A doubt about one counter, with its rewordings made for a whole text. The counter lies from start to end."""
    at = text.find(unclear.about, start, end) if unclear.about else -1
    if at >= 0:
        return unclear.within(text[:at], text[at + len(unclear.about) :])
    name = unclear.unknown  # A facing may stand between it and its state.
    if name and (at := text.find(name, start, end)) >= 0:
        return Unclear(str(unclear), (), (text[:at], name, text[at + len(name) :]))
    return Unclear(str(unclear))
