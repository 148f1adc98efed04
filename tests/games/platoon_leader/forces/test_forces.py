"""A side's counters, its pull list and its hidden records."""

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.set_up_sheet.sheet import own_stacks
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.marks import Mark
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny
from tests.laptop import at_keyboard


def names(players, *boxes):
    return " ".join(label.removeprefix("German ") for label in players.units(*boxes))


def move(players, label, **fields):
    unit = next(unit for unit in players.secrets.forces.units.values() if unit.label == label)
    return players.do("move", fields, unit.id)


def test_counters_follow_from_the_ob_purchases_leaders_promotions_and_losses():
    players = Players(tiny()).sit(AXIS)
    players.buy("I2")
    players.to("3.14")
    assert names(players, Box.SET_UP) == "2-4-7 4-6-7 4-6-7 4-6-7 8-1 HMG LMG"
    assert names(players, Box.ENTERING) == "2-4-7 PSK"
    players.answer("2.2", {AXIS: "4-6-7, LMG"}).answer("2.21", {AXIS: "2x 2-4-7"}).roll("2.23", 6, 5)
    players.say({AXIS: "4-6-7"}).roll("2.24", 3)
    players.sit(AXIS).to("3.8")
    assert names(players, Box.ON_MAP) == "10-2 4-6-7 4-6-7 4-6-8 8-1 HMG PSK"
    assert names(players, Box.ELIMINATED) == "4-6-7 LMG"


def test_a_ticked_stock_take_is_prefilled_and_squares_the_list():
    players = Players(tiny(), quiet=True).answer("ticks", (Topic.STOCK,)).sit(AXIS)
    assert {field.key: field.default for field in players.question.fields}["German 4-6-7"] == "3"
    players.say({"German 4-6-7": "1", "German HMG": "0", "others": "2x 4-4-7"})
    assert names(players, Box.ON_MAP) == "2-4-7 4-4-7 4-4-7 4-6-7 8-1 LMG"


def test_marks_carry_over_and_a_loss_is_not_taken_to_be_the_fanatic():
    players = Players().sit(AXIS)
    players.buy("I3")
    players.answer("2.22", {AXIS: "4-6-8"}).attack(AXIS).answer("2.2", {AXIS: "4-6-8"}).sit(AXIS)
    assert set(pull_list(players.seat.view).notes) == {"Fanatic: 4-6-8.", "Assault Engineers: 3x 8-3-8."}


def test_ammunition_shortage_lasts_through_an_idle_scenario_and_one_that_is_played():
    players = Players().redeploy(AXIS, "4-6-8", tries="stays, or has nowhere in range")
    note = "Isolated, Ammunition Shortage: 4-6-8."
    assert note in pull_list(at_keyboard(players.sit(AXIS).attack(AXIS).campaign).view).notes
    players.answer("2.14", (), "still isolated")
    assert note not in pull_list(players.sit(AXIS).seat.view).notes


def test_the_pull_list_gives_each_rg_with_its_leader_and_place_and_each_draw_pile():
    players = Players("sunrise-bridge").sit(AXIS, 2)
    players.buy("I1 reserve", "I2 near", "G1", "O1", "2:O1#1/hex")
    players.roll("3.11", 12)
    players.roll("3.12", 3, 12)
    players.fortify("2x Wire")
    pulls = pull_list(players.seat.view)
    assert [(pull.tag, pull.counters, pull.where) for pull in pulls.groups] == [
        ("I1#1", "4x 5-4-8, LMG, 10-2", "Cloaked as A, with one dummy, 7 or more hexes from the enemy."),
        ("I2#1", "5x 4-6-7, LMG, 6+1", "On map, even within two hexes of an enemy cluster."),
        ("G1#1", "2x 4.2cm lePaK 41, 2x 2-2-8, 2x Kfz 1", "Enters: the north edge"),
    ]
    assert ([(each.black, each.red) for each in pulls.batteries], pulls.fortifications) == ([(9, 4)], "2x Wire")


