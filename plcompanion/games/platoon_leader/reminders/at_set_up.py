"""The rules of setting up that take no screen of their own (3.9, 3.15, 3.16, 3.19)."""

from collections.abc import Callable
from typing import Any

from plcompanion.asl.weather import EXTREME_WINTER, has_snow_cover
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.battle.briefing import RESERVE_ACTIVATION, board_edges
from plcompanion.games.platoon_leader.card.terrain import Feature
from plcompanion.games.platoon_leader.shops.rg_shop import may_set_up_on_map
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.state.scenario import Condition
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.campaign_step import CampaignStep, step
from plcompanion.games.platoon_leader.view.views import SideView, View


def _placements(view: SideView) -> list[str]:
    bought = [purchase for purchase in view.secrets.in_hand(PurchaseStatus.WAITING) if not purchase.given]
    arrivals = {purchase.arrives for purchase in bought}
    on_map = {may_set_up_on_map(view, purchase) for purchase in bought if purchase.arrives is SetUp.RESERVE}
    lines = []
    if arrivals & {SetUp.MAP, SetUp.NEAR}:
        lines.append("RGs bought on map set up in your MLR or controlled terrain.")
    if True in on_map:
        lines.append(
            "A Reserve RG sets up Cloaked, with one free dummy, seven or more hexes from enemy terrain and units "
            f"(3.91). {RESERVE_ACTIVATION} Or hold it off map until a later scenario."
        )
    if False in on_map:
        lines.append("A Reserve that the card does not let set up on map is held off until a later scenario (3.91).")
    return lines


def _river_rules(view: View) -> list[str]:
    terrain, plan = view.card.terrain, view.public.plan
    laid = [river for river in plan.rivers if not river.frozen] if plan else []
    unsaid = terrain.type is None and plan is None
    lines = []
    unbridged = unsaid or Feature.UNBRIDGED_RIVER in terrain.features or any(not river.crossings for river in laid)
    if unbridged and view.scenario == 1:
        lines.append("An attacker who must cross an unbridged river gets Rafts for his starting OB and no more.")
    if unbridged or laid or Feature.RIVER in terrain.features:
        lines.append(
            "A line to your edge crosses a river only if you hold a bridge or ford on it, or have crossed by boat."
        )
    return lines


def _camouflage_rules(view: View) -> list[str]:
    sky = view.public.now.conditions.get(Condition.WEATHER, "")
    if has_snow_cover(sky) or EXTREME_WINTER in sky:
        return ["In Ground Snow or Extreme Winter, a side has Winter Camouflage if the card says so."]
    return []


def _if_it_can_apply(
    step_id: str, title: str, about: str, lines: Callable[[Any], list[str]], **traits: Any
) -> CampaignStep:
    """It takes no screen of its own. Its lines are shown at 3.18, or on the pull list, and to anyone who visits it."""

    def script(view: View) -> Script:
        if applies(view) and step_id in view.state.progress:
            yield Notice("read", "\n".join(lines(view)))
        return ""

    def applies(view: View) -> bool:
        return not view.public.now.idle and bool(lines(view) or view.reminders(step_id))

    script.__doc__ = about
    return step(step_id, title, reminder=True, applies=applies, **traits)(script)


placement = _if_it_can_apply(
    "3.9", "Placement", "Where the RGs that you bought on map or In Reserve may set up.", _placements, private=True
)
rivers = _if_it_can_apply("3.15", "Rivers", "What a river does to an attack, and to a side's lines.", _river_rules)
camouflage = _if_it_can_apply("3.16", "Camouflage", "The card says who has Winter Camouflage.", _camouflage_rules)
board_edge = _if_it_can_apply(
    "3.19",
    "Board edges",
    "Reinforcements enter by a side's Friendly Board Edge, its units may leave by it, and its lines are traced to it "
    "(A20.53).",
    board_edges,
)


def recalled_at_set_up(view: View) -> list[str]:
    """What 3.15, 3.16 and 3.19 have to say. The rules' own lines are only for players who are walked through."""
    rules = [*_river_rules(view), *_camouflage_rules(view), *board_edges(view)] if view.public.guided else []
    return [*rules, *(line for step_id in ("3.15", "3.16", "3.19") for line in view.reminders(step_id))]
