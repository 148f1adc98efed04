"""2.15: what nobody possesses is removed, and so are prisoners under guard."""

import pytest

from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.games.platoon_leader.position.scene import accept, after_play, as_found, labels, pick, stacks, tick

CAPTURED = {ALLIED: "captured NZ 9-1"}


def test_a_prisoner_whose_guard_dies_in_melee_is_freed_and_not_scored():
    players = tick(as_found(after_play("2K5: NZ 457", "2K5: 238, prisoner NZ 9-1", losses=CAPTURED)), "German: ")
    accept(players.to("2.71", "unguarded")).to("victory")
    assert (players.state.last.suffered[ALLIED], players.state.last.amassed(AXIS)) == (0, 0)
    assert stacks(players, ALLIED) == "2K5: N.Z. 4-5-7, N.Z. 9-1"


def test_a_prisoner_whose_guard_dies_in_redeploying_is_freed():
    players = as_found(after_play(german="2M5: 238, prisoner NZ 9-1", losses=CAPTURED))
    pick(players.to("2.14"), "2M5").roll("2.14", 10)  # Reduced, which eliminates a HS.
    accept(players.to("2.15", "unguarded")).to("victory")
    assert (stacks(players, ALLIED), players.state.last.amassed(AXIS)) == ("2M5: N.Z. 9-1", 0)


def test_a_prisoner_goes_with_his_guard_and_is_then_removed_for_double_cvp():
    players = as_found(after_play(german="2M5: 238, prisoner NZ 9-1", losses=CAPTURED))
    pick(players.to("2.14"), "2M5").roll("2.14", 5)
    assert labels(players.say({"to": "2Q5"}).to("2.15"))[0] == "2Q5 prisoner N.Z. 9-1"
    assert (stacks(accept(players), AXIS), players.state.last.amassed(AXIS)) == ("2Q5: 2-3-8", 4)


def test_a_prisoner_whose_guard_was_not_typed_in_is_removed_at_the_players_word():
    players = as_found(after_play(german="2R5: prisoner NZ 9-1 / 2X5: 548", losses=CAPTURED))
    accept(players.answer("2.71", (), "unguarded").to("2.15"))
    assert (stacks(players, AXIS), stacks(players, ALLIED), players.state.last.amassed(AXIS)) == ("2X5: 5-4-8", "", 4)


@pytest.mark.parametrize(
    ("stack", "left", "cvp"),
    [
        ("2R5: PzIIIH, 7.5cm leIG 18", "2R5: German PzKpfw IIIH", 2),
        ("2R5: German MMG / 2R5 level 1: 467", "2R5 level 1: German 4-6-7", 0),
        ("2R5: PzIIIH towing 7.5cm leIG 18", "2R5: German PzKpfw IIIH with German 7.5cm leIG 18", 0),
        ("2R5: 467, MMG", "2R5: German 4-6-7, German MMG", 0),
    ],
)
def test_only_infantry_in_its_location_or_its_own_vehicle_possesses_a_weapon(stack, left, cvp):
    players = as_found(after_play(german=stack, card="sunrise-bridge")).to("victory")
    assert (stacks(players, AXIS), players.state.last.suffered[AXIS]) == (left, cvp)


@pytest.mark.parametrize(("enemy", "amassed"), [("2R5: PzIIIH", 2), ("2R5 level 1: 467", 2), ("2R5: 467", 4)])
def test_only_infantry_in_its_location_captures_a_gun(enemy, amassed):
    players = as_found(after_play("2R5: 6-pdr", enemy, card="sunrise-bridge")).to("victory")
    assert (players.state.last.suffered[ALLIED], players.state.last.amassed(AXIS)) == (2, amassed)


def test_a_sw_that_is_nobodys_is_removed():
    players = as_found(after_play(german="2R5: 548", neither="2K5: LMG, rubble")).to("victory")
    assert stacks(players, None) == "2K5: rubble"
