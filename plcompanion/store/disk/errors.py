"""What can go wrong with a save, in the player's words. No message holds SQL or a secret."""

import errno
import sqlite3
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from plcompanion.engine.basics.errors import PlainError, TextTooLong


class SaveError(PlainError):
    """A save cannot be used as asked."""


class Damaged(SaveError):
    """The file is empty, cut short, not a save at all, or fails its checksums."""


class TooNew(SaveError):
    """The file was written in a later format than this version knows."""


class InUse(SaveError):
    """Another app has the file."""


class Replaced(InUse):
    """Another file was copied over the save while it was open."""


class Unreadable(SaveError):
    """The system would not give the file, and may do so later."""


class WriteFailed(SaveError):
    """Nothing was changed, and the same write may be tried again."""


class WrongPassphrase(SaveError):
    """What was typed opens none of that side's locks."""


def damaged(path: Path, how: str = "part of it cannot be read") -> Damaged:
    return Damaged(f"{path.name} is damaged: {how}.")


@contextmanager
def unreadable_as_damage(path: Path) -> Iterator[None]:
    """For work on journal lines that passed their checksums."""
    try:
        yield
    except TextTooLong as error:
        raise Damaged(f"{path.name} cannot be used. {error}") from None
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError, zlib.error):
        raise damaged(path, "part of its journal cannot be read") from None


def sqlite_code(error: BaseException) -> int:
    """SQLite's primary result code, or 0 for an error that has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def plain_read_errors(path: Path) -> Iterator[None]:
    name = path.name
    try:
        yield
    except (FileNotFoundError, NotADirectoryError):
        raise SaveError(f"There is no save at {path}.") from None
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        code = sqlite_code(error)
        if code == sqlite3.SQLITE_BUSY:
            raise InUse(f"{name} is busy in another program; try again in a moment.") from None
        if code == sqlite3.SQLITE_READONLY:
            raise SaveError(f"{name} was interrupted, and needs a writable folder to recover.") from None
        if isinstance(error, OSError) or code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR):
            held = "close any program that is using it, or " if sys.platform == "win32" else ""
            raise Unreadable(f"{name} cannot be read; {held}check its permissions and its disk.") from None
        raise damaged(path) from None


@contextmanager
def plain_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeEncodeError) as error:
        if sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(path) from None
        raise WriteFailed(f"Nothing was saved to {path.name}, because {_cause(error)}.") from None


def why_no_permission() -> str:
    if sys.platform == "win32":  # It gives the same error for both.
        return "another program is using it, or it or its folder is read-only"
    return "it or its folder is read-only"


def _cause(error: Exception) -> str:
    code, number = sqlite_code(error), getattr(error, "errno", None)
    if isinstance(error, UnicodeEncodeError):
        return "the text holds something that is not a character"
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full"
    if code == sqlite3.SQLITE_BUSY:
        return "another program is using it"
    if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_DBMOVED:
        return "it was moved, replaced or deleted while open; open it again from Home"
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or number in (errno.EACCES, errno.EPERM, errno.EROFS):
        return why_no_permission()
    if isinstance(error, OSError):
        return f"the system refused ({error.strerror})"
    return "the disk is full or failing"
