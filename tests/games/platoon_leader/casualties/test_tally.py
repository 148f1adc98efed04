"""What a casualty scores (A26.21, A26.222), and what it does to the position."""

import pytest

from plcompanion.asl.reader.doubts import Unclear
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.forms.order_of_battle import current_force
from plcompanion.games.platoon_leader.set_up_sheet.state import state_of_play
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.marks import Mark
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import (
    accept,
    after_play,
    as_found,
    in_battle,
    pick,
    retype,
    stacks,
    tally,
)
from tests.laptop import at_keyboard

TANKS = "sunrise-bridge"
TANK = "2B5: BU PzIIIH w/ 9-1 AL"


def readings(players, key, text):
    with pytest.raises(BadInput) as raised:
        players.say({key: text})
    assert isinstance(raised.value.__cause__, Unclear)
    return [each.text for each in raised.value.__cause__.rewordings]


def set_up_from(german, card="cemetery-hill"):
    """In a battle whose position was typed before play began."""
    return retype(Players(card).to("3.18"), german=german).to("battle")


def tallied(players, side):
    return sum(loss.cvp for loss in players.state.now.tally[side])


@pytest.mark.parametrize(
    ("text", "cvp", "left"),
    [
        ("10-2 wounded", 3, "5-4-8 with LMG, wounded 10-2"),
        ("wounded 10-2 in 2R5", 3, "5-4-8 with LMG, wounded 10-2"),
        ("10-2(w)", 3, "5-4-8 with LMG, wounded 10-2"),
        ("10-2, wounded", 3, "5-4-8 with LMG, wounded 10-2"),
        ("548 w/ LMG broken", 2, "broken 5-4-8 with LMG, 10-2"),
        ("pinned 548", 2, "pinned 5-4-8 with LMG, 10-2"),
        ("LMG malf", 0, "5-4-8 with malf LMG, 10-2"),
    ],
)
def test_a_state_that_may_be_all_that_happened_is_asked_about(text, cvp, left):
    players = in_battle(german="2R5: 548 w/ LMG, 10-2").say(AXIS)
    only, lost = readings(players, "loss", text)
    players.say({"loss": only})
    assert (tallied(players, AXIS), stacks(players, AXIS)) == (0, f"2R5: {left}")
    players.seat.undo()
    assert tallied(tally(players, AXIS, lost), AXIS) == cvp
    assert players.state.now.tally[AXIS][0].counters


def test_a_leader_who_is_known_to_be_wounded_may_be_named_so():
    players = tally(Players().to("battle"), AXIS, "10-2 only wounded")
    assert (players.step, players.state.marked(AXIS, Mark.WOUNDED)) == ("battle", ["German 10-2"])
    assert tallied(tally(players, AXIS, "wounded 10-2"), AXIS) == 3
    assert tallied(tally(in_battle(german="2R5: wounded 10-2"), AXIS, "wounded 10-2"), AXIS) == 3
    assert tallied(tally(Players().to("battle"), AXIS, "wounded 10-2 KIA"), AXIS) == 3


def test_a_wound_that_is_given_at_2_2_scores_nothing_and_comes_up_at_2_201():
    players = Players().to("2.2")
    only, _ = readings(players, AXIS, "548 reduced, 10-2 wounded, 548")
    players.say({AXIS: only}).to("2.201")
    assert (players.state.last.suffered[AXIS], players.state.marked(AXIS, Mark.WOUNDED)) == (3, ["German 10-2"])


@pytest.mark.parametrize(
    ("fate", "cvp", "left"),
    [("lost", 6 + 2, ""), ("got out", 6 - 2, "2B5: German 1-2-7 with German 9-1 armor leader")],
)
@pytest.mark.parametrize("at_the_end", [False, True])
def test_an_armor_leader_shares_the_fate_of_his_crew(fate, cvp, left, at_the_end):
    players = set_up_from(german=TANK, card=TANKS)
    if at_the_end:
        pick(players.answer("2.2", {AXIS: "PzIIIH in 2B5"}), fate)
    else:
        pick(tally(players, AXIS, "PzIIIH in 2B5"), fate).answer("2.2", {})
    assert (players.state.last.suffered[AXIS], stacks(players, AXIS)) == (cvp, left)
    assert stacks(players, None) == "2B5: wreck (PzKpfw IIIH)"


