"""What any game that keeps a position lets these modules see."""

from typing import Protocol

from plcompanion.asl.position.model import Position
from plcompanion.asl.position.text import StackSetting
from plcompanion.asl.trays.trays import Trays
from plcompanion.engine.sides import Side


class PositionView(Protocol):
    @property
    def position(self) -> Position: ...

    def trays(self, side: Side) -> Trays: ...

    def stack_setting(self) -> StackSetting: ...


class PositionState(Protocol):
    position: Position
    still_on_position: list[tuple[Side, str]]
    """Counters that were lost or changed in play, and that the players have yet to find on it."""
