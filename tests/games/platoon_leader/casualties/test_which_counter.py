"""A casualty befalls the very counter that was named, from the tally through 2.2 to its owner's list."""

import random

import pytest

from plcompanion.asl.reader.doubts import Unclear
from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import AXIS, Players
from tests.games.platoon_leader.position.scene import in_battle, retype, stacks, tally


def offered(players, key, text):
    with pytest.raises(BadInput) as raised:
        players.say({key: text})
    assert isinstance(raised.value.__cause__, Unclear)
    return dict(raised.value.__cause__.rewordings)


def prefilled(players):
    return next(field.default for field in players.question.fields if field.key == AXIS)


def test_reductions_in_two_hexes_stay_two_when_2_2_is_accepted():
    players = in_battle(german="2R5: 2x 548 / 2X5: 548")
    tally(tally(players, AXIS, "548 in 2R5 reduced"), AXIS, "548 in 2X5 reduced").to("2.2")
    assert prefilled(players) == "5-4-8 in 2R5 to 2-3-8, 5-4-8 in 2X5 to 2-3-8"
    players.say({})
    assert stacks(players, AXIS) == "2R5: 2-3-8, 5-4-8 / 2X5: 2-3-8"
    assert players.state.last.suffered[AXIS] == 2


@pytest.mark.parametrize(
    ("position", "typed", "meant", "left"),
    [
        ("2R5 level 1: 238 / 2R5: 238", "238 in 2R5", "2R5 2-3-8", "2R5 level 1: 2-3-8"),
        ("2R5 level 1: 238 / 2R5: 238", "238", "2R5 level 1 2-3-8", "2R5: 2-3-8"),
        ("2R5: 548 w/ LMG, 548", "548 in 2R5 reduced", "2R5 5-4-8", "2R5: 5-4-8 with LMG, 2-3-8"),
        ("2R5: 548 w/ LMG, 548", "548 in 2R5 reduced", "2R5 5-4-8 with LMG", "2R5: 2-3-8 with LMG, 5-4-8"),
        ("2R5: fanatic 548, 548", "captured 548", "2R5 fanatic 5-4-8", "2R5: 5-4-8"),
    ],
)
def test_like_counters_of_one_hex_that_differ_are_asked_about_once(position, typed, meant, left):
    players = in_battle(german=position).say(AXIS)
    players.say({"loss": offered(players, "loss", typed)[meant]})
    assert stacks(players, AXIS) == left
    players.to("2.2").say({})
    assert stacks(players, AXIS) == left


@pytest.mark.parametrize(
    ("position", "typed", "left"),
    [
        ("2R5 level 1: 238 / 2R5: 238", "238 in 2R5 ground", "2R5 level 1: 2-3-8"),
        ("2R5 level 1: 238 / 2R5: 238", "2x 238 in 2R5", ""),
        ("2R5: fanatic 548, 548", "fanatic 548 lost", "2R5: 5-4-8"),
        ("2R5: 548 w/ LMG, 548 w/ LMG", "548 reduced", "2R5: 2-3-8 with LMG, 5-4-8 with LMG"),
    ],
)
def test_nothing_is_asked_where_the_words_leave_no_choice(position, typed, left):
    assert stacks(tally(in_battle(german=position), AXIS, typed), AXIS) == left


def test_a_capture_stays_with_its_own_counter():
    players = retype(Players().to("3.18"), german="2R5: 548 / 2X5: 548").to("battle")
    taken = next(piece.id for piece in players.state.position.of(AXIS) if piece.location.hex == "2X5")
    unit = next(unit.id for unit in players.unlock(AXIS).secrets.forces.units.values() if unit.piece == taken)
    tally(tally(players.hide(), AXIS, "548 in 2R5"), AXIS, "captured 548 in 2X5").to("2.2")
    assert prefilled(players) == "5-4-8 in 2R5, captured 5-4-8 in 2X5"
    players.say({})
    assert [found.id for found in players.unlock(AXIS).secrets.forces.in_boxes(Box.CAPTURED)] == [unit]


def test_a_tallied_counter_whose_hex_is_typed_over_at_2_2_is_not_taken_off_again():
    players = tally(in_battle(german="2R5: 2x 548"), AXIS, "548").to("2.2").say({AXIS: "548"})
    assert stacks(players, AXIS) == "2R5: 5-4-8"


@pytest.mark.parametrize("seed", range(25))
def test_whatever_is_tallied_2_2_changes_nothing_more(seed):
    chance = random.Random(seed)
    places = ["2R5", "2R5 level 1", "2X5"]
    kinds = ["548", "548 w/ LMG", "fanatic 548", "238"]
    position = " / ".join(f"{place}: {', '.join(chance.choices(kinds, k=3))}" for place in places)
    players, cvp = in_battle(german=position), 0
    for _ in range(6):
        units = [piece for piece in players.state.position.of(AXIS) if "LMG" not in piece.label]
        piece, fate = chance.choice(units), chance.choice(["lost", "captured", "reduced"])
        is_squad = piece.label.endswith("5-4-8")
        others = {key: other.label for key, other in players.state.position.pieces.items() if key != piece.id}
        tally(players, AXIS, f"{piece.label} in {piece.location} #{piece.id} {fate}")
        cvp += 2 if is_squad and fate != "reduced" else 1  # A26.21
        left = {piece.id: "German 2-3-8"} if is_squad and fate == "reduced" else {}
        assert {key: other.label for key, other in players.state.position.pieces.items()} == others | left
    before = stacks(players, AXIS)
    players.to("2.2").say({})
    assert (stacks(players, AXIS), players.state.last.suffered[AXIS]) == (before, cvp)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("238+50 MTR", "2-3-8 with 50mm MTR"),
        ("2-3-8+50mm MTR", "2-3-8 with 50mm MTR"),
        ("6+1 LMG", "6+1, LMG"),
    ],
)
def test_a_plus_sign_gives_a_unit_its_weapon(typed, read):
    assert stacks(in_battle(german=f"2R5: {typed}"), AXIS) == f"2R5: {read}"
