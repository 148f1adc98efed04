"""What must hold when play departs from the straight path: Idles, overrules, late corrections and undo."""

from random import Random

import pytest

from plcompanion.engine.basics.errors import Refusal
from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.card.model import Attack
from plcompanion.games.platoon_leader.forms.pull_list import pull_list
from plcompanion.games.platoon_leader.forms.roster import roster
from plcompanion.games.platoon_leader.shops.fortification_shop import unplaced_words
from plcompanion.games.platoon_leader.shops.shop import Order
from plcompanion.games.platoon_leader.sittings.moves import reopen_sitting
from plcompanion.games.platoon_leader.state.agreement import Balance
from plcompanion.games.platoon_leader.state.marks import Mark
from plcompanion.games.registry.library import find_card
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.laptop import at_keyboard


def test_correcting_the_last_announced_elr_and_san_changes_those_in_force():
    players = Players().to("2.2").to("sittings")
    players.correct(1, {"allied elr Allied": "1", "allied san": "7"})
    assert players.announced(ALLIED) == (1, 5)  # 3.2 brings a 7 down to 5.


def test_correcting_an_elr_that_the_card_has_since_set_changes_only_the_roster():
    players = Players().to("2.2").to("sittings")
    players.correct(1, {"axis elr German": "2"})
    assert players.state.records[1].announcements[AXIS].elr == {"German": 2}
    assert players.announced(AXIS)[0] == 3


def test_fortifications_bought_for_an_idle_scenario_are_still_to_set_up_and_count_for_hip():
    players = Players("hills-of-the-arakan").sit(ALLIED, 1).to("3.14").sit(ALLIED, 2)
    players.fortify("Wire", "HIP squad")
    players.sit(ALLIED, 3).to("3.13")
    assert pull_list(players.seat.view).fortifications == "1x Wire; 1x HIP squad"
    with pytest.raises(Refusal, match="15%"):
        players.fortify("HIP squad")


def test_an_attack_option_allowed_by_overruling_counts():
    players = Players().sit(ALLIED).to("3.8")
    players.say(Order("M3"), overrule="we want a meeting engagement")
    players.announced(ALLIED)
    assert players.state.now.attack is Attack.DUAL


def test_an_encircled_unit_that_dies_redeploying_is_not_recalled():
    players = Players().answer("2.7", AXIS, "next").say({"units": "4-6-8"})
    players.roll("2.7", 2)
    players.redeploy(AXIS, "4-6-8").say("yes").roll("2.14", 12)
    assert players.state.marked(AXIS, Mark.ENCIRCLED) == []


@pytest.mark.parametrize(("tries", "left"), [("stays, or has nowhere in range", 1), ("tries to redeploy", 0)])
def test_an_isolated_unit_is_marked_once_over_an_idle_and_not_at_all_once_it_escapes(tries, left):
    players = Players().redeploy(AXIS, "4-6-8", tries="stays, or has nowhere in range").to("3.17", "read")
    players.redeploy(AXIS, "4-6-8", tries=tries).say("yes")
    if not left:
        players.roll("2.14", 3)
    assert players.state.marked(AXIS, Mark.SHORT_OF_AMMUNITION) == ["German 4-6-8"] * left


def test_undoing_the_start_of_play_does_not_make_a_late_record_early():
    players = Players().to("battle")
    players.seat.undo()
    players.unlock(AXIS).do("hide", {"kind": "Note", "what": "HMG", "where": "11F4"}).hide()
    players.to("battle").unlock(AXIS).do("reveal", None, "1")
    assert [(each.scenario, each.side, each.text) for each in players.state.reveals] == [
        (1, AXIS, "(CHANGED after play first began) Note: HMG at 11F4")
    ]


@pytest.mark.parametrize(("answer", "victor"), [("axis", AXIS), ("on", None)])
def test_a_correction_past_the_cvp_cap_is_judged_at_once(answer, victor):
    players = Players("armored-stand").answer("2.2", {ALLIED: "60"}).to("3.2")
    players.correct(1, {"allied suffered": "71"})
    assert (players.step, players.question.default) == ("over-cap", "axis")
    players.say(answer)
    assert players.state.victor is victor
    assert players.step != "over-cap"
    assert ("loses the campaign" in standings(players.campaign.public_view)[0]) is (victor is AXIS)


def test_a_count_takes_halves_after_the_battle_and_can_be_corrected():
    players = Players("koromokina-lagoon").answer("2.2", {"count 0": "1.5"}).to("victory")
    assert "1.5 of 6" in players.question.text
    players.correct(1, {"count 0": "2"})
    assert "2 of 6" in players.question.text


def test_what_balance_adds_sets_up_with_the_ob():
    players = Players("koromokina-lagoon", balance=(Balance(ALLIED, initial=True),)).sit(ALLIED).to("3.14")
    places = {pull.where for pull in pull_list(players.seat.view).groups}
    assert len(places) == 1 and "may use HIP" in places.pop()


def test_a_beachhead_can_be_lost_again():
    players = Players("decision-at-safi").to("2.2").answer("3.1", "yes").sit(ALLIED)
    assert players.prices("I1")["map"] == 2
    players.to("3.17", "read").answer("3.1", "no").sit(ALLIED)
    assert "map" not in players.prices("I1")


def test_joining_keeps_the_typed_elr_on_the_roster_and_a_held_platoons_leader():
    players = Players("koromokina-lagoon", start=3, house_rules=()).say({"axis elr Japanese": "2"}).sit(AXIS)
    players.say({"last": "I1", "held": "I1", "traps": "B"}).say({"leader": "9-1"})
    pulls = pull_list(players.seat.view)
    assert [pull.counters for pull in pulls.groups] == ["4x 4-4-7, LMG, 9-1"]
    assert "Booby Traps: Level B, in your set-up area or MLR only (CG15)." in pulls.notes
    assert "Booby" not in unplaced_words(players.seat.view)
    assert roster(players.campaign.public_view)[1].sides[AXIS].elr == {"Japanese": 2}


def test_a_side_whose_whole_ob_enters_cannot_buy_on_map_for_the_initial_scenario():
    file = find_card("tobruk")
    answers = file.plausible("", Random(0)) | {"axis.ob.set up as the card directs": "none"}
    players = Players(file.build("", answers)).sit(AXIS)
    assert players.prices("I1") == {"enter": 4, "reserve": 3}
    assert players.sit(AXIS, 2).prices("I1")["map"] == 5


def test_a_reopened_sitting_survives_a_restart_and_can_be_changed_and_locked_in_again():
    players = Players().sit(AXIS)
    players.buy("M2")
    reopen_sitting(at_keyboard(players.answer("3.14").do("hide", {"kind": "Note", "where": "11F4"}).campaign))
    players.restart()
    players.unlock(AXIS)
    assert (players.step, players.state.ready, len(players.secrets.hidden)) == ("3.14", set(), 1)
    assert players.announced(AXIS) == (4, 3)
