"""One game's file: a public journal, each side's sealed lines, and the locks on them.

Lines are opaque here. What they say is the game's business. What it takes to show the open prompt is read with
sqlite3 alone, so each method that needs SQLModel imports its part of the store.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import fields
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.store.backups import latest, renaming
from plcompanion.store.backups.backup_folder import BackupFolder, refuse_if_taken
from plcompanion.store.database import checks
from plcompanion.store.database.connection import Database, writable
from plcompanion.store.disk.errors import Damaged, Replaced, SaveError, WriteFailed, plain_read_errors
from plcompanion.store.file import copies
from plcompanion.store.format_1.migration import bring_up_to_date, current_snapshot
from plcompanion.store.keys.blocks import unseal
from plcompanion.store.keys.sealing import Lock, SideKey

if TYPE_CHECKING:
    from sqlmodel import Session

    from plcompanion.store.database.contents import SaveContents
    from plcompanion.store.database.schema import ProgressRow, SealedRow

SealedRows = Mapping[SideKey, Mapping[int, Sequence[str]]]
"""The lines of some scenarios, for each key that is to seal them."""
_NONE: Mapping[Any, Any] = MappingProxyType({})


@immutable
class SaveHeader:
    ruleset: str
    name: str
    title: str
    card: str
    terms: str


class Progress(NamedTuple):
    """The columns of that row which the app goes by."""

    apart: bool
    versions: str
    last_write: str
    public_lines: int
    checksum: int


class HomeLine(NamedTuple):
    """What Home says of a save."""

    moment: str
    move: str = ""


class SaveFile:
    """Get one from `create` or `open`."""

    def __init__(self, path: Path, database: Database, held: ExitStack, *, read_only: bool) -> None:
        self.path = path
        self.read_only = read_only
        self._database = database
        self._backups = BackupFolder(path)
        header = f"campaign_id, {', '.join(field.name for field in fields(SaveHeader))}"
        ((self.campaign_id, *columns),) = self._select(f"SELECT {header} FROM header")
        self.header = SaveHeader(*columns)
        self.progress = Progress(*self._select(f"SELECT {', '.join(Progress._fields)} FROM progress")[0])
        """As this app last saw it."""
        self._latest_kept: str | None = None
        self._locks_caught_up = read_only
        if not read_only:
            self._notice_other_file()
            self._catch_up_copies()
        self._held = held.pop_all()

    @classmethod
    def create(cls, path: Path, header: SaveHeader, public: Sequence[str], standing: str) -> Self:
        """The save appears whole or not at all, and never in place of another file."""
        from plcompanion.store.database import changes
        from plcompanion.store.database.schema import HeaderRow, ProgressRow

        refuse_if_taken(path)
        backups = BackupFolder(path)
        with ExitStack() as held:
            held.enter_context(backups.claim())
            with (
                backups.new_save() as draft,
                writable(draft, known_as=path, create=True) as database,
                database.writing() as session,
            ):
                schema = database.lay_out(session)
                progress = ProgressRow(standing=standing)
                changes.append_public(session, progress, public)
                session.add(HeaderRow(campaign_id=copies.new_id(), schema_checksum=schema, **vars(header)))
                session.add(progress)
            return cls(path, held.enter_context(writable(path, known_as=path)), held, read_only=False)

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False) -> Self:
        """Check the whole file, and leave it as it was if it is refused. One of an earlier format is migrated.

        Read-only, it gives the save as it stands at this moment, whoever is writing to it.
        """
        with ExitStack() as held:
            if read_only:
                return cls(path, held.enter_context(current_snapshot(path)), held, read_only=True)
            checks.identify(path)  # Before the claim, which would leave a folder beside someone else's file.
            backups = BackupFolder(path)
            if not (os.access(path, os.W_OK) and os.access(backups.save_path.parent, os.W_OK)):
                raise WriteFailed(f"{path.name} or its folder is read-only, so play could not be saved.")
            held.enter_context(backups.claim())
            bring_up_to_date(backups.save_path, checks.verify(path).format, backups)
            return cls(path, held.enter_context(writable(path, known_as=path)), held, read_only=False)

    def close(self) -> None:
        with self._held:
            self.give_copies_its_locks()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _select(self, query: str) -> list[Any]:
        with plain_read_errors(self.path), self._database.exclusively() as connection:
            return connection.execute(query).fetchall()

    def public_lines(self) -> list[str]:
        return [line for (line,) in self._select("SELECT line FROM public_line ORDER BY number")]

    def sealed_lines(self, key: SideKey) -> dict[int, list[str]]:
        """The lines sealed under this generation of a side's key, by scenario, in order."""
        return unseal(key, {row.scenario: row.blocks for row in self._sealed_rows(key)})

    def sealed_format(self, key: SideKey) -> int:
        """The format of those lines. It stays an earlier one until the side next unlocks."""
        return min((row.format for row in self._sealed_rows(key)), default=checks.FORMAT_VERSION)

    def _sealed_rows(self, key: SideKey) -> Sequence[SealedRow]:
        from plcompanion.store.database import changes

        with self._database.reading() as session:
            return changes.sealed_rows(session, key)

    def locks(self, side: Side) -> list[Lock]:
        """The one in force first; empty before that side's first hand-over."""
        from plcompanion.store.database import changes

        with self._database.reading() as session:
            return [row.lock() for row in changes.lock_rows(session, side)]

    def contents(self) -> SaveContents:
        from plcompanion.store.database.contents import read_contents

        with self._database.reading() as session:
            return read_contents(session)

    def as_bytes(self) -> bytes:
        """The whole file as it stands, to give to another computer."""
        with self._database.exclusively() as connection, plain_read_errors(self.path):
            connection.execute("PRAGMA shrink_memory")  # SQLite may not notice a file copied over this one.
            whole_save = connection.serialize()
            self._refuse_if_replaced(connection.execute("SELECT checksum FROM progress").fetchone()[0])
            return whole_save

    def keep_latest(self) -> None:
        """It follows every write, so that a file which is put in this one's place takes nothing with it."""
        if self.read_only or self._latest_kept == self.progress.last_write:
            return
        try:
            latest.keep(self._backups, self.campaign_id, self.as_bytes())
            self._latest_kept = self.progress.last_write
        except (Replaced, Damaged):
            raise  # The last write is in neither file, so it must not pass for saved.
        except (SaveError, OSError):
            pass  # The save itself has it, and the next write tries again.

    def displaced_copies(self) -> list[Path]:
        """What this save was, each time that another file was found in its place."""
        return self._backups.displaced(self.campaign_id)

    def note_place(self, tag: str) -> None:
        renaming.note_place(self._backups, self.campaign_id, tag)

    def write(
        self,
        *,
        public: Sequence[str] = (),
        sealed: SealedRows = _NONE,
        standing: HomeLine | None = None,
        lock: Lock | None = None,
        publish: Sequence[SideKey] = (),
        work: Mapping[Side, str] = _NONE,
        apart: bool | None = None,
    ) -> None:
        """Make all of these changes or none. They are on disk when this returns.

        `public` is appended, `sealed` replaces the rows of the scenarios that it names, `lock` is put in force, and
        `publish` is stored in the clear. `work` has this opening's name for each side that has done something.
        """
        from plcompanion.store.database import changes

        latest_was_current = self._latest_kept == self.progress.last_write
        with self._changing(standing, [lock] if lock else []) as (session, progress):
            if lock is not None:
                changes.put_lock(session, progress, lock)
            for key, rows in sealed.items():
                changes.put_sealed(session, progress, key, rows)
            for key in publish:
                changes.lock_row_holding(session, key).clear_key = key.key
            for side in {key.side for key in sealed}.union(work):
                changes.note_writing(progress, side, work.get(side, ""))
            if apart is not None:
                progress.apart = apart
            changes.append_public(session, progress, public)
        if latest_was_current:
            self._catch_up_latest(sealed)
        self.keep_latest()

    def _catch_up_latest(self, sealed: SealedRows) -> None:
        rows = [(key.side.value, key.generation, scenario) for key, lines in sealed.items() for scenario in lines]
        with self._database.exclusively() as connection:
            if latest.catch_up(connection, self._backups.latest_path(self.campaign_id), self.progress.checksum, rows):
                self._latest_kept = self.progress.last_write

    def replace_contents(self, old: SaveContents, new: SaveContents, standing: HomeLine) -> None:
        """Whole or not at all. `old` is what the save holds now."""
        from plcompanion.store.database.contents import put_contents

        with self._changing(standing, []) as (session, progress):
            put_contents(session, progress, old, new)
        self.keep_latest()
        self._locks_caught_up = False
        self.give_copies_its_locks()

    @contextmanager
    def _changing(self, standing: HomeLine | None, locks: Sequence[Lock]) -> Iterator[tuple[Session, ProgressRow]]:
        from plcompanion.store.database import changes

        self._refuse_if_read_only()
        self.give_copies_its_locks()
        with self._database.exclusively(), copies.rewrapping(self._backups, self.campaign_id, locks, migrating=True):
            with self._database.writing() as session:
                progress = changes.progress_row(session)
                self._refuse_if_replaced(progress.checksum)
                yield session, progress
                if standing is not None:
                    progress.standing, progress.move = standing
                progress.last_write = copies.new_id()
            self.progress = Progress(*(getattr(progress, name) for name in Progress._fields))

    def _refuse_if_replaced(self, checksum: int) -> None:
        """The claim cannot stop a file being copied over this one."""
        if checksum != self.progress.checksum:
            raise Replaced(
                f"{self.path.name} was replaced by another file: open it again from Home. Your work is safe."
            )

    @property
    def is_behind_its_copies(self) -> bool:
        return self.progress.public_lines < self._backups.reached(self.campaign_id)

    def has_copy(self, scenario: int) -> bool:
        return any(copied == scenario for copied, _ in self._backups.copies(self.campaign_id))

    def keep_copy(self, scenario: int) -> None:
        """Keep a checked copy of the save as it stands."""
        self._refuse_if_read_only()
        with self._database.exclusively() as connection:
            path = self._backups.new_copy_path(self.campaign_id, scenario)
            copies.keep(connection, self._backups, path)
            self._backups.belong_to(self.campaign_id)
            self._backups.note_reached(self.campaign_id, self.progress.public_lines)
            copies.pack_earlier(self._backups, self.campaign_id, path)

    def _notice_other_file(self) -> None:
        """The save may have been renamed, or put in the place of another."""
        backups, campaign_id, owner = self._backups, self.campaign_id, self._backups.owner()
        if owner != campaign_id:
            renaming.follow_save(backups, campaign_id, self.progress.last_write)
            if owner:
                latest.displace(backups, owner, found=campaign_id)
            backups.belong_to(campaign_id)
        self._latest_kept = latest.last_write_kept(backups, campaign_id)
        if self._latest_kept != self.progress.last_write:
            latest.displace(backups, campaign_id, found=campaign_id)

    def _catch_up_copies(self) -> None:
        """The save may have been migrated just before a kill."""
        copies.migrate(self._backups, self.campaign_id)
        if not self._backups.reached(self.campaign_id) and (kept := self._backups.copies(self.campaign_id)):
            with suppress(SaveError):
                self._backups.note_reached(self.campaign_id, checks.glance(kept[max(kept)]).public_lines)

    def give_copies_its_locks(self) -> None:
        """A passphrase may have changed on another computer, or just before a kill. It is done once an opening."""
        is_due, self._locks_caught_up = not (self._locks_caught_up or self.is_behind_its_copies), True
        if not is_due:
            return
        with suppress(SaveError):
            locks = [lock for side in SIDES for lock in self.locks(side)]
            with copies.rewrapping(self._backups, self.campaign_id, locks, migrating=False):
                pass

    def _refuse_if_read_only(self) -> None:
        if self.read_only:
            raise WriteFailed(f"Nothing was saved to {self.path.name}, because it is open only for reading.")
