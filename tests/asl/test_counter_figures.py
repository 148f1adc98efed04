"""The figures on the counters that their ladders, range and CVP leave out."""

import pytest

from plcompanion.asl import infantry
from plcompanion.asl.counters import Kind, Quality, State
from plcompanion.asl.equipment import equipment, is_landing_craft
from plcompanion.asl.infantry import personnel
from plcompanion.asl.nations import Nation

PORTAGE = {
    "german": {"50mm MTR": 5, "LMG": 1, "FT": 1, "DC": 1},
    "russian": {"50mm MTR": 4},
    "american": {"60mm MTR": 5, ".50-cal HMG": 5, "BAZ 43": 1, "BAZ 44": 1, "BAZ 45": 1},
    "british": {"51mm MTR": 4, "PIAT": 1, "ATR": 1},
    "japanese": {"50mm MTR": 4, ".50-cal HMG": 5, "20L ATR": 5},
    "finnish": {"20L ATR": 4},
    "french": {"60mm MTR": 5, "37mm INF": 5},
}


@pytest.mark.parametrize("nation", PORTAGE)
def test_the_portage_of_mortars_and_other_weapons(nation):
    assert {name: equipment(Nation(nation))[name].portage for name in PORTAGE[nation]} == PORTAGE[nation]


@pytest.mark.parametrize("nation", Nation)
def test_an_infantry_crew_is_elite_and_a_vehicle_crew_is_not(nation):
    crews = {each.name[:5]: each for each in personnel(nation).values() if each.kind is Kind.CREW}
    gunners = "2-2-7" if nation in ("american", "italian") else "2-2-8"
    drivers = "1-2-6" if nation in ("american", "usmc", "italian") else "1-2-7"
    expected = {gunners: Quality.ELITE, drivers: None} | ({"1-2-8": Quality.ELITE} if nation == "japanese" else {})
    assert {name: each.quality for name, each in crews.items()} == expected
    assert all((each.cvp, each.morale) == (2, int(name[-1])) for name, each in crews.items())


def test_a_vehicles_crew_is_worth_two_cvp_a_landing_crafts_one_and_a_trucks_none():
    vehicles = [equipment(Nation.AMERICAN)[name] for name in ("M4A3", "LCV", "Jeep")]
    assert [(each.crew_cvp, is_landing_craft(each)) for each in vehicles] == [(2, False), (1, True), (0, False)]


def test_an_aircraft_is_worth_two_cvp():
    assert equipment(Nation.GERMAN)["'42 FB"].cvp == 2


def test_only_a_full_japanese_squad_or_crew_has_a_striped_side():
    japanese = personnel(Nation.JAPANESE)
    sides = {name: other.name for name, each in japanese.items() if (other := infantry.striped(each))}
    assert sides == {
        "2-2-8": "1-2-8 striped",
        "4-4-8": "3-4-8 striped",
        "4-4-7": "3-4-7 striped",
        "3-4-7": "2-3-7 striped",
        "3-3-6": "2-2-6 striped",
    }
    assert infantry.striped(personnel(Nation.GERMAN)["4-6-7"]) is None


@pytest.mark.parametrize(
    ("name", "states", "morale"),
    [
        ("8-0", [State.HEROIC], 9),
        ("10-2", [State.HEROIC], 10),
        ("10-2", [State.HEROIC, State.WOUNDED], 9),
        ("hero", [State.WOUNDED], 8),
        ("4-6-8", [State.FANATIC], 9),
        ("10-3", [State.FANATIC], 10),
    ],
)
def test_morale_follows_a_units_states(name, states, morale):
    assert personnel(Nation.GERMAN)[name].given(*states).morale_now == morale


def test_a_dismantled_weapon_weighs_half_rounded_up():
    weapons = (equipment(Nation.GERMAN)[name].given(State.DISMANTLED) for name in ("MMG", "HMG", "50mm MTR"))
    assert [each.portage_now for each in weapons] == [2, 2, 3]
