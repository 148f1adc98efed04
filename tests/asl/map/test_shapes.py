"""Board names, and boards that are not 33 by 10."""

import pytest

from plcompanion.asl.map.plan import parse_boards
from plcompanion.asl.map.shapes import board_name
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from tests.asl.layouts import lay


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("4", ["4", "04", " 004 ", "bd 4", "Bd. 4", "bd04", "board 4", "Board #4", "mapboard 4", "b4", "4."]),
        ("11r", ["11R", "r11"]),
        ("1a", ["1A", "bd1a", "01a"]),
        ("y", ["Y", "bdy", "board y"]),
        ("b", ["b", "bd b"]),
        ("17z", ["17z"]),
        ("isk", ["iSK"]),
    ],
)
def test_a_board_has_one_name(name, spellings):
    assert {board_name(text) for text in spellings} == {name}


@pytest.mark.parametrize("text", ["", "RB", "eleven", "1234", "4 5", "-", "board", "25e"])
def test_what_is_no_known_board_is_refused(text):
    with pytest.raises(BadInput, match=r"not a board|shape of board"):
        board_name(text)


def test_boards_as_players_list_them():
    assert parse_boards("boards 02 and 19 / bd 11r, bd12r.") == (("2", "19"), ("11r", "12r"))
    with pytest.raises(BadInput, match="boards or rows"):
        parse_boards("2 19; 11 12")


# 17 by 20 is nine hexrows of 20 and eight of 21; 15 by 5 is eight of 5 and seven of 6.
@pytest.mark.parametrize(
    ("boards", "count"),
    [
        ("1a", 348),
        ("1br", 348),
        ("a", 82),
        ("y", 346),
        ("17z", 346),
        ("isk", 346),
        ("1a 1b", 2 * 348 - 20),
        ("1a / 2a", 2 * 348 - 8),
        ("1a 1b / 2", 2 * 348 + 346 - 20 - 16),
        ("1a 2 / - 3", 348 + 2 * 346 - 20 - 16),
        ("a b / c d", 4 * 82 - 2 * 5 - 2 * 7),
    ],
)
def test_each_board_has_its_true_number_of_hexes(boards, count):
    assert len(lay(boards).playable) == count


@pytest.mark.parametrize(
    ("boards", "start", "end", "distance"),
    [
        ("1a", "A1", "A20", 19),
        ("1b", "Q5", "GG5", 16),
        ("1a 1b", "1aQ15", "1bQ15", 0),
        ("1a 1ar", "1aQ1", "1a'Q20", 0),
        ("1a 2 / - 3", "1aQ10", "2A10", 0),
        ("1a 2 / - 3", "1aQ11", "3A1", 0),
        ("2 1b / 3 -", "3GG10", "1bQ20", 0),
        ("1a 1b / 2", "1aB20", "2B0", 0),
        ("1a 1b / 2", "1bFF20", "2FF0", 0),
        ("- 1b / 2", "1bR20", "2R0", 0),
        ("a br", "aO1", "bO5", 0),
    ],
)
def test_how_they_join(boards, start, end, distance):
    layout = lay(boards)
    assert layout.parse_hex(start).distance(layout.parse_hex(end)) == distance


def test_their_edges_and_shared_hexes():
    layout = lay("1a 1b / 2", "east")
    assert layout.edge[Side.ALLIED] == layout.parse_area("1bGG, 2GG")
    assert layout.name(layout.parse_hex("2B0")) == "1aB20"
    assert layout.name(layout.parse_hex("Z15")) == "1bZ15"
    assert layout.parse_hex("1A F4") == layout.parse_hex("01aF4") == layout.parse_hex("1a-F4")


@pytest.mark.parametrize(
    ("boards", "place", "reason"),
    [
        ("1a", "1aZ5", "no hexrow Z: it is 17 by 20, hexrows A to Q"),
        ("1b", "1bC5", "no hexrow C: it is 17 by 20, hexrows Q to GG"),
        ("1a", "C21", "runs from 1 to 20"),
        ("a", "aC6", "runs from 1 to 5"),
        ("1a 2 / 3", "", "1a is 20 hexes deep.*board 3"),
        ("a 2", "", "Deluxe board.*cannot join board 2"),
        ("i y", "", "write iSK"),
        ("7c", "", "shape of board .7c. is not known"),
    ],
)
def test_what_cannot_be_says_why(boards, place, reason):
    with pytest.raises(BadInput, match=reason):
        lay(boards).parse_hex(place)
