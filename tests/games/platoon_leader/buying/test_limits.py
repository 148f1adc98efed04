"""What may be bought, hidden and kept, and for how long."""

import pytest

from plcompanion.asl.weather import temperate_weather
from plcompanion.engine.basics.errors import Refusal
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.shops.fortification_shop import booby_trap_level, hip_allowance
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.state.agreement import Balance, HouseRule
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.state.purchases import PurchaseStatus
from plcompanion.games.registry.card_file import CardFile
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import edited

LUZON, ARAKAN, LAGOON, SAFI = "armored-stand", "hills-of-the-arakan", "koromokina-lagoon", "decision-at-safi"


def pulls(players):
    return pull_list(players.seat.view)


def test_japanese_free_hip_counts_only_the_squads_on_board():
    players = Players(LUZON).sit(AXIS)
    players.buy("I7 map", "I2", "I8")  # With the OB, 8 squads' worth on map. Six more enter.
    assert "free for 1 squad:" in hip_allowance(players.to("3.13").seat.view)


def test_a_reserve_bought_before_ssr_c3_binds_may_set_up_on_map_later():
    players = Players(LUZON).sit(AXIS)
    players.buy("I1 reserve")
    players.sit(AXIS).answer("carry-overs", ("1:I1#1",), "absent").say(("1:I1#1",)).to("3.8")
    assert players.units(Box.SET_UP).count("Japanese 4-4-8") == 3
    assert "map" not in players.prices("I1")


def test_a_reserve_that_may_not_set_up_is_not_told_to():
    players = Players(LAGOON).sit(ALLIED)
    players.buy("I1 reserve")
    assert [pull.where for pull in pull_list(players.to("3.14").seat.view).groups][-1].startswith("Held off map")


@pytest.mark.parametrize(("orders", "left"), [((), 50), (("I2",), 50), (("I2", "I2"), 48)])
def test_the_american_bonus_is_spent_first_and_the_rest_lapses(orders, left):
    players = Players(LUZON, balance=(Balance(ALLIED, initial=False),)).sit(ALLIED).to("3.8")
    players.say(Order(next(ware.id for ware in players.question.wares if "10 CP" in ware.name)))
    assert players.question.purse == 60
    players.buy(*orders)
    assert players.sit(ALLIED).to("3.8").question.purse == left + 30


def test_armored_stands_medium_tanks_are_those_of_note_f():
    group = Players(LUZON).card.sides[ALLIED].group("A2")
    assert [(each.name, each.cvp) for each in group.counters[:3]] == [("M4A3(75)W", 7)] * 3
    assert group.doubt


def test_air_support_lapses_after_an_idle_scenario_and_the_lock_in_warns_of_it():
    players = Players().sit(AXIS, 2)
    players.buy("S1")
    assert "lapses unused (CG8)" in players.to("3.14").question.text
    players.sit(AXIS, 3).to("3.8")
    assert players.secrets.purchases["2:S1#1"].status is PurchaseStatus.LAPSED


@pytest.mark.parametrize(
    ("row", "why"), [("Night 9 Sep 1944 |", "night"), ("AM 9 Sep 1944 | weather Overcast |", "Overcast")]
)
def test_air_support_is_not_sold_when_it_cannot_fly(row, why):
    text = edited("    M1: Attack Option  |", "    S1: Air | '42 FB | 2 | 1 | 2\n    M1: Attack Option  |")
    card = CardFile.parse(edited("Dawn 9 Sep 1944  |", row, text), "tiny.yaml").build()
    with pytest.raises(Refusal, match=rf"{why}.*E7\.2"):
        Players(card).sit(ALLIED).buy("S1")


def test_a_cave_complex_needs_caves_that_were_bought():
    players = Players(ARAKAN).sit(AXIS)
    with pytest.raises(Refusal, match="note 9"):
        players.fortify("Cave Complex")


def test_a_set_dc_needs_a_dc_on_map():
    players = Players(ARAKAN).sit(AXIS)
    with pytest.raises(Refusal, match="note 7"):
        players.fortify("Set DC")
    players = Players(ARAKAN).sit(AXIS)
    players.buy("I1 map")
    players.fortify("Set DC")
    with pytest.raises(Refusal, match="note 7"):
        players.fortify("Set DC")


