"""What is kept beside a save follows it when it is renamed. With a shared folder, it also follows a move."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from plcompanion.store.backups.backup_folder import COPIES_SUFFIX, BackupFolder
from plcompanion.store.backups.latest import last_write_kept
from plcompanion.store.backups.sync_status import SyncStatus
from plcompanion.store.database.checks import glance
from plcompanion.store.disk.errors import SaveError


def note_place(backups: BackupFolder, campaign_id: str, tag: str) -> None:
    """Of a save with a shared folder, since a move would leave no other trace. `tag` is its `Post`'s."""
    with suppress(OSError):
        _places().mkdir(parents=True, exist_ok=True)
        (_places() / f"{campaign_id}-{tag}").write_bytes(os.fsencode(backups.save_path))


def former_place(backups: BackupFolder, campaign_id: str, last_write: str) -> BackupFolder | None:
    """The folder that this very file left behind."""
    places = _neighbours(backups, campaign_id)
    with suppress(OSError):
        places += [BackupFolder(Path(os.fsdecode(note.read_bytes()))) for note in _places().glob(f"{campaign_id}-*")]
    fitting = (place for place in places if last_write_kept(place, campaign_id) == last_write)
    return next((place for place in fitting if _has_left(place, campaign_id)), None)


def follow_save(backups: BackupFolder, campaign_id: str, last_write: str) -> None:
    """Fetch the campaign's copies and its `Post` from where the save used to be."""
    abandoned = (place for place in _neighbours(backups, campaign_id) if _has_left(place, campaign_id))
    old = former_place(backups, campaign_id, last_write) or next(abandoned, None)
    if old is None or (backups.folder / campaign_id).exists():
        return
    with suppress(OSError):  # The campaign can be played without them.
        for kept in sorted(old.folder.glob(f"{campaign_id}*"), reverse=True):  # The `Post` first, which is quick.
            shutil.move(kept, backups.folder / kept.name)
        if old.owner() == campaign_id:
            (old.folder / "owner").unlink()
        if not os.path.lexists(old.save_path):  # Or the next file of that name would pass for one played here.
            (old.folder / "in-use").unlink()
            old.folder.rmdir()
    sync_status = SyncStatus.of(backups.save_path, campaign_id)
    if sync_status.place == str(old.save_path):
        sync_status.note(place=str(backups.save_path))


def _neighbours(backups: BackupFolder, campaign_id: str) -> list[BackupFolder]:
    found = sorted(backups.folder.parent.glob(f"*{COPIES_SUFFIX}/{campaign_id}"))
    return [BackupFolder(copies.parent.with_suffix("")) for copies in found]


def _has_left(place: BackupFolder, campaign_id: str) -> bool:
    """A file that cannot be read may still be the campaign's, and need its copies."""
    with suppress(SaveError):
        return glance(place.save_path).campaign_id != campaign_id
    return not os.path.lexists(place.save_path)


def _places() -> Path:
    from plcompanion.tabletop.own_figures.own_file import data_folder  # Home is up before YAML is loaded.

    return data_folder() / "shared games"
