"""Rule 1.2 on made-up boards, the sentences that change them, and areas."""

from dataclasses import replace

import pytest

from plcompanion.asl.map.areas import read_area
from plcompanion.asl.map.compass import Direction
from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.map.plan import MapPlan, parse_boards, parse_rivers
from plcompanion.asl.map.shapes import HEXROWS
from plcompanion.asl.terrain.boards import BoardTerrain, MapTerrain
from plcompanion.asl.terrain.changes import read_change, sentences_in
from plcompanion.asl.terrain.kinds import TerrainKind
from plcompanion.asl.terrain.laid import lay_terrain
from plcompanion.asl.terrain.rivers import with_rivers
from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.front.strategic import strategic_terrain

RIVER = " ".join(f"{hexrow}5" for hexrow in HEXROWS)


def board(name, levels=(), **kinds):
    return BoardTerrain(name, "", tuple((TerrainKind[kind.upper()], hexes) for kind, hexes in kinds.items()), levels)


def lay(boards, **more):
    return layout_of(MapPlan(parse_boards(boards), **more))


def names(layout, area):
    return " ".join(map(layout.name, sorted(area)))


def strategic(layout, *boards, changes=""):
    return names(layout, strategic_terrain(lay_terrain(layout, MapTerrain(boards, sentences_in(changes)))).hexes)


def test_a_woods_line_is_the_rim_of_three_or_more_woods_hexes():
    woods = "E4 E5 E6 D4 D5 F4 F5  M3 M4  R7 R8 S8"
    assert strategic(lay("2"), board("2", woods=woods)) == "2D4 2D5 2E4 2E6 2F4 2F5 2R7 2R8 2S8"


def test_woods_join_across_boards_and_the_maps_edge_is_not_other_terrain():
    upper, lower = board("2", woods="C10 D10"), board("3", woods="D0 E1")
    assert strategic(lay("2"), upper) == ""
    assert strategic(lay("2 / 3"), upper, lower) == "2C10 2D10 3E1"
    assert strategic(lay("2 / 3r"), upper, lower) == ""
    assert strategic(lay("2"), board("2", woods="A1 A2 B0 B1")) == "2A2 2B0 2B1"


def test_a_military_crest_is_a_crest_line_at_level_2_or_more():
    hill = board("2", ((1, "C3"), (2, "D3 D4"), (3, "E4")), crest_line="C3 D3 E4")
    assert strategic(lay("2"), hill) == "2D3 2E4"


def test_only_the_terrain_of_rule_1_2_is_strategic():
    listed = ("building", "rubble", "bridge", "ford", "entrenchment", "scrub", "wadi", "seawall", "pier", "hut")
    expected = {*listed, "graveyard", "hillock_summit"}
    kinds = {kind.name.lower() for kind in TerrainKind}
    assert {kind for kind in kinds if strategic(lay("2"), board("2", **{kind: "F4"}))} == expected


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ("", "2C3 2H5"),
        ("2K4, K5 are Cemetery. Hex C3 is open ground", "2H5 2K4 2K5"),
        ("2K4: stone building, 2K6 has a bridge", "2C3 2H5 2K4 2K6"),
        ("K4 is Strategic; C3 is not Strategic", "2H5 2K4"),
        ("bridges do not exist", "2C3"),
        ("buildings on 2A-D are orchards", "2H5"),
        ("all orchards are olive groves; olive groves count as woods", "2C3 2H5 2R7 2R8 2S8"),
        ("roads cross streams by fords", "2C3 2H5 2X4"),
        ("2M5 is level 2; 2M8 is woods at level 1", "2C3 2H5 2M5"),
        ("40Q1 is Strategic; 2Q1 is Strategic", "2C3 2H5 2Q1"),
    ],
)
def test_sentences_change_the_terrain(changes, expected):
    printed = board("2", building="C3", bridge="H5", orchard="R7 R8 S8", road="X3 X4", stream="X4 Y4")
    assert strategic(lay("2"), printed, changes=changes) == expected


@pytest.mark.parametrize(
    ("sentence", "complaint"),
    [
        ("11F4 graveyard", "changes no terrain"),
        ("11F4 is gravyard", "did you mean 'graveyard'"),
        ("11F4 is a", "no terrain"),
    ],
)
def test_a_sentence_that_cannot_be_read_says_why(sentence, complaint):
    with pytest.raises(BadInput, match=complaint):
        read_change(sentence)


