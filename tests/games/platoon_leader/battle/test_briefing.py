"""Each rule is recalled when it applies, and only then."""

import pytest

from plcompanion.games.platoon_leader.battle.briefing import recalled, set_up_rules, special_rules, victory_conditions
from plcompanion.games.platoon_leader.state.agreement import Balance
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny


def says(lines, players, words):
    return words in " ".join(lines(players.campaign.public_view))


def test_control_of_the_set_up_area_and_the_initial_victory_conditions_are_for_scenario_one():
    players = Players("decision-at-safi").to("3.18")
    assert (says(set_up_rules, players, "(2.11)"), says(victory_conditions, players, "This scenario")) == (True, True)
    players.sit(AXIS)
    assert (says(set_up_rules, players, "(2.11)"), says(victory_conditions, players, "This scenario")) == (False, False)


def test_guns_and_vehicles_may_come_out_of_trenches_from_scenario_two():
    players = Players(tiny()).to("3.18")
    assert not says(set_up_rules, players, "(CG12)")
    assert says(set_up_rules, players.sit(AXIS), "(CG12)")
    assert not says(set_up_rules, Players(tiny("2x M4A3 ", "2x 6-6-6")).sit(AXIS, 2), "(CG12)")


def test_a_bombardment_is_recalled_in_the_first_player_turn_of_a_card_that_sells_one():
    players = Players("armored-stand").to("battle")
    assert says(special_rules, players, "(CG5a)")
    assert not says(special_rules, players.say("next"), "(CG5a)")
    assert not says(special_rules, Players().to("battle"), "(CG5a)")


@pytest.mark.parametrize(("initial", "later"), [(True, False), (False, True)])
def test_only_a_campaign_balance_is_recalled_after_scenario_one_and_it_hides_no_other_rule(initial, later):
    players = Players(balance=(Balance(ALLIED, initial=initial),)).answer("battle", "notes").say({"Massacre": "yes"})
    assert (says(recalled, players, "Allied balance"), says(recalled, players, "(CG10)")) == (True, True)
    assert says(recalled, players.sit(AXIS), "Allied balance") == later


@pytest.mark.parametrize(
    ("attackers", "words"),
    [((ALLIED,), "the American side may Cloak (E1.4). The German side takes"), ((ALLIED, AXIS), "(3.142)")],
)
def test_at_night_the_attacker_may_cloak_or_both_in_a_dual_attack(attackers, words):
    players = Players(tiny()).sit(AXIS, 2)
    for side in attackers:
        players.sit(side, 3).buy({ALLIED: "M1", AXIS: "M3"}[side])
    assert says(recalled, players.to("3.18"), words)
    assert not says(recalled, players, "Dense Jungle")


@pytest.mark.parametrize(
    ("card", "cited"), [("cemetery-hill", set()), ("koromokina-lagoon", {"(CG13)", "(CG17)", "(CG18)"})]
)
def test_surf_landing_craft_and_no_quarter_are_recalled_only_where_they_can_matter(card, cited):
    players = Players(card).to("battle")
    assert {rule for rule in ("(CG13)", "(CG17)", "(CG18)") if says(special_rules, players, rule)} == cited
