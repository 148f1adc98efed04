"""The campaign's optional map, worked out."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.terrain.boards import NO_TERRAIN, MapTerrain
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.map.card_edges import plan_in_force
from plcompanion.games.platoon_leader.map.front import Front
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.view.views import View


def front_of(
    plan: MapPlan,
    control: Mapping[str, Side],
    house_rules: Collection[HouseRule] = (),
    terrain: MapTerrain = NO_TERRAIN,
) -> Front:
    places = ((find_hex(plan, name), side) for name, side in control.items())
    held = {place: side for place, side in places if place is not None}
    return Front(layout_of(plan), held, clusters_block=HouseRule.CLUSTERS_BLOCK in house_rules, terrain=terrain)


def scenario_front(view: View, plan: MapPlan, control: Mapping[str, Side], scenario: int) -> Front:
    """With the campaign's house rules and terrain, and the edges that the card gives in that scenario."""
    return front_of(plan_in_force(view, plan, scenario), control, view.agreement.house_rules, map_terrain(view))


def current_front(view: View) -> Front | None:
    if view.public.plan is None:
        return None
    plan = plan_in_force(view, view.public.plan, view.scenario)
    return _remembered_front(plan, tuple(view.public.control.items()), view.agreement.house_rules, map_terrain(view))


@lru_cache(maxsize=2)  # Every step of a RePh asks for it.
def _remembered_front(
    plan: MapPlan, control: tuple[tuple[str, Side], ...], house_rules: tuple[HouseRule, ...], terrain: MapTerrain
) -> Front:
    return front_of(plan, dict(control), house_rules, terrain)


def map_terrain(view: View, own_changes: tuple[str, ...] | None = None) -> MapTerrain:
    """The card's changes mean nothing until there are boards to change."""
    card, boards = view.card.terrain, tuple(view.public.boards_read.values())
    own = view.public.terrain_changes if own_changes is None else own_changes
    if not boards:
        return MapTerrain((), own)
    # The players may call PTO terrain by either of its names.
    return MapTerrain(boards, (*card.changes, *card.theatre_changes, *own, *(card.theatre_changes if own else ())))


def side_names(view: View) -> dict[Side, str]:
    return {side: view.name(side) for side in SIDES}


@lru_cache(maxsize=8192)
def find_hex(plan: MapPlan, name: str) -> Hex | None:
    try:
        return layout_of(plan).parse_hex(name)
    except BadInput:
        return None
