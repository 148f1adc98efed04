"""A figure on a card that the players may change when a game starts."""

from enum import StrEnum

from plcompanion.engine.basics.immutable import immutable


class Certainty(StrEnum):
    PRINTED = "printed"
    DOUBTFUL = "doubtful"
    MISSING = "missing"


@immutable
class Figure:
    path: str
    label: str
    text: str
    """As the card file has it, without its marking. Empty when missing."""
    status: Certainty = Certainty.PRINTED
    note: str = ""
    """Why it is doubtful or missing."""
    suggestion: str = ""
    """An answer to offer for a missing figure."""
    is_chart: bool = False
    """It is printed once for the whole game, so what its owner types serves every card."""
