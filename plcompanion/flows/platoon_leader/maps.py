"""What a campaign does with its map: Strategic Terrain, and map files."""

from plcompanion.asl.map.hexes import Hex
from plcompanion.engine.questions.forms import Form, Values, pick
from plcompanion.engine.seat import Seat
from plcompanion.flows.battle.maps import NO_OVERLAYS
from plcompanion.flows.common.paths import path_field, typed_path
from plcompanion.flows.common.requests import Ask, Begin, Flow, Refresh, Say, tell
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.map.marking import mark_hexes, needs_starting_control
from plcompanion.games.platoon_leader.map.terrain_steps import add_or_strike
from plcompanion.games.platoon_leader.view.views import View


def add_or_strike_hex(seat: Seat[View], front: Front, place: Hex) -> Flow:
    seat.record(*add_or_strike(seat.view, front, place))
    yield Refresh()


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


def with_starting_control(seat: Seat[View]) -> Flow:
    """For when the terrain has been read."""
    if needs_starting_control(seat.view):
        yield Begin(mark_hexes.id)
    if front := current_front(seat.view):
        yield Say(f"The terrain has {len(front.by_terrain.hexes)} Strategic hexes. {NO_OVERLAYS}")
