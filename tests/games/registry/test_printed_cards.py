"""The eight cards against the print."""

import datetime

import pytest

from plcompanion.asl.counters import tally
from plcompanion.asl.rolls import Ammunition
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.card.groups import Module
from plcompanion.games.platoon_leader.card.model import Attack, Climate, Count, PrintedCondition
from plcompanion.games.platoon_leader.card.terms import When
from plcompanion.games.platoon_leader.tables.fp_table import Fortification
from plcompanion.games.platoon_leader.tables.prices import SetUp
from plcompanion.games.registry.library import find_card
from tests.games.registry.samples import bundled

ALLIED, AXIS = Side
FIRST = When(range(1, 2))
ENTER, MAP, NEAR, RESERVE, _ = SetUp


def side(card, which):
    return bundled(*card.split("/")).sides[which]


def names(counters):
    return tally(counter.name for counter in counters)


@pytest.mark.parametrize(
    ("card", "scenarios", "turns", "allied", "axis"),
    [
        # A side is its RG rows, ELR, SAN, CP and FP.
        ("cemetery-hill", 6, (2, 3, 6), (14, [3], 4, 9, 30), (11, [4], 2, 16, 0)),
        ("cemetery-hill/2.5 set-up", 6, (2, 3, 6), (14, [3, 4], 4, 9, 30), (11, [4], 2, 16, 0)),
        ("armored-stand", 6, (2, 4, 6), (23, [4], 2, 50, 0), (26, [4], 4, 100, 75)),
        ("armored-stand/CG II", 15, (2, 4, 6), (23, [4], 2, 50, 0), (26, [4], 4, 100, 75)),
        ("sunrise-bridge", 6, (2, 4, 6), (12, [4], 2, 18, 0), (14, [4, 2], 3, 6, 30)),
        ("hills-of-the-arakan", 5, (1, 3, 5, 6), (13, [5], 3, 9, 30), (11, [4], 4, 9, 30)),
        ("koromokina-lagoon", 5, (1, 3, 5, 6), (12, [4], 4, 12, 15), (12, [3], 3, 20, 0)),
        ("decision-at-safi", 5, (1, 3, 5, 6), (11, [3], 2, 11, 0), (13, [3], 3, 9, 30)),
        ("frozen-hell", 5, (1, 3, 5, 6), (11, [4], 4, 20, 20), (11, [3], 2, 12, 40)),
    ],
)
def test_the_front_of_each_card(card, scenarios, turns, allied, axis):
    built = bundled(*card.split("/"))
    assert len(built.scenarios) == scenarios
    assert tuple(filter(None, built.turns)) == turns
    assert [(len(s.groups), list(s.elr.values()), s.san, s.cp, s.fp) for s in built.sides.values()] == [allied, axis]


def test_tobruk_has_its_back_but_lacks_its_front():
    assert [len(part.groups) for part in bundled("tobruk").sides.values()] == [13, 13]
    missing = {figure.path for figure in find_card("tobruk").figures() if figure.status == "missing"}
    assert {"turns", "victory.campaign", *(f"{s}.{key}" for s in Side for key in ("elr", "san", "cp", "fp"))} < missing


@pytest.mark.parametrize(
    ("card", "which", "id_", "counters", "figures", "leader"),
    [
        ("cemetery-hill", AXIS, "I3", "3x 8-3-8, 2x FT, 2x DC, LMG", (10, 1, 1), True),
        ("cemetery-hill", AXIS, "I5", "3x 2-4-8, 10-2, 9-2, LMG", (5, 1, 1), False),
        ("cemetery-hill", ALLIED, "I5", "4x 4-3-7, LMG", (2, 3, 12), True),
        ("armored-stand", ALLIED, "A2", "3x M4A3(75)W, M4A3(105)", (21, 2, 3), True),
        ("armored-stand", AXIS, "A4", "2x Type 1 HO-NI", (12, 1, 2), False),
        ("sunrise-bridge", ALLIED, "I2", "5x 4-5-8, 2x 3-ton Lorry, LMG", (8, 2, 3), True),
        ("hills-of-the-arakan", ALLIED, "I1", "5x 6-4-8, LMG, DC", (10, 2, 7), True),
        ("koromokina-lagoon", ALLIED, "I1", "3x 6-6-8, 3-4-8, DC", (6, 3, 9), True),
        ("koromokina-lagoon", AXIS, "L1", "2x Shohatsu", (3, 4, 8), False),
        ("decision-at-safi", AXIS, "G2", "37mm INF, 2-2-8", (3, 2, 3), False),
        ("tobruk", AXIS, "G1", "2x 5cm PaK 38, 2x 2-2-8, 2x SdKfz 11", (8, 1, 2), False),
        ("frozen-hell", AXIS, "A1", "3x BT-5 M34", (10, 1, 3), True),
    ],
)
def test_rows(card, which, id_, counters, figures, leader):
    group = side(card, which).group(id_)
    assert names(group.counters) == counters
    assert (group.cost, group.scenario_max, group.cg_max) == figures
    assert group.leader_roll is leader


