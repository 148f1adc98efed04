"""Kills, full disks and second apps, on real processes and files."""

import random
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from plcompanion.engine.basics.sides import Side
from plcompanion.store.backups.backup_folder import BackupFolder
from plcompanion.store.backups.saves_folder import kept_copies, list_saves
from plcompanion.store.database.checks import glance
from plcompanion.store.disk.errors import InUse, WriteFailed
from plcompanion.store.file.copies import restore_copy
from plcompanion.store.file.save_file import HomeLine, SaveFile
from plcompanion.store.keys.sealing import make_lock, open_locks, renew_lock
from tests.store.saves import (
    HEADER,
    KILLS,
    PASSPHRASE,
    PUBLIC,
    SEALED,
    every_byte,
    files_limited_to,
    leave_hot_journal,
    lock_axis,
    new_save,
    other_process,
    played_save,
    posix_only,
)

WRITER = """
    import itertools
    from plcompanion.engine.basics.sides import Side
    from plcompanion.store.file.save_file import HomeLine, SaveFile

    save = SaveFile.open(path)
    key = save.locks(Side.AXIS)[0].clear_key
    print("ready")
    for number in itertools.count(len(save.public_lines()) + 1):
        save.write(public=[str(number)], sealed={key: {1: [str(number)]}}, standing=HomeLine(str(number)))
        sys.stdout.write(f"{number}\\n")
        if number % 5 == 0:
            save.keep_copy(1)
"""


def test_a_kill_loses_no_acknowledged_write_and_splits_none(tmp_path):
    lock, key, _ = make_lock(Side.AXIS, 1, None)
    with SaveFile.create(tmp_path / "a.plsave", HEADER, ["1"], "1") as save:
        save.write(lock=lock, sealed={key: {1: ["1"]}})
        save.keep_copy(1)
    chance, count = random.Random(1941), 1
    for _ in range(KILLS):
        with other_process(WRITER, save.path) as writer:
            time.sleep(chance.uniform(0.02, 0.08))
            writer.kill()
            acknowledged = max([count, *map(int, writer.stdout.read().split())])
        with SaveFile.open(save.path) as save:
            count = len(save.public_lines())
            assert count in (acknowledged, acknowledged + 1)
            assert save.public_lines() == [str(number) for number in range(1, count + 1)]
            assert save.sealed_lines(key) == {1: [str(count)]}
        assert list_saves(tmp_path)[0].standing == str(count)
        assert len(kept_copies(save.path)) == len(BackupFolder(save.path).copies(glance(save.path).campaign_id))
        assert not list(tmp_path.rglob("*.part*"))
    assert count > 1


def test_a_kill_while_creating_leaves_no_save_and_frees_the_name(tmp_path):
    code = """
        from plcompanion.store.file.save_file import SaveFile, SaveHeader

        def lines():
            yield "first"
            print("ready")
            input()

        SaveFile.create(path, SaveHeader("platoon-leader", "a", "b", "c", "d"), lines(), "")
    """
    with other_process(code, tmp_path / "Crete.plsave"):
        pass
    assert list_saves(tmp_path) == []
    with new_save(tmp_path / "Crete.plsave") as save:
        assert save.public_lines() == PUBLIC


@pytest.mark.parametrize("read_only", [False, True])
def test_a_half_made_write_is_rolled_back_at_open(tmp_path, read_only):
    path = played_save(tmp_path)
    leave_hot_journal(path)
    with SaveFile.open(path, read_only=read_only) as save:
        assert save.public_lines() == PUBLIC


def test_a_deleted_saves_journal_is_not_played_into_its_namesake(tmp_path):
    path = played_save(tmp_path)
    leave_hot_journal(path)
    path.unlink()
    SaveFile.create(path, HEADER, ["another campaign"], "").close()
    with SaveFile.open(path) as save:
        assert save.public_lines() == ["another campaign"]


def test_a_second_app_may_only_read_until_the_first_is_killed(tmp_path):
    with new_save(tmp_path / "a.plsave") as save:
        save.write(lock=make_lock(Side.AXIS, 1, None)[0])
    with other_process(WRITER.replace("if number % 5 == 0", "if input()"), save.path) as writer:
        assert writer.stdout.readline() == "4\n"
        with pytest.raises(InUse, match="open in another"):
            SaveFile.open(save.path)
        with SaveFile.open(save.path, read_only=True) as reader:
            assert reader.public_lines() == [*PUBLIC, "4"]
        assert list_saves(tmp_path)[0].problem is None
    with SaveFile.open(save.path) as save:
        assert save.public_lines() == [*PUBLIC, "4"]


