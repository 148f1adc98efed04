import pytest

from plcompanion.asl import infantry
from plcompanion.asl.counters import State
from plcompanion.asl.equipment import equipment
from plcompanion.asl.infantry import personnel
from plcompanion.asl.nations import Nation, draw_pile
from plcompanion.asl.rolls import Ammunition, Heat
from plcompanion.engine.basics.dice import net
from plcompanion.games.platoon_leader.tables import redeployment
from plcompanion.games.platoon_leader.tables.leader_columns import armor_leader_drm

# Squad, class, HS, then what Replacement and Battle Hardening make of it. "-" is Disrupted or Fanatic.
MINOR = "4-5-8 E 2-4-8 4-5-7 -, 4-5-7 1 2-3-7 4-3-7 4-5-8, 4-3-7 G 2-2-7 - 4-5-7"
LADDERS = {
    "german": "8-3-8 E 3-3-8 HS -, 5-4-8 E 2-3-8 4-4-7 -, 4-6-8 E 2-4-8 4-6-7 -, 4-6-7 1 2-4-7 4-4-7 4-6-8, "
    "4-4-7 2 2-3-7 4-3-6 4-6-7, 4-3-6 C 2-3-6 - 4-4-7, 6-5-8 E 3-4-8 HS -",
    "russian": "6-2-8 E 3-2-8 5-2-7 -, 4-5-8 E 2-4-8 4-4-7 -, 5-2-7 1 2-2-7 4-2-6 6-2-8, 4-4-7 1 2-3-7 4-2-6 4-5-8, "
    "4-2-6 C 2-2-6 - 5-2-7",
    "american": "7-4-7 E 3-3-7 HS -, 6-6-7 E 3-4-7 6-6-6 -, 6-6-6 1 3-4-6 5-4-6 6-6-7, 5-4-6 2 2-3-6 5-3-6 6-6-6, "
    "5-3-6 G 2-2-6 - 5-4-6",
    "usmc": "7-6-8 E 3-4-8 HS -, 6-6-8 E 3-4-8 HS -, 5-5-8 E 2-3-8 HS -, 4-5-8 E 2-4-8 HS -",
    "british": "6-4-8 E 3-3-8 HS -, 4-5-8 E 2-4-8 4-5-7 -, 4-5-7 1 2-4-7 4-4-7 4-5-8, 4-4-7 2 2-3-7 4-3-6 4-5-7, "
    "4-3-6 G 2-2-6 - 4-4-7",
    "italian": "4-4-7 E 2-4-7 3-4-6 -, 3-4-7 1 1-3-7 3-3-6 4-4-7, 3-4-6 1 1-3-6 3-3-6 4-4-7, 3-3-6 C 1-2-6 - 3-4-6",
    "finnish": "8-3-8 E 3-3-8 HS -, 6-4-8 1 2-4-8 5-3-8 -, 5-3-8 G 2-3-8 - 6-4-8",
    "french": MINOR,
    "allied minor": MINOR,
    "japanese": "4-4-8 E 2-3-8 4-4-7 -, 4-4-7 1 2-3-7 3-4-7 4-4-8, 3-4-7 2 1-3-7 3-3-6 4-4-7, "
    "3-3-6 C 1-2-6 3-3-6 3-4-7",
}


def counter(nation, name):
    return (personnel(Nation(nation)) | equipment(Nation(nation)))[name]


def replaced(unit):
    return [each.name for each in infantry.elr_replace(unit) or ()]


def hardened(unit, year=1943):
    better = infantry.battle_harden(unit, year)
    return better.name if better else "-"


@pytest.mark.parametrize("nation", Nation)
def test_every_rung_of_every_ladder(nation):
    rungs = [rung.split() for rung in LADDERS[nation].split(", ")]
    halves = {squad: half for squad, _, half, *_ in rungs} | {"-": "-"}
    for name, quality, half_name, down, up in rungs:
        squad, half = counter(nation, name), counter(nation, half_name)
        assert (squad.quality[0].upper(), half.quality, squad.cvp, half.cvp) == (quality, squad.quality, 2, 1)
        assert (hardened(squad), hardened(half)) == (up, halves[up])
        assert replaced(squad) == {"HS": [half_name] * 2, "-": []}.get(down, [down])
        never_disrupts = [half_name] if nation == "usmc" else []
        assert replaced(half) == (never_disrupts if down in ("HS", "-") else [halves[down]])
        assert (infantry.casualty_reduce(squad), infantry.casualty_reduce(half)) == (half, None)
        assert infantry.recombine(half).name == ("6-6-8" if name == "7-6-8" else name)


