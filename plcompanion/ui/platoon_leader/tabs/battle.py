"""The scenario in play, and in its place at the end the debrief."""

from plcompanion.battle.play.changes import change_san, roll_wind_change
from plcompanion.games.platoon_leader.battle.steps import play_scenario, take_notes, tally_casualty
from plcompanion.games.platoon_leader.forms.briefing import campaign_briefing
from plcompanion.games.platoon_leader.map.marking import mark_hexes
from plcompanion.games.platoon_leader.oba.open_modules import draw_in_the_open
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.platoon_leader.tabs.aside import StepAside
from plcompanion.ui.platoon_leader.tabs.debrief import DebriefPanel
from plcompanion.ui.platoon_leader.tabs.host import CampaignTab
from plcompanion.ui.tabs.briefing import BriefingPanel, Paging
from plcompanion.ui.tabs.tab import NARROW, Arrangement

NOTED_IN_BATTLE = (tally_casualty, take_notes, roll_wind_change, change_san, mark_hexes, draw_in_the_open)
"""These are asked beside the briefing."""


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
        step = self.screen.prompt.step if self.screen.prompt and self._fighting else play_scenario
        return step.title, step.help

    @property
    def _fighting(self) -> bool:
        return self.screen.prompt is not None and self.screen.prompt.step in (play_scenario, *NOTED_IN_BATTLE)
