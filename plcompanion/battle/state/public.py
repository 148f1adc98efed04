"""What both players know of the battle."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from plcompanion.asl.map.plan import MapPlan
from plcompanion.asl.terrain.boards import BoardTerrain
from plcompanion.battle.casualties.model import Loss
from plcompanion.battle.position.model import Marker, Piece, Position
from plcompanion.battle.state.turns import Arrival, Phase
from plcompanion.battle.state.vasl_memory import VaslMemory
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.tabletop.state.common import CommonState


@dataclass
class BattleRecord:
    """Of one scenario or stage."""

    player_turn: int = 0
    """How many player turns are over."""
    phase: Phase | None = None
    """None unless the players have noted it in this player turn, or follow the phases."""
    follows_phases: bool = False
    taken_down_in: int | None = None
    """The player turn in which the position was last gone over."""
    own_take_downs: dict[Side, int | None] = field(default_factory=dict)
    """The same for a side that went over its own stacks in private; None if that was after play."""
    set_ups: dict[Side, tuple[tuple[Piece, ...], tuple[Marker, ...]]] = field(default_factory=dict)
    """What each side that has sealed placed in plain sight."""
    tally: dict[Side, list[Loss]] = field(default_factory=lambda: {side: [] for side in SIDES})
    san: dict[Side, int] = field(default_factory=dict)
    """For a side whose SAN has changed in play."""
    wind: str = ""
    """Empty until it has changed."""
    added_arrivals: list[Arrival] = field(default_factory=list)
    """Reinforcements that the players noted after the game was made."""
    entered: set[int] = field(default_factory=set)
    """Those that could wait and have now come, by their places in the list."""

    @property
    def taken_down(self) -> bool:
        return self.taken_down_in is not None or any(turn is not None for turn in self.own_take_downs.values())


@dataclass
class BattleState(CommonState):
    records: defaultdict[int, Any] = field(default_factory=lambda: defaultdict(BattleRecord))
    turns_ended: int = 0
    """In all, whatever has been corrected."""

    position: Position = field(default_factory=Position)
    still_on_position: list[tuple[Side, str]] = field(default_factory=list)
    """Counters that were lost or changed in play, and that the players have yet to find on it."""

    plan: MapPlan | None = None
    control: dict[str, Side] = field(default_factory=dict)
    boards_read: dict[str, BoardTerrain] = field(default_factory=dict)
    terrain_changes: tuple[str, ...] = ()
    """The players' own, after the card's."""
    vasl_memory: VaslMemory = field(default_factory=VaslMemory)

    @property
    def now(self) -> BattleRecord:
        record: BattleRecord = self.records[self.scenario]
        return record

    @property
    def awaits_losses(self) -> bool:
        """Whether a counter that is found to be gone is a loss of this scenario."""
        return self.began == self.scenario and not self.over

    def begin_play(self) -> None:
        self.began = self.scenario
        self.vasl_memory = self.vasl_memory.as_play_begins(self.position, self.scenario)

    def move_turn_marker(self, player_turn: int, phase: Phase | None) -> None:
        record = self.now
        self.turns_ended += player_turn != record.player_turn
        record.player_turn, record.phase = player_turn, phase or (Phase.RALLY if record.follows_phases else None)

    def open_front(self) -> None:
        """The map is about to change. A game that keeps each scenario's map copies it now."""
