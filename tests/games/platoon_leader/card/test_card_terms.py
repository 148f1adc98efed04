"""What each printed card does differently, through the engine."""

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.battle.briefing import entry_area, recalled
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.forms.record import purchase_lines, works_lines
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.state.agreement import Balance
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.laptop import at_keyboard

CRETE, LUZON, SICILY, ARAKAN = "cemetery-hill", "armored-stand", "sunrise-bridge", "hills-of-the-arakan"
LAGOON, SAFI, TOBRUK, FINLAND = "koromokina-lagoon", "decision-at-safi", "tobruk", "frozen-hell"


@pytest.mark.parametrize(
    ("card", "side", "scenario", "group", "prices"),
    [
        (CRETE, AXIS, 1, "G1", {"enter": 6}),
        (CRETE, ALLIED, 1, "I1", {"map": 6, "near": 7}),
        (CRETE, ALLIED, 1, "G1", {"map": 6, "near": 7}),
        (CRETE, ALLIED, 3, "A1", {}),
        (CRETE, ALLIED, 4, "A1", {"enter": 9, "map": 11, "near": 12, "reserve": 8}),
        (CRETE, ALLIED, 5, "A1", {"enter": 7, "map": 9, "near": 10, "reserve": 6}),
        (LUZON, ALLIED, 1, "I1", {"enter": 8, "reserve": 7}),
        (LUZON, ALLIED, 2, "M3", {"buy": 3}),
        (LUZON, ALLIED, 3, "M3", {"buy": 2}),
        (LUZON, AXIS, 1, "A1", {"enter": 6, "map": 6, "near": 6, "reserve": 5}),
        (LUZON, AXIS, 2, "A1", {"enter": 6, "reserve": 5}),
        (LUZON, AXIS, 2, "M3", {"buy": 8}),
        (SICILY, ALLIED, 1, "I1", {"enter": 6}),
        (SICILY, ALLIED, 1, "G1", {}),
        (SICILY, AXIS, 1, "S1", {}),
        (SICILY, AXIS, 1, "M1", {"buy": 1}),
        (SICILY, ALLIED, 4, "A1", {}),
        (SICILY, ALLIED, 5, "A1", {"enter": 15, "map": 17, "near": 18, "reserve": 14}),
        (SICILY, ALLIED, 3, "O1", {}),
        (SICILY, ALLIED, 4, "O1", {"buy": 10}),
        (LAGOON, ALLIED, 1, "O1", {}),
        (LAGOON, AXIS, 1, "I1", {"enter": 5, "reserve": 4}),
        (SAFI, ALLIED, 1, "O2", {}),
        (SAFI, AXIS, 1, "M2", {}),
        (SAFI, ALLIED, 2, "O1", {}),
        (SAFI, ALLIED, 3, "O1", {"buy": 5}),
        (SAFI, ALLIED, 3, "I1", {"enter": 2, "reserve": 1}),
    ],
)
def test_prices(card, side, scenario, group, prices):
    assert Players(card, quiet=True).sit(side, scenario).prices(group) == prices


@pytest.mark.parametrize(
    ("card", "side", "scenario", "work", "price"),
    [
        (CRETE, ALLIED, 1, "A-P mine factor", 4),
        (FINLAND, ALLIED, 1, "A-T mine factor", 8),
        (FINLAND, ALLIED, 2, "Trench", None),
        (TOBRUK, ALLIED, 2, "A-T Ditch", 18),
        (TOBRUK, ALLIED, 3, "A-T Ditch", None),
        (LUZON, ALLIED, 2, "Pillbox", None),
    ],
)
def test_fortification_prices(card, side, scenario, work, price):
    players = Players(card, quiet=True).sit(side, scenario)
    players.buy("M1")
    assert players.prices(work, "3.13").get("buy") == price


