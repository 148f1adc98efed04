"""What has been typed in an editor and not yet sent. It is written beside the save at every key."""

import json
from contextlib import suppress

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.journal.entries import PUBLIC
from plcompanion.store.backups.backup_folder import BackupFolder
from plcompanion.store.disk.errors import Damaged
from plcompanion.store.file.save_file import SaveFile
from plcompanion.store.keys.blocks import seal, unseal
from plcompanion.store.keys.sealing import SideKey

_ROW = 0
"""No scenario has this number, so a side's typing cannot pass for one of its sealed rows."""


@immutable
class Typed:
    occasion: str
    """The scenario and the field that it is for."""
    began_as: str
    text: str


class KeptTyping:
    """One audience's. A side's is sealed under its key, and has the same size whether or not it holds anything."""

    def __init__(self, file: SaveFile, key: SideKey | None) -> None:
        self._path = BackupFolder(file.path).folder / f"{file.campaign_id}.{key.side.value if key else PUBLIC}.typing"
        self._key, self._is_read_only = key, file.read_only

    def make_room(self) -> None:
        if not self._path.exists():
            self.keep(None)

    def read(self, occasion: str) -> Typed | None:
        with suppress(OSError, ValueError, TypeError, Damaged):  # As when the record has been begun afresh.
            data = self._path.read_bytes()
            typed = Typed(*(unseal(self._key, {_ROW: data})[_ROW] if self._key else json.loads(data)))
            return typed if typed.occasion == occasion else None
        return None

    def keep(self, typed: Typed | None) -> bool:
        """Returns whether it could."""
        lines = [typed.occasion, typed.began_as, typed.text] if typed else []
        with suppress(OSError):
            if not self._is_read_only:
                new = self._path.with_suffix(".new")
                new.write_bytes(seal(self._key, _ROW, lines) if self._key else json.dumps(lines).encode())
                new.replace(self._path)
                return True
        return False
