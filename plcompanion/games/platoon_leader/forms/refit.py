"""Who is caught by each step of the RePh: one line for each stack and step."""

from collections import defaultdict
from collections.abc import Iterator

from plcompanion.battle.position.model import Location
from plcompanion.battle.position.stack_text import stack_words
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.front.front import HexCondition
from plcompanion.games.platoon_leader.position.battlefield import Battlefield
from plcompanion.games.platoon_leader.position.findings import FINDERS, Finding

STEP_MEANINGS = {
    "2.3": ("Melee", "Both sides are in the Location, and fight CC until one is gone."),
    "2.4": ("Markers", "These last for one battle, and now come off."),
    "2.5": ("Rally", "Broken units rally without a DR."),
    "2.6": ("Dismount", "Passengers and Riders get down in their vehicle's Location."),
    "2.7": ("Encircled", "Each unit takes a 1TC, and is eliminated if it fails."),
    "2.71": ("Prisoners", "Their guards are gone, so they are Rearmed."),
    "2.8": ("Minefields", "A vehicle in a minefield drives out of it, and takes any attack."),
    "2.9": ("Shock", "One dr decides whether each Shocked or UK AFV recovers or is eliminated."),
    "2.10": ("Control", "A MMC is alone in Strategic Terrain that is not marked as its side's."),
    "2.14": (
        "Redeployment",
        "A stack in the enemy MLR and outside Strategic Terrain must get away or be eliminated. The others may move.",
    ),
    "2.15": ("Loose weapons and prisoners", "Those that are left after redeployment are removed."),
    "2.16": (
        "Stranded vehicles",
        "One that is Abandoned or immobile is wrecked, unless a friendly MMC or manned vehicle gets within 3 hexes.",
    ),
    "2.18": ("Fires", "Flames and Blazes spread and burn out, and burning wrecks burn out."),
    "2.20": ("Disease", "If the card has Disease and Starvation, Isolated squads are Replaced first."),
    "2.201": ("Wounded leaders", "A dr decides whether each stays or is evacuated."),
    "2.21": ("Regrouping", "HS that are not Isolated Recombine with another within 6 hexes."),
    "2.22": ("Heroes", "A hero may join a MMC within 6 hexes, which Battle Hardens it."),
    "2.221": ("Heroic leaders", "Each stops being heroic, and is Battle Hardened."),
    "2.23": ("Promotions", "The MMC that are Battle Hardened are chosen from these."),
    "3.3": ("Repairs", "Weapons held by units that are not Isolated are repaired."),
    "3.4": ("Clearance", "That side may try once to clear each of these."),
}
"""A title and a sentence for each step that the position can bring up."""


@immutable
class RefitLine:
    step: str
    side: Side | None
    """None for markers of neither side."""
    hex: str
    level: int
    counters: str
    must: bool
    """False where the player may choose."""
    condition: HexCondition | None
    """Of the stack's units, if there are any and control has been marked."""


def refit_lines(field: Battlefield) -> Iterator[RefitLine]:
    """In the order of the steps. Each is judged on the position as it stands, not as earlier steps would leave it."""
    for step, finder in FINDERS.items():
        stacks: defaultdict[tuple[Side | None, Location], list[Finding]] = defaultdict(list)
        for finding in finder(field):
            stacks[finding.side, finding.location].append(finding)
        for (side, location), findings in stacks.items():
            pieces = [piece for finding in findings for piece in finding.pieces]
            words = stack_words(
                pieces, (marker for finding in findings for marker in finding.markers), field.catalogues
            )
            condition = field.condition(pieces[0]) if pieces else None
            yield RefitLine(
                step, side, location.hex, location.level, words, any(finding.must for finding in findings), condition
            )
