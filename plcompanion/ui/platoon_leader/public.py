"""A campaign as both players see it."""

from functools import partial
from typing import Any

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Choice, Option, PrivateLook
from plcompanion.engine.seat import Prompt
from plcompanion.games.platoon_leader.battle.steps import play_scenario
from plcompanion.games.platoon_leader.checklist import StepProgress, checklist
from plcompanion.games.platoon_leader.reminders import survivors
from plcompanion.games.platoon_leader.sittings.announcements import sides_awaited
from plcompanion.games.platoon_leader.sittings.questions import HandOver
from plcompanion.games.platoon_leader.sittings.reopening import takes_both_to_reopen
from plcompanion.ui.kit.panel import Key
from plcompanion.ui.platoon_leader.correction_menus import offer_card_correction, offer_own_figures
from plcompanion.ui.platoon_leader.frame import CampaignScreen
from plcompanion.ui.platoon_leader.private import PrivateCampaignScreen
from plcompanion.ui.platoon_leader.side_lists import set_up_list, sittings_list
from plcompanion.ui.platoon_leader.tabs.battle import BattleTab
from plcompanion.ui.platoon_leader.tabs.map_tab import MapTab
from plcompanion.ui.platoon_leader.tabs.roster import RosterTab
from plcompanion.ui.platoon_leader.terms import show_terms
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.screens.game import Menu
from plcompanion.ui.screens.public import PublicScreen
from plcompanion.ui.screens.side_lists import GO_ON


class PublicCampaignScreen(CampaignScreen, PublicScreen):
    private_screen = PrivateCampaignScreen
    unlock_label = "Unlock a side: its records, or to concede"
    _was_binding = False

    def public_keys(self) -> list[Key]:
        return [Key("v", self._offer_visit, "visit a step", footer=False)]

    @property
    def position_is_wanted(self) -> bool:
        return self.tab.key == MapTab.key or (
            self.prompt is not None and self.prompt.step in (play_scenario, survivors)
        )

    def game_menu(self) -> Menu:
        view = self.campaign.public_view
        own_figures = view.public.own_tables or view.public.described
        return [
            *([("Reopen the sittings", self._explain_reopening)] if takes_both_to_reopen(view.public) else []),
            ("Type the position in, or take the game down", self.write_position),
            ("Read the position from a VASL game", self.ask_for_game),
            ("Visit a step that has passed", self._offer_visit),
            ("Correct a figure, on the Roster", partial(self.show_tab, RosterTab.key)),
            *([] if view.public.over else [("Correct a figure of the card", partial(offer_card_correction, self))]),
            *([("Mend a table or counter of your own", partial(offer_own_figures, self))] if own_figures else []),
        ]

    def terms_entry(self) -> Menu:
        return [("The terms agreed, and doubtful figures", partial(show_terms, self, self.campaign.public_view))]

    def ending_options(self) -> tuple[Option, ...]:
        return (Option(GO_ON, "Debrief"),)

    def go_on_from_the_end(self) -> None:
        self.show_tab(BattleTab.key)

    def prompt_panel(
        self, prompt: Prompt, context: QuestionContext, before: QuestionPanel[Any] | None
    ) -> QuestionPanel[Any]:
        match prompt.question:
            case HandOver():
                return self.hand_over_panel(sittings_list(self.session), context)
            case PrivateLook() as look:
                return self.hand_over_panel(set_up_list(self.session, look), context)
        return super().prompt_panel(prompt, context, before)

    def hand_over(self, side: Side, *, lost: bool = False, earlier: bool = False) -> None:
        self._was_binding = self.campaign.public.lockings.are_binding
        super().hand_over(side, lost=lost, earlier=earlier)

    def took_the_laptop_back(self) -> None:
        """At one laptop, the first side is asked to reveal straight after the second has locked in."""
        public, waiting = self.campaign.public, self.prompt and isinstance(self.prompt.question, HandOver)
        if waiting and public.lockings.are_binding and not (self._was_binding or self.session.file.progress.apart):
            self.do_next(partial(self.hand_over, sides_awaited(public)[0]))

    def _offer_visit(self) -> None:
        items = [item for item in checklist(self.campaign.public_view, None) if item.visitable]
        notes = {StepProgress.PASSED: "passed"}
        options = tuple(Option(item.step.id, item.step.heading, notes.get(item.progress, "")) for item in items)
        self.choose("Visit a step", Choice("step", "", options), self.visit)

    def _explain_reopening(self) -> None:
        options = tuple(Option(side, self.whose(side)) for side in SIDES)
        text = "It takes both sides. Each unlocks, presses x, and asks to reopen. Who is first?"
        self.choose("Reopen the sittings", Choice("side", text, options), lambda key: self.hand_over(Side(key)))
