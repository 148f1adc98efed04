"""What both players know of a scenario."""

from collections import defaultdict
from dataclasses import dataclass, field

from plcompanion.asl.map.layout import find_hex, layout_of
from plcompanion.battle.casualties.model import Loss
from plcompanion.battle.state.public import BattleRecord, BattleState
from plcompanion.battle.state.turns import Phase
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.small_game.state import SmallState


def _new_record() -> BattleRecord:
    return BattleRecord(phase=Phase.RALLY, follows_phases=True)


@dataclass
class ScenarioState(SmallState, BattleState):
    records: defaultdict[int, BattleRecord] = field(default_factory=lambda: defaultdict(_new_record))
    granted: dict[Side, list[str]] = field(default_factory=lambda: {side: [] for side in SIDES})
    """What a side gets beyond its card, by a bid or by its enemy's purchases."""
    counts: dict[str, float] = field(default_factory=dict)

    @property
    def round(self) -> int:
        """The app's dice are shuffled after each player turn, so that no copy can foretell a later one's."""
        return self.turns_ended + self.began

    def losses(self, side: Side) -> list[Loss]:
        """In all the stages."""
        return [loss for record in self.records.values() for loss in record.tally[side]]

    def cvp_lost(self, side: Side) -> int:
        return sum(loss.cvp for loss in self.losses(side))

    def holder(self, hex_name: str) -> Side | None:
        return self.control.get(self.on_the_map(hex_name))

    def on_the_map(self, hex_name: str) -> str:
        """A hex that two boards share has one name there, whichever the card uses."""
        place = find_hex(self.plan, hex_name) if self.plan else None
        return layout_of(self.plan).name(place) if self.plan and place is not None else hex_name
