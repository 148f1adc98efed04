"""A result scores once, is remembered, and opens the step that it calls for. The walk-through is off throughout."""

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.questions.rolls import Rolls
from plcompanion.games.platoon_leader.battle.briefing import recalled
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.marks import Mark
from tests.games.platoon_leader.players import ALLIED, AXIS, Players

LUZON, ARAKAN, LAGOON = "armored-stand", "hills-of-the-arakan", "koromokina-lagoon"
OPEN_GROUND, ENEMY_MLR = "In No Man's Land", "In the enemy MLR, outside Strategic Terrain"
STAYS = {"tries": "stays, or has nowhere in range"}
M4A3 = '"M4A3"'
"""Without the quotation marks, this card's other Shermans are offered too."""


def ticked(*topics, card="cemetery-hill"):
    return Players(card, quiet=True).answer("ticks", topics)


def suffered(players, side):
    return players.state.last.suffered[side]


def filled_in(players):
    return [field.default for field in players.question.fields]


def test_an_american_666_is_one_squad_and_does_not_pass_the_cvp_cap():
    players = Players(LUZON).answer("2.2", {ALLIED: "666"}).to("3.2")
    assert (suffered(players, ALLIED), players.state.over) == (2, False)


@pytest.mark.parametrize("step", ["2.7", "2.14"])
def test_an_abandoned_tank_scores_its_crew_once(step):
    players = ticked(Topic.ENCIRCLED if step == "2.7" else Topic.MOVES, card=LUZON)
    if step == "2.7":
        players.say(ALLIED).say({"units": f"immobile {M4A3}"})
    else:
        players.redeploy(ALLIED, M4A3, OPEN_GROUND)
    players.roll(step, 12)
    assert suffered(players, ALLIED) == 2
    assert suffered(players.answer("2.16", "wreck"), ALLIED) == 6
    assert players.step == "victory"


def test_a_loss_that_could_be_the_abandoned_tank_is_asked_about():
    players = ticked(Topic.MOVES, Topic.LEFTOVERS, card=LUZON).redeploy(ALLIED, M4A3, OPEN_GROUND)
    players.roll("2.14", 12)
    with pytest.raises(BadInput, match="abandoned or other"):
        players.answer("2.15", {ALLIED: M4A3})
    assert suffered(players.say({ALLIED: f"abandoned {M4A3}"}), ALLIED) == 6


def test_an_armor_leader_lends_his_morale_and_is_lost_with_his_tank():
    players = ticked(Topic.ENCIRCLED, card=LUZON).say(ALLIED).say({"units": f"{M4A3} with 9-2"})
    assert players.roll("2.7", 9)[0].startswith("9+1=10 fails")
    assert suffered(players.say("mobile"), ALLIED) == 9


def test_an_armor_leader_is_lost_with_a_tank_that_mines_stranded():
    players = ticked(Topic.MINEFIELDS, card=ARAKAN).say({"allied stuck": "Sherman"})
    assert suffered(players.answer("2.16", "led").say({"leader": "92"}), ALLIED) == 9


def test_an_abandoned_landing_craft_scores_its_crew():
    players = ticked(Topic.ENCIRCLED, card=LAGOON).say(AXIS).say({"units": "immobile Shohatsu"})
    players.roll("2.7", 12)
    assert suffered(players, AXIS) == 1


@pytest.mark.parametrize(("stack", "cvp"), [("immobile Sherman", 6), ("abandoned Sherman", 4)])
def test_a_vehicle_said_to_be_stranded_comes_up_at_2_16(stack, cvp):
    players = ticked(Topic.MOVES, card=ARAKAN).redeploy(ALLIED, stack, OPEN_GROUND, **STAYS).say("done")
    assert players.step == "2.16"
    assert suffered(players.say("wreck"), ALLIED) == cvp


def test_a_leader_wounded_at_2_14_takes_his_evacuation_dr():
    players = ticked(Topic.MOVES).redeploy(AXIS, "8-0", OPEN_GROUND)
    players.roll("2.14", 10)
    players.roll("2.14", 1)
    assert (players.say("done").step, filled_in(players)) == ("2.201", ["", "8-0"])
    assert players.say({}).roll("2.201", 3) == ["3+0=3 evacuated"]


def test_a_wounded_leader_who_is_then_lost_calls_for_nothing():
    players = ticked(Topic.MOVES).redeploy(AXIS, "wounded 8-0", ENEMY_MLR, **STAYS)
    assert players.say("done").step == "victory"


def test_a_leader_made_heroic_at_2_14_rises_a_grade():
    players = ticked(Topic.MOVES).redeploy(AXIS, "8-0", OPEN_GROUND)
    players.roll("2.14", 2)
    players.roll("2.14", 3)
    assert (players.say("done").step, filled_in(players)) == ("2.221", ["", "8-0"])
    assert players.say({}).log()[-1] == "Battle Hardened: German 8-0 → German 8-1."