def test_an_armor_leader_who_is_named_with_his_tank_is_not_asked_about():
    players = tally(in_battle(german=TANK, card=TANKS), AXIS, "PzIIIH w/ 9-1 in 2B5")
    assert (tallied(players, AXIS), stacks(players, AXIS)) == (8, "")


@pytest.mark.parametrize(
    ("there", "named", "left"),
    [
        ("2B5: PzIIIH", "PzIIIH in 2B5, crew survived", "2B5: German 1-2-7"),
        (TANK, "PzIIIH crew survived", "2B5: German 1-2-7 with German 9-1 armor leader"),
        (TANK, "PzIIIH w/ 9-1 in 2B5, crew survived", "2B5: German 1-2-7 with German 9-1 armor leader"),
    ],
)
@pytest.mark.parametrize(("in_play", "at_the_end"), [(True, False), (False, True), (True, True)])
def test_a_crew_that_survives_stands_by_its_wreck_with_its_armor_leader(there, named, left, in_play, at_the_end):
    players = set_up_from(german=there, card=TANKS)
    if in_play:
        tally(players, AXIS, named)
    players.answer("2.2", {AXIS: named} if at_the_end else {})
    assert (players.state.last.suffered[AXIS], stacks(players, AXIS)) == (6 - 2, left)
    assert stacks(players, None) == "2B5: wreck (PzKpfw IIIH)"


def test_the_crew_that_survives_is_that_of_the_tank_it_was_said_of():
    players = set_up_from(german="2B5: PzIIIH / 2C5: PzIIIH", card=TANKS)
    tally(players, AXIS, "PzIIIH in 2B5, PzIIIH in 2C5 crew survived")
    assert (tallied(players, AXIS), stacks(players, AXIS)) == (6 + 4, "2C5: German 1-2-7")


def test_without_a_position_a_crew_that_survives_joins_its_sides_list_once():
    players = tally(Players(TANKS).to("battle"), AXIS, "PzIIIH crew survived")
    players.answer("2.2", {AXIS: "PzIIIH crew survived"}).sit(AXIS)
    assert len(players.secrets.forces.called("German 1-2-7")) == 1


def test_a_leader_who_is_lost_with_a_vehicle_is_the_one_in_its_hex():
    players = in_battle(german=f"{TANK} / 2P4: SPW 251/1, 468, 9-1", card=TANKS)
    tally(players, AXIS, "251/1 w/ 9-1 in 2P4")
    assert stacks(players, AXIS) == "2B5: BU German PzKpfw IIIH with German 9-1 armor leader / 2P4: German 4-6-8"


def test_a_leader_with_a_halftrack_may_be_its_passenger():
    players = in_battle(card=TANKS)
    with pytest.raises(BadInput, match="Is the 9-2 with the SPW 251/1 its armor leader"):
        retype(players, german="2P4: SPW 251/1 with 9-2, 468")
    retype(players, german="2P4: SPW 251/1 with infantry 9-2, 468 / 2P5: SPW 251/1 with 9-1 AL")
    assert stacks(players, AXIS) == (
        "2P4: German SPW 251/1, German 9-2, German 4-6-8 / 2P5: German SPW 251/1 with German 9-1 armor leader"
    )
    assert readings(players.say(AXIS), "loss", "251/1 w/ 8-1") == ["251/1 w/ 8-1 AL", "251/1 w/ infantry 8-1"]


