"""The game as one side sees it. The screen is made at each unlock and destroyed when it is hidden."""

from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult

from plcompanion.engine.seat import AnySeat, Prompt
from plcompanion.store.file.session import Session
from plcompanion.tabletop.state.view import AnyGameView
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.prompts.choices import ChoicePanel
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.screens.base import AppScreen
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.export_dialog import offer_export
from plcompanion.ui.screens.game import GameScreen, Menu, menu_choice
from plcompanion.ui.screens.passphrase import ChangePassphraseScreen
from plcompanion.ui.tabs.hidden import HIDDEN


class PrivateScreen(GameScreen):
    secret = True
    new_record: ClassVar[str]
    """Ends the sentence "This begins a new record, ..."."""

    def __init__(self, companion: Companion, session: Session, seat: AnySeat) -> None:
        assert seat.side
        self.side = seat.side
        super().__init__(companion, session, seat)
        if self.prompt is None and (section := self.first_section()):
            self.open_divider(section)

    @staticmethod
    def record_panel(view: Any) -> Panel:
        """A side's record, only to read."""
        raise NotImplementedError

    def first_section(self) -> str:
        """Of the Divider: the one to open at if nothing is asked."""
        raise NotImplementedError

    def idle_menu(self) -> tuple[str, Menu]:
        """What to say and offer when nothing is asked."""
        over = self.game.public.over
        text = "Your records are now open to both players." if over else "Nothing is asked of you now."
        return text, [("Hide, and hand the laptop back", self.companion.hide)]

    def game_menu(self) -> Menu:
        return []

    def last_entries(self) -> Menu:
        return []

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

    def idle_panel(self, context: QuestionContext) -> QuestionPanel[Any]:
        text, menu = self.idle_menu()
        menu.append((HIDDEN, partial(self.open_divider, HIDDEN)))
        context = replace(context, title="Your records", accept=lambda key, _: menu[int(key)][1]())
        return ChoicePanel(menu_choice("private", text, menu), context)

    def _change_passphrase(self) -> None:
        def changed() -> None:
            self.message = "Your passphrase is changed."

        self.companion.open_screen(ChangePassphraseScreen(self.companion, self.session, self.side, changed))

    def _menu(self) -> None:
        menu: Menu = [
            ("Write a hidden record", partial(self.begin_on_demand, "hide")),
            *self.undo_entry(),
            *self.game_menu(),
            ("Write a private note", partial(self.begin_on_demand, "own-note")),
            ("Export your record", partial(offer_export, self)),
            *([] if self.session.clear_key(self.side) else [("Change your passphrase", self._change_passphrase)]),
            *self.last_entries(),
            ("Hide", self.companion.hide),
        ]
        self.show_menu(menu)


class OldRecordScreen(AppScreen):
    """What a lost passphrase opens when it turns up."""

    secret = True

    def __init__(self, companion: Companion, view: AnyGameView, record: Panel) -> None:
        super().__init__(companion, classes=view.side)
        record.title = f"The old {view.name(view.side)} record, to read only"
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