@pytest.mark.parametrize(("card", "side", "bought", "now"), [(CRETE, AXIS, "M1", None), (SICILY, AXIS, "M3", 30)])
def test_fp_that_must_wait_for_scenario_two(card, side, bought, now):
    players = Players(card).sit(side)
    players.buy(bought)
    while players.step not in ("3.13", "3.14"):
        players.go_on()
    assert getattr(players.question, "purse", None) == now
    assert players.sit(side).to("3.13").question.purse == (now or 0) + 15


def test_the_later_set_up_rolls_greek_elr_apart():
    players = Players(CRETE, "2.5 set-up").sit(ALLIED)
    assert players.buy("I3 map") == [6]
    assert players.sit(ALLIED).roll("3.6", 4, 4) == ["4+1=5 no change", "4-1=3 no change"]
    assert players.announced(ALLIED) == (3, 4, 4)


def test_headquarters_bring_their_leaders_and_take_no_roll():
    players = Players(CRETE).sit(AXIS)
    players.buy("I5")
    assert len(players.to("3.12").question.rolls) == 4
    assert {"German 10-2", "German 9-2"} <= set(players.units(Box.ENTERING))


def test_an_old_card_sells_two_hexes_a_barrage_at_half_cost_and_nothing_later():
    players = Players(ARAKAN).sit(ALLIED)
    hex_, barrage = "1:O2#1/hex", "1:O2#1/barrage"
    with pytest.raises(Refusal, match="needs a Pre-Registered hex"):
        players.buy("O2", barrage)
    with pytest.raises(Refusal, match="no more than 2"):
        players.buy(f"3x {hex_}")
    assert players.buy(hex_, barrage) == [1, 3]
    with pytest.raises(Refusal, match="needs a Pre-Registered hex"):
        players.buy(f"-1x {hex_}")
    assert hex_ not in players.sit(ALLIED).to("3.8").question.ids


def test_a_new_card_sells_any_number_of_hexes_and_later_ones_at_two():
    players = Players(LUZON).sit(ALLIED)
    assert players.buy("O1", "5x 1:O1#1/hex") == [8, 5]
    players.roll("3.11", 2)
    assert players.sit(ALLIED).buy("1:O1#1/hex") == [2]
    (battery,) = pull_list(players.seat.view).batteries
    assert (battery.black, battery.red) == (9 + 3, 3 - 1)


def test_a_medium_tank_can_be_exchanged_for_a_flame_tank():
    players = Players(LUZON).sit(ALLIED)
    players.buy("A2")
    players.answer("3.10", ("1:A2#1",))
    assert purchase_lines(players.seat.view)[-1].contents == "POA-CWS-H1, 2x M4A3(75)W, M4A3(105)"


def test_a_japanese_reserve_waits_off_map_and_then_enters():
    players = Players(LUZON).sit(AXIS, 2)
    players.buy("I3 reserve", "M3")
    assert players.to("3.14").units(Box.OFF_MAP).count("Japanese 3-4-7") == 3
    assert players.sit(AXIS).to("3.8").units(Box.ENTERING).count("Japanese 3-4-7") == 3
    assert ("carry-overs", "on map") not in players.asked


def test_the_american_entry_area_widens():
    players = Players(LUZON, quiet=True)
    areas = [entry_area(players.sit(ALLIED, scenario).campaign.public_view, ALLIED) for scenario in (2, 3, 4)]
    assert [("43" in area, "10" in area) for area in areas] == [(False, False), (True, False), (True, True)]


@pytest.mark.parametrize(
    ("variant", "length", "cap", "attacks"), [("CG I", 6, 70, (4, 1)), ("CG II", 15, 100, (10, 3))]
)
def test_the_campaign_is_lost_past_the_cvp_cap(variant, length, cap, attacks):
    players = Players(LUZON, variant)
    assert len(players.card.scenarios) == length
    assert tuple(players.card.sides[side].group("M3").cg_max for side in (ALLIED, AXIS)) == attacks
    players.answer("2.2", {ALLIED: f"{cap} CVP"}).answer("victory", "nobody")
    players.attack(ALLIED).answer("2.2", {ALLIED: "1"}).answer("victory", "nobody")
    assert players.go_on().state.victor is AXIS


