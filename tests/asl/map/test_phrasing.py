"""Hexes as players and scenario cards write them."""

import pytest

from plcompanion.engine.basics.errors import BadInput
from tests.asl.layouts import lay, named

R5 = [
    *("04R5", "4R05", "4oR5", "4R5.", "4R5;", "(4R5)", "“4R5”", "4\tR5", "4R5h1", "4R5En", "4R5 (level 1)"),
    *("4-R5", "4 - R5", "4–R5", "4.R5", "4/R5", "4:R5", "4_R5", "b4 R5", "b4R5", "b4/R5", "building 4R5", "in 4R5"),
    *("bd 4 R5", "Bd. 4 R5", "bd4 r5", "bd04R5", "board 4 hex R5", "Board #4: R5", "mapboard 4 R5", "on board 4: R5"),
    *("R5 on board 4", "hex R5 of board 4.", "R5 on 4", "R5 (bd 4)", "R5 (4)", "r5(b4)", "4R5 on board 4"),
]


@pytest.mark.parametrize("text", R5)
def test_one_hex_alone_or_as_a_list(text):
    layout = lay("4 5")
    assert layout.name(layout.parse_hex(text)) == "4R5"
    assert named(layout, layout.parse_area(text)) == {"4R5"}


@pytest.mark.parametrize("boards", ["4", "4 5"])
@pytest.mark.parametrize("text", ["b4 R5", "B4 R5", "b4 r5", "board 4, hex R5", "R5, bd 4", "R5 board 4"])
def test_where_one_hex_is_wanted_these_have_one_reading(boards, text):
    layout = lay(boards)
    assert layout.name(layout.parse_hex(text)) == "4R5"


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("4R5; 5S6;\n11T7\t4U8.", "4R5, 5S6, 11T7, 4U8"),
        ("4R5. 5S6 & 11T7 + 4U8", "4R5, 5S6, 11T7, 4U8"),
        ("- 4R5, - 5S6 or 5T7", "4R5, 5S6, 5T7"),
        ("4R5/S6", "4R5, 4S6"),
        ("R5, S6 and T7 on board 4", "4R5, 4S6, 4T7"),
        ("R5 on board 4 and S6 on board 5, 11T7", "4R5, 5S6, 11T7"),
        ("R5 (bd 4)\nS6 (bd 5)", "4R5, 5S6"),
        ("11F4, R5 on board 4", "11F4, 4R5"),
        ("on board 4: R5, S6; on board 5: T7", "4R5, 4S6, 5T7"),
        ("b4 R5, b5 S6", "4R5, 5S6"),
        ("b11 F4", "11F4"),
        ("4F4, B4 C4", "4F4, 4B4, 4C4"),
        ("4F4, B4-D6", "4F4, 4B4-4D6"),
        ("hexrows A-P on board 11", "11A-P"),
        ("Hex rows A thru P on board 11.", "11A-P"),
        ("rows A through P, inclusive, on board 11", "11A-P"),
        ("board 11 hexrows A to P", "11A-P"),
        ("11A..P", "11A-P"),
        ("rows R-GG on boards 4, 5 and 11", "4R-GG, 5R-GG, 11R-GG"),
        ("A-P on boards 4 and 5, 11 F4", "4A-P, 5A-P, 11F4"),
        ("between hexrows J and T on board 5", "5J-T"),
        ("on/between 4Q10 and 4GG10", "4Q10-4GG10"),
        ("from 4C2 to 4C5", "4C2, 4C3, 4C4, 4C5"),
        ("4-R5 - 4-T6", "4R5-4T6"),
        ("4.R5-4.T6", "4R5-4T6"),
        ("4C1 -> E2 → E4", "4C1>E2>E4"),
        ("4O3-N3-O4-N4", "4O3, 4N3, 4O4, 4N4"),
        ("4F4-6 G5", "4F4, 4F5, 4F6, 4G5"),
        ("all of bd 5", "board 5"),
    ],
)
def test_lists(text, short):
    layout = lay("4 5 11")
    assert layout.parse_area(text) == layout.parse_area(short)


def test_on_one_board_no_board_is_needed():
    layout = lay("4")
    assert layout.parse_area("A to P") == layout.parse_area("4A-P")
    assert named(layout, layout.parse_area("hex R5")) == {"4R5"}
    assert named(layout, layout.parse_area("B4 R5")) == named(layout, layout.parse_area("b4 r5")) == {"4B4", "4R5"}


@pytest.mark.parametrize(
    ("boards", "text", "one", "other"),
    [
        ("4", "b4 R5", "4R5", "B4 and R5"),
        ("4 5", "B4 R5", "4R5", "B4 and R5"),
        ("4 5", "hex R5", "4R5", "5R5"),
        ("4 5", "A to P", "4A", "5A"),
        ("4 5", "4F4 to H6", "4F4-4H6", "4F4>4H6"),
        ("4 5", "4F4-5 G5", "4F4-5, G5", "4F4-5G5"),
        ("4 5", "4F4, G5, H6 on board 5", "board 4", "board 5"),
        ("4 5", "4F4 on board 5", "board 4", "board 5"),
        ("4 5", "board 4, hex R5", "only 4R5", "all of board 4"),
        ("4", "R5 bd 4", "only 4R5", "all of board 4"),
    ],
)
def test_two_readings_are_both_named(boards, text, one, other):
    with pytest.raises(BadInput) as caught:
        lay(boards).parse_area(text)
    assert one in str(caught.value) and other in str(caught.value)


@pytest.mark.parametrize(
    "text", ["only hexrows A-P", "all but 4R5", "north of hexrow M", "4R5H1", "R5 on board 7", "R5 on 4/5", "- R5 - T7"]
)
def test_words_that_change_the_meaning_are_not_passed_over(text):
    with pytest.raises(BadInput):
        lay("4").parse_area(text)


def test_a_river_takes_the_same_hexes():
    river = lay("7 8", rivers="7/A5 to 7/GG5; 8A5>C5; bridges Q5 on board 7; 7S5; frozen.").rivers[0]
    assert (len(river.hexes), len(river.crossings), river.frozen) == (35, 2, True)
