"""The game as both players see it."""

from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from plcompanion.battle.position.editing import TAKE_DOWN
from plcompanion.engine.questions.base import Waiting
from plcompanion.engine.seat import Prompt
from plcompanion.flows.common.menu import MenuEntry, offer
from plcompanion.flows.common.paths import dropped_file, dropped_game
from plcompanion.flows.common.requests import Flow, ReadOldRecord, Request, TakeSeat
from plcompanion.store.file.session import Session
from plcompanion.ui.kit.panel import Key
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.prompts.lines import LinesPanel
from plcompanion.ui.screens.base import AppScreen
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.early_passphrase import EarlyPassphrase
from plcompanion.ui.screens.game import GameScreen
from plcompanion.ui.screens.private import OldRecordScreen, PrivateScreen

_BEHIND = (
    "This save is behind the copies kept beside it, so it may be an old one put back. Press r at Home to see them."
)


class PublicScreen(GameScreen):
    private_screen: ClassVar[type[PrivateScreen]]

    def __init__(self, companion: Companion, session: Session, notice: str = "") -> None:
        if session.sync_status.folder:
            notice = notice or f"Copies pass by themselves through {session.sync_status.folder}"
        if session.file.is_behind_its_copies:
            notice = _BEHIND
        self._away = False
        self._early = EarlyPassphrase()
        self._tab_left = ""
        super().__init__(companion, session, session.game.public_seat, recap=notice or session.game.recap())

    def leaving_keys(self) -> list[Key]:
        dropping = self.prompt is not None and self.prompt.optional
        if self.is_editing and isinstance(editor := self.question_panel, LinesPanel):
            leave = self.undo if dropping else self._menu
            asking = partial(self._ask_about_typing, editor)
            return [Key("escape", asking if editor.has_unsent_text else leave, "back" if dropping else "menu")]
        is_apart = self.session.file.progress.apart
        position = Key("w ctrl+p", self.write_position, "position", footer=self.position_is_wanted)
        return [
            *([position] if TAKE_DOWN in self.seat.view.steps else []),
            Key("k", lambda: self.run(self.menus.offer_unlock()), "unlock"),
            Key("s", lambda: self.run(self.menus.offer_two_computers()), "send or merge", footer=is_apart),
            Key("e", self._show_summary, f"t{self.game.summary_title[1:]} as text", footer=False),
            *self.public_keys(),
            Key("x", self._menu),
            Key("escape", self.undo, "back") if dropping else Key("escape", self._menu, "menu"),
        ]

    def public_keys(self) -> list[Key]:
        return []

    @property
    def position_is_wanted(self) -> bool:
        return self.game.public.in_battle

    @property
    def awaits_a_passphrase(self) -> bool:
        is_waiting = self.prompt is not None and isinstance(self.prompt.question, Waiting)
        return is_waiting and self.tab.key == self.question_tab and not self.game.agreement.open_play

    async def press(self, key: str, character: str | None = None) -> None:
        is_a_key = any(key in known.keys.split() for known in self.all_keys())
        if self._early.swallows(
            key, character, is_awaited=self.awaits_a_passphrase, is_a_key=is_a_key, harmless=self.tabs
        ):
            self.say("If that is a passphrase, it is too early: choose your side and press Enter first.")
        else:
            await super().press(key, character)

    def write_position(self) -> None:
        if isinstance(self.question_panel, LinesPanel):
            self.show_tab(self.question_tab)
        else:
            tab = self.tab.key
            super().visit(TAKE_DOWN)
            self._tab_left = tab

    def visit(self, step_id: str, *subject: str) -> None:
        if step_id == TAKE_DOWN:
            self.write_position()
        else:
            super().visit(step_id, *subject)

    def answer(self, prompt: Prompt | None, answer: Any, overrule: str = "") -> None:
        keeps_position = prompt is self.prompt and isinstance(self.question_panel, LinesPanel)
        super().answer(prompt, answer, overrule)
        if keeps_position and self.question_panel not in self.panels:  # Its prompt would have said so.
            self.message = self.message or "The position is kept."

    def catch_up(self) -> None:
        super().catch_up()
        if self._tab_left and not isinstance(self.question_panel, LinesPanel):
            self.show_tab(self._tab_left)
            self._tab_left = ""

    def _ask_about_typing(self, editor: LinesPanel) -> None:
        def throw_away() -> None:
            editor.throw_away()
            if self.prompt and self.prompt.optional:
                self.undo()

        self.ask_about_typing("The position", editor.submit, throw_away)

    def carry_out(self, prompt: Prompt | None, overrule: str, request: Request, go_on: Action) -> None:
        match request:
            case TakeSeat(seat):
                self._go_private(self.private_screen(self.companion, self.session, seat))
                self.do_next(go_on)
            case ReadOldRecord(view):
                self._go_private(OldRecordScreen(self.companion, view, self.private_screen.record_panel(view)))
            case _:
                super().carry_out(prompt, overrule, request, go_on)

    def _go_private(self, screen: AppScreen) -> None:
        """In the place of any that asked for the passphrase."""
        self._away = True
        (self.companion.open_screen if self.app.screen is self else self.companion.replace_screen)(screen)

    def uncovered(self) -> None:
        if self._away:
            self._away, self._recap, self.unseen_roll = False, "", ""
            self.catch_up()
        super().uncovered()

    def paste(self, text: str) -> None:
        if not (any(panel.draft for panel in self.panels) or dropped_game(text)) and (path := dropped_file(text)):
            self.perform(partial(self.offer_merge, path))
        else:
            super().paste(text)

    def offer_merge(self, path: Path, open_by_itself: Action | None = None) -> None:
        from plcompanion.flows.common.two_computers import offer_merge

        more = [_entry("Open that file by itself", open_by_itself)] if open_by_itself else []
        self.run(offer_merge(self.session, path, more))

    def _show_summary(self) -> None:
        from plcompanion.flows.common.two_computers import show_summary

        self.run(show_summary(self.session))

    def _leave(self, go: Action) -> None:
        if self.has_unkept_typing:
            self.write_position()
            self.message = "First keep what you typed here, or press Esc to throw it away."
        else:
            go()

    def _menu(self) -> None:
        entries = [
            *self.menus.main_entries(),
            _entry("Light or dark theme", self.companion.switch_theme),
            _entry("Home", partial(self._leave, self.companion.go_home)),
            _entry("Quit (everything is saved)", partial(self._leave, self.companion.exit)),
        ]
        self.run(offer("Menu", entries))


def _entry(label: str, action: Action) -> MenuEntry:
    """For what only the terminal does."""

    def flow() -> Flow:
        action()
        yield from ()

    return MenuEntry(label, flow)
