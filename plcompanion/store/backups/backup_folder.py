"""The folder beside a save. The save is whole without it.

Crete.plsave.copies/
    in-use                      empty; locked by the app that is writing the save
    owner                       the id of the campaign that last had this name
    <id>/scenario-2.plcopy      the kept copies, apart from those of any other campaign that had this name
    <id>/scenario-1.plpack      an earlier one, whose bulk is in <id>/parts, shared with the others
    <id>/reached                how long the public journal was when the last copy was kept
    <id>/latest.plcopy          the save as the app last wrote it, in case another file is put in its place
    <id>/displaced-*.plcopy     one that was the latest when that happened, until its work has been brought back
    <id>.json                   what this computer knows of play on two
    *.part                      a file being made, not yet renamed into place
"""

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from plcompanion.store.database.checks import connect, verify
from plcompanion.store.disk.errors import InUse, SaveError, plain_write_errors, sqlite_code
from plcompanion.store.disk.writing import patiently, sync

COPIES_SUFFIX = ".copies"
WHOLE, PACKED = ".plcopy", ".plpack"
_COPY_NAME = re.compile(r"scenario-([0-9]{1,9})(?:-([0-9]{1,9}))?\.pl(?:copy|pack)")


class BackupFolder:
    def __init__(self, save_path: Path) -> None:
        self.save_path = Path(os.path.realpath(save_path))  # A link shares its target's claim and copies.
        self.folder = Path(f"{self.save_path}{COPIES_SUFFIX}")

    def copies(self, campaign_id: str) -> dict[tuple[int, int], Path]:
        """By scenario, and then by how many had been kept for it. A whole copy comes before a packed one."""
        paths = sorted((self.folder / campaign_id).glob("scenario-*"), reverse=True)
        named = ((_COPY_NAME.fullmatch(path.name), path) for path in paths)
        return {(int(found[1]), int(found[2] or 1)): path for found, path in named if found}

    def new_copy_path(self, campaign_id: str, scenario: int) -> Path:
        """No copy is ever replaced: the save may be an old one that has been put back."""
        kept = max((number for copied, number in self.copies(campaign_id) if copied == scenario), default=0)
        return self.folder / campaign_id / f"scenario-{scenario}{f'-{kept + 1}' if kept else ''}{WHOLE}"

    def latest_path(self, campaign_id: str) -> Path:
        return self.folder / campaign_id / f"latest{WHOLE}"

    def displaced(self, campaign_id: str) -> list[Path]:
        return sorted((self.folder / campaign_id).glob(f"displaced-*{WHOLE}"))

    def reached(self, campaign_id: str) -> int:
        with suppress(OSError, ValueError):
            return int((self.folder / campaign_id / "reached").read_bytes())
        return 0

    def note_reached(self, campaign_id: str, public_lines: int) -> None:
        with suppress(OSError):
            (self.folder / campaign_id / "reached").write_text(str(public_lines), "ascii")

    def owner(self) -> str | None:
        with suppress(OSError, UnicodeDecodeError):
            campaign_id = (self.folder / "owner").read_text("ascii")
            return campaign_id if campaign_id.isalnum() else None  # It names a folder.
        return None

    def belong_to(self, campaign_id: str) -> None:
        """Note whose copies to offer should the save become unreadable."""
        if self.owner() != campaign_id:
            with suppress(OSError):  # The campaign can be played without it.
                (self.folder / "owner").write_text(campaign_id, "ascii")

    @contextmanager
    def claim(self) -> Iterator[None]:
        """Be the save's only writer. SQLite's own lock works on every platform, and dies with its process."""
        with ExitStack() as held:
            with plain_write_errors(self.save_path):
                self.folder.mkdir(parents=True, exist_ok=True)
                token = held.enter_context(closing(connect(self.folder / "in-use", "mode=rwc", patience=0.1)))
                try:
                    token.execute("PRAGMA journal_mode = OFF")
                    token.execute("BEGIN EXCLUSIVE")
                except sqlite3.OperationalError as error:
                    if sqlite_code(error) == sqlite3.SQLITE_BUSY:
                        name = self.save_path.name
                        raise InUse(f"{name} is open in another plcompanion; close that one first.") from None
                    raise
                for leftover in self.folder.glob("*.part*"):
                    patiently(leftover.unlink)
            yield

    @contextmanager
    def draft(self, name: str) -> Iterator[Path]:
        """Where the holder of the claim makes a file. It is gone afterwards, unless it was put in place."""
        path = self.folder / f"{name}.part"
        try:
            yield path
        finally:
            for leftover in (path, _journal(path)):
                with suppress(OSError):
                    patiently(leftover.unlink)

    @contextmanager
    def new_save(self) -> Iterator[Path]:
        """A draft that becomes the save once it is filled and checked. Needs the claim."""
        with plain_write_errors(self.save_path), self.draft("new") as draft:
            yield draft
            campaign_id = verify(draft).campaign_id
            flush(draft)
            refuse_if_taken(self.save_path)
            # SQLite would play a deleted namesake's journal into the new file.
            patiently(lambda: _journal(self.save_path).unlink(missing_ok=True))
            put_in_place(draft, self.save_path)
        self.belong_to(campaign_id)


def refuse_if_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise SaveError(f"{path.name} already exists; choose another name.")


def flush(path: Path) -> None:
    with patiently(lambda: path.open("rb+")) as file:
        sync(file.fileno())


def put_in_place(flushed: Path, target: Path) -> None:
    patiently(lambda: flushed.replace(target))
    with suppress(OSError):  # Windows cannot flush a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)


def _journal(path: Path) -> Path:
    return Path(f"{path}-journal")
