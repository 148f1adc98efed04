"""What this computer knows of play on two. It is kept beside the save, since the other player's copy must not have it.

Home reads it, so it imports only the standard library.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from plcompanion.store.backups.backup_folder import BackupFolder
from plcompanion.store.disk.writing import patiently


@dataclass
class SyncStatus:
    path: Path
    unsent: bool = False
    awaiting_reply: bool = False
    folder: str = ""
    """One that both players sync."""
    tag: str = ""
    """Tells this computer's file there from the other's."""
    signature: str = ""
    """In the name of that file. It is made from the tag and from `place`."""
    place: str = ""
    """Where the save was then. If this is copied to the other computer, it will be found somewhere else."""
    side: str = ""
    """The last that was unlocked here."""
    parted_from: str = ""
    """A copy that has parted from this one, until the players choose."""
    merged: list[str] = field(default_factory=list)
    """The last writes of the latest copies that were merged or turned down."""

    @classmethod
    def of(cls, save: Path, campaign_id: str) -> "SyncStatus":
        sync_status = cls(BackupFolder(save).folder / f"{campaign_id}.json")
        with suppress(OSError, ValueError, AttributeError):  # Nothing in it is needed to play.
            for name, value in json.loads(patiently(sync_status.path.read_bytes)).items():
                if type(value) is type(vars(sync_status).get(name, sync_status)):
                    setattr(sync_status, name, value)
        return sync_status

    def note(self, **changes: Any) -> None:
        if any(vars(self)[name] != value for name, value in changes.items()):
            vars(self).update(changes)
            text = json.dumps({name: value for name, value in vars(self).items() if name != "path"})
            with suppress(OSError):
                patiently(lambda: self.path.write_text(text))

    def has_met(self, last_write: str) -> None:
        self.note(merged=[*self.merged[-19:], last_write])

    def status(self, move: str) -> str:
        """`move` is empty where either player may answer."""
        if self.parted_from:
            return "the copies have parted"
        if self.folder:
            return move or "either side's move"
        if self.unsent:
            return f"{move or 'your move'} · to send"
        return f"{move or 'their move'} · sent" if self.awaiting_reply else move or "your move"
