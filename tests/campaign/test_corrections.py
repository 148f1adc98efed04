"""A correction changes its own figure, and the rolls that used it are offered again."""

import pytest

from plcompanion.campaign.views.roster import roster
from plcompanion.rules.errors import BadInput
from tests.campaign.table import ALLIED, AXIS, Table


@pytest.mark.parametrize(
    ("figures", "why"), [({"reason": "x"}, "Nothing has been changed"), ({"axis san": "3"}, "reason")]
)
def test_a_correction_needs_a_change_and_a_reason(figures, why):
    with pytest.raises(BadInput, match=why):
        Table().to("2.23").errand("correct", figures)


def test_a_scenario_that_has_not_come_cannot_be_corrected():
    table = Table()
    with pytest.raises(BadInput, match="no figures yet"):
        table.campaign.begin("correct", "4")
    assert table.step == "3.7"


def test_an_open_roll_takes_up_the_corrected_figure():
    table = Table().answer("2.23", "N.Z.").correct(1, {"allied suffered": "40", "winner": "German"})
    assert table.roll("2.23", 6, 6)[1] == "6-4=2 2 MMC"
    assert "Corrected Allied CVP suffered of scenario 1: 0 → 40. Reason: miscounted" in table.log()


def new_leaders(table):
    return sum(roll.subject.startswith("German leader") for roll in table.state.rolls)


@pytest.mark.parametrize(("choice", "leaders"), [("new", 2), ("old", 1)])
@pytest.mark.parametrize("when", ["2.24", "3.2"])
def test_a_promotion_is_offered_again_and_each_mmc_brings_one_leader(when, choice, leaders):
    table = Table().to(when).correct(1, {"allied suffered": "40"})
    assert "It was 6-1 = 5: 1 MMC.\nThe same dice now give 6-3 = 3: 2 MMC." in table.question.text
    table.say(choice).to("sittings")
    assert (table.state.last.promotions[AXIS].hardened, new_leaders(table)) == (leaders, leaders)


def test_losses_recorded_on_a_later_visit_bring_a_review_too():
    table = Table().to("3.2").errand("2.3", {ALLIED: "20"})
    assert table.step == "review"


@pytest.mark.parametrize(("choice", "cp"), [("new", 16 + 12), ("old", 16 + 11)])
def test_a_sealed_roll_waits_for_its_sides_next_unlock(choice, cp):
    table = Table().sit(AXIS, 2).to("3.8").correct(1, {"axis suffered": "10"})
    assert table.step == "sittings"
    assert table.unlock(AXIS).step == "review-own"
    assert (table.say(choice).ledger.cp.left, table.step) == (cp, "3.8")
    assert table.hide().unlock(AXIS).step == "3.8"


def test_undoing_a_correction_offers_the_sealed_roll_once_more():
    table = Table().sit(AXIS, 2).to("3.8").correct(1, {"axis suffered": "10"})
    table.unlock(AXIS).say("new").hide().campaign.undo()
    assert table.unlock(AXIS).say("new").ledger.cp.left == 16 + 11


def test_a_revised_elr_roll_is_heard_at_the_next_announcement():
    table = Table().sit(AXIS, 2)
    table.roll("3.6", 10)
    assert table.announced(AXIS)[0] == 2
    table.correct(1, {"winner": "German"}).unlock(AXIS).say("new")
    assert table.sit(AXIS).announced(AXIS)[0] == 3
    assert roster(table.campaign.public)[1].sides[AXIS].elr == {"German": 2}


def test_a_correction_after_both_have_locked_in_is_not_lost_at_the_announcement():
    table = Table().sit(AXIS, 2)
    table.roll("3.6", 12)
    table.to("3.17", "announce").correct(2, {"axis elr German": "2", "axis san": "4"})
    assert table.campaign.awaits_unlock(AXIS)
    assert table.announced(AXIS) == (1, 4)


def test_an_announced_figure_is_corrected_on_the_roster_and_in_force():
    table = Table().to("battle").correct(1, {"allied elr Allied": "1", "allied san": "5"})
    row = roster(table.campaign.public)[0].sides[ALLIED]
    assert (row.elr, row.san, table.sit(ALLIED).announced(ALLIED)) == ({"Allied": 1}, 5, (1, 5))


def test_the_campaigns_winner_can_be_corrected():
    table = Table("frozen-hell").answer("victory", "allied outright").correct(1, {"victor": "Russian"})
    assert (table.state.victor, table.step) == (AXIS, None)
