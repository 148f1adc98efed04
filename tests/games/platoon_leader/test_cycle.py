"""The order of the steps, the kinds of scenario, and the ways in which a campaign ends."""

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.card.model import Attack
from plcompanion.games.platoon_leader.checklist import StepProgress, checklist
from plcompanion.games.platoon_leader.forms.roster import Account, roster
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny


def steps_until(players, step):
    players.asked.clear()
    return " ".join(dict.fromkeys(asked for asked, _ in players.to(step).asked))


def test_a_guided_reph_asks_every_step_in_order():
    players = Players(historical=True)
    assert steps_until(players, "battle") == "3.7 3.8 3.10 3.12 3.13 3.14 3.17 3.18 3.20"
    assert steps_until(players.to("2.2"), "sittings") == (
        "2.2 ticks 2.3 2.4 2.5 2.6 2.7 2.8 2.9 2.10 2.12 2.14 2.15 2.16 2.17 2.18 2.19 2.201 2.21 2.22 2.221 "
        "victory 2.23 2.24 3.1 3.2 3.3 3.4 3.7"
    )


def test_a_quiet_reph_asks_only_what_the_app_cannot_know():
    players = Players(quiet=True, historical=True).to("2.2")
    asked = "2.2 ticks victory 2.23 2.24 3.2 3.5 3.6 3.8 3.13 3.14 carry-overs 3.17 3.18 3.20"
    assert steps_until(players, "battle") == asked
    listed = {item.step.id: item.progress for item in checklist(players.campaign.public_view, None)}
    assert (listed["2.7"], listed["2.23"], listed["3.8"]) == (
        StepProgress.PASSED,
        StepProgress.DONE,
        StepProgress.SEALED,
    )


def test_after_an_idle_scenario_the_fighting_steps_and_promotions_are_skipped():
    players = Players().sit(AXIS, 2).to("3.17", "read")
    assert players.state.now.attack is Attack.IDLE
    assert steps_until(players, "3.1") == "3.17 ticks 2.10 2.12 2.14 2.15 2.16 2.17 2.18 2.19 2.201 2.21 2.22 2.221"
    assert players.sit(AXIS).roll("3.6", 7) == ["7+0=7 no change"]


def test_promotions_after_an_idle_scenario_are_a_house_rule():
    players = Players(house_rules=(HouseRule.IDLE_PROMOTIONS,)).sit(AXIS, 2)
    assert players.roll("2.23", 3, 3) == ["3+1=4 1 MMC", "3+0=3 2 MMC"]


@pytest.mark.parametrize(("rules", "drm"), [((), [-2, 0, 3]), ((HouseRule.ASSIGNED_ATTACK_IGNORED,), [-1, -1, 1])])
def test_an_assigned_attack_counts_as_an_attack_option_or_not(rules, drm):
    players = Players("hills-of-the-arakan", house_rules=rules)
    players.sit(AXIS).buy("O1")
    players.sit(AXIS).to("3.8")
    made = {roll.key: roll.drm for roll in players.secrets.rolls}
    assert [made["O1#1"], made["cp"], made["elr Japanese"]] == drm


def test_victory_can_be_judged_before_the_rally():
    players = Players(house_rules=(HouseRule.EARLY_VICTORY,)).to("2.2")
    assert steps_until(players, "2.5") == "2.2 ticks 2.3 victory 2.4"


@pytest.mark.parametrize("side", [ALLIED, AXIS])
def test_a_lone_attacker_sets_up_second_and_moves_first(side):
    record = Players().to("2.2").attack(side).to("battle").state.now
    assert (record.attack, record.sets_up_first, record.moves_first) == (side.value, side.enemy, side)


def test_historical_attackers_follow_the_card_and_the_option_is_not_for_sale():
    players = Players(historical=True, quiet=True)
    assert players.sit(AXIS, 2).prices("M3") == {}
    players.sit(AXIS, 6).to("battle")
    assert [players.state.records[n].attack for n in range(1, 7)] == [
        "axis",
        "dual",
        "allied",
        "axis",
        "axis",
        "allied",
    ]


@pytest.mark.parametrize("agreed", [{"historical": True}, {"start": 7}, {"start": 0}])
def test_an_agreement_that_the_card_cannot_meet_is_refused(agreed):
    with pytest.raises(BadInput, match="Armored Stand"):
        Players("armored-stand", **agreed)


def test_the_manuals_card_is_played_to_the_end():
    players = Players(tiny())
    players.sit(ALLIED).buy("I1")
    players.answer("2.2", {ALLIED: "11"}).answer("victory", AXIS)
    assert players.campaign.recap().startswith("After scenario 1 of 3. Scenario 1 was won by the German side")
    assert players.campaign.recap().endswith("Next: 2.23 Promotions.")
    players.attack(AXIS).attack(AXIS).attack(ALLIED)
    assert "Night, Dual Attack" in players.to("3.18").question.text
    players.answer("victory", ALLIED, "campaign")
    assert (players.step, players.campaign.public_view.moment) == (None, "won by the American side")
    assert "2.23" not in players.state.progress
    rows = roster(
        players.campaign.public_view,
        players.unlock(ALLIED).campaign.records_for(players.unlock(ALLIED).seat),
    )
    assert [row.type for row in rows] == ["Allied Assault", "Axis Assault", "Dual Attack"]
    assert [row.sides[ALLIED].cp for row in rows] == [
        Account(0, 14, 6, 8),
        Account(8, 21, 0, 29),
        Account(29, 20, 1, 48),
    ]
    assert rows[0].sides[AXIS].cp is None


def test_a_last_scenario_that_is_idle_still_ends_the_campaign():
    players = Players(tiny()).sit(AXIS, 3).to("victory")
    assert (players.question.key, players.say("nobody").campaign.public_view.moment) == ("campaign", "drawn")


@pytest.mark.parametrize("when", ["sittings", "battle", "2.14"])
def test_a_side_may_concede_at_any_time_but_only_itself(when):
    players = Players().to(when)
    with pytest.raises(BadInput, match="Unlock"):
        players.seat.begin("concede")
    players.unlock(AXIS).do("concede")
    assert (players.state.victor, players.step) == (ALLIED, None)
    players.restart()
    assert (players.state.victor, players.step) == (ALLIED, None)
