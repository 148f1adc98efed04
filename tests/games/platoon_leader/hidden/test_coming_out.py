"""What comes out of hiding is on the position as its owner had it."""

from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import accept, after_play, as_found, labels, retype, stacks


def test_a_revealed_reserve_takes_the_place_of_its_cloaking_counter():
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.buy("I3 reserve")
    players.to("3.14").write("32K5: cloak A: 4x 538, LMG", overrule="overstacked")
    reserve = [unit.id for unit in players.secrets.forces.in_boxes(Box.CLOAKED)]
    retype(players.to("battle"), "32K5: cloak A / 32L5: ?").unlock(ALLIED).do("reveal", None, "1")
    assert "which is 4x 5-3-8, LMG" in players.state.reveals[-1].text
    assert stacks(players.hide(), ALLIED).startswith("32K5: 4x 5-3-8, LMG")
    assert [str(marker.location) for marker in players.state.position.markers] == ["32L5"]
    units = players.unlock(ALLIED).secrets.forces.units
    assert {players.state.position.pieces[units[key].piece].location.hex for key in reserve} == {"32K5"}


def test_a_revealed_unit_still_holds_its_weapon():
    players = Players("frozen-hell", quiet=True).sit(ALLIED).to("3.14")
    players.write("10J6: HIP: 648 w/ LMG")
    retype(players.to("battle"), "10P5: 648").unlock(ALLIED).do("reveal", None, "1")
    assert stacks(players.hide(), ALLIED) == "10J6: 6-4-8 with LMG / 10P5: 6-4-8"


def test_a_sides_fortification_in_a_hex_that_nobody_holds_is_offered_to_it_at_2_10():
    players = as_found(after_play("2H5: trench / 2J5: wire", "2R5: 548"))
    assert labels(players.to("2.10")) == ["2H5 to the Allied side"]
    assert accept(players).state.control["2H5"] is ALLIED


def test_a_hidden_trench_is_its_builders_strategic_terrain_once_it_is_on_the_position():
    players = Players("frozen-hell", quiet=True)
    players.do("lay-map", {"boards": "10", ALLIED: "left", AXIS: "right"})
    players.do("mark-control", {ALLIED: "10E5", AXIS: "10X5"})
    players.sit(ALLIED).fortify("trench")
    players.to("3.14").write("10K5: trench")
    retype(players.answer("2.2", {}), "10E5: 648").sit(ALLIED).answer("carry-overs", ("1",), "came out")
    assert players.state.control["10K5"] is ALLIED
