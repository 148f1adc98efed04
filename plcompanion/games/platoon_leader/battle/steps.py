"""The scenario in play: the turn track, the game-end dr, and the optional tallies."""

from plcompanion.asl.counters import Kind, tally
from plcompanion.battle.casualties.field import Moment
from plcompanion.battle.casualties.model import labels_of
from plcompanion.battle.play.facts import PlayerTurnEnded
from plcompanion.battle.play.tally import tally_loss
from plcompanion.battle.play.turn import END_TURN, ask_in_player_turn, ends_play
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.agenda import OVER
from plcompanion.engine.questions.base import Option
from plcompanion.engine.questions.forms import Field, Form, yes_no
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.battle.counts import count_fields, record_counts, running_counts
from plcompanion.games.platoon_leader.card.terrain import Feature
from plcompanion.games.platoon_leader.casualties.fields import campaign_loss_field
from plcompanion.games.platoon_leader.casualties.losses import settle_loss
from plcompanion.games.platoon_leader.facts.battle import IncidentNoted, ScenarioEnded
from plcompanion.games.platoon_leader.facts.counters import Marked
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

    All of this screen is optional: you may play on the map alone, and come back to say that play is over. Casualties
    tallied here fill in step 2.2. Go on to a phase once, and Enter then follows the phases.

    Unlock your side to reveal a hidden record. To box the game in mid-battle, press w and type the position in.
    """
    record = view.public.now
    while not record.idle and record.player_turn < view.player_turns:
        if not (yield from _player_turn(view)):
            break
    yield ScenarioEnded(played=not record.idle)
    return ""


def _player_turn(view: View) -> Part[bool]:
    """Returns whether play goes on."""
    choice = ""
    while choice != "next":
        options = [Option(loser, f"{view.name(loser)} casualty") for loser in SIDES]
        options += [Option("notes", label)] if (label := _notes_label(view)) else []
        ends_on = view.end_numbers.get(view.turn)
        end = Option("next", END_TURN, f"ends play on 1-{ends_on}" if ends_on else "")
        choice = yield from ask_in_player_turn(view, f"{view.turn} {view.moving}", end, options, {})
        if choice == OVER:
            return False
        if choice == "notes":
            yield from _take_notes(view)
        elif choice in SIDES:
            side = Side(choice)
            field = campaign_loss_field("loss", f"{view.name(side)} loss", view, side, moment=Moment.IN_PLAY)
            yield from tally_loss(view, side, field, settle_loss)
    ends = yield from ends_play(view, f"{view.turn} {view.moving}", "CG3")
    yield PlayerTurnEnded()
    return not ends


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


def _take_notes(view: View) -> Part[None]:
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
