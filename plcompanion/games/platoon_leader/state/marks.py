"""What is noted about a counter from one scenario to the next."""

from plcompanion.asl.counters import State
from plcompanion.engine.basics.wording import Worded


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

STATE_OF = {
    Mark.SHORT_OF_AMMUNITION: State.SHORT_OF_AMMUNITION,
    Mark.ENCIRCLED: State.ENCIRCLED,
    Mark.FANATIC: State.FANATIC,
    Mark.WOUNDED: State.WOUNDED,
    Mark.ENGINEERS: State.ENGINEERS,
    Mark.EMPLACED: State.FORTIFIED,
    Mark.HEROIC: State.HEROIC,
    Mark.IMMOBILE: State.IMMOBILE,
    Mark.ABANDONED: State.ABANDONED,
}
"""A counter on the position bears the state in place of the mark."""
