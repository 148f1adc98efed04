"""What may move in the RePh, and where to (2.14, 2.21, CG4)."""

import pytest

from plcompanion.engine.basics.errors import Refusal
from plcompanion.games.platoon_leader.state.aftermath import Topic
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import accept, after_play, as_found, labels, pick, retype, stacks


def redeploying(german):
    return as_found(after_play(german=german, card="sunrise-bridge")).to("2.14")


@pytest.mark.parametrize(
    ("mover", "there"), [("PzIIIH", "PzIIIH"), ("228 with PaK 38", "2x 467, 247"), ("467", "2x 467, 228, PaK 38")]
)
def test_a_hex_that_would_be_overstacked_is_neither_proposed_nor_taken(mover, there):
    players = pick(redeploying(f"2O5: {mover} / 2P4: {there} / 2P5: {there}"), "2O5")
    players.roll("2.14", 4)
    assert players.question.fields[0].default not in ("", "2P4", "2P5")
    with pytest.raises(Refusal, match="overstack"):
        players.say({"to": "2P4"})


def test_a_bogged_tank_does_not_redeploy_and_is_not_wrecked_for_being_alone():
    players = as_found(after_play(german="2M5: bogged PzIIIH / 2R5: 467", card="sunrise-bridge")).to("victory")
    assert "2.14" not in dict(players.asked) and "2M5: bogged German PzKpfw IIIH" in stacks(players, AXIS)


def test_a_bogged_tank_that_fails_its_1tc_is_abandoned():
    players = as_found(after_play(german="2R5: bogged encircled PzIIIH / 2R6: 467", card="sunrise-bridge"))
    assert accept(pick(players, "2R5")).roll("2.7", 12) == ["12+1=13 fails: Abandoned"]
    assert "abandoned" in stacks(players, AXIS) and players.state.last.suffered[AXIS] == 2


def test_a_bogged_tank_that_is_named_without_a_position_does_not_redeploy():
    players = Players("sunrise-bridge", quiet=True).answer("ticks", (Topic.MOVES,))
    with pytest.raises(Refusal, match="mobile"):
        players.redeploy(AXIS, "bogged PzIIIH")


@pytest.mark.parametrize(
    ("river", "crosses"),
    [("2O1>O10", False), ("2O1>O10; frozen", True), ("2O1>O10; boats axis", True), ("2O1>O10; bridges 2O5", True)],
)
def test_a_river_is_crossed_only_by_a_crossing(river, crosses):
    players = Players().do("lay-map", {"boards": "2", ALLIED: "left", AXIS: "right", "rivers": river})
    players.do("mark-control", {ALLIED: "2C5", AXIS: "2R5, 2O5" if "bridges" in river else "2R5"})
    as_found(retype(players.answer("2.2", {}), german="2L5: 548")).to("2.14")
    (option,) = (each for each in players.question.options if "2L5" in each.label)
    assert ("no way out" not in option.note) == crosses


@pytest.mark.parametrize("stack", ["238 with PaK 35/36 in a pillbox", "238 with PaK 35/36, pillbox"])
def test_a_gun_in_a_pillbox_stays_when_its_hs_recombines_elsewhere(stack):
    players = as_found(after_play(german=f"2R5: {stack} / 2S5: 238 with LMG")).to("2.21")
    pick(players, "in 2S5, leaving the Gun")
    gun, squad = stacks(players, AXIS).split(" / ")
    assert ("3.7cm PaK" in gun, gun[:3], squad) == (True, "2R5", "2S5: 5-4-8 with LMG")


def test_a_hs_that_can_recombine_stays_only_by_an_overrule():
    players = as_found(after_play(german="2R5: 238 / 2S5: 238")).to("2.21")
    assert "Pair the others first" not in labels(players)
    with pytest.raises(Refusal, match=r"2\.21"):
        players.say("stays")
    assert stacks(players.say("stays", overrule="a river parts them"), AXIS) == "2R5: 2-3-8 / 2S5: 2-3-8"


def test_of_three_hs_their_owner_says_which_is_left_over():
    players = as_found(after_play(german="2R5: 238 / 2S5: 238 / 2T5: 238")).to("2.21")
    pick(pick(players, "Pair the others"), "of 2T5 → 5-4-8 in 2T5")
    assert (stacks(players, AXIS), players.step) == ("2R5: 2-3-8 / 2T5: 5-4-8", "victory")


