"""The folder of saves: where it is, what is in it, and what to call a new one.

This runs before Home's first paint, so it imports only the standard library.
"""

import json
import os
import re
import unicodedata
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from plcompanion.engine.basics.immutable import immutable
from plcompanion.store.backups.backup_folder import BackupFolder
from plcompanion.store.backups.renaming import former_place
from plcompanion.store.database.checks import SaveSummary, check_whole, glance, reading
from plcompanion.store.disk.errors import SaveError, plain_write_errors

SUFFIX = ".plsave"
SHARED_NAME = re.compile(r"\(([0-9a-f]{6}) from [0-9a-f]{6}\)")
"""In the name of a file in a shared folder: its campaign, and the computer that writes it."""
CHECKOUT = Path(__file__).parents[3]
_LONGEST_STEM = 80  # Bytes: well inside every file system's limit, with room for the paths of the kept copies.


@immutable
class Listing:
    path: Path
    name: str
    title: str
    standing: str
    modified: float
    problem: str | None
    summary: SaveSummary | None = None
    is_behind_its_copies: bool = False


@immutable
class Copy:
    path: Path
    scenario: int
    standing: str
    public_lines: int


def expanded(path: Path | str) -> Path:
    """With a leading ~ written out."""
    return Path(os.path.expanduser(path))  # noqa: PTH111  (Path.expanduser raises for an unknown ~user)


def saves_folder(override: Path | None) -> Path:
    """The folder need not exist: the first save makes it."""
    if override is not None:
        return expanded(override)
    if (CHECKOUT / "pyproject.toml").is_file() and (CHECKOUT / "saves").is_dir():
        return CHECKOUT / "saves"
    import platformdirs

    return platformdirs.user_data_path("plcompanion", appauthor=False) / "saves"


def new_save_path(folder: Path, name: str) -> Path:
    """A free path directly in the folder, which any system that the save is mailed to will also accept."""
    stem = file_stem(name)
    with plain_write_errors(folder):
        taken = {_folded(path.name) for path in _contents(folder)}
    candidates = chain([f"{stem}{SUFFIX}"], (f"{stem} {number}{SUFFIX}" for number in count(2)))
    return folder / next(candidate for candidate in candidates if _folded(candidate) not in taken)


def list_saves(folder: Path) -> list[Listing]:
    """Newest first. A file that cannot be used, or a folder that cannot be read, is listed with its problem."""
    try:
        paths = [path for path in _contents(folder) if path.suffix.lower() == SUFFIX and not path.name.startswith(".")]
    except OSError:
        problem = f"{folder} is not a folder that can be read."
        return [Listing(folder, folder.name, "", "", 0.0, problem)]
    return sorted(map(_listing, paths), key=lambda listing: (-listing.modified, listing.path))


def saves_of(campaign_id: str, folder: Path) -> list[Listing]:
    return [save for save in list_saves(folder) if save.summary and save.summary.campaign_id == campaign_id]


def is_in_a_shared_folder(path: Path) -> bool:
    """Such a file is the other app's to write, so it is never played on."""
    return bool(SHARED_NAME.search(path.name))


def is_played_here(path: Path) -> bool:
    """False for a file that has only been put here, such as a copy that came by mail."""
    backups = BackupFolder(path)
    if backups.folder.exists():
        return True
    with suppress(SaveError):
        summary = glance(path)
        return former_place(backups, summary.campaign_id, summary.last_write) is not None
    return False


def kept_copies(save_path: Path) -> list[Copy]:
    """The copies that pass every check, latest scenario first."""
    from plcompanion.store.backups.packing import check_copy

    backups = BackupFolder(save_path)
    if not (campaign_id := _campaign_of(backups)):
        return []
    copies, sound_parts = [], set[str]()
    for (scenario, _), path in sorted(backups.copies(campaign_id).items(), reverse=True):
        with suppress(SaveError):
            summary = check_copy(path, sound_parts)
            copies.append(Copy(path, scenario, summary.standing, summary.public_lines))
    return copies


def latest_copies(save_path: Path) -> list[Copy]:
    """For a save that will not open: what it was when the app last wrote it."""
    backups = BackupFolder(save_path)
    if not (campaign_id := _campaign_of(backups)):
        return []
    copies = []
    for path in (*backups.displaced(campaign_id), backups.latest_path(campaign_id)):
        with suppress(SaveError), reading(path) as connection:
            summary = check_whole(connection, path)
            last_line = connection.execute("SELECT line FROM public_line ORDER BY number DESC").fetchone()
            scenario = json.loads(last_line[0]).get("scenario", 1) if last_line else 1
            copies.append(Copy(path, scenario, summary.standing, summary.public_lines))
    return copies


def _campaign_of(backups: BackupFolder) -> str | None:
    try:
        return glance(backups.save_path).campaign_id
    except SaveError:
        return backups.owner()


def _contents(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except FileNotFoundError:  # Path.exists would also be false for a folder that we may not look at.
        return []


def _listing(path: Path) -> Listing:
    modified = 0.0
    with suppress(OSError):
        modified = path.stat().st_mtime
    try:
        summary = glance(path)
    except SaveError as error:
        return Listing(path, path.stem, "", "", modified, str(error))
    behind = summary.public_lines < BackupFolder(path).reached(summary.campaign_id)
    return Listing(path, summary.name, summary.title, summary.standing, modified, None, summary, behind)


def file_stem(name: str) -> str:
    letters = unicodedata.normalize("NFC", name)
    safe = "".join(c if unicodedata.category(c)[0] in "LMN" or c in "-_'()" else " " for c in letters)
    stem = " ".join(safe.split()).encode()[:_LONGEST_STEM].decode(errors="ignore").strip(" -")
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", _folded(stem)):  # Devices on Windows, whatever the suffix.
        return f"{stem} campaign"
    return stem or "Campaign"


def _folded(name: str) -> str:
    """Equal for any two names that Windows or macOS would take for one file."""
    return unicodedata.normalize("NFKD", name).upper().casefold()
