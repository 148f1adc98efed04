"""What a campaign's public and private screens have in common."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

from plcompanion.engine.seat import Prompt
from plcompanion.flows.common.requests import Destination
from plcompanion.flows.platoon_leader.menus import PULL_LIST, CampaignMenus
from plcompanion.games.platoon_leader.battle.steps import play_scenario
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.shops.shop import Shop
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.platoon_leader.divider.tab import ChapterDividerTab
from plcompanion.ui.platoon_leader.shop.panel import ShopPanel
from plcompanion.ui.platoon_leader.shop.summary import ShopSummary
from plcompanion.ui.platoon_leader.tabs.battle import NOTED_IN_BATTLE, BattleTab
from plcompanion.ui.platoon_leader.tabs.checklist import ChecklistTab
from plcompanion.ui.platoon_leader.tabs.front_tab import FrontTab
from plcompanion.ui.platoon_leader.tabs.purchases import PurchasesTab
from plcompanion.ui.platoon_leader.tabs.roster import RosterTab
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.screens.battle import BattleScreen
from plcompanion.ui.tabs.log import LogTab


class CampaignScreen(BattleScreen):
    tab_kinds = (ChecklistTab, ChapterDividerTab, PurchasesTab, RosterTab, BattleTab, FrontTab, LogTab)
    question_tab = ChecklistTab.key
    menus_kind = CampaignMenus
    menus: CampaignMenus

    @property
    def campaign(self) -> Campaign:
        return cast(Campaign, self.game)

    @property
    def game_is_wanted(self) -> bool:
        return bool(self.prompt and self.prompt.step.id == "2.2")

    def destinations(self) -> dict[Destination, Action]:
        return super().destinations() | {
            Destination.ROSTER: partial(self.show_tab, RosterTab.key),
            Destination.DEBRIEF: partial(self.show_tab, BattleTab.key),
            Destination.PULL_LIST: partial(self.open_divider, PULL_LIST),
        }

    def tab_for(self, prompt: Prompt) -> str:
        if prompt.step in NOTED_IN_BATTLE and self.tab.key == BattleTab.key:
            return BattleTab.key
        if not prompt.step.on_demand and self.tab.key not in (ChecklistTab.key, BattleTab.key):
            return self.tab.key
        return BattleTab.key if prompt.step is play_scenario else ChecklistTab.key

    def prompt_panel(
        self, prompt: Prompt, context: QuestionContext, before: QuestionPanel[Any] | None
    ) -> QuestionPanel[Any]:
        if isinstance(prompt.question, Shop):
            summary = ShopSummary(self.seat.view, prompt.question.currency)
            return ShopPanel(prompt.question, context, summary, before if isinstance(before, ShopPanel) else None)
        if prompt.step is play_scenario:
            context = replace(context, reminders=())  # The briefing beside it has them.
        return super().prompt_panel(prompt, context, before)
