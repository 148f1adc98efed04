"""What the map says of the ground that victory depends on, once 2.10 has settled who controls it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from plcompanion.asl.counters import State
from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.layout import find_hex
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.asl.terrain.laid import groups
from plcompanion.battle.casualties.model import lost_counters
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.spelling import fold
from plcompanion.games.platoon_leader.battle.counts import running_counts
from plcompanion.games.platoon_leader.card.model import Count
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.view.views import View

_BUILDINGS, _STRATEGIC = "buildings held", "strategic terrain"
_ONLY_BUILDINGS = "buildings and pillboxes "


class Bounds(NamedTuple):
    least: int
    most: int
    why: str
    """What the map shows, for when the two differ."""


def _marked_front(view: View) -> Front | None:
    """None where victory is judged before 2.10, or no control is marked."""
    return current_front(view) if view.public.control and not view.adopts(HouseRule.EARLY_VICTORY) else None


def is_counted_on_the_map(view: View, count: Count) -> bool:
    return fold(count.what).startswith((_BUILDINGS, _STRATEGIC)) and _marked_front(view) is not None


def bounds_of(view: View, count: Count) -> Bounds:
    """The map knows each hex's terrain, but not where one building ends or how many levels it has."""
    front = _marked_front(view)
    assert front
    held, buildings = front.strategic[count.side], front.terrain.of(TerrainKind.BUILDING)
    unknown = held - front.terrain.known
    if fold(count.what).startswith(_STRATEGIC):
        upper_levels = 3 * len(held & buildings | unknown)
        why = f"The map shows {len(held)} Strategic hexes. Each upper level of a building is a Location too."
        return Bounds(len(held), len(held) + upper_levels, why)
    whole = sum(not block - held for block in groups(buildings))
    why = f"The map shows {len(held & buildings)} building hexes. A building of several hexes counts once."
    if unknown:
        why = f"The map shows {len(held)} Strategic hexes, and does not know which are buildings."
    return Bounds(whole, len(held & buildings | unknown), why)


def sides_holding_their_objective(view: View) -> Iterator[Side]:
    """Of those that can win the campaign after any scenario."""
    victory, front = view.card.victory, _marked_front(view)
    if front and victory.objective and (objective := _objective(view, front, victory.objective)):
        yield from (side for side in victory.sudden if not objective - front.strategic[side])


def _objective(view: View, front: Front, words: str) -> Area | None:
    """None if this map cannot tell which hexes they are."""
    layout, place = front.layout, words.removeprefix(_ONLY_BUILDINGS)
    with suppress(BadInput):
        area = read_area(layout, place, layout.parse_area)
        if place == words:
            return area
        if not area - front.terrain.known:
            names = (marker.location.hex for marker in view.position.markers if marker.kind is MarkerKind.PILLBOX)
            pillboxes = layout.grid.area(at for name in names if (at := find_hex(layout.plan, name)) is not None)
            return area & (front.terrain.of(TerrainKind.BUILDING) | pillboxes)
    return None


def standing_in_play(view: View) -> Iterator[str]:
    """How victory would go if play ended now, by the control that is marked and the casualties that are tallied."""
    if not view.public.in_battle:
        return
    victory, front = view.card.victory, _marked_front(view)
    for count in running_counts(view, view.scenario):
        if is_counted_on_the_map(view, count) and count.what not in view.public.now.counts:
            least, most, _ = bounds_of(view, count)
            figure = str(least) if least == most else f"{least} to {most}"
            needed = f" (needs {count.needed})" if count.needed else ""
            yield f"{view.name(count.side)}, {count.what}: {figure}{needed}."
    if view.scenario == 1 and victory.cvp_ratio:
        lost = {side: sum(loss.cvp for loss in view.public.now.tally[side]) for side in SIDES}
        for side in SIDES:  # Prisoners count double (A26.222).
            counters = (c for loss in view.public.now.tally[side] for c in lost_counters(view, side, loss))
            lost[side] += sum(counter.cvp_now for counter in counters if State.CAPTURED in counter.states)
        for side in victory.ratio_sides:
            enough = max(victory.cvp_ratio * lost[side], lost[side] + 1)
            yield f"{view.name(side)}, CVP amassed: {lost[side.enemy]} ({enough} wins, as losses stand)."
    if front and victory.objective and (objective := _objective(view, front, victory.objective)):
        for side in victory.sudden:
            yield f"{view.name(side)}, campaign: {len(objective & front.strategic[side])} of {len(objective)} hexes."
