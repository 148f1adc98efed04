"""How a scenario stands, and its set-up sheet."""

from collections.abc import Iterator, Sequence

from plcompanion.asl.reader.wording import written
from plcompanion.battle.forms.briefing import Briefing, phases_followed, reinforcement_lines, seal_lines, turn_track
from plcompanion.battle.forms.set_up_sheet import SecretStacks, SetUpSheet, SheetLine, laid_out_again, map_state
from plcompanion.battle.play.tally import lost_words
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.single_scenario.scoring import points_words
from plcompanion.games.single_scenario.view import ScenarioView, placings_of
from plcompanion.games.small_game.briefing import card_sections, first_sections


def scenario_briefing(view: ScenarioView) -> Briefing:
    card, public = view.card, view.public
    set_up = _set_up(view)
    sections = {
        **first_sections(view),
        "Seals": seal_lines(view),
        "Set-up": [] if public.began else set_up,
        "Victory": list(_victory(view)),
        "Reinforcements": reinforcement_lines(view),
        "Balance": [f"{view.name(side)}: {rule.text}" for side, rule in view.balances.items()],
        "Map": _map(view) if public.began else [],
        **card_sections(view),
    }
    return Briefing(
        view.scenario_title(view.scenario) if card.length > 1 else card.date or card.title,
        {side: list(_side_lines(view, side)) for side in SIDES},
        sections,
        turn_track(view, public.now.player_turn + (public.ended == view.scenario)),
        *phases_followed(view),
        lead=f"Wind: {public.now.wind}." if public.now.wind else "",
        standing=[points_words(view)] if public.in_battle and _has_scored(view) else [],
    )


def scenario_sheet(view: ScenarioView, records: Sequence[ScenarioView]) -> SetUpSheet:
    """`records` are the sides whose secrets it adds."""
    public, secrets = view.public, {}
    for own in records:
        hidden = [record for record in own.secrets.hidden.values() if record.where and not record.revealed]
        lines = [SheetLine(own.side, record.where, 0, record.what, secret=True) for record in hidden]
        labels = (piece.counter.label for placing in placings_of(own, hidden) for piece in placing.stack.pieces)
        catalogue = own.catalogue(own.side)
        secrets[own.side] = SecretStacks(lines, written(catalogue, catalogue.in_order(labels)))
    turn = f", {view.name(view.moving)} {public.now.phase}" if public.in_battle else ""
    state = {
        "Standing": f"{capitalised(view.moment)}{turn}. The {view.name(view.moves_first)} side moves first.",
        **{f"{view.name(side)} side": "; ".join(_side_lines(view, side)) for side in SIDES},
        **(dict(map_state(view)) if public.plan else {"Map": " ".join(_map(view))}),
    }
    return laid_out_again(view, state, secrets)


def _side_lines(view: ScenarioView, side: Side) -> Iterator[str]:
    force, public = view.card.sides[side], view.public
    figures = [
        f"{name} {figure}" for name, figure in (("ELR", force.elr), ("SAN", view.san(side))) if figure is not None
    ]
    order = ["moves first"] if view.stage.moves_first is side else []
    if first := ", ".join(filter(None, (view.player(side), *figures, *order, *public.granted[side]))):
        yield first
    if lost := lost_words(view, side, public.losses(side)):
        yield lost


def _set_up(view: ScenarioView) -> list[str]:
    first = view.card.sets_up_first
    forces = (view.card.sides[side] for side in (first, first.enemy))
    return [*_map(view), *(f"{force.name}: {force.set_up}" for force in forces if force.set_up)]


def _map(view: ScenarioView) -> list[str]:
    boards = view.card.boards
    named = f"Board{'s' if len(boards) > 1 else ''} {', '.join(boards)}." if boards else ""
    return [text] if (text := f"{named} {view.card.playable}".strip()) else []


def _has_scored(view: ScenarioView) -> bool:
    return bool(view.public.counts) or any(map(view.public.holder, view.card.victory.hexes))


def _victory(view: ScenarioView) -> Iterator[str]:
    public, scoring = view.public, view.card.victory
    if _has_scored(view) and not public.in_battle:
        yield points_words(view)
    for side in SIDES:
        if held := [name for name in scoring.hexes if public.holder(name) is side]:
            yield f"{view.name(side)} hexes: {', '.join(held)}."
    if scoring.conditions:
        yield scoring.conditions
