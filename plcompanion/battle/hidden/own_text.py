"""A side's own stacks as text: a hex or several, a colon, and what it places there in the open or in secret."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from plcompanion.asl.counters import WEAPONS, State
from plcompanion.asl.levels import HEX_NAME
from plcompanion.asl.reader.doubts import Unclear
from plcompanion.battle.hidden.kinds import (
    CONCEALED,
    COVERED,
    FORTIFICATION,
    HIDDEN_KINDS,
    HIP_UNIT,
    IN_SIGHT,
    MINEFIELD,
    NOTE,
    OBSERVER,
    REGISTERED_HEX,
    RESERVE_KINDS,
    SET_DC,
    reserve_kind,
)
from plcompanion.battle.hidden.place import SecretPlace, facing_in, read_place
from plcompanion.battle.hidden.works import DUMMY, FieldWork, works_marked, works_text
from plcompanion.battle.position.editing import stack_understood
from plcompanion.battle.position.lines import bare, hex_and_counters, with_level_apart
from plcompanion.battle.position.markers import FORTIFICATIONS, MINES, MarkerKind, is_cloaking
from plcompanion.battle.position.model import Location
from plcompanion.battle.position.stack_text import WrittenStack, reworded
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.errors import BadInput, BadLines
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import squeeze

_HIP = re.compile(r"\[[^\]]*\]|(?P<word>\(?\b(?:hip|hidden)\b\)?)", re.IGNORECASE)
_KNOWN = re.compile(r"\[[^\]]*\]|(?P<word>\(?\b(?:known|(?:in the )?open)\b\)?)", re.IGNORECASE)
_COVER = r"\?|\bhip\b|\bhidden\b|\bconcealed\b|\b(?:cloak(?:ed|ing)?|reserve)(?: [a-z]\b)?"
_COVER_BY_THE_HEX = re.compile(rf"[\s,(]*({_COVER})\)?", re.IGNORECASE)
_COVER_IN_FRONT = re.compile(rf"\s*({_COVER})\s*[:,]?(?<=[\s:,?])", re.IGNORECASE)
_NO_COUNTER = {
    OBSERVER: re.compile(r"observer", re.IGNORECASE),
    REGISTERED_HEX: re.compile(r"regist|\bpre-?reg", re.IGNORECASE),
    NOTE: re.compile(r"bore[- ]?sight", re.IGNORECASE),
}
"""What is hidden and has no counter of its own needs no square brackets."""
_ITEM = re.compile(r"(?:\[[^\]]*\]|[^,;])+")
_SECOND_COLON = re.compile(r"(?<!ca)(?<!ffe)(?<!facing):", re.IGNORECASE)
_BOARD = re.compile(r"\s*([0-9]{1,3}(?:[a-z](?=[A-Z]))?)")
_ONE_HEX = re.compile(r"[0-9]*[a-z]{1,3}[0-9]{1,2}", re.IGNORECASE)
_BARE_HEXSIDE = re.compile(rf"(?:^|(?<=\+[0-9]) )(?={HEX_NAME}\b)", re.IGNORECASE)
_LINES_REMEMBERED = 4_000
_HOW = "Write a hex, a colon and what stands there, as in 11F4: HIP: 4-6-7 with LMG."


@immutable
class Placing:
    """One thing that a line puts in one place. Each that is not in the open makes one hidden record."""

    kind: str
    place: SecretPlace | None
    """None while it is still to be placed, and for a note that has no hex."""
    words: str
    stack: WrittenStack = WrittenStack()
    works: tuple[FieldWork, ...] = ()
    line: int = 0
    heading: str = ""

    @property
    def where(self) -> str:
        return str(self.place or "")

    @property
    def hex(self) -> str:
        return self.place.location.hex if self.place else ""

    @property
    def is_placed(self) -> bool:
        return self.place is not None or self.kind == NOTE

    @property
    def meaning(self) -> tuple[str, str, str]:
        return self.kind, self.where, self.words

    @property
    def what(self) -> str:
        """All of its line but the hex."""
        if self.kind == IN_SIGHT and self.works:
            return f"{self.words}, known"
        return what_text(self.kind, self.words)

    @property
    def text(self) -> str:
        return self.what if self.kind == NOTE and not self.place else f"{self.where}: {self.what}"


def what_text(kind: str, words: str) -> str:
    if kind == NOTE:
        return f"[{words}]"
    if kind in _NO_COUNTER:
        return words if _NO_COUNTER[kind].search(words) else f"{HIDDEN_KINDS[kind]} {words}".strip()
    if kind in RESERVE_KINDS:
        return f"cloak {RESERVE_KINDS[kind]}: {words}"
    return {HIP_UNIT: f"HIP: {words}", CONCEALED: f"?: {words}"}.get(kind, words)


def board_of(text: str) -> str:
    """Of the hex that a line begins with."""
    return found[1] if (found := _BOARD.match(text)) else ""


class OwnReader:
    def __init__(self, view: BattleView) -> None:
        self._view, self._setting = view, view.stack_setting()
        self._read_before = lru_cache(_LINES_REMEMBERED)(self.line)
        """The editor reads its whole text after every change, and nearly all its lines are as they were."""

    def read(self, text: str) -> list[Placing]:
        """Raises BadLines, with the reason for every line that cannot be read."""
        lines, placings, reasons = text.split("\n"), list[Placing](), dict[int, str]()
        heading, board, doubt = "", "", None
        for number, line in enumerate(map(bare, lines)):
            if line.startswith("#"):
                heading = line.strip("# ")
                continue
            try:
                placings += (replace(p, line=number, heading=heading) for p in self._read_before(line, board))
            except BadInput as fault:
                if isinstance(fault, Unclear) and not reasons:
                    start = sum(len(raw) + 1 for raw in lines[:number])
                    doubt = reworded(fault, text, start, start + len(lines[number]))
                    doubt.side = self._view.side
                reasons[number] = str(fault)
            board = board_of(line) or board
        if reasons:
            raise BadLines(reasons) from doubt
        return placings

    def one_of(self, lines: Sequence[str], number: int) -> list[Placing]:
        """As `read` would read that line."""
        board = next(filter(None, (board_of(bare(line)) for line in reversed(lines[:number]))), "")
        return self.line(bare(lines[number]), board)

    def only(self, line: str) -> Placing | None:
        """None unless the line is one placing, as that of an older record in its side's own words may not be."""
        with suppress(BadInput):
            if len(placings := self.line(line)) == 1:
                return placings[0]
        return None

    def from_game(self, concealed: str, hidden: str) -> list[Placing]:
        """A side's stacks in a VASL game, which come as lines of a position."""
        lines = ((line, cover) for text, cover in ((hidden, "HIP"), (concealed, "?")) for line in text.splitlines())
        return [placing for line, cover in lines for placing in self.line(line.replace(":", f": {cover}:", 1))]

    def line(self, line: str, board: str = "") -> list[Placing]:
        """A hex that names no board is on `board`, unless the map has only one such hex."""
        if not line or line.startswith("#") or squeeze(line) == squeeze(self._view.name(self._view.side)):
            return []
        if line.startswith("[") and line.endswith("]"):
            return [Placing(NOTE, None, line[1:-1].strip())]
        head, colon, what = line.partition(":")
        if not colon or "[" in head:
            head, what = hex_and_counters(line) or ("", "")
            if not what:
                raise BadInput(_HOW)
        covers = _COVER_BY_THE_HEX.findall(head)
        places = self._places(_COVER_BY_THE_HEX.sub("", head).strip(), board)
        while found := _COVER_IN_FRONT.match(f"{what} "):
            covers, what = [*covers, found[1]], what[found.end() :]
        if _SECOND_COLON.search(re.sub(r"\[[^\]]*\]", "", what)):
            raise BadInput("A line has one hex and one colon after it. Give the rest a line of its own.")
        if len(places) == 1 and places[0]:
            location, what = with_level_apart(places[0].location, what)
            places = [replace(places[0], location=location)]
        return [placing for place in places for placing in self._placings(place, covers, what.strip())]

    def _places(self, head: str, board: str) -> list[SecretPlace | None]:
        names = re.split(r"\s*[,;&]\s*|\s+", head.strip(" ,"))
        if not all(map(_ONE_HEX.fullmatch, names)) or (
            re.fullmatch(r"l[0-9]", names[-1], re.IGNORECASE) and "," not in head
        ):
            names = [head]
        places: list[SecretPlace | None] = []
        for name in names:
            places.append(self._place(name, board) if name else None)
            board = board_of(name) or board
        return places

    def _place(self, text: str, board: str) -> SecretPlace:
        if board and not text[0].isdigit():
            if self._setting.hex_name:
                with suppress(BadInput):
                    return read_place(self._setting, text)
            text = board + text
        return read_place(self._setting, text)

    def _placings(self, place: SecretPlace | None, covers: list[str], what: str) -> Iterator[Placing]:
        counters, apart = [], []
        for item in _ITEM.findall(what):
            kind = next((kind for kind, words in _NO_COUNTER.items() if words.search(item) and "[" not in item), "")
            if kind:
                apart.append(Placing(kind, place, " ".join(_without(_HIP, item).split())))
            else:
                counters.append(item)
        what = ",".join(counters)
        stack = self._setting.stack(_without(_KNOWN, _without(_HIP, what)), self._view.side)
        if _has(_HIP, what):
            self._check_all_are_hidden(counters, stack)
            covers = [*covers, "hip"]
        counters_on_top = [detail for kind, detail in stack.markers if kind is MarkerKind.CONCEALMENT]
        covers = [*covers, *(detail for detail in counters_on_top if is_cloaking(MarkerKind.CONCEALMENT, detail))]
        dummies = 0
        if counters_on_top and not any(map(_is_a_cloak, covers)):  # A Cloaking counter may be a dummy too.
            dummies = len(counters_on_top) if covers or not stack.pieces else len(counters_on_top) - 1
            covers.append("?")
        if self._view.public.began < self._view.scenario and any(
            State.CONCEALED in piece.counter.states for piece in stack.pieces
        ):
            bare_pieces = (
                replace(piece, counter=replace(piece.counter, states=piece.counter.states - {State.CONCEALED}))
                for piece in stack.pieces
            )
            covers, stack = [*covers, "?"], replace(stack, pieces=tuple(bare_pieces))
        if not (stack.pieces or stack.markers or apart or {cover.lower() for cover in covers} - {"hip", "hidden"}):
            raise BadInput("Say what stands there, or delete the line.")
        for placing in self._parts(place, _kind_under(covers), stack, are_known=_has(_KNOWN, what)):
            yield _with_dummies(placing, dummies) if placing.kind == CONCEALED else placing
        yield from apart

    def _check_all_are_hidden(self, items: Sequence[str], stack: WrittenStack) -> None:
        """In "648, 538 HIP" it may be said of the last alone."""

        def units_in(stack: WrittenStack) -> int:
            return sum(piece.counter.kind not in WEAPONS for piece in stack.pieces)

        hidden = [_without(_HIP, item) for item in items if _has(_HIP, item)]
        said_of = units_in(self._setting.stack(",".join(hidden), self._view.side))
        if all(map(str.strip, hidden)) and 0 < said_of < units_in(stack):
            raise BadInput("Are they all HIP? If so, put HIP first. If not, give the others a line of their own.")

    def _parts(
        self, place: SecretPlace | None, kind: str, stack: WrittenStack, *, are_known: bool
    ) -> Iterator[Placing]:
        """Fortifications set up hidden (A12.33), whatever their hex holds, unless they are said to be known."""
        built = [marker for marker in stack.markers if marker[0] in FORTIFICATIONS]
        notes = [detail for marker, detail in stack.markers if marker is MarkerKind.NOTE]
        others = tuple(
            m for m in stack.markers if m[0] not in (*FORTIFICATIONS, MarkerKind.NOTE, MarkerKind.CONCEALMENT)
        )
        if others and kind != IN_SIGHT:
            raise BadInput(f"Both players see a {others[0][0]}, so give it a line of its own.")
        if stack.pieces or others or kind in COVERED:
            yield self._stack_placing(kind, place, WrittenStack(stack.pieces, others))
        if are_known and built:
            known = self._stack_placing(IN_SIGHT, place, WrittenStack((), tuple(built)))
            yield replace(known, works=tuple(works_marked(built)))
            built = []
        for sort in (MINEFIELD, SET_DC, FORTIFICATION):
            if markers := [marker for marker in built if _sort_of(marker[0]) == sort]:
                works = works_marked(markers)
                # A hexside may be given bare, as in roadblock O1/P1.
                details = (_BARE_HEXSIDE.sub(" hexside ", detail) for _, detail in markers)
                facing = facing_in(" ".join(details))
                faced = replace(place, facing=facing) if place and facing else place
                yield Placing(sort, faced, works_text(works), works=tuple(works))
        yield from (Placing(NOTE, place, note) for note in notes)

    def _stack_placing(self, kind: str, place: SecretPlace | None, stack: WrittenStack) -> Placing:
        words = stack_understood(self._setting, self._view.side, Location(""), stack)
        return Placing(kind, place, words or DUMMY, stack)

    def joined(self, placings: Iterable[Placing]) -> list[Placing]:
        """Counters that several lines hide in one place are one stack."""
        joined: dict[object, Placing] = {}
        for at, placing in enumerate(placings):
            key = (placing.kind, placing.where) if placing.stack.pieces else at
            if first := joined.get(key):
                shift = len(first.stack.pieces)
                added = (
                    p if p.carrier is None else replace(p, carrier=p.carrier + shift) for p in placing.stack.pieces
                )
                stack = WrittenStack((*first.stack.pieces, *added), (*first.stack.markers, *placing.stack.markers))
                placing = replace(first, stack=stack, words=self._stack_placing(first.kind, None, stack).words)
            joined[key] = placing
        return list(joined.values())


