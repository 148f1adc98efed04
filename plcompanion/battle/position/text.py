"""A whole position as text: a heading for each side, and beneath it one stack a line."""

import re
from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from plcompanion.asl.levels import CELLAR, LEVEL, level_in
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.battle.position.lines import (
    Row,
    as_row,
    bare,
    hex_and_counters,
    is_sheet_heading,
    is_sheet_note,
    with_level_apart,
)
from plcompanion.battle.position.model import Location, Marker, Piece, Position
from plcompanion.battle.position.stack_text import WrittenStack, read_stack, reworded, stack_words
from plcompanion.engine.basics.errors import BadInput, BadLines
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import plain, squeeze
from plcompanion.engine.basics.text import either

NEITHER = "Neither side"
_NEITHER_WORDS = ("neitherside", "neither", "neutral", "map", "terrain", "other", "nobody", "marker", "wreck")
# A level follows a whole hex, so the L7 of "11 L7" is none.
_WITH_LEVEL = re.compile(rf"(?P<hex>.*[a-z] ?[0-9]+.*?)[\s,(]+{LEVEL}\)?", re.IGNORECASE)
_BARE_HEX = re.compile(r"(?P<board>[0-9]{1,3}[a-z]??)? ?(?P<row>([a-z])\3?) ?(?P<number>1?[0-9]|20)", re.IGNORECASE)


@immutable
class StackSetting:
    """What it takes to read and write the stacks of one game."""

    catalogues: Mapping[Side, CounterCatalogue]
    names: Mapping[Side, str]
    hex_name: Callable[[str], str] | None = None
    """Gives a typed hex its proper name, or raises BadInput. Without a map there is nothing to check against."""

    def location(self, text: str) -> Location:
        text, level = plain(text).strip(), 0
        if found := _WITH_LEVEL.fullmatch(text):
            text, level = found["hex"], level_in(found) or 0
        if level < CELLAR:
            raise BadInput("The lowest level is the cellar.")
        if self.hex_name and text:
            return Location(self.hex_name(text), level)
        if not (parts := _BARE_HEX.fullmatch(text)):
            raise BadInput(f"{text!r} is not a hex: write its board, hexrow and coordinate, as in 11F4.")
        return Location((parts["board"] or "").lower() + parts["row"].upper() + parts["number"], level)

    def location_among(self, hexes: Collection[str], text: str) -> Location:
        """Its board may be left out, if that leaves only one of these hexes."""
        boards = {found["board"] for name in hexes if (found := _BARE_HEX.fullmatch(name)) and found["board"]}
        meant = []
        for board in boards if text[:1].isalpha() else ():
            with suppress(BadInput):
                meant.append(self.location(board + text))
        meant = [location for location in meant if location.hex in hexes]
        return meant[0] if len(meant) == 1 else self.location(text)

    def stack(self, text: str, side: Side | None, nationality: str = "") -> WrittenStack:
        own, enemy = (self.catalogues.get(side), self.catalogues.get(side.enemy)) if side else (None, None)
        return read_stack(text, own, enemy, nationality, () if own else tuple(self.catalogues.values()))


@immutable
class WrittenLine:
    side: Side | None
    location: Location
    stack: WrittenStack


@immutable
class _Heading:
    side: Side | None
    nationality: str = ""


@dataclass
class _Faults:
    reasons: dict[int, str] = field(default_factory=dict)
    first: Unclear | None = None


@immutable
class _TypedLine:
    heading: _Heading | None
    text: str
    row: Row | None = None

    @property
    def parts(self) -> tuple[str, str] | None:
        """Its hex and its counters."""
        return (self.row.where, self.row.what) if self.row else hex_and_counters(self.text)

    @property
    def board(self) -> str:
        found = re.match(r"[0-9]+", self.parts[0]) if self.parts else None
        return found[0] if found else ""


