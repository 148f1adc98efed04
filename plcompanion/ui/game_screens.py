"""Which screens draw a game. Platoon Leader has its own, and the small games share theirs."""

from plcompanion.battle.state.view import BattleView
from plcompanion.games.registry.games import PLATOON_LEADER
from plcompanion.store.file.session import Session
from plcompanion.ui.screens.public import PublicScreen


def public_screen_class(session: Session) -> type[PublicScreen]:
    if session.file.header.ruleset == PLATOON_LEADER:
        from plcompanion.ui.platoon_leader.public import PublicCampaignScreen

        return PublicCampaignScreen
    from plcompanion.ui.small_games.screens import PublicScenarioScreen, PublicSmallGameScreen

    return PublicScenarioScreen if isinstance(session.game.public_view, BattleView) else PublicSmallGameScreen
