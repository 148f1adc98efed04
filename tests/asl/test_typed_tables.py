"""A weather table that a player types in must give each roll one result."""

import pytest

from plcompanion.asl.own_tables import OwnTable, drm_words, read_drm, read_rows
from plcompanion.engine.basics.errors import BadInput


@pytest.mark.parametrize(
    "text",
    ["1-2 Wet, 3-5 Moist, 6 Dry", "<3 wet; >5 dry; 3 to 5 moist", "2 or less Wet, 3-5 Moist, 6+ Dry"],
)
def test_the_ends_of_a_table_can_be_written_in_several_ways(text):
    assert read_rows(text, 1) == ((2, "Wet"), (5, "Moist"), (6, "Dry"))


@pytest.mark.parametrize(
    ("text", "dice", "complaint"),
    [
        ("1-6 Dry", 1, "Give every row"),
        ("1-3 Wet, 3-6 Dry", 1, "overlaps"),
        ("1-2 Wet, 4-6 Dry", 1, r"result of 3\."),
        ("1-2 Wet, 5-6 Dry", 1, r"result of 3-4\."),
        ("2-3 Wet, 4-6 Dry", 1, "as low as 1"),
        ("2-3 Wet, 4-11 Dry", 2, "as high as 12"),
        ("1-9 Wet, 10 Dry", 1, "a table for a DR"),
        ("1-2 Wet, 3-5 Moist 6 Dry", 1, "looks like several"),
        ("3-1 Wet, 4-6 Dry", 1, "backwards"),
    ],
)
def test_a_table_with_a_gap_or_an_overlap_is_refused(text, dice, complaint):
    with pytest.raises(BadInput, match=complaint):
        read_rows(text, dice)


def test_a_drm_is_for_the_whole_year_or_for_the_months_named():
    table = OwnTable("G16.3", (1,), 1, (), read_drm("Jan, Feb +1; Jun-Aug -2"))
    assert [table.modifier(month).value for month in range(1, 13)] == [1, 1, 0, 0, 0, -2, -2, -2, 0, 0, 0, 0]
    assert (read_drm(drm_words(table)), read_drm("-1"), read_drm("")) == (table.drm, (-1,) * 12, (0,) * 12)
    with pytest.raises(BadInput, match="Give one DRM"):
        read_drm("Jan +1, Feb")
