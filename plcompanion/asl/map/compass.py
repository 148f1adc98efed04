"""The sides of the map as it is drawn, and the points of the compass that lie on them."""

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.lists import quoted
from plcompanion.engine.errors import BadInput
from plcompanion.engine.wording import Worded


class Direction(Worded):
    """Clockwise."""

    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"
    LEFT = "left"

    def turned(self, quarters: int) -> "Direction":
        return DIRECTIONS[(DIRECTIONS.index(self) + quarters) % 4]

    def outward(self, place: Hex) -> int:
        """How far towards this side a hex lies."""
        return (-place.y, place.x, place.y, -place.x)[DIRECTIONS.index(self)]

    def along(self, place: Hex) -> int:
        """How far along this side a hex lies, going clockwise round the map."""
        return self.turned(1).outward(place)

    @property
    def arrow(self) -> str:
        return "↑→↓←"[DIRECTIONS.index(self)]


DIRECTIONS = tuple(Direction)
POINTS = ("north", "east", "south", "west")
_ALSO_CALLED = {"up": Direction.TOP, "down": Direction.BOTTOM}


def direction_of(word: str, north: Direction) -> Direction:
    """`word` is a side as drawn, or a point of the compass."""
    return north.turned(POINTS.index(word)) if word in POINTS else Direction(word)


def parse_north(text: str) -> Direction:
    words = [word for word in text.lower().removesuffix(".").split() if word not in ("is", "at", "to", "the", "edge")]
    try:
        return Direction(_ALSO_CALLED.get(word := " ".join(words), word))
    except ValueError:
        raise BadInput(f"North is at the top, right, bottom or left of the map, and not {quoted(text)}.") from None