def test_the_exceptions_on_the_ladders():
    assert hardened(counter("russian", "4-2-6"), 1939) == "4-4-7"
    assert replaced(counter("japanese", "3-4-7 striped")) == ["2-3-7 striped"]
    assert hardened(counter("japanese", "3-4-7 striped")) == "3-4-8 striped"
    for nation, name in (("german", "2-2-8"), ("german", "hero"), ("russian", "9-0 commissar"), ("japanese", "9-1")):
        assert replaced(counter(nation, name)) == [name]


@pytest.mark.parametrize(
    ("nation", "grades", "cvp"),
    [
        ("german", "6+1 7-0 8-0 8-1 9-1 9-2 10-2 10-3", [1, 1, 1, 2, 2, 3, 3, 4]),
        ("japanese", "8+1 8-0 9-0 9-1 10-0 10-1 10-2", [1, 1, 1, 2, 1, 2, 3]),
        ("finnish", "8+1 8-0 9-0 9-1 10-0 10-1", [1, 1, 1, 2, 1, 2]),
    ],
)
def test_leaders_climb_one_grade_at_a_time(nation, grades, cvp):
    leaders = [counter(nation, grade) for grade in grades.split()]
    assert [hardened(leader) for leader in leaders] == [*grades.split()[1:], "-"]
    assert [leader.cvp for leader in leaders] == cvp
    if nation != "japanese":
        assert [replaced(leader) for leader in leaders] == [[], *([grade] for grade in grades.split()[:-1])]


# Each counter's redeployment range, then its CVP.
EQUIPMENT = {
    "german": "PzKpfw IIIH 6 6, PzKpfw IIIJ 6 6, PzKpfw IIIL 6 6, PzKpfw IIIN 6 6, PSW 232 16 5, SPW 251/1 8 5, "
    "Kfz 1 15 1, SdKfz 2 11 1, SdKfz 7 8 1, SdKfz 11 9 1, 3.7cm PaK 35/36 3 2, 4.2cm lePaK 41 3 2, 5cm PaK 38 3 2, "
    "7.5cm leIG 18 3 2, 7.5cm LG 40 3 2, 8.8cm FlaK 2 2, 2-2-8 6 2, hero 6 0, LMG 6 0, 9-2 armor leader 6 3",
    "russian": "BT-5 M34 11 5, 82mm MTR 3 2",
    "american": "M3A1 9 5, M5A1 8 6, M4A3 7 6, M4A3(75)W 7 7, M4A3(105) 7 7, POA-CWS-H1 6 7, M18 GMC 12 5, "
    "M7 HMC 7 5, Jeep 18 1, 1 1/2-ton Truck 14 1, 2 1/2-ton Truck 14 1, LCV 2 3, 37mm AT 3 2, 81mm MTR 3 2",
    "british": "Mark VIB 9 5, Matilda II 4 7, Sherman II(a) 6 7, Sherman III(a) 7 6, Sherman VC(a) 6 6, "
    "3-ton Lorry 12 1, 2-pdr AT 3 2, 6-pdr AT 3 2, 20mm AA 3 2, 76mm MTR 3 2, 25-pdr ART 2 2",
    "french": "R35 4 6, AMD 50 AM 10 5, 47mm SA AT 3 2, 75 mle 1897 2 2, 37mm INF 6 0",
    "italian": "20/65 AA 3 2",
    "japanese": "Type 95 HA-GO 7 5, Type 97A CHI-HA 7 5, Type 97B CHI-HA 7 5, Type 1 CHI-HE 8 6, Type 1 HO-NI 7 5, "
    "Type 4 HO-RO 6 5, Type 1 HO-KI 8 2, Type 92 I-KE 4 1, Type 94 Truck 11 1, Type 97 Truck 13 1, Shohatsu 2 4, "
    "47L AT 3 2, 70* INF 3 2, 75* INF 3 2, 75* ART 2 2, 105 ART 2 2",
}


@pytest.mark.parametrize("nation", EQUIPMENT)
def test_range_and_cvp(nation):
    for name, reach, cvp in (item.rsplit(" ", 2) for item in EQUIPMENT[nation].split(", ")):
        assert (name, counter(nation, name).range, counter(nation, name).cvp) == (name, int(reach), int(cvp))


