"""The version is written once, and says which saves it can open."""

import re
from pathlib import Path

from plcompanion import __version__
from plcompanion.store.database.checks import FORMAT_VERSION

CHANGELOG = Path(__file__).parents[2] / "CHANGELOG.md"


def test_the_command_prints_the_version_at_the_top_of_the_changelog(run):
    latest, *earlier = re.findall(r"^## (.+)", CHANGELOG.read_text(encoding="utf-8"), re.MULTILINE)
    assert run("--version").out == f"plcompanion {latest}\n"
    assert latest not in earlier


def test_a_new_save_format_takes_a_new_major_version():
    major, _minor, _patch = __version__.split(".")
    assert int(major) >= FORMAT_VERSION
