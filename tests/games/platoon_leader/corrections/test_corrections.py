"""A correction changes its own figure, and the rolls that used it are offered again."""

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.forms.roster import roster
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.laptop import at_keyboard


@pytest.mark.parametrize(
    ("figures", "why"), [({"reason": "x"}, "Nothing has been changed"), ({"axis san": "3"}, "reason")]
)
def test_a_correction_needs_a_change_and_a_reason(figures, why):
    with pytest.raises(BadInput, match=why):
        Players().to("2.23").do("correct", figures)


def test_a_scenario_that_has_not_come_cannot_be_corrected():
    players = Players()
    with pytest.raises(BadInput, match="no figures yet"):
        players.seat.begin("correct", "4")
    assert players.step == "3.7"


def test_an_open_roll_takes_up_the_corrected_figure():
    players = Players().answer("2.23", "N.Z.").correct(1, {"allied suffered": "40", "winner": "German"})
    assert players.roll("2.23", 6, 6)[1] == "6-4=2 2 MMC"
    assert "Corrected Allied CVP suffered of scenario 1: 0 → 40. Reason: miscounted" in players.log()


def new_leaders(players):
    return sum(roll.subject.startswith("German leader") for roll in players.state.rolls)


@pytest.mark.parametrize(("choice", "leaders"), [("new", 2), ("old", 1)])
@pytest.mark.parametrize("when", ["2.24", "3.2"])
def test_a_promotion_is_offered_again_and_each_mmc_brings_one_leader(when, choice, leaders):
    players = Players().to(when).correct(1, {"allied suffered": "40"})
    assert "It was 6-1 = 5: 1 MMC.\nThe same dice now give 6-3 = 3: 2 MMC." in players.question.text
    players.say(choice).to("sittings")
    assert (players.state.last.promotions[AXIS].hardened, new_leaders(players)) == (leaders, leaders)


def test_losses_recorded_on_a_later_visit_bring_a_review_too():
    players = Players().to("3.2").do("2.3", {ALLIED: "20"})
    assert players.step == "review"


@pytest.mark.parametrize(("choice", "cp"), [("new", 16 + 12), ("old", 16 + 11)])
def test_a_sealed_roll_waits_for_its_sides_next_unlock(choice, cp):
    players = Players().sit(AXIS, 2).to("3.8").correct(1, {"axis suffered": "10"})
    assert players.step == "sittings"
    assert players.unlock(AXIS).step == "review-own"
    assert (players.say(choice).secrets.cp.left, players.step) == (cp, "3.8")
    assert players.hide().unlock(AXIS).step == "3.8"


def test_undoing_a_correction_offers_the_sealed_roll_once_more():
    players = Players().sit(AXIS, 2).to("3.8").correct(1, {"axis suffered": "10"})
    at_keyboard(players.unlock(AXIS).say("new").hide().campaign).undo()
    assert players.unlock(AXIS).say("new").secrets.cp.left == 16 + 11


def test_a_revised_elr_roll_is_heard_at_the_next_announcement():
    players = Players().sit(AXIS, 2)
    players.roll("3.6", 10)
    assert players.announced(AXIS)[0] == 2
    players.correct(1, {"winner": "German"}).unlock(AXIS).say("new")
    assert players.sit(AXIS).announced(AXIS)[0] == 3
    assert roster(players.campaign.public_view)[1].sides[AXIS].elr == {"German": 2}


def test_a_correction_after_both_have_locked_in_is_not_lost_at_the_announcement():
    players = Players().sit(AXIS, 2)
    players.roll("3.6", 12)
    players.to("3.17", "reveal").correct(2, {"axis elr German": "2", "axis san": "4"})
    assert not players.state.has_revealed(ALLIED)
    assert players.announced(AXIS) == (1, 4)


def test_an_announced_figure_is_corrected_on_the_roster_and_in_force():
    players = Players().to("battle").correct(1, {"allied elr Allied": "1", "allied san": "5"})
    row = roster(players.campaign.public_view)[0].sides[ALLIED]
    assert (row.elr, row.san, players.sit(ALLIED).announced(ALLIED)) == ({"Allied": 1}, 5, (1, 5))


def test_the_campaigns_winner_can_be_corrected():
    players = Players("frozen-hell").answer("victory", "allied outright").correct(1, {"victor": "Russian"})
    assert (players.state.victor, players.step) == (AXIS, None)