def test_a_river_runs_the_length_of_a_board_and_follows_the_terrain():
    boards = (board("7", water=f"{RIVER} C9 C10", bridge="H5"),)
    plan = with_rivers(MapPlan((("7",),), rivers=parse_rivers("boats allied")), MapTerrain(boards, ("7Q5 is a ford",)))
    layout = layout_of(plan)
    (river,) = layout.rivers
    assert (len(river.hexes), names(layout, river.crossings), river.boats) == (33, "7H5 7Q5", {"allied"})
    shorter = with_rivers(replace(plan, unplayable=("7A-P",)), MapTerrain(boards, ("rivers are frozen",)))
    assert (len(layout_of(shorter).rivers[0].hexes), shorter.rivers[0].frozen, shorter.rivers[0].crossings) == (
        17,
        True,
        (),
    )
    typed = replace(plan, rivers=parse_rivers("7A1>GG1"))
    assert with_rivers(typed, MapTerrain(boards)) == typed


def test_islands_can_be_done_away_with():
    ring = "M3 M4 N2 O3 O4"
    printed = board("7", water=f"{RIVER} {ring}", building="N3 N8")
    assert strategic(lay("7"), printed) == "7N3 7N8"
    assert strategic(lay("7"), printed, changes="islands do not exist") == "7N8"


def test_cropped_boards_close_up():
    shared = lay("2 4", cropped=("2A-Q", "4Q-GG"))
    assert shared.parse_hex("2Q5") == shared.parse_hex("4Q5") and len(shared.hexes) == 346
    abreast = lay("2 4r", cropped=("2B-P", "4A-Q"))
    assert abreast.parse_hex("2P5").distance(abreast.parse_hex("4Q5")) == 1
    halves = lay("2 / 4", cropped=("2A1-GG5", "4A6-GG10"))
    assert halves.parse_hex("2B5") == halves.parse_hex("4B5") and len(halves.hexes) == 346
    with pytest.raises(BadInput, match="no hexrow R"):
        shared.parse_hex("2R5")
    assert strategic(shared, board("2", building="C3 X3"), changes="2P4-R4 is rubble") == "2C3 2P4 4Q4"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("everything", 676),
        ("Everything on board 4.", 346),
        ("within 2 hexes of 2M5", 19),
        ("on/south of hexrow FF", 41),
        ("south of hexrow FF on board 2", 10),
        ("2A1; north of hexrow B on board 4", 11),
        ("within 1 of 2M5 except 2M5, 2M4", 5),
        ("west of the river except board 2", 330),
    ],
)
def test_areas_are_read_as_a_card_writes_them(text, count):
    layout = lay("2 / 4", north=Direction.LEFT, rivers=parse_rivers("2A5>GG5"))
    assert len(read_area(layout, text, layout.parse_area)) == count


def test_an_area_is_thinned_but_a_named_hex_is_not():
    layout = lay("2")
    only = layout.parse_area("C3, M5")
    assert names(layout, read_area(layout, "2A-D, 2X5; within 1 of 2M4", layout.parse_area, only)) == "2C3 2M5 2X5"


@pytest.mark.parametrize("cropped", [(), ("2A-Q",)])
def test_half_typed_areas_and_sentences_raise_only_bad_input(cropped):
    layout, read = lay("2 / 4", cropped=cropped), 0
    texts = (
        "everything north of the river except within 3 hexes of the 2C5; on/east of hexrow P on the boards 2 and 4",
        "all the grain on the board 2 is now woods and a building at level 2",
    )
    for text in (
        whole[start:end] for whole in texts for start in range(len(whole)) for end in range(start, len(whole))
    ):
        for attempt in (lambda: text, lambda: read_change(text).where):  # noqa: B023
            try:
                read += bool(read_area(layout, attempt(), layout.parse_area, layout.playable))
            except BadInput:
                continue
    assert read


@pytest.mark.parametrize("distance", [99, 100, 999_999_999])
def test_a_range_beyond_the_map_is_the_whole_map(distance):
    layout = layout_of(MapPlan((("1", "2"), ("3", "4"))))
    assert read_area(layout, f"within {distance} hexes of 1A1", layout.parse_area) == layout.playable
