"""A side's secret list follows the public position, and asks only when the choice matters."""

from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import (
    accept,
    after_play,
    as_found,
    in_battle,
    labels,
    pick,
    retype,
    tick,
)
from tests.laptop import at_keyboard

SQUAD = "German 5-4-8"


def squads(players):
    return [unit for unit in players.secrets.forces.units.values() if unit.label == SQUAD]


def with_noted_hexes(*hexes):
    """The Germans note in secret where some of their squads are, and keep no position."""
    players = Players(quiet=True)
    players.to("battle").unlock(AXIS)
    for unit, place in zip(squads(players), hexes, strict=False):
        players.do("move", {"box": "Retained, on map", "hex": place}, unit.id)
    return players.hide()


def lost_hexes(players, noted):
    return noted - {unit.hex for unit in squads(players)}


def test_a_loss_named_with_its_hex_takes_that_counter_unasked():
    players = with_noted_hexes("2C5", "2K5", "2Z5").answer("2.2", {AXIS: "548 in 2z5"}).unlock(AXIS)
    assert (players.step, lost_hexes(players, {"2C5", "2K5", "2Z5"})) == (None, {"2Z5"})


def test_a_loss_named_by_kind_is_asked_about_once_if_the_counters_differ():
    players = with_noted_hexes("2C5", "2K5", "2Z5").answer("2.2", {AXIS: "548"}).unlock(AXIS)
    assert sorted(labels(players)) == ["The one in 2C5", "The one in 2K5", "The one in 2Z5"]
    pick(players, "2Z5").hide().restart()
    assert (players.unlock(AXIS).step, lost_hexes(players, {"2C5", "2K5", "2Z5"})) == (None, {"2Z5"})


def test_counters_that_do_not_differ_are_not_asked_about():
    assert with_noted_hexes().answer("2.2", {AXIS: "548"}).unlock(AXIS).step is None


def test_a_counter_is_the_same_counter_after_it_moves_and_is_reduced():
    players = as_found(after_play(german="2M5: 548 / 2R5: 548"))
    accept(players).unlock(AXIS)
    (mover,) = (
        unit.id
        for unit in squads(players)
        if (piece := players.seat.view.piece_of(unit)) and piece.location.hex == "2M5"
    )
    pick(players.hide(), "2M5").roll("2.14", 9)
    unit = players.say({"to": "2Q5"}).unlock(AXIS).secrets.forces.units[mover]
    assert (unit.label, players.seat.view.piece_of(unit).location.hex) == ("German 2-3-8", "2Q5")


def test_what_the_position_lacks_is_asked_about_and_what_it_adds_is_taken_in():
    players = after_play(german="2R5: 548, 238, hero").say([]).sit(AXIS)
    before = len(players.secrets.forces.units)
    while players.question.key != "unplaced":
        players.go_on()
    players.say("some").say({Box.EXITED: "548"})
    # The 8-1 came at 2.24, after the position was typed, so he is not among those asked about.
    assert players.units(Box.ON_MAP) == ["German 2-3-8", "German 5-4-8", "German 8-1", "German hero"]
    assert players.units(Box.EXITED) == [SQUAD]
    assert len(players.secrets.forces.units) == before + 1  # The HS is one of the squads.


def test_half_a_position_is_asked_about_only_once():
    players = after_play(german="2R5: 548").say([]).sit(AXIS)
    players.answer("carry-overs", "there", "unplaced").buy("M3")
    on_map = players.units(Box.ON_MAP)
    players.to("position").say({}).say([]).sit(AXIS).to("3.5")
    assert (players.asked.count(("carry-overs", "unplaced")), players.units(Box.ON_MAP)) == (1, on_map)


def test_emptying_the_position_loses_nothing():
    players = after_play(german="2R5: 2x 548").say([])
    count = len(players.unlock(AXIS).units(Box.ELIMINATED))
    retype(players.hide()).sit(AXIS).to("3.5")
    assert ("carry-overs", "unplaced") not in players.asked
    assert len(players.units(Box.ELIMINATED)) == count == 0


def test_a_captured_squad_is_in_the_captured_box():
    players = Players().answer("2.2", {AXIS: "captured 548"}).unlock(AXIS)
    assert (players.units(Box.CAPTURED), players.state.last.amassed(ALLIED)) == ([SQUAD], 4)


def test_one_that_redeploys_does_not_keep_its_hex():
    players = with_noted_hexes("2C5", "2K5", "2Z5").answer("2.2", {}).say([Topic.MOVES])
    players.redeploy(AXIS, "548 in 2K5", "In its own MLR").roll("2.14", 5)
    assert (players.unlock(AXIS).step, lost_hexes(players, {"2C5", "2K5", "2Z5"})) == (None, {"2K5"})


def test_an_answer_about_an_event_that_is_then_undone_changes_nothing():
    players = with_noted_hexes("2C5", "2K5", "2Z5").answer("2.2", {AXIS: "548"}).unlock(AXIS)
    at_keyboard(pick(players, "2Z5").hide().campaign).undo()
    assert (players.unlock(AXIS).step, lost_hexes(players, {"2C5", "2K5", "2Z5"})) == (None, set())


def test_a_squad_that_was_replaced_in_play_and_is_then_hardened_is_still_one_counter():
    players = as_found(retype(in_battle(german="2R5: 468").answer("2.2", {}), german="2R5: 467"))
    players.roll("2.23", 6, 5)
    tick(players, "2R5").sit(AXIS)
    elite = players.secrets.forces.called("German 4-6-8")
    assert len(elite) == 8 and all(unit.purchase for unit in elite)  # The OB has two platoons of four.
