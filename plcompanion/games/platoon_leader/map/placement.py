"""Where units may go: redeployment (2.14, 2.141) and set-up (3.9-3.92)."""

from collections.abc import Iterable

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.front.front import Front, HexCondition

NEAR_ENEMY = 2
RESERVE_DISTANCE = 7


@immutable
class Destination:
    """The part of one friendly cluster that a unit can reach. Clusters that touch count as one."""

    hexes: Area
    nearest: Hex
    distance: int
    isolated: bool
    """Whether a unit would be Isolated in every one of these hexes."""


@immutable
class SetUpAreas:
    on_map: Area
    """At the plain on-map price."""
    near_enemy: Area
    """The rest of the side's ground, which costs more (3.92)."""
    reserve: Area


def clusters_in_range(front: Front, side: Side, start: Hex, reach: int) -> list[Destination]:
    """Every friendly cluster with another hex of controlled terrain in range, nearest first."""
    grid, controlled = front.layout.grid, front.controlled[side]
    here = grid.area([start])
    left = (front.within_reach(side, start, reach) & controlled) - here
    found = []
    while left:
        nearest = min(left, key=start.distance)
        hexes = controlled.joined_to(grid.area([nearest])) & left
        found.append(Destination(hexes, nearest, start.distance(nearest), not hexes - front.isolated[side]))
        left -= hexes
    return found


def destinations(front: Front, side: Side, start: Hex, reach: int) -> list[Destination]:
    """Where a unit may redeploy, nearest first; empty if nowhere.

    From its own MLR it may go to any cluster in range (2.141), and otherwise to the nearest (2.14). A unit in a pocket
    is offered that pocket, and the nearest cluster outside it.
    """
    found = clusters_in_range(front, side, start, reach)
    if front.condition(side, start) is HexCondition.FRIENDLY:
        return found
    pocket = front.controlled[side].joined_to(front.layout.grid.area([start]))
    least = min((destination.distance for destination in found if destination.nearest not in pocket), default=reach)
    return [destination for destination in found if destination.distance <= least]


def set_up_areas(front: Front, side: Side, enemy_units: Iterable[Hex] = ()) -> SetUpAreas:
    """Reserves also keep their distance from enemy units (3.91), which the map knows of only if it is told."""
    ground = front.ground(side)
    near = ground & front.cluster[side.enemy].within(NEAR_ENEMY)
    enemy = front.ground(side.enemy) | front.layout.grid.area(enemy_units)
    return SetUpAreas(ground - near, near, ground - enemy.within(RESERVE_DISTANCE - 1))
