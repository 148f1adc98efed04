"""What is settled about a scenario before its sittings."""

from plcompanion.engine.basics.wording import Worded


class Condition(Worded):
    """What 3.7 determines."""

    WEATHER = "Weather"
    EC = "EC"
    WIND = "Wind"
    MOON = "Moon"
    CLOUD = "Cloud"
    NVR = "NVR"


class Obstacle(Worded):
    KNOWN_MINES = "Known minefield"
    HIDDEN_MINES = "Hidden minefield"
    WIRE = "Wire"
    PANJIS = "Panjis"
    ROADBLOCK = "Roadblock"
    ENTRENCHMENT = "Entrenchment"
    RUBBLE = "Rubble"
    SET_DC = "Set DC"
    FLAME = "Flame"


class Ground(Worded):
    BEHIND = "behind the front"
    IN_FRONT_LINE = "in the Front Line"
    BESIDE_FRONT_LINE = "next to it"
