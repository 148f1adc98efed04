"""Which hexes are Strategic Terrain (1.2), where the terrain is known."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.asl.terrain.laid import LaidTerrain
from plcompanion.battle.position.markers import ENTRENCHMENTS, MarkerKind
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side

STRATEGIC_KINDS = (
    *(TerrainKind.BUILDING, TerrainKind.HUT, TerrainKind.RUBBLE, TerrainKind.BRIDGE, TerrainKind.FORD),
    *(TerrainKind.PIER, TerrainKind.SEAWALL, TerrainKind.GRAVEYARD, TerrainKind.ENTRENCHMENT),
    *(TerrainKind.SCRUB, TerrainKind.WADI, TerrainKind.HILLOCK_SUMMIT),
)
STRATEGIC_MARKERS = (*ENTRENCHMENTS, MarkerKind.PILLBOX, MarkerKind.RUBBLE)
LOWEST_MILITARY_CREST = 2


class StrategicTerrain:
    def __init__(self, terrain: LaidTerrain) -> None:
        self._by_reason = {kind.value: terrain.of(kind) for kind in STRATEGIC_KINDS} | {
            "Woods-Line": terrain.woods_line(),
            "Military Crest": terrain.of(TerrainKind.CREST_LINE) & terrain.at_least(LOWEST_MILITARY_CREST),
            "added": terrain.added,
        }
        hexes = terrain.layout.grid.area()
        for area in self._by_reason.values():
            hexes |= area
        self.hexes: Area = (hexes - terrain.struck) & terrain.layout.playable

    def reasons(self, place: Hex) -> list[str]:
        return [reason for reason, area in self._by_reason.items() if place in area and place in self.hexes]


strategic_terrain = lru_cache(maxsize=8)(StrategicTerrain)


def held_at_the_start(terrain: LaidTerrain, set_up_areas: Mapping[Side, str]) -> dict[str, Side]:
    """2.11, for each side whose set-up area can be found on this map."""
    control: dict[str, Side] = {}
    layout = terrain.layout
    for side in SIDES if not terrain.boards_lacking else ():
        with suppress(BadInput):
            area = read_area(layout, set_up_areas[side], layout.parse_area) & strategic_terrain(terrain).hexes
            control |= dict.fromkeys(map(layout.name, sorted(area)), side)
    return control
