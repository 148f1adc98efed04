"""What the map and its terrain settle: control at the start (2.11), fires (2.18) and victory."""

import pytest

from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.compass import Direction
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan, River
from plcompanion.asl.terrain.boards import BoardTerrain
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.battle.map.facts import BoardsRead
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import as_found, retype, stacks

LEVEL_2 = "41N6, 41N7, 41O8, 41Z7, 41AA7"
APART = [f"{hexrow}{number}" for hexrow in "CFILORUX" for number in (2, 5, 8)]
"""No two of them touch, so each is a building of its own."""


def mapped(card, board, allied, axis, buildings=None, **more):
    players = Players(card, quiet=True)
    if buildings is not None:
        terrain = BoardTerrain(board, "1", ((TerrainKind.BUILDING, " ".join(buildings)),), ())
        players.seat.record(BoardsRead((terrain,)))
    players.do("lay-map", {"boards": board, ALLIED: "left", AXIS: "right", **more})
    return players.do("mark-control", {ALLIED: allied, AXIS: axis})


def on(board, names):
    return ", ".join(board + name for name in names)


def test_a_spit_behind_a_backwater_is_on_its_own_bank():
    river = River(("7A4>GG4", "7A5-A8", "7A8>F8"))
    layout = layout_of(MapPlan((("7",),), rivers=(river,), north=Direction.RIGHT))
    east, west = (read_area(layout, f"{way} of the river", layout.parse_area) for way in ("east", "west"))
    assert layout.parse_hex("7D6") in east and not east & west
    assert east | west | layout.rivers[0].hexes == layout.playable


def test_a_blaze_in_a_building_that_the_map_knows_leaves_rubble():
    players = mapped("frozen-hell", "10", "10C2", "10X2", ["C2", "X2"]).answer("2.2", {})
    as_found(retype(players, neither="10X2: blaze / 10K5: blaze")).to("2.18")
    assert [key for key in players.question.ticked if "rubble" in key] == ["rubble 10X2"]
    assert "10X2: rubble" in stacks(players.say(players.question.ticked), None)


@pytest.mark.parametrize(("held", "proposed"), [(LEVEL_2, "allied outright"), ("41N6, 41N7, 41O8, 41Z7", AXIS)])
def test_safi_is_won_outright_by_the_five_buildings(held, proposed):
    players = mapped("decision-at-safi", "41", held, "41GG5").to("victory")
    assert (players.question.key, players.question.default) == ("scenario", proposed)


def test_the_count_is_taken_after_control_has_changed_at_2_10():
    players = mapped("decision-at-safi", "41", on("41", APART[:7]), on("41", APART[7:]), APART).to("2.2")
    assert not any(field.key.startswith("count") for field in players.question.fields)
    as_found(retype(players.say({}), f"41{APART[7]}: 666")).to("victory")
    assert players.question.default == ALLIED and "buildings held: 8 of 8" in players.question.text


def test_the_players_count_buildings_only_where_touching_hexes_would_decide_it():
    touching = [*APART[:6], "N4", "N5"]
    players = mapped("decision-at-safi", "41", on("41", touching), "41X8", [*touching, "X8"]).to("victory")
    assert (players.question.key, players.question.fields[0].default) == ("counts", "")
    assert players.say({"count 0": "7"}).question.default == AXIS


def test_armored_stands_strategic_locations_are_counted_from_the_map():
    players = mapped("armored-stand", "33", on("33", APART[:7]), "33X8").to("victory")
    assert players.question.default == ALLIED and "at least 7 of 7" in players.question.text


@pytest.mark.parametrize(("pillbox", "proposed"), [("", "allied outright"), ("10U7: pillbox", AXIS)])
def test_frozen_hell_is_won_by_every_building_and_pillbox_east_of_the_river(pillbox, proposed):
    buildings = ["C2", "R5", "X8"]
    players = mapped("frozen-hell", "10", "10R5, 10X8", "10C2", buildings, rivers="10K1>K10; frozen")
    assert retype(players.answer("2.2", {}), german=pillbox).to("victory").question.default == proposed
