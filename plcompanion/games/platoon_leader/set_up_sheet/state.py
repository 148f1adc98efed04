"""The head of the set-up sheet: how the game stands, apart from where its counters are."""

from collections.abc import Iterator

from plcompanion.battle.forms.set_up_sheet import map_state
from plcompanion.battle.play.tally import lost_words
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised
from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.battle.briefing import conditions_now
from plcompanion.games.platoon_leader.forms.roster import conditions_text
from plcompanion.games.platoon_leader.state.sittings import elr_words
from plcompanion.games.platoon_leader.view.views import View


def state_of_play(view: View) -> dict[str, str]:
    public = view.public
    state = {
        "Campaign": f"{capitalised(view.moment)}: {view.row.label}",
        "Turn": _turn(view),
        "Conditions": conditions_text(conditions_now(view)) if public.ended < public.scenario else "",
        **{f"{view.name(side)} side": "; ".join(_side_figures(view, side)) for side in SIDES},
        "Standing": " ".join(standings(view)),
        **dict(map_state(view)),
    }
    return {what: how for what, how in state.items() if how}


def _turn(view: View) -> str:
    record = view.public.now
    if not (view.public.in_battle and record.moves_first):
        return ""
    phase = f", with the {record.phase} next" if record.phase else ""
    return (
        f"{view.turn} of {view.turns}, {view.name(view.moving)} player turn{phase}. "
        f"The {view.name(record.moves_first)} side moves first."
    )


def _side_figures(view: View, side: Side) -> Iterator[str]:
    """As they were last announced, since a sitting may have changed them in secret."""
    public = view.public
    if announced := public.announced and public.records[public.announced].announcements.get(side):
        when = "" if public.announced > public.ended else f" in scenario {public.announced}"
        san = public.records[public.announced].san.get(side, announced.san)
        yield f"ELR {elr_words(announced.elr)}; SAN {san}{when}"
    if public.in_battle and (lost := lost_words(view, side, public.now.tally[side])):
        yield lost
