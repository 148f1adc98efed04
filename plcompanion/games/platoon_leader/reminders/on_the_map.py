"""The steps that happen on the map alone. The app recalls each where it can apply, and takes any losses."""

from collections.abc import Callable
from typing import Any

from plcompanion.asl.counters import VEHICLES
from plcompanion.engine.questions.base import Notice
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.aftermath.melee import settle_melees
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
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.view.campaign_step import CampaignStep, step
from plcompanion.games.platoon_leader.view.views import View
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
