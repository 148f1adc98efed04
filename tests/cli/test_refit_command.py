"""`map` with units in the file."""

from pathlib import Path

import pytest

from plcompanion.games.platoon_leader.forms.refit import STEP_MEANINGS
from plcompanion.games.platoon_leader.position.findings import FINDERS

MAP = """\
boards: [["11"]]
edges: {allied: [left], axis: [right]}
control: {allied: [11F4], axis: [11R5]}
nations: {allied: British, axis: German}
units:
  allied:
    11F4: 4-5-7, wounded 8-1, LMG
    11Q5: 2-4-7
  axis:
    11R5: 4-6-7
    11Z8: abandoned PzKpfw IIIH
"""


@pytest.fixture(autouse=True)
def map_file(run):
    Path("m.yaml").write_text(MAP)


def found(run, step):
    lines = run("map", "m.yaml", "--refit", "--json").json
    return [(each["side"], each["hex"], each["counters"], each["must"]) for each in lines if each["step"] == step]


def test_each_step_names_the_stacks_that_it_catches(run):
    assert found(run, "2.14") == [
        ("allied", "11Q5", "2-4-7", True),
        ("allied", "11F4", "4-5-7, wounded 8-1, LMG", False),
        ("axis", "11R5", "4-6-7", False),
    ]
    assert found(run, "2.16") == [("axis", "11Z8", "abandoned PzKpfw IIIH", True)]
    assert found(run, "2.201") == [("allied", "11F4", "wounded 8-1", True)]
    assert found(run, "2.3") == found(run, "2.15") == found(run, "2.21") == []


def test_a_stack_has_one_entry_for_a_step(run):
    Path("m.yaml").write_text(MAP + "    11E4: PzKpfw IIIH, CX 4-6-7, smoke\nmarkers: {11K3: [flame, burning wreck]}")
    assert [each for each in found(run, "2.14") if each[1] == "11E4"] == [
        ("axis", "11E4", "PzKpfw IIIH, CX 4-6-7", True)
    ]
    assert found(run, "2.4") == [("axis", "11E4", "CX 4-6-7, SMOKE", True)]
    assert found(run, "2.18") == [(None, "11K3", "Flame, burning wreck", True)]


def test_levels_are_stacks_of_their_own(run):
    Path("m.yaml").write_text(MAP + "    11F4 level 1: 4-6-7\n    11Q5: 2-3-7")
    assert [(side, name) for side, name, *_ in found(run, "2.3")] == [("allied", "11Q5"), ("axis", "11Q5")]


def test_the_plain_form_says_what_each_step_means(run):
    text = " ".join(run("map", "m.yaml", "--refit").out.split())
    assert f"2.14 Redeployment {STEP_MEANINGS['2.14'][1]} must Allied 11Q5 2-4-7 in the enemy MLR" in text
    assert STEP_MEANINGS.keys() == FINDERS.keys()


def test_a_file_without_units_says_so(run):
    Path("m.yaml").write_text(MAP.partition("nations")[0])
    result = run("map", "m.yaml", "--refit", "--json")
    assert result.json == []
    assert "no units" in result.err


def test_the_drawing_marks_and_lists_the_stacks(run):
    picture, _, rest = run("map", "m.yaml").out.partition("● Allied")
    assert (picture.count("■"), picture.count("▼")) == (2, 2)
    assert "11Z8:  abandoned PzKpfw IIIH" in rest


def test_at_says_what_stands_there(run):
    assert "2-4-7" in run("map", "m.yaml", "--at", "Q5").out
    assert run("map", "m.yaml", "--at", "Q5", "--json").json["Q5"]["units"] == [
        {"side": "allied", "level": 0, "counters": "2-4-7"}
    ]
