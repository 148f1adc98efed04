"""The steps that happen on the map alone. The app recalls each, and takes any losses."""

from typing import Any

from plcompanion.campaign.questions.base import Notice
from plcompanion.campaign.steps.losses import ask_losses
from plcompanion.campaign.steps.step import Script, Step, Topic, after_initial, after_play, in_reph, step
from plcompanion.campaign.view import View


def _reminder(step_id: str, title: str, text: str, *, losses: bool = False, **traits: Any) -> Step:
    def script(view: View) -> Script:
        if losses:
            return (yield from ask_losses(view, text, expected=traits.get("topic") in view.table.ticked))
        yield Notice("read", text)
        return ""

    script.__doc__ = text.replace("\n", "\n\n")
    return step(step_id, title, reminder=True, **traits)(script)


melee = _reminder(
    "2.3",
    "Melee",
    "First stop any vehicle in Motion there (it may roll one hex ahead if that needs no Bog Check or Bypass), bring "
    'Climbers down, and take the "?" off units that are in neither Melee nor Concealment Terrain.\n'
    "Then fight every Melee to the end. The side that moved last is the ATTACKER, and picks the order (2.31).",
    losses=True,
    applies=after_play,
    topic=Topic.MELEE,
)
markers = _reminder(
    "2.4",
    "Markers",
    'Clear away OBA markers (and the radios of used modules), SMOKE, dust, Acquisition, Snipers, "?" and status '
    "markers such as DM, CX and Motion. Encircled markers stay. Isolated HIP units go on the map.",
    losses=True,
    applies=after_play,
)
rally = _reminder("2.5", "Rally", "Every broken unit rallies, with no roll.", losses=True, applies=after_play)
dismount = _reminder(
    "2.6",
    "Dismount",
    "Passengers and Riders get off where their vehicle stands. Mines there attack them as they would an advance.",
    losses=True,
    applies=after_play,
    topic=Topic.PASSENGERS,
)
prisoners = _reminder(
    "2.71",
    "Freed prisoners",
    "Prisoners whose guards all failed that 1TC rearm at once (A20.551), and may pick up what was dropped.",
    losses=True,
    applies=after_play,
    topic=Topic.ENCIRCLED,
)
minefields = _reminder(
    "2.8",
    "Minefields",
    "A vehicle in a minefield drives one hex ahead, unless that takes a Bog Check or Bypass, and stops. Roll the mine "
    "attack for leaving; one that it immobilizes stays put.",
    losses=True,
    applies=after_play,
    topic=Topic.MINEFIELDS,
)
conditions = _reminder(
    "2.12",
    "Perimeter",
    "Trace the front (2.12, 2.13). A cluster is every hex within two of a Strategic hex that a side controls; where "
    "clusters overlap is No Man's Land. A hex is Isolated if every line from it to its own edge is cut by enemy "
    "terrain. The Map tab can work all this out.\n"
    "Any unit may stay or try to redeploy, but one in the enemy MLR and outside Strategic Terrain must try.",
    losses=True,
    applies=in_reph,
)
loose_weapons = _reminder(
    "2.15",
    "Loose weapons",
    "Weapons and Guns that nobody holds now leave the campaign for good, as do prisoners under guard.",
    losses=True,
    applies=in_reph,
    topic=Topic.LEFTOVERS,
)
stranded = _reminder(
    "2.16",
    "Stranded vehicles",
    "An Abandoned or Immobilized vehicle with no friendly MMC or vehicle within three hexes becomes a wreck. No crew "
    "survives.",
    losses=True,
    applies=in_reph,
    topic=Topic.LEFTOVERS,
)
hidden_units = _reminder(
    "2.17",
    "Hidden units",
    "HIP units that are not Isolated may stay hidden where they are, and change their CA. Hidden fortifications go on "
    "the map, except those that share a Location with such a unit (2.171).\n"
    "Each side brings its own hidden records up to date in its sitting.",
    applies=in_reph,
)
survivors = _reminder(
    "2.19",
    "Survivors",
    "The survivors stay where they stand. To take the game down, each side can note positions on its Divider.\n"
    "If a stock-take is ticked, each side squares its list of counters with the map in its sitting.",
    applies=in_reph,
    topic=Topic.STOCK,
)
repairs = _reminder(
    "3.3",
    "Repairs",
    "Every weapon held by a unit that is not Isolated is repaired, vehicle armament included. Those of Isolated units "
    "stay malfunctioned.",
    applies=after_initial,
)
set_up_costs = _reminder(
    "3.9",
    "Placement",
    "RGs bought on map set up in your MLR or controlled terrain.\n"
    "A Reserve RG sets up Cloaked, with one free dummy, seven or more hexes from enemy terrain and units (3.91). It "
    "can do nothing until it is attacked, a fire that you did not start reaches it, or a Known enemy comes within "
    "three hexes (3.92). Or hold it off map until a later scenario.",
    private=True,
)
rivers = _reminder(
    "3.15",
    "Rivers",
    "An attacker who must cross an unbridged river gets Rafts for his starting OB and no more. A line to your edge "
    "crosses a river only if you hold a bridge or ford on it, or have crossed by boat.",
)
camouflage = _reminder(
    "3.16", "Camouflage", "In Ground Snow or Extreme Winter, a side has Winter Camouflage if the card says so."
)
