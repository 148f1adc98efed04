"""What the battle adds to a scenario's state, and the facts that change it."""

from dataclasses import dataclass, field

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.games.primosole.card import STAGES, BattleCard
from plcompanion.games.single_scenario.state import ScenarioState

BoardUnits = dict[str, dict[Side, float]]


@dataclass
class PrimosoleState(ScenarioState):
    board_units: dict[int, BoardUnits] = field(default_factory=dict)
    """As each stage ended."""
    wind: str = ""
    in_contact: bool = False
    """This stage's force may enter late or elsewhere."""


@immutable
class BoardsCounted(PublicFact):
    units: BoardUnits

    def apply(self, public: PrimosoleState) -> None:
        public.board_units[public.scenario] = self.units

    def words(self, card: BattleCard) -> str:
        counts = (f"{board} {units_words(units)}" for board, units in self.units.items() if any(units.values()))
        return f"Combat units, {' v '.join(card.sides[side].name for side in SIDES)}: {', '.join(counts) or 'none'}."


@immutable
class StageOpened(PublicFact):
    stage: int

    def apply(self, public: PrimosoleState) -> None:
        public.scenario, public.progress = self.stage, {}
        public.wind, public.in_contact = "", False

    def words(self, card: BattleCard) -> str:
        return f"On to Stage {STAGES[self.stage - 1]}."


@immutable
class WindRolled(PublicFact):
    direction: str

    def apply(self, public: PrimosoleState) -> None:
        public.wind = self.direction


@immutable
class ContactMade(PublicFact):
    side: Side

    def apply(self, public: PrimosoleState) -> None:
        public.in_contact = True

    def words(self, card: BattleCard) -> str:
        return f"The {card.sides[self.side].name} side has radio contact, and records its entry in secret."


def units_words(units: dict[Side, float]) -> str:
    return " v ".join(f"{units[side]:g}" for side in SIDES)
