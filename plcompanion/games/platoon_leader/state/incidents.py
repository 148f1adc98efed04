"""What a battle leaves on record."""

from plcompanion.engine.basics.wording import Worded


class Incident(Worded):
    MASSACRE = "Massacre"
    SURF = "Surf"
