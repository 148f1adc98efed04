"""How the scenario in play stands."""

from collections.abc import Iterator

from plcompanion.battle.forms.briefing import (
    Briefing,
    phases_followed,
    reinforcement_lines,
    revealed_lines,
    seal_lines,
    turn_track,
)
from plcompanion.battle.play.tally import lost_words
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.aftermath.ground_held import standing_in_play
from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.battle.briefing import conditions_now, special_rules, victory_conditions
from plcompanion.games.platoon_leader.forms.roster import conditions_text
from plcompanion.games.platoon_leader.state.sittings import SCENARIO_TYPES, elr_words
from plcompanion.games.platoon_leader.view.views import View


def campaign_briefing(view: View) -> Briefing:
    record = view.public.now
    sections = {
        "Position": list(_position(view)),
        "Reinforcements": reinforcement_lines(view),
        "Victory": victory_conditions(view),
        "Seals": seal_lines(view),
        "Special rules": special_rules(view),
        "Terrain": view.reminders("terrain"),
    }
    return Briefing(
        f"Scenario {view.scenario}" + (f": {SCENARIO_TYPES[record.attack]}" if record.attack else ""),
        {side: [_figures(view, side), lost_words(view, side, record.tally[side])] for side in SIDES},
        sections,
        turn_track(view, record.player_turn),
        *phases_followed(view),
        lead=f"{view.row.label}. {conditions_text(conditions_now(view))}",
        standing=[*standings(view), *standing_in_play(view)],
        news={"Revealed": revealed_lines(view, view.scenario)},
    )


def _figures(view: View, side: Side) -> str:
    record = view.public.now
    firsts = {"moves first": record.moves_first} if record.moves_first else {"sets up first": record.sets_up_first}
    announced = record.announcements.get(side)
    figures = [f"ELR {elr_words(announced.elr)}", f"SAN {view.san(side)}"] if announced else []
    return ", ".join((*figures, *(text for text, first in firsts.items() if first is side)))


def _position(view: View) -> Iterator[str]:
    record = view.public.now
    if view.position and view.public.in_battle and view.moves_first:
        yield f"Stacks: {', '.join(f'{len(view.position.stacks(side))} {view.name(side)}' for side in SIDES)}."
        if record.phase and not record.follows_phases:
            yield f"Taken down in turn {view.turn}, before the {view.name(view.moving)} {record.phase}."
