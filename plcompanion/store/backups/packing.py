"""Kept copies have most of their bulk in common, so all but the latest keep it once, in a folder of parts.

A packed copy is a save in which each sealed row, and each run of public lines, holds only the name of its part.
"""

import hashlib
import json
import shutil
import zlib
from contextlib import closing
from pathlib import Path

from plcompanion.store.backups.backup_folder import PACKED, BackupFolder, flush, put_in_place
from plcompanion.store.database.checks import SaveSummary, connect, reading, summarise, verify
from plcompanion.store.disk.errors import damaged, plain_read_errors, plain_write_errors
from plcompanion.store.disk.writing import patiently

_LINES_IN_A_PART = 200
_PART_NAMES = "SELECT line FROM public_line UNION ALL SELECT blocks FROM sealed_row"


def pack(copy: Path, backups: BackupFolder) -> None:
    """The whole copy goes only when the packed one has been unpacked and checked. Needs the claim."""
    verify(copy)
    with plain_write_errors(copy), backups.draft("packing") as draft, backups.draft("unpacked") as trial:
        shutil.copyfile(copy, draft)
        with closing(connect(draft)) as database:
            database.executescript("PRAGMA synchronous = OFF; BEGIN")
            lines = database.execute("SELECT * FROM public_line ORDER BY number").fetchall()
            database.execute("DELETE FROM public_line")
            for start in range(0, len(lines), _LINES_IN_A_PART):
                part = zlib.compress(json.dumps(lines[start : start + _LINES_IN_A_PART]).encode())
                database.execute("INSERT INTO public_line VALUES (?, ?, 0)", (start, _keep(part, copy, backups)))
            for row, blocks in database.execute("SELECT rowid, blocks FROM sealed_row").fetchall():
                database.execute(
                    "UPDATE sealed_row SET blocks = ? WHERE rowid = ?", (_keep(blocks, copy, backups), row)
                )
            database.execute("COMMIT")
            database.execute("VACUUM")
        _unpack(draft, _parts_folder(copy), trial)
        verify(trial)
        flush(draft)
        put_in_place(draft, copy.with_suffix(PACKED))
        patiently(copy.unlink)


def write_whole(copy: Path, target: Path) -> None:
    if copy.suffix == PACKED:
        with plain_read_errors(copy):
            _unpack(copy, _parts_folder(copy), target)
    else:
        shutil.copyfile(copy, target)


def check_copy(copy: Path, sound_parts: set[str]) -> SaveSummary:
    """`sound_parts` are those already checked for another copy, and is added to."""
    if copy.suffix != PACKED:
        return verify(copy)
    with reading(copy) as database:
        for name in {name for (name,) in database.execute(_PART_NAMES)} - sound_parts:
            _part(_parts_folder(copy), name)
            sound_parts.add(name)
        return summarise(database, copy)


def _unpack(packed: Path, parts: Path, target: Path) -> None:
    shutil.copyfile(packed, target)
    with closing(connect(target)) as database:
        database.executescript("PRAGMA synchronous = OFF; BEGIN")
        names = database.execute("SELECT line FROM public_line").fetchall()
        database.execute("DELETE FROM public_line")
        for (name,) in names:
            lines = json.loads(zlib.decompress(_part(parts, name)))
            database.executemany("INSERT INTO public_line VALUES (?, ?, ?)", lines)
        for row, name in database.execute("SELECT rowid, blocks FROM sealed_row").fetchall():
            database.execute("UPDATE sealed_row SET blocks = ? WHERE rowid = ?", (_part(parts, name), row))
        database.execute("COMMIT")


def _parts_folder(copy: Path) -> Path:
    return copy.parent / "parts"


def _name_of(part: bytes) -> str:
    return hashlib.blake2b(part, digest_size=16).hexdigest()


def _keep(part: bytes, copy: Path, backups: BackupFolder) -> str:
    path = _parts_folder(copy) / _name_of(part)
    if not (path.exists() and path.read_bytes() == part):
        path.parent.mkdir(exist_ok=True)
        with backups.draft("new-part") as draft:
            draft.write_bytes(part)
            flush(draft)
            put_in_place(draft, path)
    return path.name


def _part(parts: Path, name: object) -> bytes:
    path = parts / str(name)
    part = path.read_bytes() if str(name).isalnum() and path.is_file() else b""
    if _name_of(part) != name:
        raise damaged(parts.parent, "part of it is missing")
    return part
