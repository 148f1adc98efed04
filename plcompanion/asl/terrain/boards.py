"""The terrain of boards, as a save keeps it."""

from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.engine.basics.immutable import immutable


@immutable
class BoardTerrain:
    """One printed board. Hexes are written as on it, with spaces between: "A1 F4"."""

    name: str
    version: str
    kinds: tuple[tuple[TerrainKind, str], ...]
    levels: tuple[tuple[int, str], ...]
    """The base level of each hex that is not at level 0."""


@immutable
class MapTerrain:
    boards: tuple[BoardTerrain, ...] = ()
    changes: tuple[str, ...] = ()
    """Sentences, applied in order."""


NO_TERRAIN = MapTerrain()
