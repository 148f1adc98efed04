"""Counters that change or are captured in play, and what that scores (A26.21)."""

import pytest

from plcompanion.asl.counters import State
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Unclear
from plcompanion.asl.reader.losses import read_losses
from plcompanion.engine.basics.errors import BadInput


def lost(nation, text):
    return read_losses(CounterCatalogue({Nation(nation).adjective: Nation(nation)}), text)


@pytest.mark.parametrize(
    ("nation", "text", "becomes", "cvp"),
    [
        ("usmc", "668 to 348", ["3-4-8"], 1),
        ("usmc", "668 to 2x 348", ["3-4-8", "3-4-8"], 0),
        ("german", "467 -> 247", ["2-4-7"], 1),
        ("german", "447 reduced", ["2-3-7"], 1),
        ("german", "467 CR'd", ["2-4-7"], 1),
        ("german", "548 CR", ["2-3-8"], 1),
        ("german", "467 w/ LMG reduced", ["2-4-7"], 1),
        ("german", "467 reduced to a HS", ["2-4-7"], 1),
        ("german", "447 replaced", ["4-3-6"], 0),
        ("german", "9-1 to 8-1", ["8-1"], 0),
        ("japanese", "228 in 2s5 striped", ["1-2-8 striped"], 0),
        ("german", "467 deployed", ["2-4-7", "2-4-7"], 0),
        ("german", "447 battle hardened", ["4-6-7"], 0),
        ("russian", "447 HoB BH", ["4-5-8"], 0),
        ("german", "8-1 hardens", ["9-1"], 0),
        ("german", "467 makes a hero", ["4-6-7", "hero"], 0),
        ("german", "467 ELRs to 447", ["4-4-7"], 0),
        ("japanese", "448 striped", ["3-4-8 striped"], 0),
        ("japanese", "3-4-8 striped to 238", ["2-3-8"], 1),
    ],
)
def test_a_counter_that_changes(nation, text, becomes, cvp):
    read = lost(nation, text)
    assert ([each.name for change in read.changes for each in change.after], read.cvp) == (becomes, cvp)
    assert not read.counters


def test_a_reduced_hs_is_eliminated():
    read = lost("german", "247 reduced")
    assert ([each.name for each in read.counters], read.changes, read.cvp) == (["2-4-7"], (), 1)


def test_a_list_may_hold_some_of_each():
    read = lost("german", "2x 467 reduced in 2Z5, 9-1 (captured), LMG, 5 CVP")
    assert ([change.before.hex for change in read.changes], read.captured[0].name, read.cvp) == (["2Z5"] * 2, "9-1", 9)


def test_a_striped_counter_that_is_lost_is_told_from_a_squad_that_is_striped():
    assert lost("japanese", "3-4-7 striped").cvp == 2
    with pytest.raises(Unclear) as raised:
        lost("japanese", "LMG, 347 striped")
    assert [lost("japanese", each.text).cvp for each in raised.value.rewordings] == [2, 0]


def test_a_doubt_keeps_the_rest_of_the_list():
    with pytest.raises(Unclear) as raised:
        lost("german", "467 reduced, 469")
    assert {lost("german", each.text).cvp for each in raised.value.rewordings} >= {3}


@pytest.mark.parametrize(
    "text", ["467 to 9-1", "247 to 467", "8-0 reduced", "467 captured 9-1", "436 replaced", "467 to"]
)
def test_a_change_that_cannot_be_is_refused(text):
    with pytest.raises(BadInput):
        lost("german", text)


@pytest.mark.parametrize("text", ["668 reduced 37bb2", "37BB2: 668 reduced", "668 to 348 37bb2."])
def test_a_hex_that_can_be_nothing_else_needs_no_in(text):
    assert [change.before.hex.upper() for change in lost("usmc", text).changes] == ["37BB2"]


@pytest.mark.parametrize(
    "text", ["467 reduced and broken", "467 reduced, broken", "broken 467 reduced", "467 to broken 247"]
)
def test_a_squad_may_be_both_reduced_and_broken(text):
    read = lost("german", text)
    assert ([each.with_states(each.name) for each in read.changes[0].after], read.cvp) == (["broken 2-4-7"], 1)


def test_a_squad_that_is_reduced_and_then_killed_scores_in_full():
    assert lost("german", "467 reduced and KIA").cvp == 2


def test_cvp_can_be_taken_off_but_not_below_nothing():
    losses = lost("german", "PzIIIH, less 1 CVP, 467")
    assert ([counter.name for counter in losses.counters], losses.cvp) == (["PzKpfw IIIH", "4-6-7"], 7)
    with pytest.raises(BadInput, match="takes 3 CVP off losses of only 2"):
        lost("german", "467, minus 3")


def test_the_best_of_its_kind_hardens_into_a_fanatic():
    losses = lost("german", "468 battle hardened")  # A15.3
    assert (losses.cvp, losses.changes, [counter.states for counter in losses.survivors]) == (0, (), [{State.FANATIC}])


def test_heat_of_battle_with_no_result_is_asked_about():
    with pytest.raises(Unclear) as doubt:
        lost("german", "467 HoB")
    assert [lost("german", rewording.text).cvp for rewording in doubt.value.rewordings] == [0, 0, 0, 2]


@pytest.mark.parametrize("joiner", [" and ", " & ", " + ", ", "])
def test_counters_that_are_joined_keep_their_own_hexes(joiner):
    assert [counter.hex for counter in lost("german", f"247 in 2T2{joiner}467 in 4T7").counters] == ["2T2", "4T7"]
    losses = lost("german", f"467 in 2T2{joiner}8-0 only wounded")
    assert [counter.hex for counter in (*losses.counters, *losses.survivors)] == ["2T2", ""]


def test_two_hexes_with_nothing_between_them_are_refused():
    with pytest.raises(BadInput, match="two hexes"):
        lost("german", "247 in 2T2 467 in 4T7")
