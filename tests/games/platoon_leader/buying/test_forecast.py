"""The CP to expect next time. Figures are worked by hand from 3.52, whose LOW column runs from 17 down to 7."""

from fractions import Fraction

import pytest

from plcompanion.games.platoon_leader.shops.forecast import cp_forecast
from plcompanion.games.platoon_leader.state.agreement import Balance, HouseRule
from plcompanion.games.registry.card_file import CardFile
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import text_of


def forecast(players):
    return cp_forecast(players.to("3.8").seat.view)


def figures(roll):
    return [each.value for each in roll.modifiers], roll.least, roll.mean, roll.most


def test_with_no_drm_the_mean_is_the_row_of_a_seven_and_what_is_left_is_added():
    players = Players().sit(ALLIED)
    assert figures(forecast(players).roll) == ([], 7, 12, 17)
    assert (forecast(players).scenario, forecast(players).kept, forecast(players).total) == (2, 9, 21)
    players.buy("M1", "M2")
    assert forecast(players).total == 19


def test_an_assigned_attack_costs_one_except_on_a_twelve_which_is_already_the_last_row():
    assert figures(forecast(Players().sit(AXIS)).roll) == ([1], 7, 11 + Fraction(1, 36), 16)


def test_the_house_rule_that_ignores_an_assigned_attack_is_followed():
    players = Players(house_rules=(HouseRule.ASSIGNED_ATTACK_IGNORED,)).sit(AXIS)
    assert forecast(players).roll.modifiers == ()


def test_the_attack_option_counts_while_it_is_in_the_basket():
    players = Players().sit(AXIS, 2)
    assert forecast(players).roll.mean == 12
    players.buy("M3")
    assert [(each.value, each.reason) for each in forecast(players).roll.modifiers] == [(1, "attacking in scenario 2")]
    players.buy("-1x M3")
    assert forecast(players).roll.mean == 12


def test_the_historical_drm_is_the_next_scenarios_and_the_cards_cp_drm_is_added():
    text = text_of("cemetery-hill").replace("wind Mild  | DRM 0", "wind Mild  | DRM -2")
    card = CardFile.parse(text.replace("CP DRM: 0", "CP DRM: -1"), "card.yaml").build("2.0 set-up")
    # At -3 an Original 2, 3 or 4 falls 3, 2 or 1 short of the first row: 15 less (3 + 2*2 + 1*3) / 36.
    assert figures(forecast(Players(card).sit(ALLIED)).roll) == ([-1, -2], 10, 15 - Fraction(10, 36), 17)


def test_a_special_rules_cp_are_added_to_the_mid_column():
    coming = forecast(Players("sunrise-bridge").sit(AXIS))
    assert figures(coming.roll) == ([], 15, 20, 25)
    assert [each.value for each in coming.grants] == [20] and coming.total == 6 + 20 + 20


def test_cp_that_the_card_fixes_need_no_roll_and_an_unspent_bonus_is_not_kept():
    players = Players("armored-stand", balance=(Balance(ALLIED, False),)).sit(ALLIED)
    players.buy("bonus")
    coming = forecast(players)
    assert (coming.roll, coming.kept, coming.fixed, coming.total) == (None, 50, 30, 80)


def test_nothing_is_expected_after_the_last_scenario():
    assert forecast(Players().sit(AXIS, 6)) is None


@pytest.mark.parametrize("side", [ALLIED, AXIS])
@pytest.mark.parametrize("card", ["cemetery-hill", "frozen-hell", "hills-of-the-arakan", "sunrise-bridge"])
def test_a_side_that_loses_nothing_and_throws_a_seven_has_what_was_expected(card, side):
    players = Players(card).sit(side)
    for scenario in (2, 3):
        expected = forecast(players).total
        assert players.sit(side, scenario).to("3.8").question.purse == expected
