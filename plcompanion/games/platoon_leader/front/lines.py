"""One side's lines to its Friendly Board Edge, from every hex at once."""

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex


class Lines:
    """A line may start in any playable hex, but after that it enters none that is blocked."""

    def __init__(self, edge: Area, playable: Area, blocked: Area) -> None:
        self._blocked = blocked
        # Ring n holds the hexes whose shortest line takes n steps.
        self._rings: list[Area] = []
        ring, rest = edge, playable
        while ring:
            self._rings.append(ring)
            rest -= ring
            ring = (ring - blocked).within(1) & rest
        self.cut_off = rest

    def shortest_from(self, starts: Area) -> Area:
        """Every hex on any shortest line from any of these."""
        found = ring_found = starts.grid.area()
        for ring in reversed(self._rings):
            ring_found = ((ring_found.within(1) - self._blocked) | starts) & ring
            found |= ring_found
        return found

    def trace(self, start: Hex) -> tuple[Hex, ...]:
        """One shortest line, from the hex to the edge; empty if it has none."""
        steps = next((steps for steps, ring in enumerate(self._rings) if start in ring), None)
        if steps is None:
            return ()
        line = [start]
        for ring in reversed(self._rings[:steps]):
            choices = [place for place in line[-1].adjacent() if place in ring and place not in self._blocked]
            # Staying near the start keeps the line from drifting along a hex grain.
            line.append(min(choices, key=lambda place: 3 * (place.x - start.x) ** 2 + (place.y - start.y) ** 2))
        return tuple(line)