def test_commissars_may_not_outnumber_the_other_leaders():
    players = Players("frozen-hell")
    players.sit(AXIS).to("3.12")
    players.roll("3.12", *[7] * len(players.question.rolls))
    everyone = tuple(option.key for option in players.question.options)
    with pytest.raises(Refusal, match=r"A25\.22"):
        players.say(everyone)
    assert players.say(everyone[:1]).step != "3.12"


def test_no_more_hide_than_were_paid_for():
    players = Players().sit(ALLIED)
    players.fortify("HIP squad")
    players.write("11F4: HIP: NZ 457 w/ LMG")
    leader = next(each.leader for each in players.secrets.purchases.values() if each.leader)
    for more in ("NZ 457", leader):
        with pytest.raises(Refusal, match=r"3\.13"):
            players.write(f"11G5: HIP: {more}")
        players.seat.abandon()
    assert len(players.write("11G5: HIP: NZ 457", overrule="we agreed").secrets.hidden) == 2


def test_a_gun_whose_record_was_revealed_never_hides_again():
    players = Players(LAGOON).to("3.18").unlock(ALLIED).write("34K5: HIP: 2x 37mm AT, 2x 228")
    players.hide().to("battle").unlock(ALLIED).do("reveal", None, "1").hide().sit(ALLIED).to("3.8")
    with pytest.raises(Refusal, match="CG4"):
        players.write("11G4: HIP: 37mm AT, 228")


def test_wire_waits_until_the_side_has_somewhere_to_put_it():
    players = Players(SAFI).sit(ALLIED)
    players.buy("M1")
    players.fortify("Wire")
    players.to("2.2").answer("3.1", "yes").sit(ALLIED).buy("M3")
    assert pulls(players.to("3.14")).fortifications == "1x Wire"
    assert pulls(players.sit(ALLIED).to("3.14")).fortifications == ""


def test_one_squad_of_a_platoon_that_never_entered_is_kept():
    players = Players().sit(AXIS)
    players.buy("I2")
    players.sit(AXIS).answer("carry-overs", ("in part",), "absent").say({"1:I2#1": "548"}).to("3.8")
    assert [(pull.tag, pull.counters) for pull in pulls(players).groups] == [("I2#1", "5-4-8")]


def test_a_leader_who_never_entered_is_kept_though_one_of_his_grade_was_lost():
    players = Players().sit(AXIS)
    players.buy("I2")
    players.answer("2.2", {AXIS: "4x 8-1"}).sit(AXIS).answer("carry-overs", ("in part",), "absent")
    players.say({"1:I2#1": "548, 8-1"}).to("3.8")
    assert [pull.counters for pull in pulls(players).groups] == ["5-4-8, 8-1"]
    assert players.units(Box.ELIMINATED) == ["German 8-1"] * 4


def test_an_rg_that_was_lost_whole_is_not_offered_as_one_that_never_entered():
    players = Players(ARAKAN).sit(ALLIED)
    players.buy("A1")
    players.answer("2.2", {ALLIED: "Sherman"}).sit(ALLIED).to("3.8")
    assert ("carry-overs", "absent") not in players.asked


@pytest.mark.parametrize(("rules", "level"), [((), "C"), ((HouseRule.BOOBY_TRAPS_AS_PRINTED,), "A")])
def test_the_first_booby_traps_are_a_house_rule(rules, level):
    players = Players(LAGOON, house_rules=rules).sit(AXIS, 2)
    players.buy("M1")
    players.fortify(next(ware.id for ware in players.to("3.13").question.wares if "Booby" in ware.name))
    assert booby_trap_level(players.seat.view) == level


def test_in_the_arctic_it_can_snow_from_september_to_may():
    def months(arctic):
        return [
            month for month in range(1, 13) if "Snow" in dict(temperate_weather(month, arctic=arctic).rows).values()
        ]

    assert (months(arctic=False), months(arctic=True)) == ([1, 2, 3, 11, 12], [1, 2, 3, 4, 5, 9, 10, 11, 12])
