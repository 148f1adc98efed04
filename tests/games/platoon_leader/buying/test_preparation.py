"""Steps 3.1 to 3.20."""

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.questions.rolls import Throw
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.state.agreement import Agreement, HouseRule
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.platoon_leader.tables.prices import SetUp
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny


def rich(players, cp=200, fp=200):
    return players.to("3.8").do("correct-purse", {"cp": str(cp), "fp": str(fp), "reason": "a gift"})


def test_san_is_brought_within_range_before_purchases_add_to_it():
    players = Players().answer("3.2", {ALLIED: "7", AXIS: "0"})
    players.sit(ALLIED).buy("2x M2")
    assert (players.announced(ALLIED)[1], players.announced(AXIS)[1]) == (7, 2)


@pytest.mark.parametrize(
    ("item", "drm"),
    [
        ({"item": "Wire"}, 0),
        ({"item": "Wire", "place": "in the Front Line"}, 1),
        ({"item": "Roadblock", "place": "next to it"}, 1),
        ({"item": "Rubble", "place": "next to it"}, 0),
        ({"item": "Panjis", "place": "next to it", "water": "yes"}, 2),
        ({"item": "Wire", "engineers": "yes"}, -1),
    ],
)
def test_clearance_drm(item, drm):
    (roll,) = Players("koromokina-lagoon").answer("3.4", AXIS).say(item).roll("3.4", 3)
    assert roll == f"3{drm:+d}={3 + drm} {'no effect' if drm > 0 else 'cleared'}"


def test_an_original_six_against_known_mines_costs_a_mmc_which_counts_for_cp_but_not_for_promotions():
    players = Players().answer("2.2", {AXIS: "19"}).answer("3.4", AXIS).say({"item": "Hidden minefield"})
    players.roll("3.4", 6)
    players.say(AXIS).say({"item": "Known minefield", "engineers": "yes"}).roll("3.4", 6)
    assert (players.say({"unit": "8-3-8"}).step, players.state.last.suffered[AXIS]) == ("3.4", 20)
    assert players.sit(AXIS).roll("3.5", 7) == ["7-1=6 13 CP"]


def test_elr_counts_platoons_by_their_counters_and_not_those_of_the_ob():
    players = Players("decision-at-safi")
    players.sit(ALLIED).buy("2x I1", "I2")
    players.sit(AXIS).buy("2x I1", "I3")
    players.answer("victory", AXIS)
    assert players.sit(ALLIED).roll("3.6", 7) == ["7+3=10 no change"]
    assert players.sit(AXIS).roll("3.6", 5) == ["5-2=3 up one"]
    assert players.announced(AXIS)[0] == 4


def test_rolled_weather_and_night():
    players = Players(tiny("weather Clear | EC Moderate", "weather E3 | EC B25.5"))
    assert players.roll("3.7", 6) + players.roll("3.7", 4) == ["6+0=6 Clear", "4+1=5 Dry"]
    players.roll("3.7", 4)
    players.roll("3.7", 2)
    assert players.state.now.conditions == {
        "Weather": "Clear",
        "EC": "Dry",
        "Wind": "Mild Breeze, blowing in direction 2",
    }
    players.to("3.1")
    for totals in ([2], [6], [4, 2], [1]):
        players.roll("3.7", *totals)
    assert players.state.now.conditions == {"Weather": "Fog up to level 2 (+2)", "EC": "Moist", "Wind": "No wind"}
    players.to("3.1")
    for total in (6, 1, 1, 3):
        players.roll("3.7", total)
    assert [players.state.now.conditions[name] for name in ("Moon", "Cloud", "NVR")] == ["Half", "Scattered", "3"]


def test_a_table_that_the_app_lacks_is_named_and_its_result_taken():
    players = Players("hills-of-the-arakan").to("3.7")
    assert "G16.2" in players.question.text
    players.say("other").say({"result": "Monsoon"}).say("Wet").say("No wind")
    assert players.state.now.conditions == {"Weather": "Monsoon", "EC": "Wet", "Wind": "No wind"}


