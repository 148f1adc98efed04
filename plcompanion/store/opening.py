"""Opening a file that may be another computer's copy of a game."""

from contextlib import suppress
from pathlib import Path

from plcompanion.store.backups.saves_folder import is_in_a_shared_folder, is_played_here, saves_of
from plcompanion.store.backups.sync_status import SyncStatus
from plcompanion.store.database.checks import glance
from plcompanion.store.disk.errors import SaveError
from plcompanion.store.file.copies import new_save_from
from plcompanion.store.file.session import Session
from plcompanion.store.sync.own_work import bring_back_own_work


def open_with_its_copy(path: Path, folder: Path, copy: Path | None = None) -> tuple[Session, Path | None]:
    """The save to play on, and a copy of its game that the players may want merged into it."""
    session, copy = _open(path, folder, copy)
    bring_back_own_work(session)
    return session, copy


def _open(path: Path, folder: Path, copy: Path | None) -> tuple[Session, Path | None]:
    if copy:
        return Session.open(path), copy
    summary = glance(path)
    others = [save for save in saves_of(summary.campaign_id, folder) if not save.path.samefile(path)]
    played = [save.path for save in others if is_played_here(save.path)]
    if is_in_a_shared_folder(path) and not is_played_here(path):
        return _open_shared(path, folder, played)
    if played and not is_played_here(path):
        with suppress(SaveError):
            return Session.open(played[0]), path
    met = SyncStatus.of(path, summary.campaign_id).merged
    new = (save for save in others if save.path not in played and save.summary and save.summary.last_write not in met)
    return Session.open(path), next((save.path for save in new), None)


def bring_in(path: Path, folder: Path) -> Path:
    """A game that this computer does not have yet, as a save of its own."""
    from plcompanion.store.sync.merging import read_other_copy

    other = read_other_copy(path)
    Session.open(path, read_only=True).close()  # One that does not open as a game must not get onto Home.
    return new_save_from(lambda draft: draft.write_bytes(other.data), folder, glance(path).name)


def _open_shared(path: Path, folder: Path, played: list[Path]) -> tuple[Session, Path | None]:
    from plcompanion.store.sync.sending import holds_the_save, share_folder

    session = Session.open(played[0] if played else bring_in(path, folder))
    if not holds_the_save(session, path.parent):
        share_folder(session, path.parent.absolute())
    return session, path if played else None
