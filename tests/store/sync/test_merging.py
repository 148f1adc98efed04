import pytest

from plcompanion.store.backups.saves_folder import kept_copies, list_saves
from plcompanion.store.file.session import Session
from plcompanion.store.file.spare_saves import restore
from plcompanion.store.sync.merging import Parted
from plcompanion.store.sync.sending import write_copy_to_send
from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.store.sync.computers import AtHome, computers, exchange


def test_two_sittings_at_the_same_time_merge_the_same_in_either_order(first):
    allied, axis = first
    allied.lock_in(ALLIED, "I1 map")
    axis.lock_in(AXIS, "I2")
    with allied.copied("a") as one, axis.copied("b") as other:
        assert one.merge(axis).holds() == other.merge(allied).holds()
        assert one.state.ready == {ALLIED, AXIS}
        assert one.unlock(AXIS).secrets.cp.left == axis.unlock(AXIS).secrets.cp.left < 16


def test_merging_again_changes_nothing_and_the_other_file_never_changes(first):
    allied, axis = first
    theirs = axis.lock_in(AXIS, "I2").path.read_bytes()
    mine = allied.lock_in(ALLIED).merge(axis).path.read_bytes()
    assert (allied.merge(axis).path.read_bytes(), axis.path.read_bytes()) == (mine, theirs)


def test_hidden_set_ups_are_written_at_the_same_time(tmp_path):
    with computers(tmp_path, lambda players: players.to("3.18")) as (allied, axis):
        allied.unlock(ALLIED).write("[olives]").hide().to("battle")
        axis.unlock(AXIS).write("[vines]").hide()
        exchange(allied, axis)
        assert [axis.unlock(side).secrets.hidden[1].what for side in (ALLIED, AXIS)] == ["olives", "vines"]


def test_the_same_public_answers_on_both_copies_are_no_parting(tmp_path):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        allied.answer("2.2", {AXIS: "12"}).to("2.23").say("N.Z.").app_dice()
        axis.answer("2.2", {AXIS: "12"}).to("3.2")
        exchange(allied, axis)
        assert allied.step == "3.2"


def test_notes_on_one_copy_merge_with_play_on_the_other(tmp_path):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        allied.do("note", {"text": "Back at eight."})
        axis.do("note", {"text": "Bring dice."}).to("3.2")
        exchange(allied, axis)
        assert sorted(note.text for note in allied.state.notes.values()) == ["Back at eight.", "Bring dice."]


def test_a_correction_during_the_other_sitting_merges_and_asks_that_side_to_unlock_again(second):
    allied, axis = second
    axis.lock_in(AXIS)
    allied.correct(2, {"axis san": "4"}).lock_in(ALLIED)
    exchange(allied, axis)
    assert not axis.state.commitment_of(AXIS)
    assert axis.announced(AXIS)[-1] == 4


def test_only_looking_at_a_record_on_two_copies_is_no_parting(tmp_path):
    with computers(tmp_path, lambda players: players.answer("2.2", {AXIS: "548"})) as (allied, axis):
        for each in (allied, axis):
            each.unlock(AXIS).hide()
        exchange(allied, axis)
        assert axis.unlock(AXIS).secrets.forces.unmatched == []


@pytest.fixture
def parted(tmp_path):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        yield allied.answer("2.2", {AXIS: "12"}), axis.answer("2.2", {AXIS: "21"})


def suffered(path):
    with Session.open(path, read_only=True) as session:
        return session.game.public.last.suffered[AXIS]


def test_different_answers_are_a_parting_which_changes_nothing(parted):
    allied, axis = parted
    before = allied.path.read_bytes()
    with pytest.raises(Parted):
        allied.merge(axis)
    assert (allied.path.read_bytes(), len(list_saves(allied.path.parent))) == (before, 1)


@pytest.mark.parametrize(("keep", "stands", "aside"), [("this", 12, 21), ("other", 21, 12)])
def test_the_line_that_is_not_chosen_is_kept_as_a_save_of_its_own(parted, keep, stands, aside):
    allied, axis = parted
    set_aside = allied.compare(axis).carry_out(keep)
    assert (set_aside.name, suffered(set_aside)) == ("Crete (set aside).plsave", aside)
    assert suffered(allied.path) == allied.state.last.suffered[AXIS] == stands
    assert allied.to("3.2").log().count("Two copies had parted, and the players chose this one.") == 1


def test_a_choice_is_made_once_here_and_the_other_player_is_still_asked(parted):
    allied, axis = parted
    chosen = allied.merge(axis, "this").path.read_bytes()
    assert allied.merge(axis).path.read_bytes() == chosen
    assert (axis.compare(allied).has_parted, axis.compare(allied).chosen_there) == (True, True)
    assert axis.merge(allied, "other").holds() == allied.holds()


def test_more_play_on_a_line_that_was_set_aside_is_a_parting_again(parted):
    allied, axis = parted
    allied.merge(axis, "this")
    assert allied.compare(axis.to("3.2")).has_parted


def test_one_sides_work_on_both_copies_is_a_parting(second):
    allied, axis = second
    allied.unlock(AXIS).buy("I1")
    axis.unlock(AXIS).buy("I2")
    assert allied.compare(axis).worked_in_both == [AXIS]


def test_an_undo_behind_a_sitting_that_has_begun_elsewhere_is_a_parting(second):
    allied, axis = second
    allied.seat.undo()
    assert allied.compare(axis.lock_in(AXIS)).has_parted


def test_a_restored_copy_catches_up_from_the_other_player(second):
    allied, axis = second
    with AtHome(restore(kept_copies(allied.path)[-1], allied.path.parent, "Crete")) as restored:
        assert restored.merge(axis.lock_in(AXIS)).state.ready == {AXIS}
        assert restored.unlock(ALLIED).step == "3.5"


def test_a_reply_with_no_move_in_it_still_gives_the_move_back(tmp_path):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        write_copy_to_send(allied.answer("2.2", {AXIS: "12"}).session, tmp_path / "letter.plsave")
        assert allied.merge(axis).session.sync_status.status("") == "their move · sent"
        assert allied.merge(axis.merge(tmp_path / "letter.plsave")).session.sync_status.status("") == "your move"
