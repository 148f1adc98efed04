"""Brings back what was done in a save, after another file has been put in its place."""

from pathlib import Path

from plcompanion.store.backups.backup_folder import BackupFolder
from plcompanion.store.backups.renaming import follow_save
from plcompanion.store.backups.saves_folder import saves_of
from plcompanion.store.database.checks import SaveSummary, glance, verify
from plcompanion.store.disk.errors import Damaged, SaveError, plain_write_errors
from plcompanion.store.disk.writing import patiently
from plcompanion.store.file.copies import new_save_from
from plcompanion.store.file.session import Session
from plcompanion.store.file.spare_saves import set_aside


def bring_back_own_work(session: Session) -> None:
    """`session.warning` says what was done. A copy is kept until its work is safe elsewhere."""
    for copy in session.file.displaced_copies():
        try:
            session.warning = _bring_back(session, copy) or session.warning
            with plain_write_errors(copy):
                patiently(copy.unlink)
        except SaveError as error:
            session.warning = f"This save had been replaced, and your work waits until you next open it. {error}"


def _bring_back(session: Session, copy: Path) -> str:
    try:
        summary = verify(copy)
    except Damaged:
        return ""
    if summary.campaign_id != session.file.campaign_id:
        return _as_a_save_again(session.file.path, copy, summary)
    return _merged_or_set_aside(session, copy)


def _as_a_save_again(taken: Path, copy: Path, summary: SaveSummary) -> str:
    folder, campaign_id = taken.parent, summary.campaign_id
    if any(glance(save.path).last_write == summary.last_write for save in saves_of(campaign_id, folder)):
        return ""  # It had only been renamed.
    path = new_save_from(lambda draft: draft.write_bytes(copy.read_bytes()), folder, summary.name)
    follow_save(BackupFolder(path), campaign_id, summary.last_write)
    return f"This file had taken the place of {summary.name}, which is on Home as {path.stem}."


def _merged_or_set_aside(session: Session, copy: Path) -> str:
    from plcompanion.store.sync.merging import (
        Merge,
        read_other_copy,
    )  # It loads SQLModel, which most openings can put off.

    merge, sync_status = Merge(session, read_other_copy(copy)), session.sync_status
    replaced = f"This save had been replaced by another copy of the {session.game.noun}."
    is_by_mail = session.file.progress.apart or merge.other.contents.apart
    # On one laptop, an older copy was most likely put there on purpose.
    if merge.has_parted or merge.overrules_the_other or (merge.changes_the_save and not is_by_mail):
        kept = set_aside(session.file, merge.other.data)
        return f"{replaced} Yours had play that this one lacks, so it is on Home as {kept.stem}."
    if not merge.changes_the_save:
        return ""
    unsent, parted_from = sync_status.unsent, sync_status.parted_from
    merge.carry_out()
    sync_status.note(unsent=unsent, parted_from=parted_from)  # This was no letter from the other player.
    return f"{replaced} What you had done here has been merged back in."
