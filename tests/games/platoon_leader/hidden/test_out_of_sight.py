"""A hidden, Cloaked or off-map counter changes only when its owner says so."""

import os
from collections import Counter as Tally
from random import Random

import pytest

from plcompanion.games.platoon_leader.forms.order_of_battle import current_force
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import all_but, labels, pick, retype, tally, tick

BATTLES = int(os.environ.get("PLCOMPANION_BATTLES", "20"))
FOUR_SQUADS = dict.fromkeys(("32C3", "32K5", "32T1", "32EE4"), "538")


def finns_hide(stacks):
    """Frozen Hell, in its first battle. The Finnish OB hides free."""
    players = Players("frozen-hell", quiet=True).sit(ALLIED).to("3.14")
    for place, what in stacks.items():
        players.write(f"{place}: HIP: {what}")
    return players.to("battle")


def hidden(players):
    return sorted((unit.hex, unit.label.split()[1]) for unit in players.secrets.forces.in_boxes(Box.HIP))


def counted(players, label, *boxes):
    return sum(unit.box in boxes for unit in players.secrets.forces.called(label))


def through_carry_overs(players, still_hidden, fate="there"):
    """The Finns tick the records in all other hexes. Returns the keys of the other questions."""
    asked = []
    players.sit(ALLIED)
    while players.step != "3.5":
        question = players.question
        if question.key == "came out":
            players.say(all_but(question, still_hidden))
        elif question.key == "unplaced":
            players.say(fate)
        else:
            asked.append(question.key)
            players.go_on()
    return asked


def test_a_reduced_squad_is_not_taken_for_a_hidden_hs():
    players = tally(finns_hide({"32R1": "248 w/ MMG"}), ALLIED, "648 reduced")
    retype(players, "10R6: 248 / 7C3: 248 / 32GG9: 248").unlock(ALLIED)  # The OB's other two HS are there too.
    assert (players.step, hidden(players)) == (None, [("32R1", "2-4-8"), ("32R1", "MMG")])
    players.hide().to("position").say({})
    assert through_carry_overs(players, {"32R1"}) == []
    assert (hidden(players), players.secrets.hidden[1].what) == ([("32R1", "2-4-8"), ("32R1", "MMG")], "2-4-8 with MMG")
    assert [counted(players, f"Finnish {name}", Box.ON_MAP) for name in ("6-4-8", "2-4-8")] == [7, 3]


def test_one_lmg_too_many_is_asked_about_once():
    players = retype(finns_hide({"32R1": "648, LMG"}), "10R6: 648, 3x LMG").unlock(ALLIED)
    assert labels(players) == ["LMG, hidden in 32R1", "None of these"]
    pick(players, "None").hide().restart()
    assert (players.unlock(ALLIED).step, hidden(players)) == (None, [("32R1", "6-4-8"), ("32R1", "LMG")])


@pytest.mark.parametrize("mapped", [False, True])
def test_the_owner_says_which_hidden_squad_came_out_and_the_nearest_is_first(mapped):
    players = finns_hide(FOUR_SQUADS)
    if mapped:
        players.do("lay-map", {"boards": "7 / 10 / 32", ALLIED: "top", AXIS: "bottom"})
    retype(players, "32EE3: 538").unlock(ALLIED)
    assert [label.split()[-1] for label in labels(players)] == ["32EE4", "32T1", "32K5", "32C3", "these"]
    assert (players.question.default, len(hidden(players))) == (None, 4)
    assert hidden(pick(players, "32T1")) == [("32C3", "5-3-8"), ("32EE4", "5-3-8"), ("32K5", "5-3-8")]


def test_a_stack_comes_out_of_one_record_at_one_answer():
    players = finns_hide({"32R1": "248, HMG", "32C3": "248, MMG", "32K5": "248, MMG"})
    pick(retype(players, "32R2: 248, HMG").unlock(ALLIED), "2-4-8, HMG, hidden in 32R1")
    assert (players.step, {place for place, _ in hidden(players)}) == (None, {"32C3", "32K5"})


def test_undoing_the_position_puts_the_counter_back_in_hiding():
    players = pick(retype(finns_hide(FOUR_SQUADS), "32EE3: 538").unlock(ALLIED), "32EE4").hide()
    players.seat.undo()
    assert len(hidden(players.unlock(ALLIED))) == 4


