from pathlib import Path

import pytest

from plcompanion.ui.app import CompanionApp
from tests.ui.player import ROOMY, SMALL, Player
from tests.ui.scenes import SCENES, perform, stage


@pytest.mark.parametrize("size", [SMALL, ROOMY], ids=["80x24", "120x36"])
@pytest.mark.parametrize("name", SCENES)
def test_screen(name, size, snap_compare, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    folder = Path("saves")

    async def reach(pilot):
        player = Player(pilot)
        await player.settle()
        await perform(SCENES[name], player)

    assert snap_compare(CompanionApp(folder, stage(SCENES[name], folder)), terminal_size=size, run_before=reach)
