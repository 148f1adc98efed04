"""On Windows the shell leaves `~`, `*` and `?` to the program."""

import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from plcompanion.cli import running
from plcompanion.cli.wildcards import with_paths_expanded
from plcompanion.shelf.library import bundled_cards


@pytest.fixture(autouse=True)
def home(run, monkeypatch, tmp_path):
    """It is the working folder too, and has two cards."""
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    Path("cards [new]").mkdir()
    for name in "ab":
        shutil.copy(bundled_cards()[0], f"cards [new]/{name}.yaml")


@pytest.mark.parametrize("pattern", ["cards [new]/*.yaml", "~/cards [new]/?.yaml"])
def test_a_pattern_checks_every_card_that_it_fits(run, monkeypatch, pattern):
    class Windows(SimpleNamespace):
        def __getattr__(self, name):
            return getattr(sys, name)

    monkeypatch.setattr(running, "sys", Windows(platform="win32"))
    assert run("cards", "check", pattern).out.count("has no errors") == 2


@pytest.mark.parametrize(
    "line", [["cards", "check", "*.yml"], ["~Crete"], ["100%PATH%"], ["counters", "2", "*", "467"]]
)
def test_other_words_are_left_as_they_are(line):
    assert with_paths_expanded(line) == line
