"""North, and edges as the cards write them."""

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from tests.asl.layouts import lay

SQUARE = "2 3 / 19 43"


def edge(boards, text, **more):
    return set(lay(boards, text, **more).edge[Side.ALLIED])


@pytest.mark.parametrize(
    ("north", "east", "south", "west"),
    [
        ("top", "right", "bottom", "left"),
        ("right", "bottom", "left", "top"),
        ("bottom", "left", "top", "right"),
        ("left", "top", "right", "bottom"),
    ],
)
def test_the_compass_turns_with_north(north, east, south, west):
    for point, side in {"north": north, "east": east, "south": south, "west": west}.items():
        assert edge("1", point, north=north) == edge("1", side)


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("The Eastern board edge.", "right"),
        ("E edge", "right"),
        ("any east edge hex(es)", "right"),
        ("anywhere along the west edge of the playing area", "left"),
        ("the north and/or east edges", "top, right"),
        ("the west edge of boards 2 and 19, and the south edge of 19", "left, bottom of 19"),
        ("West edge of 19/2, and the south edge of board 19", "left, bottom of 19"),
        ("the north edge of 2, or the south edge of 2, 19 and 43", "top of 2, bottom"),
        ("board 2's west, north or east side", "left of 2, top of 2"),
        ("board 43's north, east or south edge, or board 19's south edge", "right of 43, bottom"),
        ("the west, north or east side of bd 02", "left of 2, top of 2"),
        ("West-North-East sides of Bd 2", "left of 2, top of 2"),
        ("west, north of 3", "left, top of 3"),
        ("the west edge or board 43's south edge", "left, bottom of 43"),
        ("any edge of board 3", "top of 3, right of 3"),
        ("any edge of board 3 or 43", "top of 3, right, bottom of 43"),
        ("any edge of board 3 and the west edge", "top of 3, right of 3, left"),
        ("any edge", "top, right, bottom, left"),
        ("left of 2 and top of 3", "left of 2, top of 3"),
        ("top of 2, 43", "top of 2, right of 43, bottom of 43"),
        ("the west edge on/between hexes 2A8 and 19A2", "2A8-19A2"),
        ("the west edge from A2 to A5 on board 19", "19A2-A5"),
        ("the north edge between hexrows C and G on board 3", "3C1-3G1"),
        ("the west edge south of 19A5", "19A6-A10"),
        ("the north edge on/east of hexrow M on board 3", "3M1-3GG1"),
        ("the west and south edges from 19A5 to 19K10", "19A5-A10, 19A10-K10"),
        ("19K10 to 19A5", "19A5-A10, 19A10-K10"),
        ("the west, north and east edges from 2A2 to 3GG2", "2A1-A2, top, 3GG1-GG2"),
        ("the north edge from 2A1 to 2N1", "2A1-2N0"),
    ],
)
def test_edges_in_words(text, drawn):
    assert edge(SQUARE, text) == edge(SQUARE, drawn)


@pytest.mark.parametrize("joint", [" ", ", "])
def test_a_river_divides_an_edge(joint):
    layout = lay("40", f"the south edge, and the west edge{joint}south of the river", rivers="A4>GG4")
    assert set(layout.edge[Side.ALLIED]) == edge("40", "bottom, A5-A10")
    assert not layout.edge_doubts[Side.ALLIED]


def test_the_rivers_side_takes_in_every_edge_there():
    text = "any land hex of the map's edge on the river's west side"
    assert edge("7", text, rivers="A4>GG4", north="left") == edge("7", "bottom, A5-A10, GG5-GG10")


@pytest.mark.parametrize(
    ("text", "drawn", "doubt"),
    [
        ("the south edge, and the west edge south of the river", "bottom", "cannot tell what is south of the river"),
        ("a land hex of the east edge", "right", "cannot tell land from water"),
        ("the west edge of boards 2 and 3", "left of 2", "board 3 has no west edge"),
    ],
)
def test_a_part_that_cannot_be_worked_out_is_named(text, drawn, doubt):
    layout = lay(SQUARE, text)
    assert set(layout.edge[Side.ALLIED]) == edge(SQUARE, drawn)
    assert doubt in layout.edge_doubts[Side.ALLIED][0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("the west edge south of the river", "give the river's hexes"),
        ("the west edge south of the road", "not an edge that the map can work out"),
        ("the west edge but not board 2", "not an edge"),
        ("north-east", "not an edge|not a hex"),
        ("the east edge of board 2", "not along an outer edge.*north at the top"),
        ("the north and east edges from 19A5 to 19K10", "not on the same edge"),
        ("2A1 to 43GG10", "top and right edges, or by the .*left"),
    ],
)
def test_an_edge_that_cannot_be_worked_out_says_why(text, reason):
    with pytest.raises(BadInput, match=reason):
        lay(SQUARE, text)
