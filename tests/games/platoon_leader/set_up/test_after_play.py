"""What was hidden comes out before 2.4, so that 2.14, 2.17, 2.171 and 3.4 happen in their printed order."""

import re

import pytest

from plcompanion.engine.basics.errors import Refusal
from plcompanion.games.platoon_leader.forces.fortification_stock import located_works
from plcompanion.games.platoon_leader.forms.to_do import to_do_table
from plcompanion.games.platoon_leader.set_up_sheet.sheet import own_stacks, set_up_sheet
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.marks import Mark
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
    players.say("yes").rewrite("10G5", "10H4")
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
    assert dict(to_do_table(players.seat.view).rows)["10X6"] == "Add Finnish 6 A-P mines, out of hiding."


def test_what_is_met_only_at_the_sitting_brings_back_the_steps_that_it_missed():
    players = overrun().attack(AXIS).sit(ALLIED).to("3.17")
    players.asked.clear()
    assert {"2.14", "3.4"} <= {step for step, _ in players.to("3.18").asked}


def test_a_loss_with_no_hex_is_not_put_down_to_a_concealed_squad():
    players = Players("frozen-hell", quiet=True).to("3.18").unlock(AXIS).seal("10R5: 447", "10S5: 447", "10Z6: ?: 447")
    account(players.hide().answer("2.2", {AXIS: "447"}), AXIS).go_on()
    (field,) = players.question.fields
    assert field.default.startswith("10R5: 4-4-7\n10S5: 4-4-7\n10Z6: 4-4-7\n")
    with pytest.raises(Refusal, match=r"line of each: 4-4-7 \(lost\)"):
        players.say({"stacks": field.default.partition("#")[0] + "".join(f"10A{n % 9 + 1}: 447\n" for n in range(9))})


def test_a_hidden_squad_that_turns_fanatic_comes_out_so():
    players = Players("frozen-hell", quiet=True).to("3.18").unlock(ALLIED).seal("32S2: HIP: 648", "32A1: 538")
    account(tally(players.hide().to("battle"), ALLIED, "648 in 32S2 hardened").answer("2.2", {})).go_on().write()
    assert stacks(players, ALLIED) == "32A1: 5-3-8 / 32S2: fanatic 6-4-8"


def test_what_stays_hidden_cannot_move_in_the_take_down():
    players = account(overrun()).go_on()
    with pytest.raises(Refusal, match=r"stays where it set up \(2\.17\)"):
        players.rewrite("10E5: HIP", "10E6: HIP")


def hidden_finns(*lines):
    return Players("frozen-hell", quiet=True).to("3.18").unlock(ALLIED).seal("32A1: 648", *lines).hide().to("battle")


def test_a_stack_that_comes_out_keeps_its_weapons_and_facings():
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.buy("G1 map")
    players.to("3.18").unlock(ALLIED).seal("32S3: HIP: 538, 248 with MMG", "32T5: HIP: 228 w/ 75 mle 1897 CA T6/S6")
    assert own_stacks(players.seat.view)["32T5"] == "HIP: 2-2-8 with 75 mle 1897 CA T6/S6"
    account(players.hide().answer("2.2", {})).say(("1", "2")).say("yes").write()
    assert stacks(players, ALLIED) == "32S3: 5-3-8, 2-4-8 with MMG / 32T5: 2-2-8 with 75 mle 1897 CA T6/S6"


def test_a_leader_who_was_wounded_in_hiding_is_revealed_wounded():
    players = Players("frozen-hell", quiet=True).to("3.18").unlock(ALLIED)
    leader = next(purchase.leader for purchase in players.secrets.purchases.values() if purchase.leader).split()[-1]
    players.seal("32A1: 648", f"10M4: HIP: 648, {leader}").hide().to("battle")
    tally(players, ALLIED, f"{leader} in 10m4 only wounded").unlock(ALLIED).do("reveal", None, "1")
    assert stacks(players, ALLIED).startswith(f"10M4: 6-4-8, wounded {leader}")
    assert [unit.on_position for unit in players.secrets.forces.units.values() if unit.marks] == [True]


def test_what_its_owner_moves_into_the_open_is_proved_and_leaves_its_trench_unguarded():
    players = account(hidden_finns("32V3: HIP: 538, trench").answer("2.2", {})).go_on()
    players.rewrite("32V3: HIP:", "32V2:").go_on()
    assert [reveal.record for reveal in players.state.reveals] == [
        "HIP unit: 5-3-8 at 32V3",
        "Fortification: trench at 32V3",
    ]
    assert stacks(players, ALLIED) == "32A1: 6-4-8 / 32V2: 5-3-8 / 32V3: trench"


