"""A mission as the engine and the app see it."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, ClassVar

from plcompanion.asl.table_index import TableColumns
from plcompanion.battle.forms.briefing import Briefing
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.codec import Codec
from plcompanion.engine.steps.step import Step
from plcompanion.games.last_hundred_yards import state
from plcompanion.games.last_hundred_yards.briefing import mission_briefing
from plcompanion.games.last_hundred_yards.phases import PHASES, set_up
from plcompanion.games.last_hundred_yards.rolls import COORDINATION, time_lapse_table
from plcompanion.games.last_hundred_yards.tracks import correct_tracks, count_objective_points, lose_leader
from plcompanion.games.last_hundred_yards.view import MissionView
from plcompanion.games.small_game.game import SmallGame
from plcompanion.games.small_game.rules import SmallRules, small_facts_and


class MissionRules(SmallRules[MissionView]):
    name = "last-hundred-yards"
    facts = small_facts_and(state)
    view_class = MissionView
    steps = (set_up, *PHASES, lose_leader, count_objective_points, correct_tracks)


class Mission(SmallGame[MissionView]):
    rules, codec, noun = MissionRules, Codec(MissionRules.facts), "mission"
    menu: ClassVar[Mapping[str, Step]] = {
        "A leader is lost": lose_leader,
        "Correct the time, losses or initiative": correct_tracks,
    }

    def briefing(self) -> Briefing:
        return mission_briefing(self.public_view)

    def side_to_play(self) -> Side | None:
        return self.public_view.public.initiative

    def tracks(self) -> dict[str, Any]:
        public = self.public_view.public
        return {
            "turn": public.turn,
            "initiative": public.initiative,
            "minutes": public.minutes,
            "steps_lost": public.steps_lost,
            "objective_points": public.objective_points,
            "final_score": self.public_view.final_score,
            "leaders_out": [asdict(leader) for leader in public.absent],
        }

    def tables(self) -> Mapping[str, TableColumns]:
        return {"coordination": {"": COORDINATION}, "time-lapse": {"": time_lapse_table(self.card)}}
