"""A front as an inline SVG. Hatching and shape carry the meaning, so that it prints well in black and white."""

from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from plcompanion.asl.map.compass import DIRECTIONS
from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.layout import Layout
from plcompanion.asl.map.shapes import HEXROWS
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.reports.platoon_leader.terrain_svg import hills, terrain_signs

Point = tuple[int, int]

# Whole numbers keep the paths short, and 7 to 4 is within a hundredth of a true hex.
ACROSS, DOWN = 12, 7
# Clockwise from the top left, so that side n of a hex faces its neighbour n.
CORNERS = ((-4, -7), (4, -7), (8, 0), (4, 7), (-4, 7), (-8, 0))
MARGIN = 22
KEY_WIDTH, KEY_HEIGHT = 195, 20
INK = {Side.ALLIED: "#1d5c96", Side.AXIS: "#a03c22"}
WASH = {Side.ALLIED: "#d9e7f5", Side.AXIS: "#f3d6ca"}
HATCH = {Side.ALLIED: "M0 2h4", Side.AXIS: "M2 0v4"}
# Both show where the sides share an edge.
EDGE = {Side.ALLIED: 'stroke-width="4"', Side.AXIS: 'stroke-width="6" stroke-dasharray="0 8" stroke-linecap="round"'}
STRATEGIC = {Side.ALLIED: "m-4 0a4 4 0 100-.1", Side.AXIS: "m0-5 5 9h-10z"}
_BESIDE_TERRAIN = {Side.ALLIED: "m1.7-3.5a2.8 2.8 0 100-.1", Side.AXIS: "m4.5-7 3.4 6h-6.8z"}
WHOLE_HEX = "m-4-7h8l4 7-4 7h-8l-4-7z"
BRIDGE = "m-7-7 2 2h10l2-2m0 14-2-2h-10l-2 2"
WAVE = "m-5 0q2.5-4 5 0t5 0"


class _Feature(NamedTuple):
    meaning: str
    path: str
    paint: str
    sample: str = WHOLE_HEX


def map_svg(front: Front, names: Mapping[Side, str], *, key: int | str, title: str = "The front") -> str:
    """`key`, such as the scenario's number, must differ between the maps on one page: it goes into every id."""
    layout, prefix = front.layout, f"map{str(key).encode().hex()}-"
    width = max(layout.grid.right * ACROSS, 2 * KEY_WIDTH)
    features = [feature for feature in _features(front, names, prefix) if feature.path]
    columns, top = width // KEY_WIDTH, layout.grid.bottom * DOWN + MARGIN + 14
    legend = []
    explained = [feature for feature in features if feature.meaning]
    for number, feature in enumerate(explained):
        x, y = number % columns * KEY_WIDTH + 8, top + number // columns * KEY_HEIGHT
        legend.append(f'<path d="M{x} {y}{feature.sample}" {feature.paint}/>')
        legend.append(f'<text x="{x + 14}" y="{y + 4}">{escape(feature.meaning)}</text>')
    height = top + ceil(len(explained) / columns) * KEY_HEIGHT
    frame = f"{-MARGIN} {-MARGIN} {width + 2 * MARGIN} {height + MARGIN}"
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="{frame}" font-family="sans-serif"',
            f' font-size="11" stroke-linejoin="round" style="width:100%;max-width:{2 * width}px;background:#fff">',
            f"<title>{escape(title)}</title><defs>{''.join(_patterns(prefix))}</defs>",
            f'<path d="{_outline(layout.playable)}" fill="url(#{prefix}grid)" stroke="#888"/>',
            *(f'<path d="{feature.path}" {feature.paint}/>' for feature in features),
            *_boards(layout),
            _north(layout),
            *legend,
            "</svg>",
        ]
    )


