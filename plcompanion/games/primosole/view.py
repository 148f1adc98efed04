"""What the battle's steps can see."""

from dataclasses import replace

from plcompanion.battle.state.turns import Arrival
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.primosole.card import STAGES, BattleCard
from plcompanion.games.primosole.state import PrimosoleState
from plcompanion.games.primosole.status import BoardStatus, board_status
from plcompanion.games.primosole.victory_points import BOARD_SCORES
from plcompanion.games.single_scenario.card.model import Score
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.tabletop.state.seals import SET_UP, Occasion

ENTRY = "entry"
FIRST_SET_UP = Occasion(SET_UP, 1)


class PrimosoleView(ScenarioView):
    state_class = PrimosoleState
    card: BattleCard
    public: PrimosoleState

    @property
    def is_last_stage(self) -> bool:
        return self.scenario == len(self.card.stages)

    @property
    def moment_in_play(self) -> str:
        stage = f"Stage {STAGES[self.scenario - 1]}"
        if self.public.in_battle:
            return f"{stage}, {super().moment_in_play}"
        return f"{'after' if self.public.ended == self.scenario else 'before'} {stage}"

    def scenario_label(self, scenario: int) -> str:
        return self.card.stages[scenario - 1].label

    def scenario_title(self, scenario: int) -> str:
        return ", ".join(filter(None, (f"Stage {STAGES[scenario - 1]}", self.scenario_label(scenario))))

    def board_of(self, hex_name: str) -> str:
        return max((board for board in self.card.boards if hex_name.startswith(board)), key=len, default="")

    def status(self, board: str, stage: int) -> BoardStatus:
        return board_status(self.public.board_units[stage].get(board, dict.fromkeys(SIDES, 0)))

    def printed_arrivals(self) -> list[Arrival]:
        if not self.public.in_contact:
            return super().printed_arrivals()
        text = "The force whose turn and hex are in a sealed record. Reveal that record as it enters."
        return [replace(arrival, text=text, or_later=True) for arrival in super().printed_arrivals()]

    @property
    def scores_to_ask(self) -> tuple[Score, ...]:
        return tuple(score for score in super().scores_to_ask if score not in BOARD_SCORES.values())

    def secret_task(self, side: Side) -> str:
        if self.public.occasion.key == ENTRY:
            return "its entry to record"
        return "drop boards to record" if self.public.occasion == FIRST_SET_UP else ""

    def occasion_words(self, occasion: Occasion) -> str:
        return f"{'in the first RPh of' if occasion.key == ENTRY else 'before'} Stage {STAGES[occasion.scenario - 1]}"
