"""What the app needs of any game's card."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol, Self

from plcompanion.asl.counters import Counter
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.tabletop.card.figures import Figure


class CardSource(Protocol):
    """The file behind a card, from which it can be made again with other figures."""

    def figures(self, changes: Mapping[str, str]) -> tuple[Figure, ...]: ...
    def card(self, changes: Mapping[str, str]) -> Any: ...


class NamedSide(Protocol):
    @property
    def name(self) -> str: ...


class GameCard:
    """Each game's card is a frozen dataclass that has these fields among its own."""

    id: str
    title: str
    variant: str
    sides: Mapping[Side, NamedSide]
    doubts: tuple[str, ...]
    source: CardSource | None

    @property
    def full_title(self) -> str:
        return f"{self.title}, {self.variant}" if self.variant else self.title

    @property
    def length(self) -> int:
        """In scenarios or stages."""
        return 1

    @property
    def summary(self) -> str:
        """For the list of cards."""
        return " v ".join(self.sides[side].name for side in SIDES)

    def with_counters(self, counters: Iterable[Counter]) -> Self:
        """With counters that the players described."""
        return self
