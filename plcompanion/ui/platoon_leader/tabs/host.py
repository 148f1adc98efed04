"""What a campaign's tabs may ask of their screen, beyond what any tab may."""

from typing import Protocol

from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.ui.tabs.host import TabHost
from plcompanion.ui.tabs.tab import Tab


class CampaignHost(TabHost, Protocol):
    @property
    def campaign(self) -> Campaign: ...


class CampaignTab(Tab):
    screen: CampaignHost

    def __init__(self, screen: CampaignHost) -> None:
        self.campaign = screen.campaign
        super().__init__(screen)
