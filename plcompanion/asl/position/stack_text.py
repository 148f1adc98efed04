"""One stack as a line of text, read and written. Whatever is written reads back the same."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from plcompanion.asl.counters import PERSONNEL, VEHICLES, WEAPONS, Counter, Kind, State, tally
from plcompanion.asl.position.markers import MarkerKind, marker_words, read_marker
from plcompanion.asl.position.model import Marker, Piece
from plcompanion.asl.trays.doubts import Unclear
from plcompanion.asl.trays.lists import read_standing
from plcompanion.asl.trays.matching import spelled
from plcompanion.asl.trays.trays import Trays
from plcompanion.engine.errors import BadInput
from plcompanion.engine.sides import Side
from plcompanion.engine.spelling import plain

_ITEM = re.compile(r"(?:\[[^\]]*\]|\([^()]*\)|(?<![0-9x])[0-9],[0-9] ?cm|[^,;\t])+", re.IGNORECASE)
_HEX = r"[0-9]{0,2}[a-z]{1,2}[0-9]{1,2}"
_FACING = re.compile(
    rf"\(?\b(?:(?P<arc>[vt]?ca)|facing)\s*[:=]?\s*(?P<way>{_HEX}\s*[/-]\s*{_HEX}|{_HEX}|[1-6]|[ns][ew]?|[ew])\b\)?",
    re.IGNORECASE,
)
_SHELTER = re.compile(r"(?P<who>.+?) (?:in|under|on|behind) (?:an? |the )?(?P<what>.+)", re.IGNORECASE)
_WITH = re.compile(r"\s+(?:with|carrying|manning|towing)\s+|\s*\bw/(?!o\b)\s*|\s+\+\s+|\+(?=[a-z])", re.IGNORECASE)
_CAPTIVE = re.compile(r"\(?\b(?:captured|capt|cap|prisoners?|pows?)\b\.?\)?", re.IGNORECASE)
_NOTHING = ("", "-", "none", "nothing", "empty")


@dataclass(frozen=True)
class WrittenPiece:
    counter: Counter
    facing: str = ""
    carrier: int | None = None
    """Its place in the same stack."""


@dataclass(frozen=True)
class WrittenStack:
    pieces: tuple[WrittenPiece, ...] = ()
    markers: tuple[tuple[MarkerKind, str], ...] = ()


@lru_cache(maxsize=2048)  # A whole position is read again at every key.
def read_stack(text: str, own: Trays | None, enemy: Trays | None) -> WrittenStack:
    """Without `own` trays it may hold only markers."""
    pieces: list[WrittenPiece] = []
    markers: list[tuple[MarkerKind, str]] = []
    for found in _ITEM.finditer(plain(text)):
        item = " ".join(found[0].split()).removesuffix(".")
        if item.lower() in _NOTHING:
            continue
        marker = read_marker(item)
        if not marker and (sheltered := _SHELTER.fullmatch(item)) and (marker := read_marker(sheltered["what"])):
            item = sheltered["who"]
        elif marker:
            item = ""
        if marker:
            markers += [marker[1:]] * marker[0]
        if item and own is None:
            raise BadInput(f"{item!r} is no marker that the app knows. A counter goes under its side.")
        if item and own:
            _add_counters(pieces, item, own, enemy)
    return WrittenStack(tuple(pieces), tuple(markers))


def _add_counters(pieces: list[WrittenPiece], item: str, own: Trays, enemy: Trays | None) -> None:
    start = len(pieces)
    for part in _WITH.split(item):
        facing = " ".join(map(_facing_words, _FACING.finditer(part)))
        name = _FACING.sub("", part).strip()
        counters = _counters(name, own, enemy, after=pieces[-1].counter if len(pieces) > start else None)
        first = len(pieces)
        pieces += [WrittenPiece(counter) for counter in counters]
        if facing:
            _face(pieces, first if counters else first - 1, facing)
    _hand_out(pieces, start, joined=bool(_WITH.search(item)))


def _counters(name: str, own: Trays, enemy: Trays | None, after: Counter | None) -> tuple[Counter, ...]:
    if not name:
        return ()
    if not _CAPTIVE.search(name):
        # The 9-2 of "Sherman with 9-2" is its commander.
        kinds = [kind for kind in Kind if not (after and after.kind is Kind.AFV and kind is Kind.LEADER)]
        return read_standing(own, name, kinds)
    if enemy is None:
        raise BadInput("To name a prisoner or a captured weapon, give the other side's nation too.")
    taken = read_standing(enemy, _CAPTIVE.sub("", name).strip())
    if len(set(taken)) > 1:
        raise BadInput(f"Which of {name!r} is captured? Put a comma between the counters.")
    return tuple(each.given(State.PRISONER if each.kind in PERSONNEL else State.CAPTURED) for each in taken)


def _facing_words(found: re.Match[str]) -> str:
    return f"{found['arc'] or 'CA'} {'/'.join(re.split(r'[ /-]+', found['way']))}".upper()


def _face(pieces: list[WrittenPiece], first: int, facing: str) -> None:
    turning = [at for at in range(max(first, 0), len(pieces)) if pieces[at].counter.kind in (*WEAPONS, *VEHICLES)]
    if not turning:
        raise BadInput(f"Only a Gun, weapon or vehicle has a facing: write {facing} straight after its name.")
    for at in turning:
        pieces[at] = replace(pieces[at], facing=f"{pieces[at].facing} {facing}".strip())


def _hand_out(pieces: list[WrittenPiece], start: int, *, joined: bool) -> None:
    """In "2x 668 with 2x LMG" each squad has one. An armor leader rides in the vehicle that is named with him."""
    places = range(start, len(pieces))
    holders = [at for at in places if pieces[at].counter.kind not in (*WEAPONS, Kind.ARMOR_LEADER)]
    held = [at for at in places if at not in holders]
    for turn, at in enumerate(held if holders and joined else ()):
        pieces[at] = replace(pieces[at], carrier=holders[turn % len(holders)])


def piece_name(piece: Piece, trays: Mapping[Side, Trays]) -> str:
    """With its states, as the reader takes it."""
    own = trays[piece.owner]
    counter = replace(own[piece.label], states=piece.states)
    return counter.with_states(spelled(own, counter))


def stack_words(pieces: Sequence[Piece], markers: Iterable[Marker], trays: Mapping[Side, Trays]) -> str:
    def words(piece: Piece) -> str:
        return f"{piece_name(piece, trays)} {piece.facing}".strip()

    here = {piece.id for piece in pieces}
    items = []
    for piece in pieces:
        if piece.carrier not in here:
            items.append(" with ".join((words(piece), *(words(each) for each in pieces if each.carrier == piece.id))))
    # Two squads that each have a weapon are written out, or the count would seem to be the squads' alone.
    alike = [tally([item] * items.count(item)) if " with " not in item else item for item in _once_each(items)]
    return ", ".join(filter(None, (*alike, tally(marker_words(each.kind, each.detail) for each in markers))))


def _once_each(items: list[str]) -> list[str]:
    return [item for place, item in enumerate(items) if " with " in item or item not in items[:place]]


def reworded(unclear: Unclear, text: str, start: int, end: int) -> Unclear:
    """A doubt about one counter, with its rewordings made for a whole text. The counter lies from start to end."""
    at = text.find(unclear.about, start, end) if unclear.about else -1
    if at < 0:
        return Unclear(str(unclear))
    return unclear.within(text[:at], text[at + len(unclear.about) :])
