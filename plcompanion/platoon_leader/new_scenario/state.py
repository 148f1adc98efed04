"""What is settled about a scenario before its sittings."""

from plcompanion.engine.wording import Worded


class Condition(Worded):
    """What 3.7 determines."""

    WEATHER = "Weather"
    EC = "EC"
    WIND = "Wind"
    MOON = "Moon"
    CLOUD = "Cloud"
    NVR = "NVR"
