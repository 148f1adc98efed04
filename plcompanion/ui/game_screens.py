"""Which screens draw a game. Platoon Leader has its own, and every small game shares one set."""

from plcompanion.games.registry.games import PLATOON_LEADER
from plcompanion.ui.screens.public import PublicScreen


def public_screen_class(ruleset: str) -> type[PublicScreen]:
    if ruleset == PLATOON_LEADER:
        from plcompanion.ui.platoon_leader.public import PublicCampaignScreen

        return PublicCampaignScreen
    from plcompanion.ui.small_games.screens import PublicSmallGameScreen

    return PublicSmallGameScreen
