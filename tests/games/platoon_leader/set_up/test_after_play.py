"""What was hidden comes out before 2.4, so that 2.14, 2.17, 2.171 and 3.4 happen in their printed order."""

import pytest

from plcompanion.engine.basics.errors import Refusal
from plcompanion.games.platoon_leader.forms.to_do import to_do_table
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import key_of, labels, stacks, tally


def overrun():
    """The Russians have taken 10X5, which cuts off a hidden Finnish squad beyond it, and have mines in their ground."""
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.fortify("6x A-P mine factor")
    players.to("3.18").unlock(ALLIED)
    players.seal("10E5: HIP: 648, trench", "10F5: HIP: 538", "10G5: HIP: 248", "10DD5: HIP: 648", "10X6: 6 mines")
    players.unlock(AXIS).seal("10AA1: 447").hide().to("battle")
    players.do("lay-map", {"boards": "10", ALLIED: "left", AXIS: "right"})
    players.do("mark-control", {ALLIED: "10E5, 10DD5", AXIS: "10X2, 10X5, 10X9"})
    return players.answer("2.2", {ALLIED: "538"})


def account(players, side=ALLIED):
    players.unlock(side).seat.begin("account")
    return players


def test_the_app_ticks_what_the_rules_bring_out():
    question = account(overrun()).question
    ticked = {option.label: option.note for option in question.options if option.key in question.ticked}
    assert ticked == {"10X6: 6 A-P mines": "no hidden unit (2.171)", "10DD5: 6-4-8": "Isolated (2.17)"}


def test_one_list_proves_all_that_came_out_and_the_take_down_needs_only_hexes():
    players = account(overrun())
    players.say((*players.question.ticked, key_of(players, "10F5") + " lost", key_of(players, "10G5")))
    players.rewrite("10G5", "10H4")
    assert [reveal.record.split()[-1] for reveal in players.state.reveals] == ["10F5", "10G5", "10X6", "10DD5"]
    assert all(reveal.proof.startswith("sealed before scenario 1") for reveal in players.state.reveals)
    assert stacks(players, ALLIED) == "10H4: 2-4-8 / 10X6: A-P mines (6) / 10DD5: 6-4-8"
    assert [unit.hex for unit in players.secrets.forces.in_boxes(Box.HIP)] == ["10E5"]
    assert players.units(Box.ELIMINATED) == ["Finnish 5-3-8"]


def test_an_isolated_hip_squad_is_met_at_2_14_and_its_mines_at_3_4():
    players = account(overrun()).go_on().write().hide()
    players.quiet = False
    assert any(label.startswith("10DD5") for label in labels(players.to("2.14")))
    assert any("10X6" in label for label in labels(players.to("3.4")))
    assert dict(to_do_table(players.seat.view).rows)["10X6"] == "Out of hiding, Finnish 6 A-P mines."


def test_what_is_met_only_at_the_sitting_brings_back_the_steps_that_it_missed():
    players = overrun().attack(AXIS).sit(ALLIED).to("3.17")
    players.asked.clear()
    assert {"2.14", "3.4"} <= {step for step, _ in players.to("3.18").asked}


def test_a_loss_with_no_hex_is_not_put_down_to_a_concealed_squad():
    players = Players("frozen-hell", quiet=True).to("3.18").unlock(AXIS).seal("10R5: 447", "10S5: 447", "10Z6: ?: 447")
    account(players.hide().answer("2.2", {AXIS: "447"}), AXIS).go_on()
    (field,) = players.question.fields
    assert field.default.startswith("10R5: 4-4-7\n10S5: 4-4-7\n10Z6: 4-4-7\n")
    assert field.echo(field.read(field.default)).endswith("Lost or changed, so mend its line: 4-4-7.")


def test_a_hidden_squad_that_turns_fanatic_comes_out_so():
    players = Players("frozen-hell", quiet=True).to("3.18").unlock(ALLIED).seal("32S2: HIP: 648", "32A1: 538")
    account(tally(players.hide().to("battle"), ALLIED, "648 in 32S2 hardened").answer("2.2", {})).go_on().write()
    assert stacks(players, ALLIED) == "32A1: 5-3-8 / 32S2: fanatic 6-4-8"


def test_what_stays_hidden_cannot_move_in_the_take_down():
    players = account(overrun()).go_on()
    with pytest.raises(Refusal, match=r"stays where it set up \(2\.17\)"):
        players.rewrite("10E5: HIP", "10E6: HIP")
