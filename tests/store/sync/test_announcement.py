from dataclasses import replace

import pytest

from plcompanion.engine.basics.errors import BadInput
from plcompanion.games.platoon_leader.card.model import Attack
from plcompanion.games.platoon_leader.facts.sittings import AnnouncementRevealed
from plcompanion.games.platoon_leader.forms.whose_move import whose_move
from plcompanion.games.platoon_leader.sittings import moves
from plcompanion.games.platoon_leader.sittings.moves import reopen_sitting, reveal
from plcompanion.reports.platoon_leader.export import render
from tests.games.platoon_leader.players import ALLIED, AXIS, Players
from tests.laptop import at_keyboard
from tests.store.sync.computers import exchange


def move(players):
    view = players.campaign.public_view
    return whose_move(view).words(view)


def test_by_mail_it_takes_three_sendings(second):
    allied, axis = second
    assert move(allied) == "both to buy"
    assert move(axis.merge(allied.lock_in(ALLIED, "M3"))) == "German to buy"
    assert move(allied.merge(axis.lock_in(AXIS))) == "Allied to reveal"
    assert allied.unlock(ALLIED).hide().state.now.attack is Attack.ALLIED
    assert axis.merge(allied).state.now.attack is Attack.ALLIED


def test_after_crossed_lock_ins_either_may_reveal_or_reopen(second):
    allied, axis = second
    exchange(allied.lock_in(ALLIED), axis.lock_in(AXIS))
    assert move(allied) == "both to reveal"
    reveal(allied.unlock(ALLIED).seat)
    reveal(axis.unlock(AXIS).seat)
    exchange(allied.hide(), axis.hide())
    assert allied.state.announced == axis.state.announced == 2


def test_no_side_can_reveal_before_it_holds_the_others_commitment(second):
    allied, _ = second
    with pytest.raises(BadInput, match="once both have locked in"):
        reveal(at_keyboard(allied.lock_in(ALLIED).unlock(ALLIED).campaign))


def test_one_reveal_is_shown_nowhere():
    def shown(*orders):
        players = Players().sit(ALLIED, 2).to("3.14").say().sit(AXIS)
        players.buy(*orders)
        view = players.to("3.17", "reveal").campaign.public_view
        assert view.public.has_revealed(AXIS)
        return [render(kind, "Crete", view, []) for kind in ("html", "xlsx", "csv", "json")]

    assert shown() == shown("M2", "M3")


def test_a_reveal_that_does_not_fit_its_commitment_counts_for_nothing():
    players = Players().to("3.17", "reveal")
    real = next(
        fact for entry in players.entries("public") for fact in entry.facts if type(fact) is AnnouncementRevealed
    )
    players.seat.record(replace(real, side=ALLIED, announcement=replace(real.announcement, side=ALLIED)))
    assert (players.state.announced, players.state.has_revealed(ALLIED)) == (0, False)


def test_after_a_reveal_no_side_reopens_or_undoes_its_lock_in_alone():
    players = Players().to("3.17", "reveal").unlock(AXIS)
    assert not players.seat.undo_label
    with pytest.raises(BadInput, match="until either has revealed"):
        reopen_sitting(players.seat)


def test_an_amendment_after_a_sides_own_reveal_is_counted_at_the_next_announcement():
    players = Players().to("3.17", "reveal").unlock(AXIS).do("correct-purse", {"cp": "40", "reason": "found"})
    players.hide().sit(AXIS, 2).to("3.17", "read")
    assert [players.state.records[each].announcements[AXIS].amendments for each in (1, 2)] == [0, 1]


def test_a_commitment_that_changed_after_the_others_reveal_is_reported_on_merging(second):
    allied, axis = second
    axis.merge(allied.lock_in(ALLIED)).lock_in(AXIS)
    reopen_sitting(allied.unlock(ALLIED).seat)
    allied.say().hide()
    warning = "The Allied commitment CHANGED after the German side had revealed its announcement."
    assert axis.compare(allied).warnings == [warning]
    allied.merge(axis).unlock(ALLIED).hide()
    assert axis.compare(allied).warnings == [warning]
    assert warning in axis.merge(allied).question.text


def ask_to_reopen(players, side):
    moves.ask_to_reopen(players.unlock(side).seat)
    return players.hide()


def back_to_the_shop(players, side):
    while players.unlock(side).step != "3.8":
        players.seat.undo()
    return players


@pytest.mark.parametrize("stop", [("3.17", "reveal"), ("3.17", "read")])
def test_both_sides_together_reopen_for_a_forgotten_attack_option(stop):
    players = Players().sit(ALLIED, 2)
    players.buy("M2")
    ask_to_reopen(players.to(*stop), AXIS)
    assert players.state.ready == {ALLIED, AXIS}
    back_to_the_shop(ask_to_reopen(players, ALLIED), AXIS).buy("M3")
    san = players.state.san[ALLIED]
    assert players.announced(ALLIED)[-1] == san + 1  # The Sniper counts once.
    assert players.state.now.attack is Attack.AXIS
    assert any(line.startswith("Both sides agreed to reopen the sittings.") for line in players.log())
    players.restart()
    assert players.to("battle").state.began == 2


def test_reopening_at_set_up_keeps_the_map_and_is_too_late_once_play_has_begun():
    players = Players().to("3.18").do("lay-map", {"boards": "2", ALLIED: "left", AXIS: "right"})
    ask_to_reopen(ask_to_reopen(players, AXIS), ALLIED)
    assert (players.step, players.state.announced, bool(players.state.plan)) == ("3.17", 0, True)
    with pytest.raises(BadInput, match="until play begins"):
        ask_to_reopen(players.to("battle"), AXIS)


def test_both_can_ask_to_reopen_on_their_own_copies_at_the_same_time(first):
    allied, axis = first
    axis.merge(allied.lock_in(ALLIED)).lock_in(AXIS)
    axis.merge(allied.merge(axis).to("3.18"))
    ask_to_reopen(allied, ALLIED)
    with allied.copied("sent") as sent:
        allied.merge(ask_to_reopen(axis, AXIS))
        axis.merge(sent)
    assert allied.holds() == axis.holds()
    assert move(allied) == "both to buy"
