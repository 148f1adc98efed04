"""The special rules and overlays that a saved game gives its boards."""

import re
from collections.abc import Mapping

from plcompanion.asl.terrain.kinds import find_kind
from plcompanion.vasl.game_boards import GameBoard


def board_changes(boards: Mapping[str, GameBoard]) -> tuple[list[str], list[str]]:
    """Sentences for those that only change one terrain for another, and then the names of the rest."""
    sentences, unknown = [], []
    for label, board in boards.items():
        for rule in board.special_rules:
            lacking, swap = re.fullmatch("No(.+)", rule), re.fullmatch("(.+)To([A-Z].+)", rule)
            if lacking and (kind := find_kind(lacking[1])):
                sentences.append(f"board {label} has no {kind}")
            elif swap and (old := find_kind(swap[1])) and (new := find_kind(swap[2])):
                sentences.append(f"{old} on board {label} is {new}")
            else:
                unknown.append(rule)
        unknown += (f"overlay {overlay} on board {label}" for overlay in board.overlays)
    return sentences, list(dict.fromkeys(unknown))
