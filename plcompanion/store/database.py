"""A SQLite connection with SQLModel over it: transactions that are whole, durable and checksummed."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from threading import RLock

from sqlalchemy import StaticPool, event
from sqlalchemy.exc import StatementError
from sqlmodel import Session, SQLModel, create_engine

from plcompanion.engine.text import printable
from plcompanion.store import checks
from plcompanion.store.errors import SaveError, plain_read_errors, plain_write_errors


class Database:
    """Any thread may use it; they take turns."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path  # The file that the player knows, for messages.
        self._turn = RLock()
        self._closed = False
        self._engine = create_engine(
            "sqlite://", creator=lambda: connection, poolclass=StaticPool, hide_parameters=True
        )

    def close(self) -> None:
        with self._turn:
            self._closed = True
            self._engine.dispose()
            self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[Session]:
        with plain_read_errors(self._path), self._transaction("BEGIN") as session:
            yield session

    @contextmanager
    def writing(self) -> Iterator[Session]:
        with plain_write_errors(self._path), self._transaction("BEGIN IMMEDIATE") as session:
            event.listen(session, "before_flush", _stamp_rows)
            yield session
            session.commit()

    def lay_out(self, session: Session) -> int:
        """Make the tables of a new save, and return their checksum."""
        self._connection.execute(f"PRAGMA application_id = {checks.APPLICATION_ID}")
        self._connection.execute(f"PRAGMA user_version = {checks.FORMAT_VERSION}")
        SQLModel.metadata.create_all(session.connection(), checkfirst=False)
        return checks.schema_checksum(self._connection)

    @contextmanager
    def exclusively(self) -> Iterator[sqlite3.Connection]:
        """Keep other threads out, for work that spans more than one transaction or file."""
        with self._turn:
            if self._closed:
                raise SaveError(f"{printable(self._path.name)} has been closed.")
            yield self._connection

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Session]:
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


def _stamp_rows(session: Session, *_: object) -> None:
    for row in (*session.new, *session.dirty):
        row.stamp()
