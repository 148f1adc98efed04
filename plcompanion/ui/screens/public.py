"""The game as both players see it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from plcompanion.battle.position.editing import TAKE_DOWN
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.seat import Prompt
from plcompanion.store.file.session import Session
from plcompanion.ui.kit.panel import Key
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.prompts.choices import ChoicePanel
from plcompanion.ui.prompts.lines import LinesPanel
from plcompanion.ui.prompts.paths import dropped_file, dropped_game
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.screens import side_lists
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.export_dialog import offer_export
from plcompanion.ui.screens.game import GameScreen, Menu
from plcompanion.ui.screens.hand_over import hand_over
from plcompanion.ui.screens.passphrase import side_title
from plcompanion.ui.screens.private import PrivateScreen

_BEHIND = (
    "This save is behind the copies kept beside it, so it may be an old one put back. Press r at Home to see them."
)


class PublicScreen(GameScreen):
    private_screen: ClassVar[type[PrivateScreen]]
    unlock_label: ClassVar[str] = "Unlock a side"

    def __init__(self, companion: Companion, session: Session, notice: str = "") -> None:
        if session.sync_status.folder:
            notice = notice or f"Copies pass by themselves through {session.sync_status.folder}"
        if session.file.is_behind_its_copies:
            notice = _BEHIND
        self._away = False
        self._editor: LinesPanel | None = None
        """The position's last editor, so that text which was never kept outlasts whatever took its place."""
        self._tab_left = ""
        super().__init__(companion, session, session.game.public_seat, recap=notice or session.game.recap())

    def leaving_keys(self) -> list[Key]:
        dropping = self.prompt is not None and self.prompt.optional
        if self._editor is self.question_panel and self._editor in self.panels:
            leave = self._ask_about_typing if self.has_unkept_typing else self.undo if dropping else self._menu
            return [
                Key("escape", leave, "back" if dropping else "menu"),
                Key("f1", lambda: self.show_help(*self.tab.help()), "help"),
            ]
        position = Key("w ctrl+p", self.write_position, "position", footer=self.position_is_wanted)
        return [
            *([position] if TAKE_DOWN in self.seat.view.steps else []),
            Key("k", self.offer_unlock, "unlock"),
            Key("s", self._two_computers, "send or merge", footer=self.session.file.progress.apart),
            Key("e", self._show_summary, f"t{self.game.summary_title[1:]} as text", footer=False),
            *self.public_keys(),
            Key("x", self._menu),
            Key("escape", self.undo, "back") if dropping else Key("escape", self._menu, "menu"),
        ]

    def public_keys(self) -> list[Key]:
        return []

    def game_menu(self) -> Menu:
        """What the menu has for this game alone."""
        raise NotImplementedError

    def terms_entry(self) -> Menu:
        return []

    def ending_options(self) -> tuple[Option, ...]:
        return ()

    def go_on_from_the_end(self) -> None:
        """For one of the `ending_options`."""

    def took_the_laptop_back(self) -> None:
        """A side's screen has just been hidden."""

    @property
    def position_is_wanted(self) -> bool:
        return self.game.public.in_battle

    @property
    def has_unkept_typing(self) -> bool:
        return self._editor is not None and self._editor.has_unsent_text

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

    def hand_over(self, side: Side, *, lost: bool = False, earlier: bool = False) -> None:
        hand_over(self.companion, self.session, side, self.private_screen, lost=lost, earlier=earlier)
        self._away = True
        if self.is_active:  # In open play, an unlock that only reveals opens no screen.
            self.uncovered()

    def paste(self, text: str) -> None:
        if not (any(panel.draft for panel in self.panels) or dropped_game(text)) and (path := dropped_file(text)):
            self.perform(partial(self.offer_merge, path))
        else:
            super().paste(text)

    def offer_merge(self, path: Path, open_by_itself: Action | None = None) -> None:
        from plcompanion.ui.screens.two_computers import offer_merge

        offer_merge(self, path, open_by_itself)

    def _two_computers(self) -> None:
        from plcompanion.ui.screens.two_computers import offer_menu

        offer_menu(self)

    def _show_summary(self) -> None:
        from plcompanion.ui.screens.two_computers import show_summary

        show_summary(self)

    def offer_unlock(self) -> None:
        options = tuple(Option(side, self.whose(side)) for side in SIDES)
        self.choose("Unlock", Choice("side", "Who takes the laptop?", options), lambda key: self.hand_over(Side(key)))

    def uncovered(self) -> None:
        if self._away:
            self._away, self._recap, self.unseen_roll = False, "", ""
            self.catch_up()
            self.took_the_laptop_back()
        super().uncovered()

    def idle_panel(self, context: QuestionContext) -> QuestionPanel[Any]:
        context = replace(context, title=f"The {self.game.noun} is over", recap=self._recap or self.unseen_roll)
        return self.hand_over_panel(side_lists.ending_list(self.session, *self.ending_options()), context)

    def hand_over_panel(self, choice: Choice, context: QuestionContext) -> ChoicePanel:
        def accept(key: str, overrule: str) -> None:
            if key in SIDES:
                self.hand_over(Side(key))
            elif key in (side_lists.SEND, side_lists.MERGE):
                from plcompanion.ui.screens.two_computers import ask_for_copy, ask_where_to_send

                (ask_where_to_send if key == side_lists.SEND else ask_for_copy)(self)
            elif key == side_lists.WAIT:
                self.message = (
                    f"The folder is looked at every second, and again whenever you open the {self.game.noun}."
                )
            elif self.prompt:
                self.go_on_from_hand_over(self.prompt, overrule)
            else:
                self.go_on_from_the_end()

        return ChoicePanel(choice, replace(context, accept=accept))

    def go_on_from_hand_over(self, prompt: Prompt, overrule: str) -> None:
        self.answer(prompt, None, overrule)

    def whose(self, side: Side) -> str:
        return side_title(self.game.public_view, side)

    def _offer_new_record(self) -> None:
        options = tuple(Option(side, self.whose(side)) for side in SIDES if self.session.has_lock(side))
        text = "Who has lost both passphrase and recovery code?"
        self.choose("A new record", Choice("side", text, options), lambda key: self.hand_over(Side(key), lost=True))

    def _offer_to_take_back(self) -> None:
        options = tuple(Option(side, self.whose(side)) for side in self._displaced_sides)
        choice = Choice("side", "Who has an earlier passphrase, or its recovery code?", options)
        self.choose("Take a record back", choice, lambda key: self.hand_over(Side(key), earlier=True))

    @property
    def _displaced_sides(self) -> list[Side]:
        return [side for side in SIDES if len(self.session.file.locks(side)) > 1]

    def _leave(self, go: Action) -> None:
        if self.has_unkept_typing:
            self.write_position()
            self.message = "First keep what you typed here, or press Esc to throw it away."
        else:
            go()

    def _menu(self) -> None:
        view = self.game.public_view
        locked = not (view.agreement.open_play or view.public.over)
        menu: Menu = [
            (self.unlock_label, self.offer_unlock),
            *self.undo_entry(),
            *self.game_menu(),
            ("Write a note, such as an agreed ruling", partial(self.begin_on_demand, "note")),
            ("Export the public record", partial(offer_export, self)),
            ("Two computers: send, merge or share a folder", self._two_computers),
            *self.terms_entry(),
            *([("Passphrase and code both lost", self._offer_new_record)] if locked else []),
            *([("Take a record back", self._offer_to_take_back)] if self._displaced_sides else []),
            ("Light or dark theme", self.companion.switch_theme),
            ("Home", partial(self._leave, self.companion.go_home)),
            ("Quit (everything is saved)", partial(self._leave, self.companion.exit)),
        ]
        self.show_menu(menu)
