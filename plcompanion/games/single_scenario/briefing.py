"""How a scenario stands, and its set-up sheet."""

from collections.abc import Iterator, Sequence

from plcompanion.battle.casualties.field import loss_text
from plcompanion.battle.position.editing import still_listed_words
from plcompanion.battle.set_up_sheet import SetUpSheet, SheetLine, public_stacks
from plcompanion.battle.turn_track import TurnTrack
from plcompanion.battle.turns import Phase
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.single_scenario.scoring import points_words
from plcompanion.games.single_scenario.view import ScenarioView
from plcompanion.games.small_game.briefing import Briefing, card_sections, first_sections


def scenario_briefing(view: ScenarioView) -> Briefing:
    card, public = view.card, view.public
    set_up = _set_up(view)
    sections = {
        **first_sections(view),
        "Set-up": [] if public.began else set_up,
        "Victory": list(_victory(view)),
        "Reinforcements": [
            f"{view.name(arrival.side)}, turn {arrival.turn}{' or later' if arrival.or_later else ''}: {arrival.text}"
            for arrival in view.arrivals()
            if public.ended < view.scenario
        ],
        "Balance": [f"{view.name(side)}: {rule.text}" for side, rule in view.balances.items()],
        "Map": _map(view) if public.began else [],
        **card_sections(view),
    }
    return Briefing(
        view.scenario_title(view.scenario) if card.length > 1 else card.date or card.title,
        {side: list(_side_lines(view, side)) for side in SIDES},
        sections,
        _track(view),
        [phase.value for phase in Phase] if public.in_battle else (),
        public.phase.value if public.in_battle else "",
    )


def scenario_sheet(view: ScenarioView, records: Sequence[ScenarioView]) -> SetUpSheet:
    """`records` are the sides whose secrets it adds."""
    public, setting = view.public, view.stack_setting()
    stacks = public_stacks(public.position, setting.catalogues, setting.names)
    for own in records:
        hidden = (record for record in own.secrets.hidden.values() if record.where and not record.revealed)
        lines = [SheetLine(own.side, record.where, 0, record.what, secret=True) for record in hidden]
        stacks[f"Known only to the {view.name(own.side)} side"] = lines
    is_stale = public.position and public.in_battle and public.taken_down_in != (view.scenario, public.player_turn)
    warnings = (
        ["The position was not taken down in this player turn, so it may not show the latest moves."]
        if is_stale
        else []
    )
    turn = f", {view.name(view.moving)} {public.phase}" if public.in_battle else ""
    state = {
        "Standing": f"{capitalised(view.moment)}{turn}. The {view.name(view.stage.moves_first)} side moves first.",
        **{f"{view.name(side)} side": "; ".join(_side_lines(view, side)) for side in SIDES},
        "Map": " ".join(_map(view)),
    }
    return SetUpSheet(
        list(filter(None, (*warnings, still_listed_words(public.still_on_position)))),
        {what: how for what, how in state.items() if how},
        {whose: lines for whose, lines in stacks.items() if lines},
    )


def _track(view: ScenarioView) -> TurnTrack:
    public = view.public
    due = dict.fromkeys((arrival.turn for arrival in view.arrivals()), " +")
    ends = {turn: f"≤{number}" for turn, number in view.stage.end_numbers.items()}
    beneath = {label: marks for label, marks in (("Due", due), ("Ends", ends)) if marks}
    over = public.player_turn + (public.ended == view.scenario)
    return TurnTrack(view.player_turns, view.stage.moves_first, over, public.in_battle, beneath)


def _side_lines(view: ScenarioView, side: Side) -> Iterator[str]:
    force, public = view.card.sides[side], view.public
    figures = [f"{name} {figure}" for name, figure in (("ELR", force.elr), ("SAN", force.san)) if figure is not None]
    order = ["moves first"] if view.stage.moves_first is side else []
    if first := ", ".join(filter(None, (view.player(side), *figures, *order, *public.granted[side]))):
        yield first
    if losses := public.losses[side]:
        named = [loss for loss in losses if loss.counters or loss.changes]
        yield f"{public.cvp_lost(side)} CVP lost" + (f": {loss_text(view, side, named)}" if named else "")


def _set_up(view: ScenarioView) -> list[str]:
    first = view.card.sets_up_first
    forces = (view.card.sides[side] for side in (first, first.enemy))
    return [*_map(view), *(f"{force.name}: {force.set_up}" for force in forces if force.set_up)]


def _map(view: ScenarioView) -> list[str]:
    boards = view.card.boards
    named = f"Board{'s' if len(boards) > 1 else ''} {', '.join(boards)}." if boards else ""
    return [text] if (text := f"{named} {view.card.playable}".strip()) else []


def _victory(view: ScenarioView) -> Iterator[str]:
    public, scoring = view.public, view.card.victory
    if public.counts or public.holders:
        yield points_words(view)
    for side in SIDES:
        if held := [name for name in scoring.hexes if public.holders.get(name) is side]:
            yield f"{view.name(side)} hexes: {', '.join(held)}."
    if scoring.conditions:
        yield scoring.conditions
