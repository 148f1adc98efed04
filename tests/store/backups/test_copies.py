import shutil
from dataclasses import replace

import pytest

from plcompanion.engine.basics.sides import Side
from plcompanion.store.backups.backup_folder import PACKED
from plcompanion.store.backups.packing import write_whole
from plcompanion.store.backups.saves_folder import kept_copies, list_saves
from plcompanion.store.disk.errors import Damaged, WrongPassphrase
from plcompanion.store.file.copies import restore_copy
from plcompanion.store.file.save_file import HomeLine, SaveFile
from plcompanion.store.keys.sealing import open_locks, renew_lock
from tests.store.saves import HEADER, PASSPHRASE, PUBLIC, SEALED, every_byte, lock_axis, new_save, played_save, run_sql


def change_passphrase(save, new):
    [lock] = save.locks(Side.AXIS)
    save.write(lock=renew_lock(lock, open_locks([lock], PASSPHRASE), new)[0])
    return lock


def axis_lines(path, secret):
    if path.suffix == PACKED:
        write_whole(path, path := path.with_name("whole"))
    with SaveFile.open(path, read_only=True) as save:
        return save.sealed_lines(open_locks(save.locks(Side.AXIS), secret))


def test_copies_come_latest_first_and_none_replaces_another(tmp_path):
    with new_save(tmp_path / "a.plsave") as save:
        assert kept_copies(save.path) == []
        for scenario, standing in ((1, "one"), (2, "two"), (10, "ten"), (2, "two again")):
            save.write(standing=HomeLine(standing))
            save.keep_copy(scenario)
    kept = [(copy.scenario, copy.standing) for copy in kept_copies(save.path)]
    assert kept == [(10, "ten"), (2, "two again"), (2, "two"), (1, "one")]
    assert [listing.path for listing in list_saves(tmp_path)] == [save.path]


def test_restoring_makes_a_new_save_and_leaves_the_rest_alone(tmp_path):
    path = played_save(tmp_path)
    path.write_bytes(b"ruined")
    [copy] = kept_copies(path)
    before = copy.path.read_bytes()
    restored = restore_copy(copy, tmp_path, "crete", extra_public=["restored"])
    assert restored == tmp_path / "crete 2.plsave"
    with SaveFile.open(restored) as save:
        assert (save.header, save.public_lines()) == (replace(HEADER, name="crete"), [*PUBLIC, "restored"])
        change_passphrase(save, "new")
        save.keep_copy(1)
    assert axis_lines(restored, "new") == SEALED
    assert (path.read_bytes(), copy.path.read_bytes()) == (b"ruined", before)


def test_a_damaged_copy_is_not_offered_or_restored_and_holds_nothing_up(tmp_path):
    with SaveFile.open(played_save(tmp_path)) as save:
        save.keep_copy(2)
        save.keep_copy(3)
        third, second, first = kept_copies(save.path)
        second.path.write_bytes(b"ruined")
        run_sql(third.path, "DELETE FROM sealed_row")
        old = change_passphrase(save, "new")
    assert kept_copies(save.path) == [first]
    assert old.by_passphrase.box not in every_byte(tmp_path)
    with pytest.raises(Damaged):
        restore_copy(third, tmp_path, "Again")
    assert len(list_saves(tmp_path)) == 1


def test_a_save_damaged_while_open_does_not_replace_a_good_copy(tmp_path):
    with SaveFile.open(played_save(tmp_path)) as save:
        run_sql(save.path, "UPDATE public_line SET line = ''")
        with pytest.raises(Damaged, match=r"Crete\.plsave"):
            save.keep_copy(1)
    assert axis_lines(kept_copies(save.path)[0].path, PASSPHRASE) == SEALED


def test_a_changed_passphrase_leaves_its_old_wrapping_nowhere(tmp_path):
    with new_save(tmp_path / "a.plsave") as save:
        save.keep_copy(1)
        lock_axis(save)
        save.keep_copy(2)
        save.keep_copy(3)
        old = change_passphrase(save, "new")
        assert old.by_passphrase.box not in every_byte(tmp_path)
    third, second, _ = kept_copies(save.path)
    for path in (save.path, second.path, third.path):
        assert axis_lines(path, "new") == SEALED
        with pytest.raises(WrongPassphrase):
            axis_lines(path, PASSPHRASE)


