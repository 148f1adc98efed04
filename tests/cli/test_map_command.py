from collections import Counter
from pathlib import Path

import pytest

MAP = """\
boards: [["2", "19"], ["11r", "12r"]]
edges: {allied: [left], axis: [right, top]}
control:
  allied: [2C5, 2H3]
  axis: [19X3]
"""


@pytest.fixture(autouse=True)
def map_file(run):
    Path("m.yaml").write_text(MAP)


def test_each_hex_is_given_as_it_was_typed(run):
    assert run("map", "m.yaml", "--at", "2C5", "19 x3", "--json").json == {
        "2C5": {"allied": "friendly", "axis": "enemy"},
        "19 x3": {"allied": "enemy", "axis": "friendly"},
    }


def test_text_says_why(run):
    assert "2 hexes from Allied-held 2C5" in run("map", "m.yaml", "--at", "2C7").out


def test_json_without_hexes_gives_them_all(run):
    assert {"2C5", "11F4", "12F4"} < run("map", "m.yaml", "--json").json.keys()


def test_the_drawing_marks_each_strategic_hex(run):
    picture = run("map", "m.yaml").out.partition("● Allied")[0]
    assert (picture.count("●"), picture.count("▲"), picture.count("@")) == (2, 1, 0)


def test_a_hex_that_is_not_there_says_why(run):
    assert "no board" in run("map", "m.yaml", "--at", "2C5", "7A1").error


@pytest.mark.parametrize(("key", "condition"), [("", "friendly"), ("house rules: [clusters block]", "isolated")])
def test_the_file_may_adopt_the_house_rule_on_lines(run, key, condition):
    wall = "control: {allied: [Y5, Q5], axis: [Q2, Q6, Q10]}"
    Path("m.yaml").write_text(f"boards: 1\nedges: {{allied: left, axis: right}}\n{wall}\n{key}")
    assert run("map", "m.yaml", "--at", "Y5", "--json").json["Y5"]["allied"] == condition


def test_at_takes_a_hex_as_players_write_it(run):
    typed = ["bd 2 C5", "02C5", "2-C5", "b2 C5", "C5 on board 2."]
    assert run("map", "m.yaml", "--at", *typed, "--json").json == {
        text: {"allied": "friendly", "axis": "enemy"} for text in typed
    }


def test_the_drawing_shows_north_and_the_edges_follow_it(run):
    Path("m.yaml").write_text(MAP.replace("[left]", "[south]") + "north: right")
    assert "→ north" in run("map", "m.yaml").out
    assert "on the Allied edge" in run("map", "m.yaml", "--at", "2A5").out


def test_a_part_of_an_edge_that_cannot_be_worked_out_is_named(run):
    Path("m.yaml").write_text(MAP.replace("[left]", "[the south edge, and the west edge south of the river]"))
    result = run("map", "m.yaml", "--at", "2C5", "--json")
    assert "2C5" in result.json
    assert "Allied edge: The map cannot tell what is south of the river" in result.err


def test_a_wide_map_in_a_pipe_keeps_every_hexrow(run):
    Path("m.yaml").write_text("boards: 1 2 3 4 5 6\nedges: {allied: left, axis: right}\ncontrol: {axis: [3C5>O5]}")
    assert run("map", "m.yaml").out.partition("● Allied")[0].count("▲") >= len("CDEFGHIJKLMNO")


def test_a_file_of_1_0_0_with_lettered_boards_reads_as_it_did_with_one_more_line(run):
    """The figures are those that 1.0.0 gave for this file."""
    old = MAP.replace('[["2", "19"], ["11r", "12r"]]', '[["1a", "1b"], ["04", "a"]]').replace("right, top", "right")
    old = old.replace("2C5, 2H3", "1aZ5, 04R5").replace("19X3", "1bF4, aGG9")
    Path("old.yaml").write_text(old)
    assert "old.yaml:1" in run("map", "old.yaml").error
    Path("old.yaml").write_text(f"shapes: standard\n{old}")
    conditions = Counter(place["allied"] for place in run("map", "old.yaml", "--json").json.values())
    assert conditions == {"uncontrolled": 509, "friendly": 440, "enemy": 383}
    assert run("map", "old.yaml", "--at", "04R5", "--json").json == {"04R5": {"allied": "friendly", "axis": "enemy"}}
