"""A campaign as both players see it."""

from plcompanion.games.platoon_leader.battle.steps import play_scenario
from plcompanion.games.platoon_leader.reminders.on_the_map import survivors
from plcompanion.ui.kit.panel import Key
from plcompanion.ui.map.tab import MapTab
from plcompanion.ui.platoon_leader.frame import CampaignScreen
from plcompanion.ui.platoon_leader.private import PrivateCampaignScreen
from plcompanion.ui.screens.public import PublicScreen


class PublicCampaignScreen(CampaignScreen, PublicScreen):
    private_screen = PrivateCampaignScreen

    def public_keys(self) -> list[Key]:
        return [Key("v", lambda: self.run(self.menus.offer_visit()), "visit a step", footer=False)]

    @property
    def position_is_wanted(self) -> bool:
        return self.tab.key == MapTab.key or (
            self.prompt is not None and self.prompt.step in (play_scenario, survivors)
        )
