"""Tables and counters that the players type in, and corrections to the card. The tables here are invented."""

import pytest

from plcompanion.asl.own_tables import read_drm, read_rows
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.rolls import Rolls
from plcompanion.games.platoon_leader.forms.record import purchase_lines
from plcompanion.tabletop.own_figures.counters import own_counters_file
from plcompanion.tabletop.own_figures.description import described_counter
from plcompanion.tabletop.own_figures.tables import own_tables, own_tables_file
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.saved_players import SavedPlayers

SAFI, ARAKAN = "decision-at-safi", "hills-of-the-arakan"
WINDS = "1 none, 2-4 mild, 5-6 heavy"
ROWS = ((1, "No wind"), (4, "Mild Breeze"), (5, "Heavy Wind"))


def describe(players, side, name="PzKpfw IVH", cvp=6):
    players.describe(described_counter(players.card.sides[side].catalogue, "AFV", {"name": name, "cvp": cvp, "mp": 13}))
    return players


@pytest.mark.parametrize(
    "text",
    [
        WINDS,
        "≤1: No Wind; 2–4: Mild Breeze; ≥5: Heavy Wind",
        "5+ heavy, 1 calm, 2 to 4 breeze,",
        "1=none,2-4=mild,5,6=heavy",
    ],
)
def test_rows_as_a_player_types_them(text):
    assert read_rows(text, 1) == ROWS


@pytest.mark.parametrize(
    ("text", "dice", "complaint"),
    [
        ("1 none, 3-4 mild, 5-6 heavy", 1, "gap before the row '3-4 mild'.*of 2"),
        ("1-2 none, 2-4 mild, 5-6 heavy", 1, "'2-4 mild' overlaps '1-2 none'"),
        ("2 none, 3-6 mild", 1, "gap before the row '2 none'"),
        ("2-7 Clear, 8-11 Mud", 2, "gap after the row '8-11 Mud'"),
        ("1 none, 4-2 mild", 1, "'4-2 mild' runs backwards"),
        ("1-3 none, 4-6", 1, "needs a roll and then its result"),
    ],
)
def test_a_gap_or_an_overlap_is_refused_with_the_row(text, dice, complaint):
    with pytest.raises(BadInput, match=complaint):
        read_rows(text, dice)


def test_a_drm_may_go_by_the_month():
    assert read_drm("Dec-Feb +1, Jun, Aug -2") == (1, 1, 0, 0, 0, -2, 0, -2, 0, 0, 0, 1)


def test_a_table_typed_once_is_rolled_with_its_drm_from_then_on():
    players = Players(SAFI).answer("3.7", "type").say({"rows": WINDS, "drm": "Nov +1"})
    assert players.roll("3.7", 4) == ["4+1=5 Heavy Wind"]
    players.to("2.2").restart()
    assert players.roll("3.7", 1) == ["1+1=2 Mild Breeze"]


def test_a_typed_weather_table_leads_on_to_the_snow_chart():
    players = Players(ARAKAN).answer("3.7", "type").say({"rows": "2-9 Clear, 10-12 Snow"})
    players.roll("3.7", 11)
    assert "Snow" in players.question.text and players.question.options[0].key == "type"
    assert players.say("type").say({"rows": "1-3 falling, 4-6 ground"}).roll("3.7", 4) == ["4+0=4 Ground Snow"]


def test_a_table_is_kept_in_the_save_and_in_the_data_folder(tmp_path):
    with SavedPlayers.create(tmp_path / "first.plsave", SAFI) as players:
        players.answer("3.7", "type").say({"rows": WINDS})
    assert [(each.rule, each.rows) for each in own_tables()] == [("F11.5", ROWS)]
    with SavedPlayers.create(tmp_path / "second.plsave", "sunrise-bridge") as players:
        players.session.adopt_own_figures()
        assert isinstance(players.to("2.2").to("3.7").question, Rolls)
    own_tables_file().unlink()
    with SavedPlayers(tmp_path / "first.plsave") as players:
        assert players.roll("3.7", 1) == ["1+0=1 No wind"]


