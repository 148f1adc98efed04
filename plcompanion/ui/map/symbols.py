"""What stands for what on the map. Every symbol has its own shape, so that colour is never the only signal."""

from collections.abc import Collection, Mapping
from dataclasses import field
from typing import NamedTuple

from rich.cells import cell_len

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.battle.map.laid import LaidMap
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side


class Symbol(NamedTuple):
    glyph: str
    ink: str
    """A side, or another of the palette's colours."""
    tint: float = 0
    """How much of that colour washes the ground beneath."""
    raised: bool = False
    """Drawn in reverse, as a counter that lies on the map."""


STRATEGIC = {Side.ALLIED: Symbol("●", Side.ALLIED), Side.AXIS: Symbol("▲", Side.AXIS)}
TERRAIN = {Side.ALLIED: Symbol("○", Side.ALLIED, 0.26), Side.AXIS: Symbol("△", Side.AXIS, 0.26)}
CORRIDOR = {Side.ALLIED: Symbol("·", Side.ALLIED, 0.09), Side.AXIS: Symbol("^", Side.AXIS, 0.09)}
EDGE = {Side.ALLIED: Symbol("░", Side.ALLIED), Side.AXIS: Symbol("▒", Side.AXIS)}
NO_MANS_LAND = Symbol("×", "text", 0.2)
ISOLATED = Symbol("!", "warning")
RIVER = Symbol("≈", "water", 0.22)
FROZEN = Symbol("~", "water", 0.1)
CROSSING = Symbol("#", "text")
UNPLAYABLE = Symbol("-", "faint")
OPEN = Symbol(" ", "faint")
PATH = Symbol("◆", "accent")
HIGHLIGHT = Symbol("+", "accent", 0.25)
STACK = {Side.ALLIED: Symbol("■", Side.ALLIED, raised=True), Side.AXIS: Symbol("▼", Side.AXIS, raised=True)}
BOTH_SIDES = Symbol("&", "warning", raised=True)
FIRE = Symbol("*", "warning")
FORTIFICATION = Symbol("=", "text")
WRECK = Symbol("%", "text")
RUBBLE = Symbol(":", "text")
OTHER_MARKER = Symbol("…", "text")
MARKER_NAMES = (
    (BOTH_SIDES, "both sides"),
    (FORTIFICATION, "fortification"),
    (WRECK, "wreck"),
    (FIRE, "fire"),
    (RUBBLE, "rubble"),
    (OTHER_MARKER, "marker"),
)
UNHELD = Symbol("◊", "accent")
"""Strategic Terrain that nobody controls."""
HILLS = (Symbol("¹", "earth", 0.1), Symbol("²", "earth", 0.2), Symbol("³", "earth", 0.3), Symbol("⁴", "earth", 0.4))
_SIGNS = {
    CROSSING: (TerrainKind.BRIDGE, TerrainKind.FORD, TerrainKind.PIER),
    Symbol("⌂", "text"): (TerrainKind.BUILDING, TerrainKind.HUT),
    RUBBLE: (TerrainKind.RUBBLE,),
    Symbol("†", "text"): (TerrainKind.GRAVEYARD,),
    FORTIFICATION: (TerrainKind.ENTRENCHMENT, TerrainKind.SEAWALL),
    Symbol("♣", "green"): (TerrainKind.WOODS, TerrainKind.JUNGLE),
    RIVER: (TerrainKind.WATER, TerrainKind.OCEAN),
    Symbol("„", "water"): (TerrainKind.MARSH,),
    Symbol("§", "water"): (TerrainKind.STREAM,),
    Symbol("µ", "earth"): (TerrainKind.GULLY, TerrainKind.WADI),
    Symbol("°", "green"): (TerrainKind.ORCHARD, TerrainKind.OLIVE_GROVE, TerrainKind.PALM_TREES),
    Symbol(";", "green"): (TerrainKind.BRUSH, TerrainKind.BAMBOO, TerrainKind.SCRUB),
    Symbol('"', "earth"): (TerrainKind.GRAIN, TerrainKind.KUNAI, TerrainKind.PADDY),
    Symbol(".", "muted"): (TerrainKind.ROAD,),
}
"""The first that a hex has is drawn. What is not here is named only under the map."""
MINOR_TERRAIN = tuple(_SIGNS)[tuple(_SIGNS.values()).index((TerrainKind.MARSH,)) :]
"""The overview is clearer without it."""

