"""One board of the set-up sheet, large enough to number every hex. Shape alone tells things apart."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from plcompanion.asl.map.boards import Board
from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import find_hex
from plcompanion.asl.map.shapes import STANDARD
from plcompanion.battle.position.markers import FORTIFICATIONS, WRECKS, MarkerKind
from plcompanion.battle.position.model import Position
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.reports.formats.markup import Child, Markup, tag
from plcompanion.reports.platoon_leader.map_svg import ACROSS, DOWN, WHOLE_HEX
from plcompanion.reports.platoon_leader.terrain_svg import hills, terrain_signs

_RIM = 9
"""Room for the other half of a half hex."""
_BLACK, _WHITE = "#000", "#fff"
_COUNTER = 6


class _Sign(NamedTuple):
    """A shape, drawn from the middle of its hex."""

    path: str
    fill: str = "none"
    line: float = 0.5
    dashes: str = "none"
    stroke: str = _BLACK
    is_ground: bool = False

    def at(self, places: Iterable[Hex]) -> Markup | None:
        path = "".join(f"M{x * ACROSS} {y * DOWN}{self.path}" for x, y in sorted(places))
        paint = {"fill": self.fill, "stroke": self.stroke, "stroke_dasharray": self.dashes}
        return tag("path", d=path, stroke_width=self.line, **paint) if path else None


_INNER_HEX = "m-3.7-6.4h7.4l3.7 6.4-3.7 6.4h-7.4l-3.7-6.4z"
_CONTROL = {Side.ALLIED: _Sign(_INNER_HEX, line=0.7), Side.AXIS: _Sign(_INNER_HEX, "#d8d8d8", 0.7, "1.4 1")}
_FORTIFICATION = _Sign("m-6.4 2v-2.8h2.6v2.8", line=0.9)
_WRECK = _Sign("m3.8-1.2 2.6 2.8m0-2.8-2.6 2.8", line=0.9)
_OTHER = _Sign("m4.4 1.9 1.2 1.3-1.2 1.3-1.2-1.3z", _BLACK, 0.1)
_HIDDEN = _Sign("m-4.3-2.1h8.6v7.4h-8.6z", line=0.6, dashes=".9 .7")
_RIVER = _Sign("m-4 5.4q2-2 4 0t4 0", line=0.6, is_ground=True)


@immutable
class BoardMaps:
    front: Front
    position: Position
    hidden: Collection[str]
    """The hexes in which the reader has something hidden."""
    names: Mapping[Side, str]

    def figures(self) -> Iterator[Markup]:
        """Of the boards that have anything on them."""
        signs, stacks = self._signs(), self._stacks()
        used = {*stacks, *(place for _, sign, places in signs if not sign.is_ground for place in places)}
        for board in self.front.layout.boards:
            if used & board.hexes.keys():
                width = board.shape.width / STANDARD.width
                caption = tag("figcaption", f"Board {board.label}", ", turned round" if board.turned else "")
                yield tag("figure", caption, self._drawing(board, signs, stacks), style=f"width:{min(width, 1):.0%}")

    def key(self) -> Markup:
        middle = Hex(0, 0)
        samples = [(f"{self.names[side]} stack of 3", _counters(middle, {side: 3})) for side in SIDES]
        samples += [(meaning, [sign.at([middle])]) for meaning, sign, places in self._signs() if places]
        outline = tag("path", d=f"M0 0{WHOLE_HEX}", fill="none", stroke="#999", stroke_width=0.3)
        entries = (tag("span", _svg("-9 -8 18 16", outline, drawn), meaning) for meaning, drawn in samples)
        return tag("p", entries, class_="signs")

    def _places(self, names: Iterable[str]) -> set[Hex]:
        found = (find_hex(self.front.layout.plan, name) for name in names)
        return {place for place in found if place is not None}

    def _signs(self) -> list[tuple[str, _Sign, set[Hex]]]:
        def marked(kinds: Collection[MarkerKind]) -> set[Hex]:
            return self._places(marker.location.hex for marker in self.position.markers if marker.kind in kinds)

        rivers = {place for river in self.front.layout.rivers for place in river.hexes}
        return [
            *(
                (meaning, _Sign(WHOLE_HEX, fill, 0.3, stroke="#999", is_ground=True), set(area))
                for meaning, fill, area in hills(self.front)
            ),
            *((f"{self.names[side]} control", _CONTROL[side], set(self.front.strategic[side])) for side in SIDES),
            *(
                (meaning, _Sign(f"m0 2{sign.path}", sign.fill, 0.4, stroke=sign.stroke, is_ground=True), set(area))
                for meaning, sign, area in terrain_signs(self.front)
            ),
            ("River", _RIVER, {place for place in rivers if place not in self.front.terrain.known}),
            ("Fortification", _FORTIFICATION, marked(FORTIFICATIONS)),
            ("Wreck", _WRECK, marked(WRECKS)),
            ("Other marker", _OTHER, marked(set(MarkerKind) - {*FORTIFICATIONS, *WRECKS})),
            ("Hidden", _HIDDEN, self._places(self.hidden)),
        ]

    def _stacks(self) -> dict[Hex, Tally[Side]]:
        stacks: defaultdict[Hex, Tally[Side]] = defaultdict(Tally)
        for piece in self.position.pieces.values():
            for place in self._places([piece.location.hex]):
                stacks[place][piece.side] += 1
        return stacks

    def _drawing(
        self, board: Board, signs: Iterable[tuple[str, _Sign, set[Hex]]], stacks: Mapping[Hex, Mapping[Side, int]]
    ) -> Markup:
        layout = self.front.layout
        playable = [place for place in board.hexes if place in layout.playable]
        left, top = board.left * ACROSS, board.top * DOWN
        width, height = board.shape.width * ACROSS, board.shape.depth * DOWN
        grid = "".join(f"M{x * ACROSS} {y * DOWN}{WHOLE_HEX}" for x, y in playable)

        def number(place: Hex) -> Markup:
            """A shared hex goes by the name that the list gives it."""
            name = board.hexes[place] if layout.board(place) is board else layout.name(place)
            size = 3.7 if len(name) < 5 else 2.9
            return tag("text", name, x=place.x * ACROSS, y=f"{place.y * DOWN - 2.7:.1f}", font_size=size)

        return _svg(
            f"{left - _RIM} {top - _RIM} {width + 2 * _RIM} {height + 2 * _RIM}",
            tag("title", f"Board {board.label}"),
            tag("path", d=f"M{left} {top}h{width}v{height}h{-width}z", fill="none", stroke="#bbb", stroke_width=0.3),
            tag("path", d=grid, fill="none", stroke="#999", stroke_width=0.3),
            (sign.at(places.intersection(playable)) for _, sign, places in signs),
            map(number, playable),
            (_counters(place, stacks[place]) for place in playable if place in stacks),
        )


def _svg(frame: str, *content: Child) -> Markup:
    return tag(
        "svg", content, viewBox=frame, role="img", font_family="Helvetica, Arial, sans-serif", text_anchor="middle"
    )


def _counters(place: Hex, counts: Mapping[Side, int]) -> list[Markup | None]:
    """A white square for one side and a black one for the other. They share the width where both are in the hex."""
    present = [side for side in SIDES if side in counts]
    width = _COUNTER if len(present) == 1 else 0.65 * _COUNTER
    drawn: list[Markup | None] = []
    for at, side in enumerate(present):
        x, y = place.x * ACROSS + (at - len(present) / 2) * width, place.y * DOWN - 1.5
        paper, ink = (_WHITE, _BLACK) if side is Side.ALLIED else (_BLACK, _WHITE)
        square = f"M{x:.1f} {y:.1f}h{width:.1f}v{_COUNTER}h{-width:.1f}z"
        size = min(5, 1.6 * width / len(str(counts[side])))
        figure = {"x": f"{x + width / 2:.1f}", "y": f"{y + 4.8:.1f}", "fill": ink, "font_weight": "bold"}
        drawn.append(tag("path", d=square, fill=paper, stroke=_BLACK, stroke_width=0.6))
        drawn.append(tag("text", counts[side], font_size=size, **figure))
    return drawn
