"""A map file's `units` and `markers`: the position, one stack a line."""

import re
from collections.abc import Iterator, Mapping, Sequence

from plcompanion.asl.counters import Counter
from plcompanion.asl.map.layout import Layout, find_hex
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Unclear
from plcompanion.battle.position.model import Position
from plcompanion.battle.position.text import StackSetting, WrittenLine, rewritten, stack_lines
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import plain
from plcompanion.store.map_files.catalogues import (
    campaign_catalogues,
    catalogue_lines,
    described_in,
    read_described,
    read_nations,
)
from plcompanion.store.map_files.entries import as_yaml, blaming, stop_at_problems
from plcompanion.tabletop.card.document import LONGEST_TEXT
from plcompanion.tabletop.card.entry import DocumentEntry
from plcompanion.tabletop.own_figures.counters import own_counters

_NOTE = re.compile(r"\[[^\]]*\]")
_ANOTHER_STACK = re.compile(r"\b[0-9]*[a-z]{1,2}[0-9]{1,2}(?: level [0-9]| cellar)? ?:", re.IGNORECASE)
_WHERE_AND_WHAT = re.compile(r"([^:]*):(.*)|(\S+(?: level -?[0-9]| cellar)?)(.*)", re.IGNORECASE)
_NEEDS_NO_QUOTES = re.compile(r"\w[\w ,.()/*+'-]*")
_NUMBERED = re.compile(r"""[^"'#]*\s#[0-9]""")
_QUOTE_IT = "put the whole stack in double quotes"


@immutable
class MapUnits:
    catalogues: Mapping[Side, CounterCatalogue]
    lines: Mapping[Side | None, Sequence[WrittenLine]]
    """For each side that the file speaks of, even if only to say that it has nothing. None is neither side."""

    @property
    def position(self) -> Position:
        return rewritten(Position(), (line for lines in self.lines.values() for line in lines))

    @property
    def described(self) -> list[Counter]:
        """The counters on the position that are not the app's own."""
        used = {
            (piece.owner, self.catalogues[piece.owner][piece.label].name) for piece in self.position.pieces.values()
        }
        return [
            counter
            for side, own in self.catalogues.items()
            for counter in described_in(own)
            if (side, counter.name) in used
        ]


def read_units(
    root: DocumentEntry, layout: Layout, source: Sequence[str], campaign: Mapping[Side, CounterCatalogue] | None
) -> MapUnits | None:
    """`source` is the file's lines. With a `campaign`, the counters come from its catalogue."""
    root["nations"].allow(*SIDES)
    root["units"].allow(*SIDES)
    stop_at_problems(root)
    parts: dict[Side | None, DocumentEntry] = {side: root["units"][side] for side in SIDES}
    parts[None] = root["markers"]
    given = {side: part for side, part in parts.items() if part.node not in (None, "")}
    described = (*(own_counters() if given else ()), *read_described(root["new counters"]))
    catalogues = {}
    for side in SIDES:
        if campaign:
            catalogues[side] = campaign_catalogues(root["nations"][side], campaign[side], described)
        elif nations := read_nations(root["nations"][side]):
            catalogues[side] = CounterCatalogue(nations, described)
        elif parts[side].node:
            example = f"nations: {{{side}: {'British' if side is Side.ALLIED else 'German'}}}"
            with blaming(parts[side]):
                raise BadInput(f"Say whose counters the {side} side has, with a line like '{example}'.")
    setting = StackSetting(catalogues, {side: side for side in SIDES}, lambda text: layout.name(layout.parse_hex(text)))
    lines = {side: list(_read_stacks(part, side, setting, source)) for side, part in given.items()}
    return MapUnits(catalogues, lines) if lines else None


