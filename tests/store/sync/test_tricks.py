"""What an opponent with the menus and copies of the file must not be able to do."""

import io
import stat
from collections import Counter as Tally
from itertools import product

import pytest

from plcompanion.cli.running import run
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.rolls import Throw
from plcompanion.engine.steps.derived import derived_die
from plcompanion.games.platoon_leader.sittings.moves import reopen_sitting
from plcompanion.store.backups.saves_folder import kept_copies, list_saves
from plcompanion.store.disk.errors import Damaged, WrongPassphrase
from plcompanion.store.file.spare_saves import restore
from plcompanion.store.keys.blocks import unseal
from plcompanion.tabletop.passphrases.taking_back import TakeBackScope
from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.store.saves import every_byte, posix_only
from tests.store.sync.computers import AtHome, computers


def test_he_learns_nothing_by_locking_in_on_a_copy(second):
    allied, _ = second
    with allied.lock_in(ALLIED, "M2", "M3").copied("scratch") as scratch:
        scratch.lock_in(AXIS)
        with pytest.raises(BadInput):
            scratch.say()
        assert (scratch.state.announced, ALLIED in scratch.state.lockings.revealed) == (1, False)
        assert b'"side":"allied","elr"' not in "".join(scratch.lines("public")[-8:]).encode()


def test_he_cannot_change_his_purchases_on_an_old_copy_once_he_has_seen_the_announcement(second):
    allied, axis = second
    with axis.lock_in(AXIS).copied("old") as old:
        axis.merge(allied.merge(axis).lock_in(ALLIED)).unlock(AXIS).hide()
        reopen_sitting(old.unlock(AXIS).seat)
        merge = allied.merge(axis).compare(old.say().hide())
        assert merge.worked_in_both == [AXIS]
        assert merge.warnings == ["The German commitment CHANGED after the Allied side had revealed its announcement."]


def test_equal_announcements_give_different_commitments(second):
    allied, _ = second
    first = allied.lock_in(ALLIED).state.commitment_of(ALLIED).digest
    reopen_sitting(allied.unlock(ALLIED).seat)
    assert allied.say().state.commitment_of(ALLIED).digest != first


def dice_of_a_reph(players):
    """The promotions, and the German CP, ELR and leaders."""
    seen = []

    def roll():
        seen.append(players.app_dice())
        players.say(tuple(map(Throw, seen[-1])))

    if players.state.scenario == 1:
        players.to("2.23").say("N.Z.")
        roll()
    players.sit(AXIS).to("3.5")
    roll()
    roll()
    players.buy("I1")
    players.to("3.12")
    roll()
    return seen


def test_a_copy_that_is_put_back_or_restored_meets_the_same_dice(tmp_path):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        seen = dice_of_a_reph(allied)
        assert dice_of_a_reph(axis) == seen
        with AtHome(restore(kept_copies(allied.path)[0], tmp_path, "Again")) as restored:
            assert dice_of_a_reph(restored) == seen[1:]


def test_a_new_passphrase_brings_no_new_dice(second):
    allied, axis = second
    allied.change_passphrase(AXIS, "axis")
    assert dice_of_a_reph(allied.hide()) == dice_of_a_reph(axis)


def test_no_copy_knows_the_dice_of_a_reph_that_has_not_begun(tmp_path):
    with computers(tmp_path, lambda players: players.to("battle")) as (allied, axis):
        assert dice_of_a_reph(allied) != dice_of_a_reph(axis)


def test_undoing_the_end_of_play_brings_no_new_dice(tmp_path):
    with computers(tmp_path, lambda players: players.to("2.2")) as (allied, axis):
        axis.seat.undo()
        assert axis.step == "battle"
        assert dice_of_a_reph(allied) == dice_of_a_reph(axis)


def test_a_new_record_for_my_side_does_not_show_him_my_dice(second):
    allied, axis = second
    axis.lose_passphrase(ALLIED, "his")
    rolls = [[each.seat.die_for(str(roll))() for roll in range(40)] for each in (axis, allied.unlock(ALLIED))]
    assert rolls[0] != rolls[1]


def chi_square(seen, kinds):
    expected = seen.total() / len(kinds)
    return sum((seen[kind] - expected) ** 2 / expected for kind in kinds)


def test_the_dice_are_fair_and_one_roll_tells_nothing_of_the_next():
    dice = [derived_die(b"secret", f"seed/2/roll {number}") for number in range(36_000)]
    rolls = [(die(), die()) for die in dice]
    pairs = list(product(range(1, 7), repeat=2))
    # With 35 degrees of freedom, fair dice give between 15 and 67 in 998 trials out of 1,000.
    assert 15 < chi_square(Tally(rolls), pairs) < 67
    assert (
        15
        < chi_square(Tally((one[0], other[0]) for one, other in zip(rolls[::2], rolls[1::2], strict=True)), pairs)
        < 67
    )
    long = derived_die(b"secret", "one long run")
    assert 15 < chi_square(Tally((long(), long()) for _ in range(36_000)), pairs) < 67


def take_back(players, side, standing, secret=None):
    players.hide().session.take_back(players.session.find_key(side, secret or side.value), standing)
    return players