@pytest.mark.parametrize(("loss", "left"), [("538", {}), ("538 reduced", {"Finnish 2-3-8": 1})])
def test_a_loss_of_a_kind_that_is_all_hidden_is_asked_about(loss, left):
    players = finns_hide(FOUR_SQUADS).answer("2.2", {ALLIED: loss}).unlock(ALLIED)
    assert len(hidden(players)) == 4
    pick(players, "32K5")
    platoon = Tally(unit.label for unit in players.secrets.forces.in_boxes(Box.ON_MAP) if "3-8" in unit.label)
    assert ([place for place, _ in hidden(players)], platoon) == (["32C3", "32EE4", "32T1"], left)
    assert current_force(players.seat.view).totals.added == 0


def test_at_the_sitting_one_list_of_ticks_settles_the_losses_too():
    players = finns_hide(FOUR_SQUADS).answer("2.2", {ALLIED: "2x 538"})
    assert through_carry_overs(players, {"32C3", "32T1"}) == []
    assert (counted(players, "Finnish 5-3-8", Box.ELIMINATED), len(hidden(players))) == (2, 2)


def test_of_two_that_came_out_the_owner_says_which_was_lost():
    players = finns_hide(FOUR_SQUADS).answer("2.2", {ALLIED: "538"}).sit(ALLIED).answer("carry-overs", ("3", "4"))
    assert sorted(labels(players.to("which-counter"))) == ["The one in 32EE4", "The one in 32T1"]
    pick(players, "32EE4")
    assert [unit.hex for unit in players.secrets.forces.called("Finnish 5-3-8") if unit.box is Box.ON_MAP] == ["32T1"]


@pytest.mark.parametrize("loss", ["548 reduced", "0", "548 reduced, 238"])
def test_an_rg_that_never_entered_is_kept_whole(loss):
    players = Players(quiet=True).sit(AXIS)
    players.buy("I4")
    bought = players.to("3.14").secrets.bought_for(1)[0].id
    before = sorted(unit.label for unit in players.secrets.forces.of_purchase(bought))
    retype(players.answer("2.2", {AXIS: loss}), german="2T5: 238").sit(AXIS)
    players.answer("carry-overs", [bought], "absent").answer("carry-overs", "there", "unplaced")
    kept = players.to("3.5").secrets.forces.of_purchase(bought)
    assert sorted(unit.label for unit in kept) == before and before.count("German 2-3-8") == 3  # CG8
    assert {unit.box for unit in kept} == {Box.ENTERING}


@pytest.mark.parametrize("stands", [True, False])
def test_a_reserve_is_asked_about_only_if_its_record_no_longer_stands(stands):
    players = Players("frozen-hell", quiet=True).sit(AXIS)
    players.buy("I3 reserve")
    players.to("3.14").rewrite(": cloak A", "10C3: cloak A")
    on_map = [unit.label for unit in players.secrets.forces.in_boxes(Box.SET_UP)]
    reserve = players.units(Box.CLOAKED)
    retype(players.answer("2.2", {}), german=f"10P5: {', '.join(on_map)}").sit(AXIS)
    players.answer("carry-overs", () if stands else ("1",), "came out")
    assert (players.question.key == "unplaced", players.units(Box.CLOAKED)) == (not stands, reserve if stands else [])


def test_two_hs_may_be_one_squad_that_deployed():
    players = retype(Players("frozen-hell", quiet=True).answer("2.2", {}), "32C3: 238 / 32R3: 238").sit(ALLIED)
    assert labels(players) == ["6-4-8", "5-3-8", "2-4-8", "Nothing on this list"]  # By Replacement or Reduction.
    pick(pick(players, "5-3-8"), "Deployed").say("there")
    assert [counted(players, f"Finnish {name}", Box.ON_MAP) for name in ("5-3-8", "2-3-8")] == [3, 2]