def test_copies_catch_up_with_a_passphrase_changed_elsewhere_but_stay_sealed(tmp_path):
    path = played_save(tmp_path)
    mailed = shutil.copy(path, tmp_path / "mailed.plsave")
    with SaveFile.open(mailed) as save:
        old = change_passphrase(save, "new")
        key = open_locks(save.locks(Side.AXIS), "new")
        save.write(publish=[key])
    mailed.replace(path)
    with SaveFile.open(path) as save:
        [displaced] = save.displaced_copies()
        displaced.unlink()  # As the app does, on finding no work of its own there.
    [copy] = kept_copies(path)
    assert axis_lines(copy.path, "new") == SEALED
    assert old.by_passphrase.box not in every_byte(tmp_path)
    assert key.key not in copy.path.read_bytes()


def test_a_namesake_never_meets_a_deleted_saves_copies(tmp_path):
    path = played_save(tmp_path)
    [theirs] = kept_copies(path)
    before = theirs.path.read_bytes()
    path.unlink()
    with new_save(path) as save:
        assert kept_copies(path) == []
        lock_axis(save)
        save.keep_copy(1)
        change_passphrase(save, "new")
    path.write_bytes(b"")
    [mine] = kept_copies(path)
    assert axis_lines(mine.path, "new") == SEALED
    assert theirs.path.read_bytes() == before


def test_another_campaign_moved_into_a_saves_place_is_not_offered_its_copies(tmp_path):
    path = played_save(tmp_path)
    new_save(tmp_path / "other.plsave").close()
    (tmp_path / "other.plsave").replace(path)
    assert kept_copies(path) == []


def test_copies_follow_a_renamed_save_but_not_a_duplicate(tmp_path):
    path = played_save(tmp_path)
    duplicate = shutil.copy(path, tmp_path / "duplicate.plsave")
    SaveFile.open(duplicate).close()
    assert (len(kept_copies(path)), kept_copies(duplicate)) == (1, [])
    renamed = path.rename(tmp_path / "renamed.plsave")
    SaveFile.open(renamed).close()
    assert len(kept_copies(renamed)) == 1


def test_copies_take_room_in_proportion_to_the_campaign_and_each_restores_whole(tmp_path):
    def room(scenarios):
        with new_save(tmp_path / f"{scenarios}.plsave") as save:
            _, key, _ = lock_axis(save)
            for scenario in range(3, scenarios + 3):
                lines = [f"{scenario} {number} {'x' * 200}" for number in range(100)]
                save.write(public=lines, sealed={key: {scenario: ["bought"]}})
                save.keep_copy(scenario)
        return save.path, len(every_byte(tmp_path / f"{scenarios}.plsave.copies"))

    (_, short), (path, long) = room(4), room(40)
    assert long < 10 * short
    with SaveFile.open(restore_copy(kept_copies(path)[-5], tmp_path, "Again")) as save:
        assert len(save.public_lines()) == len(PUBLIC) + 5 * 100
        assert list(save.sealed_lines(open_locks(save.locks(Side.AXIS), PASSPHRASE))) == [1, 2, 3, 4, 5, 6, 7]


def test_a_copy_that_has_lost_a_part_is_not_offered(tmp_path):
    with SaveFile.open(played_save(tmp_path)) as save:
        save.keep_copy(2)
    next(tmp_path.rglob("parts/*")).write_bytes(b"ruined")
    assert [copy.scenario for copy in kept_copies(save.path)] == [2]


def test_a_save_that_is_put_back_says_so_and_leaves_its_copies_as_they_are(tmp_path):
    path = played_save(tmp_path)
    earlier = path.read_bytes()
    with SaveFile.open(path) as save:
        save.write(public=["later"])
        change_passphrase(save, "new")
        save.keep_copy(2)
    assert not list_saves(tmp_path)[0].is_behind_its_copies
    path.write_bytes(earlier)
    assert list_saves(tmp_path)[0].is_behind_its_copies
    with SaveFile.open(path) as save:
        assert save.is_behind_its_copies
        save.write(public=["otherwise"])
        save.keep_copy(2)
    _, kept, first = kept_copies(path)
    assert axis_lines(kept.path, "new") == axis_lines(first.path, "new") == SEALED
    with SaveFile.open(restore_copy(kept, tmp_path, "Again")) as save:
        assert save.public_lines()[-1] == "later"
