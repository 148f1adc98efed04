"""`vasl`."""

from dataclasses import replace
from pathlib import Path
from statistics import fmean

from plcompanion.asl.counters import State
from plcompanion.asl.map.compass import DIRECTIONS
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.battle.position.model import Marker, Position
from plcompanion.battle.position.survey import Survey, Visibility
from plcompanion.battle.vasl_import.lists import left_out
from plcompanion.cli.platoon_leader.maps import NAMES
from plcompanion.cli.printing.output import print_json, print_line
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.store.backups.saves_folder import expanded
from plcompanion.store.map_files.catalogues import catalogue_lines
from plcompanion.store.map_files.entries import as_yaml
from plcompanion.store.map_files.file import map_text
from plcompanion.tabletop.card.document import parse_document
from plcompanion.tabletop.own_figures.counters import own_counters
from plcompanion.vasl.game_file import SavedGame, read_game
from plcompanion.vasl.nationalities import nationality_of, nations_among, usual_sides
from plcompanion.vasl.secrecy import shown_to
from plcompanion.vasl.surveying import survey_of

_ABOUT_EDGES = "# A map file needs Friendly Board Edges, and VASL has none. These are only the edges behind each side."
_EMPTY: dict[str, object] = {
    "boards": [],
    "edges": {},
    "control": {},
    "nations": {},
    "units": {side: {} for side in SIDES},
    "markers": {},
}


def show_game(path: Path, side: str | None, *, as_json: bool) -> None:
    game, reader = read_game(expanded(path)), Side(side) if side else None
    sides = usual_sides(vasl_counter for stack in game.stacks for vasl_counter in stack)
    catalogue = _catalogue(game, sides, reader)
    survey = survey_of(game, catalogue, sides, reader)
    lines = [f"# Saved by VASL {game.version}."]
    if survey.plan:
        position = _position(survey.decided(dict.fromkeys(survey.undecided)))
        plan = _with_edges(survey.plan, position)
        text = map_text(plan, survey.control, (), position, catalogue, survey.terrain_changes)
        lines += (_ABOUT_EDGES if line.startswith("north:") else line for line in text.splitlines())
    else:
        lines += ["# It has no boards, so every counter is listed as left out.", "boards: []"]
    if catalogue and not any(line == "nations:" for line in lines):
        lines += catalogue_lines(catalogue)
    unplaced = list(left_out(survey, catalogue, NAMES))
    if not as_json:
        lines = [*lines, *(["left out:"] if unplaced else []), *(f"  - {as_yaml(name)}" for name in unplaced)]
        for line in lines:
            print_line(line)
        return
    keys = parse_document("\n".join(lines), path.name).root
    assert isinstance(keys, dict)
    print_json(_EMPTY | keys | {"left out": unplaced})


def _catalogue(game: SavedGame, sides: dict[str, Side], reader: Side | None) -> dict[Side, CounterCatalogue]:
    """Even a nationality is a secret, if all its counters are hidden."""
    shown = [counter.counter for stack in shown_to(reader, game, sides) for counter in stack]
    nations = {
        side: nations_among(vasl_counter for vasl_counter in shown if sides.get(nationality_of(vasl_counter)) is side)
        for side in SIDES
    }
    described = own_counters()
    return {side: CounterCatalogue(own, described) for side, own in nations.items() if own}


def _position(survey: Survey) -> Position:
    position = survey.position(*Visibility)
    secret = [
        sighted for sighted in survey.counters if sighted.spot.hexes and sighted.visibility is not Visibility.SEEN
    ]
    position.put(sighted.piece.given(State.CONCEALED) for sighted in secret)
    hidden = [(sighted.side, sighted.spot) for sighted in secret if sighted.visibility is Visibility.HIDDEN]
    hidden += [
        (marker.side, marker.spot)
        for marker in survey.markers
        if marker.side and marker.visibility is Visibility.HIDDEN
    ]
    notes = (Marker(MarkerKind.NOTE, spot.location, side, "HIP") for side, spot in dict.fromkeys(hidden) if spot.hexes)
    position.markers += tuple(notes)
    return position


def _with_edges(plan: MapPlan, position: Position) -> MapPlan:
    """Each side gets the edge that its counters are nearest to, compared with the enemy's."""
    layout = layout_of(plan)
    allied, axis = ([layout.parse_hex(piece.location.hex) for piece in position.of(side)] for side in SIDES)
    behind = DIRECTIONS[-1]
    if allied and axis:
        behind = max(DIRECTIONS, key=lambda way: fmean(map(way.outward, allied)) - fmean(map(way.outward, axis)))
    return replace(plan, allied_edges=(behind.value,), axis_edges=(behind.turned(2).value,))
