"""Boards, names, edges, and the ways that players write them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan, River, format_boards, format_rivers, parse_boards, parse_rivers
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from tests.asl.layouts import lay, named

SQUARE = "2 19 / 19r 2r"


@pytest.mark.parametrize(
    ("boards", "start", "end", "distance"),
    [
        ("1", "T6", "V4", 3),
        ("1", "T6", "U5", 2),
        ("1", "Z9", "EE4", 8),
        ("1", "I4", "D5", 5),
        ("1", "FF6", "EE8", 2),
        ("1", "A1", "GG10", 32),
        (SQUARE, "2GG8", "19A8", 0),
        (SQUARE, "2FF8", "19B8", 2),
        (SQUARE, "2FF10", "19'B10", 0),
        (SQUARE, "2EE10", "19'C10", 1),
        (SQUARE, "2GG10", "19A10", 0),
        (SQUARE, "19'A10", "2'GG10", 0),
        (SQUARE, "2GG10", "19'A10", 1),
        ("y / z", "yR10", "zR0", 0),
        ("y / z", "yQ10", "zQ1", 1),
        ("y / z", "yR9", "zR1", 2),
        ("y / z", "yQ5", "zQ5", 10),
        ("y zr", "yGG5", "zGG6", 0),
        ("y zr", "yEE3", "zEE3", 7),
    ],
)
def test_distances(boards, start, end, distance):
    layout = lay(boards)
    assert layout.parse_hex(start).distance(layout.parse_hex(end)) == distance


@pytest.mark.parametrize("boards", ["1", "1r"])
@pytest.mark.parametrize(("centre", "around"), [("D4", "1C4 1C5 1D3 1D5 1E4 1E5"), ("B0", "1A1 1B1 1C1")])
def test_neighbours(boards, centre, around):
    layout = lay(boards)
    assert named(layout, filter(layout.playable.__contains__, layout.parse_hex(centre).adjacent())) == set(
        around.split()
    )


@pytest.mark.parametrize(("boards", "count"), [("1", 346), ("1 2", 692 - 10), ("1 / 2", 692 - 16)])
def test_joined_boards_share_their_half_hexes(boards, count):
    assert len(lay(boards).playable) == count


@pytest.mark.parametrize(
    ("boards", "names"),
    [("1 / 2", ["1R10", "2R0"]), ("1r / 2r", ["2R10", "1R0"]), ("1 / 2r", ["1B10", "2FF10"]), ("1 2", ["2A3", "1GG3"])],
)
def test_a_shared_hex_is_named_for_its_printed_half_or_the_north_east(boards, names):
    layout = lay(boards)
    assert layout.names(layout.parse_hex(names[1])) == names


@pytest.mark.parametrize("boards", [SQUARE, "1a 1b / 1 o", "r rr rr", "1ar 2 / - isk / 17z", "a b / br l"])
def test_every_name_reads_back_as_its_hex(boards):
    layout = lay(boards)
    assert all(layout.parse_hex(name) == place for place in layout.hexes for name in layout.names(place))


@pytest.mark.parametrize("text", ["11F4", "11f4", " 11 f4 ", "11 F 4", "11oF4", "board 11 hex F4", "F4", "f 4"])
def test_ways_to_write_a_hex(text):
    layout = lay("11 12", unplayable="12A-P")
    assert layout.name(layout.parse_hex(text)) == "11F4"


@pytest.mark.parametrize("boards", ["11 12", "11r 12"])
@pytest.mark.parametrize(
    ("text", "hexes"),
    [
        ("11F4,12G5 12 h6", "11F4 12G5 12H6"),
        ("11F4, G5 and H6", "11F4 11G5 11H6"),
        ("11F4-11G5", "11F4 11F5 11G4 11G5"),
        ("11 g5 - f4", "11F4 11F5 11G4 11G5"),
        ("11F4-6", "11F4 11F5 11F6"),
        ("11B0-D0", "11B0 11D0"),
        ("11C1>E2>E4", "11C1 11D1 11E2 11E3 11E4"),
        ("11C", " ".join(f"11C{n}" for n in range(1, 11))),
        ("", ""),
    ],
)
def test_ways_to_write_an_area(boards, text, hexes):
    layout = lay(boards)
    assert named(layout, layout.parse_area(text)) == set(hexes.split())


def test_larger_areas():
    layout = lay("11 12")
    assert named(layout, layout.parse_area("11FF4-12B4")) == {"11FF4", "12A4", "12B4"}
    assert len(layout.parse_area("11A-D")) == 42
    assert len(layout.parse_area("11F4, board 12")) == 347


def test_a_stray_number_does_not_mark_a_whole_board():
    with pytest.raises(BadInput, match="write board 5"):
        lay("4 5").parse_area("4F4, 5")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("13F4", 'no board "13" on this map, which has 11, 12'),
        ("11A0", "hexrow A runs from 1 to 10"),
        ("11B11", "hexrow B runs from 0 to 10"),
        ("11HH4", "no hexrow HH"),
        ("F4", "11F4 or 12F4"),
        ("12Z4", "12Z4 is not playable"),
        ("11F", "not a hex"),
        ("11F4-H6", "one hex is wanted"),
        ("11F4-", "a hex at each end"),
        ("", "not a hex"),
    ],
)
def test_a_hex_that_does_not_exist_says_why(text, reason):
    with pytest.raises(BadInput, match=reason):
        lay("11 12", unplayable="12R-GG").parse_hex(text)


def test_capitals_tell_a_lettered_board_from_a_hexrow():
    layout = lay("1 1a")
    assert layout.parse_hex("1AA5") != layout.parse_hex("1aA5")
    with pytest.raises(BadInput, match=r"1AA5 or 1aA5\?"):
        layout.parse_hex("1aa5")


def test_unplayable_hexrows_leave_the_other_half_of_a_shared_hex():
    one, both = lay("1 / 2", unplayable="1A-P"), lay("1 / 2", unplayable="1A-P, 2A-P")
    shared = one.parse_hex("1B10")
    assert shared not in both.playable
    assert shared not in lay("1 / 2", unplayable="1B10").playable


@pytest.mark.parametrize(
    ("boards", "unplayable", "edge", "hexes"),
    [
        ("1 2 / 3 4", "", "left", "1A 3A"),
        ("1 2r", "", "Right", "2A"),
        ("1", "", "top", "1A1 C1 E1 G1 I1 K1 M1 O1 Q1 S1 U1 W1 Y1 AA1 CC1 EE1 GG1 B0-FF0"),
        ("1 / 2", "1A-P, 2A-P", "left", "1Q 2Q"),
        ("1 / 2", "1A-P", "left", "1Q 2A"),
        ("- 1 / 2 3", "", "left", "1A 2A"),
        ("1 / 2", "", "left of 2", "2A"),
        ("1 / 2", "", "2 left, 1 right", "2A 1GG"),
        ("1 / 2", "", "1A9-2A2", "1A9 1A10 2A1 2A2"),
        ("1", "", "E1-C1", "C1 D0 E1"),
        ("1", "", "A5", "A5"),
        ("1 / 2 / 3", "", "board 2", "2A 2GG"),
    ],
)
def test_edges(boards, unplayable, edge, hexes):
    layout = lay(boards, edge, unplayable)
    assert set(layout.edge[Side.ALLIED]) == set(layout.parse_area(hexes))


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        ({"boards": ""}, "needs a board"),
        ({"boards": "eleven"}, "not a board"),
        ({"boards": "1 " * 13}, "up to 12 boards"),
        ({"edges": "lfet"}, "not an edge"),
        ({"edges": "right of 1"}, "not along an outer edge"),
        ({"edges": "left of 1 top of 2"}, "commas"),
        ({"edges": "1F4"}, "not along an outer edge"),
        ({"edges": "1A5-2GG5"}, "not on the same edge"),
        ({"unplayable": "1, 2"}, "no playable hex"),
        ({"unplayable": "1A-2C"}, "two boards"),
        ({"unplayable": "1A-C4"}, "not an area"),
        ({"rivers": "1Q; bridge 1R5"}, "1R5 is not in a hex of its river"),
        ({"rivers": "1Q; boats Greek"}, "not a side"),
        ({"rivers": "1Q; frozen no"}, "says nothing about a river"),
        ({"rivers": "; frozen"}, "starts with its hexes"),
    ],
)
def test_a_bad_plan_says_why(parts, reason):
    with pytest.raises(BadInput, match=reason):
        lay(**{"boards": "1 2", **parts})


def test_a_plan_survives_its_text_form_and_json():
    rivers = parse_rivers("7A5>GG5; Bridge: 7Q5; fords 7C5, 7E5; frozen; boats axis allied / 8Q")
    assert rivers == (River(("7A5>GG5",), ("7Q5", "7C5", "7E5"), True, ("allied", "axis")), River(("8Q",)))
    assert parse_rivers(format_rivers(rivers)) == rivers
    plan = MapPlan(parse_boards("7, 8R / - 9"), ("left",), ("top of 8",), ("9A-C",), rivers)
    assert format_boards(plan.boards) == "7 8r / - 9"
    adapter = TypeAdapter(MapPlan)
    assert layout_of(adapter.validate_json(adapter.dump_json(plan))) is layout_of(plan)


SCRAPS = [*"120Abro'->,;/:  ²ßİ\x1b\n", "1a", "10", "GG", "1F4", "left", "of", "board", "frozen", "ford", "boats axis"]
SCRAPS += [
    *".()~",
    " on board 1",
    " to ",
    "b1 ",
    "west ",
    " and ",
    "any edge",
    " south of the river",
    "between ",
    "'s ",
]


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(st.lists(st.sampled_from(SCRAPS), max_size=7).map("".join) | st.text(max_size=8))
def test_any_text_is_understood_or_refused_in_a_sentence(text):
    layout = lay("1 1a")
    with suppress(BadInput):
        assert parse_rivers(format_rivers(parse_rivers(text))) == parse_rivers(text)
    for read in (
        lambda: {layout.parse_hex(text)},
        lambda: layout.parse_area(text),
        lambda: lay(text).playable,
        lambda: lay("1", edges=text).playable,
        lambda: lay("1", unplayable=text).playable,
        lambda: lay("1", rivers=text).playable,
    ):
        try:
            assert all((place.x + place.y) % 2 for place in read())
        except BadInput as error:
            assert str(error).endswith((".", "?"))
            assert str(error).isprintable()
