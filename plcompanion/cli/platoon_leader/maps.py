"""`map`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from itertools import groupby
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.terrain.boards import BoardTerrain
from plcompanion.battle.position.model import Location, Position
from plcompanion.battle.position.text import NEITHER, stack_lines
from plcompanion.cli.printing.output import (
    print_as_it_is,
    print_error,
    print_heading,
    print_json,
    print_line,
    print_rows,
    screen_width,
)
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.platoon_leader.forms.refit import STEP_MEANINGS, refit_lines
from plcompanion.games.platoon_leader.front.front import Front, HexCondition
from plcompanion.games.platoon_leader.front.reasons import terrain_words, why
from plcompanion.games.platoon_leader.map.current_front import front_of
from plcompanion.games.platoon_leader.position.battlefield import Battlefield
from plcompanion.store.backups.saves_folder import expanded
from plcompanion.store.map_files.file import read_map

NAMES = {side: side.capitalize() for side in SIDES}
_CONDITIONS = {
    HexCondition.ENEMY: "in the enemy MLR",
    HexCondition.ISOLATED: "Isolated",
    HexCondition.NO_MANS_LAND: "in No Man's Land",
    HexCondition.FRIENDLY: "in its own MLR",
    HexCondition.UNCONTROLLED: "in Uncontrolled Terrain",
}


class _StackLine(NamedTuple):
    side: Side | None
    location: Location
    counters: str

    @property
    def row(self) -> tuple[str, str, str]:
        return _whose(self.side), f"{self.location}:", self.counters


def show_map(path: Path, at: Sequence[str], boards: Path | None, *, refit: bool, as_json: bool) -> None:
    plan, control, house_rules, units, terrain = read_map(path, boards=partial(_read_boards, boards))
    front = front_of(plan, control, house_rules, terrain)
    field = Battlefield(units.position, units.catalogues, front) if units else Battlefield(Position(), {}, front)
    layout = front.layout
    places = {text: layout.parse_hex(text) for text in at}
    for side in SIDES:
        for doubt in layout.edge_doubts[side]:
            print_error(f"{NAMES[side]} edge: {doubt}")
    if refit:
        _show_refit(field, as_json=as_json)
        return
    stacks = [
        _StackLine(side, *line)
        for side in (*SIDES, None)
        for line in stack_lines(field.position, side, field.catalogues)
    ]
    by_hex = defaultdict(list)
    for stack in stacks:
        by_hex[field.place(stack.location)].append(stack)
    if as_json:
        places = places or {layout.name(place): place for place in sorted(layout.playable)}
        print_json({text: _hex_data(field, front, place, by_hex[place]) for text, place in places.items()})
    elif not places:
        _draw(front, field, stacks)
    else:
        for text, place in places.items():
            print_heading(text)
            if words := terrain_words(front, place):
                print_line(capitalised(words))
            rows = [(NAMES[side], front.condition(side, place), why(front, side, place, NAMES)) for side in SIDES]
            print_rows(rows, "<<<")
            print_rows((stack.row for stack in by_hex[place]), "<<<")


def _read_boards(folder: Path | None, names: Sequence[str]) -> tuple[BoardTerrain, ...]:
    if folder is None:
        return ()
    from plcompanion.vasl.boards_folder import BoardsFound, boards_in

    found = BoardsFound(boards_in(expanded(folder)))
    for _ in found.read(names):
        if found.faults:
            break
    if found.faults:
        raise BadInput(found.faults[0])
    return tuple(found.boards)


def _whose(side: Side | None) -> str:
    return NAMES[side] if side else NEITHER


def _hex_data(field: Battlefield, front: Front, place: Hex, stacks: Sequence[_StackLine]) -> dict[str, object]:
    data: dict[str, object] = {side: front.condition(side, place) for side in SIDES}
    if place in front.terrain.known:
        data["terrain"] = sorted(front.terrain.kinds(place))
        data["level"] = front.terrain.levels.get(place, 0)
        data["strategic"] = bool(field.is_strategic(Location(front.layout.name(place))))
        data["strategic_as"] = front.by_terrain.reasons(place)
    if stacks:
        data["units"] = [
            {"side": stack_line.side, "level": stack_line.location.level, "counters": stack_line.counters}
            for stack_line in stacks
        ]
    return data


def _draw(front: Front, field: Battlefield, stacks: Sequence[_StackLine]) -> None:
    from plcompanion.cli.platoon_leader.map_drawing import drawing
    from plcompanion.ui.map.contents import MapContents

    contents = MapContents(field.position, front.layout.plan, field.catalogues)
    print_as_it_is(drawing(front, NAMES, contents.occupants))
    for side, own in groupby(stacks, key=lambda stack: stack.side):
        print_line()
        print_heading(_whose(side))
        print_rows((stack.row[1:] for stack in own), "<<")


def _show_refit(field: Battlefield, *, as_json: bool) -> None:
    lines = list(refit_lines(field))
    if not field.position:
        print_error("The file has no units: list them under 'units', and say whose they are under 'nations'.")
    elif field.front is None:
        print_error("No hex is listed under 'control', so there is no MLR or Isolation to judge by.")
    if as_json:
        print_json([asdict(line) for line in lines])
        return
    if field.position and not lines:
        print_line("No step of the RePh catches anything.")
    for number, (step, caught) in enumerate(groupby(lines, key=lambda line: line.step)):
        title, meaning = STEP_MEANINGS[step]
        if number:
            print_line()
        print_heading(f"{step} {title}")
        print_line(fill(meaning, width) if (width := screen_width()) else meaning)
        rows = (
            (
                *("must" if line.must else "may", _whose(line.side), Location(line.hex, line.level), line.counters),
                _CONDITIONS[line.condition] if line.condition and step == "2.14" else "",
            )
            for line in caught
        )
        print_rows(rows, "<<<<<")
