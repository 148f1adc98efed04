"""Steps 2.2 to 2.24."""

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.questions.rolls import Rolls
from plcompanion.games.platoon_leader.battle.briefing import recalled
from plcompanion.games.platoon_leader.forms.roster import roster
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.games.platoon_leader.state.marks import Mark
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny
from tests.laptop import at_keyboard

ENEMY_MLR = "In the enemy MLR, outside Strategic Terrain"


def suffered(players):
    return players.state.last.suffered[ALLIED], players.state.last.suffered[AXIS]


def test_casualties_are_a_total_or_counters_and_prisoners_count_twice():
    players = Players().answer("2.2", {ALLIED: "12", AXIS: "2x 5-4-8, 2-3-8, 9-2, LMG, 3", "axis prisoners": "4"})
    assert suffered(players) == (12, 11)
    assert (players.state.last.amassed(ALLIED), players.state.last.amassed(AXIS)) == (11, 16)


@pytest.mark.parametrize("text", ["-1", "1000", "4-9-9", "\x1b"])
def test_bad_casualties_change_nothing(text):
    players = Players().to("2.2")
    before = players.picture()
    with pytest.raises(BadInput):
        players.say({AXIS: text})
    assert players.picture() == before


def test_the_battles_tally_fills_in_the_casualties():
    players = Players().answer("battle", AXIS).say({"loss": "4-6-8"}).say(AXIS).say({"loss": "1"})
    assert suffered(players.answer("2.2", {})) == (0, 3)


@pytest.mark.parametrize("step", ["2.3", "2.6", "2.8", "2.15", "2.16"])
def test_a_reminder_takes_losses(step):
    assert suffered(Players().answer(step, {ALLIED: "3"})) == (3, 0)


@pytest.mark.parametrize("step", ["2.7", "2.9", "2.14"])
def test_a_step_that_rolls_also_takes_losses_settled_at_the_table(step):
    assert suffered(Players().answer(step, "losses").say({AXIS: "2"})) == (0, 2)


def test_encircled_units_check_with_a_leader_who_passed_and_stay_encircled():
    players = Players().answer("2.7", AXIS).say({"units": "2x 4-6-8, 9-1"})
    assert players.roll("2.7", 8) == ["8+1=9 passes"]
    assert players.roll("2.7", 8, 9) == ["8+0=8 passes", "9+0=9 fails: eliminated"]
    assert suffered(players) == (0, 2)
    players.say(AXIS).say({"units": "4-6-8"}).roll("2.7", 12)
    assert (
        "Still Encircled, unless lost since (2.7): German 9-1, German 4-6-8."
        in players.attack(AXIS).to("3.18").question.text
    )
    assert not players.to("2.2").state.marks


@pytest.mark.parametrize(("mobility", "cvp"), [("mobile", 5), ("immobile", 2)])
def test_an_encircled_immobile_vehicle_loses_only_its_crew(mobility, cvp):
    players = Players().answer("2.7", ALLIED).say({"units": "Mark VIB"})
    players.roll("2.7", 11)
    assert suffered(players.say(mobility)) == (cvp, 0)


@pytest.mark.parametrize(("face", "cvp"), [(3, 0), (4, 7)])
def test_a_shocked_vehicle_recovers_or_dies_with_its_leader(face, cvp):
    players = Players().answer("2.9", ALLIED).say({"units": "Mark VIB, N.Z. 9-1 armor leader"})
    players.roll("2.9", face)
    assert suffered(players) == (cvp, 0)


def test_tvp_are_asked_only_where_the_card_has_them():
    players = Players(tiny("victory:", "victory:\n  TVP: yes")).answer("2.10", {ALLIED: "4", AXIS: "9"})
    assert [row.tvp for row in roster(players.campaign.public_view)[0].sides.values()] == [4, 9]
    assert "TVP in all: American 4, German 9." in players.to("victory").question.text
    assert Players().to("2.10").question.key == "read"


