"""Figures that the players type in, at their limits."""

import pytest

from plcompanion.asl.counters import Kind
from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.games.platoon_leader.aftermath.victory import standings
from plcompanion.games.platoon_leader.forms.roster import roster_table
from plcompanion.tabletop.own_figures.description import described_counter, description_form, sort_of
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.games.registry.samples import bundled, tiny


def test_disease_takes_two_half_squads_for_a_squad_and_no_more():
    players = Players(tiny("victory:", "disease: yes\nvictory:"))
    players.roll("2.20", 3, 3)
    with pytest.raises(Refusal, match="Only 1 German"):
        players.say({AXIS: "3x 2-4-7"})
    assert players.say({AXIS: "2x 2-4-7"}).log().count("Replaced: German 2-4-7 → German 2-3-7.") == 2


def test_a_correction_of_tvp_changes_nothing_else():
    players = Players(tiny("victory:", "victory:\n  TVP: yes")).answer("2.2", {AXIS: "5"})
    record = players.answer("2.10", {ALLIED: "4", AXIS: "9"}).correct(1, {"axis tvp": "0"}).state.records[1]
    assert (record.tvp[ALLIED], record.tvp[AXIS], record.suffered[AXIS]) == (4, 0, 5)


def test_a_count_noted_in_play_belongs_to_that_scenario():
    players = Players("decision-at-safi").answer("battle", "notes").say({"count 0": "2.5"})
    assert list(players.state.records[1].counts.values()) == [2.5]


def test_an_abandoned_vehicle_that_is_tallied_in_play_scores_no_crew_at_the_end():
    players = Players().answer("battle", ALLIED).say({"loss": "abandoned Mark VIB lost, Mark VIB"}).answer("2.2", {})
    assert players.state.last.suffered[ALLIED] == 3 + 5


@pytest.mark.parametrize(
    ("sort", "answer", "figures"),
    [
        ("SW", {"pp": "0"}, (Kind.SW, 0, 0, 6)),
        ("SW", {"pp": "9"}, (Kind.SW, 0, 9, 6)),
        ("Gun", {"sort": "small"}, (Kind.GUN, 2, 0, 3)),
        ("Gun", {}, (Kind.GUN, 2, 0, 2)),
        ("AFV", {"cvp": "7", "mp": "13"}, (Kind.AFV, 7, 0, 6)),
        ("vehicle", {"mp": "28"}, (Kind.VEHICLE, 1, 0, 14)),
        ("landing craft", {"cvp": "3", "mp": "5"}, (Kind.VEHICLE, 3, 0, 2)),
    ],
)
def test_a_described_counter_has_its_cvp_portage_and_range_and_is_offered_again_as_it_was(sort, answer, figures):
    side = bundled("cemetery-hill").sides[ALLIED]
    counter = described_counter(
        side.catalogue, sort, description_form(side.catalogue, sort, "Oddity").read(answer | {"nation": "Greek"})
    )
    assert (counter.kind, counter.cvp, counter.portage, counter.range) == figures
    assert (counter.nation, sort_of(counter)) == ("allied minor", sort)
    assert (
        described_counter(side.catalogue, sort, description_form(side.catalogue, sort, counter.name, counter).read({}))
        == counter
    )


@pytest.mark.parametrize(("name", "complaint"), [("75", "bare figure"), ("mark vib", "already")])
def test_a_described_counter_needs_a_name_of_its_own(name, complaint):
    with pytest.raises(BadInput, match=complaint):
        description_form(bundled("cemetery-hill").sides[ALLIED].catalogue, "Gun", name).read({})


def echo(players, key, text):
    (field,) = (each for each in players.question.fields if each.key == key)
    return field.echo(field.read(text))


def test_a_loss_shows_its_cvp_before_it_is_recorded():
    players = Players().to("2.2")
    assert [echo(players, AXIS, text) for text in ("", "5", "2x 4-6-8", "2-4-8, 9-2, 3")] == [
        "",
        "5 CVP",
        "4 CVP: 2x 4-6-8",
        "7 CVP: 2-4-8 HS, 9-2 and 3 more",
    ]


def test_a_wound_shows_the_morale_and_leadership_that_it_leaves():
    shown = echo(Players().answer("2.7", AXIS), "units", "wounded 9-1, 4-6-8")
    assert shown.partition(". ")[2] == "9-1: morale 8, leadership 0"


def test_a_counter_that_will_harden_shows_what_it_becomes():
    assert echo(Players().to("2.22"), AXIS, "4-6-7, 4-6-8") == "4-6-7 → 4-6-8, 4-6-8 → Fanatic"


def test_a_field_suggests_only_counters_that_belong_in_it_and_the_cards_come_first():
    (field,) = (each for each in Players().to("2.21").question.fields if each.key == AXIS)
    suggested = list(field.options)
    assert (set(suggested[:2]), "2-3-6" in suggested, "4-6-8" in suggested) == ({"2-4-8", "2-3-8"}, True, False)


def test_the_roster_has_tvp_and_each_nationalitys_elr_only_where_the_card_does():
    players = Players(tiny("victory:", "victory:\n  TVP: yes")).answer("2.2", {AXIS: "5"})
    first = roster_table(players.answer("2.10", {ALLIED: "4", AXIS: "9"}).campaign.public_view).rows[0]
    assert list(first[4:-1]) == [4, 2, 0, 5, 4, 4, 3, 3, 5, 0, 9, 9]
    first = roster_table(Players("cemetery-hill", "2.5 set-up").to("3.18").campaign.public_view).rows[0]
    assert (len(first), first[4].short) == (13, "3/4")


def test_casualties_tallied_in_play_count_towards_the_cap_at_once():
    players = Players("armored-stand").answer("battle", ALLIED).say({"loss": "12"})
    assert "American losses: 12 of the 70 CVP allowed." in standings(players.campaign.public_view)


def test_a_campaign_joined_midway_keeps_its_san_and_counts_an_rg_that_is_named_twice():
    players = Players("armored-stand", start=4).answer("join", {"allied san": "5"})
    assert players.state.records[3].announcements[ALLIED].san == 5
    assert players.sit(ALLIED).say({"earlier": "A2, O1, 2x A2"}).secrets.bought["A2"] == 3


def test_a_result_that_is_kept_is_the_one_that_a_second_correction_starts_from():
    players = Players().sit(AXIS, 2).to("3.8")
    before = players.secrets.cp.left
    players.correct(1, {"axis suffered": "10"}).unlock(AXIS).say("old")
    assert players.correct(1, {"axis suffered": "20"}).unlock(AXIS).say("new").secrets.cp.left == before + 2


def test_only_as_many_of_a_stack_are_taken_to_be_wounded_as_the_table_has_noted():
    players = Players().answer("2.201", {AXIS: "8-1"})
    players.roll("2.201", 1)
    players.attack(AXIS).answer("2.14", AXIS, "next")
    assert echo(players, "stack", "4-6-8, 2x 8-1") == "4-6-8, wounded 8-1, 8-1"
