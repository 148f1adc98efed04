"""What the seats of a small game are offered."""

from functools import partial

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Question
from plcompanion.engine.questions.side_call import SideCall
from plcompanion.flows.battle.menus import BattleMenus
from plcompanion.flows.common.counters import own_counter_entries
from plcompanion.flows.common.menu import Menu, MenuEntry, menu_of, offer
from plcompanion.flows.common.menus import GO_ON, Menus
from plcompanion.flows.common.requests import AnswerPrompt, Begin, Destination, Flow, Refresh, Show, Visit, just
from plcompanion.games.single_scenario.set_up import buy_again
from plcompanion.games.small_game.corrections import concede, correct_card, correct_result
from plcompanion.games.small_game.game import AnySmallGame
from plcompanion.tabletop.card.figures import Certainty

_LONGEST_LABEL = 60


class SmallGameMenus(Menus):
    game: AnySmallGame

    def in_place_of(self, question: Question) -> Menu | None:
        return self._call(question) if isinstance(question, SideCall) else super().in_place_of(question)

    def _call(self, call: SideCall) -> Menu:
        """The cursor starts on a side that has something to do. Going on without one is never the default."""
        view, move = self.game.public_view, self.game.whose_move()
        sides = [self.side_entry(side, self._readiness(side)) for side in view.public.called]
        going_on = MenuEntry(call.button, self._go_on, key=GO_ON)
        if self.session.file.progress.apart and move.sides:
            advice, posting, likeliest = self.advice_apart(move, f"Your move: unlock to {move.what}.")
            return menu_of((*sides, *posting, going_on), f"{advice}\n{call.text}", likeliest)
        busy = (side for side in view.public.awaited if side in view.public.seated or view.secret_task(side))
        return menu_of((*sides, going_on), call.text, next(busy, None) if view.public.awaited else GO_ON)

    def _readiness(self, side: Side) -> str:
        view = self.game.public_view
        if side in view.public.ready:
            return (
                f"✓ sealed {seal.code}"
                if (seal := view.public.seals_given.get((side, view.public.occasion)))
                else "✓ sealed"
            )
        return "begun" if side in view.public.seated else str(view.secret_task(side))

    def _go_on(self) -> Flow:
        """A side may be setting up on its own computer, or have overlooked what the card gives it."""
        view, is_apart = self.game.public_view, self.session.file.progress.apart
        missed = [side for side in view.public.awaited if is_apart or view.secret_task(side)]
        if not missed or view.public.seated.intersection(view.public.awaited):  # The rules object to that.
            yield AnswerPrompt()
            return
        text = f"The {view.name(missed[0])} side has sealed nothing. Whatever it writes from now on will prove nothing."
        entries = MenuEntry("Wait for it", just(Refresh())), MenuEntry("Go on without it", just(AnswerPrompt()))
        yield from offer("Not sealed", entries, text)

    def public_entries(self) -> list[MenuEntry]:
        view = self.game.public_view
        entries = [
            MenuEntry(label, just(Visit(step.id))) for label, step in self.game.menu.items() if step.applies(view)
        ]
        if view.public.over:
            entries.append(MenuEntry(correct_result.title, just(Begin(correct_result.id))))
        else:
            entries.append(MenuEntry("Correct a figure of the card", self._offer_figures))
            entries.append(MenuEntry("Concede", just(Visit(concede.id))))
        if counters := own_counter_entries(self.seat):
            entries.append(MenuEntry("Mend a counter of your own", partial(offer, "Menu", counters)))
        return entries

    def ending_entry(self) -> MenuEntry:
        if self.game.public.opened:
            return MenuEntry("Read the opened records", just(Show(Destination.OPENED_RECORDS)), key=GO_ON)
        return MenuEntry("Read the log", just(Show(Destination.LOG)), key=GO_ON)

    def _offer_figures(self) -> Flow:
        entries = (
            MenuEntry(
                f"{figure.label}: {figure.text or 'none'}"[:_LONGEST_LABEL],
                just(Begin(correct_card.id, (figure.path,))),
                "doubtful" if figure.status is Certainty.DOUBTFUL else "",
            )
            for figure in self.game.card.source.figures(self.game.public.card_changes)
        )
        return offer(correct_card.title, entries)


class ScenarioMenus(SmallGameMenus, BattleMenus):
    def public_entries(self) -> list[MenuEntry]:
        return [*self.position_entries(), *super().public_entries(), *self.reinforcement_entries()]

    def private_entries(self) -> list[MenuEntry]:
        buying = (
            [MenuEntry("Change what you bought", just(Begin(buy_again.id)))]
            if buy_again.applies(self.seat.view)
            else []
        )
        return [*buying, self.own_stacks_entry()]