@pytest.mark.parametrize(
    ("label", "box", "rule"),
    [
        ("German HMG", Box.SET_UP, r"3\.92"),
        ("German HMG", Box.CLOAKED, r"3\.91"),
        ("German 8-3-8", Box.ENTERING, r"3\.91"),
        ("German 4-6-8", Box.ENTERING, r"2\.19"),
        ("German 4-6-8", Box.SET_UP, r"3\.18"),
    ],
)
def test_a_move_that_the_rules_forbid_is_refused(label, box, rule):
    players = Players().sit(AXIS, 2)
    players.buy("I3 reserve", "I4")
    players.to("3.14")
    with pytest.raises(Refusal, match=rule):
        move(players, label, box=box)


def test_positions_make_a_set_up_sheet_and_guns_remember_cg4():
    players = Players().sit(ALLIED)
    players.buy("G1 map")
    players.answer("battle", "notes").say({"allied revealed": "20mm AA", "allied emplaced": "20mm AA"})
    move(players.sit(ALLIED).to("3.8"), "N.Z. 20mm AA", hex="11AA3")
    players.fortify("HIP squad")
    move(players, "N.Z. 4-5-7", box=Box.HIP, hex="11Z10")
    assert list(own_stacks(players.seat.view).items()) == [
        ("11Z10", "HIP: N.Z. 4-5-7"),
        ("11AA3", f"N.Z. 20mm AA ({Mark.EMPLACED}, {Mark.REVEALED})"),
    ]
    for change in ({"box": Box.HIP}, {"hex": "11B2"}):
        with pytest.raises(Refusal, match="CG4"):
            move(players, "N.Z. 20mm AA", **change)


def test_a_revealed_record_says_when_it_was_written_and_nothing_else_is_shown():
    players = Players().sit(ALLIED)
    players.fortify("HIP squad")
    players.to("3.18").unlock(ALLIED)
    players.seal("11F4: HIP: NZ 4-5-7", "11F4: [6 factors]", "11F4: [still secret]")
    with pytest.raises(BadInput, match="once play has begun"):
        players.seat.begin("reveal", "1")
    players.hide().to("battle").unlock(ALLIED).rewrite("11F4: [6", "11G5: [6")
    players.do("reveal", None, "1").do("reveal", None, "4")
    assert not players.seat.undo_label
    with pytest.raises(BadInput, match="Choose one"):
        players.seat.begin("reveal", "9")
    assert [each.text for each in players.hide().state.reveals] == [
        f"(sealed before scenario 1, code {players.code(ALLIED)}) HIP unit: N.Z. 4-5-7 at 11F4",
        "(NOT SEALED, so it proves nothing) Note: 6 factors at 11G5",
    ]
    assert "still secret" not in "".join(players.saved[PUBLIC])
    assert not players.seat.undo_label
    assert list(players.sit(ALLIED).to("3.8").secrets.hidden) == [3]


def test_what_set_up_is_on_the_map_once_play_begins_and_stays_on_the_pull_list():
    players = Players(tiny()).sit(AXIS)
    players.buy("I2")
    players.to("3.14")
    before = pull_list(players.seat.view).groups
    players.to("battle").unlock(AXIS)
    assert names(players, Box.ON_MAP) == "2-4-7 4-6-7 4-6-7 4-6-7 8-1 HMG LMG"
    assert names(players, Box.ENTERING) == "2-4-7 PSK"
    assert set(pull_list(players.seat.view).groups) == set(before)


def test_the_next_prompt_names_the_counter_that_a_redeployment_left():
    players = Players()
    players.redeploy(AXIS, "5-4-8")
    players.roll("2.14", 7)
    assert players.seat.prompt.news == "Reduced: German 5-4-8 → German 2-3-8. Lost by the German side: 1 CVP."