Layer = list[tuple[Symbol, Area]]


class Occupants(NamedTuple):
    """What the position has in a hex."""

    stack: tuple[Symbol, ...] = ()
    """Two symbols: whose it is and how many counters, or else each side's."""
    marker: Symbol | None = None
    chief: Symbol | None = None
    """For where there is room for only one."""


@immutable
class Overlay:
    """What a screen lays over the map."""

    path: Collection[Hex] = ()
    highlight: Collection[Hex] = ()
    markers: Mapping[Hex, str] = field(default_factory=dict)
    """Up to four characters show in a hex, and the first in the overview."""

    def differences(self, other: "Overlay") -> set[Hex]:
        changed = set(self.path) ^ set(other.path)
        if self.highlight is not other.highlight:  # It may cover whole boards, and seldom changes.
            changed |= set(self.highlight) ^ set(other.highlight)
        return changed | {place for place, _ in self.markers.items() ^ other.markers.items()}


class Layers:
    """A map sorted into layers. Within each, the first symbol that fits is the one drawn."""

    def __init__(self, laid: LaidMap, occupants: Mapping[Hex, Occupants] | None = None) -> None:
        self.layout = layout = laid.layout
        self.occupants = occupants or {}
        self.strategic: Layer = [(STRATEGIC[side], laid.held[side]) for side in SIDES]
        self.pockets: Layer = []
        self.clusters: Layer = []
        self.corridors: Layer = []
        self.unheld = layout.grid.area()
        if zones := laid.zones:
            self.pockets = [(ISOLATED, zones.pockets[side]) for side in SIDES]
            self.clusters = [(NO_MANS_LAND, zones.no_mans_land)]
            self.clusters += [(TERRAIN[side], zones.controlled[side]) for side in SIDES]
            self.corridors = [(CORRIDOR[side], zones.corridors[side]) for side in SIDES]
            self.unheld = zones.worth_holding - laid.held[Side.ALLIED] - laid.held[Side.AXIS]
        self.crossings: Layer = [(CROSSING, river.crossings) for river in layout.rivers]
        self.water: Layer = [(FROZEN if river.frozen else RIVER, river.hexes) for river in layout.rivers]
        terrain = laid.terrain
        self.terrain: Layer = [(sign, area) for sign, kinds in _SIGNS.items() if (area := terrain.of(*kinds))]
        self.hills: Layer = [(sign, terrain.at_least(level)) for level, sign in reversed(list(enumerate(HILLS, 1)))]
        self._laid = laid
        self.edges: Layer = [(EDGE[side], layout.edge[side]) for side in SIDES]
        self.ground: Layer = [
            *self.clusters,
            *self.water,
            *self.corridors,
            *((sign, area & layout.playable) for sign, area in self.hills),
            (OPEN, layout.playable),
            (UNPLAYABLE, layout.hexes),
        ]

    def terrain_key(self, *, overview: bool) -> list[tuple[Symbol, str]]:
        """What the playable map has, under the names that it has there."""
        terrain, playable = self._laid.terrain, self.layout.playable
        named = {
            sign: "/".join(kind for kind in kinds if terrain.of(kind) & playable) for sign, kinds in _SIGNS.items()
        }
        hills = [(HILLS[0], "level")] if self.hills[-1][1] & playable else []
        chief = [(sign, words) for sign, words in named.items() if words and sign not in MINOR_TERRAIN]
        minor = [(sign, words) for sign, words in named.items() if words and sign in MINOR_TERRAIN]
        return chief + hills if overview else ([(UNHELD, "not held")] if self.unheld else []) + chief + hills + minor

    def occupied(self) -> Layer:
        chiefs = (BOTH_SIDES, *STACK.values(), FIRE, FORTIFICATION, WRECK, RUBBLE, OTHER_MARKER)
        area = self.layout.grid.area
        return [
            (symbol, area(place for place, held in self.occupants.items() if held.chief == symbol)) for symbol in chiefs
        ]


def first(layer: Layer, bits: int) -> Symbol | None:
    """The first symbol of a layer that lies on any of these hexes."""
    for symbol, area in layer:
        if area.bits & bits:
            return symbol
    return None


def marker_text(marker: str) -> str:
    """A marker with only the characters that are sure to take one cell each."""
    return "".join(letter if letter.isprintable() and cell_len(letter) == 1 else "?" for letter in marker[:4])