@pytest.mark.parametrize(
    ("card", "which", "fields"),
    [
        ("cemetery-hill", AXIS, {"when": When(range(2, 3)), "elr": 3}),
        ("cemetery-hill", AXIS, {"when": FIRST, "groups": (), "set_ups": (ENTER,)}),
        ("cemetery-hill", AXIS, {"when": FIRST, "fp_frozen": True}),
        ("cemetery-hill", ALLIED, {"when": FIRST, "groups": ("I", "G"), "set_ups": (MAP, NEAR)}),
        ("cemetery-hill", ALLIED, {"when": FIRST, "groups": ("I", "G"), "map_surcharge": 2}),
        ("cemetery-hill", ALLIED, {"when": When(range(1, 4)), "groups": ("A1",), "for_sale": False}),
        ("cemetery-hill", ALLIED, {"when": When(range(4, 5)), "groups": ("A1",), "extra_cost": 2}),
        ("cemetery-hill", ALLIED, {"when": When(), "san_floor": 4}),
        ("cemetery-hill", ALLIED, {"when": FIRST, "starting_cp": 11}),
        ("armored-stand", ALLIED, {"when": When(night=True), "groups": ("M3",), "cost": 3}),
        ("armored-stand", ALLIED, {"when": When(), "optional_cp": 10}),
        ("armored-stand", AXIS, {"when": FIRST, "hidden_vehicles": True}),
        ("armored-stand", AXIS, {"when": FIRST, "map_surcharge": 0}),
        ("armored-stand", AXIS, {"when": FIRST, "near_surcharge": 0}),
        ("armored-stand/CG II", AXIS, {"when": When(range(2, 16)), "set_ups": (ENTER, RESERVE)}),
        ("sunrise-bridge", AXIS, {"when": When(range(2, 3)), "extra_cp": 20}),
        ("sunrise-bridge", AXIS, {"when": FIRST, "bought_fp_frozen": True, "fp_frozen": False}),
        ("sunrise-bridge", ALLIED, {"when": FIRST, "groups": ("A1", "G1", "G2", "O1", "M2", "S1"), "for_sale": False}),
        ("sunrise-bridge", ALLIED, {"when": When(range(1, 5)), "groups": ("A1",), "for_sale": False}),
        ("hills-of-the-arakan", AXIS, {"when": When(), "drm": {"promotion": -2}}),
        ("hills-of-the-arakan", AXIS, {"when": FIRST, "san": 6}),
        ("koromokina-lagoon", AXIS, {"when": FIRST, "groups": ("O",), "for_sale": False}),
        ("decision-at-safi", ALLIED, {"when": When(until="beachhead"), "set_ups": (ENTER, RESERVE)}),
        ("decision-at-safi", ALLIED, {"when": When(after="beachhead"), "map_surcharge": 0}),
        ("decision-at-safi", ALLIED, {"when": When(), "groups": ("S1",), "cost": 2}),
        ("frozen-hell", ALLIED, {"when": FIRST, "extra_fp": 20}),
    ],
)
def test_special_rules_and_balance(card, which, fields):
    part = side(card, which)
    terms = (*part.terms, *(term for provision in part.balance for term in provision.terms))
    assert fields in [{name: getattr(term, name) for name in fields} for term in terms]


def test_the_second_cemetery_hill_set_up():
    allies = side("cemetery-hill/2.5 set-up", ALLIED)
    assert allies.elr == {"N.Z.": 3, "Greek": 4}
    assert names(allies.ob[0].counters) == "MMG, 1-2-7"
    assert [term.set_ups for term in allies.terms if term.when == FIRST] == [(MAP, NEAR)]


def test_a_mixed_side_keeps_its_nationalities_apart():
    allies = side("cemetery-hill", ALLIED)
    assert [(each.name, each.leader_drm) for each in allies.nationalities] == [("N.Z.", 1), ("Greek", -1)]
    assert [allies.group(id_).nationality for id_ in ("I1", "I4", "O1")] == ["N.Z.", "Greek", "N.Z."]
    (ob,) = side("sunrise-bridge", AXIS).ob
    assert ob.groups == ("I4",)
    assert {counter.nationality for counter in ob.counters} == {"Italian"}


