"""Brings a save of an earlier format up to this one. The code for an old format is loaded only when it is met."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from plcompanion.engine.basics.sides import Side
from plcompanion.store.backups.backup_folder import BackupFolder
from plcompanion.store.database.checks import format_of
from plcompanion.store.database.connection import Database, foreign_snapshot, snapshot
from plcompanion.store.database.versions import RecordVersion


def bring_up_to_date(path: Path, saved_format: int, backups: BackupFolder) -> None:
    """A save or one of its kept copies. Needs the claim."""
    if saved_format == 1:
        from plcompanion.store.format_1.file import migrate_in_place

        migrate_in_place(path, backups)


@contextmanager
def current_snapshot(path: Path, *, foreign: bool = False) -> Iterator[Database]:
    """The save as it stands now, in memory and in this format. The file is only read."""
    with (foreign_snapshot if foreign else snapshot)(path) as database:
        with database.exclusively() as connection:
            saved_format = format_of(connection)
        if saved_format == 1:
            from plcompanion.store.format_1.file import migrated_in_memory

            with migrated_in_memory(database, path) as migrated:
                yield migrated
        else:
            yield database


def current_rows(
    rows: dict[int, list[str]], saved_format: int, side: Side, public: Any, version: RecordVersion
) -> dict[int, list[str]]:
    """A side's unsealed lines, in this format. `public` is the game's public view."""
    if saved_format == 1:
        from plcompanion.store.format_1.sealed import migrated_rows

        return migrated_rows(rows, side, public, version.format_1_follows)
    return rows
