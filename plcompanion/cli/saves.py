"""Finds the save that a command line names."""

from collections.abc import Iterable
from pathlib import Path

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold, likely
from plcompanion.store.backups.saves_folder import SUFFIX, list_saves


def find_save(text: str, folder: Path, commands: Iterable[str] = ()) -> Path:
    """A path, a file in the folder of saves, or a campaign's name as Home lists it."""
    for path in (Path(text), folder / text):
        if path.is_file():
            return path
    saves = list_saves(folder)
    files = (save for save in saves if save.path != folder)  # A folder that cannot be read lists itself.
    named = [save.path for save in files if fold(text) in (fold(save.name), fold(save.path.stem))]
    if Path(text + SUFFIX).is_file() and not any(map(Path(text + SUFFIX).samefile, named)):
        named.insert(0, Path(text + SUFFIX))
    elif not named and (folder / (text + SUFFIX)).is_file():
        named = [folder / (text + SUFFIX)]
    if len(named) > 1:
        listed = ", ".join(repr(str(path)) for path in named)
        raise BadInput(f"{len(named)} saves are called {text!r}, so give the file: {listed}.")
    if named:
        return named[0]
    if Path(text).is_dir():
        raise BadInput(f"{text!r} is a folder, not a save; a folder of saves goes after --saves.")
    if Path(text).suffix or len(Path(text).parts) > 1:
        raise BadInput(f"There is no save at {text}.")
    hint = likely(text, [*(save.name for save in saves), *commands], f"the saves are in {folder}.")
    raise BadInput(f"There is no {'command or ' if commands else ''}save called {text!r}: {hint}")