def test_the_armored_stand_variants():
    for variant, cap, attacks in (("CG I", 70, [4, 1]), ("CG II", 100, [10, 3])):
        card = bundled("armored-stand", variant)
        assert card.sides[ALLIED].cvp_cap == cap
        assert [part.group("M3").cg_max for part in card.sides.values()] == attacks
        assert not card.has_historical_attackers
    night = card.row(14)
    assert (night.label, night.night, night.nvr) == ("Night 27 Jan 1945", True, 3)
    assert (night.fixed_cp, night.historical_drm) == ({ALLIED: 10, AXIS: 30}, {ALLIED: 2, AXIS: -1})
    assert (card.row(1).attacker, card.row(1).nvr, card.row(1).fixed_cp) == (Attack.ALLIED, None, {})


def test_modules():
    assert side("cemetery-hill", ALLIED).group("O1").module == Module("76mm MTR OBA", observer_cost=1, hex_limit=2)
    assert side("decision-at-safi", ALLIED).group("O2").module == Module("120mm NOBA (HE, WP)", naval=True)
    assert side("frozen-hell", AXIS).group("O1").module == Module("76mm ART OBA (HE)", hex_limit=2, barrage=True)
    mortars = side("armored-stand", ALLIED).group("O1").module
    assert (mortars.dedicated, mortars.hex_limit, mortars.retained_hex_cost) == (True, None, 2)
    assert side("armored-stand", ALLIED).group("O4").module.bombardment
    assert side("armored-stand", AXIS).group("O1").module.ammunition is Ammunition.SCARCE


def test_the_piat_roll_and_the_flame_tank():
    roll = side("sunrise-bridge", ALLIED).group("I1").extra_roll
    swap = side("armored-stand", ALLIED).group("A2").exchange
    assert (names(roll.counters), roll.highest) == ("PIAT", 3)
    assert (swap.give.name, swap.take.name) == ("M4A3(75)W", "POA-CWS-H1")


@pytest.mark.parametrize(
    ("card", "which", "kind", "offer"),
    [
        ("cemetery-hill", ALLIED, Fortification.AP_MINE, (None, 4, False)),
        ("cemetery-hill", AXIS, Fortification.TRENCH, (range(2, 7), None, False)),
        ("armored-stand", ALLIED, Fortification.PILLBOX, (range(1, 2), None, True)),
        ("tobruk", ALLIED, Fortification.AT_DITCH, (range(1, 3), None, False)),
        ("tobruk", AXIS, Fortification.CONCEALMENT, (None, None, True)),
        ("tobruk", AXIS, Fortification.WIRE, (None, None, False)),
        ("frozen-hell", ALLIED, Fortification.AT_MINE, (None, 8, False)),
    ],
)
def test_fortification_lists(card, which, kind, offer):
    offers = {each.kind: (each.scenarios, each.cost, bool(each.doubt)) for each in side(card, which).fortifications}
    assert offers[kind] == offer


def test_frozen_hell():
    card = bundled("frozen-hell")
    assert card.climate == Climate(2, ("Mud", "Deep Snow", "Drifts"), ("Ground Snow", "Extreme Winter"))
    assert (card.row(3).date, card.row(3).moon) == (datetime.date(1939, 12, 25), PrintedCondition("Full"))
    assert card.row(2).wind == PrintedCondition(table="B25.63")
    assert card.victory.sudden == (ALLIED,)
    assert card.sides[AXIS].nationalities[0].commissars
    (ob,) = card.sides[ALLIED].ob
    assert ob.hidden
    assert tally(ob.fortifications) == "3x 1+3+5 Pillbox, 2x 1+5+7 Pillbox, 6x Trench"


def test_victory_and_game_end():
    assert bundled("koromokina-lagoon").victory.counts == (Count(AXIS, "squad-equivalents exited", 6, True),)
    assert bundled("hills-of-the-arakan").victory.cvp_ratio == 2
    assert [row.fixed_length for row in bundled("decision-at-safi").scenarios] == [True, False, False, False, False]


@pytest.mark.parametrize(
    ("card", "maxima"),
    [
        ("decision-at-safi", {"I1": 6, "I3": 4, "I4": 2, "G2": 3, "M1": 20}),
        ("tobruk", {"A1": 6, "I1": 10, "I3": 4, "O1": 2}),
    ],
)
def test_pencilled_maxima_are_doubtful(card, maxima):
    assert {group.id: group.cg_max for group in side(card, AXIS).groups if group.doubt} == maxima
