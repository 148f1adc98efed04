"""The few lines on how the campaign stands."""

from plcompanion.games.platoon_leader.forms.standing import last_results, side_standing
from plcompanion.tabletop.forms.log import last_log_lines, log_lines
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.laptop import at_keyboard


def test_the_last_lines_are_those_of_the_whole_log_at_every_prompt_and_after_an_undo():
    players = Players()
    campaign, bot = players.campaign, players.autoplayer(3)
    for count in range(250):
        bot.step()
        if count % 20 == 0 and at_keyboard(campaign).undo_label:
            at_keyboard(campaign).undo()
        whole = log_lines(
            at_keyboard(campaign).view, [at_keyboard(campaign).view] if at_keyboard(campaign).side else []
        )
        assert last_log_lines(at_keyboard(campaign).view, 7) == whole[-7:]
        if campaign.public.over:
            break
    assert campaign.public.ended > 1


def test_only_its_own_side_sees_an_elr_and_san_that_are_not_yet_announced():
    players = Players().sit(AXIS, 2)
    before = side_standing(players.campaign.public_view, AXIS)
    players.roll("3.6", 12)
    players.buy("M2")
    own = side_standing(players.seat.view, AXIS)
    assert (before.elr, own.elr, own.san) == ("3", "2", before.san + 1)
    assert side_standing(players.campaign.public_view, AXIS) == before
    assert side_standing(players.sit(ALLIED).seat.view, AXIS) == before


def test_the_results_are_the_last_that_were_judged():
    players = Players().answer("2.2", {"allied": "17", "axis": "24"})
    assert last_results(players.seat.view, 2) == []
    (first,) = last_results(players.answer("victory", "axis").seat.view, 2)
    assert (first.type, first.suffered, first.verdict) == ("Axis Assault", {ALLIED: 17, AXIS: 24}, "German win")
    assert side_standing(players.seat.view, AXIS).suffered == 24
    assert [
        each.scenario for each in last_results(at_keyboard(players.attack(AXIS).sit(AXIS, 3).campaign).view, 1)
    ] == [2]