def with_tanks():
    players = Players("frozen-hell", quiet=True).sit(AXIS)
    players.buy("A1", "2x I2")
    return players.to("3.18").unlock(AXIS).seal("10R5: 447").hide().to("battle")


def test_a_tank_that_entered_leaves_its_wreck():
    players = tally(tally(with_tanks(), AXIS, "BT-5 in 10C3 crew survived"), AXIS, "BT-5 burning")
    assert "10C3: wreck (BT-5 M34)" in stacks(players, None) and "10C3: 1-2-7" in stacks(players, AXIS)
    assert "# Wrecks\n: burning wreck (BT-5 M34)\n" in account(players.answer("2.2", {}), AXIS).go_on().editor_text()


def test_the_take_down_says_which_rg_lost_a_squad_and_which_never_entered():
    players = account(with_tanks().answer("2.2", {AXIS: "426"}), AXIS).go_on()
    before, heading, rest = players.editor_text().partition("# I2#2 Conscript Platoon\n")
    lines = rest.splitlines()
    lines.remove(": 4-2-6")
    players.say({"stacks": before + heading + "\n".join(f"10C3{line}" for line in lines if line.startswith(":"))})
    question = players.hide().sit(AXIS).to("carry-overs", "absent").question
    ticked = [(option.label[:4], option.note) for option in question.options if option.key in question.ticked]
    assert (ticked, players.units(Box.ELIMINATED)) == ([("A1#1", ""), ("I2#1", "")], ["Russian 4-2-6"])


def test_a_revealed_gun_that_is_destroyed_is_no_longer_announced():
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.buy("G1 map")
    players.to("3.18").unlock(ALLIED).seal("32A1: 648", "32T5: HIP: 228 w/ 75 mle 1897").hide().to("battle")
    tally(players.unlock(ALLIED).do("reveal", None, "1").hide(), ALLIED, "228 and 75 mle 1897 in t5").answer("2.2", {})
    assert not players.state.marked(ALLIED, Mark.REVEALED)


def test_a_loss_with_no_hex_is_not_put_down_to_the_one_squad_that_is_in_sight():
    players = tally(hidden_finns("32B1: HIP: 648"), ALLIED, "648")
    assert stacks(players, ALLIED) == "32A1: 6-4-8"


def test_a_take_down_in_play_recalls_the_tally_and_takes_no_hs_that_has_yet_to_enter():
    players = Players(quiet=True).sit(AXIS)
    players.buy("I5")
    tally(players.to("3.18").unlock(AXIS).seal().hide().to("battle"), AXIS, "468 reduced").unlock(AXIS)
    players.rewrite(": 4-6-8", "11H7: 2-4-8")
    assert players.units(Box.ENTERING).count("German 2-4-8") == 3


def test_the_dummy_of_a_reserve_may_have_any_of_its_letters():
    def letter(secret):
        players = Players("frozen-hell", quiet=True).sit(ALLIED)
        players.buy("I3 reserve")
        players.to("3.14").seat.view.secret = bytes([secret])
        return re.search(r"cloak (.): dummy", players.editor_text())[1]

    assert set(map(letter, range(12))) == set("ABC")


def lost_in_hiding(players, place, side=ALLIED):
    account(players, side)
    return players.say((*players.question.ticked, key_of(players, place), key_of(players, place) + " lost"))


@pytest.mark.parametrize(("counted", "cvp", "lost"), [("yes", 2, 1), ("no", 4, 2)])
def test_a_hidden_squad_that_was_lost_scores_once(counted, cvp, lost):
    players = hidden_finns("32B1: 538", "32T1: HIP: 648").answer("2.2", {ALLIED: "648 in 32S1"})
    lost_in_hiding(players, "32T1")
    assert players.question.text == "Is the 6-4-8 from 32T1 in the 2 CVP that you have lost?"
    text = players.say(counted).editor_text()
    players.say({"stacks": text if counted == "yes" else text.replace("32A1: 6-4-8\n", "")})
    assert (players.state.last.suffered[ALLIED], len(players.units(Box.ELIMINATED))) == (cvp, lost)


def test_a_loss_that_was_named_in_its_hex_is_not_asked_about():
    players = lost_in_hiding(hidden_finns("32T1: HIP: 648").answer("2.2", {ALLIED: "648 in 32T1"}), "32T1").write()
    assert (players.state.last.suffered[ALLIED], players.units(Box.ELIMINATED)) == (2, ["Finnish 6-4-8"])


def test_a_loss_that_is_met_only_at_the_sitting_scores_too():
    players = hidden_finns("32T1: HIP: 648").answer("2.2", {}).sit(ALLIED).to("carry-overs", "came out")
    players.say((key_of(players, "32T1") + " lost",))
    assert players.state.last.suffered[ALLIED] == 2


