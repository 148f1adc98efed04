"""A position as a small YAML file: the boards, the edges, who controls what, and the units."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from textwrap import fill
from typing import NamedTuple, TypeVar

from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.compass import parse_north
from plcompanion.asl.map.layout import Layout, layout_of, plan_fault
from plcompanion.asl.map.lists import parse_list, quoted
from plcompanion.asl.map.plan import (
    GAP,
    RIVER_NEEDS_HEXES,
    Boards,
    MapPlan,
    check_boards,
    format_river,
    new_plan,
    parse_boards,
    parse_rivers,
)
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.terrain.boards import NO_TERRAIN, BoardTerrain, MapTerrain
from plcompanion.asl.terrain.changes import read_change, sentences_in
from plcompanion.asl.terrain.laid import lay_terrain
from plcompanion.asl.terrain.rivers import with_rivers
from plcompanion.battle.position.model import Position
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import likely, squeeze
from plcompanion.games.platoon_leader.front.strategic import strategic_terrain
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.store.map_files.entries import as_yaml, blaming, stop_at_problems, text_items
from plcompanion.store.map_files.units import MapUnits, read_units, units_lines
from plcompanion.tabletop.card.document import parse_document, read_bytes, source_lines
from plcompanion.tabletop.card.entry import DocumentEntry, Reading
from plcompanion.tabletop.card.problems import CardError

T = TypeVar("T")
_KEYS = (
    *("boards", "shapes", "cropped", "north", "edges", "unplayable", "rivers", "terrain", "house rules", "control"),
    *("nations", "new counters", "units", "markers", "left out"),
)
BoardSource = Callable[[Sequence[str]], tuple[BoardTerrain, ...]]
"""Gives the terrain of such of the named boards as it has."""


class MapFile(NamedTuple):
    plan: MapPlan
    control: dict[str, Side]
    house_rules: tuple[HouseRule, ...] = ()
    units: MapUnits | None = None
    terrain: MapTerrain = NO_TERRAIN


def _no_boards(names: Sequence[str]) -> tuple[BoardTerrain, ...]:
    return ()


def read_map(
    path: Path | str, catalogues: Mapping[Side, CounterCatalogue] | None = None, boards: BoardSource = _no_boards
) -> MapFile:
    """Raises BadInput with the file and line of the first fault. `catalogues` are those of its campaign."""
    try:
        return parse_map(read_bytes(Path(path)), str(path), catalogues, boards)
    except CardError as error:
        raise BadInput(str(error.problems[0])) from None


def parse_map(
    data: bytes, name: str, catalogues: Mapping[Side, CounterCatalogue] | None = None, boards: BoardSource = _no_boards
) -> MapFile:
    document = parse_document(data, name)
    root = DocumentEntry(Reading(document), document.root)
    with blaming(root):
        if not isinstance(root.node, dict):
            raise BadInput("This is not a map: a map begins with a line like 'boards: 2 19 / 11r 12r'.")
    root.allow(*_KEYS)
    root["edges"].allow(*SIDES)
    root["control"].allow(*SIDES)
    stop_at_problems(root)
    plan, terrain = _plan(root, boards)
    layout, source = layout_of(plan), source_lines(data)
    control, house_rules = _control(root["control"], layout, terrain), _house_rules(root["house rules"])
    return MapFile(plan, control, house_rules, read_units(root, layout, source, catalogues), terrain)


def map_text(
    plan: MapPlan,
    control: Mapping[str, Side],
    house_rules: Collection[HouseRule] = (),
    position: Position | None = None,
    catalogues: Mapping[Side, CounterCatalogue] | None = None,
    terrain_changes: Sequence[str] = (),
) -> str:
    lines = [
        "# Rows from the top. Hexrow A is at the left, unless an r turns the board round.",
        f"boards: {as_yaml(plan.boards)}",
        *(["shapes: standard"] if plan.misshapen_boards else []),
        *([f"cropped: {as_yaml(plan.cropped)}"] if plan.cropped else []),
        f"north: {plan.north}",
        "edges:",
        *(f"  {side}: {as_yaml(plan.edges(side))}" for side in SIDES),
    ]
    if plan.unplayable:
        lines.append(f"unplayable: {as_yaml(plan.unplayable)}")
    if plan.rivers:
        lines += ["rivers:", *(f"  - {as_yaml(format_river(river))}" for river in plan.rivers)]
    if terrain_changes:
        lines += ["terrain:", *(f"  - {as_yaml(sentence)}" for sentence in terrain_changes)]
    if HouseRule.CLUSTERS_BLOCK in house_rules:
        lines.append(f"house rules: [{HouseRule.CLUSTERS_BLOCK}]")
    lines.append("control:")
    for side in SIDES:
        held = ", ".join(name for name, holder in control.items() if holder == side)
        lines.append(fill(f"  {side}: [{held}]", 100, subsequent_indent="    "))
    if position:
        lines += units_lines(position, catalogues or {}, layout_of(plan))
    return "\n".join(lines) + "\n"


def _boards(entry: DocumentEntry) -> Boards:
    with blaming(entry):
        if not isinstance(entry.node, list):
            return parse_boards(" ".join(text for _, text in text_items(entry)))
        rows: list[tuple[str, ...]] = []
        for row in entry.lines():
            words = " ".join(text for _, text in text_items(row))
            with blaming(row):
                rows += [tuple(words.split())] if set(words.split()) == {GAP} else parse_boards(words)
        if len(rows) > 1 and all(isinstance(row, str) for row in entry.node) and max(map(len, rows)) == 1:
            raise BadInput(
                "These boards could be one row or one column: write [[2, 19]] for a row, or [[2], [19]] for a column."
            )
        check_boards(tuple(rows))
        return tuple(rows)


def _all_standard(entry: DocumentEntry) -> bool:
    """Whether the file takes every board for 33 by 10, whatever its name."""
    words = [squeeze(text) for _, text in text_items(entry)]
    with blaming(entry):
        if words not in ([], ["standard"]):
            raise BadInput("Write 'shapes: standard' to lay every board as 33 by 10, or leave the line out.")
    return bool(words)


def _plan(root: DocumentEntry, source: BoardSource) -> tuple[MapPlan, MapTerrain]:
    """The parts are added one by one, so that a fault is laid at its own line."""
    boards = _boards(root["boards"])
    plan = MapPlan(boards) if _all_standard(root["shapes"]) else new_plan(boards)
    with blaming(root["boards"]):
        layout_of(plan)
    if north := " ".join(text for _, text in text_items(root["north"])):
        with blaming(root["north"]):
            plan = replace(plan, north=parse_north(north))
    cropped = _checked(_listed(root["cropped"]), lambda texts: replace(plan, cropped=texts))
    playable = _checked(_listed(root["unplayable"]), lambda texts: replace(cropped, unplayable=texts))
    layout = layout_of(playable)
    terrain = MapTerrain(source([board.name for board in layout.boards]), _terrain_changes(root["terrain"], layout))
    rivers = []
    for item, text in text_items(root["rivers"]):
        with blaming(item):
            rivers += [(item, river) for river in parse_rivers(text)]
    plan = with_rivers(_checked(rivers, lambda laid: replace(playable, rivers=laid)), terrain)
    with blaming(root["rivers"]):
        if not all(river.hexes for river in plan.rivers):
            raise BadInput(RIVER_NEEDS_HEXES)
    for side in SIDES:
        edges = _listed(root["edges"][side])
        with blaming(root["edges"][side]):
            if not edges:
                raise BadInput(f"Give the {side} side a Friendly Board Edge under 'edges', as in '{side}: west'.")
        plan = _checked(edges, partial(plan.with_edges, side))
    return plan, terrain


def _terrain_changes(entry: DocumentEntry, layout: Layout) -> tuple[str, ...]:
    sentences: list[str] = []
    for item, text in text_items(entry):
        with blaming(item):
            for sentence in sentences_in(text):
                read_area(layout, read_change(sentence).where, layout.printed_area)
                sentences.append(sentence)
    return tuple(sentences)


def _listed(entry: DocumentEntry) -> list[tuple[DocumentEntry, str]]:
    listed = []
    for item, text in text_items(entry):
        with blaming(item):
            listed += [(item, part) for part in parse_list(text)]
    return listed


def _checked(items: Sequence[tuple[DocumentEntry, T]], plan_with: Callable[[tuple[T, ...]], MapPlan]) -> MapPlan:
    """Items may lean on those around them, so the one to blame is the first that brings on the whole list's fault."""
    values = tuple(value for _, value in items)
    if fault := plan_fault(plan_with(values)):
        culprit = next(item for at, (item, _) in enumerate(items) if plan_fault(plan_with(values[: at + 1])) == fault)
        with blaming(culprit):
            raise BadInput(fault)
    return plan_with(values)


def _house_rules(entry: DocumentEntry) -> tuple[HouseRule, ...]:
    """The map has one house rule. Any other would do nothing here, so it is refused."""
    rule, listed = HouseRule.CLUSTERS_BLOCK, _listed(entry)
    for item, text in listed:
        with blaming(item):
            if squeeze(text) != squeeze(rule):
                raise BadInput(f"{quoted(text)} is not a house rule of the map: {likely(text, [rule.value])}")
    return (rule,) if listed else ()


def _control(entry: DocumentEntry, layout: Layout, terrain: MapTerrain) -> dict[str, Side]:
    laid = lay_terrain(layout, terrain)
    worth_marking = strategic_terrain(laid).hexes | (layout.playable - laid.known - laid.struck)
    control: dict[str, Side] = {}
    for side in SIDES:
        for item, text in text_items(entry[side]):
            with blaming(item):
                for name in map(layout.name, sorted(read_area(layout, text, layout.parse_area, worth_marking))):
                    if control.setdefault(name, side) is not side:
                        raise BadInput(f"{name} is given to both sides: take it from one.")
    return control
