"""The save as the app last wrote it. Nothing can stop another file being put in the save's place, so a twin is kept."""

import secrets
from contextlib import suppress

from plcompanion.store.backup_folder import WHOLE, BackupFolder, flush, put_in_place
from plcompanion.store.checks import glance
from plcompanion.store.errors import SaveError, plain_write_errors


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
        put_in_place(draft, path)


def displace(backups: BackupFolder, campaign_id: str, found: str) -> None:
    """Put a campaign's twin out of reach of the next write, for whoever opens the campaign that was `found` instead."""
    path = backups.latest_path(campaign_id)
    target = backups.folder / found / f"displaced-{secrets.token_hex(8)}{WHOLE}"
    with plain_write_errors(backups.save_path):
        if path.exists():
            target.parent.mkdir(exist_ok=True)
            put_in_place(path, target)
