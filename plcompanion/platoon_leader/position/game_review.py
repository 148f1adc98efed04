"""Looking over a saved game: what the players must decide, what would change, and the facts that record it."""

from collections.abc import Iterator
from dataclasses import replace

from plcompanion.asl.counters import tally
from plcompanion.asl.map.compass import DIRECTIONS
from plcompanion.asl.map.layout import layout_of, plan_fault
from plcompanion.asl.map.plan import MapPlan, format_boards
from plcompanion.asl.map.summary import hexes_summary
from plcompanion.asl.position.survey import Hexes, Survey
from plcompanion.asl.terrain.rivers import with_rivers
from plcompanion.asl.trays.wording import written
from plcompanion.engine.facts import PublicFact
from plcompanion.engine.questions.forms import Field, Form, Values, pick
from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.map.current_front import front_of, map_terrain, side_names
from plcompanion.platoon_leader.map.facts import MapLaid, TerrainChanged
from plcompanion.platoon_leader.map.marking import starting_control
from plcompanion.platoon_leader.map.steps import control_on, layout_fields, plan_of, plan_to_edit
from plcompanion.platoon_leader.position.battlefield import public_trays
from plcompanion.platoon_leader.position.game_import import GameImport
from plcompanion.platoon_leader.position.game_lists import left_out
from plcompanion.platoon_leader.position.game_report import differences
from plcompanion.platoon_leader.position.game_tracing import Tracing
from plcompanion.platoon_leader.view import View

_ASKED_OF_A_NEW_LAYOUT = ("north", *SIDES)


