import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from plcompanion.engine.basics.sides import Side
from plcompanion.store.disk.errors import InUse, SaveError, WriteFailed
from plcompanion.store.file.save_file import HomeLine, SaveFile
from plcompanion.store.keys.sealing import make_lock, open_locks, renew_lock
from tests.store.saves import HEADER, PASSPHRASE, PUBLIC, SEALED, every_byte, lock_axis, new_save, played_save, query


@pytest.fixture
def save(tmp_path):
    with new_save(tmp_path / "Crete.plsave") as save:
        yield save


def reopened(save):
    return SaveFile.open(save.path, read_only=True)


def test_the_one_file_is_the_whole_campaign(tmp_path):
    # Each of these signs means something in the URL by which SQLite opens a file. Windows allows no "?" in a name.
    mailed = tmp_path / f"what{'' if sys.platform == 'win32' else '?'} 100% #1.plsave"
    shutil.copy(played_save(tmp_path / "not" / "yet made"), mailed)
    with SaveFile.open(mailed) as save:
        assert (save.path, save.header, save.public_lines()) == (mailed, HEADER, PUBLIC)
        assert save.sealed_lines(open_locks(save.locks(Side.AXIS), PASSPHRASE)) == SEALED
        assert save.locks(Side.ALLIED) == []


def test_public_lines_append_and_sealed_lines_replace_their_scenario(save):
    _, key, _ = lock_axis(save)
    save.write(public=["four", "five"], sealed={key: {2: ["changed"], 3: []}})
    with reopened(save) as later:
        assert later.public_lines() == [*PUBLIC, "four", "five"]
        assert later.sealed_lines(key) == {1: SEALED[1], 2: ["changed"], 3: []}


def test_an_empty_journal_and_odd_text_survive(tmp_path):
    with SaveFile.create(tmp_path / "a.plsave", HEADER, [], "") as save:
        save.write(public=["", "007", "a\0b", Side.AXIS], standing=HomeLine(Side.ALLIED))
    with SaveFile.open(save.path) as save:
        assert save.public_lines() == ["", "007", "a\0b", "axis"]


def test_creating_never_overwrites(tmp_path):
    path = tmp_path / "Crete.plsave"
    path.write_text("my notes")
    with pytest.raises(SaveError, match="already exists"):
        new_save(path)
    assert path.read_text() == "my notes"


def test_a_write_that_fails_in_its_last_part_changes_nothing(save):
    before = save.path.read_bytes()
    lock, key, _ = make_lock(Side.AXIS, 1, PASSPHRASE)
    with pytest.raises(WriteFailed):
        save.write(lock=lock, sealed={key: SEALED}, standing=HomeLine("later"), public=["fine", "\udcff"])
    assert save.path.read_bytes() == before
    assert save.locks(Side.AXIS) == []


def test_no_secret_is_in_any_file(save, tmp_path):
    _, key, code = lock_axis(save)
    save.keep_copy(1)
    stored = every_byte(tmp_path)
    assert b"Clear" in stored
    for secret in (key.key, code.encode(), code.replace("-", "").encode(), PASSPHRASE.encode(), b"olive", b"platoon "):
        assert secret not in stored


def test_the_files_size_does_not_tell_what_was_sealed(tmp_path):
    sizes = set()
    for count in (0, 900):
        with new_save(tmp_path / f"{count}.plsave") as save:
            _, key, _ = lock_axis(save)
            save.write(sealed={key: {2: [f'{{"bought": {number}}}' for number in range(count)]}})
        sizes.add(save.path.stat().st_size)
        assert query(save.path, "SELECT length(blocks) FROM sealed_row") == [(32768,), (32768,)]
    assert len(sizes) == 1


def test_open_play_needs_no_secret(save):
    lock, key, _ = make_lock(Side.ALLIED, 1, None)
    save.write(lock=lock, sealed={key: SEALED})
    with reopened(save) as later:
        assert later.locks(Side.ALLIED) == [lock]
        assert later.sealed_lines(later.locks(Side.ALLIED)[0].clear_key) == SEALED


def test_publishing_opens_one_side_for_good(save):
    lock, key, _ = lock_axis(save)
    save.write(lock=make_lock(Side.ALLIED, 1, "kiwi")[0])
    save.write(publish=[key])
    save.write(lock=renew_lock(lock, key, "from a lock read earlier")[0])
    with reopened(save) as later:
        assert later.locks(Side.AXIS)[0].clear_key == key
        assert later.locks(Side.ALLIED)[0].clear_key is None


def test_a_side_that_lost_both_secrets_goes_on_and_its_history_stays(save):
    _, old_key, _ = lock_axis(save)
    lock, key, _ = make_lock(Side.AXIS, 2, "fresh")
    save.write(lock=lock, sealed={key: {2: ["entered again"]}})
    assert [lock.generation for lock in save.locks(Side.AXIS)] == [2, 1]
    assert save.sealed_lines(key) == {2: ["entered again"]}
    found = open_locks(save.locks(Side.AXIS), PASSPHRASE)
    for stale in (found, old_key):
        with pytest.raises(SaveError, match="read but not changed"):
            save.write(sealed={stale: {1: []}})
    assert save.sealed_lines(found) == SEALED
    save.write(publish=[found])
    assert save.locks(Side.AXIS)[1].clear_key == replace(old_key, retired=True)


def test_a_stray_key_can_neither_replace_a_lock_nor_seal_nor_be_published(save):
    lock_axis(save)
    before = save.path.read_bytes()
    lock, key, _ = make_lock(Side.AXIS, 1, "another")
    for change in ({"lock": lock}, {"sealed": {key: {1: []}}}, {"publish": [key]}):
        with pytest.raises(SaveError):
            save.write(**change)
    assert save.path.read_bytes() == before


def test_a_reader_sees_one_moment_and_cannot_write(save):
    with reopened(save) as reader:
        save.write(public=["later"])
        assert reader.public_lines() == PUBLIC
        with pytest.raises(WriteFailed, match="only for reading"):
            reader.write(public=["mine"])
        with pytest.raises(WriteFailed, match="only for reading"):
            reader.keep_copy(1)


def test_a_reader_makes_no_file(tmp_path):
    path = played_save(tmp_path)
    shutil.rmtree(tmp_path / "Crete.plsave.copies")
    SaveFile.open(path, read_only=True).close()
    assert list(tmp_path.iterdir()) == [path]


def test_a_second_writer_in_this_process_is_refused_until_the_first_closes(save):
    with pytest.raises(InUse):
        SaveFile.open(save.path)
    save.close()
    with pytest.raises(SaveError, match="closed"):
        save.write(public=["too late"])
    with SaveFile.open(save.path) as second:
        assert second.public_lines() == PUBLIC


def test_a_file_copied_over_an_open_save_is_not_written_into(save, tmp_path):
    mailed = shutil.copy(save.path, tmp_path / "mailed.plsave")
    with SaveFile.open(mailed) as other:
        other.write(public=["played elsewhere"])
    save.write(public=["played as far here"])
    shutil.copyfile(mailed, save.path)
    with pytest.raises(InUse, match="replaced by another file"):
        save.write(public=["played here"])
    assert save.path.read_bytes() == mailed.read_bytes()


def test_threads_take_turns(save):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: save.write(public=[str(number)]), range(40)))
    with reopened(save) as later:
        assert sorted(map(int, later.public_lines()[len(PUBLIC) :])) == list(range(40))