def read_position(text: str, setting: StackSetting) -> list[WrittenLine]:
    """Raises BadLines, with the reason for every line that cannot be read."""
    raw_lines = text.split("\n")
    typed, lines, faults = _stacks_among(raw_lines, setting), [], _Faults()
    for number, line in typed.items():
        try:
            lines.append(_read_line(typed, number, setting))
        except BadInput as fault:
            if isinstance(fault, Unclear) and not faults.reasons:
                start = sum(len(raw) + 1 for raw in raw_lines[:number])
                faults.first = reworded(fault, text, start, start + len(raw_lines[number]))
                faults.first.side = line.heading.side if line.heading else None
            faults.reasons[number] = str(fault)
    if faults.reasons:
        raise BadLines(faults.reasons) from faults.first
    return lines


def read_one_line(lines: Sequence[str], number: int, setting: StackSetting) -> WrittenLine | None:
    """As `read_position` would read it. None for a line that is no stack."""
    typed = _stacks_among(lines, setting)
    return _read_line(typed, number, setting) if number in typed else None


def _stacks_among(lines: Sequence[str], setting: StackSetting) -> dict[int, _TypedLine]:
    """By their numbers, the lines that are meant as stacks."""
    typed, heading, follows_a_row = {}, None, False
    for number, line in enumerate(map(bare, lines)):
        row = as_row(line)
        if row and (whose := _heading(row.whose, setting)):
            typed[number], follows_a_row = _TypedLine(whose, line, row), True
        elif line[:1].isdigit():
            typed[number], follows_a_row = _TypedLine(heading, line), False
        elif named := _heading(line, setting):
            heading, follows_a_row = named, False
        elif line and not (line.startswith("#") or is_sheet_heading(line) or (follows_a_row and is_sheet_note(line))):
            typed[number] = _TypedLine(heading, line)
    return typed


def _heading(line: str, setting: StackSetting) -> _Heading | None:
    """A nationality, such as Greek, says whose the counters beneath it are."""
    word = squeeze(line.strip("#=-:*[] ").removesuffix(" side")) if not re.search("[0-9]", line) else ""
    if not word:
        return None
    if word.removesuffix("s") in _NEITHER_WORDS:
        return _Heading(None)
    for side, catalogues in setting.catalogues.items():
        if nationality := catalogues.nationality_of(word) or catalogues.nationality_of(word.removesuffix("s")):
            return _Heading(side, nationality)
    for side in SIDES:
        if {word, word.removesuffix("s")} & {*side.spellings, squeeze(setting.names[side])}:
            return _Heading(side)
    return None


def _read_line(typed: Mapping[int, _TypedLine], number: int, setting: StackSetting) -> WrittenLine:
    heading, parts = typed[number].heading, typed[number].parts
    if parts is None:
        raise BadInput("Write a hex, a colon and what stands there, as in 11F4: 4-6-7, LMG.")
    where, what = parts
    location = setting.location(where) if where[:1].isdigit() else _on_its_board(where, typed, number, setting)
    if (cell := re.fullmatch(r'"\'?([^"]*)"', what)) and not any(t.named(cell[1]) for t in setting.catalogues.values()):
        what = cell[1]
    location, what = with_level_apart(location, what)
    if heading:
        return WrittenLine(heading.side, location, setting.stack(what, heading.side, heading.nationality))
    with suppress(BadInput):
        return WrittenLine(None, location, read_stack(what, None, None))
    readings, faults = [], []
    for side in SIDES:  # Above any heading, counters that only one side has say whose they are.
        try:
            readings.append(WrittenLine(side, location, setting.stack(what, side)))
        except BadInput as fault:
            faults.append(str(fault))
    if len(readings) == 1:
        return readings[0]
    names = " or ".join(setting.names.values())
    raise BadInput(f"Whose stack is this? Put it under a line that says {names}." if readings else " ".join(faults))


def _on_its_board(where: str, typed: Mapping[int, _TypedLine], number: int, setting: StackSetting) -> Location:
    """A hex that names no board is on that of the lines around it, unless the map has only one such hex."""
    if setting.hex_name:
        with suppress(BadInput):
            return setting.location(where)
    alike = [(at, line.board) for at, line in typed.items() if line.board and line.heading == typed[number].heading]
    above, below = [board for at, board in alike if at < number], [board for at, board in alike if at > number]
    boards = list(dict.fromkeys((*above[-1:], *below[:1])))
    if not boards or not _BARE_HEX.fullmatch(where.split(" ")[0]):
        return setting.location(where)
    if len(boards) > 1:
        hexes = [board + where for board in boards]
        unclear = Unclear(f"Which board is {where} on? Write {either(hexes)}.", map(Rewording, hexes, hexes))
        unclear.about = where
        raise unclear
    return setting.location(boards[0] + where)


