"""The record of any game as a page, a spreadsheet or data."""

from collections.abc import Sequence
from typing import Any

from plcompanion.games.small_game.game import SmallGame
from plcompanion.reports.platoon_leader.export import render
from plcompanion.reports.small_games import SMALL_GAME
from plcompanion.tabletop.game import AnyGame


def exported(format: str, name: str, game: AnyGame, records: Sequence[Any]) -> str | bytes:
    """`records` are the views of the sides that the reader may see."""
    if isinstance(game, SmallGame):
        return SMALL_GAME.render(format, name, game, records)
    return render(format, name, game.public_view, records)
