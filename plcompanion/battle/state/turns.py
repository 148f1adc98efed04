"""Game turns, player turns and their phases (A3)."""

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.wording import Worded


class Phase(Worded):
    RALLY = "RPh"
    PREP_FIRE = "PFPh"
    MOVEMENT = "MPh"
    DEFENSIVE_FIRE = "DFPh"
    ADVANCING_FIRE = "AFPh"
    ROUT = "RtPh"
    ADVANCE = "APh"
    CLOSE_COMBAT = "CCPh"


@immutable
class Arrival:
    side: Side
    turn: int
    text: str
    or_later: bool = False

    @property
    def words(self) -> str:
        return f"turn {self.turn}{' or later' if self.or_later else ''}: {self.text}"