def test_a_leader_who_is_still_wounded_rolls_again_after_an_idle_scenario():
    players = as_found(after_play(german="2R5: 548, wounded 9-1"))
    assert accept(players.to("2.201")).roll("2.201", 2) == ["2-1=1 remains"]
    players.to("3.17").to("2.201")
    assert players.state.last.idle and labels(players)[0] == "2R5 wounded 9-1"


@pytest.mark.parametrize(("place", "refusal"), [("2N5", "2K5 is at a range of 3"), ("2X5", "")])
def test_a_reserve_keeps_seven_hexes_from_an_isolated_enemy_unit(place, refusal):
    players = after_play("2K5: isolated Greek 437", control={ALLIED: "2B5", AXIS: "2N5, 2X5"}).say([]).sit(AXIS)
    players.to("3.8").seat.begin("hide")
    record = {"stacks": f"{place}: cloak A: dummy"}
    objection = players.question.objection(players.question.read(record))
    assert refusal in objection and bool(objection) == bool(refusal)


@pytest.mark.parametrize(("answer", "records"), [("yes", 1), ("no", 0)])
def test_without_a_position_the_owner_of_a_reserve_is_asked_about_isolated_enemy_units(answer, records):
    players = Players(quiet=True).answer("ticks", (Topic.MOVES,))
    players.redeploy(ALLIED, "Greek 437", tries="stays, or has nowhere in range").say("done").sit(AXIS).to("3.8")
    assert "Greek 4-3-7. Is your Reserve in 2X5 7 or more" in players.write("2X5: cloak A: dummy").question.text
    assert len(players.say(answer).secrets.hidden) == records


def test_like_partners_in_one_location_are_offered_once():
    players = as_found(after_play(german="2R5: 238 / 2T5: 2x 238, 238 with LMG")).to("2.21")
    assert list(dict.fromkeys(labels(players)))[:2] == ["With the 2-3-8 of 2T5", "With the 2-3-8 and LMG of 2T5"]
    assert len(labels(players)) == 6  # Either hex for each of two, to pair the others first, and to stay.


def test_a_half_squad_may_recombine_with_any_other_within_six_hexes():
    players = as_found(after_play(german=" / ".join(f"2{row}5: 238" for row in "RSTUVWXY"))).to("2.21")
    partners = {label.rpartition(" ")[2] for label in labels(players) if label.startswith("With")}
    assert partners == {f"2{row}5" for row in "STUVWX"}


@pytest.mark.parametrize("on_foot", ["127, 9-1 AL", "127 with 9-1 AL"])
@pytest.mark.parametrize(
    ("roll", "left", "cvp"), [(4, "2P4: German 1-2-7", 0), (12, "", 2 + 2)], ids=["gets away", "is eliminated"]
)
def test_an_armor_leader_on_foot_shares_the_fate_of_his_crew(on_foot, roll, left, cvp):
    players = accept(pick(redeploying(f"2O5: isolated {on_foot}"), "2O5"))
    players.roll("2.14", roll)
    if left:
        players.say({"to": "2P4"})
    places = {piece.location.hex for piece in players.state.position.of(AXIS)}
    assert (places, players.state.last.suffered[AXIS]) == ({"2P4"} if left else set(), cvp)


def test_the_list_follows_the_room_that_each_move_leaves():
    full = " / ".join(f"2P{row}: 3x 467" for row in (3, 4, 6, 7))
    players = redeploying(f"2J4: 467 / 2J5: 467 / 2P5: 2x 467 / {full}")

    def note():
        return next(option.note for option in players.question.options if "2J5" in option.label)

    assert "no way out" not in note()
    pick(players, "2J4").roll("2.14", 4)
    players.say({"to": "2P5"})
    assert "no way out" in note()


@pytest.mark.parametrize(
    ("takes", "left"), [(False, "2O5: MMG / 2P5: 2-4-8 with LMG"), (True, "2P5: 2-4-8 with MMG + LMG")]
)
def test_the_weapon_of_a_unit_that_dies_on_the_way_goes_only_if_another_takes_it(takes, left):
    players = accept(pick(redeploying("2O5: 238 with MMG, 248 with LMG"), "2O5"))
    players.roll("2.14", 9)  # With +1 for the second HS it is 10: Redeploys, Reduced.
    players.roll("2.14", 6, 1)
    assert labels(players) == ["2O5 German MMG"]
    players.say([option.key for option in players.question.options if takes]).say({"to": "2P5"})
    assert stacks(players, AXIS).replace("German ", "") == left
