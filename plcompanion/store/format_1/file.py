"""Makes a file of format 2 from one of format 1. Sealed rows are carried over as they are, for each side to migrate."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.journal.codec import adapter
from plcompanion.engine.journal.entries import Entry
from plcompanion.games.platoon_leader.campaign import Campaign
from plcompanion.games.platoon_leader.forms.whose_move import whose_move
from plcompanion.games.platoon_leader.ruleset import CODEC, PlatoonLeader
from plcompanion.games.platoon_leader.state.agreement import Agreement
from plcompanion.games.registry.card_file import CardFile
from plcompanion.store.backups.backup_folder import BackupFolder, flush, put_in_place
from plcompanion.store.database import changes, checks
from plcompanion.store.database.connection import Database, writable
from plcompanion.store.database.schema import HeaderRow, LockRow, ProgressRow, SealedRow
from plcompanion.store.database.versions import FORMAT_1, UNDATED, RecordVersion, versions_text
from plcompanion.store.disk.errors import plain_write_errors, unreadable_as_damage
from plcompanion.store.format_1.entries import for_merging, id_from, migrated_agreement, migrated_records
from plcompanion.store.format_1.wording import Record


def migrate_in_place(path: Path, backups: BackupFolder) -> None:
    """The original is replaced in one step, by a file that has passed every check. Needs the claim."""
    known_as = backups.save_path
    with plain_write_errors(known_as), backups.draft("migrating") as draft:
        with checks.reading(path) as old, writable(draft, known_as=known_as, create=True) as new:
            checks.check_whole(old, known_as)
            _copy(old, new, known_as)
        checks.verify(draft)
        flush(draft)
        shutil.copymode(path, draft)
        put_in_place(draft, path)


@contextmanager
def migrated_in_memory(old: Database, path: Path) -> Iterator[Database]:
    """For reading only: the file stays as it is."""
    memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    with closing(Database(memory, path)) as new:
        with old.exclusively() as connection:
            _copy(connection, new, path)
        yield new


def _copy(old: sqlite3.Connection, new: Database, path: Path) -> None:
    (header,), (progress,) = _rows(old, "header"), _rows(old, "progress")
    old_lines = [line for (line,) in old.execute("SELECT line FROM public_line ORDER BY number")]
    with unreadable_as_damage(path):
        header["terms"] = migrated_agreement(header["terms"])
        agreement = adapter(Agreement).validate_json(header["terms"])
        entries = list(for_merging(map(CODEC.entry, migrated_records(old_lines, agreement))))
        lines = list(map(CODEC.encode, entries))
        # It must open as a campaign before it may take the original's place.
        card = CardFile.parse(header["card"], header["title"], saved=True).build()
        view = Campaign(card, agreement, die=int, entries=map(CODEC.decode, lines)).public_view
        move = whose_move(view).words(view)
    locks, sealed = _rows(old, "side_lock"), _rows(old, "sealed_row")
    with new.writing() as session:
        header |= {"ruleset": PlatoonLeader.name, "campaign_id": header.pop("save_id")}
        header["schema_checksum"] = new.lay_out(session)
        versions = {side: _version(side, entries, [*locks, *sealed]) for side in SIDES}
        new_progress = ProgressRow(**progress, move=move, versions=versions_text(versions))
        new_progress.public_lines = 0
        changes.append_public(session, new_progress, lines)
        session.add_all((HeaderRow(**header), new_progress))
        for row in locks:
            retired = any(lock["side"] == row["side"] and lock["generation"] > row["generation"] for lock in locks)
            session.add(LockRow(**row, retired=retired))
        session.add_all(SealedRow(**row, format=1) for row in sealed)


def _version(side: Side, entries: list[Entry], rows: list[Record]) -> RecordVersion:
    """Format 1 kept no versions, so a record is dated by what its side had done in public."""
    if not (checksums := sorted(row["checksum"] for row in rows if row["side"] == side)):
        return RecordVersion()
    acts = sum(entry.by is side for entry in entries)
    work = {FORMAT_1: acts + 1, id_from(str(checksums)): UNDATED}
    return RecordVersion(work, format_1_follows=entries[-1].id if entries else "")


def _rows(connection: sqlite3.Connection, table: str) -> list[Record]:
    cursor = connection.execute(f"SELECT * FROM {table}")
    return [dict(zip((column[0] for column in cursor.description), row, strict=True)) for row in cursor]
