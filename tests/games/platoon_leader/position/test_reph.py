"""Each step opens on the counters that it concerns, and its result goes to the right one."""

from dataclasses import replace

import pytest

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.games.platoon_leader.position.findings import is_brought_up
from plcompanion.games.platoon_leader.state.aftermath import Topic
from plcompanion.games.platoon_leader.state.forces import Box
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.platoon_leader.position.scene import (
    accept,
    after_play,
    as_found,
    key_of,
    labels,
    pick,
    retype,
    stacks,
    tick,
)
from tests.games.registry.samples import bundled


def test_players_who_give_only_totals_are_never_asked_for_a_position():
    players = Players().to("2.2").attack(AXIS).to("2.2").attack(AXIS).to("battle")
    assert not {"position", "which-counter"} & {step for step, _ in players.asked}


def test_the_list_is_ticked_from_the_position():
    players = after_play(
        "2E5: Greek 437, wounded Greek 8-0 / 2R5: Greek 437", "2R5: 548 / 2X5: encircled 548", "2J2: flame"
    )
    assert set(players.question.ticked) - {"walk"} == {
        Topic.MELEE,
        Topic.ENCIRCLED,
        Topic.MOVES,
        Topic.FIRES,
        Topic.WOUNDS,
    }


def test_a_step_that_is_unticked_passes_but_a_compulsory_one_takes_an_overrule():
    assert after_play(german="2M5: 548").say([]).step != "2.14"
    players = after_play("2E5: Greek 437, wounded Greek 8-0")
    with pytest.raises(Refusal, match=r"2\.201"):
        players.say([])
    assert players.say([], overrule="he was killed").step == "victory"


def test_a_melee_goes_on_until_one_side_is_gone():
    players = as_found(after_play("2K5: Greek 437, Greek LMG", "2K5: 2x 548, 8-1 / 2K5 level 1: 238"))
    assert (players.step, labels(players)[:2]) == ("2.3", ["Allied: Greek 4-3-7", "German: 2x 5-4-8, 8-1"])
    with pytest.raises(Refusal, match="one side has nothing left"):
        tick(players, "8-1 lost")
    tick(players, "Allied: ", "5-4-8 Reduced")
    assert players.state.last.suffered == {ALLIED: 2, AXIS: 1}
    assert stacks(players, AXIS) == "2K5: 2-3-8, 5-4-8, 8-1 / 2K5 level 1: 2-3-8"


def test_markers_come_off_and_units_rally_unasked():
    players = as_found(after_play(german="2R5: DM 548, CX 8-1, fanatic 238, 2x ?, wire", neither="2R4: smoke, rubble"))
    assert (stacks(players, AXIS), stacks(players, None)) == ("2R5: 5-4-8, 8-1, fanatic 2-3-8, wire", "2R4: rubble")
    assert "Rally 2R5: 5-4-8." in players.seat.prompt.news


def test_an_encircled_location_checks_and_its_prisoner_is_freed():
    players = after_play(german="2R5: encircled 548, prisoner NZ 8-1 / 2X5: 548", losses={ALLIED: "captured NZ 8-1"})
    assert (players.state.last.suffered[ALLIED], players.state.last.amassed(AXIS)) == (2, 4)
    accept(as_found(players).say(players.question.default)).roll("2.7", 8)
    accept(players)
    assert (stacks(players, AXIS), stacks(players, ALLIED)) == ("2X5: 5-4-8", "2R5: N.Z. 8-1")
    assert (players.state.last.suffered, players.state.last.amassed(AXIS)) == ({ALLIED: 0, AXIS: 2}, 0)
    own = players.unlock(ALLIED).secrets.forces.called("N.Z. 8-1")
    assert {unit.box for unit in own} == {Box.ON_MAP}


def test_those_that_pass_stay_encircled_and_are_recalled_under_their_new_name():
    players = as_found(after_play(german="2R5: encircled 467"))
    accept(players.say(players.question.default)).roll("2.7", 6)
    players.roll("2.23", 6, 5)
    tick(players, "2R5").attack(AXIS).to("3.18")
    assert "Encircled, unless lost since (2.7): German 4-6-8 in 2R5." in players.question.text


