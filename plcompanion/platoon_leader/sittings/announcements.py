"""What each side has locked in, until both announce it (3.17)."""

from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.modifiers import will_attack
from plcompanion.platoon_leader.public_state import PublicState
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


class LockedInAnnouncements:
    """They wait in memory, since the save would show them. A restart loses them, and a correction outdates them."""

    def __init__(self) -> None:
        self.by_side: dict[Side, Announcement] = {}
        self._amendments_heard = 0

    def catch_up(self, public: PublicState, seated: SideView | None) -> None:
        current = public.sitting and len(public.amendments) == self._amendments_heard
        self._amendments_heard = len(public.amendments)
        self.by_side = {side: each for side, each in self.by_side.items() if current and side in public.ready}
        if seated and public.sitting and seated.side in public.ready:
            self.by_side[seated.side] = announcement_of(seated)

    def in_order(self) -> tuple[Announcement, ...]:
        return tuple(self.by_side[side] for side in SIDES if side in self.by_side)
