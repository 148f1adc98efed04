"""What the seats are offered in any game that has a battle."""

from pathlib import Path

from plcompanion.battle.play.turn import add_reinforcements
from plcompanion.battle.position.editing import TAKE_DOWN
from plcompanion.engine.questions.forms import Form
from plcompanion.flows.common.menu import MenuEntry
from plcompanion.flows.common.menus import Menus
from plcompanion.flows.common.requests import Begin, Destination, Flow, Show, Visit, just
from plcompanion.tabletop.hidden_records import WRITE_HIDDEN


class BattleMenus(Menus):
    hiding_label = "Lay out your stacks, or take them down"

    def edit_hidden(self, record: str = "") -> Flow:
        prompt = self.seat.prompt
        is_open = prompt and isinstance(prompt.question, Form) and prompt.question.fields[0].line_objections
        yield Show(Destination.STEPS) if is_open else Visit(self.editor_step())

    def editor_step(self) -> str:
        return WRITE_HIDDEN

    def position_entries(self) -> list[MenuEntry]:
        return [
            MenuEntry("Type the position in, or take the game down", just(Visit(TAKE_DOWN))),
            MenuEntry("Read the position from a VASL game", self.ask_for_game),
        ]

    def reinforcement_entries(self) -> list[MenuEntry]:
        entry = MenuEntry(add_reinforcements.title, just(Begin(add_reinforcements.id)))
        return [entry] if add_reinforcements.applies(self.seat.view) else []

    def own_stacks_entry(self) -> MenuEntry:
        return MenuEntry("Note your hidden stacks from a VASL game", self.ask_for_game)

    def may_hide_works(self) -> bool:
        """Whether the unlocked side may have mines or fortifications to hide, which have no colour in VASL."""
        return True

    def ask_for_game(self) -> Flow:
        from plcompanion.flows.battle.vasl_games import ask_for_game

        return ask_for_game(self.seat, self.computer, may_hide_works=self.may_hide_works())

    def open_game(self, path: Path) -> Flow:
        from plcompanion.flows.battle.vasl_games import open_game

        return open_game(self.seat, self.computer, path, may_hide_works=self.may_hide_works())