def test_a_shocked_tank_is_wrecked_with_its_leader_or_recovers():
    players = as_found(after_play(german="2R5: shocked PzIIIH with 9-1 / 2X5: UK PzIIIH", card="sunrise-bridge"))
    pick(players, "2X5").roll("2.9", 3)
    pick(players, "2R5").roll("2.9", 4)
    assert (stacks(players, AXIS), stacks(players, None)) == ("2X5: German PzKpfw IIIH", "2R5: wreck (PzKpfw IIIH)")
    assert players.state.last.suffered[AXIS] == 6 + 2


def test_control_is_proposed_for_a_mmc_but_not_for_a_leader():
    players = as_found(after_play("2R5: Greek 437 / 2X5: Greek 8-0 / 2K5: Greek 437"))
    assert (players.step, players.question.ticked, len(players.question.options)) == ("2.10", ("2R5",), 2)
    assert accept(players).state.control == {"2E5": ALLIED, "2R5": ALLIED, "2X5": AXIS}


def redeploying(allied="", german="", **more):
    players = as_found(after_play(allied, german, **more))
    return accept(players) if players.step == "2.10" else players


def test_those_that_must_leave_come_first_with_their_drm_and_odds():
    players = redeploying(german="2C5: 548, 8-1 / 2M5: 548 / 2R5: 548", control={ALLIED: "2E5", AXIS: "2K5, 2R5"})
    first = players.question.options[0]
    # A squad is +1 and its leader -1, and the Isolated table lets it go on 8 or less: 26 in 36.
    assert (first.label, first.note) == ("2C5 5-4-8, 8-1", "German, must leave, +0: 72%")
    assert "Nothing more" not in labels(players)


def test_the_odds_of_a_lone_hs_leave_out_the_row_that_reduces_it():
    players = redeploying(german="2M5: 238 / 2R5: 548")
    # It is eliminated on the Reduced row, 10, and remains on 12: 32 in 36.
    assert next(each.note for each in players.question.options if "2M5" in each.label).endswith("+0: 89%")


def test_one_with_nowhere_to_go_is_the_one_that_is_eliminated():
    players = redeploying(german="2C5: 548 / 2R5: 548 / 2X5: 548")
    assert "Strategic Terrain after all" in labels(pick(players, "2C5"))[-1]  # It was left unticked at 2.10.
    accept(players)
    assert (stacks(players, AXIS), players.state.last.suffered[AXIS]) == ("2R5: 5-4-8 / 2X5: 5-4-8", 2)


def test_strategic_terrain_lets_it_stay_short_of_ammunition():
    players = redeploying(german="2C5: 8-1", control={ALLIED: "2E2, 2E5, 2E8", AXIS: "2X5"})
    assert "Is 2C5 Strategic Terrain?" in pick(players, "2C5").question.text and players.question.default is None
    pick(players, "may stay")
    assert (stacks(players, AXIS), players.state.last.suffered[AXIS]) == ("2C5: isolated low ammo 8-1", 0)


def test_the_result_moves_the_stack_and_its_weapon_and_it_moves_once():
    players = redeploying(german="2M5: 548 with LMG / 2R5: 548")
    assert accept(pick(players, "2M5")).roll("2.14", 9) == ["9+1=10 Redeploys, Reduced to 2-3-8"]
    assert players.question.fields[0].default in ("2P4", "2P5")
    with pytest.raises(BadInput, match="is not a hex"):
        players.say({"to": ""})
    with pytest.raises(Refusal, match="not in a friendly cluster"):
        players.say({"to": "2N5"})
    players.say({"to": "2Q5"})
    assert stacks(players, AXIS) == "2Q5: 2-3-8 with LMG / 2R5: 5-4-8"
    assert not any("2Q5" in label for label in labels(players))


def test_a_stack_may_not_overstack():
    players = redeploying(german="2M5: 238 / 2R5: 3x 548")
    pick(players, "2M5").roll("2.14", 5)
    with pytest.raises(Refusal, match="overstack"):
        players.say({"to": "2R5"})


def test_part_of_a_stack_goes_and_the_rest_is_still_offered():
    players = redeploying(german="2M5: 548, 467")
    tick(pick(players, "2M5"), "4-6-7").roll("2.14", 5)
    assert "2M5 5-4-8" in labels(players.say({}))


def test_a_stack_meets_its_own_dice_whichever_is_taken_first():
    players = redeploying(german="2M5: 548 / 2M6: 548")
    dice = players.seat.draw(pick(players, "2M5").question.rolls)
    players.seat.undo()
    pick(players, "2M6").roll("2.14", 5)
    assert players.seat.draw(pick(players.say({}), "2M5").question.rolls) == dice


