"""A small game as both players see it, and as one side does."""

from functools import partial
from typing import Any

from plcompanion.flows.common.menus import HIDDEN_RECORDS
from plcompanion.flows.common.requests import Destination
from plcompanion.flows.small_games import SmallGameMenus
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.screens.game import GameScreen
from plcompanion.ui.screens.private import PrivateScreen
from plcompanion.ui.screens.public import PublicScreen
from plcompanion.ui.small_games.battle import PlayTab
from plcompanion.ui.small_games.divider import OPENED, RecordsPanel, SmallGameDividerTab
from plcompanion.ui.tabs.log import LogTab


class SmallGameScreen(GameScreen):
    tab_kinds = (PlayTab, SmallGameDividerTab, LogTab)
    question_tab = PlayTab.key
    menus_kind = SmallGameMenus

    def destinations(self) -> dict[Destination, Action]:
        return super().destinations() | {Destination.OPENED_RECORDS: partial(self.open_divider, OPENED)}


class PrivateSmallGameScreen(SmallGameScreen, PrivateScreen):
    @staticmethod
    def record_panel(view: Any) -> Panel:
        return RecordsPanel([view])

    def first_section(self) -> str:
        return OPENED if self.game.public.over else HIDDEN_RECORDS


class PublicSmallGameScreen(SmallGameScreen, PublicScreen):
    private_screen = PrivateSmallGameScreen
