"""A campaign that knows its terrain."""

import pytest

from plcompanion.battle.map.facts import BoardsRead
from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.map.terrain_steps import add_or_strike
from plcompanion.games.registry.library import bundled_cards
from plcompanion.store.map_files.transfer import read_into, write_from
from plcompanion.vasl.boards_folder import BoardsFound
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import as_found, labels, retype
from tests.vasl.crete import save_boards
from tests.vasl.files import BRIDGE, BUILDING, Board

BOARD_6 = {"6C4", "6K8", "6X5"}  # The card takes building 6N3 away.
BOARD_11 = {"11D3", "11D4", "11E3", "11E4", "11E5", "11F3", "11F4", "11I6", "11O7", "11M3", "11B6"}
BOARD_12 = {"12O3", "12P2", "12Q4", "12R6"}


def with_terrain(players, folder, *names):
    found = BoardsFound(folder)
    list(found.read(names))
    players.seat.record(BoardsRead(tuple(found.boards)))
    return players


def laid_out(folder, variant=""):
    players = with_terrain(Players("cemetery-hill", variant), save_boards(folder), "6", "11", "12")
    return players.do("lay-map", {"boards": "12 / 11 / 6"})


def held(players, side):
    return {name for name, holder in players.state.control.items() if holder is side}


def test_the_set_up_area_gives_the_starting_control_and_the_save_keeps_the_terrain(tmp_path):
    players = laid_out(tmp_path).do("mark-control", {})
    assert held(players, ALLIED) == BOARD_6 | BOARD_11 | BOARD_12
    players.restart()
    front = current_front(players.seat.view)
    assert [front.terrain.words(front.layout.parse_hex(each)) for each in ("11F4", "11D8", "6F5", "6N3")] == [
        *("graveyard, level 1", "brush", "olive grove", "open")
    ]


def test_version_2_5_has_woods_lines_of_olive_groves_and_no_start_on_board_6(tmp_path):
    players = laid_out(tmp_path, "2.5 set-up").do("mark-control", {})
    assert held(players, ALLIED) == BOARD_11 | BOARD_12 | {"11K2", "11K3", "11L2", "11L3", "11M2"}


def test_an_area_marks_only_its_strategic_hexes(tmp_path):
    players = laid_out(tmp_path).do("mark-control", {})
    players.do("mark-control", {ALLIED: "The Germans hold everything on board 6", AXIS: "11Z9"})
    assert held(players, AXIS) == BOARD_6 | {"11Z9"}
    with pytest.raises(BadInput, match="no Strategic Terrain there"):
        players.do("mark-control", {AXIS: "12A-C"})


def test_a_hex_is_added_or_struck_and_undo_takes_that_back(tmp_path):
    players = laid_out(tmp_path).do("mark-control", {})

    def toggle(name):
        front = current_front(players.seat.view)
        players.seat.record(*add_or_strike(players.seat.view, front, front.layout.parse_hex(name)))

    toggle("6C4")
    toggle("6D4")
    assert players.state.terrain_changes == ("6C4 is not Strategic", "6D4 is Strategic")
    assert "6C4" not in players.state.control and players.state.control["6D4"] is ALLIED
    toggle("6C4")
    assert players.state.terrain_changes == ("6D4 is Strategic",)
    for _ in range(3):
        players.seat.undo()
    assert players.state.terrain_changes == () and "6C4" in players.state.control
    with pytest.raises(BadInput, match="no board"):
        players.do("change-terrain", {"changes": "7F4 is woods"})


def test_the_reph_knows_what_is_strategic(tmp_path):
    players = laid_out(tmp_path).do("mark-control", {ALLIED: "boards 11 and 12"}).answer("2.2", {})
    as_found(retype(players, german="6C4: 548 / 6D8: 548 / 6M9: 548, trench / 11I6: 548 / 11J5: 548"))
    assert labels(players.to("2.10")) == [f"{name} to the German side" for name in ("6C4", "6M9", "11I6")]


def test_a_cards_bridge_crosses_the_river_of_the_terrain(tmp_path):
    Board().river(2).paint("C2", BRIDGE, 0, size=20).paint("N5 GG9", BUILDING).save(tmp_path, "40")
    players = with_terrain(Players("sunrise-bridge"), tmp_path, "40").do("lay-map", {}).do("mark-control", {})
    assert players.state.plan.rivers[0].crossings == ("40C2", "40Q2")
    assert held(players, AXIS) == {"40N5", "40Q1", "40Q2", "40Q3", "40Q4"}
    players.do("change-terrain", {"changes": "40C2 has no bridge"})
    assert players.state.plan.rivers[0].crossings == ("40Q2",)


def test_a_map_file_carries_the_changes_to_the_command_and_back(run, tmp_path):
    players = laid_out(tmp_path).do("change-terrain", {"changes": "12A5 is a hut"})
    write_from(players.seat.view, tmp_path / "map.yaml")
    hexes = run("map", "map.yaml", "--boards", tmp_path, "--at", "11F4", "11E3", "12A5", "6N3", "--json").json
    assert [(each["terrain"], each["strategic"], each["strategic_as"]) for each in hexes.values()] == [
        (["graveyard"], True, ["graveyard"]),
        (["woods"], True, ["Woods-Line"]),
        (["hut"], True, ["hut"]),
        (["open"], False, []),
    ]
    assert "terrain" not in run("map", "map.yaml", "--at", "11E3", "--json").json["11E3"]
    assert "♣ woods" in run("map", "map.yaml", "--boards", tmp_path).out
    (tmp_path / "bd11").unlink()
    assert "has no bd11" in run("map", "map.yaml", "--boards", tmp_path).error
    other = Players()
    read_into(other.campaign, tmp_path / "map.yaml")
    assert other.state.terrain_changes == ("12A5 is a hut",)


def test_a_cards_wrong_sentence_is_reported_with_its_line(run, tmp_path):
    text = next(path for path in bundled_cards() if path.stem == "sunrise-bridge").read_text(encoding="utf-8")
    (tmp_path / "card.yaml").write_text(text.replace("40Q2, 40Q3", "41Q2"), encoding="utf-8")
    result = run("cards", "check", "card.yaml")
    assert result.status == 1 and 'card.yaml:7: There is no board "41"' in result.out + result.err