def test_a_named_counter_that_could_be_several_is_asked_about():
    players = after_play(german="2R5: 548 / 2X5: 548").say([Topic.MELEE])
    with pytest.raises(BadInput, match="Which 5-4-8") as raised:
        players.say({AXIS: "548"})
    assert [each.text for each in raised.value.__cause__.rewordings] == ["548 in 2R5", "548 in 2X5", "other 548"]
    assert stacks(players.say({AXIS: "548 in x5"}), AXIS) == "2R5: 5-4-8"


def test_loose_weapons_and_prisoners_leave_and_the_enemy_takes_what_he_stands_over():
    players = after_play("2E4: Greek MMG / 2E5: Greek 437, Greek HMG / 2R5: 20mm AA", "2R5: 548, prisoner Greek 437")
    as_found(pick(players, "counted in full"))
    assert (players.step, len(players.question.ticked)) == ("2.15", 3)
    accept(players)
    assert stacks(players, ALLIED) == "2E5: Greek 4-3-7, Greek HMG"
    assert stacks(players, AXIS) == "2R5: 5-4-8, captured N.Z. 20mm AA"
    assert (players.state.last.suffered[ALLIED], players.state.last.amassed(AXIS)) == (2, 4)


@pytest.mark.parametrize(
    ("friend", "wrecked"),
    [("2U5: 247", False), ("2V5: 247", True), ("2S5: 8-1", True), ("2S5: abandoned PzIIIH", True)],
)
def test_a_stranded_vehicle_needs_a_mmc_or_manned_vehicle_within_three_hexes(friend, wrecked):
    players = as_found(
        after_play(german=f"2R5: abandoned PzIIIH / {friend.replace(': ', ': German ')}", card="sunrise-bridge")
    )
    assert is_brought_up(players.seat.view, "2.16") is wrecked
    if wrecked:
        assert "2R5: wreck" in stacks(accept(players.to("2.16")), None)


def test_fires_on_the_same_day():
    players = as_found(after_play(neither="2J5: blaze / 2C3: flame / 2N8: burning wreck"))
    players.say(
        [key_of(players, "2J5 is a building"), key_of(players, "2J4 can burn"), key_of(players, "2N8 can burn")]
    )
    assert stacks(players, None) == "2C3: Blaze / 2J4: Flame / 2J5: rubble / 2N8: burnt-out wreck, Flame"


def test_a_blaze_reaches_the_six_hexes_around_it():
    players = accept(as_found(after_play(neither="2J5: blaze")))
    flames = {marker.location.hex for marker in players.state.position.markers if marker.kind == "Flame"}
    assert flames == {"2J4", "2J6", "2I5", "2I6", "2K5", "2K6"}


def test_the_wounded_leader_rolls_and_his_twin_does_not():
    players = accept(as_found(after_play(german="2R5: 9-1 / 2X5: wounded 9-1")))
    assert players.roll("2.201", 4) == ["4-1=3 evacuated"]
    assert (stacks(players, AXIS), players.state.last.suffered[AXIS]) == ("2R5: 9-1", 0)


def test_hs_within_six_hexes_recombine_and_one_fanatic_does_not_make_a_fanatic_squad():
    players = redeploying(german="2R5: fanatic 238 with LMG / 2X5: 238 / 2EE5: 238").to("2.21")
    assert [option.note for option in players.question.options] == ["→ 5-4-8 in 2R5", "→ 5-4-8 in 2X5", ""]
    assert stacks(pick(players, "in 2X5"), AXIS) == "2X5: 5-4-8 with LMG / 2EE5: 2-3-8"
    assert players.step == "victory"


def test_a_hero_hardens_a_mmc_within_six_hexes_and_a_heroic_leader_rises():
    players = as_found(after_play(german="2R5: hero, heroic 8-1 / 2X5: 467 / 2Y5: 447"))
    assert labels(players) == ["He stays in play", "2X5 4-6-7"]
    accept(pick(players, "2X5"))
    assert stacks(players, AXIS) == "2R5: 9-1 / 2X5: 4-6-8 / 2Y5: 4-4-7"


