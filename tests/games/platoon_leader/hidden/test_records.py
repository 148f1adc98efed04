"""Hidden records name what a side really has, and come out onto the position (2.17, 2.171, 3.13, CG4)."""

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.journal.entries import Role
from plcompanion.games.platoon_leader.forms.order_of_battle import fortifications_held
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.hidden.unplaced import still_to_place
from plcompanion.games.platoon_leader.own_list.facts import HiddenWritten
from plcompanion.games.platoon_leader.set_up_sheet.sheet import own_stacks
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.sittings.amendments import amendments
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.tabletop.own_figures.description import described_counter
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import labels, pick, retype, stacks

GUN, SQUAD = "N.Z. 20mm AA", "N.Z. 4-5-7"


def dug_in(*fortifications, buy=("G1 map", "M1"), mapped=False):
    """The Allies at the end of their first sitting."""
    players = Players(quiet=True)
    if mapped:
        players.do("lay-map", {"boards": "2", ALLIED: "left", AXIS: "right"})
        players.do("mark-control", {ALLIED: "2E5", AXIS: "2R5, 2X5"})
    players.sit(ALLIED).buy(*buy)
    players.fortify(*fortifications)
    return players


def in_battle(players, allied=None):
    players.to("battle")
    return (players if allied is None else retype(players, allied, "2R5: 548")).unlock(ALLIED)


def works(players):
    held = fortifications_held(players.seat.view)
    return [f"{each.count}x {each.counter} {each.where} {each.location}".strip() for each in held]


def guns(players):
    return list(players.secrets.forces.called(GUN))


def test_one_mine_factor_cannot_be_recorded_as_six_unless_overruled_and_then_both_players_hear():
    players = dug_in("A-P mine factor")
    with pytest.raises(Refusal, match="5x A-P mine factor more than you have"):
        players.write("2F4: 6 mines")
    players.write("2F4: 6 mines", overrule="miscounted")
    assert len(amendments(players.seat.view, 1)) == 1
    players.to("3.18").unlock(ALLIED).seal()
    assert "It OVERRULED a refusal." in players.hide().log()[-1]
    in_battle(players).do("reveal", None, "1")
    assert players.state.reveals[0].proof.endswith("by OVERRULING a refusal")


@pytest.mark.parametrize(
    "what",
    ["6 mines", "6 A-P", "6ap mines", "A-P mines (6)", "6 a-p mines", "6 factor minefield", "4 AP mines, 2 ap mines"],
)
def test_mines_are_read_as_players_write_them_and_used_up(what):
    players = dug_in("8x A-P mine factor").write(f"2f4: {what}")
    assert still_to_place(players.seat.view) == "2x A-P mine factor"
    with pytest.raises(Refusal, match="4x A-P mine factor more"):
        players.write("2F5: 6 mines")


@pytest.mark.parametrize(
    "what",
    [
        *("2 A-T mines", "dummy minefield", "2x wire", "trench", "3S foxhole", "Set DC"),
        *("Observer", "Pre-Registered hex", "HIP: Mark VIB"),
    ],
)
def test_what_was_never_bought_is_refused(what):
    with pytest.raises(Refusal):
        dug_in("Wire", "6x A-P mine factor", "Foxhole, 1 squad").write(f"2F4: {what}")


@pytest.mark.parametrize(
    ("item", "what", "words"),
    [
        ("Wire", "barbed wire", "wire"),
        ("2x Foxhole, 2 squads", "2x 2S foxhole", "2x 2S foxhole"),
        ("6x A-P mine factor", "6 mines", "6 A-P mines"),
    ],
)
def test_a_record_holds_only_the_words_that_were_checked_and_they_read_back(item, what, words):
    players = dug_in(item).write(f"2F4: {what}").rewrite("2F4", "2F5")
    (record,) = players.secrets.hidden.values()
    assert (record.what, record.where, still_to_place(players.seat.view)) == (words, "2F5", "")


def test_several_hexes_make_a_record_each():
    players = dug_in("2x Wire").write("2F4, G5: wire")
    assert [record.where for record in players.secrets.hidden.values()] == ["2F4", "2G5"]
    with pytest.raises(Refusal, match="1x wire more"):
        players.rewrite("2G5", "2G5, 2G6")


def test_a_module_has_one_observer_and_the_hexes_that_were_bought_for_it():
    players = dug_in(buy=("O1", "1:O1#1/hex"))
    assert pull_list(players.seat.view).to_place == "1x Pre-Registered hex, 1x Observer"
    for kind in ("Observer", "Pre-Registered hex"):
        with pytest.raises(Refusal, match="allows 1"):
            players.write(f"2F4: {kind}", f"2F5: {kind}")