@pytest.mark.parametrize("seed", range(BATTLES))
def test_after_a_random_battle_every_counter_is_where_the_players_left_it(seed):
    chance, halves = Random(seed), {"648": "248", "538": "238"}
    hexes = chance.sample([f"32{row}{number}" for row in "BDFHJLNPRTVXZ" for number in range(1, 10)], 30)
    force = {hexes.pop(): name for name in ["648"] * 8 + ["538"] * 4 + ["248"] * 3}
    unseen = {place: name for place, name in force.items() if chance.random() < 0.7}
    players, losses = finns_hide(unseen), []
    for place in chance.sample(list(force), 9):
        name, event = force.pop(place), chance.random()
        unseen.pop(place, None)
        if event < 0.3:
            losses.append(name)
        elif event < 0.6 and name in halves:
            force[hexes.pop()] = halves[name]
            losses.append(f"{name} reduced")
        else:
            force[place if event < 0.8 else hexes.pop()] = name
    shown = " / ".join(f"{place}: {name}" for place, name in force.items() if place not in unseen)
    retype(players.answer("2.2", {ALLIED: ", ".join(losses) if seed % 2 else "0"}), shown).say(
        [], "no Recombining"
    ).sit(ALLIED)
    while players.step != "3.5":
        question = players.question
        if question.key == "came out":
            players.say(all_but(question, unseen))
        elif question.key == "unplaced":
            players.say("lost")
        else:
            keys = [option.key for option in question.options]
            players.say("none" if "none" in keys else keys[0])
    listed = {}
    for unit in players.secrets.forces.in_boxes(Box.ON_MAP, Box.HIP):
        if (name := unit.label.split()[1].replace("-", "")) in (*halves, *halves.values()):
            listed[unit.hex or players.seat.view.piece_of(unit).location.hex] = name
    assert (listed, {place for place, _ in hidden(players)}) == (force, set(unseen))


def test_a_counter_that_came_out_and_then_hardened_points_to_the_record_of_its_old_kind():
    players = finns_hide({**FOUR_SQUADS, "10K3": "648"}).answer("2.2", {})
    retype(players, "32EE3: 538 / 10K5: 3x 648 / 10K6: 3x 648 / 10K7: 648").roll("2.23", 3, 6)
    tick(players, "32EE3").sit(ALLIED).to("carry-overs", "came out")
    notes = {option.label.partition(":")[0]: option.note for option in players.question.options if option.note}
    assert notes == {"32EE4": "5-3-8 seen in 32EE3"}


@pytest.mark.parametrize("unticked", [False, True])
def test_a_loss_in_the_hex_of_a_hidden_record_is_not_put_down_to_another_counter(unticked):
    players = tally(retype(finns_hide({"32C3": "538"}), "10R6: 538"), ALLIED, "538 in 32C3")
    players.sit(ALLIED).to("carry-overs", "came out")
    record = players.question.options[0]
    assert (record.note, players.question.ticked) == ("as noted, a 5-3-8 was lost", (record.key,))
    players.say([] if unticked else [record.key])
    if unticked:
        pick(players, "hidden in 32C3")
    assert (hidden(players), counted(players, "Finnish 5-3-8", Box.ELIMINATED)) == ([], 1)


def rgs_by_hex(players):
    pieces, units = players.state.position.pieces, players.secrets.forces.units.values()
    found = {}
    for unit in units:
        if place := pieces[unit.piece].location.hex if unit.on_position else unit.hex:
            found.setdefault(place, set()).add(unit.purchase)
    return found


def test_like_counters_are_booked_to_the_rg_of_their_stack():
    players = Players("armored-stand", quiet=True).sit(AXIS)
    players.buy("G1 map")
    players.to("3.14")
    for place, what in (("33M4", "47L AT w/ 228"), ("33N6", "70* INF, 228")):
        players.write(f"{place}: HIP: {what}")
    assert [len(rgs) for rgs in rgs_by_hex(players).values()] == [1, 1]


def test_a_weapon_stays_with_its_platoon_when_two_stacks_move():
    players = retype(Players("frozen-hell", quiet=True).to("battle"), "7CC8: 3x 538, LMG / 7Y7: 3x 648, LMG")
    before = {piece.id: piece.location.hex for piece in players.state.position.pieces.values()}
    retype(players, "10Y2: LMG, 2x 648, 248 / 10DD1: 3x 538, LMG")
    moves = {(before[key], piece.location.hex) for key, piece in players.state.position.pieces.items() if key in before}
    assert moves == {("7CC8", "10DD1"), ("7Y7", "10Y2")}
