"""Photograph the real app for the manual: python -m docs.pictures [FOLDER COLUMNS ROWS [SCENE...]]

A SCENE is one from tests/ui/scenes.py, "all" for all of those, or "first-evening" for the pictures of that page.
"""

import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from docs.first_evening import PAGE, walk
from plcompanion.store.keys import sealing
from tests.ui.player import play
from tests.ui.scenes import SCENES, perform, stage

WALK = "first-evening"
MANUAL = (WALK, "cp_roll", "shop", "lay_out", "battle", "map", "terrain", "vasl_game", "scenario_turn")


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
    size = int(columns), int(rows)
    for name in SCENES if names == ("all",) else names or MANUAL:
        if name == WALK:
            pictures = walk(PAGE.read_text(encoding="utf-8"), size)
        else:
            pictures = {f"{name}.svg": photograph(name, size)}
        for file, svg in pictures.items():
            path = Path(folder, file)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
