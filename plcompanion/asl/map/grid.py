"""Sets of hexes as bitboards: one Python int holds the whole map, and six shifts move all of it by a hex."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from plcompanion.asl.map.hexes import Hex


class Grid:
    """Numbers every place in a rectangle, from (0, 0) to (right, bottom). `right` is even."""

    def __init__(self, right: int, bottom: int) -> None:
        self.right, self.bottom = right, bottom
        # Odd, so that halving loses nothing; two spare columns stop a shift from wrapping round.
        self._stride = right + 3
        self._everywhere = self.area(Hex(x, y) for y in range(bottom + 1) for x in range(1 - y % 2, right + 1, 2)).bits

    def bit(self, place: Hex) -> int:
        x, y = place
        if 0 <= x <= self.right and 0 <= y <= self.bottom and (x + y) % 2:
            return 1 << (y * self._stride + x) // 2
        return 0

    def place(self, index: int) -> Hex:
        y, x = divmod(2 * index + 1, self._stride)
        return Hex(x, y)

    def area(self, places: Iterable[Hex] = ()) -> "Area":
        bits = 0
        for place in places:
            bits |= self.bit(place)
        return Area(self, bits)

    def spread(self, bits: int) -> int:
        column, short = self._stride, self._stride // 2
        sideways = bits << short | bits >> short | bits << short + 1 | bits >> short + 1
        return (bits | sideways | bits << column | bits >> column) & self._everywhere


@dataclass(frozen=True, slots=True)
class Area:
    """A set of hexes on one grid. It iterates from the top row down."""

    grid: Grid
    bits: int

    def __contains__(self, place: Hex) -> bool:
        return bool(self.bits & self.grid.bit(place))

    def __iter__(self) -> Iterator[Hex]:
        bits = self.bits
        while bits:
            lowest = bits & -bits
            yield self.grid.place(lowest.bit_length() - 1)
            bits ^= lowest

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __or__(self, other: "Area") -> "Area":
        return Area(self.grid, self.bits | other.bits)

    def __and__(self, other: "Area") -> "Area":
        return Area(self.grid, self.bits & other.bits)

    def __sub__(self, other: "Area") -> "Area":
        return Area(self.grid, self.bits & ~other.bits)

    def __repr__(self) -> str:
        return f"<Area of {len(self)} hexes>"

    def within(self, distance: int) -> "Area":
        """Every place within so many hexes of this area, playable or not."""
        bits = self.bits
        for _ in range(min(distance, self.grid.right + self.grid.bottom)):  # No two places are further apart.
            bits = self.grid.spread(bits)
        return Area(self.grid, bits)

    def joined_to(self, seed: "Area") -> "Area":
        """The part of this area that can be reached from the seed without leaving it."""
        part = seed & self
        while (grown := part.within(1) & self) != part:
            part = grown
        return part
