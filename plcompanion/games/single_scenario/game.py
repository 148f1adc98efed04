"""A single scenario as the engine and the app see it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from plcompanion.asl.counters import Counter
from plcompanion.asl.own_tables import OwnTable
from plcompanion.asl.squad_leader import SQUAD_LEADER_TABLES
from plcompanion.asl.table_index import ASL_TABLES, TableColumns
from plcompanion.battle.forms.briefing import Briefing
from plcompanion.battle.forms.set_up_sheet import SetUpSheet
from plcompanion.battle.hidden import facts as hidden_facts
from plcompanion.battle.map import facts as map_facts
from plcompanion.battle.map.laying import lay_map
from plcompanion.battle.map.terrain import change_drawn_terrain
from plcompanion.battle.play import changes as play_changes
from plcompanion.battle.play import facts as play_facts
from plcompanion.battle.play.changes import change_san, roll_wind_change
from plcompanion.battle.play.take_down import edit_hex
from plcompanion.battle.play.turn import add_reinforcements
from plcompanion.battle.position import facts as position_facts
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.codec import Codec
from plcompanion.engine.journal.facts import Fact
from plcompanion.engine.steps.step import Step
from plcompanion.games.single_scenario import facts
from plcompanion.games.single_scenario.briefing import scenario_briefing, scenario_sheet
from plcompanion.games.single_scenario.card.agreement import ScenarioAgreement
from plcompanion.games.single_scenario.card.model import SQUAD_LEADER
from plcompanion.games.single_scenario.choosing_sides import choose_sides
from plcompanion.games.single_scenario.fire import close_combat, fire_attack
from plcompanion.games.single_scenario.own_stacks import edit_stacks, lay_out, note_hidden_stacks, seal_set_up
from plcompanion.games.single_scenario.scoring import count_points, judge_victory, victory_points
from plcompanion.games.single_scenario.set_up import buy_again, buy_fortifications, set_up
from plcompanion.games.single_scenario.tally import correct_tallies, take_down, tally_casualty
from plcompanion.games.single_scenario.turn import play_turn
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.games.small_game.game import SmallGame
from plcompanion.games.small_game.rules import SmallRules, small_facts_and
from plcompanion.tabletop.own_figures.facts import counters_lacking

ON_DEMAND = (
    *(tally_casualty, count_points, take_down, correct_tallies, fire_attack, close_combat),
    *(
        add_reinforcements,
        lay_map,
        change_drawn_terrain,
        edit_hex,
        note_hidden_stacks,
        edit_stacks,
        roll_wind_change,
        change_san,
    ),
)
FACT_MODULES = (facts, play_changes, hidden_facts, map_facts, play_facts, position_facts)


class ScenarioRules(SmallRules[ScenarioView]):
    name = "single-scenario"
    facts = small_facts_and(*FACT_MODULES)
    view_class = ScenarioView
    steps = (
        choose_sides,
        set_up,
        buy_fortifications,
        buy_again,
        lay_out,
        seal_set_up,
        play_turn,
        judge_victory,
        *ON_DEMAND,
    )


class Scenario(SmallGame[ScenarioView]):
    rules: ClassVar[type[SmallRules[Any]]] = ScenarioRules
    agreement_class, codec, noun = ScenarioAgreement, Codec(ScenarioRules.facts), "scenario"
    menu: ClassVar[Mapping[str, Step]] = {
        "Count victory points": count_points,
        "Correct the turn, or the CVP lost": correct_tallies,
    }

    def briefing(self) -> Briefing:
        return scenario_briefing(self.public_view)

    def side_to_play(self) -> Side:
        return self.public_view.moving

    def tracks(self) -> dict[str, Any]:
        view, public = self.public_view, self.public_view.public
        return {
            "turn": view.turn,
            "player_turn": view.moving if public.in_battle else None,
            "phase": public.now.phase if public.in_battle else None,
            "cvp_lost": {side: public.cvp_lost(side) for side in SIDES},
            "vp": {side: victory_points(view, side) for side in SIDES},
        }

    def tables(self) -> Mapping[str, TableColumns]:
        return SQUAD_LEADER_TABLES if self.card.game == SQUAD_LEADER else ASL_TABLES

    def set_up_sheet(self, records: Sequence[ScenarioView]) -> SetUpSheet:
        return scenario_sheet(self.public_view, records)

    def _worth_adopting(self, tables: Sequence[OwnTable], counters: Sequence[Counter]) -> Sequence[Fact]:
        return counters_lacking(map(self.public_view.catalogue, SIDES), counters)
