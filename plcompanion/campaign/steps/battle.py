"""The scenario in play: the turn track, the game-end dr, and the optional tallies."""

from plcompanion.campaign.facts.course import ScenarioEnded
from plcompanion.campaign.facts.fighting import IncidentNoted, Marked, PlayerTurnEnded, Tallied
from plcompanion.campaign.questions.base import Choice, Option
from plcompanion.campaign.questions.counter_fields import counters_field, labels_of, losses_field
from plcompanion.campaign.questions.forms import Form, yes_no
from plcompanion.campaign.questions.rolls import Roll
from plcompanion.campaign.state.table import Incident, Loss, Mark
from plcompanion.campaign.steps.counts import count_fields, record_counts, running_counts
from plcompanion.campaign.steps.step import Part, Script, roll_one, step
from plcompanion.campaign.view import View
from plcompanion.rules import tables
from plcompanion.rules.counters import Kind
from plcompanion.rules.sides import SIDES, Side

_INCIDENTS = {
    Incident.MASSACRE: "Once invoked, it holds for the whole campaign (CG10).",
    Incident.SURF: "An enemy unit reached a friendly Ocean shore: surf is rolled in every scenario (CG13).",
}
_GUN_MARKS = {
    Mark.REVEALED: "A HIP Gun that was revealed never hides again (CG4).",
    Mark.EMPLACED: "A Gun in a pillbox or Fortified Location never moves (CG4).",
}


@step("battle", "Battle")
def play_scenario(view: View) -> Script:
    """After each player turn of a turn with an end number, a dr at or below that number ends play (CG3).

    All of this screen is optional: you may play on the map alone, and come back to say that play is over. Casualties
    tallied here fill in step 2.2. Unlock your side to reveal a hidden record.
    """
    record = view.table.now
    if not record.idle:
        assert record.moves_first
        for turn, end_number in enumerate(view.card.turns, start=1):
            for side in (record.moves_first, record.moves_first.enemy):
                if not (yield from _player_turn(view, turn, side, None if view.row.fixed_length else end_number)):
                    yield ScenarioEnded(played=True)
                    return ""
    yield ScenarioEnded(played=not record.idle)
    return ""


def _player_turn(view: View, turn: int, side: Side, end_number: int | None) -> Part[bool]:
    """Returns whether play goes on."""
    choice = ""
    while choice != "next":
        options = (
            Option("next", "End this player turn", f"ends play on 1-{end_number}" if end_number else ""),
            *(Option(each, f"{view.name(each)} casualty") for each in SIDES),
            Option(
                "notes", "Counts, Guns, Massacre" if running_counts(view, view.scenario) else "Guns, Massacre, surf"
            ),
            Option("over", "Play is over"),
        )
        choice = yield Choice(f"{turn} {side}", f"Turn {turn}, {view.name(side)} player turn.", options)
        if choice == "over":
            return False
        if choice == "notes":
            yield from _take_notes(view)
        elif choice != "next":
            yield from _tally(view, Side(choice))
    ends = end_number is not None
    if end_number is not None and end_number < 6:
        table = tables.at_most("Game end", "CG3", 1, end_number, "play ends", "play goes on")
        ends = (yield from roll_one("", Roll(f"{turn} {side}", f"Game end, turn {turn}", table))).result
    yield PlayerTurnEnded()
    return not ends


def _tally(view: View, side: Side) -> Part[None]:
    field = losses_field("loss", f"{view.name(side)} loss", view.card.sides[side])
    loss = (yield Form("casualty", "A squad Reduced to a HS is 1 CVP.", (field,), "Tally"))["loss"]
    if loss != Loss():
        yield Tallied(side, loss)


def _take_notes(view: View) -> Part[None]:
    fields = count_fields(view, view.scenario)
    fields += [
        counters_field(
            f"{side} {mark}",
            f"{view.name(side)} {mark}",
            view.card.sides[side],
            (Kind.GUN,),
            "Guns (CG4)",
            extra=True,
            hint=hint,
        )
        for mark, hint in _GUN_MARKS.items()
        for side in SIDES
    ]
    fields += [
        yes_no(each, each, extra=True, hint=hint)
        for each, hint in _INCIDENTS.items()
        if each not in view.table.incidents
    ]
    notes = yield Form("notes", "", tuple(fields))
    yield from record_counts(view, view.scenario, notes)
    for mark in _GUN_MARKS:
        for side in SIDES:
            if guns := notes[f"{side} {mark}"]:
                yield Marked(side, labels_of(guns), mark)
    for incident in _INCIDENTS:
        if notes.get(incident):
            yield IncidentNoted(incident)