def test_the_american_bonus_is_taken_once_in_any_scenario():
    players = Players(LUZON, balance=(Balance(ALLIED, False),)).sit(ALLIED, 2)
    assert players.buy("bonus", "-1x bonus", "bonus") == [-10, 10, -10]
    with pytest.raises(Refusal, match="only once"):
        players.buy("bonus")
    with pytest.raises(BadInput, match="no bonus"):
        players.sit(ALLIED).buy("bonus")


def test_the_axis_in_sicily_get_twenty_cp_and_roll_two_elrs():
    players = Players(SICILY).sit(AXIS)
    players.buy("I1")
    assert players.sit(AXIS).roll("3.6", 12, 12) == ["12-1=11 no change", "12+1=13 down one"]
    assert (players.secrets.cp.left, players.announced(AXIS)[:2]) == (1 + 20 + 20, (4, 1))


def test_each_para_platoon_bought_rolls_for_a_piat():
    players = Players(SICILY).sit(ALLIED)
    players.buy("2x I1")
    players.roll("3.10", 3, 4)
    assert ["PIAT" in line.contents for line in purchase_lines(players.seat.view)] == [
        False,
        False,
        True,
        False,
    ]


def test_naval_oba_has_no_options():
    players = Players(SAFI).sit(ALLIED, 2)
    players.buy("O2")
    assert not [ware for ware in players.question.ids if "/" in ware]


def test_a_commando_troop_is_an_elite_platoon_and_an_elr_of_five_does_not_rise_or_slip():
    players = Players(ARAKAN, balance=(Balance(ALLIED, False),)).sit(ALLIED)
    players.buy("I1")
    assert players.sit(ALLIED).roll("3.5", 7) + players.roll("3.6", 2) == ["7+0=7 20 CP", "2-1=1 no change"]
    assert players.announced(ALLIED)[0] == 5


@pytest.mark.parametrize(("lost", "verdict"), [("20", "The British side has twice"), ("19", "Neither has twice")])
def test_the_cvp_ratio_is_worked_out(lost, verdict):
    assert verdict in Players(ARAKAN).answer("2.2", {ALLIED: "10", AXIS: lost}).to("victory").question.text


@pytest.mark.parametrize("card", [ARAKAN, SAFI, FINLAND])
def test_a_sudden_win(card):
    players = Players(card).to("victory")
    with pytest.raises(BadInput):
        players.say("axis outright")
    assert (players.say("allied outright").state.victor, players.step) == (ALLIED, None)


def test_exited_squads_add_up_across_scenarios():
    players = Players(LAGOON).answer("battle", "notes").say({"count 0": "2"})
    players.attack(AXIS).answer("battle", "notes").say({"count 0": "3"})
    assert standings(players.campaign.public_view) == ["Japanese, squad-equivalents exited: 5 of 6."]


def test_safis_night_landing_has_no_game_end_dr():
    players = Players(SAFI).to("battle")
    for _ in range(14):
        players.say("next")
    assert players.step == "2.2"


def test_a_beachhead_lets_americans_set_up_with_no_surcharge():
    assert Players(SAFI).answer("3.1", "yes", "beachhead").sit(ALLIED).prices("I1")["map"] == 2


def test_finns_use_their_own_leader_column_and_russians_may_take_commissars():
    players = Players(FINLAND).sit(ALLIED)
    assert players.roll("3.12", 6, 7, 10) == ["6+0=6 9-1", "7+0=7 9-0", "10+0=10 no leader"]
    players.sit(AXIS).roll("3.12", 5, 6, 6, 2, 2)
    leaders = [
        line.leader for line in purchase_lines(at_keyboard(players.say(("0", "1")).campaign).view) if line.leader
    ]
    assert leaders == ["10-0 commissar", "9-0 commissar", "8-0", "9-2", "9-2"]


