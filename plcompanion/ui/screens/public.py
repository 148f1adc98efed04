"""The campaign as both players see it."""

from dataclasses import replace
from functools import partial
from typing import Any

from plcompanion.engine.game import Prompt
from plcompanion.engine.questions.base import Choice, Option, PrivateLook
from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.battle.steps import play_scenario
from plcompanion.platoon_leader.forms.checklist import StepProgress, checklist, moment, recap
from plcompanion.platoon_leader.position.take_down import take_down
from plcompanion.platoon_leader.reminders import survivors
from plcompanion.platoon_leader.sittings.questions import Announce, HandOver
from plcompanion.store.session import Session
from plcompanion.ui.kit.panel import Key
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.prompts.choices import ChoicePanel
from plcompanion.ui.prompts.lines import LinesPanel
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.screens.campaign import CampaignScreen, Menu
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.correction_menus import offer_card_correction, offer_own_figures
from plcompanion.ui.screens.export_dialog import offer_export
from plcompanion.ui.screens.hand_over import hand_over
from plcompanion.ui.screens.passphrase import side_title
from plcompanion.ui.screens.terms import show_terms
from plcompanion.ui.tabs.battle import BattleTab
from plcompanion.ui.tabs.checklist import ChecklistTab
from plcompanion.ui.tabs.map import MapTab
from plcompanion.ui.tabs.roster import RosterTab

_GO_ON = "go on"
_HAND_OVER = "Each side now takes the laptop alone, in either order, to {} and lock in."
_UNLOCK_AGAIN = "After a restart or a correction, a side that had locked in unlocks once more."


