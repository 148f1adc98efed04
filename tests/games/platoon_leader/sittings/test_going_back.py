"""Undoing the start of play, and reopening a sitting."""

from plcompanion.games.platoon_leader.sittings.moves import reopen_sitting
from tests.games.platoon_leader.players import AXIS, Players
from tests.laptop import at_keyboard


def test_undoing_the_start_of_play_does_not_make_a_late_record_early():
    players = Players().to("battle")
    players.seat.undo()
    players.unlock(AXIS).write("11F4: [HMG]").hide()
    players.to("battle").unlock(AXIS).do("reveal", None, "1")
    assert [(each.scenario, each.side, each.text) for each in players.state.reveals] == [
        (1, AXIS, "(CHANGED after play first began) Note: HMG at 11F4")
    ]


def test_a_reopened_sitting_survives_a_restart_and_can_be_changed_and_locked_in_again():
    players = Players().sit(AXIS)
    players.buy("M2")
    reopen_sitting(at_keyboard(players.answer("3.14").write("11F4: [a note]").campaign))
    players.restart()
    players.unlock(AXIS)
    assert (players.step, players.state.ready, len(players.secrets.hidden)) == ("3.14", set(), 1)
    assert players.announced(AXIS) == (4, 3)
