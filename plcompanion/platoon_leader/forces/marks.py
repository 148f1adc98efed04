"""What is noted about a counter from one scenario to the next."""

from plcompanion.engine.wording import Worded


class Mark(Worded):
    """Something about a counter that carries over."""

    SHORT_OF_AMMUNITION = "Isolated, Ammunition Shortage"
    ENCIRCLED = "Encircled"
    FANATIC = "Fanatic"
    WOUNDED = "wounded"
    ENGINEERS = "Assault Engineers"
    REVEALED = "revealed Gun"
    EMPLACED = "fortified Gun"
    HEROIC = "heroic"
    IMMOBILE = "immobile"
    ABANDONED = "Abandoned"


ONE_SCENARIO_MARKS = (Mark.SHORT_OF_AMMUNITION, Mark.ENCIRCLED)
EXPOSING_MARKS = frozenset((Mark.WOUNDED, Mark.REVEALED, Mark.EMPLACED, Mark.HEROIC, Mark.IMMOBILE))
"""A loss of that kind of counter is taken to be the one so marked. With any other mark, it is taken to be another."""