@pytest.mark.parametrize(("item", "what"), [("Wire", "wire"), ("HIP squad", "HIP: NZ 457")])
def test_returning_a_purchase_strikes_the_record_that_needed_it(item, what):
    players = dug_in(f"2x {item}").write(f"2F4: {what}", f"2F5: {what}")
    players.fortify(f"-1x {item}")
    assert [record.where for record in players.secrets.hidden.values()] == ["2F4"]
    players.seat.undo()
    assert len(players.secrets.hidden) == 2


def test_a_record_and_a_move_to_hip_are_the_same_thing():
    players = dug_in("HIP squad").write("2f4 lvl 1: HIP: nz 457")
    (unit,) = players.secrets.forces.in_boxes(Box.HIP)
    assert (unit.label, unit.hex, players.secrets.hidden[1].where) == (SQUAD, "2F4", "2F4, level 1")
    assert not players.do("move", {"box": Box.SET_UP}, unit.id).secrets.hidden
    players.do("move", {"box": Box.HIP, "hex": "2g5"}, unit.id).do("move", {"hex": "2G6"}, unit.id)
    assert [(each.what, each.where) for each in players.secrets.hidden.values()] == [(SQUAD, "2G6")]
    with pytest.raises(Refusal, match=r"3\.13"):
        players.write("2F4: HIP: nz 457")
    assert players.rewrite("2G6", "").secrets.forces.units[unit.id].box is Box.SET_UP


def test_moving_a_hidden_counter_in_play_shows_in_the_proof():
    players = in_battle(dug_in().write("2F4: HIP: 20mm AA"))
    players.do("move", {"hex": "2K9"}, guns(players)[0].id).do("reveal", None, "1")
    assert (players.state.reveals[0].proof, players.state.reveals[0].record[-6:]) == (
        "CHANGED since play began",
        "at 2K9",
    )


def test_a_revealed_gun_is_that_very_counter_on_the_position_and_its_loss_leaves_the_other_hidden():
    players = dug_in().write("2F4: HIP: 20mm AA, NZ 228", "2G5, ca 2h5/2h6: HIP: 20mm AA, NZ 228")
    in_battle(players, "2E5: NZ 457").do("reveal", None, "2")
    first, second = guns(players)
    assert (first.box, first.marks, second.marks) == (Box.HIP, set(), {Mark.REVEALED})
    assert players.seat.view.piece_of(second).location.hex == "2G5"
    assert "2G5: N.Z. 20mm AA CA 2H5/2H6, N.Z. 2-2-8" in stacks(players.hide(), ALLIED)
    players.answer("2.2", {ALLIED: "20mm AA"}).unlock(ALLIED)
    pick(players, "one in the open")
    assert [each.box for each in guns(players)] == [Box.HIP, Box.ELIMINATED]


def test_without_a_position_a_reveal_starts_none_and_a_gun_that_is_then_destroyed_is_not_left_hip():
    players = in_battle(dug_in().write("2F4: HIP: 20mm AA")).do("reveal", None, "1").hide()
    players.answer("2.2", {ALLIED: "20mm AA"}).sit(ALLIED).to("3.8")
    assert not players.state.position and "position" not in dict(players.asked)
    assert [each.box for each in guns(players)] == [Box.ELIMINATED, Box.ON_MAP]
    assert not players.secrets.hidden


def test_a_gun_that_the_table_notes_as_revealed_is_the_hidden_one():
    players = dug_in().write("2F4: HIP: 20mm AA").answer("battle", "notes").say({"allied revealed": "20mm AA"})
    pick(players.unlock(ALLIED), "hidden in 2F4")
    assert [(each.hex, each.box) for each in guns(players) if each.marks] == [("2F4", Box.ON_MAP)]


def test_a_record_from_before_they_named_counters_keeps_its_words_and_can_still_be_revealed():
    players = dug_in()
    for number, (kind, what) in enumerate((("hip", "20mm AA"), ("mines", "some, by the well")), start=1):
        players.seat.view.write(Role.ACTION, HiddenWritten(number, kind, what, "near the church"))
    players.say(Order()).write()
    in_battle(players, "2E5: NZ 457").do("reveal", None, "1").do("reveal", None, "2")
    assert (
        players.state.reveals[1].text
        == "(not sealed: only its owner's copy dates it before play) Minefield: some, by the well at near the church"
    )
    assert [each.marks for each in guns(players)] == [{Mark.REVEALED}, set()]


def test_a_gun_described_in_private_is_described_in_public_as_it_is_revealed():
    players = dug_in()
    players.describe(described_counter(players.card.sides[ALLIED].catalogue, "Gun", {"name": "57L AT"}))
    players.write("2F4: HIP: NZ 57L AT", overrule="agreed")
    in_battle(players, "2E5: NZ 457").do("reveal", None, "1").hide().restart()
    assert "57L AT" in stacks(players, ALLIED)


