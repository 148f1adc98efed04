"""The sides of the map as it is drawn, and the points of the compass that lie on them."""

from collections.abc import Iterable

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.lists import quoted
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.wording import Worded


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

    def beyond(self, landmark: Iterable[Hex], places: Iterable[Hex], *, inclusive: bool) -> set[Hex]:
        """A hex is south of a river if the river lies due north of it, and nowhere due south."""
        furthest = {self.along(place): self.outward(place) for place in sorted(landmark, key=self.outward)}

        def is_beyond(place: Hex) -> bool:
            along = self.along(place)
            # Hexes zigzag, so what is in line with one may lie a step to either side.
            in_line = [along] if along in furthest else [at for at in (along - 1, along + 1) if at in furthest]
            return bool(in_line) and all(self.outward(place) + inclusive > furthest[at] for at in in_line)

        return set(filter(is_beyond, places))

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
