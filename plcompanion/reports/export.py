"""The record of any game as a page, a spreadsheet or data."""

from collections.abc import Sequence

from plcompanion.tabletop.game import AnyGame
from plcompanion.tabletop.view import AnyGameView


def exported(format: str, name: str, game: AnyGame, records: Sequence[AnyGameView]) -> str:
    """`records` are the sides that the reader may see."""
    from plcompanion.reports.platoon_leader.export import render

    return render(format, name, game.view, records)  # type: ignore