@pytest.mark.parametrize(
    ("stack", "situation", "total", "cvp", "logged"),
    [
        ("4-6-8", "In No Man's Land", 8, 0, "8+1 = 9 → Redeploys ("),
        ("4-6-8", "In Uncontrolled Terrain", 9, 1, "Reduced: German 4-6-8 → German 2-4-8."),
        ("4-6-8", "In its own MLR", 10, 0, "Replaced: German 4-6-8 → German 4-6-7."),
        ("8-3-8", "Isolated", 6, 0, "Replaced: German 8-3-8 → 2x German 3-3-8."),
        ("4-3-6", "Isolated", 6, 1, "Reduced: German 4-3-6 → German 2-3-6."),
        ("2-4-8", "Isolated", 8, 1, "1 CVP (German 2-4-8)"),
        ("4-6-8", "Isolated", 8, 1, "German 2-4-8: Isolated, Ammunition Shortage."),
        ("4-6-8, LMG", "Isolated", 11, 2, "2 CVP (German 4-6-8, German LMG)"),
        ("4-6-8", ENEMY_MLR, 5, 0, "5+1 = 6 → Redeploys ("),
        ("4-6-8", ENEMY_MLR, 8, 2, "2 CVP (German 4-6-8)"),
        ("PSW 232", "In No Man's Land", 11, 0, "→ Remains"),
        ("PSW 232", "In No Man's Land", 12, 2, "German PSW 232: Abandoned."),
        ("PSW 232", "Isolated", 2, 0, "→ Redeploys"),
        ("PSW 232", "Isolated", 8, 0, "German PSW 232: Isolated, Ammunition Shortage."),
        ("PSW 232", ENEMY_MLR, 8, 5, "5 CVP (German PSW 232)"),
    ],
)
def test_redeployment(stack, situation, total, cvp, logged):
    players = Players().redeploy(AXIS, stack, situation)
    players.roll("2.14", total)
    if players.question.key == "ends":
        players.say("free")
    assert (suffered(players), players.question.key) == ((0, cvp), "next")
    assert logged in "\n".join(players.log())


def test_a_unit_with_nowhere_in_range_stays_short_of_ammunition_or_is_eliminated():
    stays = {"tries": "stays, or has nowhere in range"}
    players = Players().redeploy(AXIS, "5-4-8", **stays).redeploy(AXIS, "5-4-8", ENEMY_MLR, **stays)
    assert suffered(players) == (0, 2)
    assert "Isolated, with Ammunition Shortage (2.14): German 5-4-8." in recalled(players.campaign.public_view)


def test_random_selection_hits_every_tie_and_a_reduced_leader_is_wounded():
    players = Players().redeploy(AXIS, "2-4-8, 2-3-8, 8-0")
    players.roll("2.14", 7)
    players.roll("2.14", 5, 1, 5)
    assert players.roll("2.14", 4) == ["4+0=4 wounded"]
    assert (suffered(players), players.state.marked(AXIS, Mark.WOUNDED)) == ((0, 1), ["German 8-0"])


@pytest.mark.parametrize(
    ("total", "changes"),
    [
        (4, ["Heat of Battle: German hero."]),
        (6, ["Battle Hardened: German 4-6-7 → German 4-6-8.", "Heat of Battle: German hero."]),
        (11, ["Battle Hardened: German 4-6-7 → German 4-6-8."]),
    ],
)
def test_an_original_two_escapes_whatever_the_drm_and_brings_heat_of_battle(total, changes):
    players = Players().redeploy(AXIS, "4-6-7, 3x HMG")
    assert players.roll("2.14", 2) == ["2+10=12 Redeploys, with Heat of Battle"]
    players.roll("2.14", total)
    assert players.log()[-len(changes) :] == changes


def test_surrender_eliminates():
    players = Players().redeploy(AXIS, "4-6-7")
    players.roll("2.14", 2)
    players.roll("2.14", 12)
    assert suffered(players.say("no")) == (0, 2)


@pytest.mark.parametrize(("rules", "drm"), [((), "+2"), ((HouseRule.OVERLOAD_AS_PRINTED,), "-2")])
def test_the_overload_house_rule(rules, drm):
    assert Players(house_rules=rules).redeploy(AXIS, "2-4-8, 50mm MTR").roll("2.14", 4)[0].startswith(f"4{drm}=")


@pytest.mark.parametrize("stack", ["LMG", "2x PSW 232", "PSW 232, 4-6-8"])
def test_what_cannot_redeploy_together_is_refused(stack):
    with pytest.raises(BadInput, match=r"\(2\.14"):
        Players().redeploy(AXIS, stack)


def test_fires_follow_the_calendar():
    players = Players("frozen-hell")
    same_date = ["same date" in players.sit(AXIS).to("2.18").question.text for _ in range(3)]
    assert same_date == [True, True, False]


def test_disease_strikes_only_where_the_card_invokes_it():
    players = Players(tiny("victory:", "disease: yes\nvictory:"))
    assert players.roll("2.20", 3, 4) == ["3+0=3 1 squad", "4+0=4 2 squads"]
    with pytest.raises(Refusal, match="Only 1 American"):
        players.say({ALLIED: "2x 6-6-6"})
    assert "Replaced: American 6-6-6 → American 5-4-6." in players.say({ALLIED: "6-6-6"}).log()
    assert suffered(players) == (0, 0)
    assert Players().to("2.201").state.progress["2.20"].passed


