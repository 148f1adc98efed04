"""A small game as both players see it, and as one side does."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from plcompanion.flows.common.menus import HIDDEN_RECORDS, Menus
from plcompanion.flows.common.requests import Destination
from plcompanion.flows.small_games import ScenarioMenus, SmallGameMenus
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.kit.rows import Action
from plcompanion.ui.map.tab import MapTab
from plcompanion.ui.screens.battle import BattleScreen
from plcompanion.ui.screens.game import GameScreen
from plcompanion.ui.screens.private import PrivateScreen
from plcompanion.ui.screens.public import PublicScreen
from plcompanion.ui.small_games.battle import PlayTab
from plcompanion.ui.small_games.divider import OPENED, RecordsPanel, SmallGameDividerTab
from plcompanion.ui.tabs.log import LogTab
from plcompanion.ui.tabs.tab import Tab


class SmallGameScreen(GameScreen):
    tab_kinds: ClassVar[tuple[Callable[[Any], Tab], ...]] = (PlayTab, SmallGameDividerTab, LogTab)
    question_tab = PlayTab.key
    menus_kind: ClassVar[type[Menus]] = SmallGameMenus

    def destinations(self) -> dict[Destination, Action]:
        return super().destinations() | {Destination.OPENED_RECORDS: partial(self.open_divider, OPENED)}


class PrivateSmallGameScreen(SmallGameScreen, PrivateScreen):
    @staticmethod
    def record_panel(view: Any) -> Panel:
        return RecordsPanel([view])

    def first_section(self) -> str:
        return OPENED if self.game.public.over else HIDDEN_RECORDS


class PublicSmallGameScreen(SmallGameScreen, PublicScreen):
    private_screen: ClassVar[type[PrivateScreen]] = PrivateSmallGameScreen


class ScenarioScreen(BattleScreen, SmallGameScreen):
    tab_kinds = (PlayTab, SmallGameDividerTab, MapTab, LogTab)
    menus_kind = ScenarioMenus


class PrivateScenarioScreen(ScenarioScreen, PrivateSmallGameScreen):
    pass


class PublicScenarioScreen(ScenarioScreen, PublicSmallGameScreen):
    private_screen = PrivateScenarioScreen
