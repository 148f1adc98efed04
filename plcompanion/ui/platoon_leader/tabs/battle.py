"""The scenario in play, and in its place at the end the debrief."""

from plcompanion.games.platoon_leader.battle.steps import play_scenario
from plcompanion.games.platoon_leader.forms.briefing import campaign_briefing
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.platoon_leader.tabs.aside import StepAside
from plcompanion.ui.platoon_leader.tabs.debrief import DebriefPanel
from plcompanion.ui.platoon_leader.tabs.host import CampaignTab
from plcompanion.ui.tabs.briefing import BriefingPanel, Paging
from plcompanion.ui.tabs.tab import NARROW, Arrangement


class BattleTab(CampaignTab):
    key = "b"

    @property
    def name(self) -> str:
        return "Debrief" if self.campaign.public.over else "Battle"

    @property
    def panels(self) -> list[Panel]:
        return [Paging(self.panel), self.screen.question_panel] if self._fighting else [self.panel]

    def load(self) -> None:
        view = self.seat.view
        if view.public.over:
            self.panel = DebriefPanel(view, self.campaign.records_for(self.seat))
        else:
            self.panel = BriefingPanel(campaign_briefing(view), view.side_names)
        self.aside = StepAside(view, self.screen.prompt, standing=False) if self._fighting else None

    def arrange(self, width: int) -> Arrangement:
        if not self._fighting:
            return None, self.panel, 0
        return self.panel if width >= NARROW else None, self.screen.question_panel, width * 11 // 20 - 2

    def help(self) -> tuple[str, str]:
        if self.seat.view.public.over:
            return self.name, "A side's purse, purchases and secret dice appear here once it has unlocked."
        return self.name, play_scenario.help

    @property
    def _fighting(self) -> bool:
        return self.screen.prompt is not None and self.screen.prompt.step is play_scenario
