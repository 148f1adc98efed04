"""Two campaigns that were worked out from the printed rules, without the app."""

import pytest

from plcompanion.engine.basics.errors import Refusal
from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.card.model import Attack
from plcompanion.games.platoon_leader.shops.fortification_shop import hip_allowance
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from tests.games.platoon_leader.players import ALLIED, AXIS, Players


def test_cemetery_hill():
    players = Players("cemetery-hill").sit(AXIS)
    assert players.secrets.cp.left == 16
    assert players.buy("I2", "I4", "I5", "M2") == [5, 5, 5, 1]
    assert players.secrets.cp.left == 0
    assert players.roll("3.12", 7, 4, 9, 11, 6) == ["7-1=6 8-1", "4-1=3 9-2", "9-1=8 8-0", "11-1=10 6+1", "6-1=5 9-1"]
    assert players.secrets.fp.left == 0

    assert players.sit(ALLIED).secrets.cp.left == 9
    assert players.buy("I4 map", "M1", "M2") == [5, 1, 1]
    assert players.secrets.cp.left == 2
    leaders = players.roll("3.12", 8, 4, 7, 10, 12)
    assert leaders == ["8+0=8 8-0", "4-2=2 10-2", "7-2=5 9-1", "10-2=8 8-0", "12-2=10 6+1"]
    assert players.secrets.fp.left == 45
    assert players.fortify("6x A-P mine factor", "Trench", "2x HIP squad", "Foxhole, 3 squads") == [24, 9, 4, 4]
    assert players.secrets.fp.left == 4
    assert (players.announced(AXIS), players.announced(ALLIED)) == ((4, 3), (3, 5))

    players.answer("2.2", {AXIS: "21", ALLIED: "17"}).answer("2.3", {AXIS: "2"})
    players.answer("2.7", ALLIED).say({"units": "Greek 4-5-7"})
    assert players.roll("2.7", 7) == ["7+1=8 fails: eliminated"]
    assert players.redeploy(AXIS, "5-4-8, 8-1").roll("2.14", 8) == ["8+0=8 Redeploys, Reduced"]
    players.roll("2.14", 5, 2)
    assert "Reduced: German 5-4-8 → German 2-3-8." in players.log()
    assert players.state.last.suffered == {AXIS: 24, ALLIED: 19}
    assert players.answer("2.201", {AXIS: "9-1"}).roll("2.201", 3) == ["3-1=2 remains"]
    players.answer("victory", "nobody").to("2.23")
    assert [(each.key, each.note) for each in players.question.options] == [("N.Z.", "drm -1"), ("Greek", "drm -3")]
    assert players.say("Greek").roll("2.23", 4, 4) == ["4-3=1 3 MMC", "4-1=3 2 MMC"]

    assert players.sit(AXIS).roll("3.5", 7) == ["7-1=6 13 CP"]
    assert (players.secrets.cp.left, players.state.elr[AXIS]) == (13, {"German": 3})
    assert players.roll("3.6", 6) == ["6+1=7 no change"]
    assert (players.buy("2x I2", "M3"), players.secrets.cp.left) == ([10, 1], 2)
    assert players.sit(ALLIED).roll("3.5", 9) == ["9-1=8 11 CP"]
    assert players.secrets.cp.left == 13
    assert players.roll("3.6", 8) == ["8+0=8 no change"]
    assert sum(players.buy("O1", "2:O1#1/observer", "2:O1#1/hex")) == 7
    assert (players.buy("I2 reserve", "M3"), players.secrets.cp.left) == ([2, 2], 2)
    assert players.roll("3.11", 5) == ["5-1=4 Plentiful"]
    assert (players.announced(AXIS)[0], players.announced(ALLIED)[0], players.state.now.attack) == (3, 3, Attack.DUAL)
    players.roll("3.17", 2)
    players.roll("3.20", 5)
    record = players.to("battle").state.now
    assert (record.sets_up_first, record.moves_first) == (AXIS, ALLIED)

    players.answer("2.2", {AXIS: "12", ALLIED: "31"}).answer("2.23", "Greek")
    assert players.roll("2.23", 6, 6) == ["6-1=5 1 MMC", "6-1=5 1 MMC"]
    assert (players.sit(AXIS).roll("3.5", 10), players.secrets.cp.left) == (["10+0=10 9 CP"], 11)
    assert players.roll("3.6", 3) == ["3+0=3 up one"]
    assert (players.buy("G1", "M1"), players.secrets.cp.left) == ([6, 1], 4)
    assert (players.sit(ALLIED).roll("3.5", 4), players.secrets.cp.left) == (["4-2=2 17 CP"], 19)
    assert players.roll("3.6", 9) == ["9+4=13 down one"]
    with pytest.raises(Refusal, match="before scenario 4"):
        players.buy("A1")
    assert (players.buy("2x I3", "I7", "M3"), players.secrets.cp.left) == ([10, 5, 2], 2)
    assert (players.announced(AXIS)[0], players.announced(ALLIED)[0], players.state.now.attack) == (4, 2, Attack.ALLIED)


