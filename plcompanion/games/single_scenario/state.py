"""What both players know of a scenario."""

from dataclasses import dataclass, field

from plcompanion.battle.casualties.model import Loss
from plcompanion.battle.position.model import Position
from plcompanion.battle.turns import Phase
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.small_game.state import SmallState


@dataclass
class ScenarioState(SmallState):
    player_turn: int = 0
    """How many of this stage's are over."""
    phase: Phase = Phase.RALLY
    turns_ended: int = 0
    """In all, whatever has been corrected."""
    entered: set[int] = field(default_factory=set)
    """The reinforcements that could wait and have now come, by their places in the list."""
    granted: dict[Side, list[str]] = field(default_factory=lambda: {side: [] for side in SIDES})
    """What a side gets beyond its card, by a bid or by its enemy's purchases."""

    losses: dict[Side, list[Loss]] = field(default_factory=lambda: {side: [] for side in SIDES})
    counts: dict[str, float] = field(default_factory=dict)
    holders: dict[str, Side | None] = field(default_factory=dict)

    position: Position = field(default_factory=Position)
    still_on_position: list[tuple[Side, str]] = field(default_factory=list)
    taken_down_in: tuple[int, int] | None = None
    """The stage and player turn."""

    @property
    def round(self) -> int:
        """The app's dice are shuffled after each player turn, so that no copy can foretell a later one's."""
        return self.turns_ended + self.began

    def cvp_lost(self, side: Side) -> int:
        return sum(loss.cvp for loss in self.losses[side])