def test_two_hs_left_by_2_14_are_offered_to_recombine():
    players = ticked(Topic.MOVES).redeploy(AXIS, "8-3-8", OPEN_GROUND)
    players.roll("2.14", 10)
    assert (players.say("done").step, filled_in(players)) == ("2.21", ["", "2x 3-3-8"])


@pytest.mark.parametrize(("card", "leader"), [("cemetery-hill", "10-3"), ("frozen-hell", "10-0 commissar")])
def test_a_heroic_leader_with_no_higher_grade_is_unchanged(card, leader):
    players = ticked(Topic.HEROES, card=card).answer("2.221", {AXIS: leader})
    assert "has no higher grade" in players.log()[-1]
    assert not any("Fanatic" in line for line in players.log())


def test_a_leader_known_to_be_wounded_has_a_wounded_mans_figures():
    players = ticked(Topic.WOUNDS).say({AXIS: "9-2"})
    players.roll("2.201", 1)
    players.attack(AXIS).answer("ticks", (Topic.ENCIRCLED, Topic.MOVES)).say(AXIS)
    with pytest.raises(BadInput, match=r"One 9-2 is wounded\. Is it that one"):
        players.say({"units": "9-2, 4-6-8"})
    players.say({"units": "wounded 9-2, 4-6-8"})
    assert players.question.rolls[0].table.rows[0][0] == 8
    assert players.roll("2.7", 7) + players.roll("2.7", 12) == ["7+1=8 passes", "12+0=12 fails: eliminated"]
    players.redeploy(AXIS, "wounded 9-2", OPEN_GROUND).say("no")
    assert players.roll("2.14", 5)[0].startswith("5-1=4")


def test_a_unit_that_redeploys_inside_its_pocket_is_short_of_ammunition_until_it_starts_a_scenario_free():
    players = ticked(Topic.MOVES).redeploy(AXIS, "4-6-8")
    players.roll("2.14", 3)
    players.say("isolated").attack(AXIS).to("3.18")
    shortage = "Isolated, with Ammunition Shortage (2.14): German 4-6-8."
    assert shortage in recalled(players.campaign.public_view)
    players.to("2.14", "still isolated").attack(AXIS).to("3.18")
    assert shortage in recalled(players.campaign.public_view)
    players.answer("2.14", (), "still isolated")
    assert not players.state.marked(AXIS, Mark.SHORT_OF_AMMUNITION)


def test_a_stack_that_must_leave_is_shown_the_odds_of_what_will_happen():
    players = ticked(Topic.MOVES, card=LUZON).redeploy(AXIS, "4-4-7, 9-0", ENEMY_MLR)
    (roll,) = players.question.rolls
    drm = sum(each.value for each in roll.modifiers)
    readings = [roll.reading(first + second, drm) for first in range(1, 7) for second in range(1, 7)]
    assert round(100 * readings.count("Eliminated") / 36) == 42
    assert not any("Remains" in reading for reading in readings)
    assert players.roll("2.14", 8) == ["8+1=9 Eliminated"] and suffered(players, AXIS) == 3


def test_an_elr_of_4_is_never_shown_going_up():
    players = Players(LUZON).sit(ALLIED, 2).to("3.6")
    (roll,) = players.question.rolls
    assert {roll.reading(total, -5) for total in range(2, 13)} == {"no change"}


def test_a_gun_in_a_pillbox_does_not_redeploy():
    players = Players(LAGOON, quiet=True).answer("battle", "notes").say({"allied emplaced": "37mm AT"})
    players.answer("ticks", (Topic.MOVES,))
    with pytest.raises(Refusal, match="CG4"):
        players.redeploy(ALLIED, "228, fortified 37mm AT", OPEN_GROUND)
    players.say({"stack": "228, other 37mm AT", "situation": OPEN_GROUND})
    assert isinstance(players.question, Rolls)


def test_a_clearance_casualty_counts_for_cp_but_leaves_the_promotion_dr_alone():
    players = Players(quiet=True).answer("2.2", {AXIS: "19"}).answer("ticks", (Topic.CLEARANCE,))
    players.answer("3.4", AXIS).say({}).roll("3.4", 6)
    players.say({}).say("done").do("2.5")
    assert players.step == "sittings"
    assert "suffered 20 CVP" in [each.reason for each in players.sit(AXIS).to("3.5").question.rolls[0].modifiers]


def test_a_heroic_leader_is_not_evacuated_with_a_wounded_one_of_his_grade():
    players = ticked(Topic.MOVES).redeploy(AXIS, "wounded 9-1, heroic 9-1", OPEN_GROUND, **STAYS).say("done")
    players.say({}).roll("2.201", 6)
    assert (players.say("other").step, filled_in(players)) == ("2.221", ["", "9-1"])
    assert not players.state.marked(AXIS, Mark.WOUNDED)


@pytest.mark.parametrize(("units", "step"), [("4-6-8", "2.71"), ("immobile PSW 232", "2.16")])
def test_prisoners_are_recalled_only_where_their_guards_could_have_fallen(units, step):
    players = ticked(Topic.ENCIRCLED).say(AXIS).say({"units": units})
    players.roll("2.7", 12)
    assert players.say("done").step == step
