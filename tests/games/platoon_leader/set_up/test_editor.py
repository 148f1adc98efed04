"""A side lays out its own force, which is checked as it is typed (3.9-3.13, CG4)."""

import pytest

from plcompanion.battle.hidden.own_text import OwnReader
from plcompanion.engine.basics.errors import Refusal
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.games.platoon_leader.state.marks import Mark
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import stacks


def second_set_up(*orders, fortify=()):
    """The Allies hold 2E5 and a cut-off 2DD5, and the Germans 2R5 and 2X5. The Allies lay out scenario 2."""
    players = Players(quiet=True, historical=True)
    players.do("lay-map", {"boards": "2", ALLIED: "left", AXIS: "right"})
    players.do("mark-control", {ALLIED: "2E5, 2M5, 2DD5", AXIS: "2R5, 2X2, 2X5, 2X9"})
    players.sit(ALLIED, 2).buy(*orders, "2x M1")
    players.fortify(*fortify)
    return players.to("3.18").unlock(ALLIED)


def objection(players, *lines):
    players.editor_text()
    (field,) = players.question.fields
    return " ".join(field.line_objections(field.read("\n".join(lines))).values())


@pytest.mark.parametrize(
    ("order", "line", "rule"),
    [
        ("I1 map", "2E5: NZ 457", ""),
        ("I1 map", "2R5: NZ 457", "inside the enemy MLR (3.9)"),
        ("I1 map", "2R5: HIP: NZ 457", "inside the enemy MLR (3.9)"),
        ("I1 map", "2I10: NZ 457", "outside your MLR and controlled terrain (3.9)"),
        ("I1 map", "2N5: NZ 457", "did not pay for (3.92)"),
        ("I1 near", "2N5: NZ 457", ""),
        ("I1 map", "2E5: 4x NZ 457", "overstacks 2E5 (A5.1)"),
        ("I1 map", "2E5: HIP: 2x NZ 457", "(3.13)"),
        ("I1 reserve", "2M5: cloak A: NZ 457", "(3.91)"),
        ("I1 reserve", "2E5: cloak A: NZ 457", ""),
        ("G1 reserve", "2E5: 20mm AA", "A Reserve sets up Cloaked"),
        ("I1 map", "2R5: 6 mines", "inside the enemy MLR (3.9)"),
        ("I1 map", "2DD5: 6 mines", "only foxholes and sangars may be added there (3.13)"),
        ("I1 map", "2DD5: 1S foxhole", ""),
    ],
)
def test_each_line_is_checked_against_the_rules_and_the_map(order, line, rule):
    players = second_set_up(order, fortify=("6x A-P mine factor", "Foxhole, 1 squad", "HIP squad"))
    found = objection(players, line)
    assert rule in found if rule else not found


def finns():
    return Players("frozen-hell", quiet=True).to("3.18").unlock(ALLIED)


def test_a_leader_sets_up_with_his_own_rg():
    players = second_set_up("I1 map")
    squads = ("2E5: 2x NZ 457, NZ LMG", "2E6: 2x NZ 457")
    leader = next(purchase.leader for purchase in players.secrets.bought_for(2) if purchase.leader)
    assert "(3.12)" in objection(players, *squads, f"2E4: {leader}")
    assert not objection(players, *squads, f"2E6: {leader}")


def test_a_gun_in_a_pillbox_may_never_move():
    players = Players("frozen-hell", quiet=True).sit(ALLIED)
    players.buy("G1 map")
    players.to("3.14").write("32R1: HIP: 228 with 75 mle 1897, 1+5+7 pillbox")
    players.to("battle").unlock(ALLIED)
    assert [unit.hex for unit in players.secrets.forces.units.values() if Mark.EMPLACED in unit.marks] == ["32R1"]


def test_one_save_writes_it_all_and_only_what_is_in_the_open_reaches_the_position():
    players = finns().seal(
        "32R1: 248 with MMG, HIP, 1+5+7 pillbox", "32C3, 32K5: 538, HIP", "10R6: ?: 648", "10R7: 648"
    )
    records = [(record.where, record.what) for record in players.secrets.hidden.values()]
    assert records == [
        *(("32R1", "2-4-8 with MMG"), ("32R1", "1+5+7 pillbox"), ("32C3", "5-3-8"), ("32K5", "5-3-8")),
        ("10R6", "6-4-8"),
    ]
    assert stacks(players.hide().to("battle"), ALLIED) == "10R6: ? / 10R7: 6-4-8"
    assert not any(name in line for line in players.saved[PUBLIC] for name in ("32R1", "32C3"))


def test_a_draft_is_checked_again_once_there_is_a_map():
    players = Players("frozen-hell", quiet=True).sit(ALLIED).to("3.14").write("10X5: trench").to("3.18")
    players.do("lay-map", {"boards": "10", ALLIED: "left", AXIS: "right"})
    players.do("mark-control", {ALLIED: "10E5", AXIS: "10X5"})
    with pytest.raises(Refusal, match="enemy MLR"):
        players.unlock(ALLIED).seal()
    players.write(overrule="agreed").say("seal")
    assert "OVERRULED" in players.hide().log()[-1]


def test_play_waits_for_a_draft_to_be_sealed_unless_that_is_overruled():
    players = finns()
    players.seat.begin("lay-out")
    players.write("32R1: trench").say("draft").hide()
    with pytest.raises(Refusal, match="is a draft"):
        players.say()
    assert players.say(overrule="he has left").step == "3.20"


def test_two_set_ups_that_differ_only_in_secret_differ_in_public_only_by_their_seals():
    def public_lines(*lines):
        players = finns().seal("10R7: 648", *lines).hide().to("battle")
        digest = next(iter(players.state.seals.values())).digest
        return [line.replace(digest, "") for line in players.saved[PUBLIC]]

    assert public_lines() == public_lines("32R1: HIP: 2x 538, trench", "32C3: 1+3+5 pillbox", "[a note]")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("32O1: roadblock O1/P1", "32O1, CA O1/P1: roadblock"),
        ("32O1: 1+5+7 pillbox P1/P2", "32O1, CA P1/P2: 1+5+7 pillbox"),
        ("32O1: 2S foxhole", "32O1: 2S foxhole"),
    ],
)
def test_a_fortification_keeps_its_hexside(typed, kept):
    players = Players("frozen-hell", quiet=True).to("3.18").unlock(ALLIED)
    assert [placing.text for placing in OwnReader(players.seat.view).line(typed)] == [kept]
