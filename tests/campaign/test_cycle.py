"""The order of the steps, the kinds of scenario, and the ways in which a campaign ends."""

import pytest

from plcompanion.campaign.agreement import HouseRule
from plcompanion.campaign.views.checklist import StepProgress, checklist, moment, recap
from plcompanion.campaign.views.roster import Account, roster
from plcompanion.card.model import Attack
from plcompanion.rules.errors import BadInput
from tests.campaign.table import ALLIED, AXIS, Table
from tests.card.samples import tiny


def steps_until(table, step):
    table.asked.clear()
    return " ".join(dict.fromkeys(asked for asked, _ in table.to(step).asked))


def test_a_guided_reph_asks_every_step_in_order():
    table = Table(historical=True)
    assert steps_until(table, "battle") == "3.7 3.8 3.10 3.12 3.13 3.14 3.17 3.18 3.19 3.20"
    assert steps_until(table.to("2.2"), "sittings") == (
        "2.2 ticks 2.3 2.4 2.5 2.6 2.7 2.8 2.9 2.10 2.12 2.14 2.15 2.16 2.17 2.18 2.19 2.201 2.21 2.22 2.221 "
        "victory 2.23 2.24 3.1 3.2 3.3 3.4 3.7"
    )


def test_a_quiet_reph_asks_only_what_the_app_cannot_know():
    table = Table(quiet=True, historical=True).to("2.2")
    asked = "2.2 ticks victory 2.23 2.24 3.2 3.5 3.6 3.8 3.13 3.14 carry-overs 3.17 3.18 3.20"
    assert steps_until(table, "battle") == asked
    listed = {item.step.id: item.progress for item in checklist(table.campaign.public, None)}
    assert (listed["2.7"], listed["2.23"], listed["3.8"]) == (
        StepProgress.PASSED,
        StepProgress.DONE,
        StepProgress.SEALED,
    )


def test_after_an_idle_scenario_the_fighting_steps_and_promotions_are_skipped():
    table = Table().sit(AXIS, 2).to("3.17", "read")
    assert table.state.now.attack is Attack.IDLE
    assert steps_until(table, "3.1") == "3.17 ticks 2.10 2.12 2.14 2.15 2.16 2.17 2.18 2.19 2.21 2.22 2.221"
    assert table.sit(AXIS).roll("3.6", 7) == ["7+0=7 no change"]


def test_promotions_after_an_idle_scenario_are_a_house_rule():
    table = Table(house_rules=(HouseRule.IDLE_PROMOTIONS,)).sit(AXIS, 2)
    assert table.roll("2.23", 3, 3) == ["3+1=4 1 MMC", "3+0=3 2 MMC"]


@pytest.mark.parametrize(("rules", "drm"), [((), [-2, 0, 3]), ((HouseRule.ASSIGNED_ATTACK_IGNORED,), [-1, -1, 1])])
def test_an_assigned_attack_counts_as_an_attack_option_or_not(rules, drm):
    table = Table("hills-of-the-arakan", house_rules=rules)
    table.sit(AXIS).buy("O1")
    table.sit(AXIS).to("3.8")
    made = {roll.key: roll.drm for roll in table.ledger.rolls}
    assert [made["O1#1"], made["cp"], made["elr Japanese"]] == drm


def test_victory_can_be_judged_before_the_rally():
    table = Table(house_rules=(HouseRule.EARLY_VICTORY,)).to("2.2")
    assert steps_until(table, "2.5") == "2.2 ticks 2.3 victory 2.4"


@pytest.mark.parametrize("side", [ALLIED, AXIS])
def test_a_lone_attacker_sets_up_second_and_moves_first(side):
    record = Table().to("2.2").attack(side).to("battle").state.now
    assert (record.attack, record.sets_up_first, record.moves_first) == (side.value, side.enemy, side)


def test_historical_attackers_follow_the_card_and_the_option_is_not_for_sale():
    table = Table(historical=True, quiet=True)
    assert table.sit(AXIS, 2).prices("M3") == {}
    table.sit(AXIS, 6).to("battle")
    assert [table.state.records[n].attack for n in range(1, 7)] == ["axis", "dual", "allied", "axis", "axis", "allied"]


@pytest.mark.parametrize("agreed", [{"historical": True}, {"start": 7}, {"start": 0}])
def test_an_agreement_that_the_card_cannot_meet_is_refused(agreed):
    with pytest.raises(BadInput, match="Armored Stand"):
        Table("armored-stand", **agreed)


def test_the_manuals_card_is_played_to_the_end():
    table = Table(tiny())
    table.sit(ALLIED).buy("I1")
    table.answer("2.2", {ALLIED: "11"}).answer("victory", AXIS)
    assert recap(table.campaign.public).startswith("After scenario 1 of 3. Scenario 1 was won by the German side")
    table.attack(AXIS).attack(AXIS).attack(ALLIED)
    assert "Night, Dual Attack" in table.to("3.18").question.text
    table.answer("victory", ALLIED, "campaign")
    assert (table.step, moment(table.campaign.public)) == (None, "won by the American side")
    assert "2.23" not in table.state.progress
    rows = roster(table.campaign.public, table.unlock(ALLIED).campaign.records)
    assert [row.type for row in rows] == ["Allied Assault", "Axis Assault", "Dual Attack"]
    assert [row.sides[ALLIED].cp for row in rows] == [
        Account(0, 14, 6, 8),
        Account(8, 21, 0, 29),
        Account(29, 20, 1, 48),
    ]
    assert rows[0].sides[AXIS].cp is None


def test_a_last_scenario_that_is_idle_still_ends_the_campaign():
    table = Table(tiny()).sit(AXIS, 3).to("victory")
    assert (table.question.key, moment(table.say("nobody").campaign.public)) == ("campaign", "drawn")


@pytest.mark.parametrize("when", ["sittings", "battle", "2.14"])
def test_a_side_may_concede_at_any_time_but_only_itself(when):
    table = Table().to(when)
    with pytest.raises(BadInput, match="Unlock"):
        table.campaign.begin("concede")
    table.unlock(AXIS).errand("concede")
    assert (table.state.victor, table.step) == (ALLIED, None)
    table.restart()
    assert (table.state.victor, table.step) == (ALLIED, None)
