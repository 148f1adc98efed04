"""Each table against its printed figures. A column lists one result for each Final roll, from its first."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from plcompanion.asl import weather
from plcompanion.engine.basics.dice import check_dice
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import clean_text
from plcompanion.games.platoon_leader.tables import fp_table
from plcompanion.games.platoon_leader.tables import reph as tables
from plcompanion.games.platoon_leader.tables.index import TABLES, find_table

GO, STAY, LOST = ("redeploys",), ("remains",), ("eliminated",)
REDUCED, REPLACED = ("reduced",), ("replaced",)
C, G, OC, M, MO, F, S = "Clear", "Clear & Gusty", "Overcast", "Mud", "Mud & Overcast", "Fog/Mist", "Snow"
HEAT = ["Hero"] * 3 + ["Hero and Battle Hardened"] * 2 + ["Battle Hardened"] * 2 + ["Berserk, so Battle Hardened"] * 3

PRINTED = {
    ("cp", "low"): (2, 2, [17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7]),
    ("cp", "mid"): (2, 2, [25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15]),
    ("cp", "high"): (2, 2, [34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24]),
    ("leader", "standard"): (2, 2, ["10-2", "9-2", "9-2", "9-1", "8-1", "8-0", "8-0", "7-0", "6+1"]),
    ("leader", "japanese"): (2, 2, ["10-1", "10-0", "10-0", "9-1", "9-0", "8-0", "8-0", "8+1", "8+1"]),
    ("leader", "finnish"): (2, 2, ["10-1", "10-0", "10-0", "9-1", "9-1", "9-0", "9-0", "8-0", None]),
    ("leader", "armor"): (2, 2, ["10-2", "9-2", "9-2", "9-1", "8-1", None, None, None, None]),
    ("oba", ""): (2, 4, ["plentiful", *["normal"] * 6, "scarce"]),
    ("elr", ""): (2, 3, [1, *[0] * 9, -1]),
    ("promotion", ""): (1, 0, [4, 3, 2, 2, 1, 1, 0]),
    ("disease", ""): (1, 3, [1, 2, 2, 2]),
    ("evacuation", ""): (1, 2, ["remains", "evacuated"]),
    ("clearance", ""): (1, 1, ["cleared"] * 3 + ["no effect"]),
    ("redeploy", "infantry"): (2, 9, [GO, GO + REDUCED, GO + REPLACED, STAY + REPLACED]),
    ("redeploy", "vehicle"): (2, 9, [GO, STAY, STAY, ("abandoned",)]),
    ("redeploy-isolated", "infantry"): (2, 6, [GO, GO + REPLACED, GO + REDUCED, *[STAY + REDUCED] * 3, LOST]),
    ("redeploy-isolated", "vehicle"): (2, 6, [GO, GO, STAY, *[LOST] * 4]),
    ("shock", ""): (1, 1, ["recovers"] * 3 + ["wreck"] * 3),
    ("dual-attack", ""): (1, 1, ["axis"] * 3 + ["allied"] * 3),
    ("heat-of-battle", ""): (2, 2, [*HEAT, "Surrender, so eliminated"]),
    ("heat-of-battle", "in-play"): (2, 2, [*HEAT[:7], "Berserk", "Berserk", "Berserk", "Surrender"]),
    ("wound", ""): (1, 1, ["wounded"] * 4 + ["dies"] * 2),
    ("weather", "dec-feb"): (2, 2, [G, OC, MO, G, S, C, G, S, S, S, S]),
    ("weather", "mar"): (2, 2, [M, M, G, OC, C, G, C, F, M, MO, S]),
    ("weather", "apr-may"): (2, 2, [M, M, G, OC, C, G, C, F, M, MO, OC]),
    ("weather", "jun-aug"): (2, 2, [OC, G, F, OC, C, C, C, C, G, M, MO]),
    ("weather", "sep-oct"): (2, 2, [F, G, M, OC, C, C, C, G, M, MO, OC]),
    ("weather", "nov"): (2, 2, [F, G, M, OC, C, C, C, G, M, MO, S]),
    ("fog", "kind"): (1, 1, ["Mist"] * 5 + ["Fog"]),
    ("fog", "level"): (1, 1, [f"up to level {level}" for level in (-1, 0, 1, 2, 3, 4)]),
    ("fog", "density"): (1, 1, ["+1", "+2", "+2", "+3", "+3", "+3"]),
    ("wind", "force"): (1, 1, ["No wind"] * 3 + ["Mild Breeze"] * 2 + ["Heavy Wind"]),
    ("wind", "direction"): (1, 1, [f"direction {face}" for face in "123456"]),
    ("ec", ""): (1, 0, ["Snow", "Mud", "Wet", "Moist", "Moderate", "Dry", "Very Dry"]),
    ("night", "cloud"): (1, 2, ["None", "Scattered", "Scattered", "Overcast"]),
    ("night", "moon"): (1, 1, ["Full", "Full", "Half", "Half", "None", "None"]),
}


def printed(key, final):
    _, first, column = PRINTED[key]
    return column[max(0, min(final - first, len(column) - 1))]


def test_no_table_is_left_out():
    assert set(PRINTED) == {(name, column) for name, columns in TABLES.items() for column in columns}


@pytest.mark.parametrize("key", PRINTED, ids=" ".join)
def test_every_cell_and_its_exact_odds(key):
    table, dice = find_table(*key), PRINTED[key][0]
    assert [table.result(final) for final in range(-12, 30)] == [printed(key, final) for final in range(-12, 30)]
    throws = [sum(faces) for faces in product(range(1, 7), repeat=dice)]
    for drm in (-7, -1, 0, 2, 9):
        readings = [table.wording(printed(key, total + drm)) for total in throws]
        odds = Counter()
        for line in table.lines(drm):
            odds[table.wording(line.result)] += line.chance
        assert odds == {each: Fraction(readings.count(each), len(throws)) for each in readings}
        assert [(line.roll, line.final, line.chance) for line in table.lines(drm)] == [
            (total, total + drm, Fraction(throws.count(total), len(throws))) for total in sorted(set(throws))
        ]


def test_a_row_is_labelled_as_printed():
    assert [tables.OBA.span(final) for final in (-1, 4, 5, 10, 11, 15)] == ["≤4", "≤4", "5-10", "5-10", "≥11", "≥11"]
    assert tables.PROMOTION.span(1) == "1"


def test_elr_rises_only_to_four_and_falls_only_to_zero():
    assert [tables.next_elr(elr, 1) for elr in range(6)] == [1, 2, 3, 4, 4, 5]
    assert [tables.next_elr(elr, 0) for elr in range(6)] == [0, 1, 2, 3, 4, 5]
    assert [tables.next_elr(elr, -1) for elr in range(6)] == [0, 0, 1, 2, 3, 4]


def test_san_comes_back_within_two_and_five():
    assert [tables.adjusted_san(san) for san in range(8)] == [2, 2, 2, 3, 4, 5, 5, 5]


def test_the_fp_table():
    costs = {}
    for work in fp_table.FORTIFICATION_ITEMS:
        costs.setdefault(work.kind, []).append(work.cost)
    assert costs == {
        **{"foxhole": [2, 3, 4], "sangar": [2], "trench": [9], "a-t ditch": [18], "a-p mine": [2], "a-t mine": [5]},
        **{"a-b mine": [8], "dummy minefield": [2], "roadblock": [12], "wire": [12], "tetrahedron": [15]},
        **{"panji": [4], "pillbox": [2], "fortified building": [12], "tunnel": [12], "cave": [15], "?": [1]},
        **{"cave complex": [7], "hip": [2, 1, 1, 1, 4], "booby trap": [15], "trip flare": [1], "set dc": [10]},
    }


def test_hip_is_rounded_down_and_free_japanese_hip_up():
    assert [fp_table.hip_limit(2 * squads) / 2 for squads in (3, 4, 7, 19, 20)] == [0, 0.5, 1, 2.5, 3]
    assert [fp_table.free_japanese_hip(2 * squads) for squads in (0, 1, 10, 11)] == [0, 1, 1, 2]


def test_ec_by_month_and_by_weather():
    assert list(weather.EC_MONTH_DRM.values()) == [-3, -3, -2, -1, 0, 1, 2, 2, 1, 0, -1, -2]
    skies = ("Mist", "Falling Snow", "Ground Snow", "Mud & Overcast", "Deep Snow", "Extreme Winter", "Clear")
    assert list(map(weather.forced_ec, skies)) == ["Moist", "Moist", "Wet", "Mud", "Snow", "Snow", None]


def test_base_nvr():
    assert weather.base_nvr("None", "Overcast", snow=False) == 1
    assert weather.base_nvr("Half", "Scattered", snow=False) == 3
    assert weather.base_nvr("Full", "None", snow=True) == 8


@pytest.mark.parametrize("faces", [(), (7,), (0, 6), (3, 7), (3,), (3, 4, 5)])
def test_bad_dice_say_what_is_wanted(faces):
    with pytest.raises(BadInput, match=r"1 to 6|two dice"):
        check_dice(faces, 2)


@pytest.mark.parametrize("asked", [("cpp",), ("cp", "medium"), ("elr", "low")])
def test_an_unknown_table_or_column_is_named(asked):
    with pytest.raises(BadInput, match=asked[-1]):
        find_table(*asked)


def test_text_is_kept_as_typed_unless_it_could_command_the_terminal():
    assert clean_text(" [HIP] <b> 高地 ") == "[HIP] <b> 高地"
    for text in ("a\x1b[2J", "a\nb", "a\u202eb", "a" * 201):
        with pytest.raises(BadInput):
            clean_text(text)
