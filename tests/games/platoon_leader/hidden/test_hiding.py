"""How much a side may hide (3.13 note 6, 2.17, CG4), and what its hidden records say."""

import pytest

from plcompanion.engine.basics.errors import Refusal
from plcompanion.games.platoon_leader.forms.record import hidden_table
from plcompanion.games.platoon_leader.hidden.hiding import unpaid_hip
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, AXIS, Players


def may_hide(players, *labels):
    view = players.seat.view
    return not unpaid_hip(view, view.counters(view.side, labels))


SQUAD, HALF, CREW, GUN, LEADER, TANK = (
    f"N.Z. {name}" for name in ("4-5-7", "2-4-7", "2-2-8", "20mm AA", "8-0", "Mark VIB")
)


@pytest.mark.parametrize(
    ("bought", "fits", "one_too_many"),
    [
        (["HIP squad"], [SQUAD], HALF),
        (["HIP squad"], [HALF, CREW], HALF),
        (["2x HIP squad", "HIP half-squad"], [SQUAD, SQUAD, HALF], CREW),
        (["HIP half-squad"], [], SQUAD),
        (["HIP crew"], [CREW], CREW),
        (["HIP crew"], [], HALF),
        (["HIP SMC"], [LEADER], LEADER),
        (["HIP squad"], [SQUAD], LEADER),
        (["HIP AFV"], [TANK], TANK),
        ([], [GUN, CREW], CREW),
        ([], [GUN, HALF], HALF),
        ([], [GUN, CREW], HALF),
        ([], [GUN, GUN], SQUAD),
    ],
)
def test_each_kind_of_hip_hides_only_what_it_pays_for_and_a_gun_hides_free_with_its_crew(bought, fits, one_too_many):
    players = Players().sit(ALLIED)
    players.fortify(*bought)
    assert (may_hide(players, *fits), may_hide(players, *fits, one_too_many)) == (True, False)


def test_at_night_only_the_defender_hides_without_paying():
    attacker, defender = (Players("sunrise-bridge").sit(side).to("3.14") for side in (ALLIED, AXIS))
    assert (may_hide(attacker, "British 4-5-7"), may_hide(defender, "German 4-6-7")) == (False, True)


def test_in_play_nothing_is_checked():
    assert may_hide(Players().to("battle").unlock(ALLIED), SQUAD, TANK)


def test_a_tenth_of_the_japanese_hide_free_with_their_leaders():
    players = Players("hills-of-the-arakan").sit(AXIS).answer("3.13", Order("squads")).say({"squads": "11"})
    squad, leader = "Japanese 4-4-7", "Japanese 9-0"
    assert may_hide(players, squad, squad, leader)
    assert not may_hide(players, squad, squad, "Japanese 2-3-7")
    assert not may_hide(players, leader)


def test_counters_moved_into_hiding_use_up_this_scenarios_hip_and_then_stay_hidden_free():
    def hide(place):
        unit = list(players.secrets.forces.called(SQUAD))[place]
        return players.do("move", {"box": Box.HIP}, unit.id)

    players = Players().sit(ALLIED)
    players.fortify("HIP squad")
    hide(0)
    with pytest.raises(Refusal, match="HIP for 1 of your squads, and that would hide 2"):
        hide(1)
    players.seat.abandon()
    players.sit(ALLIED).fortify("HIP squad")
    hide(0)
    assert hide(1).units(Box.HIP) == [SQUAD, SQUAD]


def test_a_record_uses_up_hip_only_for_the_scenario_in_which_its_unit_hid():
    players = Players().sit(ALLIED)
    players.fortify("HIP squad")
    players.write("11F4: HIP: N.Z. 4-5-7").rewrite("11F4: HIP: N.Z. 4-5-7", "11F4: HIP: N.Z. 4-5-7 with LMG")
    players.sit(ALLIED).fortify("HIP squad")
    players.rewrite("11F4", "11F4, level 1").write("11G4: HIP: N.Z. 4-5-7")
    with pytest.raises(Refusal, match=r"3\.13"):
        players.write("11G4: HIP: N.Z. 4-5-7")


def test_the_records_say_when_each_was_written_and_a_struck_number_is_not_used_again():
    players = Players().to("3.18").unlock(ALLIED)
    for what in ("first", "second", "third"):
        players.write(f"[{what}]")
    players.rewrite("third", "").hide().to("battle").unlock(ALLIED)
    players.write().rewrite("[second]", "11F4: [second]").write("11G5: cloak A: dummy")
    assert hidden_table(players.do("reveal", None, "1").seat.view).rows == [
        (1, "Note", "first", "", "before play", "yes"),
        (4, "Note", "second", "11F4", "during scenario 1", "no"),
        (5, "Reserve A", "dummy", "11G5", "during scenario 1", "no"),
    ]