@posix_only
def test_a_link_to_an_open_save_is_in_use_too(tmp_path):
    with new_save(tmp_path / "a.plsave") as save:
        (tmp_path / "b.plsave").symlink_to(save.path)
        with pytest.raises(InUse):
            SaveFile.open(tmp_path / "b.plsave")


@posix_only
@pytest.mark.parametrize("room", [0, 0.3, 0.9, 1])
def test_a_write_to_a_full_disk_changes_nothing_and_can_be_retried(tmp_path, room):
    with new_save(tmp_path / "a.plsave") as save:
        _, key, _ = lock_axis(save)
        before = save.path.read_bytes()
        change = {"public": ["four"], "sealed": {key: {3: ["new"]}}, "standing": HomeLine("later")}
        with pytest.raises(WriteFailed) as refusal, files_limited_to(int(len(before) * room)):
            save.write(**change)
        assert str(refusal.value) == "Nothing was saved to a.plsave, because the disk is full or failing."
        assert (save.public_lines(), save.sealed_lines(key)) == (PUBLIC, SEALED)
        assert save.path.read_bytes() == before
        save.write(**change)
    with SaveFile.open(save.path) as save:
        assert (save.public_lines(), save.sealed_lines(key)) == ([*PUBLIC, "four"], {**SEALED, 3: ["new"]})


@posix_only
def test_a_full_disk_leaves_no_half_made_save_copy_or_passphrase(tmp_path):
    with SaveFile.open(played_save(tmp_path)) as save:
        [copy], [lock] = kept_copies(save.path), save.locks(Side.AXIS)
        changed = renew_lock(lock, open_locks([lock], PASSPHRASE), "new")[0]
        before = every_byte(tmp_path)
        for attempt in (
            lambda: new_save(tmp_path / "b.plsave"),
            lambda: save.keep_copy(1),
            lambda: restore_copy(copy, tmp_path, "Again"),
            lambda: save.write(lock=changed),
        ):
            with pytest.raises(WriteFailed), files_limited_to(20_000):
                attempt()
            assert every_byte(tmp_path) == before


def test_a_commit_held_up_by_a_reader_can_be_retried(tmp_path):
    with new_save(tmp_path / "a.plsave") as save:
        with save._database.exclusively() as connection:
            connection.execute("PRAGMA busy_timeout = 10")
        with closing(sqlite3.connect(save.path, isolation_level=None)) as reader:
            reader.executescript("BEGIN; SELECT * FROM header")
            with pytest.raises(WriteFailed, match="another program"):
                save.write(public=["four"])
        save.write(public=["four"])
        assert save.public_lines() == [*PUBLIC, "four"]


@posix_only
def test_a_save_deleted_while_open_is_not_shown_as_saved(tmp_path):
    with new_save(tmp_path / "saves" / "a.plsave") as save:
        shutil.rmtree(tmp_path / "saves")
        with pytest.raises(WriteFailed, match="moved, replaced or deleted"):
            save.write(public=["four"])


@posix_only
def test_a_folder_made_read_only_refuses_writes_until_it_is_mended(own_folder):
    with new_save(own_folder / "a.plsave") as save:
        own_folder.chmod(0o555)
        with pytest.raises(WriteFailed, match="read-only"):
            save.write(public=["four"])
        with pytest.raises(WriteFailed, match="read-only"):
            new_save(own_folder / "b.plsave")
        own_folder.chmod(0o755)
        save.write(public=["four"])
        assert save.public_lines() == [*PUBLIC, "four"]


@posix_only
@pytest.mark.parametrize("protected", [".", "a.plsave"])
def test_a_read_only_folder_or_file_opens_only_for_reading(own_folder, protected):
    path = played_save(own_folder, "a.plsave")
    (own_folder / protected).chmod(0o555)
    with pytest.raises(WriteFailed, match="read-only"):
        SaveFile.open(path)
    with SaveFile.open(path, read_only=True) as reader:
        assert reader.public_lines() == PUBLIC
    assert list_saves(own_folder)[0].problem is None


@posix_only
def test_saves_in_a_folder_that_may_not_be_entered_are_not_taken_for_no_saves(own_folder):
    played_save(own_folder / "closed" / "saves")
    (own_folder / "closed").chmod(0)
    [listed] = list_saves(own_folder / "closed" / "saves")
    assert "not a folder that can be read" in listed.problem
