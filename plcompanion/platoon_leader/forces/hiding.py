"""Whether a side may hide the counters that it hides (3.13, CG4)."""

from collections import Counter as Tally
from collections.abc import Iterable

from plcompanion.asl.counters import SMC, VEHICLES, Counter, Kind
from plcompanion.platoon_leader.buying import prices
from plcompanion.platoon_leader.buying.fortification_shop import (
    half_squads_in_play,
    is_japanese,
    unplaced_fortifications,
)
from plcompanion.platoon_leader.forces.marks import Mark
from plcompanion.platoon_leader.forces.state import LOST
from plcompanion.platoon_leader.modifiers import will_attack
from plcompanion.platoon_leader.view import SideView

NEVER_HIDES_AGAIN = "A Gun that has been revealed may never hide again (CG4)."


def unpaid_hip(view: SideView, counters: Iterable[Counter]) -> str:
    """The refusal, given all that goes into hiding for this scenario. In play, the map is the truth."""
    if view.public.began == view.scenario or (view.row.night and not will_attack(view)):
        return ""  # A night defender has the allowance of E1.2 besides.
    hidden = Tally(each.kind for each in _not_granted(view, counters))
    paid = Tally(each.item or each.name for each in unplaced_fortifications(view))
    half_squads = 2 * (paid["hip_squad"] + paid["HIP"]) + paid["hip_half_squad"]
    if japanese := is_japanese(view):
        half_squads += 2 * prices.free_japanese_hip(half_squads_in_play(view))
    # A Gun hides free with whoever mans it (CG4), and a crew may take the place of a HS.
    crews = max(0, hidden[Kind.CREW] - hidden[Kind.GUN] - paid["hip_crew"])
    manning = max(0, hidden[Kind.GUN] - hidden[Kind.CREW])
    wanted = 2 * hidden[Kind.SQUAD] + max(0, hidden[Kind.HALF_SQUAD] - manning) + crews
    if wanted > half_squads:
        return f"You have HIP for {half_squads / 2:g} of your squads, and that would hide {wanted / 2:g} (3.13)."
    leaders = sum(hidden[kind] for kind in SMC)
    if leaders > paid["hip_smc"] and not (japanese and wanted):
        return f"You have HIP for {paid['hip_smc']} of your SMC, and that would hide {leaders} (3.13)."
    vehicles = sum(hidden[kind] for kind in VEHICLES)
    if vehicles > paid["hip_afv"] and not any(term.hidden_vehicles for term in view.own_terms):
        return f"You have HIP for {paid['hip_afv']} of your vehicles, and that would hide {vehicles} (3.13)."
    return ""


def hides_again(view: SideView, counters: Iterable[Counter]) -> str:
    """The refusal, if the side has too few Guns that were never revealed."""
    guns = [unit for unit in view.secrets.forces.units.values() if unit.box not in LOST]
    revealed = Tally(unit.label for unit in guns if Mark.REVEALED in unit.marks)
    others = Tally(unit.label for unit in guns) - revealed
    wanted = Tally(each.label for each in counters if each.label in revealed)
    too_many = wanted - others and view.public.began != view.scenario
    return NEVER_HIDES_AGAIN if too_many else ""


def _not_granted(view: SideView, counters: Iterable[Counter]) -> list[Counter]:
    secrets = view.secrets
    given = (each for each in secrets.by_scenario[view.scenario] if each.may_hide)
    granted = Tally(unit.label for purchase in given for unit in secrets.forces.of_purchase(purchase.id))
    rest = []
    for counter in counters:
        granted[counter.label] -= 1
        if granted[counter.label] < 0:
            rest.append(counter)
    return rest
