"""Where one of a side's counters is, and its states, from the position if it is there."""

from plcompanion.games.platoon_leader.state.forces import Box, Unit
from plcompanion.games.platoon_leader.view.views import SideView


def location_of(view: SideView, unit: Unit) -> str:
    """Empty if the app has not been told."""
    if piece := view.piece_of(unit):
        return f"{piece.location} {piece.facing}".strip()
    record = view.secrets.hidden.get(unit.record) if unit.box is Box.HIP else None
    return record.where if record else unit.hex


def states_of(view: SideView, unit: Unit) -> list[str]:
    piece = view.piece_of(unit)
    return sorted(set(map(str, (*unit.marks, *(piece.states if piece else ())))))
