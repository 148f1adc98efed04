"""The game as one side sees it. The screen is made at each unlock and destroyed when it is hidden."""

from typing import Any

from textual.app import ComposeResult

from plcompanion.battle.position.editing import TAKE_DOWN
from plcompanion.engine.seat import AnySeat, Prompt
from plcompanion.flows.common.menu import offer
from plcompanion.store.file.session import Session
from plcompanion.tabletop.state.view import AnyGameView
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.screens.base import AppScreen
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.game import GameScreen


class PrivateScreen(GameScreen):
    secret = True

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

    @property
    def _has_an_editor(self) -> bool:
        is_open = self.is_editing or (
            self.prompt is not None and self.prompt.step.hands_back and not self.prompt.optional
        )
        return TAKE_DOWN in self.seat.view.steps and not is_open

    def leaving_keys(self) -> list[Key]:
        return [
            *(
                [Key("w ctrl+p", lambda: self.run(self.menus.edit_hidden()), "your stacks")]
                if self._has_an_editor
                else []
            ),
            Key("x", lambda: self.run(offer("Menu", self.menus.main_entries())), "menu"),
            Key("escape", self.companion.hide, "hide"),
        ]

    def answer(self, prompt: Prompt | None, answer: Any, overrule: str = "") -> None:
        super().answer(prompt, answer, overrule)
        if prompt and prompt.step.hands_back and not (self.prompt and self.prompt.step is prompt.step):
            self.companion.hide()

    def forget(self) -> None:
        super().forget()
        self.tab.leave()
        self.tabs.clear()
        self.prompt, self.unseen_roll = None, ""
        del self.question_panel, self.tab, self._view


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
