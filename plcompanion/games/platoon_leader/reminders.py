"""The steps that happen on the map alone. The app recalls each where it can apply, and takes any losses."""

from collections.abc import Callable
from typing import Any

from plcompanion.asl.counters import VEHICLES
from plcompanion.asl.weather import EXTREME_WINTER, has_snow_cover
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.aftermath.melee import settle_melees
from plcompanion.games.platoon_leader.battle.briefing import RESERVE_ACTIVATION, board_edges
from plcompanion.games.platoon_leader.card.terrain import Feature
from plcompanion.games.platoon_leader.casualties.losses import ask_losses, expects, losses_since
from plcompanion.games.platoon_leader.position.findings import is_brought_up
from plcompanion.games.platoon_leader.position.tidying import (
    dismount_passengers,
    drop_markers,
    free_prisoners,
    passengers_meet_mines,
    rally_units,
    repair_weapons,
)
from plcompanion.games.platoon_leader.shops.rg_shop import may_set_up_on_map
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.state.scenario import Condition
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.platoon_leader.view.campaign_step import CampaignStep, step
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.games.platoon_leader.view.when import after_initial, after_play, in_reph


def _reminder(
    step_id: str,
    title: str,
    text: str,
    *,
    losses: bool = False,
    on_position: Callable[[View], Part[None]] | None = None,
    **traits: Any,
) -> CampaignStep:
    """Where the position has something for it, `on_position` does that, and the rule is recalled only if asked for."""

    def script(view: View) -> Script:
        before, found = dict(view.public.last.suffered), is_brought_up(view, step_id)
        risky = step_id == "2.6" and found and passengers_meet_mines(view)
        if found and on_position:
            yield from on_position(view)
        wanted = not found or expects(view, step_id) or view.reminders(step_id)
        if losses and (wanted or risky):
            yield from ask_losses(view, text, expected=risky or expects(view, step_id))
        elif not losses and (wanted or view.public.guided):
            yield Notice("read", text)
        return losses_since(view, before)

    script.__doc__ = text.replace("\n", "\n\n")
    return step(step_id, title, reminder=True, **traits)(script)


def _guards_fell(view: View) -> bool:
    done = view.public.progress.get("2.71")
    called = "2.71" in view.public.calls or bool(done and not done.passed)
    return after_play(view) and (called or is_brought_up(view, "2.71") or bool(view.reminders("2.71")))


melee = _reminder(
    "2.3",
    "Melee",
    "First stop any vehicle in Motion there (it may roll one hex ahead if that needs no Bog Check or Bypass), bring "
    'Climbers down, and take the "?" off units that are in neither Melee nor Concealment Terrain.\n'
    "Then fight every Melee to the end. The side that moved last is the ATTACKER, and picks the order (2.31).",
    losses=True,
    applies=after_play,
    topic=Topic.MELEE,
    on_position=settle_melees,
)
markers = _reminder(
    "2.4",
    "Markers",
    'Clear away OBA markers (and the radios of used modules), SMOKE, dust, Acquisition, Snipers, "?" and status '
    "markers such as DM, CX and Motion. Encircled markers stay, and so does the Cloaking of a Reserve (3.91). "
    "Isolated HIP units go on the map.\n"
    "Fortifications, Rubble, Collapsed Huts, Trail Breaks, Shellholes and wrecks stay for the whole campaign (CG6).",
    on_position=drop_markers,
    applies=after_play,
)
rally = _reminder(
    "2.5", "Rally", "Every broken unit rallies, with no roll.", on_position=rally_units, applies=after_play
)
dismount = _reminder(
    "2.6",
    "Dismount",
    "Passengers and Riders get off where their vehicle stands. Mines there attack them as they would an advance.",
    losses=True,
    applies=lambda view: after_play(view) and view.card.has(*VEHICLES),
    topic=Topic.PASSENGERS,
    on_position=dismount_passengers,
)
prisoners = _reminder(
    "2.71",
    "Freed prisoners",
    "Prisoners whose guards are all gone rearm at once (A20.551), and may pick up what was dropped.",
    applies=_guards_fell,
    on_position=free_prisoners,
    topic=Topic.ENCIRCLED,
)
perimeter = _reminder(
    "2.12",
    "Perimeter",
    "Trace the front (2.12, 2.13). A cluster is every hex within two of a Strategic hex that a side controls; where "
    "clusters overlap is No Man's Land. A hex is Isolated if every line from it to its own edge is cut by enemy "
    "terrain. The Map tab can work all this out.\n"
    "Any unit may stay or try to redeploy, but one in the enemy MLR and outside Strategic Terrain must try.",
    applies=in_reph,
)
hidden_units = _reminder(
    "2.17",
    "Hidden units",
    "HIP units that are not Isolated may stay hidden where they are, and change their CA. Hidden fortifications go on "
    "the map, except those that share a Location with such a unit (2.171).\n"
    "A side that has not yet gone through its hidden records does so at its sitting.",
    applies=in_reph,
)
survivors = _reminder(
    "2.19",
    "Survivors",
    "The survivors stay where they stand. To take the game down, press w and type the position in.\n"
    "If a stock-take is ticked, each side squares its list of counters with the map in its sitting.",
    applies=in_reph,
    topic=Topic.STOCK,
)
repairs = _reminder(
    "3.3",
    "Repairs",
    "Every weapon held by a unit that is not Isolated is repaired, vehicle armament included. Those of Isolated units "
    "stay malfunctioned.",
    on_position=repair_weapons,
    applies=after_initial,
)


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
