"""The cards' own edges, on the lay-out form and from scenario to scenario."""

import pytest

from plcompanion.games.platoon_leader.map.current_front import current_front, scenario_front
from tests.asl.layouts import lay
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.laptop import at_keyboard

# Hexrows run east and west, with the Americans at the bottom and their south edge at the right.
LUZON = {"boards": "23 40 / 20 10 / 33 43 / 2 19", "north": "left"}


def filled_in(players):
    players.seat.begin("lay-map")
    defaults = {field.key: field.default for field in players.question.fields}
    players.seat.abandon()
    return defaults[ALLIED], defaults[AXIS]


def edge(players, side):
    return set(current_front(players.campaign.public_view).layout.edge[side])


def drawn(form, text):
    return set(lay(form["boards"], text).edge[ALLIED])


@pytest.mark.parametrize(
    ("card", "variant", "form", "allied", "axis"),
    [
        ("armored-stand", "CG I", LUZON, "bottom, right of 19", "top"),
        ("cemetery-hill", "", {"boards": "12 / 11 / 6"}, "board 12", "board 6"),
        ("cemetery-hill", "2.5 set-up", {"boards": "12 / 11 / 6"}, "board 12, board 11", "board 6"),
        (
            "frozen-hell",
            "",
            {"boards": "32 10 / 7 -", "north": "left", "rivers": "7A4>GG4"},
            "left of 32, top of 32, right of 10",
            "bottom of 7, 7A5-A10, 7GG5-GG10",
        ),
        (
            "hills-of-the-arakan",
            "",
            {"boards": "36 / 39", "north": "left"},
            "39P10-39GG10, right",
            "left, 36A1-36N0",
        ),
        ("koromokina-lagoon", "", {"boards": "34 / 37"}, "right", "left"),
        ("sunrise-bridge", "", {"boards": "40", "rivers": "A4>GG4"}, "bottom, A5-A10", "top"),
    ],
)
def test_a_cards_edges_need_no_typing(card, variant, form, allied, axis):
    players = Players(card, variant).do("lay-map", form)
    assert edge(players, ALLIED) == drawn(form, allied)
    assert edge(players, AXIS) == drawn(form, axis)


@pytest.mark.parametrize(("card", "edges"), [("decision-at-safi", ("", "the east edge")), ("tobruk", ("", ""))])
def test_what_is_no_edge_is_left_blank(card, edges):
    assert filled_in(Players(card)) == edges


def test_the_form_shows_the_cards_words_where_it_left_some_out():
    players = Players("koromokina-lagoon", start=2)
    at_keyboard(players.answer("join", {}).to("sittings").campaign).begin("lay-map")
    assert "Japanese, on the card: the west edge, or by Seaborne Assault" in players.question.text


def in_scenario_4(players):
    while players.state.scenario < 4:
        players.go_on()
    return players


def test_an_edge_left_as_the_card_has_it_widens_with_the_card():
    players = in_scenario_4(Players("armored-stand", "CG I", quiet=True).do("lay-map", LUZON))
    assert edge(players, ALLIED) == drawn(LUZON, "bottom, right of 19 43 10")
    assert filled_in(players)[0].endswith("19, 43 and 10")
    first = scenario_front(players.campaign.public_view, *players.state.records[0].front, 1)
    assert set(first.layout.edge[ALLIED]) == drawn(LUZON, "bottom, right of 19")


def test_the_players_own_edge_stays_and_the_cards_is_shown_beside_it():
    players = Players("armored-stand", "CG I", quiet=True).do("lay-map", {**LUZON, ALLIED: "west"})
    assert edge(in_scenario_4(players), ALLIED) == drawn(LUZON, "bottom")
    players.seat.begin("lay-map")
    assert "south edge of 19, 43 and 10" in players.question.text


def test_a_wider_edge_that_does_not_fit_the_layout_leaves_the_old_one():
    form = {**LUZON, "boards": "23 40 / 2 19"}
    players = in_scenario_4(Players("armored-stand", "CG I", quiet=True).do("lay-map", form))
    assert edge(players, ALLIED) == drawn(form, "bottom, right of 19")