def test_finnish_weather_is_at_plus_two_without_mud_and_always_snowbound():
    players = Players(FINLAND).to("2.2")
    assert players.roll("3.7", 2) == ["2+2=4 Overcast"]
    assert players.to("sittings").state.now.conditions["Weather"] == "Overcast & Ground Snow & Extreme Winter"
    assert players.roll("3.7", 12) == ["12+2=14 Snow"]
    conditions = players.say("Deep Snow & Falling Snow").to("sittings").state.now.conditions
    assert (conditions["Weather"], conditions["NVR"]) == ("Falling Snow & Ground Snow & Extreme Winter", "6")


def balanced(card, side, *, initial):
    return Players(card, balance=(Balance(side, initial),)).sit(side).to("3.8")


@pytest.mark.parametrize(
    ("card", "side", "initial", "cp", "fp"),
    [
        (CRETE, ALLIED, True, 11, 30),
        (LUZON, ALLIED, True, 60, 0),
        (SICILY, ALLIED, False, 24, 0),
        (SICILY, AXIS, True, 12, 30),
        (ARAKAN, ALLIED, False, 11, 30),
        (LAGOON, AXIS, True, 23, 0),
        (FINLAND, ALLIED, False, 20, 40),
    ],
)
def test_balance_that_adds_points_does_so_once(card, side, initial, cp, fp):
    players, plain = balanced(card, side, initial=initial), Players(card)
    assert (players.secrets.cp.left, players.secrets.fp.left) == (cp, fp)
    later = [each.sit(side, 2).to("3.8").secrets for each in (players, plain)]
    assert len({(secrets.cp.received[2], secrets.fp.received[2]) for secrets in later}) == 1


def test_balance_that_sets_a_san():
    assert balanced(CRETE, ALLIED, initial=False).answer("3.2", {ALLIED: "1"}).announced(ALLIED)[1] == 4
    players = balanced(ARAKAN, AXIS, initial=True)
    assert (players.announced(AXIS)[1], players.sit(AXIS).announced(AXIS)[1]) == (6, 5)


def test_balance_that_changes_a_drm_or_a_price():
    assert balanced(ARAKAN, AXIS, initial=False).roll("2.23", 6, 6)[1] == "6-2=4 1 MMC"
    assert balanced(LAGOON, AXIS, initial=False).roll("3.12", 7) == ["7-1=6 9-0"]
    assert balanced(SAFI, ALLIED, initial=False).sit(ALLIED, 2).prices("S1") == {"buy": 2}


def test_balance_that_adds_to_the_ob():
    players = balanced(CRETE, AXIS, initial=False)
    assert [line.group for line in purchase_lines(players.seat.view)].count("S1") == 2
    assert players.say(Order("S1")).secrets.cp.left == 8
    assert balanced(LUZON, AXIS, initial=False).units(*Box).count("Japanese Type 1 CHI-HE") == 2
    assert [line.count for line in works_lines(at_keyboard(balanced(LUZON, AXIS, initial=True).campaign).view)] == [3]


def test_balance_that_the_app_cannot_enforce_is_recalled_while_it_holds():
    players = balanced(CRETE, AXIS, initial=True)
    assert "Light Dust" in players.to("3.18").question.text
    assert recalled(players.sit(AXIS).campaign.public_view) == []


def test_a_special_rule_is_recalled_at_its_step_and_scenario_even_in_a_quiet_reph():
    players = Players(FINLAND, quiet=True)
    assert any("may be concealed" in line for line in players.to("3.18").seat.prompt.reminders)
    assert "Winter Camouflage" in players.attack(AXIS).to("3.18").question.text
    assert not any("may be concealed" in line for line in players.to("3.18").seat.prompt.reminders)
