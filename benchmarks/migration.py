"""Saves of format 1, played by the release that wrote it. It needs this repository's history."""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from time import perf_counter

from campaigns import lengthened

from plcompanion.engine.basics.sides import Side
from plcompanion.store.file.session import Session

FORMAT_1_RELEASE = "bc309b5"
_SETTLE = """
from random import Random
from plcompanion.card.library import find_card
file = find_card("armored-stand")
print(file.settled("CG II", file.plausible("CG II", Random(0))))
"""


def write_old_save(folder: Path, seed: int, times: int) -> Path:
    """With its kept copies, stopped before its last scenario."""
    release, card, save = folder / "release", folder / f"old {times}.yaml", folder / f"old {times}.plsave"
    if not release.exists():
        archive = subprocess.check_output(["git", "archive", FORMAT_1_RELEASE], cwd=Path(__file__).parents[1])
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(release, filter="data")

    def run(*arguments: object) -> str:
        command, env = [sys.executable, *map(str, arguments)], os.environ | {"PYTHONPATH": str(release)}
        return subprocess.check_output(command, cwd=release, env=env, encoding="utf-8")

    card.write_text(lengthened(run("-c", _SETTLE), times), encoding="utf-8")
    run("-m", "plcompanion", "simulate", card, "--seed", seed, "--until", 15 * times - 1, "--save", save)
    return save


def time_first_unlock(save: Path) -> float:
    with Session.open(save) as session:
        key, began = session.find_key(Side.AXIS, "axis"), perf_counter()
        session.unlock(key)
        return (perf_counter() - began) * 1000
