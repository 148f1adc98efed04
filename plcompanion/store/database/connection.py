"""A SQLite connection with SQLModel over it: transactions that are whole, durable and checksummed.

SQLModel takes as long to import as Textual, so it is loaded by the first transaction and a save can be shown before.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import cached_property
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

from plcompanion.store.database import checks
from plcompanion.store.disk.errors import SaveError, damaged, plain_read_errors, plain_write_errors
from plcompanion.store.disk.writing import patiently

if TYPE_CHECKING:
    from sqlalchemy import Engine
    from sqlmodel import Session

LARGEST_COPY = 100_000_000
"""In bytes. A campaign of 60 scenarios takes 5 MB."""


class Database:
    """Any thread may use it; they take turns."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path  # The file that the player knows, for messages.
        self._turn = RLock()
        self._closed = False

    @cached_property
    def _engine(self) -> Engine:
        from sqlalchemy import StaticPool
        from sqlmodel import create_engine

        return create_engine("sqlite://", creator=lambda: self._connection, poolclass=StaticPool, hide_parameters=True)

    def close(self) -> None:
        with self._turn:
            self._closed = True
            if engine := vars(self).get("_engine"):
                engine.dispose()
            self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with plain_read_errors(self._path), self._transaction("BEGIN") as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        from sqlalchemy import event

        with plain_write_errors(self._path), self._transaction("BEGIN IMMEDIATE") as session:
            event.listen(session, "before_flush", _stamp_rows)
            yield session
            session.commit()

    def lay_out(self, session: Session) -> int:
        """Make the tables of a new save, and return their checksum."""
        from plcompanion.store.database.schema import CheckedRow

        self._connection.execute(f"PRAGMA application_id = {checks.APPLICATION_ID}")
        self._connection.execute(f"PRAGMA user_version = {checks.FORMAT_VERSION}")
        CheckedRow.metadata.create_all(session.connection(), checkfirst=False)
        return checks.schema_checksum(self._connection)

    @contextmanager
    def exclusively(self) -> Iterator[sqlite3.Connection]:
        """Keep other threads out, for work that spans more than one transaction or file."""
        with self._turn:
            if self._closed:
                raise SaveError(f"{self._path.name} has been closed.")
            yield self._connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Session]:
        from sqlalchemy.exc import StatementError
        from sqlmodel import Session

        with self.exclusively() as connection:
            try:
                connection.execute("PRAGMA shrink_memory")  # SQLite may not notice a file copied over this one.
                with Session(self._engine, expire_on_commit=False) as session:
                    session.connection().exec_driver_sql(begin)
                    yield session
            except StatementError as error:
                raise error.orig or error from None
            finally:
                connection.rollback()  # A refused COMMIT leaves its transaction open.


def writable(file: Path, *, known_as: Path, create: bool = False) -> AbstractContextManager[Database]:
    with plain_write_errors(known_as):
        connection = checks.connect(file, "mode=rwc" if create else "mode=rw")
        try:
            connection.execute("PRAGMA fullfsync = ON")  # Or on macOS, a flush stops at the drive's own cache.
            connection.execute("PRAGMA journal_mode = DELETE")  # The one file is always the whole campaign.
            connection.execute("PRAGMA synchronous = EXTRA")  # FULL, and the journal's removal is flushed too.
            connection.execute("PRAGMA secure_delete = ON")  # An old passphrase's wrapping must not linger.
        except sqlite3.Error:
            connection.close()
            raise
    return closing(Database(connection, known_as))


def snapshot(path: Path) -> AbstractContextManager[Database]:
    """A checked save as it stands now, held in memory so that it neither changes nor holds up a writer."""
    with checks.reading(path) as connection:
        checks.check_whole(connection, path)
        memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        connection.backup(memory)
    return closing(Database(memory, path))


def foreign_snapshot(path: Path) -> AbstractContextManager[Database]:
    """Like `snapshot`, for a file that came from elsewhere. SQLite gets only its bytes, and runs nothing in them."""
    checks.identify(path)
    with plain_read_errors(path):
        with patiently(lambda: path.open("rb")) as file:
            data = file.read(LARGEST_COPY + 1)
        if len(data) > LARGEST_COPY:
            raise SaveError(f"{path.name} is over {LARGEST_COPY // 10**6} MB, which no game comes near.")
        memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        try:
            memory.deserialize(data)
            memory.execute("PRAGMA trusted_schema = OFF")
            # Views, triggers and virtual tables have no pages, and a save has none of them.
            if memory.execute("SELECT 1 FROM sqlite_master WHERE NOT ifnull(rootpage, 0)").fetchone():
                raise damaged(path)
            checks.check_format(memory, path)
            checks.check_whole(memory, path)
        except BaseException:
            memory.close()
            raise
    return closing(Database(memory, path))


def _stamp_rows(session: Session, *_: object) -> None:
    for row in (*session.new, *session.dirty):
        row.stamp()
