"""Laying out the map, with terrain from the player's VASL boards."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import layout_of
from plcompanion.battle.map.facts import BoardsRead, ControlMarked
from plcompanion.battle.map.laid import LaidMap
from plcompanion.battle.map.laying import has_an_edge_by_a_river, lay_map, rivers_following
from plcompanion.battle.map.terrain import CHANGE_TERRAIN
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.forms import Field, Form, Values
from plcompanion.engine.seat import AnySeat
from plcompanion.flows.common.menu import MenuEntry, offer
from plcompanion.flows.common.paths import LONGEST_PATH, typed_path
from plcompanion.flows.common.requests import Ask, Begin, Flow, FlowOf, Refresh, Say, Working, just, tell
from plcompanion.vasl import boards_folder
from plcompanion.vasl.boards_folder import WHERE_BOARDS_COME_FROM, BoardsFound

_TERRAIN = "Terrain"
_NEXT_HOLDER = {None: Side.ALLIED, Side.ALLIED: Side.AXIS, Side.AXIS: None}
NO_OVERLAYS = "The boards have no overlays. Add what the card's overlays hold with h on the Map tab."
_SAY_NO_OVERLAYS = just(Say(NO_OVERLAYS))


def lay_out_map(seat: AnySeat, with_terrain: Callable[[], Flow] = _SAY_NO_OVERLAYS) -> Flow:
    """With VASL on this computer, the terrain comes unasked. The card's boards go first, for their rivers."""
    if not boards_folder.find_folder() and seat.view.public.plan is None and has_an_edge_by_a_river(seat.view):
        yield ask_for_boards_folder()
    folder = boards_folder.find_folder()
    if folder and seat.view.public.plan is None:
        yield from read_boards(seat, folder, seat.view.card.boards)
    yield Begin(lay_map.id)
    if folder:
        yield from _read_map_terrain(seat, folder, with_terrain)


def cycle_control(seat: AnySeat, laid: LaidMap, place: Hex) -> Flow:
    seat.record(ControlMarked(_NEXT_HOLDER[laid.holder(place)], (laid.layout.name(place),)))
    yield Refresh()


def offer_terrain(seat: AnySeat, laid: LaidMap, with_terrain: Callable[[], Flow] = _SAY_NO_OVERLAYS) -> Flow:
    entries = [
        MenuEntry("Change it, as an overlay does", just(Begin(CHANGE_TERRAIN))),
        MenuEntry("Read it from VASL's boards", partial(_read_terrain_afresh, seat, with_terrain)),
    ]
    if lacking := ", ".join(board.label for board in laid.terrain.boards_lacking):
        return offer(_TERRAIN, reversed(entries), f"No terrain has been read for board {lacking}.")
    return offer(_TERRAIN, entries)


def _read_terrain_afresh(seat: AnySeat, with_terrain: Callable[[], Flow]) -> Flow:
    yield ask_for_boards_folder()
    if folder := boards_folder.find_folder():
        yield from _read_map_terrain(seat, folder, with_terrain, afresh=True)


def ask_for_boards_folder() -> Ask:
    def parse(text: str) -> Path | None:
        return boards_folder.boards_in(typed_path(text)) if text else None

    def remember(values: Values) -> None:
        if values["folder"]:
            boards_folder.remember_folder(values["folder"])

    hint = "Type its path, or drop it on this window. Leave it empty to go on without terrain."
    known = str(boards_folder.find_folder() or "")
    field = Field("folder", "Folder", parse, default=known, hint=hint, longest=LONGEST_PATH)
    text = f"The terrain comes from VASL's boards folder, which its preferences name. {WHERE_BOARDS_COME_FROM}"
    return Ask(_TERRAIN, Form("boards", text, (field,), "Go on"), remember)


def read_boards(seat: AnySeat, folder: Path, names: Iterable[str], *, afresh: bool = False) -> FlowOf[list[str]]:
    """Returns what went wrong with any."""
    found, held = BoardsFound(folder), seat.view.public.boards_read
    for words in found.read(name for name in names if afresh or name not in held):
        yield Working(words)
    if new := tuple(board for board in found.boards if held.get(board.name) != board):
        seat.record(BoardsRead(new))
        if rivers := list(rivers_following(seat.view)):
            seat.record(*rivers)
        yield Refresh()
    return found.faults


def _read_map_terrain(seat: AnySeat, folder: Path, with_terrain: Callable[[], Flow], *, afresh: bool = False) -> Flow:
    plan = seat.view.public.plan
    assert plan
    if faults := (
        yield from read_boards(seat, folder, (board.name for board in layout_of(plan).boards), afresh=afresh)
    ):
        yield tell(_TERRAIN, "\n".join((*faults, "Mark those boards by hand, or read them later with h.")))
    else:
        yield from with_terrain()
