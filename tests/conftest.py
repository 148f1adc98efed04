import platformdirs
import pytest

from plcompanion.store import folder, sealing
from plcompanion.vasl import boards_folder


@pytest.fixture(autouse=True)
def quick_and_contained(monkeypatch, tmp_path_factory):
    """Make passphrases cheap, and keep every test out of the real folders of saves and boards."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setattr(sealing, "COST", sealing.CHEAPEST)
    monkeypatch.setattr(folder, "CHECKOUT", home)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: home / name)
    monkeypatch.setattr(boards_folder, "preferences_file", lambda: home / "VASL")
