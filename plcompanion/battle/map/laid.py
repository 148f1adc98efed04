"""The map as the players have laid it out: its hexes, their terrain, and who controls which."""

from collections.abc import Mapping
from typing import NamedTuple

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import Layout, find_hex, layout_of
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.terrain.boards import NO_TERRAIN, MapTerrain
from plcompanion.asl.terrain.laid import lay_terrain
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.sides import SIDES, Side


class Zones(NamedTuple):
    """What a game with a front line works out from who controls what."""

    worth_holding: Area
    no_mans_land: Area
    controlled: Mapping[Side, Area]
    corridors: Mapping[Side, Area]
    pockets: Mapping[Side, Area]


class LaidMap:
    zones: Zones | None = None

    def __init__(self, layout: Layout, control: Mapping[Hex, Side], terrain: MapTerrain = NO_TERRAIN) -> None:
        self.layout, self.terrain = layout, lay_terrain(layout, terrain)
        self.held = {
            side: layout.grid.area(place for place, holder in control.items() if holder == side) & layout.playable
            for side in SIDES
        }

    def holder(self, place: Hex) -> Side | None:
        return next((side for side in SIDES if place in self.held[side]), None)


def control_by_hex(plan: MapPlan, control: Mapping[str, Side]) -> dict[Hex, Side]:
    """Without any that the plan lacks."""
    places = ((find_hex(plan, name), side) for name, side in control.items())
    return {place: side for place, side in places if place is not None}


def laid_map(view: BattleView) -> LaidMap | None:
    plan = view.public.plan
    return LaidMap(layout_of(plan), control_by_hex(plan, view.public.control), view.map_terrain()) if plan else None
