import pytest

from plcompanion.asl.squad_leader import SQUAD_LEADER_TABLES
from plcompanion.games.platoon_leader.tables.index import TABLES


def test_json_has_a_line_for_each_total(run):
    lines = run("table", "cp", "--column", "low", "--drm", "-1", "--json").json
    assert [line["roll"] for line in lines] == list(range(2, 13))
    assert lines[5] == {"roll": 7, "final": 6, "result": 13, "chance": pytest.approx(1 / 6)}


@pytest.mark.parametrize(
    ("line", "lowest", "highest"),
    [
        ("leader --column armor", "10-2", None),
        ("oba", "plentiful", "scarce"),
        ("elr --drm 1", 1, -1),
        ("evacuation", "remains", "evacuated"),
        ("clearance", "cleared", "no effect"),
        ("redeploy-isolated --column Infantry", ["redeploys"], ["eliminated"]),
    ],
)
def test_results_are_plain_values(run, line, lowest, highest):
    lines = run("table", *line.split(), "--json").json
    assert (lines[0]["result"], lines[-1]["result"]) == (lowest, highest)


def test_every_listed_table_prints_both_ways(run):
    listed = run("table", "--json").json
    assert [table["name"] for table in listed] == [*TABLES, *SQUAD_LEADER_TABLES]
    for table in listed:
        for column in [["--column", name] for name in table["columns"]] or [[]]:
            assert sum(line["chance"] for line in run("table", table["name"], *column, "--json").json) == pytest.approx(
                1
            )
            assert "%" in run("table", table["name"], *column).out


def test_text_gathers_equal_results(run):
    assert "5 to 10 5 to 10 Normal 75.0%" in " ".join(run("table", "oba").out.split())


def test_an_unknown_table_or_column_names_the_known(run):
    assert "leader" in run("table", "leaders").error
    assert "low, mid, high" in run("table", "cp", "--column", "top").error


def test_a_result_that_several_rows_give_has_one_chance(run):
    # E3 in winter: Clear & Gusty on a 2, 5 or 8, which is 1 + 4 + 5 of 36.
    assert "2, 5, 8 2, 5, 8 Clear & Gusty 27.8%" in " ".join(run("table", "weather").out.split())
