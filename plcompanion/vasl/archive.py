"""Members of a VASL archive, read within a limit."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from plcompanion.engine.errors import BadInput
from plcompanion.engine.text import printable

MEGABYTE = 2**20


class Archive:
    def __init__(self, file: ZipFile, name: str) -> None:
        self._file, self.name = file, name

    def member(self, name: str, limit: int) -> bytes | None:
        if name not in self._file.namelist():
            return None
        info = self._file.getinfo(name)
        self.check_size(info.file_size, limit)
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
        with ZipFile(path) as file:
            yield Archive(file, name)
    except BadInput:
        raise
    except PermissionError:
        raise BadInput(f"{name} cannot be read: permission was denied.") from None
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, LookupError, RuntimeError, OverflowError):
        raise BadInput(f"{name} is damaged, or is not {what}.") from None
