"""A campaign as one side sees it."""

from typing import Any

from plcompanion.flows.common.menus import HIDDEN_RECORDS
from plcompanion.flows.platoon_leader.menus import PULL_LIST
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.platoon_leader.frame import CampaignScreen
from plcompanion.ui.platoon_leader.tabs.purchases import PurchaseRecord
from plcompanion.ui.screens.private import PrivateScreen


class PrivateCampaignScreen(CampaignScreen, PrivateScreen):
    @staticmethod
    def record_panel(view: Any) -> Panel:
        return PurchaseRecord(view)

    def first_section(self) -> str:
        public = self.campaign.public
        if public.over or public.announced <= public.ended:
            return ""
        return HIDDEN_RECORDS if public.in_battle else PULL_LIST
