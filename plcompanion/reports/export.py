"""The record of any game as a page, a spreadsheet or data."""

from collections.abc import Sequence
from typing import Any

from plcompanion.games.small_game.game import SmallGame
from plcompanion.reports.platoon_leader.export import render
from plcompanion.reports.small_games import RENDERERS
from plcompanion.tabletop.game import AnyGame


def exported(format: str, name: str, game: AnyGame, records: Sequence[Any]) -> str | bytes:
    """`records` are the views of the sides that the reader may see. A workbook is bytes, and the rest are text."""
    if isinstance(game, SmallGame):
        return RENDERERS[format](name, game, records)
    return render(format, name, game.public_view, records)
