"""The questions with which any game reveals a hidden record."""

from collections.abc import Sequence

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.questions.base import Notice, Option, Ticks

WRITE_HIDDEN, REVEAL_HIDDEN, OWN_STACKS = "hide", "reveal", "own-stacks"
"""The ids of the steps that write them, show them, and write them from a VASL game."""


def confirm_reveal(shown: str) -> Notice:
    return Notice("confirm", f"Your opponent will see this, and nothing else:\n{shown}", "Reveal", grave=True)


def ask_what_to_reveal(options: Sequence[Option]) -> Ticks:
    if not options:
        raise BadInput("You have no hidden record left to reveal.")
    text = "Tick what to reveal. Your opponent sees those, each with its proof, and nothing else."
    return Ticks("which", text, tuple(options), grave="Reveal")
