"""What any game that keeps a position lets these modules see."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.battle.position.model import Position
from plcompanion.battle.position.text import StackSetting
from plcompanion.engine.basics.sides import SIDES, Side


class PositionView(Protocol):
    @property
    def position(self) -> Position: ...

    @property
    def year(self) -> int: ...

    def catalogue(self, side: Side) -> CounterCatalogue: ...

    def has_sealed(self, side: Side) -> bool: ...

    def stack_setting(self) -> StackSetting: ...


class PositionState(Protocol):
    position: Position
    still_on_position: list[tuple[Side, str]]
    """Counters that were lost or changed in play, and that the players have yet to find on it."""


class CurrentCatalogues(Mapping[Side, CounterCatalogue]):
    """A counter may be described while the editor that needs it is open, so each look-up goes to the view."""

    def __init__(self, view: PositionView) -> None:
        self._view = view

    def __getitem__(self, side: Side) -> CounterCatalogue:
        return self._view.catalogue(side)

    def __iter__(self) -> Iterator[Side]:
        return iter(SIDES)

    def __len__(self) -> int:
        return len(SIDES)
