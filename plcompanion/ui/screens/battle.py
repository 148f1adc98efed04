"""What the screens of any game with a battle have: reading a VASL game."""

from functools import partial

from plcompanion.flows.battle.menus import BattleMenus
from plcompanion.flows.common.paths import dropped_game
from plcompanion.ui.kit.panel import Key
from plcompanion.ui.screens.game import GameScreen


class BattleScreen(GameScreen):
    menus: BattleMenus

    @property
    def game_is_wanted(self) -> bool:
        """Whether the footer should offer to read one."""
        return False

    def game_keys(self) -> list[Key]:
        return [Key("ctrl+o", lambda: self.run(self.menus.ask_for_game()), "VASL game", footer=self.game_is_wanted)]

    def paste(self, text: str) -> None:
        if path := dropped_game(text):
            self.perform(partial(self.run, self.menus.open_game(path)))
        else:
            super().paste(text)
