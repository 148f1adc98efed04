"""The copies kept beside a save: making one, keeping its format and passphrases current, and restoring it."""

import secrets
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from plcompanion.engine.basics.errors import PlainError
from plcompanion.store.backups.backup_folder import WHOLE, BackupFolder, flush, put_in_place
from plcompanion.store.backups.packing import check_copy, pack, write_whole
from plcompanion.store.backups.saves_folder import Copy, new_save_path
from plcompanion.store.database.checks import FORMAT_VERSION, glance, reading, verify
from plcompanion.store.database.connection import writable
from plcompanion.store.disk.errors import Damaged, SaveError, damaged, plain_write_errors
from plcompanion.store.disk.writing import patiently
from plcompanion.store.format_1.migration import bring_up_to_date
from plcompanion.store.keys.sealing import Lock

MIGRATED_AT_ONCE = 16_000_000
"""Bytes of copies at one opening: all of any printed card's. Together they grow as the square of its length."""
_PACKED_AT_ONCE = 2


def new_id() -> str:
    return secrets.token_hex(8)


def keep(connection: sqlite3.Connection, backups: BackupFolder, target: Path) -> None:
    """It appears only when it has passed every check."""
    with plain_write_errors(target), backups.draft(target.name) as draft:
        target.parent.mkdir(parents=True, exist_ok=True)
        connection.execute("VACUUM INTO CAST(? AS TEXT)", (bytes(draft),))
        try:
            verify(draft)
        except Damaged:
            raise damaged(backups.save_path, "a copy of it failed its checks") from None
        flush(draft)
        put_in_place(draft, target)


def pack_earlier(backups: BackupFolder, campaign_id: str, latest: Path) -> None:
    """Only a few each time, since a save of format 1 may have brought many."""
    whole = [copy for _, copy in sorted(backups.copies(campaign_id).items(), reverse=True) if copy.suffix == WHOLE]
    for copy in [path for path in whole if path != latest][:_PACKED_AT_ONCE]:
        with suppress(SaveError):  # It stays whole.
            if glance(copy).format == FORMAT_VERSION:
                pack(copy, backups)


def migrate(backups: BackupFolder, campaign_id: str) -> None:
    """Bring the copies up to this format, newest first. Any that is left migrates later, or when it is restored."""
    allowance = MIGRATED_AT_ONCE
    for _, copy in sorted(backups.copies(campaign_id).items(), reverse=True):
        with suppress(PlainError, OSError):  # A copy that cannot be used must not keep the save shut.
            if copy.suffix == WHOLE and allowance > 0 and (saved_format := glance(copy).format) < FORMAT_VERSION:
                bring_up_to_date(copy, saved_format, backups)
                allowance -= copy.stat().st_size


def restore_copy(copy: Copy, folder: Path, name: str, *, extra_public: Sequence[str] = ()) -> Path:
    """Make a new save from a kept copy. The copy and its own save are left alone."""
    check_copy(copy.path, set())
    return new_save_from(partial(write_whole, copy.path), folder, name, extra_public)


def new_save_from(write: Callable[[Path], object], folder: Path, name: str, extra_public: Sequence[str] = ()) -> Path:
    """Another save of the same campaign, whole or not at all. `write` puts a copy of one where it is told."""
    from plcompanion.store.database import changes

    path = new_save_path(folder, name)
    backups = BackupFolder(path)
    with backups.claim(), backups.new_save() as draft:
        write(draft)
        bring_up_to_date(draft, verify(draft).format, backups)
        with writable(draft, known_as=path) as database, database.writing() as session:
            changes.header_row(session).name = name
            changes.append_public(session, changes.progress_row(session), extra_public)
    return path


@contextmanager
def rewrapping(backups: BackupFolder, campaign_id: str, locks: Sequence[Lock], *, migrating: bool) -> Iterator[None]:
    """Give the kept copies these locks' passphrases, if the body succeeds.

    Every copy is redrafted first, so that a full disk refuses the change before anything has changed.
    One of an earlier format is passed over, unless `migrating`.
    """
    with ExitStack() as cleanup:
        drafts = {}
        for copy in backups.copies(campaign_id).values() if locks else ():
            with suppress(PlainError):
                if copy.suffix == WHOLE and migrating:
                    bring_up_to_date(copy, glance(copy).format, backups)
            if outdated := _outdated(copy, locks):
                draft = cleanup.enter_context(backups.draft(copy.name))
                with suppress(Damaged):  # Such a copy cannot be restored, and must not hold up the change.
                    _redraft(copy, draft, outdated)
                    drafts[draft] = copy
        yield
        for draft, copy in drafts.items():
            with suppress(OSError):  # The save itself has changed by now. Its next opening finishes the job.
                put_in_place(draft, copy)


def _outdated(copy: Path, locks: Sequence[Lock]) -> list[Lock]:
    """What is to replace those of a copy's locks whose keys are now under another passphrase."""
    renewed = []
    with suppress(SaveError), reading(copy) as connection:
        query = "SELECT fingerprint, by_passphrase, clear_key, retired FROM side_lock"
        for fingerprint, box, clear_key, retired in connection.execute(query).fetchall():
            lock = next((candidate for candidate in locks if candidate.fingerprint.startswith(fingerprint)), None)
            if lock and lock.by_passphrase and lock.by_passphrase.box != box:
                # A copy from mid-campaign stays secret after the end.
                renewed.append(replace(lock, retired=bool(retired), clear_key=lock.clear_key if clear_key else None))
    return renewed


def _redraft(copy: Path, draft: Path, locks: Sequence[Lock]) -> None:
    from plcompanion.store.database.schema import LockRow

    with plain_write_errors(copy):
        patiently(lambda: shutil.copyfile(copy, draft))
        with writable(draft, known_as=copy) as database, database.writing() as session:
            for lock in locks:
                session.merge(LockRow.of(lock))
        flush(draft)