class GameReview:
    def __init__(self, view: View, survey: Survey) -> None:
        assert survey.plan
        self._view, self._survey, old = view, survey, view.public.plan
        self._is_new_layout = not (old and _same_boards(old, survey.plan))
        self._plan = old if old and not self._is_new_layout else _best_fit(view, survey.plan)
        self._layout_fields = list(layout_fields(view, self._plan)) if self._is_new_layout else []

    def questions(self) -> Form | None:
        """What the file cannot tell, if there is anything."""
        fields = (*self._hexside_fields(), *self._margin_fields(), *self._new_layout_fields())
        boards = f"Its boards, from the top: {format_boards(self._plan.boards)}. " * self._is_new_layout
        return (
            Form("game", f"{boards}The file cannot tell the app these things.", fields, "Go on", self._check)
            if fields
            else None
        )

    def report(self, values: Values) -> Iterator[str]:
        view, old, proposal = self._view, self._view.public.plan, self._import(values)
        if self._is_new_layout and old:
            yield f"The boards become {format_boards(self._plan.boards)}, in place of {format_boards(old.boards)}."
        yield from differences(view, proposal)
        survey = self._decided(values)
        if changed := [name for name, side in survey.control.items() if view.public.control.get(name) is not side]:
            yield f"Control, by its markers: {hexes_summary(changed)}."
        dead = filter(proposal.tracing.is_dead, proposal.tracing.sighted if proposal.losses else ())
        counted = {*view.public.game.buried, *dead}
        survey = replace(
            survey, counters=[each for each in survey.counters if each.spot.hexes or each.id not in counted]
        )
        yield from (f"{line}." for line in left_out(survey, public_trays(view), side_names(view)))

    def facts(self, values: Values) -> list[PublicFact]:
        view, survey = self._view, self._survey
        changes = tuple(dict.fromkeys((*survey.terrain_changes, *view.public.terrain_changes)))
        plan = with_rivers(self._chosen_plan(values), terrain := map_terrain(view, changes))
        control = control_on(view, plan) or starting_control(view, front_of(plan, {}, terrain=terrain))
        control |= self._decided(values).control
        facts: list[PublicFact] = [MapLaid(plan, control)] * (
            (plan, control) != (view.public.plan, view.public.control)
        )
        if changes != view.public.terrain_changes:
            facts.append(TerrainChanged(changes, f"The game's terrain rules: {'; '.join(survey.terrain_changes)}."))
        return [*facts, *self._import(values).facts()]

    def _chosen_plan(self, values: Values) -> MapPlan:
        if not self._is_new_layout:
            return self._plan
        return plan_of(self._view, {each.key: each.read(each.default) for each in self._layout_fields} | dict(values))

    def _decided(self, values: Values) -> Survey:
        layout, survey = layout_of(replace(self._plan, allied_edges=(), axis_edges=())), self._survey
        choices = {hexes: values[_key(hexes)] for hexes in survey.undecided if _key(hexes) in values}
        return survey.decided(choices, map(layout.name, layout.hexes - layout.playable))

    def _import(self, values: Values) -> GameImport:
        survey = self._decided(values)
        entered = {key for key, each in self._view.public.game.followed.items() if each.hex}
        asked = (
            (each.id, values.get(f"{each.id} lost" if each.id in entered else f"{each.side} margin"))
            for each in survey.counters
        )
        return GameImport(self._view, survey, {key: answer for key, answer in asked if answer is not None})

    def _hexside_fields(self) -> Iterator[Field]:
        for hexes in self._survey.undecided:
            there = (each.counter.name for each in self._survey.counters if tuple(sorted(each.spot.hexes)) == hexes)
            hint = f"{tally(there) or 'A counter'}: on a hexside or vertex. Use ← and → to say in which hex."
            yield pick(_key(hexes), f"Between {', '.join(hexes)}", {name: name for name in hexes}, hint=hint)

    def _margin_fields(self) -> Iterator[Field]:
        """Players keep dead, exited and unentered counters beside the boards. In play, each is asked about once."""
        if not (view := self._view).public.awaits_losses:
            return
        tracing = Tracing(view, self._decided({}), {})
        beside = (key for key, each in tracing.sighted.items() if not (each.spot.hexes or each.spot.in_casualty_bin))
        followed = {key: tracing.followed[key] for key in beside}
        for key, each in followed.items():
            if each.hex and (each.is_lost_in_margin is None or not view.public.in_battle):
                hint = "It is beside the boards now. One that left by its own edge is kept (CG9)."
                options = {"lost": True, "exited, and kept": False}
                label = f"{view.name(each.side)} {view.trays(each.side).short(each.last)} of {each.hex}"
                yield pick(f"{key} lost", label, options, each.is_lost_in_margin is not False, hint=hint)
        for side in SIDES:
            unentered = {key: each for key, each in followed.items() if each.side is side and not each.hex}
            if unentered.keys() - (view.public.game.followed.keys() if view.public.in_battle else set()):
                names = written(view.trays(side), (each.last for each in unentered.values()))
                hint = f"{names}: never seen on the boards."
                were_lost = any(each.is_lost_in_margin for each in unentered.values())
                options = {"not entered, or exited": False, "lost": True}
                yield pick(f"{side} margin", f"{view.name(side)}, off the boards", options, were_lost, hint=hint)

    def _new_layout_fields(self) -> Iterator[Field]:
        return (each for each in self._layout_fields if each.key in _ASKED_OF_A_NEW_LAYOUT)

    def _check(self, values: Values) -> str:
        self._chosen_plan(values)
        return ""


def _key(hexes: Hexes) -> str:
    return " ".join(hexes)


def _same_boards(old: MapPlan, new: MapPlan) -> bool:
    return layout_of(old).boards == layout_of(new).boards


def _best_fit(view: View, boards: MapPlan) -> MapPlan:
    """VASL does not record north, so it is put where the sides' edges come out best."""
    old = plan_to_edit(view)
    plan = replace(old, boards=boards.boards, cropped=boards.cropped, true_shapes=False, rivers=())
    if plan_fault(replace(plan, allied_edges=(), axis_edges=())):
        plan = replace(plan, unplayable=())
    plan = with_rivers(plan, map_terrain(view))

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