def _read_stacks(
    part: DocumentEntry, side: Side | None, setting: StackSetting, source: Sequence[str]
) -> Iterator[WrittenLine]:
    document = part.reading.document
    for entry, where, what in _stacks(part):
        with blaming(entry):
            _check_whole(what, "".join(source[document.line(entry.place) - 1 :][:1]))
            location = setting.location(where.replace('"', ""))
            try:
                yield WrittenLine(side, location, setting.stack(what, side))
            except Unclear as unclear:
                if not unclear.unknown or unclear.rewordings:
                    raise
                raise BadInput(
                    f"{str(unclear).rstrip('.')}: describe a counter that the app lacks under 'new counters', or keep "
                    'your own words in brackets and quotes, as in "4-6-7, [dug in]".'
                ) from None


def _stacks(part: DocumentEntry) -> Iterator[tuple[DocumentEntry, str, str]]:
    """Each stack's place in the file, its Location and its text, from `11F4: ...` with or without a dash before it."""
    for item in part.lines():
        if isinstance(item.node, dict):
            yield from _keyed_stacks(item)
        elif found := _WHERE_AND_WHAT.fullmatch(_text(item)):
            yield item, found[1] or found[3] or "", found[2] or found[4] or ""


def _keyed_stacks(mapping: DocumentEntry) -> Iterator[tuple[DocumentEntry, str, str]]:
    line = mapping.reading.document.line
    stacks: list[tuple[DocumentEntry, list[str]]] = []
    for entry in mapping.children():
        if stacks and entry.node == "" and line(entry.place) == line(stacks[-1][0].place):
            stacks[-1][1].append(entry.key)  # In {11F4: 4-5-7, LMG}, YAML takes the LMG for another key.
        else:
            stacks.append((entry, [_text(line) for line in entry.lines()]))
    return ((entry, plain(entry.key), ", ".join(items)) for entry, items in stacks)


def _text(entry: DocumentEntry) -> str:
    node = entry.node
    if isinstance(node, list) and len(node) == 1 and isinstance(node[0], str):
        return f"[{node[0]}]"  # A note, as one item of a list.
    with blaming(entry):
        if not isinstance(node, str):
            raise BadInput(f"A stack is one line of text, or a list of counters: if it holds a colon, {_QUOTE_IT}.")
    text = plain(node)
    # A word processor's quotation marks are not YAML's.
    return text[1:-1] if node.startswith("“") and node.endswith("”") else text


def _check_whole(stack: str, line: str) -> None:
    """YAML can cut a stack short, or run two together, and say nothing."""
    outside_notes = _NOTE.sub("", stack)
    if _NUMBERED.match(line) or ("[" in outside_notes and "#" in line):
        raise BadInput(f"Everything after the # is taken for a comment: {_QUOTE_IT}, or put a space after the #.")
    if "[" in outside_notes:
        raise BadInput("A [ is not closed: end your own words with a ].")
    if _ANOTHER_STACK.search(outside_notes):
        raise BadInput(
            "Several stacks have run together: give each a line with a space after its colon, and no | or > above them."
        )


def units_lines(position: Position, catalogues: Mapping[Side, CounterCatalogue], layout: Layout) -> Iterator[str]:
    def section(key: str, side: Side | None, indent: str) -> Iterator[str]:
        on_map, off_map = [], []
        for location, words in stack_lines(position, side, catalogues):
            if find_hex(layout.plan, location.hex) is None:
                off_map.append(f"{indent}  # Not on these boards: {location}: {words}")
            else:
                on_map.append(f"{indent}  {location}: {_stack_yaml(words)}")
        yield f"{indent}{key}:{'' if on_map else ' {}'}"
        yield from (*on_map, *off_map)

    if catalogues:
        yield from catalogue_lines(catalogues)
    yield "units:"
    for side in SIDES:
        yield from section(side, side, "  ")
    yield from section("markers", None, "")


def _stack_yaml(words: str) -> str:
    if len(words) > LONGEST_TEXT:
        return as_yaml(words.split(", "))
    return words if _NEEDS_NO_QUOTES.fullmatch(words) else as_yaml(words)