def test_a_wounded_leader_is_evacuated_for_no_cvp_or_is_remembered():
    players = Players(quiet=True).answer("ticks", (Topic.WOUNDS,)).answer("2.201", {AXIS: "9-2, 8-0"})
    assert players.roll("2.201", 4, 3) == ["4-2=2 remains", "3+0=3 evacuated"]
    assert suffered(players) == (0, 0)
    assert players.attack(AXIS).to("ticks").question.ticked == (Topic.WOUNDS,)
    assert players.say((Topic.WOUNDS,)).question.fields[1].default == "9-2"
    assert not players.say({AXIS: ""}).state.marks


def test_a_wounded_leader_who_rises_is_still_wounded():
    players = Players().answer("2.201", {AXIS: "9-1"})
    players.roll("2.201", 1)
    assert players.answer("2.221", {AXIS: "9-1"}).state.marked(AXIS, Mark.WOUNDED) == ["German 9-2"]


def test_the_italian_conscript_hs_is_not_taken_for_the_crew_with_the_same_figures():
    assert suffered(Players("sunrise-bridge").answer("2.2", {AXIS: "Italian 1-2-6"})) == (0, 1)
    assert suffered(Players("sunrise-bridge").answer("2.2", {AXIS: "Italian 1-2-6 vehicle crew"})) == (0, 2)


def test_hs_recombine_as_the_one_named_first():
    players = Players().to("2.21")
    with pytest.raises(BadInput, match="in pairs"):
        players.say({AXIS: "2-4-8"})
    assert players.say({AXIS: "2-4-8, 2-4-7"}).log()[-1] == "Recombined: German 2-4-8, German 2-4-7 → German 4-6-8."


def test_heroes_harden_a_mmc_and_heroic_leaders_rise():
    players = Players().answer("2.22", {AXIS: "4-6-7, 4-6-8"}).answer("2.221", {AXIS: "9-1"})
    assert {
        "Battle Hardened: German 4-6-7 → German 4-6-8.",
        "German 4-6-8: Fanatic.",
        "Battle Hardened: German 9-1 → German 9-2.",
    } <= set(players.log())
    assert suffered(players) == (0, 0)


def test_promotions_count_the_win_and_whole_twenties_and_each_brings_a_leader():
    players = Players().answer("2.2", {ALLIED: "39", AXIS: "40"}).answer("victory", AXIS).answer("2.23", "N.Z.")
    assert players.roll("2.23", 6, 5) == ["6-2=4 1 MMC", "5-3=2 2 MMC"]
    with pytest.raises(Refusal, match="Only 2 German"):
        players.say({AXIS: "3x 4-6-7"})
    with pytest.raises(Refusal, match=r"made for N\.Z\."):
        players.say({ALLIED: "Greek 4-3-7"})
    assert players.say({AXIS: "2x 4-6-8"}).roll("2.24", 7, 3, 7) == ["7+0=7 8-0", "3-1=2 10-2", "7-1=6 8-1"]


def test_a_side_with_too_few_mmc_rolls_fewer_leaders():
    players = Players().answer("2.23", "N.Z.")
    players.roll("2.23", 6, 1)
    assert len(players.say({"axis count": "1"}).question.rolls) == 1


def test_counters_that_the_card_describes_are_changed_by_the_players():
    players = Players(tiny("PSK: SW, 1 PP", "PSK: SW, 1 PP\n    5-3-7: squad, 2nd line"))
    players.redeploy(AXIS, "5-3-7, PSK").roll("2.14", 7)
    players.redeploy(AXIS, "5-3-7").roll("2.14", 6)
    players.answer("2.22", {AXIS: "5-3-7"})
    assert (suffered(players), players.state.marks) == ((0, 1), [])
    assert sum("change it on the map" in line for line in players.log()) == 3
    players.autoplayer(0, thorough=True).play()
    assert players.state.over


def test_a_step_that_passed_can_be_visited_until_play_begins():
    players = Players(quiet=True).to("2.23")
    assert players.state.progress["2.9"].passed
    players.do("2.9", ALLIED).say({"units": "Mark VIB"})
    assert isinstance(players.question, Rolls)
    players.roll("2.9", 6)
    assert (players.say("done").step, suffered(players), players.state.progress["2.9"].outcome) == (
        "2.23",
        (5, 0),
        "+5 / +0",
    )
    for step in ("2.2", "3.4"):
        with pytest.raises(BadInput, match="not open now"):
            players.seat.begin(step)
    with pytest.raises(BadInput, match="not open now"):
        at_keyboard(players.attack(AXIS).to("battle").campaign).begin("2.9")