def stack_lines(
    position: Position, side: Side | None, catalogues: Mapping[Side, CounterCatalogue]
) -> Iterator[tuple[Location, str]]:
    """In map order."""
    stacks = position.stacks(side) if side else {}
    markers: defaultdict[Location, list[Marker]] = defaultdict(list)
    for marker in position.markers:
        if marker.side is side:
            markers[marker.location].append(marker)
    for location in sorted({*stacks, *markers}, key=lambda location: location.map_order):
        yield location, stack_words(stacks.get(location, ()), markers[location], catalogues)


def position_text(position: Position, setting: StackSetting) -> str:
    blocks = []
    for side in (*SIDES, None):
        lines = (f"{location}: {words}" for location, words in stack_lines(position, side, setting.catalogues))
        blocks.append("\n".join((setting.names[side] if side else NEITHER, *lines)))
    return "\n\n".join(blocks) + "\n"


def rewritten(old: Position, lines: Iterable[WrittenLine]) -> Position:
    """The position that some lines give. A counter keeps its id where it stood, or takes that of a like one."""
    lines = list(lines)
    written = [(line, piece) for line in lines for piece in line.stack.pieces]
    drafts = [
        Piece("", line.side, other.counter.label, line.location, other.counter.states, other.facing)
        for line, other in written
        if line.side
    ]
    ids = lasting_ids(old, drafts)
    new = Position(ids_used=set(old.ids_used))
    first = 0
    for line in lines:
        for at, named in enumerate(line.stack.pieces, start=first):
            carrier = "" if named.carrier is None else ids[first + named.carrier]
            new.put([replace(drafts[at], id=ids[at], carrier=carrier)])
        first += len(line.stack.pieces)
    new.markers = tuple(
        Marker(kind, line.location, line.side, detail) for line in lines for kind, detail in line.stack.markers
    )
    return new


def lasting_ids(old: Position, drafts: list[Piece]) -> list[str]:
    if not old.pieces:
        return list(islice(old.new_ids(), len(drafts)))
    ids, left = [""] * len(drafts), dict(old.pieces)

    def pair_off(likeness: Callable[[Piece], object], origins: Mapping[Location, Location]) -> None:
        alike = defaultdict(list)
        for piece in reversed(left.values()):
            alike[_kind_of(piece), likeness(piece)].append(piece.id)
        for at, draft in enumerate(drafts):
            was = replace(draft, location=origins[draft.location]) if draft.location in origins else draft
            if not ids[at] and (found := alike[_kind_of(was), likeness(was)]):
                ids[at] = left.pop(found.pop()).id

    pair_off(lambda piece: (piece.location, piece.states), {})
    pair_off(lambda piece: piece.location, {})
    origins = _origins_of_stacks(left.values(), [draft for at, draft in enumerate(drafts) if not ids[at]])
    pair_off(lambda piece: (piece.location, piece.states), origins)
    pair_off(lambda piece: piece.location, origins)
    pair_off(lambda piece: piece.states, {})
    pair_off(lambda piece: None, {})
    fresh = old.new_ids()
    return [kept or next(fresh) for kept in ids]


def _kind_of(piece: Piece) -> tuple[Side, bool, str]:
    return piece.side, piece.is_captive, piece.label


def _origins_of_stacks(gone: Iterable[Piece], come: Iterable[Piece]) -> dict[Location, Location]:
    """Each new stack with the old one that it shares most counters with, if that is more than one."""
    stood = defaultdict[object, Tally[Location]](Tally)
    for piece in gone:
        stood[_kind_of(piece)][piece.location] += 1
    shared = Tally[tuple[Location, Location]]()
    for (kind, new), count in Tally((_kind_of(piece), piece.location) for piece in come).items():
        shared.update({(new, old): min(count, had) for old, had in stood[kind].items()})
    origins, taken = dict[Location, Location](), set[Location]()
    for (new, old), count in shared.most_common():
        if count > 1 and new not in origins and old not in taken:
            origins[new] = old
            taken.add(old)
    return origins
