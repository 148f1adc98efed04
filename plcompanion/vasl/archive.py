"""Members of a VASL archive, read within a limit."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.text import printable

MEGABYTE = 2**20
LONGEST_INDEX = 2**16
"""In bytes. It lists an archive's members, and holds about a thousand."""
_END_RECORD, _ZIP64_LOCATOR = b"PK\x05\x06", b"PK\x06\x07"
_END_RECORD_SIZE, _LOCATOR_SIZE, _LONGEST_COMMENT = 22, 20, 2**16


def too_many(file_name: str, limit: int, things: str) -> BadInput:
    return BadInput(f"{file_name} has more than {limit:,} {things}, which is too many to read.")


class Archive:
    def __init__(self, file: ZipFile, name: str) -> None:
        self._file, self.name = file, name

    def member(self, name: str, limit: int) -> bytes | None:
        if name not in self._file.namelist():
            return None
        info = self._file.getinfo(name)
        self.check_size(max(info.file_size, info.compress_size), limit)
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError  # VASL writes no other kind, and Python would inflate one past any limit.
        with self._file.open(name) as member:
            return member.read(limit)

    def check_size(self, size: int, limit: int) -> None:
        if size > limit:
            raise BadInput(
                f"{self.name} unpacks to more than {limit // MEGABYTE} MB, which no VASL file of its kind does."
            )


@contextmanager
def opened(path: Path, what: str) -> Iterator[Archive]:
    """Whatever goes wrong while it is read becomes one sentence, which quotes nothing of the file."""
    name = printable(path.name)
    try:
        if not path.is_file():
            raise BadInput(f"There is no file {printable(str(path))}.")
        _check_index(path, name)
        with ZipFile(path) as file:
            yield Archive(file, name)
    except BadInput:
        raise
    except PermissionError:
        raise BadInput(f"{name} cannot be read: permission was denied.") from None
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, LookupError, RuntimeError, OverflowError):
        raise BadInput(f"{name} is damaged, or is not {what}.") from None


def _check_index(path: Path, name: str) -> None:
    """ZipFile reads all of the index as it opens, so its length is first taken from the record that ends the file."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _LONGEST_COMMENT - _END_RECORD_SIZE - _LOCATOR_SIZE))
        tail = file.read()
    start = tail.rindex(_END_RECORD, 0, len(tail) - _END_RECORD_SIZE + len(_END_RECORD))
    is_zip64 = tail[:start][-_LOCATOR_SIZE:].startswith(_ZIP64_LOCATOR)
    if is_zip64 or int.from_bytes(tail[start + 12 : start + 16], "little") > LONGEST_INDEX:
        raise too_many(name, LONGEST_INDEX, "bytes in its list of files")
