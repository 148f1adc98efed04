"""The campaign's optional map, worked out."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.terrain.boards import NO_TERRAIN, MapTerrain
from plcompanion.battle.map.edges import plan_in_force
from plcompanion.battle.map.laid import control_by_hex
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.view.views import View


def front_of(
    plan: MapPlan,
    control: Mapping[str, Side],
    house_rules: Collection[HouseRule] = (),
    terrain: MapTerrain = NO_TERRAIN,
) -> Front:
    held = control_by_hex(plan, control)
    return Front(layout_of(plan), held, clusters_block=HouseRule.CLUSTERS_BLOCK in house_rules, terrain=terrain)


def scenario_front(view: View, plan: MapPlan, control: Mapping[str, Side], scenario: int) -> Front:
    """With the campaign's house rules and terrain, and the edges that the card gives in that scenario."""
    return front_of(plan_in_force(view, plan, scenario), control, view.agreement.house_rules, view.map_terrain())


def current_front(view: View) -> Front | None:
    if view.public.plan is None:
        return None
    plan = plan_in_force(view, view.public.plan, view.scenario)
    return _remembered_front(plan, tuple(view.public.control.items()), view.agreement.house_rules, view.map_terrain())


@lru_cache(maxsize=2)  # Every step of a RePh asks for it.
def _remembered_front(
    plan: MapPlan, control: tuple[tuple[str, Side], ...], house_rules: tuple[HouseRule, ...], terrain: MapTerrain
) -> Front:
    return front_of(plan, dict(control), house_rules, terrain)