class PublicScreen(CampaignScreen):
    def __init__(self, companion: Companion, session: Session, notice: str = "") -> None:
        view = session.campaign.public_view
        resumed = bool(view.public.ended or view.public.seated)
        self._away = False
        self._editor: LinesPanel | None = None
        """The position's last editor, so that text which was never kept outlasts whatever took its place."""
        self._tab_left = ""
        super().__init__(companion, session, recap=notice or (recap(view) if resumed else ""))

    def leaving_keys(self) -> list[Key]:
        dropping = self.prompt is not None and self.prompt.optional
        if self._editor is self.question_panel and self._editor in self.panels:
            leave = self._ask_about_typing if self.has_unkept_typing else self.undo if dropping else self._menu
            return [
                Key("escape", leave, "back" if dropping else "menu"),
                Key("f1", lambda: self.show_help(*self.tab.help()), "help"),
            ]
        wanted = self.prompt is not None and self.prompt.step in (play_scenario, survivors)
        return [
            Key("w ctrl+p", self.write_position, "position", footer=wanted or self.tab.key == MapTab.key),
            Key("k", self.offer_unlock, "unlock"),
            Key("v", self._offer_visit, "visit a step", footer=False),
            Key("x", self._menu),
            Key("escape", self.undo, "back") if dropping else Key("escape", self._menu, "menu"),
        ]

    @property
    def has_unkept_typing(self) -> bool:
        return self._editor is not None and self._editor.has_unsent_text

    def write_position(self) -> None:
        if isinstance(self.question_panel, LinesPanel):
            self.show_tab(ChecklistTab.key)
        else:
            tab = self.tab.key
            super().visit(take_down.id)
            self._tab_left = tab

    def visit(self, step_id: str) -> None:
        if step_id == take_down.id:
            self.write_position()
        else:
            super().visit(step_id)

    def answer(self, prompt: Prompt | None, answer: Any, overrule: str = "") -> None:
        keeps_position = prompt is self.prompt and self._editor is self.question_panel
        super().answer(prompt, answer, overrule)
        if keeps_position:
            self._editor = None
            if self.question_panel not in self.panels:  # Its prompt would have said so.
                self.message = self.message or "The position is kept."

    def catch_up(self) -> None:
        super().catch_up()
        if isinstance(editor := self.question_panel, LinesPanel):
            if self._editor and self.has_unkept_typing:
                editor.take_over(self._editor)
            self._editor = editor
        elif self._tab_left:
            self.show_tab(self._tab_left)
            self._tab_left = ""

    def _ask_about_typing(self) -> None:
        editor = self._editor
        assert editor

        def throw_away() -> None:
            editor.throw_away()
            if self.prompt and self.prompt.optional:
                self.undo()

        self.ask_about_typing("The position", editor.submit, throw_away)

    def hand_over(self, side: Side, *, lost: bool = False) -> None:
        self.campaign.abandon()
        hand_over(self.companion, self.session, side, lost=lost)
        self._away = True

    def offer_unlock(self) -> None:
        options = tuple(Option(side, self._whose(side)) for side in SIDES)
        self.choose("Unlock", Choice("side", "Who takes the laptop?", options), lambda key: self.hand_over(Side(key)))

    def redraw(self) -> None:
        # While a side is unlocked the campaign shows that side's view, which this screen must never draw.
        if self.campaign.side_view is None:
            super().redraw()

    def uncovered(self) -> None:
        if self._away:
            self._away, self._recap, self.unseen_roll = False, "", ""
            self.catch_up()
        super().uncovered()

    def own_panel(self, prompt: Prompt | None, context: QuestionContext) -> QuestionPanel[Any] | None:
        if prompt is None:
            return self._hand_over_panel(
                self._ending(), replace(context, title="The campaign is over", recap=self.unseen_roll)
            )
        match prompt.question:
            case HandOver(text=text) | Announce(text=text):
                return self._hand_over_panel(self._sittings(text), context)
            case PrivateLook(text=text, button=button):
                sides = [Option(side, self._whose(side), "pull list, hidden records") for side in SIDES]
                return self._hand_over_panel(Choice("side", text, (Option(_GO_ON, button), *sides), None), context)
        return None

    def _ending(self) -> Choice:
        view = self.campaign.public_view
        sealed = [side for side in SIDES if side not in view.public.opened]
        sides = [Option(side, f"{self._whose(side)}: open the records") for side in sealed]
        text = f"It was {moment(view)} {view.public.ending}."
        if sealed:
            text += "\nEach side unlocks once, and its records become public."
        return Choice("over", text, (*sides, Option(_GO_ON, "Debrief")))

    def _sittings(self, all_ready: str) -> Choice:
        public = self.campaign.public
        due = [side for side in SIDES if side not in public.ready or self.campaign.awaits_unlock(side)]
        sides = tuple(Option(side, self._whose(side), self._readiness(side)) for side in SIDES)
        if not due:
            return Choice("side", all_ready, (Option(_GO_ON, "Announce"), *sides), None)
        if all(side in public.ready for side in due):
            return Choice("side", _UNLOCK_AGAIN, sides, due[0])
        return Choice("side", _HAND_OVER.format("roll for CP and ELR, buy," if public.ended else "buy"), sides, due[0])

    def _hand_over_panel(self, choice: Choice, context: QuestionContext) -> ChoicePanel:
        def accept(key: str, _: str) -> None:
            if key != _GO_ON:
                self.hand_over(Side(key))
            elif self.prompt:
                self.answer(self.prompt, None)
            else:
                self.show_tab(BattleTab.key)

        return ChoicePanel(choice, replace(context, accept=accept))

    def _whose(self, side: Side) -> str:
        return side_title(self.campaign.public_view, side)

    def _readiness(self, side: Side) -> str:
        public = self.campaign.public
        if self.campaign.awaits_unlock(side):
            return "to unlock again"
        if side in public.ready:
            return "✓ locked in"
        return "begun" if side in public.seated else "to sit"

    def _offer_visit(self) -> None:
        items = [item for item in checklist(self.campaign.public_view, None) if item.visitable]
        notes = {StepProgress.PASSED: "passed"}
        options = tuple(Option(item.step.id, item.step.heading, notes.get(item.progress, "")) for item in items)
        self.choose("Visit a step", Choice("step", "", options), self.visit)

    def _offer_new_record(self) -> None:
        options = tuple(Option(side, self._whose(side)) for side in SIDES if self.session.has_lock(side))
        text = "Who has lost both passphrase and recovery code?"
        self.choose("A new record", Choice("side", text, options), lambda key: self.hand_over(Side(key), lost=True))

    def _leave(self, go: Action) -> None:
        if self.has_unkept_typing:
            self.write_position()
            self.message = "First keep what you typed here, or press Esc to throw it away."
        else:
            go()

    def _menu(self) -> None:
        view = self.campaign.public_view
        locked = not (view.agreement.open_play or view.public.over)
        own_figures = view.public.own_tables or view.public.described
        menu: Menu = [
            ("Unlock a side: its records, or to concede", self.offer_unlock),
            *self.undo_entry(),
            ("Type the position in, or take the game down", self.write_position),
            ("Visit a step that has passed", self._offer_visit),
            ("Correct a figure, on the Roster", partial(self.show_tab, RosterTab.key)),
            *([] if view.public.over else [("Correct a figure of the card", partial(offer_card_correction, self))]),
            *([("Mend a table or counter of your own", partial(offer_own_figures, self))] if own_figures else []),
            ("Write a note, such as an agreed ruling", partial(self.begin_on_demand, "note")),
            ("Export the public record", partial(offer_export, self)),
            ("The terms agreed, and doubtful figures", partial(show_terms, self, view)),
            *([("Passphrase and code both lost", self._offer_new_record)] if locked else []),
            ("Light or dark theme", self.companion.switch_theme),
            ("Home", partial(self._leave, self.companion.go_home)),
            ("Quit (everything is saved)", partial(self._leave, self.companion.exit)),
        ]
        self.show_menu(menu)
