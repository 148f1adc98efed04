"""The frame of a game, public or private: its header, its tabs and the open prompt."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widget import Widget

from plcompanion.engine.basics.wording import key_of
from plcompanion.engine.questions.base import Ticks
from plcompanion.engine.questions.forms import Form
from plcompanion.engine.questions.rolls import Rolls
from plcompanion.engine.seat import AnySeat, Prompt
from plcompanion.engine.steps.open_step import QuestionId
from plcompanion.flows.common.menu import Menu
from plcompanion.flows.common.menus import HIDDEN_RECORDS, Menus
from plcompanion.flows.common.requests import (
    AnswerPrompt,
    Begin,
    CopyText,
    Destination,
    Flow,
    Hide,
    Refresh,
    Request,
    Say,
    Show,
    ShowMerged,
    Undo,
    Visit,
)
from plcompanion.store.file.session import Session
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.prompts.form import FormPanel
from plcompanion.ui.prompts.lines import LinesPanel
from plcompanion.ui.prompts.panels import panel_for
from plcompanion.ui.prompts.question_panel import QuestionContext, QuestionPanel
from plcompanion.ui.prompts.rolls import RollsPanel
from plcompanion.ui.screens.base import AppScreen
from plcompanion.ui.screens.companion import Companion
from plcompanion.ui.screens.flow_runner import FlowRunner, clarify_on
from plcompanion.ui.screens.header import GameHeader
from plcompanion.ui.tabs.divider import DividerTab
from plcompanion.ui.tabs.log import LogTab
from plcompanion.ui.tabs.tab import Tab


class GameScreen(AppScreen):
    seat: AnySeat
    tab_kinds: ClassVar[tuple[Callable[[Any], Tab], ...]]
    menus_kind: ClassVar[type[Menus]]
    question_tab: ClassVar[str]
    """The key of the tab that can show any question."""

    def __init__(self, companion: Companion, session: Session, seat: AnySeat, recap: str = "") -> None:
        super().__init__(companion, classes=seat.side)
        self.session, self.game, self.seat = session, session.game, seat
        self.menus = self.menus_kind(session, seat, companion)
        self.tabs = {tab.key: tab for tab in (kind(self) for kind in self.tab_kinds)}
        self.tab = self.tabs[self.question_tab]
        self.header = Sheet(GameHeader(session, seat, self.tabs, lambda: self.tab, self.show_tab), id="header")
        self.left, self.right = Sheet(classes="pane"), Sheet(classes="pane")
        self.panes = Horizontal(self.left, self.right, id="panes")
        self.sheets += [self.header, self.left, self.right]
        self._recap = recap
        self.unseen_roll = ""
        """What the last roll came to, if the players went straight on from it."""
        self._left_width: int | None = None
        self.prompt: Prompt | None = None
        self.question_panel: QuestionPanel[Any]
        self.catch_up()

    def compose(self) -> ComposeResult:
        yield self.header
        yield self.panes
        yield self.footer

    @property
    def panels(self) -> list[Panel]:
        return self.tab.panels

    def screen_keys(self) -> list[Key]:
        order = list(self.tabs)
        place = order.index(self.tab.key)
        following, previous = order[(place + 1) % len(order)], order[place - 1]
        return [
            *([Key("ctrl+r", self.question_panel.show_news)] if self.question_panel.news_is_cut else []),
            Key("ctrl+z" if self.awaits_a_passphrase else "u ctrl+z", self.undo, "undo" if self._can_undo else ""),
            Key(
                "ctrl+t tab",
                partial(self.show_tab, following),
                "next tab; outside a form, also tab or its letter",
                footer=False,
            ),
            Key("shift+tab", partial(self.show_tab, previous)),
            *(Key(key, partial(self.show_tab, key)) for key in order),
            *self.game_keys(),
            *self.leaving_keys(),
            Key("f1" if self.is_editing else "question_mark f1", lambda: self.show_help(*self.tab.help()), "help"),
        ]

    @property
    def is_editing(self) -> bool:
        return isinstance(self.question_panel, LinesPanel) and self.question_panel in self.panels

    @property
    def awaits_a_passphrase(self) -> bool:
        return False

    @property
    def has_unkept_typing(self) -> bool:
        panel = self.question_panel
        return isinstance(panel, LinesPanel) and panel.has_unsent_text and not panel.is_kept_on_disk

    def game_keys(self) -> list[Key]:
        return []

    def leaving_keys(self) -> list[Key]:
        raise NotImplementedError

    def destinations(self) -> dict[Destination, Action]:
        return {
            Destination.STEPS: partial(self.show_tab, self.question_tab),
            Destination.HIDDEN_RECORDS: partial(self.open_divider, HIDDEN_RECORDS),
            Destination.LOG: partial(self.show_tab, LogTab.key),
        }

    def run(self, flow: Flow, overrule: str = "") -> None:
        """`overrule` is the players' reason, should the flow answer the open prompt against a rule."""
        FlowRunner(self, flow, partial(self.carry_out, self.prompt, overrule)).go_on()

    def carry_out(self, prompt: Prompt | None, overrule: str, request: Request, go_on: Action) -> None:
        match request:
            case Say(words):
                self.message = words
                self.redraw()
            case Refresh():
                self._refresh()
            case ShowMerged(news):
                self._show_merged(news)
            case Begin(step, subject):
                self.begin_on_demand(step, *subject, then=go_on)
            case Visit(step, subject):
                self.visit(step, *subject)
            case AnswerPrompt(answer):
                self.answer(prompt, answer, overrule)
            case Undo():
                self.undo()
            case Show(destination):
                self.destinations()[destination]()
            case Hide():
                self.companion.hide()
            case CopyText(text):
                self.app.copy_to_clipboard(text)

    def answer(self, prompt: Prompt | None, answer: Any, overrule: str = "") -> None:
        assert prompt
        self.seat.answer(prompt.id, answer, overrule)
        panel = self.question_panel
        if isinstance(panel, LinesPanel) and prompt is self.prompt:
            self.session.typing_of(self.seat.side).keep(None)
        self._recap = ""
        self.unseen_roll = panel.unseen if isinstance(panel, RollsPanel) and prompt is self.prompt else ""
        self.catch_up()

    def undo(self) -> None:
        if self.seat.abandon():
            self.catch_up()
            return
        label, undone = self.seat.undo_label, self.seat.undo()
        self.message, self.unseen_roll = f"Undid {label}", ""
        self.catch_up()
        prompt, panel = self.prompt, self.question_panel
        is_asked_again = prompt and (prompt.step.id, key_of(prompt.question.key)) == (undone.step, undone.question)
        if is_asked_again:
            panel.fill_in(undone.answer)
            self.redraw()

    def begin_on_demand(self, step_id: str, *subject: str, then: Action | None = None) -> None:
        """Begin an on-demand step in a dialog. `then` follows its answer."""
        self.seat.begin(step_id, *subject)
        prompt = self.seat.prompt
        assert prompt

        def accept(answer: Any, overrule: str) -> None:
            self.answer(prompt, answer, overrule)
            if then:
                self.do_next(then)

        self.companion.open_dialog(prompt.step.title, prompt.question, accept, prompt.step.help, self.seat.abandon)

    def visit(self, step_id: str, *subject: str) -> None:
        self.seat.begin(step_id, *subject)
        self.catch_up()

    def add_pane(self, pane: Widget) -> None:
        """For a tab that is drawn by widgets of its own."""
        self.mount(pane, after=self.panes)

    def open_divider(self, section: str) -> None:
        divider = self.tabs[DividerTab.key]
        assert isinstance(divider, DividerTab)
        self.show_tab(divider.key)
        divider.open(section)
        self.redraw()

    def _refresh(self) -> None:
        earlier = self.question_panel
        self._follow_the_game()
        self.catch_up()
        if isinstance(earlier, FormPanel) and isinstance(self.question_panel, FormPanel):
            self.question_panel.keep_typing_of(earlier)

    def _show_merged(self, news: str) -> None:
        """What is being typed stays, unless the merge has moved play on."""
        prompt = self.seat.prompt
        if news:
            self._recap, self.unseen_roll = news, ""
        if prompt and _identity(prompt) == _identity(self.prompt) and isinstance(prompt.question, Form | Rolls | Ticks):
            self._reload(self.tab.key)
        else:
            self.catch_up()

    def catch_up(self) -> None:
        """Show the game as it now stands."""
        before, prompt = self.prompt, self.seat.prompt
        same_step = before is not None and prompt is not None and before.step is prompt.step
        self.prompt, self.question_panel = prompt, self._panel_for(prompt, self.question_panel if same_step else None)
        self._can_undo = bool(self.seat.undo_label)
        if self.session.warning:
            self.message, self.session.warning = self.session.warning, ""
        self._reload(self.tab_for(prompt) if prompt and not same_step else self.tab.key)

    def tab_for(self, prompt: Prompt) -> str:
        """Where a new step is shown. Only an on-demand step draws the players away from a tab that they are reading."""
        return self.question_tab if prompt.step.on_demand else self.tab.key

    def _reload(self, key: str) -> None:
        self._view = self.seat.view
        for tab in self.tabs.values():
            tab.stale = True
        self.show_tab(key)

    def show_tab(self, key: str) -> None:
        if self.tabs[key] is not self.tab:
            self.tab.leave()
        self.tab = self.tabs[key]
        if self.tab.stale:
            self.tab.stale = False
            self.tab.load()
        self.redraw()

    def arrange_sheets(self) -> None:
        if self.is_active:
            self._follow_the_game()
        left, right, width = self.tab.arrange(self.app.size.width)
        width = width if left else 0
        if width != self._left_width:
            self.left.display = bool(width)
            self.left.styles.width = self._left_width = width
        self.panes.display = right is not None
        self.left.panel, self.right.panel, self.right.aside = left, right, self.tab.aside

    def _follow_the_game(self) -> None:
        """Another seat may move the game on, and a failed write takes it back to what is on disk."""
        if _identity(self.seat.prompt) != _identity(self.prompt):
            self._recap = self.unseen_roll = ""
            self.catch_up()
        elif self.seat.view is not self._view:
            # The open question keeps what was typed, so that it can be tried again.
            self._reload(self.tab.key)

    def _panel_for(self, prompt: Prompt | None, before: QuestionPanel[Any] | None) -> QuestionPanel[Any]:
        news = [self.unseen_roll, prompt.news if prompt else ""]
        if self.unseen_roll.count("\n") > 1:  # Only the first lines are shown, and the map matters more than the dice.
            news.reverse()
        recap = "\n".join(filter(None, (self._recap, *news)))
        title, reminders = (prompt.step.heading, prompt.reminders) if prompt else ("", ())
        accept, clarify = partial(self.answer, prompt), partial(clarify_on, self)
        context = QuestionContext(accept, self.ask, title, recap, reminders, clarify=clarify, draw_dice=self.seat.draw)
        context = replace(context, typing=self.session.typing_of(self.seat.side), scenario=self.seat.view.scenario)
        if prompt is None:
            title = "Your records" if self.seat.side else f"The {self.game.noun} is over"
            return self._menu_panel(self.menus.when_nothing_is_asked(), replace(context, title=title))
        if menu := self.menus.in_place_of(prompt.question):
            return self._menu_panel(menu, context)
        return self.prompt_panel(prompt, context, before)

    def _menu_panel(self, menu: Menu, context: QuestionContext) -> QuestionPanel[Any]:
        return panel_for(menu.choice, replace(context, accept=lambda key, reason: self.run(menu.flows[key](), reason)))

    def prompt_panel(
        self, prompt: Prompt, context: QuestionContext, before: QuestionPanel[Any] | None
    ) -> QuestionPanel[Any]:
        """`before` is the panel of the same step's last question."""
        return panel_for(prompt.question, context)


def _identity(prompt: Prompt | None) -> QuestionId | None:
    return prompt.id if prompt else None
