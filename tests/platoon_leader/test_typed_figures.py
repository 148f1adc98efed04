"""Figures that the players type in, at their limits."""

import pytest

from plcompanion.asl.counters import Kind
from plcompanion.engine.errors import BadInput, Refusal
from plcompanion.platoon_leader.corrections.description import described_counter, description_form, sort_of
from tests.card.samples import bundled, tiny
from tests.platoon_leader.players import ALLIED, AXIS, Players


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
    players = Players().answer("battle", ALLIED).say({"loss": "abandoned Mark VIB, Mark VIB"}).answer("2.2", {})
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
    counter = described_counter(side, sort, description_form(side, sort, "Oddity").read(answer | {"nation": "Greek"}))
    assert (counter.kind, counter.cvp, counter.portage, counter.range) == figures
    assert (counter.nation, sort_of(counter)) == ("allied minor", sort)
    assert described_counter(side, sort, description_form(side, sort, counter.name, counter).read({})) == counter


@pytest.mark.parametrize(("name", "complaint"), [("75", "bare figure"), ("mark vib", "already")])
def test_a_described_counter_needs_a_name_of_its_own(name, complaint):
    with pytest.raises(BadInput, match=complaint):
        description_form(bundled("cemetery-hill").sides[ALLIED], "Gun", name).read({})
