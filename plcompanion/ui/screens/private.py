"""The campaign as one side sees it. The screen is made at each unlock and destroyed when it is hidden."""

from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult

from plcompanion.engine.game import Prompt
from plcompanion.platoon_leader.sittings.announcements import can_reveal
from plcompanion.platoon_leader.sittings.reopening import takes_both_to_reopen
from plcompanion.platoon_leader.view import SideView
from plcompanion.store.session import Session
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.prompts.choices import ChoicePanel
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.screens.base import AppScreen
from plcompanion.ui.screens.campaign import CampaignScreen, Menu, menu_choice
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.export_dialog import offer_export
from plcompanion.ui.screens.passphrase import ChangePassphraseScreen
from plcompanion.ui.tabs.checklist import ChecklistTab
from plcompanion.ui.tabs.divider import HIDDEN, PULL_LIST, DividerTab
from plcompanion.ui.tabs.purchases import PurchaseRecord


class PrivateScreen(CampaignScreen):
    secret = True

    def __init__(self, companion: Companion, session: Session) -> None:
        view = session.campaign.side_view
        assert view
        self.side = view.side
        super().__init__(companion, session, view.side)
        if self.prompt is None and not view.public.over and view.public.announced > view.public.ended:
            self._open_divider(HIDDEN if view.public.in_battle else PULL_LIST)

    def leaving_keys(self) -> list[Key]:
        return [Key("x", self._menu, "menu"), Key("escape", self.companion.hide, "hide")]

    def answer(self, prompt: Prompt | None, answer: Any, overrule: str = "") -> None:
        super().answer(prompt, answer, overrule)
        if prompt and prompt.step.hands_back:
            self.companion.hide()

    def forget(self) -> None:
        super().forget()
        self.tab.leave()
        self.tabs.clear()
        self.prompt, self.unseen_roll = None, ""
        del self.question_panel, self.tab, self._view

    def own_panel(self, prompt: Prompt | None, context: QuestionContext) -> QuestionPanel[Any] | None:
        if prompt:
            return None
        public = self.campaign.view.public
        menu: Menu = [("Hide, and hand the laptop back", self.companion.hide)]
        text = "Nothing is asked of you now."
        if public.over:
            text = "Your records are now open to both players."
        elif takes_both_to_reopen(public):
            text = "An announcement has been revealed, so it takes both sides to reopen the sittings."
            menu += self._reopening_entry()
        elif public.sitting:
            text = "You are locked in. Until either side reveals you may change your mind, which the log will show."
            menu.append(("Reopen the sitting", self._reopen))
            if can_reveal(public, self.side):
                text = "Both sides have locked in. Once you reveal your announcement, it takes both of you to reopen."
                menu.insert(0, ("Reveal your announcement", self._reveal))
        menu += [
            ("Pull list", partial(self._open_divider, PULL_LIST)),
            ("Hidden records", partial(self._open_divider, HIDDEN)),
        ]
        context = replace(context, title="Your records", accept=lambda key, _: menu[int(key)][1]())
        return ChoicePanel(menu_choice("private", text, menu), context)

    def _reopen(self) -> None:
        self.campaign.reopen_sitting()
        self.catch_up()

    def _reveal(self) -> None:
        self.campaign.reveal()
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
        self.campaign.ask_to_reopen(wanted=wanted)
        if self.campaign.prompt:
            self.message = "The sittings are open again. Press u to go back through yours."
            self.show_tab(ChecklistTab.key)
            self.catch_up()
        else:
            self.companion.hide()

    def _open_divider(self, section: str) -> None:
        divider = self.tabs[DividerTab.key]
        assert isinstance(divider, DividerTab)
        self.show_tab(divider.key)
        divider.open(section)
        self.redraw()

    def _change_passphrase(self) -> None:
        def changed() -> None:
            self.message = "Your passphrase is changed."

        self.companion.open_screen(ChangePassphraseScreen(self.companion, self.session, self.side, changed))

    def _menu(self) -> None:
        over = self.campaign.view.public.over
        menu: Menu = [
            ("Write a hidden record", partial(self.begin_on_demand, "hide")),
            *self.undo_entry(),
            *self._reopening_entry(),
            ("Take stock of your counters", partial(self.begin_on_demand, "stock-take")),
            ("Note your hidden stacks from a VASL game", self.ask_for_game),
            ("Correct your CP or FP", partial(self.begin_on_demand, "correct-purse")),
            ("Write a private note", partial(self.begin_on_demand, "own-note")),
            ("Export your record", partial(offer_export, self)),
            *([] if self.session.clear_key(self.side) else [("Change your passphrase", self._change_passphrase)]),
            *([] if over else [("Concede the campaign", partial(self.begin_on_demand, "concede"))]),
            ("Hide", self.companion.hide),
        ]
        self.show_menu(menu)


class OldRecordScreen(AppScreen):
    """What a lost passphrase opens when it turns up."""

    secret = True

    def __init__(self, companion: Companion, view: SideView) -> None:
        super().__init__(companion, classes=view.side)
        record = PurchaseRecord(view)
        record.title = f"The old {view.own.name} record, to read only"
        self.sheet = Sheet(record, classes="pane")
        self.sheets.append(self.sheet)

    @property
    def panels(self) -> list[Panel]:
        return [self.sheet.panel] if self.sheet.panel else []

    def compose(self) -> ComposeResult:
        yield self.sheet
        yield self.footer

    def screen_keys(self) -> list[Key]:
        return [Key("escape", self.companion.hide, "hide")]
