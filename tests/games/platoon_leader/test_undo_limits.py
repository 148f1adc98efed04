"""Undo stops where the other player has learnt something."""

from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.laptop import at_keyboard


def test_the_table_cannot_undo_past_a_hand_over_which_is_logged_once():
    players = Players().to("sittings")
    assert players.seat.undo_label
    assert not at_keyboard(players.unlock(AXIS).hide().unlock(AXIS).hide().campaign).undo_label
    assert players.log().count("The German sitting began.") == 1


def test_a_look_outside_the_sittings_is_no_hand_over():
    players = Players().answer("2.2", {AXIS: "3"})
    label = players.seat.undo_label
    assert at_keyboard(players.unlock(AXIS).hide().campaign).undo_label == label != ""


def test_neither_the_table_nor_a_side_can_undo_past_the_announcement():
    players = Players().sit(AXIS).to("3.14").say()
    assert players.seat.undo_label
    assert not at_keyboard(players.hide().to("3.17", "read").campaign).undo_label
    assert [players.unlock(side).seat.undo_label for side in (ALLIED, AXIS)] == ["", ""]


def test_a_side_cannot_undo_what_it_wrote_before_play_began():
    players = Players().to("3.18").unlock(ALLIED).write("[a trap]")
    assert players.seat.undo_label
    assert not at_keyboard(players.hide().to("battle").unlock(ALLIED).campaign).undo_label


def test_a_side_cannot_undo_what_it_wrote_before_the_next_sittings():
    players = Players().to("2.2").unlock(ALLIED).write("[a trap]")
    assert players.seat.undo_label
    assert not at_keyboard(players.hide().to("sittings").unlock(ALLIED).campaign).undo_label
