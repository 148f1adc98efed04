import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from plcompanion.store.backups import saves_folder as folder
from plcompanion.store.backups.saves_folder import Listing, kept_copies, list_saves, new_save_path, saves_folder
from plcompanion.store.file.save_file import HomeLine
from tests.store.saves import leave_hot_journal, new_save, played_save


def test_the_folder_is_the_override_then_the_checkouts_then_the_users(tmp_path):
    home = folder.CHECKOUT
    assert saves_folder(None) == home / "plcompanion" / "saves"
    (home / "pyproject.toml").touch()
    (home / "saves").mkdir()
    assert saves_folder(None) == home / "saves"
    assert saves_folder(tmp_path) == tmp_path


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Cemetery Hill", "Cemetery Hill"),
        ("../../up", "up"),
        ("/top/level", "top level"),
        ("C:\\Crete\\1941", "C Crete 1941"),
        ('a<b>:"c"|?*', "a b c"),
        ("..", "Campaign"),
        ("", "Campaign"),
        (".hidden.", "hidden"),
        ("--help", "help"),
        ("a\0b\nc\x1b\udcff", "a b c"),
        ("Cre\u0300te", "Cr\u00e8te"),
        ("硫黄島 हिन्दी", "硫黄島 हिन्दी"),
        ("NUL", "NUL campaign"),
        ("com¹", "com¹ campaign"),
        ("con.txt", "con txt"),
        ("x" * 5000, "x" * 80),
        ("島" * 5000, "島" * 26),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_any_name_makes_a_save_inside_the_folder(tmp_path, name, stem):
    path = new_save_path(tmp_path, name)
    assert path == tmp_path / f"{stem}.plsave"
    with new_save(path) as save:
        save.keep_copy(1)
    assert [listing.problem for listing in list_saves(tmp_path)] == [None]
    assert len(kept_copies(path)) == 1


def test_the_same_name_in_any_case_or_composition_gets_a_number(tmp_path):
    (tmp_path / "CRE\u0300TE.PLSAVE").touch()
    assert new_save_path(tmp_path, "Crète").name == "Crète 2.plsave"
    (tmp_path / "Crète 2.plsave").touch()
    assert new_save_path(tmp_path, "crète").name == "crète 3.plsave"


def test_saves_are_listed_newest_first(tmp_path):
    for name, modified in (("a", 2000), ("b", 3000), ("c", 1000)):
        with new_save(tmp_path / f"{name}.plsave") as save:
            save.write(standing=HomeLine(f"at {name}"))
        os.utime(save.path, (modified, modified))
    (tmp_path / "notes.txt").touch()
    (tmp_path / "._a.plsave").touch()
    listings = list_saves(tmp_path)
    assert [listing.standing for listing in listings] == ["at b", "at a", "at c"]
    assert replace(listings[0], summary=None) == Listing(
        tmp_path / "b.plsave", "Crete", "Cemetery Hill", "at b", 3000, None
    )


def test_bad_and_busy_files_do_not_stop_the_rest(tmp_path):
    played_save(tmp_path)
    (tmp_path / "empty.plsave").touch()
    (tmp_path / "folder.plsave").mkdir()
    with closing(sqlite3.connect(played_save(tmp_path, "busy.plsave"))) as other:
        other.execute("BEGIN EXCLUSIVE")
        problems = {listing.name: listing.problem for listing in list_saves(tmp_path)}
    assert problems.pop("Crete") is None
    assert problems.pop("busy") == "busy.plsave is busy in another program; try again in a moment."
    assert problems.pop("empty") == "empty.plsave is damaged: it is empty."
    assert "not a plcompanion save" in problems.pop("folder")


def test_a_save_left_half_written_by_a_kill_is_listed_as_last_saved(tmp_path):
    leave_hot_journal(played_save(tmp_path))
    [listing] = list_saves(tmp_path)
    assert (listing.standing, listing.problem) == ("before scenario 1", None)


def test_a_missing_folder_is_empty_and_an_unusable_one_says_so(tmp_path):
    assert list_saves(tmp_path / "saves") == []
    (tmp_path / "saves").touch()
    assert "not a folder" in list_saves(tmp_path / "saves")[0].problem


def test_listing_needs_only_the_standard_library():
    code = "import sys, plcompanion.store.backups.saves_folder; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"sqlalchemy", "pydantic", "nacl", "platformdirs"} & set(loaded)
