"""Plays first-evening.md through the real screens. The page is the only list of the walk's keys.

The first column of each table is pressed, words in bold must then be on screen, and a picture is taken where the page
shows one.
"""

import re
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.ui.player import SMALL, Player, play

PAGE = Path(__file__).with_name("first-evening.md")
RECOVERY_CODE = "7KXA-40MW-C2HP-9TVE-R6JN"

_KEYS = {"Enter": "enter", "Space": "space", "Esc": "escape"}
_MOVE = re.compile(r"`[^`]+`|Down to \*[^*]+\*|[^,\s][^,]*")
_ROW = re.compile(r"\| (?!Press or type)(.+?) \|")
_PICTURE = re.compile(r"!\[.*\]\(pictures/(.+)\)")
_LONGEST_LIST = 40


@dataclass(frozen=True)
class Passage:
    """A table's row or a paragraph."""

    moves: list[str]
    quotations: list[str]
    picture: str | None


def passages(page: str) -> Iterator[Passage]:
    for text in re.split(r"\n\n|\n(?=\|)", page):
        row, picture = _ROW.match(text), _PICTURE.match(text)
        quotations = re.findall(r"\*\*(.+?)\*\*", " ".join(text.split()))
        yield Passage(_MOVE.findall(row[1]) if row else [], quotations, picture[1] if picture else None)


def walk(page: str, size: tuple[int, int] = SMALL) -> dict[str, str]:
    """Returns each picture as SVG, by its path under pictures/. Fails where the page and the app disagree."""

    async def script(player: Player) -> dict[str, str]:
        pictures = {}
        for passage in passages(page):
            for move in passage.moves:
                await _make(move, player)
            player.sees(*passage.quotations)
            if passage.picture:
                await player.pilot.pause()
                pictures[passage.picture] = player.app.export_screenshot(title="plcompanion", simplify=True)
        return pictures

    # A fixed code and a relative folder keep the pictures the same on every run and every machine.
    fixed_code = patch("plcompanion.store.keys.recovery.new_code", return_value=RECOVERY_CODE)
    with TemporaryDirectory() as scratch, chdir(scratch), fixed_code:
        return play(script, Path("saves"), size=size)


async def _make(move: str, player: Player) -> None:
    if move.startswith("`"):
        await player.type(move.strip("`"))
    elif move.startswith("Down to "):
        await _go_down_to(move.split("*")[1], player)
    else:
        await player.press(_KEYS[move])
    await player.until(lambda: "Sealing…" not in player.text and "Unlocking…" not in player.text)
    await player.settle()


async def _go_down_to(words: str, player: Player) -> None:
    for _ in range(_LONGEST_LIST):
        await player.press("down")
        if any(words in line.partition("› ")[2] for line in player.lines):
            return
    raise AssertionError(f"Down never reaches {words!r}:\n{player.text}")