@pytest.mark.parametrize(
    ("named", "answer", "suffered", "amassed"),
    [("0", "Score it", 3, 6), ("3", "not doubled", 3, 6), ("3", "in full", 3, 3), ("captured 9-2", "", 3, 6)],
)
def test_a_prisoner_on_the_position_is_scored_once(named, answer, suffered, amassed):
    players = after_play("2E5: NZ 457, prisoner 9-2", losses={AXIS: named})
    as_found(pick(players, answer) if answer else players).to("2.15")
    accept(players).to("victory")
    assert (players.state.last.suffered[AXIS], players.state.last.amassed(ALLIED)) == (suffered, amassed)
    assert stacks(players, ALLIED) == "2E5: N.Z. 4-5-7"


def test_a_captured_gun_is_scored_in_the_scenario_in_which_it_was_taken():
    players = pick(after_play(german="2R5: 548, captured 20mm AA"), "Score it")
    assert players.state.last.amassed(AXIS) == 4
    assert players.attack(AXIS).to("position").say({}).step == "ticks"


def test_a_reduced_squad_keeps_its_weapon():
    players = tally(in_battle(german="2R5: 548 w/ LMG"), AXIS, "548 reduced")
    assert stacks(players, AXIS) == "2R5: 2-3-8 with LMG"


def test_the_position_says_whose_counter_it_is_and_a_nationality_carries_on():
    players = in_battle("2G4: NZ 457 / 2K5: Greek 457 / 2K5 level 1: broken Greek 457")
    tally(tally(players, ALLIED, "457 in 2G4"), ALLIED, "Greek 457 reduced in 2K5 level 1, 8-0 to 7-0, 8-1")
    assert stacks(players, ALLIED) == "2K5: Greek 4-5-7 / 2K5 level 1: broken Greek 2-3-7"
    assert state_of_play(players.campaign.public_view)["Allied side"].endswith(
        "5 CVP lost: N.Z. 4-5-7 in 2G4, Greek 8-1, Greek 4-5-7 in 2K5 level 1 to Greek 2-3-7, Greek 8-0 to Greek 7-0"
    )


def test_a_capture_and_a_loss_of_one_kind_leave_the_position_once():
    players = set_up_from(german="2R5: 2x 548 / 2X5: 2x 548")
    tally(tally(players, AXIS, "548 in 2R5"), AXIS, "captured 548 in 2X5").answer("2.2", {})
    assert stacks(players, AXIS) == "2R5: 5-4-8 / 2X5: 5-4-8"


def test_the_order_of_battle_says_what_is_tallied():
    players = tally(in_battle(german="2R5: 2x 548 / 2X5: 548").unlock(AXIS).hide(), AXIS, "548 in 2X5")
    force = current_force(at_keyboard(tally(players, AXIS, "548 reduced in 2R5").unlock(AXIS).campaign).view)
    assert {each.where: each.count for each in force.counters if "tallied" in each.where or "?" in each.where} == {
        "tallied as lost": 1,
        "tallied: now 2-3-8": 1,
    }
    assert "0 lost + 1 tallied as lost" in force.totals.words
    totals = current_force(at_keyboard(players.hide().answer("2.2", {}).unlock(AXIS).campaign).view).totals
    assert (totals.lost, totals.tallied) == (1, 0)


@pytest.mark.parametrize(
    ("text", "left"),
    [("548 makes a hero", "5-4-8 with LMG, hero"), ("548 deployed", "2-3-8 with LMG, 2-3-8")],
)
def test_a_change_in_play_is_made_once_on_the_position_and_the_list(text, left):
    players = tally(in_battle(german="2R5: 548 w/ LMG"), AXIS, text).answer("2.2", {})
    assert (stacks(players, AXIS), players.state.last.suffered[AXIS]) == (f"2R5: {left}", 0)


@pytest.mark.parametrize("in_play", [True, False])
def test_a_vehicle_that_burns_leaves_a_burning_wreck(in_play):
    players = in_battle("2E5: Mark VIB")
    if in_play:
        tally(players, ALLIED, "Mark VIB brewed up").answer("2.2", {})
    else:
        players.answer("2.2", {}).answer("ticks", (Topic.MELEE,)).answer("2.3", {ALLIED: "Mark VIB burning"})
    assert [marker.kind for marker in players.state.position.markers] == [MarkerKind.BURNING_WRECK]
