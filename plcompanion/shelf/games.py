"""The one list of the games. Each is loaded only when it is wanted, so that none slows another's start."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from plcompanion.tabletop.autoplay import Autoplayer
    from plcompanion.tabletop.card.entry import Reading
    from plcompanion.tabletop.card.model import GameCard
    from plcompanion.tabletop.game import AnyGame

PLATOON_LEADER = "platoon-leader"
RULESETS = {
    "Platoon Leader": PLATOON_LEADER,
}
"""What a card's `game` line may say, and the ruleset that then plays it. Saves hold the ruleset's name."""


def card_reader(ruleset: str) -> Callable[[Reading], GameCard]:
    from plcompanion.platoon_leader.card.reader.card import read_card

    return read_card


def game_class(ruleset: str) -> type[AnyGame]:
    from plcompanion.platoon_leader.campaign import Campaign

    return Campaign


def autoplayer_class(ruleset: str) -> type[Autoplayer[Any]]:
    from plcompanion.platoon_leader.autoplay import CampaignPlayer

    return CampaignPlayer
