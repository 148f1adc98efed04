"""The app proposes the winner that the card gives, and otherwise nobody is preselected."""

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.forms.roster import roster
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny

ARAKAN, SAFI, FROZEN = "hills-of-the-arakan", "decision-at-safi", "frozen-hell"
FINNS, RUSSIANS = ALLIED, AXIS


@pytest.mark.parametrize(
    ("card", "figures", "winner"),
    [
        (ARAKAN, {ALLIED: "5", AXIS: "10"}, ALLIED),
        (ARAKAN, {ALLIED: "10", AXIS: "5"}, AXIS),
        (ARAKAN, {ALLIED: "6", AXIS: "10"}, "nobody"),
        (SAFI, {"count 0": "8"}, ALLIED),
        (SAFI, {"count 0": "7"}, AXIS),
        ("armored-stand", {"count 0": "7"}, ALLIED),
        ("armored-stand", {"count 0": "6"}, AXIS),
        (FROZEN, {FINNS: "5", RUSSIANS: "10"}, FINNS),
        (FROZEN, {FINNS: "10", RUSSIANS: "5", "count 0": "21"}, FINNS),
        (FROZEN, {FINNS: "6", RUSSIANS: "10"}, RUSSIANS),
        ("koromokina-lagoon", {ALLIED: "6", AXIS: "5"}, AXIS),
        ("koromokina-lagoon", {ALLIED: "5", AXIS: "5"}, None),
        ("sunrise-bridge", {}, None),
        ("cemetery-hill", {ALLIED: "30"}, None),
    ],
)
def test_the_initial_scenarios_winner(card, figures, winner):
    assert Players(card).answer("2.2", figures).to("victory").question.default == winner


def test_only_the_finns_win_by_cvp():
    text = Players(FROZEN).answer("2.2", {FINNS: "10", RUSSIANS: "5"}).to("victory").question.text
    assert "The Finnish side does not have twice the CVP." in text
    assert "Russian side has twice" not in text


def test_a_count_that_decides_cannot_be_passed_and_is_shown_with_the_verdict():
    players = Players(SAFI).to("2.2")
    with pytest.raises(BadInput, match="Victory depends on this count"):
        players.say({})
    assert "American, buildings held: 9 of 8." in players.say({"count 0": "9"}).to("victory").question.text


def test_the_last_count_is_asked_for_even_after_an_idle_scenario():
    players = Players(SAFI, quiet=True)
    players.sit(ALLIED, 2).sit(ALLIED, 3).sit(ALLIED, 4).sit(ALLIED, 5).to("victory")
    assert players.state.last.idle
    assert players.say({"count 0": "40"}).question.default == ALLIED


@pytest.mark.parametrize(("answer", "winner", "amendments"), [("nobody", None, 0), (ALLIED, ALLIED, 1)])
def test_a_late_loss_that_changes_the_cards_verdict_reopens_it(answer, winner, amendments):
    players = Players(ARAKAN, quiet=True).answer("2.2", {ALLIED: "5", AXIS: "10"}).answer("victory", ALLIED)
    players.do("2.3", {ALLIED: "4"})
    assert (players.step, players.question.default) == ("victory-again", "nobody")
    players.say(answer)
    assert (players.step, players.state.last.winner, len(players.state.amendments)) == ("2.23", winner, amendments)


def test_the_roster_keeps_a_running_total_of_tvp():
    players = Players(tiny("victory:", "victory:\n  TVP: yes")).answer("2.10", {ALLIED: "4", AXIS: "9"})
    players.attack(AXIS).answer("2.10", {ALLIED: "1", AXIS: "2"})
    assert [row.tvp_total for row in roster(players.campaign.public_view)[1].sides.values()] == [5, 11]
