import os
import re
from random import Random

import pytest

from plcompanion.asl.map.compass import Direction
from plcompanion.asl.map.plan import MapPlan, River
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.store.map_files.file import MapFile, map_text, read_map

CLEAN = """\
boards: [["2", "19"], ["11r", "12r"]]
edges:
  allied: [left]
  axis: [right, top of 19]
unplayable:
  - 11A-D
  - 12F4
rivers:
  - 19M1>M10; bridges 19M5
control:
  allied:
    - 2C5
    - 2H3-4
  axis: [19X3]
"""
PLAN = MapPlan(
    (("2", "19"), ("11r", "12r")),
    ("left",),
    ("right", "top of 19"),
    ("11A-D", "12F4"),
    (River(("19M1>M10",), ("19M5",)),),
)
CONTROL = {"2C5": Side.ALLIED, "2H3": Side.ALLIED, "2H4": Side.ALLIED, "19X3": Side.AXIS}
BOARDS = '[["2", "19"], ["11r", "12r"]]'


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "m.yaml").write_bytes(text.encode(encoding))
        return read_map(tmp_path / "m.yaml")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_gives_its_plan_and_control(read, encoding):
    assert read(CLEAN, encoding) == MapFile(PLAN, CONTROL)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "  \r\n"),
        (BOARDS, "2 19 / 11R 12r"),
        (BOARDS, "[[2, 19], [11r, 12r]]"),
        (BOARDS, "\n  - 2 19\n  - 11r, 12r"),
        (BOARDS, "[[“2”, “19”], [“11r”, “12r”]]"),
        ("control:\n  allied", "Control:\n  ALLIED"),
        ("[right, top of 19]", "right, top of 19"),
        ("\n    - 2C5\n    - 2H3-4", " 2c5, H3 h4"),
        ("2H3-4", "2 H3–4"),
        ("11A-D", "11A—D"),
        (BOARDS, "[[02, 19], [11r, 12r]]"),
        ("edges:", "North: Top\nedges:"),
        ("[19X3]", "[X3 (bd 19)]"),
        ("\n    - 2C5\n    - 2H3-4", " |\n    bd 2 C5;\n    2\tH3\n    2.H4."),
        ("[19X3]", "[19X3, 19x3,]"),
    ],
)
def test_a_file_as_people_type_it_reads_the_same(read, clean, typed):
    assert read(CLEAN.replace(clean, typed)) == MapFile(PLAN, CONTROL)


@pytest.mark.parametrize(
    ("clean", "typed", "line", "said"),
    [
        (CLEAN, "", 1, "not a map"),
        ('"19"', "nineteen", 1, "not a board"),
        (BOARDS, "[2, 19]", 1, "one row or one column"),
        ("[left]", "[wset]", 3, "not an edge"),
        ("edges:", "north: sideways\nedges:", 2, "top, right, bottom or left"),
        ("edges:", "shapes: odd\nedges:", 2, "shapes: standard"),
        ('"19"', "a", 1, "Deluxe"),
        (
            "  axis: [right, top of 19]",
            "  axis:\n    - north edge of 2\n    - 19\n    - east of 2",
            7,
            "north at the top",
        ),
        ("[left]", "[]", 3, "Friendly Board Edge"),
        ("12F4", "13F4", 7, "no board"),
        ("19M5", "19P5", 9, "not in a hex of its river"),
        ("control:", "house rules: cluster blocks\ncontrol:", 10, "did you mean 'clusters block'"),
        ("control", "contorl", 10, "did you mean 'control'"),
        ("2H3-4", "2H13", 13, "runs from 0 to 10"),
        ("2H3-4", "{a: b}", 13, "Plain text"),
        ("[19X3]", "[2C5]", 14, "both sides"),
        ("  axis: [19X3]", "  german: [19X3]", 14, "allied, axis"),
        ("  axis: [19X3]", "  allied: [19X3]", 14, "twice"),
    ],
)
def test_a_fault_is_laid_at_its_line(read, clean, typed, line, said):
    with pytest.raises(BadInput, match=rf"m\.yaml:{line}: .*{said}"):
        read(CLEAN.replace(clean, typed))


@pytest.mark.parametrize(
    "position",
    [
        (PLAN, CONTROL, (HouseRule.CLUSTERS_BLOCK,)),
        (MapPlan((("2",), ("19",)), ("top",), ("bottom",)), {}),
        (MapPlan((("2",), ("19",)), ("the south edge of 2", "19"), ("east",), north=Direction.LEFT), {}),
        (MapPlan((("1a", "1b"),), ("west",), ("east",), true_shapes=True), {"1bGG20": Side.AXIS}),
        (MapPlan((("1a", "7c"),), ("west",), ("east",)), {"1aZ5": Side.AXIS}),
        (
            MapPlan(
                (("19", "19"), ("-", "-"), ("-", "1a")),
                ("left",),
                ("board 19'",),
                (),
                (River(("19C",), (), True, ("axis",)),),
            ),
            {f"19'{hexrow}{coordinate}": Side.AXIS for hexrow in "CDEFGH" for coordinate in range(2, 9)},
        ),
    ],
)
def test_what_is_written_reads_back(read, position):
    assert read(map_text(*position)) == MapFile(*position)


def test_no_mangling_gets_past_a_plain_error(read):
    chance, pieces = Random(1), re.findall(r"\w+|.", CLEAN, re.DOTALL)
    extras = [*pieces, "'", "*", "&", "?", "/", "\t", "\0", "é", "–", "{", "}", "frozen", "boats", "board", "9" * 40]
    for _ in range(int(os.environ.get("PLCOMPANION_FUZZ", 300))):
        mangled = list(pieces)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(mangled))
            mangled[at : at + chance.randint(0, 2)] = chance.choices(extras, k=chance.randint(0, 2))
        try:
            position = read("".join(mangled))
        except BadInput as error:
            assert re.fullmatch(r".*m\.yaml:\d+: .+", str(error))
        else:
            assert read(map_text(*position[:3])) == position


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_stack_that_a_comment_cuts_short_is_noticed_in_any_encoding(read, encoding):
    text = f"{CLEAN}nations: {{axis: German}}\nunits:\n  axis:\n    19X3: 4-6-7 #2, LMG\n".replace("\n", "\r\n")
    with pytest.raises(BadInput, match="taken for a comment"):
        read(text if encoding == "utf-8-sig" else f"\ufeff{text}", encoding)