def test_machine_gun_portage():
    light, heavy = ("german", "japanese", "finnish"), ("british", "italian", "french", "allied minor")
    points = {**dict.fromkeys(light, (3, 4)), **dict.fromkeys(heavy, (4, 5)), "russian": (5, 5), "american": (3, 5)}
    assert {nation: (counter(nation, "MMG").portage, counter(nation, "HMG").portage) for nation in points} == points


def pile(nation, ammunition="normal", year=1940, **traits):
    plain = {"registered": False, "dedicated": False, "naval": False}
    return draw_pile(Nation(nation), year, Ammunition(ammunition), **plain | traits)


def test_draw_piles():
    assert {nation: pile(nation) for nation in Nation} == {
        **{"german": (8, 3), "russian": (5, 2), "american": (9, 3), "usmc": (9, 3), "british": (8, 2)},
        **{"french": (6, 2), "italian": (7, 3), "japanese": (5, 2), "allied minor": (6, 3), "finnish": (6, 3)},
    }
    assert (pile("finnish", year=1941), pile("british", naval=True)) == ((7, 3), (5, 2))
    assert (pile("american", "plentiful"), pile("german", "scarce", registered=True)) == ((10, 3), (9, 4))


def test_armor_leader_drm():
    asked = (("german", 1944), ("german", 1945), ("american", 1945), ("british", 1941), ("russian", 1939))
    assert [armor_leader_drm(Nation(nation), year).value for nation, year in asked] == [-1, 2, 0, 0, 2]


@pytest.mark.parametrize(
    ("stack", "drm", "reach"),
    [
        ("2-4-7", 0, 6),
        ("4-6-7", 1, 6),
        ("4-6-7, 4-6-7, 2-4-7, 9-2, 8-1", 2, 6),
        ("2-4-7, 6+1", 1, 6),
        ("2-4-7, 50mm MTR", 2, 6),
        ("2-4-7, HMG, 8-0", 0, 6),
        ("2-4-7, 2-4-7, HMG, LMG", 2, 6),
        ("2-2-8, 5cm PaK 38", 0, 3),
        ("SdKfz 7, 8.8cm FlaK, 2-2-8", 0, 8),
        ("PSW 232, 9-2 armor leader", -2, 16),
    ],
)
def test_redeployment_drm_and_range(stack, drm, reach):
    units = tuple(counter("german", name) for name in stack.split(", "))
    assert net(redeployment.redeployment_modifiers(units, overload_drm=1)) == drm
    assert redeployment.redeployment_range(units) == reach


def test_a_wounded_leader_leads_worse_and_carries_nothing():
    units = tuple(counter("german", name) for name in ("2-4-7", "HMG", "8-1"))
    units = (*units[:2], units[2].given(State.WOUNDED))
    assert net(redeployment.redeployment_modifiers(units, overload_drm=1)) == 1


@pytest.mark.parametrize(
    ("nation", "name", "drm", "surrenders_at"),
    [
        ("german", "4-6-7", 0, 12),
        ("british", "4-5-8", -2, 12),
        ("finnish", "6-4-8", -1, 12),
        ("french", "4-3-7", 2, 12),
        ("russian", "4-2-6", 3, 12),
        ("allied minor", "8-0", 1, 12),
        ("italian", "3-4-6", 3, 10),
        ("italian", "4-4-7", 2, 12),
        ("japanese", "4-4-7", 4, None),
    ],
)
def test_heat_of_battle(nation, name, drm, surrenders_at):
    table, modifiers = redeployment.heat_roll(counter(nation, name), led=False, no_surrender=False)
    assert net(modifiers) == drm
    assert next((final for final in range(20) if table.result(final) is Heat.SURRENDER), None) == surrenders_at


@pytest.mark.parametrize(
    ("nation", "squads", "halves"),
    [("finnish", "5-4-8 4-4-7 4-3-7", "2-3-8 2-3-7 2-2-7"), ("american", "4-4-7 3-3-6", "2-3-7 1-2-6")],
)
def test_a_second_ladder_is_kept_apart_from_the_first(nation, squads, halves):
    ladder = [counter(nation, name) for name in squads.split()]
    assert [replaced(squad) for squad in ladder] == [*([name] for name in squads.split()[1:]), []]
    for squad, strength in zip(ladder, halves.split(), strict=True):
        half = infantry.casualty_reduce(squad)
        assert (half.strength, half.quality, half.cvp, infantry.recombine(half)) == (strength, squad.quality, 1, squad)
        assert infantry.rearmed(squad) == ladder[-1]