def _with_dummies(placing: Placing, count: int) -> Placing:
    if not count:
        return placing
    dummies = DUMMY if count == 1 else f"{count}x {DUMMY}"
    return replace(placing, words=f"{placing.words}, {dummies}" if placing.stack.pieces else dummies)


def _has(pattern: re.Pattern[str], text: str) -> bool:
    return any(found["word"] for found in pattern.finditer(text))


def _without(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: "" if found["word"] else found[0], text)


def _sort_of(marker: MarkerKind) -> str:
    return MINEFIELD if marker in MINES else SET_DC if marker is MarkerKind.SET_DC else FORTIFICATION


def _is_a_cloak(cover: str) -> bool:
    return cover.lower().startswith(("cloak", "reserve"))


def _kind_under(covers: Iterable[str]) -> str:
    kinds = set()
    for cover in map(str.lower, covers):
        if _is_a_cloak(cover):
            kinds.add(reserve_kind(cover.rpartition(" ")[2]))
        else:
            kinds.add(HIP_UNIT if cover in ("hip", "hidden") else CONCEALED)
    if kinds - {HIP_UNIT, *COVERED}:
        raise BadInput("Give the Cloaking counter's letter, from A to O, as in cloak A.")
    if len(kinds) > 1:
        raise BadInput("A line is HIP, concealed or Cloaked, and only one of them.")
    return kinds.pop() if kinds else IN_SIGHT
