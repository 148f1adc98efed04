import pytest

from plcompanion.tabletop.own_figures.counters import own_counters_file


def test_the_json_counts_each_counter_and_the_cvp(run):
    assert run("counters", "two 467s w/ LMG\n9-2, 3 CVP", "--nation", "german", "--json").json == {
        "counters": [
            {"name": "4-6-7", "count": 2, "cvp": 2},
            {"name": "LMG", "count": 1, "cvp": 0},
            {"name": "9-2", "count": 1, "cvp": 3},
        ],
        "cvp": 10,
    }


@pytest.mark.parametrize("nation", ["american", "US", "American"])
def test_the_table_shows_what_was_understood(run, nation):
    lines = [
        " ".join(line.split()) for line in run("counters", "666, abandoned M4A3", "--nation", nation).out.splitlines()
    ]
    assert {"1 6-6-6 2", "1 abandoned M4A3 4", "6 CVP in all."} <= set(lines)


def test_two_readings_are_an_error_that_names_both(run):
    assert "10-2 or 102 CVP" in run("counters", "102", "--nation", "german", "--json").error


def test_an_unknown_nation_is_a_mistake_in_the_command_line(run):
    result = run("counters", "467", "--nation", "germna")
    assert result.status == 2 and "german" in result.err


def test_a_vehicle_in_the_players_own_file_is_known(run):
    assert "counters.yaml" in run("counters", "T-34/85", "--nation", "russian").error
    own_counters_file().parent.mkdir(parents=True)
    own_counters_file().write_text("Russian:\n  T-34/85: AFV, 7 CVP, 16 MP\n", encoding="utf-8")
    assert run("counters", "2x T-34/85", "--nation", "russian", "--json").json["cvp"] == 14


def test_a_file_of_own_counters_that_notepad_renamed_is_not_ignored(run):
    own_counters_file().parent.mkdir(parents=True)
    own_counters_file().with_suffix(".yaml.txt").write_text("Russian:\n  T-34/85: AFV, 7 CVP, 16 MP\n")
    assert "named counters.yaml" in run("counters", "T-34/85", "--nation", "russian").err
