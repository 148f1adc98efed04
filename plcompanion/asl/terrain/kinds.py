"""The kinds of terrain, and what players call them."""

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import likely, squeeze
from plcompanion.engine.basics.wording import Worded


class TerrainKind(Worded):
    """Where a drawing has room for only one, it shows the first."""

    BRIDGE = "bridge"
    FORD = "ford"
    PIER = "pier"
    BUILDING = "building"
    HUT = "hut"
    RUBBLE = "rubble"
    GRAVEYARD = "graveyard"
    ENTRENCHMENT = "entrenchment"
    SEAWALL = "seawall"
    WOODS = "woods"
    JUNGLE = "jungle"
    WATER = "water"
    OCEAN = "ocean"
    MARSH = "marsh"
    STREAM = "stream"
    GULLY = "gully"
    WADI = "wadi"
    SCRUB = "scrub"
    HILLOCK_SUMMIT = "hillock summit"
    ORCHARD = "orchard"
    OLIVE_GROVE = "olive grove"
    PALM_TREES = "palm trees"
    BAMBOO = "bamboo"
    BRUSH = "brush"
    GRAIN = "grain"
    KUNAI = "kunai"
    PADDY = "paddy"
    CRAG = "crag"
    SHELLHOLES = "shellholes"
    BEACH = "beach"
    ROAD = "road"
    CREST_LINE = "crest line"
    OPEN = "open"


_ALSO_CALLED = {
    TerrainKind.BUILDING: "bldg house church factory rowhouse",
    TerrainKind.GRAVEYARD: "cemetery cemeteries",
    TerrainKind.ENTRENCHMENT: "trench trenches foxhole pillbox pillboxes",
    TerrainKind.WOODS: "wood forest",
    TerrainKind.JUNGLE: "lightjungle densejungle",
    TerrainKind.WATER: "river pond canal lake",
    TerrainKind.MARSH: "marshes swamp",
    TerrainKind.GULLY: "gullies",
    TerrainKind.PALM_TREES: "palm palmtree",
    TerrainKind.PADDY: "paddies ricepaddy ricepaddies",
    TerrainKind.SHELLHOLES: "shellhole",
    TerrainKind.CREST_LINE: "crest",
    TerrainKind.OPEN: "openground og",
}
_NAMED = {name: kind for kind in TerrainKind for name in (squeeze(kind), *_ALSO_CALLED.get(kind, "").split())}


def find_kind(words: str) -> TerrainKind | None:
    name = squeeze(words)
    return _NAMED.get(name) or _NAMED.get(name.removesuffix("s"))


def kind_named(words: str) -> TerrainKind:
    if kind := find_kind(words):
        return kind
    hint = likely(
        words,
        [terrain_kind.value for terrain_kind in TerrainKind],
        "write building, woods, graveyard, open or the like.",
    )
    raise BadInput(f"{words!r} is no terrain that the app knows: {hint}")
