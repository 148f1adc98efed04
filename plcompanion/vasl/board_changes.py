"""The special rules and overlays that a saved game gives its boards."""

import re
from collections.abc import Mapping

from plcompanion.asl.terrain.kinds import find_kind
from plcompanion.vasl.game_boards import GameBoard


def board_changes(boards: Mapping[str, GameBoard]) -> tuple[list[str], list[str]]:
    """Sentences for those that only change one terrain or level for another, and then the names of the rest."""
    sentences, unknown = [], []
    for label, board in boards.items():
        for rule in board.special_rules:
            if sentence := _sentence(rule, f"board {label}"):
                sentences.append(sentence)
            else:
                unknown.append(rule)
        unknown += (f"overlay {overlay} on board {label}" for overlay in board.overlays)
    return sentences, list(dict.fromkeys(unknown))


def _sentence(rule: str, board: str) -> str:
    """Empty for a rule that the app cannot apply."""
    if (lacking := re.fullmatch("No(.+)", rule)) and (kind := find_kind(lacking[1])):
        return f"{board} has no {kind}"
    if not (swap := re.fullmatch("(.+)To([A-Z].+)", rule)):
        return ""
    old_kind, new_kind, old_level, new_level = find_kind(swap[1]), find_kind(swap[2]), _level(swap[1]), _level(swap[2])
    if old_kind and new_kind:
        return f"{old_kind} on {board} is {new_kind}"
    if old_kind and new_level:
        return f"{old_kind} on {board} is open at {new_level}"
    return f"{old_level} on {board} is {new_level}" if old_level and new_level else ""


def _level(word: str) -> str:
    """VASL writes a minus sign as an underscore."""
    found = re.fullmatch("Level(_?[0-9])", word)
    return f"level {found[1].replace('_', '-')}" if found else ""
