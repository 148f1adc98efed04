"""The phases of a player turn (A3)."""

from plcompanion.engine.wording import Worded


class Phase(Worded):
    RALLY = "RPh"
    PREP_FIRE = "PFPh"
    MOVEMENT = "MPh"
    DEFENSIVE_FIRE = "DFPh"
    ADVANCING_FIRE = "AFPh"
    ROUT = "RtPh"
    ADVANCE = "APh"
    CLOSE_COMBAT = "CCPh"
