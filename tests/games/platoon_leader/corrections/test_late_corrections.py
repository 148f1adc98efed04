"""Corrections that come after play has rested on a figure."""

import pytest

from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.forms.roster import roster
from plcompanion.games.platoon_leader.shops.fortification_shop import unplaced_words
from tests.games.platoon_leader.players import ALLIED, AXIS, Players


def test_correcting_the_last_announced_elr_and_san_changes_those_in_force():
    players = Players().to("2.2").to("sittings")
    players.correct(1, {"allied elr Allied": "1", "allied san": "7"})
    assert players.announced(ALLIED) == (1, 5)  # 3.2 brings a 7 down to 5.


def test_correcting_an_elr_that_the_card_has_since_set_changes_only_the_roster():
    players = Players().to("2.2").to("sittings")
    players.correct(1, {"axis elr German": "2"})
    assert players.state.records[1].announcements[AXIS].elr == {"German": 2}
    assert players.announced(AXIS)[0] == 3


@pytest.mark.parametrize(("answer", "victor"), [("axis", AXIS), ("on", None)])
def test_a_correction_past_the_cvp_cap_is_judged_at_once(answer, victor):
    players = Players("armored-stand").answer("2.2", {ALLIED: "60"}).to("3.2")
    players.correct(1, {"allied suffered": "71"})
    assert (players.step, players.question.default) == ("over-cap", "axis")
    players.say(answer)
    assert players.state.victor is victor
    assert players.step != "over-cap"
    assert ("loses the campaign" in standings(players.campaign.public_view)[0]) is (victor is AXIS)


def test_a_count_takes_halves_after_the_battle_and_can_be_corrected():
    players = Players("koromokina-lagoon").answer("2.2", {"count 0": "1.5"}).to("victory")
    assert "1.5 of 6" in players.question.text
    players.correct(1, {"count 0": "2"})
    assert "2 of 6" in players.question.text


def test_joining_keeps_the_typed_elr_on_the_roster_and_a_held_platoons_leader():
    players = Players("koromokina-lagoon", start=3, house_rules=()).say({"axis elr Japanese": "2"}).sit(AXIS)
    players.say({"last": "I1", "held": "I1", "traps": "B"}).say({"leader": "9-1"})
    pulls = pull_list(players.seat.view)
    assert [pull.counters for pull in pulls.groups] == ["4x 4-4-7, LMG, 9-1"]
    assert "Booby Traps: Level B, in your set-up area or MLR only (CG15)." in pulls.notes
    assert "Booby" not in unplaced_words(players.seat.view)
    assert roster(players.campaign.public_view)[1].sides[AXIS].elr == {"Japanese": 2}
