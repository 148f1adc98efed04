import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.forms import BadField
from plcompanion.engine.questions.rolls import Rolls
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.state.agreement import HouseRule
from plcompanion.reports.platoon_leader.export import render
from tests.games.platoon_leader.players import ALLIED, AXIS, Players


def mapped():
    """The Allies hold a wall across the board at hexrow M, and the Germans are west of it."""
    players = Players().do("lay-map", {"boards": "2", ALLIED: "right", AXIS: "left"})
    return players.do("mark-control", {ALLIED: "2M1>M10", AXIS: "2C5, 2I5"})


def printed(players):
    return render("html", "Campaign", players.campaign.public_view, [])


def unit_at(players, place):
    return players.answer("2.14", AXIS, "next").say({"stack": "4-6-8", "hex": place})


@pytest.mark.parametrize(
    ("place", "table_title", "advice"),
    [("2C5", "Redeployment, infantry", "In its own MLR"), ("2K5", "Redeployment, infantry", "In No Man's Land")],
)
def test_a_hex_fills_in_the_condition_and_the_table(place, table_title, advice):
    question = unit_at(mapped(), place).question
    assert (question.rolls[0].table.title, question.text.partition(":")[0]) == (table_title, advice)
    assert "Nearest clusters" in question.text


def test_a_unit_in_the_enemy_mlr_is_asked_about_its_terrain():
    players = unit_at(mapped(), "2O5")
    assert players.say("open").question.rolls[0].table.title == "Isolated redeployment, infantry"


def test_a_unit_with_no_cluster_in_range_is_eliminated_unless_it_holds_strategic_terrain():
    players = unit_at(unit_at(mapped(), "2Z5").say("open"), "2Z5").say("go")
    assert (players.state.last.suffered[AXIS], len(players.state.marks), players.question.key) == (2, 1, "next")


def test_strategic_terrain_in_the_enemy_mlr_is_not_isolated_if_it_has_a_line():
    players = unit_at(mapped(), "2K1").say("go")
    assert players.question.rolls[0].table.title == "Redeployment, infantry"


def test_the_players_answer_beats_the_map():
    players = mapped().redeploy(AXIS, "4-6-8", "In its own MLR", hex="2Z5")
    assert isinstance(players.question, Rolls)


@pytest.mark.parametrize("place", ["", "2Z55", "7A1"])
def test_a_hex_that_is_not_there_is_refused(place):
    with pytest.raises(BadInput):
        unit_at(mapped(), place)


def test_control_carries_over_is_undone_and_is_kept_by_scenario():
    players = mapped().to("2.10").do("mark-control", {ALLIED: "2I5", "nobody": "2C5"})
    assert players.state.control["2I5"] is ALLIED
    assert [players.state.records[scenario].front[1].get("2C5") for scenario in (0, 1)] == [AXIS, None]
    players.seat.undo()
    assert (players.state.control["2I5"], players.step) == (AXIS, "2.10")


def test_without_the_map_nothing_about_it_is_asked():
    players = Players(quiet=True).to("2.2").sit(AXIS)
    assert "2.10" not in [step for step, _ in players.asked]
    assert "hex" not in [field.key for field in Players().answer("2.14", AXIS).question.fields]
    with pytest.raises(BadInput, match="not open"):
        Players().seat.begin("mark-control")


@pytest.mark.parametrize(("house_rules", "isolated"), [((), False), ((HouseRule.CLUSTERS_BLOCK,), True)])
def test_the_campaigns_house_rule_decides_what_blocks_a_line(house_rules, isolated):
    players = Players(house_rules=house_rules).do("lay-map", {"boards": "2", ALLIED: "left", AXIS: "top"})
    players.do("mark-control", {ALLIED: "Y5, Q5", AXIS: "Q2, Q6, Q10"})
    front = current_front(players.campaign.public_view)
    assert (front.layout.parse_hex("Y5") in front.isolated[ALLIED]) == isolated
    assert (">Isolated</text>" in printed(players)) == isolated


def opened(players, step):
    players.seat.begin(step)
    return {field.key: field for field in players.question.fields}


def echoed(field, text):
    return field.echo(field.read(text))


def test_the_forms_say_what_they_understood_and_pass_over_no_field():
    players = mapped()
    marking, laying = opened(players, "mark-control"), opened(players, "lay-map")
    assert not any(field.extra for field in (*marking.values(), *laying.values()))
    assert echoed(marking[ALLIED], "bd 2 F4; G5-6.") == "3 hexes: 2F4 2G5 2G6"
    assert echoed(marking[AXIS], "board 2").startswith("346 hexes: 2A1 2A2")
    assert echoed(laying["boards"], "04r / 1a") == "2 boards in 2 rows; 4 turned round; 1a is 17 by 20, hexrows A to Q"
    assert echoed(laying[AXIS], "the west edge of 2, 3 and 4, top") == "west edge (2, 3, 4); top edge"
    form = players.question
    assert form.preview(form.read({"unplayable": "A to B"})) == (
        "Allied edge: 10 hexes at the right. German edge: 10 hexes at the left. Unplayable: 21 hexes."
    )


@pytest.mark.parametrize(
    "wrong", [{"boards": "2 a"}, {ALLIED: "east of 7"}, {AXIS: ""}, {"unplayable": "7A"}, {"rivers": "7A"}]
)
def test_a_fault_in_the_layout_is_laid_at_its_field(wrong):
    with pytest.raises(BadField) as caught:
        mapped().do("lay-map", wrong)
    assert [caught.value.key] == list(wrong)