def _features(front: Front, names: Mapping[Side, str], prefix: str) -> Iterator[_Feature]:
    """From the bottom layer up."""
    layout = front.layout
    water = ice = crossings = layout.grid.area()
    for river in layout.rivers:
        if river.frozen:
            ice |= river.hexes
        else:
            water |= river.hexes
        crossings |= river.crossings

    def stamped(meaning: str, area: Area, shape: str, paint: str) -> _Feature:
        return _Feature(meaning, "".join(f"M{x * ACROSS} {y * DOWN}{shape}" for x, y in area), paint, shape)

    yield _Feature("Unplayable", _outline(layout.hexes - layout.playable), 'fill="#e4e4e4"')
    for meaning, fill, area in hills(front):
        yield _Feature(meaning, _outline(area), f'fill="{fill}"')
    for side in SIDES:
        paint = f'fill="url(#{prefix}{side}-corridor)" stroke="{INK[side]}" stroke-width=".6" stroke-dasharray="2 2"'
        yield _Feature(f"{names[side]} corridor", _outline(front.corridor[side] & front.mlr[side]), paint)
    for side in SIDES:
        paint = f'fill="url(#{prefix}{side})" stroke="{INK[side]}"'
        yield _Feature(f"{names[side]} controlled terrain", _outline(front.controlled[side]), paint)
    yield _Feature("No Man's Land", _outline(front.no_mans_land), f'fill="url(#{prefix}both)" stroke="#333"')
    for _, _, area in hills(front):  # Again, since the clusters cover them.
        yield _Feature("", _outline(area), 'fill="none" stroke="#8a6426" stroke-width="1.2"')
    for meaning, sign, area in terrain_signs(front):
        yield stamped(
            meaning, area - water - ice, sign.path, f'fill="{sign.fill}" stroke="{sign.stroke}" stroke-width=".7"'
        )
    yield stamped("River", water, WAVE, 'fill="none" stroke="#0a6f8f" stroke-width="2.5"')
    yield stamped("Frozen river", ice, WAVE, 'fill="none" stroke="#0a6f8f"')
    yield stamped("Bridge or ford", crossings, BRIDGE, 'fill="none" stroke="#000" stroke-width="1.5"')
    for side in SIDES:
        paint = f'fill="none" stroke="{INK[side]}" {EDGE[side]}'
        rim = _outline(layout.edge[side], facing_none_of=layout.playable)
        yield _Feature(f"{names[side]} board edge", rim, paint, "m-8 0h16")
    for side in SIDES:
        paint = f'fill="{INK[side]}" stroke="#fff" stroke-width=".8"'
        shape = _BESIDE_TERRAIN[side] if front.terrain.known else STRATEGIC[side]
        yield stamped(f"{names[side]} Strategic hex", front.strategic[side], shape, paint)
    unheld = front.by_terrain.hexes - front.strategic[Side.ALLIED] - front.strategic[Side.AXIS]
    yield stamped(
        "Strategic, not held", unheld, "m4.5-6 2.5 2.5-2.5 2.5-2.5-2.5z", 'fill="#fff" stroke="#000" stroke-width=".7"'
    )
    pockets = front.pockets[Side.ALLIED] | front.pockets[Side.AXIS]
    yield _Feature("Isolated", _outline(pockets), 'fill="none" stroke="#000" stroke-width="3"')


def _north(layout: Layout) -> str:
    """An arrow in the margin at the top left."""
    degrees = 90 * DIRECTIONS.index(layout.plan.north)
    return (
        f'<g transform="translate(-13 -14)"><title>North is at the {layout.plan.north}</title>'
        f'<path d="M0-7 4 7 0 4-4 7z" transform="rotate({degrees})"/><text x="9" y="3" font-weight="bold">N</text></g>'
    )


def _outline(area: Area, facing_none_of: Area | None = None) -> str:
    """The hexsides around an area, chained end to end. Holes run the other way round, so they stay unfilled."""
    inside = set(facing_none_of or area)
    onward: dict[Point, Point] = {}
    for place in area:
        for beyond, ends in zip(place.adjacent(), pairwise((*CORNERS, CORNERS[0])), strict=True):
            if beyond not in inside:
                start, end = ((place.x * ACROSS + dx, place.y * DOWN + dy) for dx, dy in ends)
                onward[start] = end
    path = []
    # A chain that is not a loop has to be drawn from its head.
    for point in [*sorted(onward.keys() - onward.values()), *onward]:
        steps = []
        x, y = point
        while (x, y) in onward:
            to = onward.pop((x, y))
            steps.append(f"{to[0] - x} {to[1] - y}")
            x, y = to
        if steps:
            path.append(f"M{point[0]} {point[1]}l{' '.join(steps)}{'z' if (x, y) == point else ''}")
    return "".join(path).replace(" -", "-")


def _patterns(prefix: str) -> Iterator[str]:
    def pattern(name: str, size: Point, wash: str, lines: str, ink: str) -> str:
        box = f'width="{size[0]}" height="{size[1]}"'
        return (
            f'<pattern id="{prefix}{name}" {box} patternUnits="userSpaceOnUse"><rect {box} fill="{wash}"/>'
            f'<path d="{lines}" fill="none" stroke="{ink}" stroke-width=".6"/></pattern>'
        )

    yield pattern("grid", (2 * ACROSS, 2 * DOWN), "#fff", "M0 0h4l4 7-4 7H0M8 7h8m8-7h-4l-4 7 4 7h4", "#d4d4d4")
    yield pattern("both", (5, 5), "#ddd", "M0 0l5 5M5 0 0 5", "#333")
    for side in SIDES:
        yield pattern(side, (4, 4), WASH[side], HATCH[side], INK[side])
        yield pattern(f"{side}-corridor", (8, 8), "none", HATCH[side], INK[side])


def _boards(layout: Layout) -> Iterator[str]:
    """Each board's frame and number, and a few hexrow letters to find a hex by."""
    frames = "".join(
        f"M{board.left * ACROSS} {board.top * DOWN}H{board.right * ACROSS}V{board.bottom * DOWN}H{board.left * ACROSS}z"
        for board in layout.boards
    )
    yield f'<path d="{frames}" fill="none" stroke="#555" stroke-width=".7"/>'
    yield '<g text-anchor="middle" font-size="8" stroke="#fff" stroke-width="2.5" paint-order="stroke">'
    for board in layout.boards:
        x, y = board.left * ACROSS, board.top * DOWN
        yield f'<text x="{x + 20}" y="{y + 20}" font-size="14" font-weight="bold">{escape(board.label)}</text>'
        for hexrow in board.shape.hexrows[4::8]:
            yield f'<text x="{board.place(hexrow, 1).x * ACROSS}" y="{y + 10}">{HEXROWS[hexrow]}</text>'
    yield "</g>"
