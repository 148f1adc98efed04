"""New saves of a game that is already here: one restored from a kept copy, or a line of play that is set aside."""

from pathlib import Path

from plcompanion.engine.basics.text import NAME_LENGTH
from plcompanion.engine.journal.codec import Codec
from plcompanion.engine.journal.entries import PUBLIC, Entry, Role
from plcompanion.store.backups import latest
from plcompanion.store.backups.backup_folder import BackupFolder
from plcompanion.store.backups.saves_folder import Copy
from plcompanion.store.database.checks import glance
from plcompanion.store.disk.errors import plain_write_errors
from plcompanion.store.file.copies import new_id, new_save_from, restore_copy
from plcompanion.store.file.save_file import SaveFile
from plcompanion.tabletop.state.facts import Restored


def restore(copy: Copy, folder: Path, name: str) -> Path:
    """Its public log says so."""
    order = copy.public_lines + 1
    entry = Entry(new_id(), PUBLIC, Role.ACTION, copy.scenario, (Restored(name),), order=order)
    restored = Codec((Restored,)).encode(entry)
    return _afresh(restore_copy(copy, folder, _named(name, "restored"), extra_public=[restored]))


def set_aside(file: SaveFile, other_copy: bytes | None = None) -> Path:
    """Keep a save as it stands, or else another copy of it, beside that save."""
    data, name = other_copy or file.as_bytes(), _named(file.header.name, "set aside")
    return _afresh(new_save_from(lambda draft: draft.write_bytes(data), file.path.parent, name))


def _afresh(path: Path) -> Path:
    """It may have the name of one that was deleted, whose play must not be brought back into it."""
    backups = BackupFolder(path)
    with backups.claim(), plain_write_errors(path):
        latest.keep(backups, glance(path).campaign_id, path.read_bytes())
    return path


def _named(name: str, remark: str) -> str:
    suffix = f" ({remark})"
    return name.removesuffix(suffix)[: NAME_LENGTH - len(suffix)] + suffix