def test_a_hidden_gun_that_turns_up_on_the_position_is_hidden_no_more_and_never_again():
    players = dug_in().write("2F4: HIP: 2x 20mm AA").to("battle")
    retype(players, "2F4: 20mm AA").to("position").say({}).sit(ALLIED).answer("carry-overs", (), "came out")
    pick(players, "hidden in 2F4").say("there").to("3.8")
    assert [(each.box, each.marks) for each in guns(players)] == [(Box.ON_MAP, {Mark.REVEALED}), (Box.HIP, set())]
    assert players.secrets.hidden[1].what == GUN
    retype(players.hide(), "2E5: NZ 457").unlock(ALLIED)
    with pytest.raises(Refusal, match="CG4"):
        players.write("2F4: HIP: 20mm AA")


def test_the_sitting_finds_isolated_units_and_the_fortifications_that_no_hidden_unit_guards():
    players = dug_in("3x Wire", mapped=True)
    players.write("2F4, 2X4: HIP: 20mm AA, wire", "2F4 level 1: wire", overrule="agreed")
    players.sit(ALLIED).to("carry-overs", "came out")
    notes = {option.label: option.note for option in players.question.options if option.key in players.question.ticked}
    assert notes == {
        "2F4, level 1: wire": "no hidden unit (2.171)",
        "2X4: N.Z. 20mm AA": "Isolated (2.17)",
        "2X4: wire": "no hidden unit (2.171)",
    }
    with pytest.raises(Refusal, match=r"2\.171"):
        players.say((*players.question.ticked, "1"))
    players.go_on()
    assert [(each.box, each.hex) for each in guns(players)] == [(Box.HIP, "2F4"), (Box.ON_MAP, "2X4")]
    assert sorted(works(players)) == ["1x wire hidden 2F4", "1x wire on map 2F4", "1x wire on map 2X4"]
    assert "wire" in own_stacks(players.seat.view)["2X4"]
    for line, rule in (("2F4: HIP", r"2\.17"), ("2F4: wire", "CG6")):
        with pytest.raises(Refusal, match=rule):
            players.rewrite(line, line.replace("F", "G"))


def test_revealed_mines_go_on_the_position_and_wire_that_is_cleared_leaves_the_box():
    players = dug_in("2x Wire", "6x A-P mine factor", buy=("2x M1",), mapped=True).write("2F4: 6 mines")
    in_battle(players, "2E5: NZ 457 / 2E4: wire / 2E6: wire").do("reveal", None, "1").hide()
    assert "2F4: A-P mines (6)" in stacks(players, ALLIED)
    players.quiet = False
    players.to("3.4", "next")
    players.say(players.question.options[labels(players).index("2E4 wire")].key).roll("3.4", 1)
    assert sorted(works(players.unlock(ALLIED))) == [
        "1x wire cleared or destroyed",
        "1x wire on map 2E6",
        "6x A-P mine factor on map 2F4",
    ]
    retype(players.hide()).unlock(ALLIED)
    assert sorted(works(players)) == ["1x wire cleared or destroyed", "1x wire on map", "6x A-P mine factor on map 2F4"]


def test_without_a_position_a_side_strikes_off_its_own_cleared_wire():
    players = in_battle(dug_in("2x Wire")).do("count-fortifications", {"wire": "1"})
    assert works(players) == ["1x wire on map", "1x wire cleared or destroyed"]


def test_a_hex_given_to_an_entering_counter_is_refused_before_play_and_enters_it_in_play():
    players = Players().sit(AXIS)
    players.buy("I2")
    unit = next(players.to("3.14").secrets.forces.in_boxes(Box.ENTERING)).id
    with pytest.raises(BadInput, match="until it has entered"):
        players.do("move", {"hex": "2F4"}, unit)
    players.seat.abandon()
    moved = players.to("battle").unlock(AXIS).do("move", {"hex": "2f4"}, unit).secrets.forces.units[unit]
    assert (moved.box, moved.hex) == (Box.ON_MAP, "2F4")


def test_a_counter_on_the_position_is_not_moved_on_the_divider():
    players = in_battle(dug_in(), "2E5: NZ 457")
    (unit,) = (each for each in players.secrets.forces.units.values() if each.on_position)
    with pytest.raises(BadInput, match="in 2E5 is on the position"):
        players.seat.begin("move", unit.id)


def test_wire_that_cannot_stay_hidden_is_on_the_pull_list_and_the_position():
    players = dug_in("2x Wire").write("11 L7: wire").to("battle")
    retype(players, "2E5: NZ 457").sit(ALLIED).answer("carry-overs", ("1",), "came out").to("3.8")
    assert "11L7: wire" in stacks(players, ALLIED)
    assert "1x wire on map 11L7" in works(players)
    assert any("2.171): 11L7: wire" in note for note in pull_list(players.seat.view).notes)
    players.restart()
    assert stacks(players.unlock(ALLIED), ALLIED).endswith("11L7: wire")
