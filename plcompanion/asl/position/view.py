"""What any game that keeps a position lets these modules see."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from plcompanion.asl.position.model import Position
from plcompanion.asl.position.text import StackSetting
from plcompanion.asl.trays.trays import Trays
from plcompanion.engine.sides import SIDES, Side


class PositionView(Protocol):
    @property
    def position(self) -> Position: ...

    def trays(self, side: Side) -> Trays: ...

    def stack_setting(self) -> StackSetting: ...


class PositionState(Protocol):
    position: Position
    still_on_position: list[tuple[Side, str]]
    """Counters that were lost or changed in play, and that the players have yet to find on it."""


class CurrentTrays(Mapping[Side, Trays]):
    """A counter may be described while the editor that needs it is open, so each look-up goes to the view."""

    def __init__(self, view: PositionView) -> None:
        self._view = view

    def __getitem__(self, side: Side) -> Trays:
        return self._view.trays(side)

    def __iter__(self) -> Iterator[Side]:
        return iter(SIDES)

    def __len__(self) -> int:
        return len(SIDES)