def test_my_passphrase_takes_my_record_back_from_one_that_he_set_and_undoes_his_concession(second):
    allied, _ = second
    left = allied.unlock(ALLIED).buy("I1") and allied.secrets.cp.left
    allied.lose_passphrase(ALLIED, "his").say({"cp": "0"}).do("concede").hide()
    allied.session.unlock_with(ALLIED, "his")
    assert (allied.state.over, allied.state.opened) == (True, {ALLIED})
    assert not any("lost" in line for line in allied.hide().log())
    take_back(allied, ALLIED, TakeBackScope.NOT_IN_ITS_NAME)
    assert (allied.state.over, allied.step, allied.secrets.cp.left) == (False, "3.8", left)
    allied.restart()
    assert (allied.campaign.records_for(allied.seat), allied.session.clear_key(ALLIED)) == ([], None)
    assert b"Acquired" not in every_byte(allied.path.parent)
    assert allied.to("3.17", "read").state.announced == 2
    assert len(list_saves(allied.path.parent)) == 2


def test_the_recovery_code_takes_it_back_too_and_all_play_since_can_stand(tmp_path):
    with computers(tmp_path) as (allied, _):
        allied.session.enrol(lock := allied.session.make_lock(ALLIED, "forgotten"))
        allied.to("3.14").say().hide().lose_passphrase(ALLIED, "his").hide().lock_in(AXIS)
        take_back(allied, ALLIED, TakeBackScope.ALL, lock.code)
        assert allied.state.ready == {ALLIED, AXIS}
        assert allied.hide().unlock(AXIS).hide().to("3.17", "read").state.announced == 1
        assert not any("CHANGED" in line for line in allied.log())


def test_after_he_has_announced_for_me_all_play_since_is_undone_for_both_sides(second):
    allied, _ = second
    allied.lose_passphrase(ALLIED, "his").say({"cp": "0"}).to("3.14").say().hide().lock_in(AXIS, "I1", "M3")
    allied.session.unlock_with(ALLIED, "his")
    key = allied.hide().to("battle").session.find_key(ALLIED, "allied")
    assert allied.session.displacement(key).choices == [TakeBackScope.NOTHING]
    with pytest.raises(BadInput):
        take_back(allied, ALLIED, TakeBackScope.ALL)
    take_back(allied, ALLIED, TakeBackScope.NOTHING)
    assert (allied.step, allied.state.announced) == ("3.5", 1)
    assert allied.unlock(AXIS).secrets.bought_for(2) == []
    allied.hide().autoplayer(1).play()
    assert allied.state.over


def test_a_record_that_he_displaced_on_his_copy_is_taken_back_on_mine(second):
    allied, axis = second
    axis.lose_passphrase(ALLIED, "his").hide()
    take_back(allied.merge(axis), ALLIED, TakeBackScope.ALL).to("3.14").say().hide()
    assert axis.merge(allied).session.find_key(ALLIED, "his").retired


def test_he_cannot_bar_my_record_by_rewinding_past_the_passphrase_that_he_set_for_me(second):
    allied, _ = second
    allied.lose_passphrase(AXIS, "spare").hide().lose_passphrase(ALLIED, "his").hide().correct(2, {"axis san": "4"})
    take_back(allied, AXIS, TakeBackScope.NOTHING)
    assert take_back(allied, ALLIED, TakeBackScope.ALL).step == "3.5"


def test_my_copy_asks_before_it_takes_a_rewind_of_my_own_sitting(second):
    allied, axis = second
    axis.lose_passphrase(AXIS, "other").say({"cp": "9"}).hide()
    axis.merge(allied.merge(axis).lock_in(ALLIED, "I1"))
    assert allied.compare(take_back(axis, AXIS, TakeBackScope.NOTHING).hide()).has_parted


def test_changing_records_after_my_reveal_is_reported_unless_the_first_is_taken_back(second):
    allied, _ = second
    allied.lock_in(AXIS).lock_in(ALLIED).lose_passphrase(AXIS, "other").say({"cp": "9"}).to("3.5")
    with allied.hide().copied("scratch") as scratch:
        assert scratch.state.changed_after_reveal == [AXIS]
        assert not any("CHANGED" in line for line in take_back(scratch, AXIS, TakeBackScope.ALL).log())
    allied.session.unlock_with(AXIS, "other")
    assert "The German commitment CHANGED" in allied.to("3.14").say().hide().question.text


def test_setting_a_passphrase_is_logged_and_no_undo_hides_that(tmp_path):
    with computers(tmp_path, lambda players: players.to("3.7")) as (allied, _):
        allied.change_passphrase(ALLIED, "new")
        allied.hide()
        while allied.seat.undo_label:
            allied.seat.undo()
        assert {"The Allied passphrase was set.", "The Allied passphrase was changed."} <= set(allied.log())


def test_after_a_change_his_code_and_his_old_copy_open_nothing_later(first):
    allied, axis = first
    allied.session.enrol(seen := allied.session.make_lock(ALLIED, "allied"))
    stolen = axis.merge(allied.hide()).session.find_key(ALLIED, seen.code)
    allied.change_passphrase(ALLIED, "new")
    allied.buy("I1 map")
    for secret in ("allied", seen.code):
        with pytest.raises(WrongPassphrase):
            axis.merge(allied).session.find_key(ALLIED, secret)
    row = axis.holds()[1][ALLIED].rows[-1]
    with pytest.raises(Damaged):
        unseal(stolen, {row["scenario"]: row["blocks"]})


@posix_only
def test_a_sides_export_can_be_read_by_its_owner_alone(first, tmp_path, monkeypatch):
    allied, _ = first
    allied.lock_in(ALLIED)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"allied\n")))
    out = tmp_path / "mine.html"
    assert run(["export", str(allied.path), "--format", "html", "--side", "allied", "--out", str(out)]) == 0
    assert stat.S_IMODE(out.stat().st_mode) == 0o600
