"""The one list of the games. Each is loaded only when it is wanted, so that none slows another's start."""

from __future__ import annotations

from collections.abc import Callable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple, cast

if TYPE_CHECKING:
    from plcompanion.tabletop.autoplay import Autoplayer
    from plcompanion.tabletop.card.entry import Reading
    from plcompanion.tabletop.card.model import GameCard
    from plcompanion.tabletop.game import AnyGame

PLATOON_LEADER = "platoon-leader"
RULESETS = {
    "Platoon Leader": PLATOON_LEADER,
    "ASL": "single-scenario",
    "Squad Leader": "single-scenario",
    "Primosole Bridge": "primosole-bridge",
    "The Last Hundred Yards": "last-hundred-yards",
}
"""What a card's `game` line may say, and the ruleset that then plays it. Saves hold the ruleset's name."""


class _Parts(NamedTuple):
    """Each is found by its name below `plcompanion.games`."""

    card_reader: str
    game: str
    autoplayer: str


_PARTS = {
    PLATOON_LEADER: _Parts(
        "platoon_leader.card.reader.card:read_card",
        "platoon_leader.campaign:Campaign",
        "platoon_leader.autoplay:CampaignPlayer",
    ),
    "single-scenario": _Parts(
        "single_scenario.card.reader:read_card",
        "single_scenario.game:Scenario",
        "single_scenario.autoplay:ScenarioPlayer",
    ),
    "primosole-bridge": _Parts("primosole.card:read_card", "primosole.game:Battle", "primosole.autoplay:BattlePlayer"),
    "last-hundred-yards": _Parts(
        "last_hundred_yards.card:read_card", "last_hundred_yards.game:Mission", "small_game.autoplay:SmallGamePlayer"
    ),
}


def card_reader(ruleset: str) -> Callable[[Reading], GameCard]:
    return cast("Callable[[Reading], GameCard]", _load(_PARTS[ruleset].card_reader))


def game_class(ruleset: str) -> type[AnyGame]:
    return cast("type[AnyGame]", _load(_PARTS[ruleset].game))


def autoplayer_class(ruleset: str) -> type[Autoplayer[Any]]:
    return cast("type[Autoplayer[Any]]", _load(_PARTS[ruleset].autoplayer))


def _load(name: str) -> object:
    return resolve_name(f"plcompanion.games.{name}")
