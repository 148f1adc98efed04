"""Telling a sound save from any other file, with no passphrase.

This uses sqlite3 alone, because Home lists the saves before SQLModel has loaded. Every table ends with a checksum of
its other columns. That finds accidents; it is no defence against a forger.
"""

import sqlite3
import stat
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from plcompanion import __version__
from plcompanion.store.disk.errors import Damaged, TooNew, damaged, plain_read_errors, sqlite_code

APPLICATION_ID = int.from_bytes(b"PLsv")
FORMAT_VERSION = 2
PATIENCE = 5.0  # Seconds to wait while another program reads or commits.
MOST_PASSES, MOST_MEMORY = 4, 2**30  # That a lock may ask of Argon2id: libsodium's dearest setting.
LONGEST_LABEL = 2000  # Characters, in a save's name, title or standing.
_GLANCE = 0.25  # Seconds that Home waits for a busy file.


class SaveSummary(NamedTuple):
    campaign_id: str
    name: str
    title: str
    standing: str
    format: int
    public_lines: int
    last_write: str
    move: str = ""
    apart: bool = False


def checksum(values: Iterable[object]) -> int:
    """Of a row's values as SQLite gives them back, so an enum counts as its plain text or number."""
    total = 0
    for value in values:
        if isinstance(value, bytes):
            kind, data = b"blob", value
        elif isinstance(value, str):
            kind, data = b"text", value.encode()
        elif isinstance(value, int):
            kind, data = b"integer", b"%d" % value
        else:
            kind, data = b"other", repr(value).encode()
        total = zlib.crc32(data, zlib.crc32(b"%s %d " % (kind, len(data)), total))
    return total | 1 << 32  # Always the same width on disk, so that a rewritten row stays in its pages.


def schema_checksum(connection: sqlite3.Connection) -> int:
    return checksum(sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master ORDER BY name"))


def connect(path: Path, options: str = "mode=rw", patience: float = PATIENCE) -> sqlite3.Connection:
    """Transactions are explicit. Even readers ask for "rw", so that SQLite can roll back what a kill left half done."""
    address = path.absolute().as_uri()
    if not address.startswith("file:///"):  # SQLite wants a Windows share's server in the path, not as a host.
        address = address.replace("file://", "file:////", 1)
    return sqlite3.connect(
        f"{address}?{options}", uri=True, timeout=patience, isolation_level=None, check_same_thread=False
    )


def identify(path: Path) -> None:
    """Refuse a foreign or newer file before SQLite can recover or checkpoint it, which would change it."""
    with plain_read_errors(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise _foreign(path)
        if status.st_size == 0:
            raise damaged(path, "it is empty")
        try:
            with closing(connect(path, "mode=ro&immutable=1")) as connection:
                check_format(connection, path)
        except sqlite3.DatabaseError as error:
            if sqlite_code(error) == sqlite3.SQLITE_NOTADB:
                raise _foreign(path) from None
            if sqlite_code(error) != sqlite3.SQLITE_CORRUPT:  # Seen without its journal, it may only be mid-commit.
                raise


@contextmanager
def reading(path: Path, patience: float = PATIENCE) -> Iterator[sqlite3.Connection]:
    """One unchanging view of a save of this format or an earlier one."""
    identify(path)
    with plain_read_errors(path), closing(connect(path, patience=patience)) as connection:
        connection.execute("PRAGMA query_only = ON")
        connection.execute("BEGIN")
        check_format(connection, path)
        if path.stat().st_size < _pragma(connection, "page_count") * _pragma(connection, "page_size"):
            raise damaged(path, "its end is missing")
        yield connection


def summarise(connection: sqlite3.Connection, path: Path) -> SaveSummary:
    """What Home shows. It checks only the two rows that it reads, so it costs the same at any length."""
    if _count_sound_rows(connection, path, "header") != 1 or _count_sound_rows(connection, path, "progress") != 1:
        raise damaged(path, "part of it is missing")
    cursor = connection.execute("SELECT * FROM header, progress")
    found = dict(zip((column[0] for column in cursor.description), cursor.fetchone(), strict=True))
    found = {"campaign_id": found.get("save_id"), **found, "format": format_of(connection)}  # As format 1 had it.
    try:
        summary = SaveSummary(**{name: found[name] for name in found.keys() & SaveSummary._fields})
    except TypeError:
        raise damaged(path) from None
    if not str(summary.campaign_id).isalnum():  # It names a folder.
        raise damaged(path)
    if any(len(str(value)) > LONGEST_LABEL for value in summary):
        raise damaged(path, f"its name, title or standing has over {LONGEST_LABEL:,} characters")
    return summary


def check_whole(connection: sqlite3.Connection, path: Path) -> SaveSummary:
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise damaged(path)
    summary = summarise(connection, path)
    if connection.execute("SELECT schema_checksum FROM header").fetchone() != (schema_checksum(connection),):
        raise damaged(path)
    counts = tuple(_count_sound_rows(connection, path, table) for table in ("public_line", "side_lock", "sealed_row"))
    expected = connection.execute("SELECT public_lines, locks, sealed_rows FROM progress").fetchone()
    numbering = connection.execute("SELECT ifnull(min(number), 1), ifnull(max(number), 0) FROM public_line").fetchone()
    if counts != expected or numbering != (1, counts[0]):
        raise damaged(path, "part of it is missing")
    too_dear = "SELECT 1 FROM side_lock WHERE passes > ? OR memory > ?"
    if connection.execute(too_dear, (MOST_PASSES, MOST_MEMORY)).fetchone():
        raise damaged(path, f"a passphrase would take over {MOST_PASSES} passes or {MOST_MEMORY // 2**30} GiB to check")
    return summary


def glance(path: Path) -> SaveSummary:
    with reading(path, _GLANCE) as connection:
        return summarise(connection, path)


def verify(path: Path) -> SaveSummary:
    with reading(path) as connection:
        return check_whole(connection, path)


def format_of(connection: sqlite3.Connection) -> int:
    return _pragma(connection, "user_version")


def _count_sound_rows(connection: sqlite3.Connection, path: Path, table: str) -> int:
    rows = connection.execute(f"SELECT * FROM {table}").fetchall()
    if any(checksum(row[:-1]) != row[-1] for row in rows):
        raise damaged(path, "part of it has changed since it was saved")
    return len(rows)


def check_format(connection: sqlite3.Connection, path: Path) -> None:
    if _pragma(connection, "application_id") != APPLICATION_ID:
        raise _foreign(path)
    version = format_of(connection)
    if version > FORMAT_VERSION:
        raise TooNew(f"{path.name} was saved by a newer plcompanion than {__version__}; upgrade to open it.")
    if version < 1:
        raise damaged(path)


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def _foreign(path: Path) -> Damaged:
    return Damaged(f"{path.name} is not a plcompanion save, or its beginning is damaged.")
