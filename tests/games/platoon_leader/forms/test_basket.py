"""The shop's basket, and the force that it joins."""

from dataclasses import astuple

from plcompanion.games.platoon_leader.forms.basket import fortification_basket, rg_basket
from plcompanion.games.platoon_leader.forms.strength import strength
from plcompanion.games.platoon_leader.tables.prices import SetUp
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.laptop import at_keyboard


def test_like_purchases_are_gathered_and_the_basket_comes_to_what_was_spent():
    players = Players().sit(ALLIED, 2)
    players.buy("2x I2", "I2 reserve", "O1", "Offboard Observer", "M1", "-1x M1")
    basket = rg_basket(players.seat.view)
    assert list(map(astuple, basket)) == [
        (2, "I2", "N.Z. Support Platoon", SetUp.ENTER, 6),
        (1, "I2", "N.Z. Support Platoon", SetUp.RESERVE, 2),
        (1, "O1", "British Battalion Mortars", SetUp.BUY, 5),
        (1, "", "Offboard Observer for O1", SetUp.BUY, 1),
    ]
    assert players.secrets.cp.spent[2] == 14
    assert rg_basket(at_keyboard(players.sit(ALLIED, 3).to("3.8").campaign).view) == []


def test_fortifications_have_a_basket_of_their_own():
    players = Players().sit(ALLIED)
    players.fortify("3x A-P mine factor")
    (line,) = fortification_basket(players.seat.view)
    assert (line.count, line.name, line.price) == (3, "A-P mine factor", 12)


def test_the_first_force_is_the_cards_ob_and_is_counted_once_before_and_after_its_counters_are_issued():
    players = Players().sit(AXIS)
    players.buy("I2", "G1")
    force = strength(players.seat.view)
    assert force.held == {"squad": 16, "SW": 4} and force.leader_rolls == 5
    assert force.bought == {"squad": 4, "SW": 1, "Gun": 2, "crew": 2, "vehicle": 2}
    assert force.words == "20 squads, 2 crews, 5 SW, 2 Guns, 2 vehicles"
    force = strength(players.to("3.14").seat.view)
    assert force.words == "20 squads, 2 crews, 5 leaders, 5 SW, 2 Guns, 2 vehicles" and force.leader_rolls == 0


def test_named_losses_leave_the_force_and_a_retained_module_stays_in_it():
    players = Players().sit(ALLIED)
    players.buy("O1")
    before = strength(players.seat.view)
    assert before.bought == {"OBA": 1}
    players.answer("2.2", {"allied": "2x Greek 4-3-7"})
    after = strength(at_keyboard(players.sit(ALLIED, 2).to("3.8").campaign).view)
    assert (before.held["squad"], after.held["squad"], after.held["OBA"]) == (16, 14, 1) and not after.bought


def test_the_lock_in_lists_a_hex_that_was_bought_for_a_retained_module():
    players = Players("armored-stand", quiet=True).sit(ALLIED)
    players.buy("O2")
    players.to("2.2").sit(ALLIED, 2).buy("1:O2#1/hex")
    assert dict(players.to("3.14").question.columns)["Bought"] == "Pre-Registered hex for O2#1"