def test_a_new_leader_joins_the_mmc_that_was_promoted():
    players = as_found(after_play(german="2R5: 467 / 2X5: 467"))
    players.roll("2.23", 6, 5)
    with pytest.raises(Refusal, match="Only 1"):
        tick(players, "2R5", "2X5")
    (roll,) = tick(players, "2X5").roll("2.24", 7)
    assert stacks(players, AXIS) == f"2R5: 4-6-7 / 2X5: 4-6-8, {roll.split()[-1]}"


def test_only_the_weapons_of_units_that_are_not_isolated_are_repaired():
    players = after_play(german="2R5: 548, malf LMG / 2X5: isolated 548, malf MMG").say([]).to("sittings")
    assert stacks(players, AXIS) == "2R5: 5-4-8, LMG / 2X5: isolated 5-4-8, malf MMG"


def test_clearance_finds_each_item_with_its_drm_and_mines_go_first():
    players = as_found(after_play("2P5: wire / 2X5: 6 mines, 2 AT mines, wire / 2E5: wire", neither="2R5: rubble")).to(
        "3.4"
    )
    german = {option.label: option.note for option in players.question.options if "German," in option.note}
    assert german.keys() == {"2P5 wire", "2X5 A-P mines and A-T mines", "2R5 rubble"}
    assert (german["2P5 wire"], german["2R5 rubble"]) == ("German, drm +1", "German, drm +0")
    pick(players, "2X5")
    if players.question.key == "engineers":
        players.say("no")
    players.roll("3.4", 1)
    assert "2X5 wire" in labels(players)
    assert stacks(players, ALLIED) == "2E5: wire / 2P5: wire / 2X5: wire"


def test_without_a_map_isolation_is_remembered_until_the_players_change_it():
    players = as_found(after_play(german="2R5: isolated 548", mapped=False)).say("done").attack(AXIS)
    players.to("position")
    assert "2R5: isolated 5-4-8" in players.question.fields[0].default
    assert as_found(players.say({})).step == "2.14"


def test_the_tally_changes_the_position_where_it_is_plain_which_counter_it_was():
    players = after_play(german="2R5: 548, 9-1 / 2X5: 548, 467 / 2Y5: 467").say([]).attack(AXIS)
    for loss in ("548 in 2X5 reduced", "captured 9-1", "467"):
        players.answer("battle", AXIS).say({"loss": loss})
    assert stacks(players, AXIS) == "2R5: 5-4-8 / 2X5: 2-3-8, 4-6-7 / 2Y5: 4-6-7"
    assert players.to("2.2").question.fields[1].default == "captured 9-1 in 2R5, 4-6-7, 5-4-8 in 2X5 to 2-3-8"
    players.say({})
    assert (players.state.last.suffered[AXIS], players.state.last.amassed(ALLIED)) == (5, 7)
    assert "in play: German 4-6-7." in players.question.text
    assert stacks(players, AXIS) == "2R5: 5-4-8 / 2X5: 2-3-8, 4-6-7 / 2Y5: 4-6-7"


def test_a_loss_named_after_a_take_down_in_play_is_pointed_out_if_it_is_still_listed():
    players = Players().to("battle")
    players.do("take-down", {"stacks": "German\n2R5: 548, 8-1\n2X5: 238"})
    players.answer("2.2", {AXIS: "548 in 2R5, 238 in 2K5"})
    assert "in play: German 5-4-8." in players.question.text


def test_the_game_is_taken_down_in_mid_turn():
    players = Players().to("battle")
    players.do("take-down", {"stacks": "German\n2R5: encircled 548", "turn": "3", "second": "Allied", "phase": "MPh"})
    players.restart()
    assert players.question.text == "Turn 3, Allied MPh."
    assert "encircled" in players.to("position").question.fields[0].default


def test_one_hex_is_edited_and_undone():
    players = after_play("2E5: Greek 437", "2R5: 548 / 2R5 level 1: 8-1")
    players.do("edit-hex", {"axis 0": "broken 548, LMG", "neither 0": "rubble"}, "2R5")
    assert (stacks(players, AXIS), stacks(players, None)) == (
        "2R5: broken 5-4-8, LMG / 2R5 level 1: 8-1",
        "2R5: rubble",
    )
    players.seat.undo()
    assert (stacks(players, AXIS), stacks(players, ALLIED)) == ("2R5: 5-4-8 / 2R5 level 1: 8-1", "2E5: Greek 4-3-7")


