"""Signs for terrain on the printed maps. Each is drawn from the middle of its hex, and reads in black and white."""

from collections.abc import Iterator
from typing import NamedTuple

from plcompanion.asl.map.grid import Area
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.games.platoon_leader.front.front import Front


class TerrainSign(NamedTuple):
    path: str
    fill: str
    stroke: str


_SIGNS = {
    TerrainSign("m-4-3.5 1.5 1.5h5l1.5-1.5m0 7-1.5-1.5h-5l-1.5 1.5", "none", "#000"): (
        TerrainKind.BRIDGE,
        TerrainKind.FORD,
        TerrainKind.PIER,
    ),
    TerrainSign("m-3 3.2v-3.6l3-2.8 3 2.8v3.6z", "#9a9a9a", "#333"): (TerrainKind.BUILDING, TerrainKind.HUT),
    TerrainSign("m0-3.5v7m-2.4-4.6h4.8", "none", "#000"): (TerrainKind.GRAVEYARD,),
    TerrainSign("m-3.5 3 2-5 2 3 1.5-2 1.5 4z", "none", "#333"): (TerrainKind.RUBBLE, TerrainKind.CRAG),
    TerrainSign("m-2.2 2.8a2 2 0 01-.2-4 2.5 2.5 0 014.8 0 2 2 0 01-.2 4z", "#a9cf9e", "#2e6b2e"): (
        TerrainKind.WOODS,
        TerrainKind.JUNGLE,
    ),
    TerrainSign("m-4-1q2-2 4 0t4 0m-8 3q2-2 4 0t4 0", "none", "#0a6f8f"): (TerrainKind.WATER, TerrainKind.OCEAN),
    TerrainSign("m-3.5 2h7m-3.5 0v-4m-1.6 4-1-3m4.2 3 1-3", "none", "#0a6f8f"): (TerrainKind.MARSH,),
    TerrainSign("m-4 0q2-2.5 4 0t4 0", "none", "#0a6f8f"): (TerrainKind.STREAM,),
    TerrainSign("m-3.5-2 2.5 4h2l2.5-4", "none", "#7a5420"): (TerrainKind.GULLY, TerrainKind.WADI),
    TerrainSign("m-3 0a1.1 1.1 0 100-.1m3.8.1a1.1 1.1 0 100-.1", "none", "#2e6b2e"): (
        TerrainKind.ORCHARD,
        TerrainKind.OLIVE_GROVE,
        TerrainKind.PALM_TREES,
    ),
    TerrainSign("m-3-1 1.2 2.5 1.2-2.5m1.2 0 1.2 2.5 1.2-2.5", "none", "#2e6b2e"): (
        TerrainKind.BRUSH,
        TerrainKind.BAMBOO,
        TerrainKind.SCRUB,
    ),
    TerrainSign("m-2-1.5v3m2-3v3m2-3v3", "none", "#a08400"): (TerrainKind.GRAIN, TerrainKind.KUNAI, TerrainKind.PADDY),
    TerrainSign("m-.8 0a.8.8 0 100-.1", "#777", "#777"): (TerrainKind.ROAD,),
}
_HILL_FILLS = ("#f1e6d0", "#e2cda5", "#d0b27c", "#bb975a")


def terrain_signs(front: Front) -> Iterator[tuple[str, TerrainSign, Area]]:
    """One for each hex, with what it means on this map."""
    left = front.layout.playable
    for sign, kinds in _SIGNS.items():
        if area := front.terrain.of(*kinds) & left:
            yield "/".join(kind for kind in kinds if front.terrain.of(kind) & area).capitalize(), sign, area
            left -= area


def hills(front: Front) -> Iterator[tuple[str, str, Area]]:
    """From the lowest up, each with its fill."""
    for level, fill in enumerate(_HILL_FILLS, start=1):
        if area := front.terrain.at_least(level) & front.layout.playable:
            yield f"Level {level}", fill, area