@pytest.mark.parametrize(
    ("card", "side", "group", "prices"),
    [
        ("armored-stand", ALLIED, "I2", {"enter": 6, "map": 7, "near": 8, "reserve": 5}),
        ("armored-stand", ALLIED, "G2", {"enter": 7, "map": 8, "near": 9, "reserve": 6}),
        ("armored-stand", ALLIED, "A1", {"enter": 10, "map": 12, "near": 13, "reserve": 9}),
        ("armored-stand", ALLIED, "V1", {"enter": 2, "map": 4, "near": 5}),
        ("armored-stand", ALLIED, "O2", {"buy": 9}),
        ("koromokina-lagoon", ALLIED, "I3", {"enter": 1, "map": 1, "near": 2, "reserve": 1}),
        ("koromokina-lagoon", AXIS, "L1", {"enter": 3}),
    ],
)
def test_set_up_prices(card, side, group, prices):
    assert Players(card).sit(side, 2).prices(group) == prices


@pytest.mark.parametrize(
    ("order", "error", "sentence"),
    [
        (Order("I2", SetUp.ENTER, 3), Refusal, "scenario maximum"),
        (Order("S1"), Refusal, r"costs 8 CP and you have 6 \(3\.8\)"),
        (Order("M3"), Refusal, "assigns the first attacker"),
        (Order("I2", SetUp.MAP), Refusal, "by air"),
        (Order("M1", SetUp.MAP), BadInput, r"\(3\.92\)"),
        (Order("Z9"), BadInput, "no Z9"),
        (Order("I1", count=-1), BadInput, "cannot return"),
        (Order("M1", count=0), BadInput, "from 1 to 99"),
    ],
)
def test_a_bad_order_says_why_and_changes_nothing(order, error, sentence):
    players = Players().sit(AXIS)
    players.buy("I3")
    before, saved = players.picture(), len(players.saved[AXIS])
    with pytest.raises(error, match=sentence):
        players.say(order)
    assert (players.picture(), len(players.saved[AXIS])) == (before, saved)


def test_the_ob_counts_against_no_maximum():
    players = Players().sit(AXIS)
    players.buy("2x I1")
    players.sit(AXIS).buy("I1")
    with pytest.raises(Refusal, match="CG maximum: 3 of 3"):
        players.buy("I1")


def test_a_return_gives_everything_back():
    players = Players("hills-of-the-arakan").sit(ALLIED)
    players.buy("M1", "O1", "2x 1:O1#1/hex")
    assert (players.buy("-1x O1", "-1x M1"), players.secrets.cp.left, players.secrets.fp.left) == ([-6, -1], 9, 30)


def test_air_support_lapses_and_unfired_modules_keep_their_ammunition():
    players = rich(Players("hills-of-the-arakan").sit(ALLIED))
    players.buy("S1", "O1", "O2")
    players.roll("3.11", 2, 12)
    players.sit(ALLIED).say(("1:O1#1",)).to("3.8")
    held = {each.tag: (each.status, each.ammunition) for each in players.secrets.bought_for(1)}
    assert held == {"S1#1": ("lapsed", None), "O1#1": ("used", "plentiful"), "O2#1": ("available", "scarce")}


def test_an_rg_that_never_entered_may_then_set_up_free():
    players = Players("sunrise-bridge").sit(AXIS)
    players.buy("I1")
    players.sit(AXIS).answer("carry-overs", ("1:I1#1",), "absent").answer("carry-overs", ("1:I1#1",), "on map")
    assert (players.secrets.purchases["1:I1#1"].arrives, players.secrets.cp.left) == (SetUp.MAP, 1)


def test_more_oba_than_a_scenario_allows_brings_a_warning():
    players = rich(Players("armored-stand").sit(ALLIED))
    players.buy("O1", "2x O2", "O3")
    assert "three modules" in players.to("3.11", "limit").question.text


def test_hip_by_day_is_fifteen_percent_of_the_squads_that_the_player_agrees_to():
    players = Players().sit(ALLIED)
    assert players.fortify("2x HIP squad", "HIP half-squad", "HIP crew") == [4, 1, 1]
    with pytest.raises(Refusal, match=r"only 2\.5 of your 18 squads"):
        players.fortify("HIP half-squad")
    players.say(Order("squads")).say({"squads": "20"})
    assert players.fortify("HIP half-squad") == [1]


@pytest.mark.parametrize(("card", "side"), [("sunrise-bridge", AXIS), ("hills-of-the-arakan", AXIS)])
def test_hip_has_no_limit_at_night_or_for_the_japanese(card, side):
    assert Players(card).sit(side).fortify("10x HIP squad") == [20]


