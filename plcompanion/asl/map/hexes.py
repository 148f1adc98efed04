"""Hex geometry, knowing nothing of boards."""

from typing import NamedTuple

# Clockwise from the top.
STEPS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Hex(NamedTuple):
    """A place on the table: x counts hexrows from the left, y half hexes from the top, and x + y is odd.

    Places shift when the boards are laid out anew, so save a hex by its name.
    """

    x: int
    y: int

    def adjacent(self) -> list["Hex"]:
        """The six places around, clockwise from the top, on a board or not."""
        return [Hex(self.x + dx, self.y + dy) for dx, dy in STEPS]

    def distance(self, other: "Hex") -> int:
        across, down = abs(self.x - other.x), abs(self.y - other.y)
        return across + max(0, (down - across) // 2)


def straight_line(start: Hex, end: Hex) -> list[Hex]:
    """An unbroken run of hexes from start to end, as near to a taut thread as hexes allow."""

    def stray(place: Hex) -> int:
        return abs((end.x - start.x) * (place.y - start.y) - (end.y - start.y) * (place.x - start.x))

    line = [start]
    for left in reversed(range(start.distance(end))):
        line.append(min((place for place in line[-1].adjacent() if place.distance(end) == left), key=stray))
    return line
