"""Heat of Battle after an Original 2 at redeployment (2.141 note 1, A15)."""

import pytest

from plcompanion.games.platoon_leader.state.marks import Mark
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import tiny

HARDENED = "Battle Hardened: German 4-6-7 → German 4-6-8."


def in_the_heat(players, side, stack):
    players.redeploy(side, stack, "In No Man's Land").roll("2.14", 2)
    return players


def test_a_unit_that_would_surrender_is_eliminated_unless_the_players_know_better():
    for answer, cvp in (("no", 2), ("yes", 0)):
        players = in_the_heat(Players(), AXIS, "4-6-7")
        players.roll("2.14", 12)
        assert players.say(answer).state.last.suffered[AXIS] == cvp
        assert (HARDENED in players.log()) == (answer == "yes")


@pytest.mark.parametrize(
    "no_quarter",
    [
        lambda: Players().answer("battle", "notes").say({"Massacre": "yes"}),
        lambda: Players().answer("battle", "notes").say({"Massacre": "yes"}).attack(AXIS).attack(AXIS),
        lambda: Players(tiny("victory:", "no quarter: yes\nvictory:")),
    ],
    ids=["Massacre", "Massacre two scenarios ago (CG10)", "No Quarter (CG17)"],
)
def test_nobody_surrenders_after_a_massacre_or_under_no_quarter(no_quarter):
    players = in_the_heat(no_quarter(), AXIS, "4-6-7")
    players.roll("2.14", 12)
    assert (players.question.key, players.state.last.suffered[AXIS], HARDENED in players.log()) == ("next", 0, True)


@pytest.mark.parametrize(
    ("card", "side", "unit", "drm"),
    [
        ("cemetery-hill", AXIS, "4-6-7", 0),
        ("cemetery-hill", AXIS, "4-6-8", -1),
        ("cemetery-hill", AXIS, "8-0", -1),
        ("cemetery-hill", AXIS, "4-3-6", 1),
        ("cemetery-hill", ALLIED, "N.Z. 4-5-8", -2),
        ("cemetery-hill", ALLIED, "Greek 4-3-7", 3),
        ("sunrise-bridge", AXIS, "Italian 3-4-6", 3),
        ("hills-of-the-arakan", AXIS, "4-4-7", 4),
        ("decision-at-safi", AXIS, "4-5-7", 1),
        ("decision-at-safi", ALLIED, "6-6-6", 0),
    ],
)
def test_the_drm_follows_class_and_nationality(card, side, unit, drm):
    assert in_the_heat(Players(card), side, unit).roll("2.14", 7)[0].startswith(f"7{drm:+d}=")


@pytest.mark.parametrize(("unit", "drm"), [("Greek 4-3-7", 2), ("N.Z. 4-3-6", -1)])
def test_a_green_squad_with_a_leader_is_not_inexperienced(unit, drm):
    players = in_the_heat(Players(), ALLIED, f"{unit}, N.Z. 8-0")
    players.roll("2.14", 6, 1)
    assert players.roll("2.14", 7)[0].startswith(f"7{drm:+d}=")


@pytest.mark.parametrize(
    ("unit", "total", "surrenders"),
    [("3-4-6", 6, False), ("3-4-6", 7, True), ("4-4-7", 9, False), ("4-4-7", 10, True)],
)
def test_italians_surrender_from_ten_unless_they_are_elite(unit, total, surrenders):
    players = in_the_heat(Players("sunrise-bridge"), AXIS, f"Italian {unit}")
    players.roll("2.14", total)
    assert (players.question.key == "surrender") == surrenders


@pytest.mark.parametrize(("total", "leader"), [(5, "German 8-0"), (6, "German 8-1")])
def test_a_leader_turns_heroic_himself(total, leader):
    players = in_the_heat(Players(), AXIS, "8-0")
    players.roll("2.14", total)
    assert (players.state.marked(AXIS, Mark.HEROIC), "2.221" in players.state.calls) == ([leader], True)


@pytest.mark.parametrize("unit", ["2-2-8", "hero", "heroic 8-0", "PSW 232"])
def test_crews_heroes_and_vehicles_feel_no_heat(unit):
    assert in_the_heat(Players(), AXIS, unit).question.key == "next"
