"""The terrain of the joined map, with every change applied."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.boards import Board
from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import Layout
from plcompanion.asl.terrain.boards import BoardTerrain, MapTerrain
from plcompanion.asl.terrain.changes import Effect, TerrainChange, read_change
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.engine.basics.errors import BadInput

_SMALLEST_WOODS = 3


class LaidTerrain:
    """Get one from `lay_terrain`. A hex that two boards share has the terrain of both its halves."""

    def __init__(self, layout: Layout, terrain: MapTerrain) -> None:
        self.layout = layout
        self._areas: defaultdict[TerrainKind, Area] = defaultdict(layout.grid.area)
        self.levels: dict[Hex, int] = {}
        self.known = self.added = self.struck = self._also_woods = layout.grid.area()
        """`added` and `struck` are the hexes that a sentence calls Strategic, or not Strategic."""
        self.frozen = False
        printed = {board.name: board for board in terrain.boards}
        self.boards_lacking = [board for board in layout.boards if board.name not in printed]
        for board in layout.boards:
            if board.name in printed:
                self._lay_board(board, printed[board.name])
        self.changes_made: list[str] = []
        for sentence in terrain.changes:
            with suppress(BadInput):  # It names a board that is not on this map.
                self._change(read_change(sentence))
                self.changes_made.append(sentence)

    def of(self, *kinds: TerrainKind) -> Area:
        area = self.layout.grid.area()
        for kind in kinds:
            area |= self._areas[kind]
        return area

    def kinds(self, place: Hex) -> list[TerrainKind]:
        """Empty for a hex of which nothing is known."""
        found: list[TerrainKind] = [
            kind for kind in TerrainKind if place in self._areas[kind] and kind is not TerrainKind.CREST_LINE
        ]
        return found or ([TerrainKind.OPEN] if place in self.known else [])

    def words(self, place: Hex) -> str:
        """Such as "building and woods, level 1"."""
        kinds = " and ".join(self.kinds(place))
        return f"{kinds}, level {self.levels[place]}".lstrip(", ") if self.levels.get(place) else kinds

    def at_least(self, level: int) -> Area:
        return self.layout.grid.area(place for place, own in self.levels.items() if own >= level)

    def woods_line(self) -> Area:
        """The hexes of any three or more connected woods that lie beside other terrain."""
        woods = self.of(TerrainKind.WOODS, TerrainKind.JUNGLE) | self._also_woods
        for group in list(groups(woods)):
            if len(group) < _SMALLEST_WOODS:
                woods -= group
        return woods & (self.known - woods).within(1)

    def rivers(self) -> list[Area]:
        """Each body of water that runs the whole length of a board."""
        return [
            water
            for water in groups(self.of(TerrainKind.WATER))
            if any(
                {board.left, board.right} <= {at.x for at in water if at in board.hexes} for board in self.layout.boards
            )
        ]

    def _lay_board(self, board: Board, terrain: BoardTerrain) -> None:
        def places(names: str) -> Iterator[Hex]:
            return (board.places[name] for name in names.split() if name in board.places)

        area = self.layout.grid.area
        self.known |= area(board.hexes)
        for kind, names in terrain.kinds:
            self._areas[kind] |= area(places(names))
        for level, names in terrain.levels:
            self.levels |= dict.fromkeys(places(names), level)

    def _change(self, change: TerrainChange) -> None:
        layout, areas = self.layout, self._areas
        hexes = read_area(layout, change.where, layout.printed_area) if change.where else layout.hexes
        if change.of:
            hexes &= areas[change.of]
        if change.of_level is not None:
            hexes &= self._at_level(change.of_level)
        match change.effect:
            case Effect.REPLACES | Effect.ADDS:
                self._put(change, hexes)
            case Effect.REMOVES:
                for kind in change.kinds:
                    areas[kind] -= hexes
            case Effect.COUNTS_AS_WOODS:
                self._also_woods |= hexes
            case Effect.MAKES_STRATEGIC:
                self.added, self.struck = self.added | hexes, self.struck - hexes
            case Effect.STRIKES:
                self.added, self.struck = self.added - hexes, self.struck | hexes
            case Effect.FREEZES_RIVERS:
                self.frozen = True
            case Effect.FLOODS_ISLANDS:
                self._put(TerrainChange(Effect.REPLACES, kinds=(TerrainKind.WATER,), level=-1), self._islands())
            case Effect.FORDS_STREAMS:
                areas[TerrainKind.FORD] |= areas[TerrainKind.ROAD] & areas[TerrainKind.STREAM]

    def _put(self, change: TerrainChange, hexes: Area) -> None:
        if change.effect is Effect.REPLACES:
            # A hill keeps its shape, and a bridge the water under it.
            bridged = {TerrainKind.BRIDGE, TerrainKind.FORD}.intersection(change.kinds)
            kept = {
                TerrainKind.CREST_LINE,
                *((TerrainKind.WATER, TerrainKind.STREAM, TerrainKind.GULLY) if bridged else ()),
            }
            for kind in [change.of] if change.of else set(TerrainKind) - kept:
                self._areas[kind] -= hexes
            if not change.of:
                self.known, self._also_woods = self.known | hexes, self._also_woods - hexes
        for kind in set(change.kinds) - {TerrainKind.OPEN}:
            self._areas[kind] |= hexes
        if change.level is not None:
            self.levels |= dict.fromkeys(hexes, change.level)
            if change.of_level is not None:  # No crest line is left between ground of the two levels.
                hexes |= hexes.within(1) & self._at_level(change.level)
            lower = self.known - self.at_least(change.level)
            self._areas[TerrainKind.CREST_LINE] = (self._areas[TerrainKind.CREST_LINE] - hexes) | (
                hexes & lower.within(1)
            )

    def _at_level(self, level: int) -> Area:
        return self.layout.grid.area(place for place in self.known if self.levels.get(place, 0) == level)

    def _islands(self) -> Area:
        islands = self.layout.grid.area()
        for river in self.rivers():
            for land in groups(self.layout.hexes - river):
                if not any(place.y in (board.top, board.bottom) for board in self.layout.boards for place in land):
                    islands |= land
        return islands


def groups(area: Area) -> Iterator[Area]:
    """Its connected parts."""
    while area:
        group = area.joined_to(area.grid.area([next(iter(area))]))
        yield group
        area -= group


lay_terrain = lru_cache(maxsize=8)(LaidTerrain)
