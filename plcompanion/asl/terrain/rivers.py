"""The rivers of a plan, where the players have left them to the terrain."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import Layout, layout_of
from plcompanion.asl.map.plan import MapPlan, River
from plcompanion.asl.terrain.boards import MapTerrain
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.asl.terrain.laid import lay_terrain


def with_rivers(plan: MapPlan, terrain: MapTerrain) -> MapPlan:
    """A course that the players typed stands. So does what they said of ice and boats."""
    if not terrain.boards or not all(river.from_terrain for river in plan.rivers):
        return plan
    said = next(iter(plan.rivers), River((), from_terrain=True))
    layout = layout_of(replace(plan, rivers=(), allied_edges=(), axis_edges=()))
    laid = lay_terrain(layout, terrain)
    crossings = laid.of(TerrainKind.BRIDGE, TerrainKind.FORD)
    rivers = (
        replace(
            said,
            hexes=tuple(_runs(layout, water)),
            crossings=tuple(map(layout.name, sorted(water & crossings))),
            frozen=said.frozen or laid.frozen,
        )
        for river in laid.rivers()
        if (water := river & layout.playable)
    )
    return replace(plan, rivers=tuple(rivers) or tuple(river for river in plan.rivers if not river.hexes))


def as_typed(rivers: tuple[River, ...]) -> tuple[River, ...]:
    """Without the courses that the terrain gave."""
    return tuple(
        dict.fromkeys(replace(river, hexes=(), crossings=()) if river.from_terrain else river for river in rivers)
    )


def _runs(layout: Layout, area: Area) -> Iterator[str]:
    """Hexrow by hexrow, as in 7A3-7A6."""

    def run_of(numbered: tuple[int, Hex]) -> object:
        number, place = numbered
        return place.x, place.y - 2 * number, layout.board(place)

    for _, run in groupby(enumerate(sorted(area)), run_of):
        first, *rest = (layout.name(place) for _, place in run)
        yield "-".join((first, *rest[-1:]))
