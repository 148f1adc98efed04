"""The front: clusters, No Man's Land, Isolation and each side's MLR (1.2), from who controls what."""

from collections.abc import Mapping
from enum import StrEnum

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import Layout
from plcompanion.asl.terrain.boards import NO_TERRAIN, MapTerrain
from plcompanion.battle.map.laid import LaidMap, Zones
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.front.lines import Lines
from plcompanion.games.platoon_leader.front.strategic import strategic_terrain

CLUSTER_RADIUS = 2
STRATEGIC_TERRAIN = (
    "Strategic Terrain (1.2) is the ground whose control counts: buildings, huts, rubble, bridges, fords, piers, "
    "seawalls, graveyards, entrenchments, pillboxes, scrub and wadis; Hillock Summits, and crest-line hexes of level "
    "2 or higher; hexes that border other terrain in a woods or jungle of three hexes or more; and any hex that is "
    "worth TVP or that the card adds."
)


class HexCondition(StrEnum):
    """Where a unit stands (2.13). The first that fits is the one that counts."""

    ENEMY = "enemy"
    ISOLATED = "isolated"
    NO_MANS_LAND = "no-mans-land"
    FRIENDLY = "friendly"
    UNCONTROLLED = "uncontrolled"


class Front(LaidMap):
    """`control` says who holds each Strategic hex; any that are not playable count for nothing.

    `clusters_block` is the house rule under which a line may not enter No Man's Land at all.

    Apart from No Man's Land, each area is kept by side: `front.mlr[Side.AXIS]`.
    """

    def __init__(
        self,
        layout: Layout,
        control: Mapping[Hex, Side],
        *,
        clusters_block: bool = False,
        terrain: MapTerrain = NO_TERRAIN,
    ) -> None:
        super().__init__(layout, control, terrain)
        self.clusters_block = clusters_block
        self.by_terrain = strategic_terrain(self.terrain)
        playable = layout.playable
        self.strategic = self.held
        self.cluster = {side: self.strategic[side].within(CLUSTER_RADIUS) & playable for side in SIDES}
        self.no_mans_land = self.cluster[Side.ALLIED] & self.cluster[Side.AXIS]
        self.controlled = {side: self.cluster[side] - self.no_mans_land for side in SIDES}

        # A Strategic hex in No Man's Land is not controlled terrain, but it is still in its holder's hands.
        self.barrier = {
            side: self.cluster[side] if clusters_block else self.controlled[side] | self.strategic[side]
            for side in SIDES
        }
        self.closed_rivers = {side: self._closed_rivers(side) for side in SIDES}
        self._lines = {
            side: Lines(layout.edge[side], playable, self.barrier[side.enemy] | self.closed_rivers[side])
            for side in SIDES
        }
        self.isolated = {side: self._lines[side].cut_off for side in SIDES}
        # What a drawing marks as Isolated: the ground a side holds, not every hex behind the enemy.
        self.pockets = {side: (self.controlled[side] | self.strategic[side]) & self.isolated[side] for side in SIDES}

        clusters = self.cluster[Side.ALLIED] | self.cluster[Side.AXIS]
        self.corridor = {side: self._lines[side].shortest_from(self.controlled[side]) - clusters for side in SIDES}
        self.mlr = {
            side: (self.controlled[side] - self.isolated[side]) | (self.corridor[side] - self.corridor[side.enemy])
            for side in SIDES
        }
        corridors = {side: self.corridor[side] & self.mlr[side] for side in SIDES}
        self.zones = Zones(self.by_terrain.hexes, self.no_mans_land, self.controlled, corridors, self.pockets)

    def ground(self, side: Side) -> Area:
        """Where it may set up and clear: its MLR, and its controlled terrain even if that is Isolated."""
        return self.mlr[side] | self.controlled[side]

    def is_strategic(self, place: Hex) -> bool | None:
        """None where the terrain is not known. A hex that someone controls is Strategic by the players' word."""
        if place in self.by_terrain.hexes or self.holder(place):
            return True
        return False if place in self.terrain.known or place in self.terrain.struck else None

    def condition(self, side: Side, place: Hex) -> HexCondition:
        if place in self.mlr[side.enemy]:
            return HexCondition.ENEMY
        if place in self.isolated[side]:
            return HexCondition.ISOLATED
        if place in self.no_mans_land:
            return HexCondition.NO_MANS_LAND
        return HexCondition.FRIENDLY if place in self.mlr[side] else HexCondition.UNCONTROLLED

    def line(self, side: Side, place: Hex) -> tuple[Hex, ...]:
        """A shortest line from the hex to the side's edge, with both its ends; empty if the hex is Isolated."""
        return self._lines[side].trace(place)

    def within_reach(self, side: Side, start: Hex, reach: int) -> Area:
        """Plain hex distance, except that a river is crossed only on ice, by boat, or by a bridge or ford."""
        reached = self.layout.grid.area([start])
        water = self.closed_rivers[side]
        for river in self.layout.rivers:
            if not (river.frozen or side in river.boats):
                water |= river.hexes - (river.crossings - self.strategic[side.enemy])
        if not water:
            return reached.within(reach)
        for _ in range(reach):
            reached |= (reached.within(1) & self.layout.hexes) - water
        return reached

    def _closed_rivers(self, side: Side) -> Area:
        """3.15: the water that this side's lines cannot cross."""
        closed = self.layout.grid.area()
        for river in self.layout.rivers:
            if not (river.frozen or side in river.boats or river.crossings & self.strategic[side]):
                closed |= river.hexes
        return closed
