"""The scenario in play: the turn track, the game-end dr, and the optional tallies."""

from plcompanion.asl.counters import Kind, tally
from plcompanion.battle.casualties.field import Moment
from plcompanion.battle.casualties.model import labels_of
from plcompanion.battle.play.facts import PlayerTurnEnded
from plcompanion.battle.play.tally import tally_loss
from plcompanion.battle.play.turn import (
    END_TURN,
    TurnAside,
    ask_in_player_turn,
    casualty_asides,
    ends_play,
    wind_and_san_asides,
)
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.agenda import OVER
from plcompanion.engine.questions.base import Option
from plcompanion.engine.questions.forms import Field, Form, yes_no
from plcompanion.engine.steps.step import Script
from plcompanion.games.platoon_leader.battle.counts import count_fields, record_counts, running_counts
from plcompanion.games.platoon_leader.card.terrain import Feature
from plcompanion.games.platoon_leader.casualties.fields import campaign_loss_field
from plcompanion.games.platoon_leader.casualties.losses import settle_loss
from plcompanion.games.platoon_leader.facts.battle import IncidentNoted, ScenarioEnded
from plcompanion.games.platoon_leader.facts.counters import Marked
from plcompanion.games.platoon_leader.map.marking import mark_hexes
from plcompanion.games.platoon_leader.oba.open_modules import draw_in_the_open
from plcompanion.games.platoon_leader.state.incidents import Incident
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.counter_fields import counters_field
from plcompanion.games.platoon_leader.view.views import View

_INCIDENTS = {
    Incident.MASSACRE: "Once invoked, it holds for the whole campaign (CG10).",
    Incident.SURF: "An enemy reached a friendly shore: the attacker rolls surf now and in each later scenario (CG13).",
}
_GUN_MARKS = {
    Mark.REVEALED: "A HIP Gun that was revealed never hides again (CG4).",
    Mark.EMPLACED: "A Gun in a pillbox or Fortified Location never moves (CG4).",
}


@step("battle", "Battle", in_rounds=True, starts_over=True)
def play_scenario(view: View) -> Script:
    """After each player turn of a turn with an end number, a dr at or below that number ends play (CG3).
    All of this screen is optional: you may play on the map alone, and come back to say that play is over. Each line has
    a key. Casualties tallied here fill in step 2.2. Go on to a phase once, and Enter then follows the phases.
    A hidden unit needs no key: put it on the map, and tick it off after the battle. For its proof now, press h.
    To box the game in mid-battle, press w: in public for all that you both see, or unlocked for your own stacks.
    """
    record = view.public.now
    if record.idle or record.player_turn >= view.player_turns:
        yield ScenarioEnded(played=not record.idle)
        return ""
    key, ends_on = f"{view.turn} {view.moving}", view.end_numbers.get(view.turn)
    end = Option("next", END_TURN, f"ends play on {'1-' * (ends_on > 1)}{ends_on}" if ends_on else "")
    choice = yield from ask_in_player_turn(view, key, end, _asides(view))
    is_over = choice == OVER
    if choice == end.key:
        is_over = yield from ends_play(view, key, "CG3")
        yield PlayerTurnEnded()
    if is_over:
        yield ScenarioEnded(played=True)
    return ""


def _asides(view: View) -> list[TurnAside]:
    asides = [*casualty_asides(view, tally_casualty), *wind_and_san_asides()]
    if view.public.plan:
        asides.append(TurnAside(Option("control", "Change of control", shortcut="t"), mark_hexes))
    if view.public.now.open_modules:
        asides.append(TurnAside(Option("oba", "OBA draw", shortcut="o"), draw_in_the_open))
    if label := _notes_label(view):
        asides.append(TurnAside(Option("notes", label, shortcut="g"), take_notes))
    return asides


@step("casualty", "Casualty", on_demand=True, applies=lambda view: view.public.in_battle)
def tally_casualty(view: View, whose: str) -> Script:
    """Name a counter that is gone, or what happened to one. A bare CVP total will do too. If you keep the position,
    give its hex, and the counter changes there.
    """
    side = Side(whose)
    field = campaign_loss_field("loss", f"{view.name(side)} loss", view, side, moment=Moment.IN_PLAY)
    yield from tally_loss(view, side, field, settle_loss)
    return ""


def _incidents(view: View) -> list[Incident]:
    """Those that can still happen."""
    possible = {Incident.MASSACRE: True, Incident.SURF: view.card.terrain.may_have(Feature.OCEAN)}
    return [incident for incident in _INCIDENTS if possible[incident] and incident not in view.public.incidents]


def _notes_label(view: View) -> str:
    """Empty when there is nothing to note."""
    topics = (["Counts"] if running_counts(view, view.scenario) else []) + (["Guns"] if view.card.has(Kind.GUN) else [])
    notes = ", ".join((*topics, *_incidents(view)))
    return notes and f"Note: {notes}"


def _guns_field(view: View, side: Side, mark: Mark) -> Field:
    noted = tally(view.public.marked(side, mark))  # By label, since a revealed Gun may have been described in private.
    hint = _GUN_MARKS[mark] + (f" Already noted: {noted}." if noted else "")
    label = f"{view.name(side)} {mark}"
    return counters_field(f"{side} {mark.key}", label, view, side, (Kind.GUN,), "Guns (CG4)", hint=hint)


@step("battle-notes", "Notes of the battle", on_demand=True, applies=lambda view: view.public.in_battle)
def take_notes(view: View) -> Script:
    """What later scenarios, or victory, depend on."""
    fields = count_fields(view, view.scenario)
    gun_owners = [side for side in SIDES if view.card.sides[side].has(Kind.GUN)]
    fields += [_guns_field(view, side, mark) for mark in _GUN_MARKS for side in gun_owners]
    fields += [yes_no(incident, incident, hint=_INCIDENTS[incident]) for incident in _incidents(view)]
    notes = yield Form("notes", "", tuple(fields))
    yield from record_counts(view, view.scenario, notes)
    for mark in _GUN_MARKS:
        for side in SIDES:
            if guns := notes.get(f"{side} {mark.key}"):
                yield Marked(side, labels_of(guns), mark)
    for incident in _INCIDENTS:
        if notes.get(incident):
            yield IncidentNoted(incident)
    return ""
