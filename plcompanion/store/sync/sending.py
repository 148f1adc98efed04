"""Getting a copy of the save to the other player: as a file to send, or through a folder that both players sync."""

import os
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from threading import Lock

from plcompanion.engine.basics.errors import BadInput
from plcompanion.store.backups.saves_folder import SHARED_NAME, SUFFIX, file_stem
from plcompanion.store.disk.errors import Damaged, Unreadable
from plcompanion.store.disk.new_file import write_new
from plcompanion.store.file.copies import new_id
from plcompanion.store.file.session import Session
from plcompanion.store.sync.merging import OtherCopy, read_other_copy


def write_copy_to_send(session: Session, path: Path) -> None:
    play_apart(session)
    write_new(path, session.file.as_bytes())
    session.sync_status.note(unsent=False, awaiting_reply=True)


def play_apart(session: Session, *, apart: bool = True) -> None:
    if session.file.progress.apart != apart:
        session.file.write(apart=apart)
    if not apart:
        session.sync_status.note(folder="", parted_from="")


def share_folder(session: Session, folder: Path) -> None:
    if not folder.is_dir():
        raise BadInput(f"There is no folder at {folder}.")
    if holds_the_save(session, folder):
        raise BadInput("The save itself is inside that folder. Choose another, which only passes copies on.")
    play_apart(session)
    session.sync_status.note(folder=str(folder), tag=session.sync_status.tag or new_id())


def holds_the_save(session: Session, folder: Path) -> bool:
    """A sync program would then write over the save, and over what is kept beside it."""
    return any(map(folder.samefile, session.file.path.resolve().parents))


def is_shared(session: Session, path: Path) -> bool:
    """Whether a file there would reach the other player."""
    return bool(session.sync_status.folder) and path.resolve().is_relative_to(
        Path(session.sync_status.folder).resolve()
    )


def _signature(session: Session) -> str:
    """By the save's place too, in case the folder beside it was copied to the other computer."""
    sync_status, path = session.sync_status, session.file.path
    if sync_status.place != (place := os.path.realpath(path)):
        digest = blake2b(f"{sync_status.tag} {path.absolute()}".encode(errors="replace"), digest_size=3)
        sync_status.note(place=place, signature=digest.hexdigest())
    return sync_status.signature


def _look_at(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


class SharedFolder:
    """Each app writes only its own file there. Sending and fetching are slow if the folder is, and safe in a thread."""

    def __init__(self, session: Session) -> None:
        self._session, self.folder = session, Path(session.sync_status.folder)
        self._campaign = session.file.campaign_id[:6]
        self._own = self.folder / f"{file_stem(session.name)} ({self._campaign} from {_signature(session)}){SUFFIX}"
        self._sent, self._sent_digest, self._turn = "", b"", Lock()
        self._seen: dict[Path, tuple[int, int]] = {}

    def send(self) -> None:
        with self._turn:  # Or an earlier state could be put in place after a later.
            last_write = self._session.file.progress.last_write
            if last_write != self._sent or not self._is_as_it_was_sent():
                whole_save = self._session.file.as_bytes()
                write_new(self._own, whole_save, replace=True)
                self._sent, self._sent_digest = last_write, blake2b(whole_save).digest()

    def _is_as_it_was_sent(self) -> bool:
        """It is read only when its time or size has changed, which a sync program may do by itself."""
        try:
            look = _look_at(self._own)
            if look != self._seen.get(self._own) and blake2b(self._own.read_bytes()).digest() != self._sent_digest:
                return False
        except OSError:
            return self._own.exists()
        self._seen[self._own] = look
        return True

    def fetch(self) -> OtherCopy | None:
        """A file that has changed since it was last looked at. One that is half written is passed over."""
        for path in sorted(self.folder.glob(f"*{SUFFIX}")):
            found = SHARED_NAME.search(path.name)
            with suppress(OSError, Damaged):
                look = _look_at(path)
                if found and found[1] == self._campaign and path != self._own and self._seen.get(path) != look:
                    self._seen[path] = look
                    try:
                        return read_other_copy(path)
                    except Unreadable:  # The sync program may be holding it, or not have fetched it yet.
                        self.fetch_again(path)
                        raise
        return None

    def fetch_again(self, path: Path) -> None:
        """For a file that could not be merged just now."""
        self._seen.pop(path, None)
