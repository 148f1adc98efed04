"""A roll made once meets the same dice on every route, and the record says when it did not."""

import pytest

from plcompanion.engine.questions.rolls import Throw
from plcompanion.games.platoon_leader.sittings.amendments import amendments
from plcompanion.games.platoon_leader.state.aftermath import Topic
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.laptop import at_keyboard

SEEDS = range(4)
"""So that equal dice are no accident."""


def ticked(*topics, seed=0, card="cemetery-hill"):
    return Players(card, quiet=True, seed=seed).answer("ticks", topics)


def drawn(players):
    return players.seat.draw(players.question.rolls)


def accept(players):
    dice = drawn(players)
    players.say(tuple(map(Throw, dice)))
    return dice


def undo_to(players, key):
    players.seat.undo()
    while players.question.key != key:
        players.seat.undo()
    return players


@pytest.mark.parametrize(("rises", "grade"), [("", "8-0"), ("8-0", "8-1")])
def test_a_leader_who_has_rolled_does_not_roll_again_at_a_second_visit(rises, grade):
    players = ticked(Topic.WOUNDS, Topic.HEROES).say({AXIS: "8-0"})
    players.roll("2.201", 2)
    at_keyboard(players.answer("2.221", {AXIS: rises}).campaign).begin("2.201")
    assert [field.default for field in players.question.fields] == ["", ""]
    assert "already rolled 2: remains" in players.say({AXIS: grade}).question.text
    assert (players.say("same").step, len(players.state.rolls)) == ("victory", 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_clearance_meets_the_same_die_after_an_undo_and_a_new_visit(seed):
    players = ticked(Topic.CLEARANCE, seed=seed).answer("3.4", AXIS).say({"item": "Wire"})
    first = drawn(players)
    undo_to(players, "next").say("done").do("3.4", AXIS).say({"item": "Wire"})
    assert drawn(players) == first


@pytest.mark.parametrize("seed", SEEDS)
def test_a_unit_keeps_its_own_dice_after_being_named_in_a_stack(seed):
    players = ticked(Topic.MOVES, seed=seed).redeploy(AXIS, "5-4-8", "In its own MLR")
    players.roll("2.14", 5)
    own = drawn(players.redeploy(AXIS, "4-6-8", "In its own MLR"))
    drawn(undo_to(undo_to(players, "next"), "next").redeploy(AXIS, "5-4-8, 4-6-8", "In its own MLR"))
    assert drawn(undo_to(players, "next").redeploy(AXIS, "4-6-8", "In its own MLR")) == own
    assert drawn(undo_to(players, "next").redeploy(AXIS, "5-4-8", "In its own MLR")) == [(2, 3)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_new_leader_who_is_taken_back_and_restored_meets_the_same_dice(seed):
    players = Players("hills-of-the-arakan", quiet=True, seed=seed).answer("2.2", {ALLIED: "20", AXIS: "20"})
    players.roll("2.23", 6, 6)
    british, _ = accept(players.to("2.24"))
    players.correct(1, {"axis suffered": "19"}).say("new")
    players.correct(1, {"axis suffered": "20"}).say("new").say({})
    assert drawn(players) == [british]


def test_dice_typed_over_the_apps_are_logged_as_retyped():
    players = ticked(Topic.SHOCK).say(ALLIED).say({"units": "Mark VIB"})
    ((face,),) = drawn(players)
    players.roll("2.9", 7 - face)
    assert any(f"retyped, from [{face}]" in line for line in players.log())


def test_keeping_a_result_that_the_record_no_longer_supports_is_an_amendment():
    players = Players().answer("2.2", {AXIS: "5"}).sit(AXIS)
    players.roll("3.5", 7)
    players.correct(1, {"axis suffered": "99"})
    while players.step == "review":
        players.say("old")
    players.unlock(AXIS).say("new")
    while players.step == "review-own":
        players.say("new")
    before = len(amendments(players.seat.view, 2))
    players.hide()
    while players.state.last.suffered[AXIS] == 99:
        players.seat.undo()
    players.seat.abandon()
    players.unlock(AXIS).say("old")
    assert len(amendments(players.seat.view, 2)) == before + 1


def test_a_record_put_back_after_a_false_start_is_not_called_early():
    players = Players().to("3.18").unlock(ALLIED).write("11F4: HIP: Greek HMG")
    at_keyboard(players.rewrite("11F4", "11K7").hide().to("battle").campaign).undo()
    players.unlock(ALLIED).seat.undo()
    players.seat.abandon()
    players.hide().to("battle").unlock(ALLIED).do("reveal", None, "1")
    assert players.state.reveals[0].text == "(CHANGED after play first began) HIP unit: Greek HMG at 11F4"