def test_what_was_noted_by_kind_goes_to_the_piece():
    players = Players(quiet=True).answer("2.2", {}).say([Topic.WOUNDS]).answer("2.201", {AXIS: "9-1"})
    players.roll("2.201", 1)
    assert (stacks(retype(players, german="2R5: 9-1"), AXIS), players.state.marks) == ("2R5: wounded 9-1", [])


def test_laying_the_map_afterwards_gives_each_hex_its_proper_name():
    players = after_play(german="R5: 548", neither="r4: rubble", mapped=False)
    players.do("lay-map", {"boards": "2", ALLIED: "left", AXIS: "right"})
    assert (stacks(players, AXIS), stacks(players, None)) == ("2R5: 5-4-8", "2R4: rubble")


def diseased():
    return replace(bundled("koromokina-lagoon", ""), disease=True)


def test_isolated_squads_fall_ill_first():
    players = after_play(german="2R5: 447 / 2X5: isolated 447", card=diseased()).say([])
    players.roll("2.20", 1, 1)
    assert [option.label for option in players.question.options if option.key in players.question.ticked] == [
        "2X5 isolated 4-4-7"
    ]
    with pytest.raises(Refusal, match="before any other"):
        tick(players, "2R5")
    assert stacks(accept(players), AXIS) == "2R5: 4-4-7 / 2X5: isolated 3-4-7 unstriped"


def test_promotions_cannot_be_passed_over_by_one_enter_too_many():
    players = as_found(after_play(german="2R5: 467"))
    players.roll("2.23", 6, 5)
    with pytest.raises(Refusal, match="Tick 1 MMC"):
        accept(players)


def test_the_owner_of_two_unlike_hs_chooses_their_squad():
    players = as_found(after_play(german="2R5: 248, 238", mapped=False))
    assert [option.note for option in players.question.options[:2]] == ["→ 4-6-8 in 2R5", "→ 5-4-8 in 2R5"]
    assert stacks(pick(players, "5-4-8"), AXIS) == "2R5: 5-4-8"


def test_a_weapon_takes_no_1tc():
    players = as_found(after_play(german="2R5: encircled 548 w/ LMG"))
    assert labels(players.say(players.question.default)) == ["2R5 encircled 5-4-8 with LMG"]
    accept(players).roll("2.7", 5)
    assert "Encircled: 5-4-8 in 2R5." in players.log()


def test_the_markers_of_a_turn_come_off_and_a_glider_stays():
    players = as_found(after_play(german="2R5: 548 [prep fire], TI, wall advantage, final fire, glider"))
    assert stacks(players, AXIS) == "2R5: 5-4-8, glider"


def test_a_blaze_is_no_destination_and_a_hex_in_range_needs_no_board():
    players = Players()
    players.do("lay-map", {"boards": "2 / 11", ALLIED: "left", AXIS: "right"})
    players.do("mark-control", {ALLIED: "11E5", AXIS: "11R5"}).answer("2.2", {})
    accept(as_found(retype(players, german="11M5: 548", neither="11P4: blaze / 11P5: blaze / 11P6: blaze")))
    pick(players, "11M5").roll("2.14", 4)
    assert players.question.fields[0].default not in ("11P4", "11P5", "11P6")
    with pytest.raises(Refusal, match="Blaze"):
        players.say({"to": "11P5"})
    assert stacks(players.say({"to": "q5"}), AXIS) == "11Q5: 5-4-8"


def test_the_cloaking_counter_of_a_reserve_outlasts_the_markers():
    players = as_found(after_play(german="2R5: cloak A / 2S5: cloak B / 2X5: 548, 2x ?")).to("2.4")
    assert labels(players) == ["2R5 cloak A", "2S5 cloak B"]
    assert stacks(tick(players, "cloak A"), AXIS) == "2R5: ? (cloak A) / 2X5: 5-4-8"


def test_hs_that_recombine_in_an_encircled_location_are_still_encircled():
    players = as_found(after_play(german="2R5: encircled 238 / 2S5: 238"))
    players.roll("2.7", 2)
    players.to("2.21")
    while players.step == "2.21":
        players.go_on()
    assert stacks(players, AXIS) == "2R5: encircled 5-4-8"


def test_with_no_map_hs_of_one_board_recombine_by_their_range():
    players = as_found(after_play(german="11G7: 238 / 11H7: 238 / 11Z1: 238", mapped=False)).to("2.21")
    while players.step == "2.21":
        players.go_on()
    assert stacks(players, AXIS) == "11G7: 5-4-8 / 11Z1: 2-3-8"
