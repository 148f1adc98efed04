"""Kills, full disks and read-only folders, while a save of format 1 migrates."""

import multiprocessing
import time
from random import Random

import pytest

from plcompanion.store.backups.saves_folder import kept_copies
from plcompanion.store.database.checks import FORMAT_VERSION, verify
from plcompanion.store.disk.errors import WriteFailed
from plcompanion.store.file import copies
from plcompanion.store.file.session import Session
from plcompanion.store.file.spare_saves import restore
from tests.fixtures.old_saves import figures, unpack
from tests.games.platoon_leader.players import ALLIED, AXIS
from tests.store.saves import KILLS, every_byte, files_limited_to, leave_hot_journal, posix_only, query

STAGES = ("file", "copies", "records")


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return figures(unpack("crete", tmp_path_factory.mktemp("undisturbed")))


def migrate(path, began):
    """Notes when each stage begins, and when the last ends."""
    migrate_copies = copies.migrate

    def noted(*arguments):
        began[1] = time.monotonic()
        migrate_copies(*arguments)

    copies.migrate = noted
    began[0] = time.monotonic()
    with Session.open(path) as session:
        began[2] = time.monotonic()
        for side in (ALLIED, AXIS):
            session.unlock_with(side, side.value)
    began[3] = time.monotonic()


def start_migrating(path):
    began = multiprocessing.RawArray("d", len(STAGES) + 1)
    child = multiprocessing.Process(target=migrate, args=(path, began))
    child.start()
    return child, began


def killed(path, stage, delay):
    """False if it had finished by then."""
    child, began = start_migrating(path)
    while not began[stage] and child.is_alive():
        time.sleep(0.0002)
    time.sleep(delay)
    child.kill()
    child.join()
    return not began[-1]


@pytest.fixture(scope="module")
def durations(tmp_path_factory, expected):
    child, began = start_migrating(unpack("crete", tmp_path_factory.mktemp("timed"), copies=2))
    child.join()
    assert child.exitcode == 0
    return [began[stage + 1] - began[stage] for stage in range(len(STAGES))]


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_at_any_moment_loses_nothing(tmp_path, expected, durations, seed):
    stage = seed % len(STAGES)
    delay = Random(seed).uniform(0, durations[stage])
    while True:
        path = unpack("crete", tmp_path, copies=2)
        original = path.read_bytes()
        if killed(path, stage, delay):
            break
        delay /= 2

    kept = kept_copies(path)
    assert len(kept) == 2
    for file in (path, *(copy.path for copy in kept)):
        assert verify(file).format == FORMAT_VERSION or file.read_bytes() == original
    assert figures(path) == expected
    assert [verify(copy.path).format for copy in kept] == [FORMAT_VERSION] * 2
    assert figures(restore(kept[seed % 2], tmp_path, "Again")) == expected
    assert not list(tmp_path.rglob("*.part*"))


def test_a_write_that_the_old_version_left_half_made_is_rolled_back_first(tmp_path, expected):
    path = unpack("crete", tmp_path)
    leave_hot_journal(path)
    assert figures(path) == expected
    assert b"half written" not in every_byte(tmp_path)


@posix_only
@pytest.mark.parametrize("room", [0, 0.1, 0.5, 0.9])
def test_a_full_disk_leaves_the_original_and_it_migrates_later(tmp_path, expected, room):
    path = unpack("crete", tmp_path, copies=1)
    before = every_byte(tmp_path)
    with pytest.raises(WriteFailed, match=r"crete\.plsave.*full"), files_limited_to(int(path.stat().st_size * room)):
        Session.open(path)
    assert every_byte(tmp_path) == before
    assert figures(path) == expected


@posix_only
@pytest.mark.parametrize("room", [0, 0.3, 0.6])
def test_a_full_disk_leaves_a_record_as_it_was_and_it_migrates_later(tmp_path, expected, room):
    path = unpack("crete", tmp_path)
    with Session.open(path) as session:
        before = query(path, "SELECT * FROM sealed_row")
        with pytest.raises(WriteFailed, match="full"), files_limited_to(int(path.stat().st_size * room)):
            session.unlock_with(AXIS, "axis")
        assert not session.game.seats
        assert query(path, "SELECT * FROM sealed_row") == before
        session.unlock_with(AXIS, "axis")
    assert figures(path) == expected


@posix_only
@pytest.mark.parametrize("protected", [".", "crete.plsave", "crete.plsave.copies"])
def test_a_read_only_save_is_left_as_it_is_and_can_be_read(own_folder, expected, protected):
    path = unpack("crete", own_folder, copies=1)
    before = every_byte(own_folder)
    (own_folder / protected).chmod(0o555)
    with pytest.raises(WriteFailed, match="read-only"):
        Session.open(path)
    with Session.open(path, read_only=True) as session:
        assert session.read(session.find_key(AXIS, "axis")).secrets.cp.left == expected["axis"]["cp"]
    assert every_byte(own_folder) == before


@posix_only
def test_a_read_only_copy_migrates(own_folder):
    path = unpack("crete", own_folder, copies=1)
    [copy] = kept_copies(path)
    copy.path.chmod(0o444)
    Session.open(path).close()
    assert verify(copy.path).format == FORMAT_VERSION