def test_a_broken_file_of_tables_is_named_with_its_line_and_left_alone(tmp_path):
    own_tables_file().parent.mkdir(parents=True)
    own_tables_file().write_text(broken := "F11.5:\n  roll: dr\n  rows: 1 none, 3-6 mild\n", encoding="utf-8")
    with SavedPlayers.create(tmp_path / "safi.plsave", SAFI) as players:
        players.session.adopt_own_figures()
        assert "tables.yaml:3" in players.session.warning and "gap" in players.session.warning
        assert players.answer("3.7", "type").say({"rows": WINDS}).roll("3.7", 1) == ["1+0=1 No wind"]
    assert own_tables_file().read_text(encoding="utf-8") == broken


def test_a_described_vehicle_scores_and_is_kept_for_other_campaigns(tmp_path):
    with SavedPlayers.create(tmp_path / "first.plsave") as players:
        describe(players.to("2.2"), AXIS).say({AXIS: "2x PzIVH"})
        assert players.state.last.suffered[AXIS] == 12
    with SavedPlayers.create(tmp_path / "second.plsave", "sunrise-bridge") as players:
        players.session.adopt_own_figures()
        assert players.answer("2.2", {AXIS: "Pz IV H"}).state.last.suffered[AXIS] == 6


def test_a_counter_described_in_private_stays_private(tmp_path):
    with SavedPlayers.create(tmp_path / "crete.plsave") as players:
        describe(players.sit(AXIS), AXIS).hide()
        with pytest.raises(BadInput, match="no German counter"):
            players.answer("2.2", {AXIS: "PzKpfw IVH"})
        assert not any("IVH" in line for line in players.log())
    assert not own_counters_file().exists() and b"IVH" not in (tmp_path / "crete.plsave").read_bytes()


def test_a_card_figure_is_corrected_from_then_on_and_logged():
    players = Players().sit(AXIS)
    assert players.buy("I2") == [5]
    players.to("2.2").seat.begin("correct-card", "axis.groups.i2")
    cost = next(field.key for field in players.question.fields if field.key.endswith("cost"))
    with pytest.raises(BadInput):
        players.say({cost: "six", "reason": "erratum"})
    players.say({cost: "6", "reason": "erratum"}).restart()
    assert any("5 → 6" in line and "erratum" in line for line in players.log())
    assert players.sit(AXIS).buy("I2") == [6]
    assert [line.cp for line in purchase_lines(players.seat.view) if not line.given] == [5, 6]


def test_a_correction_to_the_card_can_be_undone_and_leaves_earlier_rolls_alone():
    players = Players().sit(ALLIED, 2)
    assert players.roll("3.5", 7) == ["7+0=7 12 CP"]
    players.hide().do("correct-card", {"allied.cp drm": "-2", "reason": "erratum"}, "allied.cp drm")
    assert players.unlock(ALLIED).step == "3.6"
    assert players.hide().campaign.card.sides[ALLIED].cp_drm == -2
    players.seat.undo()
    assert players.campaign.card.sides[ALLIED].cp_drm == 0


def test_the_table_can_note_guns_after_one_described_in_private_is_revealed():
    players = Players("koromokina-lagoon").to("3.18").unlock(ALLIED)
    players.describe(described_counter(players.card.sides[ALLIED].catalogue, "Gun", {"name": "57L AT"}))
    players.write("34K5: HIP: 57L AT", overrule="we added it").hide().to("battle").unlock(ALLIED).do(
        "reveal", None, "1"
    ).hide()
    assert any("Already noted: Marine 57L AT." in field.hint for field in players.say("notes").question.fields)
    players.say({}).autoplayer(0, thorough=True).play()
    assert players.state.over
