"""The head of the set-up sheet: how the game stands, apart from where its counters are."""

from collections.abc import Iterator

from plcompanion.asl.map.lists import format_list
from plcompanion.asl.map.plan import format_boards, format_rivers
from plcompanion.asl.terrain.rivers import as_typed
from plcompanion.battle.position.editing import still_listed_words
from plcompanion.battle.position.model import Location
from plcompanion.battle.turns import turn_and_side
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.casualties.fields import tallied_words
from plcompanion.games.platoon_leader.forms.roster import conditions_text
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.state.sittings import elr_words
from plcompanion.games.platoon_leader.view.views import View


def state_of_play(view: View) -> dict[str, str]:
    public = view.public
    state = {
        "Campaign": f"{capitalised(view.moment)}: {view.row.label}",
        "Turn": _turn(view),
        "Conditions": conditions_text(public.now.conditions) if public.ended < public.scenario else "",
        **{f"{view.name(side)} side": "; ".join(_side_figures(view, side)) for side in SIDES},
        "Standing": " ".join(standings(view)),
        **dict(_map_state(view)),
    }
    return {what: how for what, how in state.items() if how}


def set_up_warnings(view: View) -> list[str]:
    public, warnings = view.public, []
    if public.position and public.in_battle and not public.now.taken_down:
        warnings.append("The position has not been taken down in this scenario, so it may not show the latest moves.")
    if still_listed := still_listed_words(public.still_on_position):
        warnings.append(still_listed)
    return warnings


def turn_in_play(view: View) -> tuple[int, Side] | None:
    """The game turn, and whose player turn it is. None between scenarios."""
    record = view.public.now
    if not (view.public.in_battle and record.moves_first):
        return None
    return turn_and_side(record.player_turn, record.moves_first)


def _turn(view: View) -> str:
    record, in_play = view.public.now, turn_in_play(view)
    if not (in_play and record.moves_first):
        return ""
    turn, moving = in_play
    phase = f", with the {record.phase} next" if record.phase else ""
    return (
        f"{turn} of {len(view.card.turns)}, {view.name(moving)} player turn{phase}. "
        f"The {view.name(record.moves_first)} side moves first."
    )


def _side_figures(view: View, side: Side) -> Iterator[str]:
    """As they were last announced, since a sitting may have changed them in secret."""
    public = view.public
    if announced := public.announced and public.records[public.announced].announcements.get(side):
        when = "" if public.announced > public.ended else f" in scenario {public.announced}"
        yield f"ELR {elr_words(announced.elr)}; SAN {announced.san}{when}"
    if public.in_battle and (losses := public.now.tally[side]):
        named = tallied_words(view, side)
        yield f"{sum(loss.cvp for loss in losses)} CVP lost so far" + (f" ({named})" if named else "")


def _map_state(view: View) -> Iterator[tuple[str, str]]:
    if (front := current_front(view)) is None:
        yield "Boards", ", ".join(view.card.boards)
        return
    plan = front.layout.plan
    turned = " An r turns a board round." if any(board.turned for board in front.layout.boards) else ""
    yield "Boards", f"{format_boards(plan.boards)}, with hexrow A at the left and north at the {plan.north}.{turned}"
    yield "Cropped to", format_list(plan.cropped)
    yield "Unplayable", format_list(plan.unplayable)
    yield "Rivers", format_rivers(as_typed(plan.rivers))
    yield "Terrain changes", "; ".join(view.public.terrain_changes)
    for side in SIDES:
        yield f"{view.name(side)} edge", format_list(plan.edges(side))
    for side in SIDES:
        held = (name for name, holder in view.public.control.items() if holder is side)
        yield f"{view.name(side)} control", ", ".join(sorted(held, key=lambda name: Location(name).map_order))
