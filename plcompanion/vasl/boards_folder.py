"""Where the player keeps VASL's boards, and the terrain of those that a map needs."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from plcompanion.asl.terrain.boards import BoardTerrain
from plcompanion.engine.basics.errors import BadInput, PlainError
from plcompanion.engine.basics.text import printable
from plcompanion.tabletop.own_figures.own_file import data_folder
from plcompanion.vasl.board_file import read_board

WHERE_BOARDS_COME_FROM = "VASL downloads a board into its boards folder the first time that a game uses it."
_SETTING = re.compile(r"^boardURL *[=:] *(.*?)\r?$", re.MULTILINE)
_JAVA_ESCAPE = re.compile(r"\\(u[0-9A-Fa-f]{4}|.)")


def preferences_file() -> Path:
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA", ""), "VASSAL", "prefs", "VASL")
    vassal = "Library/Application Support/VASSAL" if sys.platform == "darwin" else ".VASSAL"
    return Path.home() / vassal / "prefs" / "VASL"


def find_folder() -> Path | None:
    """The one that the player gave, or else VASL's own setting."""
    for setting in (_remembered, _from_vasl):
        with suppress(OSError, ValueError, RuntimeError):
            if (text := setting()) and Path(text).is_dir():
                return Path(text)
    return None


def boards_in(folder: Path) -> Path:
    """The player may name the folder above it, or one of the boards."""
    with suppress(OSError, ValueError):
        for path in (folder, folder / "boards", folder.parent if folder.is_file() else folder):
            if any(path.glob("bd*")):
                return path
    raise BadInput(f"{printable(str(folder))} holds no VASL boards, which are files with names like bd02.")


def remember_folder(folder: Path) -> None:
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
        _memory().write_bytes(os.fsencode(folder))
    except OSError as error:
        raise PlainError(f"{_memory()} cannot be written: {error.strerror}.") from error


def _memory() -> Path:
    return data_folder() / "vasl-boards.txt"


def _remembered() -> str:
    return os.fsdecode(_memory().read_bytes()).strip()


def _from_vasl() -> str:
    """The file also holds the player's VASSAL password, so this one line is all that is taken from it."""
    found = _SETTING.search(preferences_file().read_text(encoding="utf-8", errors="replace"))
    return _JAVA_ESCAPE.sub(
        lambda escape: chr(int(escape[1][1:], 16)) if escape[1][1:] else escape[1], found[1] if found else ""
    )


@dataclass
class BoardsFound:
    folder: Path
    boards: list[BoardTerrain] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """A sentence for each that could not be read."""

    def read(self, names: Iterable[str]) -> Iterator[str]:
        """Yields what it is about to do."""
        wanted = list(dict.fromkeys(names))
        missing = []
        for number, name in enumerate(wanted, start=1):
            yield f"Reading board {name} ({number} of {len(wanted)})…"
            if path := self._file_of(name):
                try:
                    self.boards.append(read_board(path, name))
                except BadInput as error:
                    self.faults.append(str(error))
            else:
                missing.append(_file_name(name))
        if missing:
            self.faults.append(f"{printable(str(self.folder))} has no {', '.join(missing)}. {WHERE_BOARDS_COME_FROM}")

    def _file_of(self, name: str) -> Path | None:
        """A browser may have added .zip to its name."""
        paths = (self.folder / f"{stem}{suffix}" for stem in (_file_name(name), f"bd{name}") for suffix in ("", ".zip"))
        return next(filter(os.path.isfile, paths), None)


def _file_name(board: str) -> str:
    return f"bd{board.zfill(2) if board.isdecimal() else board}"
