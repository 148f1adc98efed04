"""What each side has locked in, until both announce it (3.17)."""

from plcompanion.platoon_leader.modifiers import will_attack
from plcompanion.platoon_leader.sittings.amendments import amendments
from plcompanion.platoon_leader.sittings.state import Announcement
from plcompanion.platoon_leader.view import SideView


def announcement_of(view: SideView) -> Announcement:
    scenario, changes = view.scenario, view.secrets.elr_changes[view.scenario]
    elr = {
        troops: max(0, min(level + changes[troops], max(level, 4)))
        for troops, level in view.public.elr[view.side].items()
    }
    snipers = sum(view.own.group(each.group).san for each in view.secrets.by_scenario[scenario] if each.group)
    san = view.public.san[view.side] + snipers
    return Announcement(view.side, elr, san, will_attack(view), len(amendments(view, scenario)))