def test_a_cave_complex_needs_two_caves():
    players = rich(Players(tiny("always: Foxholes", "always: Caves, Cave Complexes, Foxholes")).sit(AXIS))
    with pytest.raises(Refusal, match="two bought caves"):
        players.fortify("Cave", "Cave Complex")
    assert players.fortify("2x Cave", "Cave Complex") == [30, 7]
    with pytest.raises(Refusal, match="return it first"):
        players.fortify("-2x Cave")
    assert players.fortify("-1x Cave") == [-15]


def test_the_first_booby_traps_are_level_a_as_printed():
    players = rich(Players("koromokina-lagoon").sit(AXIS))
    players.fortify("Booby Trap level")
    assert any("Booby Traps: Level A" in note for note in pull_list(players.seat.view).notes)
    form = Agreement.fields(players.card)
    assert Agreement.of({field.key: field.read(field.default) for field in form}).house_rules == Agreement().house_rules


def test_by_the_other_reading_booby_traps_start_at_c_and_stop_at_a():
    players = rich(Players("koromokina-lagoon", house_rules=()).sit(AXIS))
    players.fortify("Booby Trap level")
    assert "Booby Traps: Level C, in your set-up area or MLR only (CG15)." in pull_list(players.seat.view).notes
    with pytest.raises(Refusal, match="Level A"):
        players.fortify("3x Booby Trap level")


def test_a_pillbox_costs_twice_its_figures_and_can_be_returned():
    players = Players().sit(ALLIED).answer("3.13", Order("pillbox"))
    with pytest.raises(Refusal, match="costs 32 FP and you have 30"):
        players.say({"capacity": "4", "ca": "5", "nca": "7"})
    assert players.say({}).secrets.fp.left == 12
    assert players.fortify("-1x 1+3+5 pillbox") == [-18]


@pytest.mark.parametrize(("rules", "left"), [((), (30, 15)), ((HouseRule.FP_LOST,), (0, 15))])
def test_unspent_fp_are_kept_or_lost_but_never_those_that_could_not_be_spent(rules, left):
    players = Players(house_rules=rules)
    players.sit(AXIS).buy("M1")
    assert tuple(players.sit(side, 2).to("3.8").secrets.fp.left for side in (ALLIED, AXIS)) == left


def test_a_roll_takes_an_agreed_drm_or_strikes_one_only_with_a_reason():
    players = Players().sit(AXIS, 2).to("3.5")
    (attacked,) = players.question.rolls[0].modifiers
    for throw in (Throw((7, 1)), Throw((3,)), Throw((3, 4), struck=(attacked,))):
        with pytest.raises(BadInput):
            players.say((throw,))
    players.say((Throw((3, 4), (type(attacked)(-2, "supplies"),), (attacked,), "no real attack"),))
    assert (players.secrets.cp.left, len(players.secrets.amendments)) == (16 + 14, 2)


def test_the_game_end_dr_is_made_only_on_turns_with_an_end_number():
    players = Players().to("battle")
    for _ in range(11):
        players.say("next")
    assert players.roll("battle", 3) == ["3+0=3 play goes on"]
    assert players.say("next").roll("battle", 2) == ["2+0=2 play ends"]
    assert (players.step, players.state.last.player_turn) == ("2.2", 12)


def test_guns_massacre_and_surf_are_recalled_at_every_later_set_up():
    notes = {"axis revealed": "70 INF", "allied emplaced": "37mm AT", "Massacre": "yes", "Surf": "yes"}
    players = Players("koromokina-lagoon").answer("battle", "notes").say(notes).attack(AXIS).attack(AXIS)
    text = players.to("3.18").question.text
    assert players.state.scenario == 3
    for piece in ("hide again (CG4): Japanese 70* INF", "never move (CG4): Marine 37mm AT", "(CG10)", "(CG13)"):
        assert piece in text


def test_what_is_bought_for_an_idle_scenario_stays_bought_and_its_maxima_are_refreshed():
    players = rich(Players().sit(AXIS, 2))
    players.buy("S1", "2x I2")
    assert players.sit(AXIS).buy("2x I2") == [10]
    assert [each.status for each in players.secrets.bought_for(2)] == [
        PurchaseStatus.LAPSED,
        PurchaseStatus.WAITING,
        PurchaseStatus.WAITING,
    ]
