"""Laying out a campaign's map, with terrain from the player's VASL boards, and keeping it in a map file."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import layout_of
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.forms import Field, Form, Values, pick
from plcompanion.engine.seat import Seat
from plcompanion.flows.common.menu import MenuEntry, offer
from plcompanion.flows.common.paths import LONGEST_PATH, path_field, typed_path
from plcompanion.flows.common.requests import Ask, Begin, Flow, FlowOf, Refresh, Say, Working, just, tell
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.facts.map import BoardsRead, ControlMarked
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.map.front import Front
from plcompanion.games.platoon_leader.map.marking import mark_hexes, needs_starting_control
from plcompanion.games.platoon_leader.map.steps import lay_map
from plcompanion.games.platoon_leader.map.terrain_steps import add_or_strike, change_terrain, rivers_following
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.vasl import boards_folder
from plcompanion.vasl.boards_folder import WHERE_BOARDS_COME_FROM, BoardsFound

_TERRAIN = "Terrain"
_NEXT_HOLDER = {None: Side.ALLIED, Side.ALLIED: Side.AXIS, Side.AXIS: None}
_OVERLAYS = "The boards have no overlays. Add what the card's overlays hold with h on the Map tab."


def lay_out_map(seat: Seat[View]) -> Flow:
    """With VASL on this computer, the terrain comes unasked. The card's boards go first, for their rivers."""
    folder = boards_folder.find_folder()
    if folder and seat.view.public.plan is None:
        yield from read_boards(seat, folder, seat.view.card.boards)
    yield Begin(lay_map.id)
    if folder:
        yield from _read_map_terrain(seat, folder)


def cycle_control(seat: Seat[View], front: Front, place: Hex) -> Flow:
    seat.record(ControlMarked(_NEXT_HOLDER[front.holder(place)], (front.layout.name(place),)))
    yield Refresh()


def add_or_strike_hex(seat: Seat[View], front: Front, place: Hex) -> Flow:
    seat.record(*add_or_strike(seat.view, front, place))
    yield Refresh()


def offer_terrain(seat: Seat[View], front: Front) -> Flow:
    entries = [
        MenuEntry("Change it, as an overlay does", just(Begin(change_terrain.id))),
        MenuEntry("Read it from VASL's boards", partial(_read_terrain_afresh, seat)),
    ]
    if lacking := ", ".join(board.label for board in front.terrain.boards_lacking):
        return offer(_TERRAIN, reversed(entries), f"No terrain has been read for board {lacking}.")
    return offer(_TERRAIN, entries)


def _read_terrain_afresh(seat: Seat[View]) -> Flow:
    yield ask_for_boards_folder()
    if folder := boards_folder.find_folder():
        yield from _read_map_terrain(seat, folder, afresh=True)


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


def read_boards(seat: Seat[View], folder: Path, names: Iterable[str], *, afresh: bool = False) -> FlowOf[list[str]]:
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


def _read_map_terrain(seat: Seat[View], folder: Path, *, afresh: bool = False) -> Flow:
    plan = seat.view.public.plan
    assert plan
    if faults := (
        yield from read_boards(seat, folder, (board.name for board in layout_of(plan).boards), afresh=afresh)
    ):
        yield tell(_TERRAIN, "\n".join((*faults, "Mark those boards by hand, or read them later with h.")))
        return
    if needs_starting_control(seat.view):
        yield Begin(mark_hexes.id)
    if front := current_front(seat.view):
        yield Say(f"The terrain has {len(front.by_terrain.hexes)} Strategic hexes. {_OVERLAYS}")


def use_map_file(campaign: Campaign) -> Flow:
    from plcompanion.store.map_files.transfer import read_into, write_from

    def transfer(values: Values) -> str:
        path = typed_path(values["path"])
        return write_from(campaign.public_view, path) if values.get("write") else read_into(campaign, path)

    fields = [path_field("Type the map file's path.", default="map.yaml")]
    if campaign.public.plan:
        fields.insert(0, pick("write", "Map file", {"write this position": True, "read a position": False}))
    remarks = yield Ask("Map file", Form("file", "", tuple(fields), "Go on"), transfer)
    yield Refresh()
    if remarks:
        yield tell("Map file", remarks)
