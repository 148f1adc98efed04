"""A small game as both players see it, and as one side does."""

from dataclasses import replace
from functools import partial
from typing import Any

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.engine.seat import Prompt
from plcompanion.games.small_game.corrections import concede, correct_card, correct_result
from plcompanion.games.small_game.game import AnySmallGame
from plcompanion.games.small_game.questions import Agenda, SideCall
from plcompanion.tabletop.card.figures import Certainty
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.prompts.choices import ChoicePanel
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.screens.counter_dialogs import own_counters_menu
from plcompanion.ui.screens.game import GameScreen, Menu
from plcompanion.ui.screens.passphrase import side_title
from plcompanion.ui.screens.private import PrivateScreen
from plcompanion.ui.screens.public import PublicScreen
from plcompanion.ui.screens.side_lists import GO_ON, advice_apart
from plcompanion.ui.small_games.battle import PlayTab
from plcompanion.ui.small_games.divider import OPENED, RecordsPanel, SmallGameDividerTab
from plcompanion.ui.tabs.hidden import HIDDEN
from plcompanion.ui.tabs.log import LogTab


class SmallGameScreen(GameScreen):
    tab_kinds = (PlayTab, SmallGameDividerTab, LogTab)
    question_tab = PlayTab.key
    game: AnySmallGame

    def begin_aside(self, step_id: str, *subject: str) -> None:
        self.visit(step_id, *subject)

    def prompt_panel(
        self, prompt: Prompt, context: QuestionContext, before: QuestionPanel[Any] | None
    ) -> QuestionPanel[Any]:
        if not isinstance(agenda := prompt.question, Agenda):
            return super().prompt_panel(prompt, context, before)

        def accept(key: str, overrule: str) -> None:
            if key in agenda.begins:
                self.begin_aside(*agenda.begins[key])
            else:
                context.accept(key, overrule)

        return ChoicePanel(agenda, replace(context, accept=accept))


class PrivateSmallGameScreen(SmallGameScreen, PrivateScreen):
    new_record = "which starts empty"

    @staticmethod
    def record_panel(view: Any) -> Panel:
        return RecordsPanel([view])

    def begin_aside(self, step_id: str, *subject: str) -> None:
        """In a dialog, so that Esc closes it and does not hide the screen."""
        self.begin_on_demand(step_id, *subject)

    def first_section(self) -> str:
        return OPENED if self.game.public.over else HIDDEN


class PublicSmallGameScreen(SmallGameScreen, PublicScreen):
    private_screen = PrivateSmallGameScreen

    def game_menu(self) -> Menu:
        view = self.game.public_view
        menu: Menu = [
            (label, partial(self.visit, step.id)) for label, step in self.game.menu.items() if step.applies(view)
        ]
        if not view.public.over:
            menu += [
                ("Correct a figure of the card", self._offer_figures),
                ("Concede", partial(self.visit, concede.id)),
            ]
        else:
            menu.append((correct_result.title, partial(self.begin_on_demand, correct_result.id)))
        if counters := own_counters_menu(self, self.seat):
            menu.append(("Mend a counter of your own", partial(self.show_menu, counters)))
        return menu

    def ending_options(self) -> tuple[Option, ...]:
        return (Option(GO_ON, "Read the opened records" if self.game.public.opened else "Read the log"),)

    def go_on_from_the_end(self) -> None:
        if self.game.public.opened:
            self.open_divider(OPENED)
        else:
            self.show_tab(LogTab.key)

    def prompt_panel(
        self, prompt: Prompt, context: QuestionContext, before: QuestionPanel[Any] | None
    ) -> QuestionPanel[Any]:
        if isinstance(prompt.question, SideCall):
            return self.hand_over_panel(self._call_list(prompt.question), context)
        return super().prompt_panel(prompt, context, before)

    def go_on_from_hand_over(self, prompt: Prompt, overrule: str) -> None:
        """A side may be setting up on its own computer, or have overlooked what the card gives it."""
        view, go_on = self.game.public_view, partial(super().go_on_from_hand_over, prompt, overrule)
        is_apart = self.session.file.progress.apart
        missed = [side for side in view.public.awaited if is_apart or view.secret_task(side)]
        if not missed or view.public.seated.intersection(view.public.awaited):  # The rules object to that.
            go_on()
            return
        text = f"The {view.name(missed[0])} side has sealed nothing. Whatever it seals from now on will show as LATE."
        options = Option("wait", "Wait for it"), Option(GO_ON, "Go on without it")
        self.choose("Not sealed", Choice("unsealed", text, options), lambda key: go_on() if key == GO_ON else None)

    def _call_list(self, call: SideCall) -> Choice:
        """The cursor starts on a side that has something to do. Going on without one is never the default."""
        view, move = self.game.public_view, self.game.whose_move()
        public = view.public
        sides = [Option(side, side_title(view, side), self._readiness(side)) for side in public.called]
        busy = [side for side in public.awaited if side in public.seated or view.secret_task(side)]
        text, posting, default = call.text, list[Option](), busy[0] if busy else None if public.awaited else GO_ON
        if self.session.file.progress.apart and move.sides:
            advice, posting, likeliest = advice_apart(self.session, move, f"Your move: unlock to {move.what}.")
            return Choice("side", f"{advice}\n{text}", (*sides, *posting, Option(GO_ON, call.button)), likeliest)
        return Choice("side", text, (*sides, Option(GO_ON, call.button)), default)

    def _readiness(self, side: Side) -> str:
        view = self.game.public_view
        return (
            "✓ sealed"
            if side in view.public.ready
            else "begun"
            if side in view.public.seated
            else str(view.secret_task(side))
        )

    def _offer_figures(self) -> None:
        figures = self.game.card.source.figures(self.game.public.card_changes)
        options = tuple(
            Option(
                figure.path,
                f"{figure.label}: {figure.text or 'none'}"[:60],
                "doubtful" if figure.status is Certainty.DOUBTFUL else "",
            )
            for figure in figures
        )
        self.choose(correct_card.title, Choice("figure", "", options), partial(self.begin_on_demand, correct_card.id))
