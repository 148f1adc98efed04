"""Typing a record in: for a campaign begun on paper, and after a lost passphrase."""

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.tabletop.passphrases.facts import PassphraseLost
from tests.games.platoon_leader.players import ALLIED, AXIS, Players


def joined():
    figures = {"attack": "Allied Assault", "winner": "American", "allied suffered": "35", "allied earlier": "22"}
    return Players("armored-stand", start=4).answer("join", figures | {"idle": "2", "allied elr American": "3"})


def test_a_campaign_joined_midway_goes_on_from_its_figures():
    players = joined()
    assert standings(players.campaign.public_view) == ["American losses: 57 of the 70 CVP allowed."]
    record = {"cp": "21", "last": "2x A2, 3x I1, O2, M3", "earlier": "A2, O1", "held": "O2, I1", "counters": "9x 6-6-6"}
    players.sit(ALLIED).say(record).say({}).say({"ammunition": "Scarce", "Pre-Registered hex": "1"})
    assert players.roll("3.6", 8) == ["8-5=3 up one"]
    assert (players.state.scenario, players.secrets.cp.left) == (4, 81)
    with pytest.raises(Refusal, match="3 of 3"):
        players.buy("A2")
    assert [(each.black, each.red) for each in pull_list(players.seat.view).batteries] == [(10, 4)]
    assert (len(players.units(Box.ON_MAP)), len(players.units(Box.ENTERING))) == (9, 5)
    assert players.announced(ALLIED)[0] == 4
    players.autoplayer(1).play()
    assert players.state.over


def test_a_hex_typed_in_with_a_retained_module_cannot_be_returned_for_cp():
    players = joined().sit(ALLIED).say({"last": "O2", "held": "O2"}).say({"Pre-Registered hex": "1"})
    with pytest.raises(BadInput, match="cannot return"):
        players.buy("-1x 3:O2#1/hex")


@pytest.mark.parametrize(
    ("record", "error", "sentence"),
    [
        ({"last": "Z9"}, BadInput, "no RG Z9"),
        ({"last": "two tanks"}, BadInput, "not an RG's id"),
        ({"held": "O1"}, BadInput, "among those bought"),
        ({"last": "I6", "earlier": "I6"}, Refusal, "CG maximum of 1"),
    ],
)
def test_a_record_that_cannot_be_right_is_refused(record, error, sentence):
    with pytest.raises(error, match=sentence):
        joined().sit(ALLIED).say(record)


def lose_passphrase(players, side):
    players.hide().saved[side] = []
    players.campaign.unlock(side, (), PassphraseLost(side, 1, 2))
    return players


@pytest.mark.parametrize("stage", ["3.18", "battle", "2.14", "3.2", "sittings", "3.17"])
def test_after_a_lost_passphrase_the_side_types_its_record_in_and_plays_on(stage):
    players = Players().to("3.17", "read").say().to(stage)
    lose_passphrase(players, AXIS).say({"cp": "6", "last": "2x I2"})
    assert "A new German passphrase was set without the old one." in players.log()
    players.hide().restart()
    assert players.sit(AXIS).roll("3.6", 7) == ["7-1=6 no change"]
    assert (players.state.scenario, players.secrets.cp.left) == (2, 6 + 11)
    players.autoplayer(2).play()
    assert players.state.over


def test_a_passphrase_lost_in_the_first_sitting_starts_it_afresh():
    players = Players().sit(AXIS)
    players.buy("I2")
    lose_passphrase(players.to("3.17", "reveal"), AXIS)
    assert (players.step, players.secrets.cp.left, players.state.ready) == ("3.8", 16, {ALLIED})
