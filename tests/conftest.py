import platformdirs
import pytest

import tests.frozen_values  # noqa: F401  (before any value class is made)

# isort: split
from plcompanion.store.backups import saves_folder as folder
from plcompanion.store.keys import sealing
from plcompanion.vasl import boards_folder


@pytest.fixture(autouse=True)
def quick_and_contained(monkeypatch, tmp_path_factory):
    """Make passphrases cheap, and keep every test out of the real folders of saves and boards."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setattr(sealing, "COST", sealing.CHEAPEST)
    monkeypatch.setattr(folder, "CHECKOUT", home)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: home / name)
    monkeypatch.setattr(boards_folder, "preferences_file", lambda: home / "VASL")
