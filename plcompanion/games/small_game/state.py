"""What both players know of a small game, and what only one side does."""

from dataclasses import dataclass, field

from plcompanion.engine.basics.sides import Side
from plcompanion.tabletop.state.common import CommonSecrets, CommonState
from plcompanion.tabletop.state.seals import Occasion


@dataclass
class SmallState(CommonState):
    occasion: Occasion = field(default_factory=Occasion)
    called: tuple[Side, ...] = ()
    """The sides that may sit on that occasion."""
    players: dict[Side, str] = field(default_factory=dict)
    """If the sides were chosen after the game was saved."""

    @property
    def awaited(self) -> tuple[Side, ...]:
        return tuple(side for side in self.called if side not in self.ready) if self.sitting else ()


@dataclass
class SecretRecord:
    number: int
    what: str
    where: str
    rule: str = ""
    """The one that called for it. A side can have only one such record, so it cannot pick among several later."""
    sealed: Occasion | None = None
    """The first at which it was sealed as it now stands."""
    revealed: bool = False
    overruled: bool = False

    @property
    def text(self) -> str:
        return f"{self.what} at {self.where}" if self.where else self.what


@dataclass
class SmallSecrets(CommonSecrets):
    hidden: dict[int, SecretRecord] = field(default_factory=dict)
    hidden_written: int = 0
    bought: dict[str, int] = field(default_factory=dict)
    """How many of each item on the card's price list."""