def armored_stand_to_the_idle(**agreed):
    players = Players("armored-stand", "CG I", **agreed).sit(ALLIED)
    assert players.secrets.cp.left == 50
    assert players.buy("A2", "O1", "1:O1#1/hex", "I7", "I6") == [21, 8, 1, 12, 6]
    assert players.secrets.cp.left == 2
    assert players.roll("3.11", 5) == ["5-1=4 Plentiful"]
    leaders = players.roll("3.12", 6, 8, 7, 10, 4, 6, 9)
    assert leaders.pop(5) == "6+0=6 8-1"
    assert players.secrets.purchases["1:A2#1"].leader == "American 8-1 armor leader"
    assert leaders == ["6+0=6 8-1", "8+0=8 8-0", "7+0=7 8-0", "10+0=10 6+1", "4+0=4 9-2", "9+0=9 7-0"]
    assert players.secrets.fp.left == 0

    assert players.sit(AXIS).secrets.cp.left == 100
    on_map = players.buy("2x I1 map", "4x I2 map", "2x G1 map", "2x A2 map", "G2 map", "I7 map")
    assert (on_map, players.buy("3x M1", "M2"), players.secrets.cp.left) == ([16, 24, 12, 18, 8, 7], [3, 2], 10)
    armor, *infantry, second, third = players.roll("3.12", 3, *[7] * 8, 7, 9)
    assert infantry == ["7+0=7 8-0"] * 8
    assert [armor, second, third] == ["3+2=5 9-1", "7+2=9 no leader", "9+2=11 no leader"]
    assert players.secrets.fp.left == 150
    players.answer("3.13", Order("pillbox", count=2)).say({"capacity": "1", "ca": "5", "nca": "7"})
    assert players.secrets.fp.left == 150 - 52
    assert players.fortify("4x Fortified Location", "4x Trench", "3x HIP squad", '8x "?" counter') == [48, 36, 6, 8]
    assert "free for 3 squads" in hip_allowance(players.seat.view)

    players.answer("2.2", {ALLIED: "22", AXIS: "18"}).answer("victory", ALLIED)
    assert players.roll("2.23", 3, 5) == ["3-1=2 2 MMC", "5-1=4 1 MMC"]
    assert (players.sit(ALLIED).roll("3.6", 7), players.secrets.cp.left) == (["7+1=8 no change"], 32)
    assert (players.buy("2x I2"), players.secrets.cp.left, players.prices("M3")) == ([12], 20, {"buy": 3})
    assert (players.sit(AXIS).roll("3.6", 6), players.secrets.cp.left) == (["6-6=0 no change"], 20)
    assert (players.buy("M1", "I3 reserve"), players.secrets.cp.left) == ([1, 4], 15)
    assert (players.announced(ALLIED)[0], players.announced(AXIS)[0], players.state.now.attack) == (4, 4, Attack.IDLE)
    return players


def test_armored_stand():
    players = armored_stand_to_the_idle()
    assert (players.sit(ALLIED).roll("3.6", 5), players.secrets.cp.left) == (["5-3=2 no change"], 110)
    assert not players.state.records[2].promotions
    assert (players.buy("2x A2", "3x I1", "O2", "O4", "M3"), players.secrets.cp.left) == ([42, 24, 9, 12, 2], 21)
    assert players.roll("3.11", 12) == ["12-2=10 Normal"]
    assert (players.sit(AXIS).roll("3.6", 12), players.secrets.cp.left) == (["12+0=12 no change"], 25)
    assert (players.buy("O1"), players.secrets.cp.left) == ([9], 16)
    assert players.to("3.14").secrets.purchases["3:O1#1"].ammunition == "scarce"
    assert not any(roll.table == "OBA ammunition" for roll in players.secrets.rolls)
    assert (players.announced(ALLIED)[0], players.announced(AXIS)[0], players.state.now.attack) == (4, 4, Attack.ALLIED)

    players.answer("2.2", {ALLIED: "35", AXIS: "41"})
    assert "American losses: 57 of the 70 CVP allowed." in standings(players.campaign.public_view)
    assert players.roll("2.23", 2, 6) == ["2-3=-1 4 MMC", "6-1=5 1 MMC"]
    assert (players.sit(ALLIED).roll("3.6", 8), players.secrets.cp.left) == (["8-4=4 no change"], 81)
    assert (players.buy("3x I2", "M3"), players.secrets.cp.left) == ([18, 2], 61)
    with pytest.raises(Refusal, match="3 of 3"):
        players.buy("A2")
    assert (players.sit(AXIS).roll("3.6", 7), players.secrets.cp.left) == (["7+0=7 no change"], 56)
    assert (players.buy("2x A3", "M3"), players.secrets.cp.left) == ([20, 8], 28)
    assert "CG maximum: 1 of 1" in players.question.find("M3").limits[1][1]
    assert (players.announced(ALLIED)[0], players.announced(AXIS)[0], players.state.now.attack) == (4, 4, Attack.DUAL)


def test_armored_stand_when_an_idle_only_pauses_the_count():
    players = armored_stand_to_the_idle(house_rules=(HouseRule.IDLE_PAUSES,))
    assert players.sit(AXIS).roll("3.6", 12) == ["12+1=13 down one"]
    assert players.announced(AXIS)[0] == 3
