"""The battle as the engine and the app see it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from plcompanion.battle.forms.briefing import Briefing
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.journal.codec import Codec
from plcompanion.games.primosole import state
from plcompanion.games.primosole.between_stages import BETWEEN_STAGES, open_next_stage
from plcompanion.games.primosole.card import STAGES
from plcompanion.games.primosole.counting import status_words
from plcompanion.games.primosole.ending import judge_battle
from plcompanion.games.primosole.entry import record_drop_boards, record_entry, roll_wind, try_radio
from plcompanion.games.primosole.view import PrimosoleView
from plcompanion.games.single_scenario.choosing_sides import choose_sides
from plcompanion.games.single_scenario.game import FACT_MODULES, ON_DEMAND, Scenario
from plcompanion.games.single_scenario.own_stacks import lay_out, seal_set_up
from plcompanion.games.single_scenario.set_up import set_up
from plcompanion.games.single_scenario.turn import play_turn
from plcompanion.games.small_game.rules import SmallRules, small_facts_and
from plcompanion.tabletop.forms.form_table import Cell, FormTable, columns_named


class BattleRules(SmallRules[PrimosoleView]):
    name = "primosole-bridge"
    facts = small_facts_and(*FACT_MODULES, state)
    view_class = PrimosoleView
    steps = (
        choose_sides,
        roll_wind,
        set_up,
        record_drop_boards,
        try_radio,
        record_entry,
        lay_out,
        seal_set_up,
        play_turn,
        *BETWEEN_STAGES,
        open_next_stage,
        judge_battle,
        *ON_DEMAND,
    )


class Battle(Scenario):
    rules, codec, noun = BattleRules, Codec(BattleRules.facts), "battle"

    @property
    def _view(self) -> PrimosoleView:
        return cast(PrimosoleView, self.public_view)

    def briefing(self) -> Briefing:
        view, usual = self._view, super().briefing()
        done = view.public.progress
        steps = [step for step in BETWEEN_STAGES if step.applies(view)] if view.public.ended == view.scenario else []
        own = {
            "Between stages": [
                f"{step.heading}{' ✓' if step.id in done else ''}" for step in steps if not view.public.over
            ],
            "Wind": [f"Mild Breeze at first, {view.public.wind}."] if view.public.wind and not steps else [],
        }
        first = {key: lines for key, lines in usual.sections.items() if key in ("Result", "Revealed")}
        return replace(usual, sections={**first, **own, **usual.sections}, track=None if steps else usual.track)

    def tracks(self) -> dict[str, Any]:
        return super().tracks() | {"combat_units": self._view.public.board_units}

    def forms(self) -> Sequence[FormTable]:
        view = self._view
        rows: list[Sequence[Cell]] = [
            (
                STAGES[stage - 1],
                board,
                *(_figure(units[side]) for side in SIDES),
                status_words(view, view.status(board, stage)),
            )
            for stage, boards in view.public.board_units.items()
            for board, units in boards.items()
        ]
        return [FormTable("Board status", columns_named("Stage", "Board", *map(view.name, SIDES), "Status"), rows)]


def _figure(count: float) -> float:
    return int(count) if count == int(count) else count
