"""Photograph the real app for the manual: python -m docs.pictures [FOLDER COLUMNS ROWS [SCENE...]]"""

import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from plcompanion.store import sealing
from tests.ui.player import play
from tests.ui.scenes import SCENES, perform, stage

MANUAL = ("cp_roll", "shop", "ticks", "battle", "map", "pull_list", "terrain", "vasl_game", "scenario_turn")


def photograph(name: str, size: tuple[int, int]) -> str:
    async def script(player):
        await perform(SCENES[name], player)
        await player.pilot.pause()
        return player.app.export_screenshot(title="plcompanion", simplify=True)

    with TemporaryDirectory() as scratch, chdir(scratch):
        folder = Path("saves")
        return play(script, folder, stage(SCENES[name], folder), size)


def main(folder: str = "docs/pictures", columns: str = "80", rows: str = "24", *names: str) -> None:
    sealing.COST = sealing.CHEAPEST
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in SCENES if names == ("all",) else names or MANUAL:
        Path(folder, f"{name}.svg").write_text(photograph(name, (int(columns), int(rows))), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
