"""Purchases for an Idle Scenario, by overruling, by balance, and with no set-up area."""

from random import Random

import pytest

from plcompanion.engine.basics.errors import Refusal
from plcompanion.games.platoon_leader.card.model import Attack
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.state.agreement import Balance
from plcompanion.games.registry.library import find_card
from tests.games.platoon_leader.players import ALLIED, AXIS, Players


def test_fortifications_bought_for_an_idle_scenario_are_still_to_set_up_and_count_for_hip():
    players = Players("hills-of-the-arakan").sit(ALLIED, 1).to("3.14").sit(ALLIED, 2)
    players.fortify("Wire", "HIP squad")
    players.sit(ALLIED, 3).to("3.13")
    assert pull_list(players.seat.view).fortifications == "1x Wire; 1x HIP squad"
    with pytest.raises(Refusal, match="15%"):
        players.fortify("HIP squad")


def test_an_attack_option_allowed_by_overruling_counts():
    players = Players().sit(ALLIED).to("3.8")
    players.say(Order("M3"), overrule="we want a meeting engagement")
    players.announced(ALLIED)
    assert players.state.now.attack is Attack.DUAL


def test_what_balance_adds_sets_up_with_the_ob():
    players = Players("koromokina-lagoon", balance=(Balance(ALLIED, initial=True),)).sit(ALLIED).to("3.14")
    places = {pull.where for pull in pull_list(players.seat.view).groups}
    assert len(places) == 1 and "may use HIP" in places.pop()


def test_a_side_whose_whole_ob_enters_cannot_buy_on_map_for_the_initial_scenario():
    file = find_card("tobruk")
    answers = file.plausible("", Random(0)) | {"axis.ob.set up as the card directs": "none"}
    players = Players(file.build("", answers)).sit(AXIS)
    assert players.prices("I1") == {"enter": 4, "reserve": 3}
    assert players.sit(AXIS, 2).prices("I1")["map"] == 5
