"""The save as the app last wrote it. Nothing can stop another file being put in the save's place, so a twin is kept."""

import secrets
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from plcompanion.store.backups.backup_folder import WHOLE, BackupFolder, flush, put_in_place
from plcompanion.store.database.checks import glance
from plcompanion.store.disk.errors import SaveError, plain_write_errors

SealedRowKey = tuple[str, int, int]
"""Its side, generation and scenario."""


def last_write_kept(backups: BackupFolder, campaign_id: str) -> str | None:
    with suppress(SaveError):
        return glance(backups.latest_path(campaign_id)).last_write
    return None


def keep(backups: BackupFolder, campaign_id: str, whole_save: bytes) -> None:
    """Needs the claim."""
    path = backups.latest_path(campaign_id)
    with backups.draft(path.name) as draft:
        path.parent.mkdir(exist_ok=True)
        draft.touch(0o600)
        draft.write_bytes(whole_save)
        flush(draft)
        Path(f"{path}-journal").unlink(missing_ok=True)  # SQLite would play it into the new file.
        put_in_place(draft, path)


def catch_up(save: sqlite3.Connection, twin: Path, checksum: int, sealed_rows: Iterable[SealedRowKey]) -> bool:
    """Copy one write to a twin that has all before it, which takes no longer in a long game than in a short one.

    `checksum` is that of the progress row which the write left. False if the twin must be kept whole instead.
    """
    with suppress(sqlite3.Error):
        save.execute("PRAGMA shrink_memory")  # SQLite may not notice a file copied over this one.
        save.execute("ATTACH CAST(? AS TEXT) AS twin", (bytes(twin),))
        try:
            save.execute("BEGIN")
            new_lines = "number > (SELECT public_lines FROM twin.progress)"
            save.execute(f"INSERT INTO twin.public_line SELECT * FROM main.public_line WHERE {new_lines}")
            one_row = "side = ? AND generation = ? AND scenario = ?"
            save.executemany(f"REPLACE INTO twin.sealed_row SELECT * FROM main.sealed_row WHERE {one_row}", sealed_rows)
            save.execute("REPLACE INTO twin.side_lock SELECT * FROM main.side_lock")
            save.execute("REPLACE INTO twin.progress SELECT * FROM main.progress")
            if save.execute("SELECT checksum FROM main.progress").fetchone() == (checksum,):
                save.execute("COMMIT")
                return True
        finally:
            save.rollback()
            save.execute("DETACH twin")
    return False


def displace(backups: BackupFolder, campaign_id: str, found: str) -> None:
    """Put a campaign's twin out of reach of the next write, for whoever opens the campaign that was `found` instead."""
    path = backups.latest_path(campaign_id)
    target = backups.folder / found / f"displaced-{secrets.token_hex(8)}{WHOLE}"
    with plain_write_errors(backups.save_path):
        if path.exists():
            target.parent.mkdir(exist_ok=True)
            put_in_place(path, target)
