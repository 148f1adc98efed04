"""Looking over a saved game: what the players must decide, what would change, and the facts that record it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from plcompanion.asl.map.compass import DIRECTIONS
from plcompanion.asl.map.layout import layout_of, plan_fault
from plcompanion.asl.map.plan import MapPlan, format_boards
from plcompanion.asl.map.summary import hexes_summary
from plcompanion.asl.terrain.rivers import with_rivers
from plcompanion.battle.map.facts import MapLaid, TerrainChanged
from plcompanion.battle.map.laying import control_on, layout_fields, plan_of, plan_to_edit
from plcompanion.battle.position.survey import Hexes, Survey
from plcompanion.battle.state.view import BattleView
from plcompanion.battle.vasl_import.hexsides import hexside_stacks
from plcompanion.battle.vasl_import.lists import left_out
from plcompanion.battle.vasl_import.questions import Asking
from plcompanion.battle.vasl_import.recording import GameImport
from plcompanion.battle.vasl_import.report import differences
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.questions.base import Choice, Notice, Option
from plcompanion.engine.questions.forms import Field, Form, Values

_ASKED_OF_A_NEW_LAYOUT = ("north", *SIDES)


class GameReview:
    def __init__(self, view: BattleView, survey: Survey) -> None:
        assert survey.plan
        self._view, self._survey, old = view, survey, view.public.plan
        self._is_new_layout = not (old and _same_boards(old, survey.plan))
        self._plan = old if old and not self._is_new_layout else _best_fit(view, survey.plan)
        self._layout_fields = list(layout_fields(view, self._plan)) if self._is_new_layout else []

    def run(self, faults: Sequence[str] = ()) -> Asking[list[PublicFact]]:
        """Returns the facts to record, if the players take the game. `faults` are sentences to end the report."""
        age = yield from self._ask_if_older()
        if age == "stop":
            return []
        stacks, told = hexside_stacks(self._survey), self._view.public.vasl_memory.hexsides
        values = yield from self._ask_about_map([stack.field for stack in stacks if stack.key not in told])
        hexsides = {stack.key: told.get(stack.key) or values[stack.field.key] for stack in stacks}
        survey = self._decided({stack.hexes: hexsides[stack.key] for stack in stacks})
        proposal = GameImport(self._view, survey, goes_back=age == "back")
        yield from proposal.settle()
        yield Notice("report", "\n".join((*self._report(survey, proposal), *faults)), "Take it")
        return [*self._map_facts(values, survey), *proposal.facts(hexsides)]

    def _ask_if_older(self) -> Asking[str]:
        this, last = self._survey.saved_at, self._view.public.vasl_memory.saved_at
        if not 0 < this < last:
            return ""
        options = (
            Option("stop", "Do not read it"),
            Option("back", "Go back to it, and forget what happened since"),
            Option("later", "It is the later game, and a clock was wrong"),
        )
        answer: str = yield Choice(
            "older", f"This game was saved {_span(last - this)} before the last one read.", options
        )
        return answer

    def _ask_about_map(self, hexsides: list[Field]) -> Asking[Values]:
        fields = (*hexsides, *(field for field in self._layout_fields if field.key in _ASKED_OF_A_NEW_LAYOUT))
        if not fields:
            return {}
        text = "The file cannot tell the app these things."
        if self._is_new_layout:
            text = f"Its boards, from the top: {format_boards(self._plan.boards)}. {text}"
        values: Values = yield Form("map", text, fields, "Go on", self._check)
        return values

    def _report(self, survey: Survey, proposal: GameImport) -> Iterator[str]:
        view, old, tracing = self._view, self._view.public.plan, proposal.tracing
        if self._is_new_layout and old:
            yield f"The boards become {format_boards(self._plan.boards)}, in place of {format_boards(old.boards)}."
        yield from differences(view, proposal)
        if changed := [name for name, side in survey.control.items() if view.public.control.get(name) is not side]:
            yield f"Control, by its markers: {hexes_summary(changed)}."
        dead = {*tracing.buried, *filter(tracing.is_lost, tracing.followed if proposal.losses else ())}
        prisoners = proposal.prisoners.pieces()
        unaccounted = replace(
            survey,
            counters=[sighted for sighted in survey.counters if sighted.spot.hexes or sighted.id not in dead],
            markers=[
                marker
                for marker in survey.markers
                if marker.id not in prisoners and (marker.spot.hexes or marker.id not in dead)
            ],
        )
        yield from (f"{line}." for line in left_out(unaccounted, view.catalogues, view.side_names))

    def _map_facts(self, values: Values, survey: Survey) -> Iterator[PublicFact]:
        view = self._view
        changes = tuple(dict.fromkeys((*survey.terrain_changes, *view.public.terrain_changes)))
        plan = with_rivers(self._chosen_plan(values), terrain := view.map_terrain(changes))
        control = control_on(view, plan) or view.starting_control(plan, terrain)
        control |= survey.control
        if (plan, control) != (view.public.plan, view.public.control):
            yield MapLaid(plan, control)
        if changes != view.public.terrain_changes:
            yield TerrainChanged(changes, f"The game's terrain rules: {'; '.join(survey.terrain_changes)}.")

    def _chosen_plan(self, values: Values) -> MapPlan:
        if not self._is_new_layout:
            return self._plan
        return plan_of(
            self._view, {field.key: field.read(field.default) for field in self._layout_fields} | dict(values)
        )

    def _decided(self, choices: Mapping[Hexes, str]) -> Survey:
        layout = layout_of(replace(self._plan, allied_edges=(), axis_edges=()))
        return self._survey.decided(choices, map(layout.name, layout.hexes - layout.playable))

    def _check(self, values: Values) -> str:
        self._chosen_plan(values)
        return ""


def _span(milliseconds: int) -> str:
    minutes = max(1, milliseconds // 60_000)
    if minutes < 2 * 60:
        return counted(minutes, "minute")
    return counted(minutes // 60, "hour") if minutes < 48 * 60 else counted(minutes // (24 * 60), "day")


def _same_boards(old: MapPlan, new: MapPlan) -> bool:
    return layout_of(old).boards == layout_of(new).boards


def _best_fit(view: BattleView, boards: MapPlan) -> MapPlan:
    """VASL does not record north, so it is put where the sides' edges come out best."""
    old = plan_to_edit(view)
    plan = replace(old, boards=boards.boards, cropped=boards.cropped, true_shapes=False, rivers=())
    if plan_fault(replace(plan, allied_edges=(), axis_edges=())):
        plan = replace(plan, unplayable=())
    plan = with_rivers(plan, view.map_terrain())

    def fit(turned: MapPlan) -> tuple[bool, int, bool, int]:
        if plan_fault(turned):
            return False, 0, turned.north is old.north, 0
        layout = layout_of(turned)
        doubts = sum(len(layout.edge_doubts[side]) for side in SIDES)
        return (
            True,
            -doubts,
            view.public.plan is not None and turned.north is old.north,
            len(layout.edge[Side.ALLIED] | layout.edge[Side.AXIS]),
        )

    return max((replace(plan, north=north) for north in DIRECTIONS), key=fit)
