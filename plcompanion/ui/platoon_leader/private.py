"""A campaign as one side sees it."""

from functools import partial
from typing import Any

from plcompanion.games.platoon_leader.sittings.announcements import can_reveal
from plcompanion.games.platoon_leader.sittings.moves import ask_to_reopen, reopen_sitting, reveal
from plcompanion.games.platoon_leader.sittings.reopening import takes_both_to_reopen
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.platoon_leader.divider.tab import PULL_LIST
from plcompanion.ui.platoon_leader.frame import CampaignScreen
from plcompanion.ui.platoon_leader.tabs.checklist import ChecklistTab
from plcompanion.ui.platoon_leader.tabs.purchases import PurchaseRecord
from plcompanion.ui.screens.game import Menu
from plcompanion.ui.screens.private import PrivateScreen
from plcompanion.ui.tabs.hidden import HIDDEN


class PrivateCampaignScreen(CampaignScreen, PrivateScreen):
    new_record = "into which you type your CP, FP and RGs"

    @staticmethod
    def record_panel(view: Any) -> Panel:
        return PurchaseRecord(view)

    def first_section(self) -> str:
        public = self.campaign.public
        if public.over or public.announced <= public.ended:
            return ""
        return HIDDEN if public.in_battle else PULL_LIST

    def idle_menu(self) -> tuple[str, Menu]:
        public, (text, menu) = self.campaign.public, super().idle_menu()
        if takes_both_to_reopen(public):
            text = "An announcement has been revealed, so it takes both sides to reopen the sittings."
            menu += self._reopening_entry()
        elif public.sitting and not public.over:
            text = "You are locked in. Until either side reveals you may change your mind, which the log will show."
            menu.append(("Reopen the sitting", self._reopen))
            if can_reveal(public, self.side):
                text = "Both sides have locked in. Once you reveal your announcement, it takes both of you to reopen."
                menu.insert(0, ("Reveal your announcement", self._reveal))
        return text, [*menu, (PULL_LIST, partial(self.open_divider, PULL_LIST))]

    def game_menu(self) -> Menu:
        return [
            *self._reopening_entry(),
            ("Take stock of your counters", partial(self.begin_on_demand, "stock-take")),
            ("Note your hidden stacks from a VASL game", self.ask_for_game),
            ("Correct your CP or FP", partial(self.begin_on_demand, "correct-purse")),
        ]

    def last_entries(self) -> Menu:
        return [] if self.campaign.public.over else [("Concede the campaign", partial(self.begin_on_demand, "concede"))]

    def _reopen(self) -> None:
        reopen_sitting(self.seat)
        self.catch_up()

    def _reveal(self) -> None:
        reveal(self.seat)
        self.companion.hide()

    def _reopening_entry(self) -> Menu:
        public = self.campaign.public
        if not takes_both_to_reopen(public):
            return []
        asking = public.lockings.want_to_reopen
        if self.side in asking:
            return [("Stop asking to reopen the sittings", partial(self._ask_to_reopen, wanted=False))]
        return [(f"{'Agree' if asking else 'Ask'} to reopen the sittings", partial(self._ask_to_reopen, wanted=True))]

    def _ask_to_reopen(self, *, wanted: bool) -> None:
        ask_to_reopen(self.seat, wanted=wanted)
        if self.seat.prompt:
            self.message = "The sittings are open again. Press u to go back through yours."
            self.show_tab(ChecklistTab.key)
            self.catch_up()
        else:
            self.companion.hide()
