"""Times VASL's files through the screens and the commands, on boards and games that are made up afresh."""

import sys
from pathlib import Path
from random import Random

from terminal import Terminal

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.vasl import files

BOARDS = [f"{number:02}" for number in range(1, 13)]
_HEXES = [f"{hexrow}{number}" for hexrow in files.HEXROWS for number in range(1, 10)]
_STACKS = (
    ("ge", "5-4-8 Esq", "LMG", "9-1"),
    ("ge", "broken 4-6-8 Esq", "malf MMG", "SdKfz 2 vca3"),
    ("br", "4-5-7 1sq", "51 MTR", "Mark VIB vca2 tca3 BU"),
    ("al", "4-3-7 Gsq", "2-2-7 Ghs", "Wnd 8-0"),
)
_LAYERS = (("broken +,broken +", -1), ("Fanatic +", -1), ("Berserk +", -1), (",,,", 1)) * 2
"""A real counter has about as many."""


def write_boards(folder: Path, chance: Random) -> None:
    codes = (files.WOODS, files.WOODS, files.BUILDING, files.GRAIN, files.ROAD, files.ORCHARD, files.STREAM)
    for name in BOARDS:
        board = files.Board()
        for place in chance.sample(_HEXES, 200):
            board.paint(place, chance.choice(codes), chance.choice((0, 0, 1, 2)), size=chance.randint(20, 50))
        board.save(folder, name)


def write_game(path: Path, counters: int, chance: Random) -> Path:
    """Cemetery Hill's counters on eight boards."""
    game = files.Game(*BOARDS[4:])
    for _ in range(counters // 3):
        nationality, *names = chance.choice(_STACKS)
        where = chance.choice((*(f"{int(board)}{chance.choice(_HEXES)}" for board in BOARDS[4:]), "bin"))
        counters = files.pieces(nationality, *names, layers=_LAYERS)
        for vehicle in (counter for counter in counters if " vca" in counter.name):
            vehicle.properties = {"tCVP": 5, "tankmod": 0}
        game.put(where, *counters)
    return game.save(path)


def time_import(terminal: Terminal, game: Path) -> dict[str, float]:
    """In milliseconds. The first takes in the reading of the game's boards."""
    terminal.send("ctrl+o")
    terminal.paste(str(game))
    reading = terminal.press_until("enter", "North is at")
    slowest = terminal.press("ctrl+s")
    while "take it" not in terminal.text:
        terminal.send("down")
        slowest = max(slowest, terminal.press("enter"))
    return {
        "Read in the app, with eight boards": reading,
        "Slowest question, or what differs": slowest,
        "Taking it": terminal.press_until("enter", "VASL game"),
    }