def test_a_concealed_stack_that_was_lost_takes_its_cover_with_it():
    players = lost_in_hiding(hidden_finns("32T1: ?: 538").answer("2.2", {}), "32T1").write()
    assert (stacks(players, ALLIED), players.state.last.suffered[ALLIED]) == ("32A1: 6-4-8", 2)
    assert [reveal.record for reveal in players.state.reveals] == ["Concealed: 5-3-8 at 32T1"]


def test_a_hidden_gun_that_was_lost_is_not_announced():
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.buy("G1 map")
    players.to("3.18").unlock(ALLIED).seal("32A1: 648", "32T5: HIP: 228 w/ 75 mle 1897").hide().answer("2.2", {})
    lost_in_hiding(players, "32T5").write()
    assert (players.state.marked(ALLIED, Mark.REVEALED), players.state.last.suffered[ALLIED]) == ([], 4)


def test_the_list_of_what_to_do_has_the_dummies():
    players = account(hidden_finns("32T1: ?: 538").answer("2.2", {})).go_on().write().hide().to("2.23")
    assert to_do_table(players.seat.view).rows[0] == ("Any", 'Remove every "?", dummies too (2.4).')


def test_like_fortifications_keep_their_hexes_when_one_came_out_in_play():
    players = Players("frozen-hell", quiet=True).to("3.18").unlock(AXIS)
    players.seal("10A1: 447", "10R6, 10U5, 10Z6, 10T8: fortified location").hide().to("battle")
    players.unlock(AXIS).do("reveal", None, "1").hide().answer("2.2", {})
    account(players, AXIS).go_on().write()
    assert sorted(place for _, _, place in located_works(players.seat.view)) == ["10R6", "10T8", "10U5", "10Z6"]


def test_the_sheet_has_the_fortifications_to_pull():
    players = hidden_finns("32B1, 32C1: trench, known", "32D1: 1+5+7 pillbox, known")
    assert set_up_sheet(players.seat.view).to_pull["Finnish"] == "6-4-8, pillbox (1+5+7), 2x trench"


@pytest.mark.parametrize(("scored", "cvp"), [("yes", 2), ("no", 4)])
def test_a_squad_that_the_take_down_deletes_unnamed_is_asked_about(scored, cvp):
    players = account(hidden_finns("32B1: 538", "32C1: 538").answer("2.2", {ALLIED: "648 in 32A1"})).go_on()
    players.rewrite("32B1: 5-3-8", "").say(scored)
    assert players.state.last.suffered[ALLIED] == cvp


def test_the_take_down_recalls_a_loss_among_those_that_entered():
    players = Players("frozen-hell", quiet=True).sit(AXIS)
    players.buy("2x I2")
    players.to("3.18").unlock(AXIS).seal("10R5: 3x 426").hide().answer("2.2", {AXIS: "426"})
    account(players, AXIS).go_on()
    (field,) = players.question.fields
    assert "Delete or change the line of each: 4-2-6 (lost)." in field.echo(field.read(field.default))


def test_a_module_that_is_kept_gets_its_revealed_observer_back():
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.buy("O1")
    players.to("3.18").unlock(ALLIED).seal("32A1: 648", "10L2: Observer").hide().to("battle")
    players.unlock(ALLIED).do("reveal", None, "1").hide().answer("2.2", {}).attack(AXIS).to("3.18").unlock(ALLIED)
    assert "\n: Observer\n" in players.editor_text()


def test_a_leader_who_was_lost_is_not_revealed_alive():
    players = Players("frozen-hell", quiet=True).to("3.18").unlock(AXIS)
    players.seat.begin("lay-out")
    players.say({"stacks": "10R5: 447\n10Q3: ?: 447, 10-3"}, overrule="He came from nowhere.").say("seal")
    tally(players.hide().to("battle"), AXIS, "10-3 KIA").unlock(AXIS).do("reveal", None, "1")
    assert stacks(players, AXIS) == "10Q3: 4-4-7 / 10R5: 4-4-7"


def test_a_squad_that_deploys_only_in_the_take_down_is_not_lost_when_it_recombines():
    players = account(hidden_finns("32B1: 648", "32C1, 32K1, 32T1: HIP: 248").answer("2.2", {})).go_on()
    players.rewrite("32B1: 6-4-8", "32B2: 2x 248").say("deployed").hide().sit(ALLIED).to("3.5")
    assert players.units(Box.ELIMINATED) == []
    assert players.units(Box.ON_MAP).count("Finnish 6-4-8") == 8
