"""Finds the save that a command line names."""

from collections.abc import Iterable
from pathlib import Path

from plcompanion.engine.errors import BadInput
from plcompanion.engine.spelling import fold, likely
from plcompanion.store.folder import SUFFIX, list_saves


def find_save(text: str, folder: Path, commands: Iterable[str] = ()) -> Path:
    """A path, a file in the folder of saves, or a campaign's name as Home lists it."""
    for path in (Path(text), Path(text + SUFFIX), folder / text, folder / (text + SUFFIX)):
        if path.is_file():
            return path
    saves = list_saves(folder)
    files = (save for save in saves if save.path != folder)  # A folder that cannot be read lists itself.
    named = [save.path for save in files if fold(text) in (fold(save.name), fold(save.path.stem))]
    if len(named) > 1:
        raise BadInput(f"{len(named)} saves are called {text!r}: give the file's name, such as {named[0].name!r}.")
    if named:
        return named[0]
    if Path(text).is_dir():
        raise BadInput(f"{text!r} is a folder, not a save; a folder of saves goes after --saves.")
    if Path(text).suffix or len(Path(text).parts) > 1:
        raise BadInput(f"There is no save at {text}.")
    hint = likely(text, [*(save.name for save in saves), *commands], f"the saves are in {folder}.")
    raise BadInput(f"There is no {'command or ' if commands else ''}save called {text!r}: {hint}")
