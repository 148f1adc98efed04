"""A file's path, as each terminal pastes it."""

import shlex
import sys
from pathlib import Path

import pytest

from plcompanion.flows.common.paths import dropped_file, dropped_game, typed_path

NAME = "My Cards/Hell's Corner (2) & more"
PASTES = {
    "plain": str,
    "double quotes": lambda path: f'"{path}"',
    "single quotes": lambda path: f"{shlex.quote(str(path))} ".replace("'\"'\"'", r"'\''"),
    "URL": Path.as_uri,
}
if sys.platform != "win32":
    PASTES["backslashes"] = lambda path: "".join(f"\\{each}" if each in " '()&" else each for each in str(path)) + " "


@pytest.mark.parametrize("pasted", PASTES.values(), ids=PASTES)
def test_a_dropped_file_is_found(tmp_path, pasted):
    save, game = tmp_path / f"{NAME}.plsave", tmp_path / f"{NAME}.vsav"
    assert dropped_file(pasted(save)) == save
    assert dropped_game(pasted(game)) == game


def test_the_home_folder_may_be_followed_by_this_systems_separator():
    assert typed_path(str(Path("~", "Documents", "roster")), ".csv") == Path.home() / "Documents" / "roster.csv"
