"""What is bought, as the side's own list and its Purchase Record keep it."""

import pytest

from plcompanion.games.platoon_leader.forms.record import fortification_table, purchase_lines, purchase_table
from plcompanion.games.platoon_leader.forms.roster import roster
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny


def test_each_reserve_is_cloaked_under_its_own_letter_with_its_leader():
    players = Players("sunrise-bridge").sit(AXIS, 2)
    players.buy("I1 reserve", "I2 reserve")
    cloaked = players.to("3.14").secrets.forces.in_boxes(Box.CLOAKED)
    assert {(unit.purchase, unit.letter) for unit in cloaked} == {("2:I1#1", "A"), ("2:I2#1", "B")}
    players.seat.begin("move", "2:I2#1.leader")
    assert [field.default for field in players.question.fields if field.key == "letter"] == ["B"]


def test_only_the_squads_of_an_engineer_platoon_are_assault_engineers():
    players = Players().sit(AXIS)
    players.buy("I3")
    units = players.to("3.14").secrets.forces.units.values()
    assert [unit.label for unit in units if Mark.ENGINEERS in unit.marks] == ["German 8-3-8"] * 3


def test_an_option_that_is_returned_gives_its_cp_back_and_leaves_the_others():
    players = Players("hills-of-the-arakan").sit(ALLIED)
    module, hexes = players.buy("O1", "2x 1:O1#1/hex")
    assert players.buy("-1x 1:O1#1/hex") == [-hexes / 2]
    line = purchase_lines(players.seat.view)[-1]
    assert (line.options, line.cp) == ("Pre-Registered hex", module + hexes / 2)


@pytest.mark.parametrize(("kept", "warned"), [(True, True), (False, False)])
def test_a_second_bombardment_in_hand_brings_a_warning(kept, warned):
    players = Players("armored-stand").sit(ALLIED)
    players.buy("O4")
    players.sit(ALLIED).answer("carry-overs", () if kept else ("1:O4#1",), "fired").buy("O4")
    assert (("3.11", "limit") in players.to("3.14").asked) == warned


def test_the_record_has_a_row_for_each_rg_and_each_kind_of_fortification():
    players = Players(tiny()).sit(AXIS)
    players.buy("I1 near")
    players.roll("3.12", 7, 4)
    players.fortify("3x HIP crew")
    view = players.seat.view
    scenario, tag, name, contents, leader, options, _, cp, status = purchase_table(view).rows[-1]
    assert (scenario, tag, name, contents, options, cp) == (1, "I1#1", "Rifle Platoon", "3x 4-6-7, LMG", "", 7)
    assert (leader, status) == ("9-2", PurchaseStatus.WAITING)
    assert [row[:3] for row in fortification_table(view).rows] == [(1, 0, 2), (1, 3, 3)]


def test_at_the_end_only_a_reserve_that_was_held_off_map_is_still_waiting():
    players = Players(tiny()).sit(AXIS, 3)
    players.buy("M3", "I1", "I2 reserve")
    players.to("3.14").do("move", {"box": Box.OFF_MAP}, "3:I2#1.1", "3:I2#1.2")
    while not players.state.over:
        players.go_on()
    statuses = {line.tag: line.status for line in purchase_lines(players.unlock(AXIS).seat.view)}
    assert (statuses["I1#1"], statuses["I2#1"]) == (PurchaseStatus.IN_PLAY, PurchaseStatus.WAITING)


def test_fp_that_are_returned_come_off_the_scenario_that_they_were_bought_for():
    players = Players(tiny()).sit(AXIS, 2)
    players.buy("2x M1", "-1x M1")
    assert [
        row.sides[AXIS].fp.received for row in roster(players.seat.view, players.campaign.records_for(players.seat))[:2]
    ] == [
        20,
        15,
    ]
