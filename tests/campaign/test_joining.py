"""Typing a record in: for a campaign begun on paper, and after a lost passphrase."""

import pytest

from plcompanion.campaign.facts.course import PassphraseLost
from plcompanion.campaign.state.forces import Box
from plcompanion.campaign.steps.victory import standings
from plcompanion.campaign.views.pull_list import pull_list
from plcompanion.rules.errors import BadInput, Refusal
from tests.campaign.table import ALLIED, AXIS, Table


def joined():
    figures = {"attack": "Allied Assault", "winner": "American", "allied suffered": "35", "allied earlier": "22"}
    return Table("armored-stand", start=4).answer("join", figures | {"idle": "2", "allied elr American": "3"})


def test_a_campaign_joined_midway_goes_on_from_its_figures():
    table = joined()
    assert standings(table.campaign.public) == ["American losses: 57 of the 70 CVP allowed."]
    record = {"cp": "21", "last": "2x A2, 3x I1, O2, M3", "earlier": "A2, O1", "held": "O2, I1", "counters": "9x 6-6-6"}
    table.sit(ALLIED).say(record).say({}).say({"ammunition": "Scarce", "Pre-Registered hex": "1"})
    assert table.roll("3.6", 8) == ["8-5=3 up one"]
    assert (table.state.scenario, table.ledger.cp.left) == (4, 81)
    with pytest.raises(Refusal, match="3 of 3"):
        table.buy("A2")
    assert [(each.black, each.red) for each in pull_list(table.campaign.private).batteries] == [(10, 4)]
    assert (len(table.units(Box.ON_MAP)), len(table.units(Box.ENTERING))) == (9, 5)
    assert table.announced(ALLIED)[0] == 4
    table.autoplayer(1).play()
    assert table.state.over


def test_a_hex_typed_in_with_a_retained_module_cannot_be_returned_for_cp():
    table = joined().sit(ALLIED).say({"last": "O2", "held": "O2"}).say({"Pre-Registered hex": "1"})
    with pytest.raises(BadInput, match="cannot return"):
        table.buy("-1x 3:O2#1/Pre-Registered hex")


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


def lose_passphrase(table, side):
    table.hide().saved[side] = []
    table.campaign.unlock(side, (), PassphraseLost(side))
    return table


@pytest.mark.parametrize("stage", ["3.18", "battle", "2.14", "3.2", "sittings", "3.17"])
def test_after_a_lost_passphrase_the_side_types_its_record_in_and_plays_on(stage):
    table = Table().to("3.17", "read").say().to(stage)
    lose_passphrase(table, AXIS).say({"cp": "6", "last": "2x I2"})
    assert "The German side lost its passphrase and code, and began a new record." in table.log()
    table.hide().restart()
    assert table.sit(AXIS).roll("3.6", 7) == ["7-1=6 no change"]
    assert (table.state.scenario, table.ledger.cp.left) == (2, 6 + 11)
    table.autoplayer(2).play()
    assert table.state.over


def test_a_passphrase_lost_in_the_first_sitting_starts_it_afresh():
    table = Table().sit(AXIS)
    table.buy("I2")
    lose_passphrase(table.to("3.17", "announce"), AXIS)
    assert (table.step, table.ledger.cp.left, table.state.ready) == ("3.8", 16, {ALLIED})
