"""What Windows and macOS do to files, imitated here so that it is tested everywhere."""

import errno
import os
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from plcompanion.engine.basics.errors import PlainError
from plcompanion.store.backups.saves_folder import kept_copies
from plcompanion.store.backups.sync_status import SyncStatus
from plcompanion.store.database.connection import writable
from plcompanion.store.disk import errors
from plcompanion.store.disk import writing as disk
from plcompanion.store.disk.errors import WriteFailed
from plcompanion.store.disk.new_file import write_new
from tests.store.saves import new_save, played_save


@pytest.fixture
def scanner(monkeypatch):
    """Holds each file for the first `refusals` tries to open, rename or delete it."""
    scanner = SimpleNamespace(refusals=2, tries={})

    def held(name):
        real = getattr(Path, name)

        def use(path, *arguments, **options):
            scanner.tries[name, path] = tries = scanner.tries.get((name, path), 0) + 1
            if tries <= scanner.refusals and path.exists():
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(path, *arguments, **options)

        return use

    for name in ("open", "replace", "unlink"):
        monkeypatch.setattr(Path, name, held(name))
    monkeypatch.setattr(disk, "SECONDS_HELD", 5)
    monkeypatch.setattr(errors, "sys", SimpleNamespace(platform="win32"))
    return scanner


def test_files_that_a_scanner_holds_for_a_moment_are_waited_for(tmp_path, scanner):
    save = played_save(tmp_path)
    write_new(tmp_path / "a.csv", "roster")
    SyncStatus.of(save, "abc").note(folder="shared")
    scanner.tries.clear()
    SyncStatus.of(save, "abc").note(unsent=True)
    scanner.refusals = 0
    assert len(kept_copies(save)) == 1
    assert (tmp_path / "a.csv").read_text() == "roster"
    assert (SyncStatus.of(save, "abc").folder, SyncStatus.of(save, "abc").unsent) == ("shared", True)
    assert not list(tmp_path.rglob("*.part"))


def test_a_file_that_stays_held_is_not_just_called_read_only(tmp_path, scanner, monkeypatch):
    scanner.refusals = 10**6
    monkeypatch.setattr(disk, "SECONDS_HELD", 0.05)
    with pytest.raises(WriteFailed, match="another program is using it"):
        new_save(tmp_path / "a.plsave")
    with pytest.raises(PlainError, match="another program is using it"):
        write_new(tmp_path / "a.csv", "roster")


@pytest.mark.skipif(sys.platform != "win32", reason="only there is an open file held")
def test_a_file_that_is_really_open_is_replaced_once_it_is_closed(tmp_path):
    write_new(path := tmp_path / "a.csv", "old")
    with path.open() as reader:
        with pytest.raises(PlainError, match="another program is using it"):
            write_new(path, "new", replace=True)
        threading.Timer(0.3, reader.close).start()
        write_new(path, "new", replace=True)
    assert path.read_text() == "new"


def test_sqlite_is_told_to_empty_the_drives_cache(tmp_path):
    path = played_save(tmp_path)
    with writable(path, known_as=path) as database, database.exclusively() as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize("network_drive", [False, True])
def test_on_macos_a_new_save_and_an_export_are_flushed_from_the_drives_cache(tmp_path, monkeypatch, network_drive):
    flushed = []

    def fcntl(descriptor, command):
        flushed.append((os.fstat(descriptor).st_ino, command))
        if network_drive:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    save = played_save(tmp_path)
    write_new(export := tmp_path / "a.csv", "roster")
    assert {(save.stat().st_ino, "full"), (export.stat().st_ino, "full")} <= set(flushed)
