"""Small inline SVG charts. Shape and dash tell the sides apart, so that they print in black and white.

They carry their own paint, because some programs that print a page do not apply its style sheet to a drawing.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from math import ceil, floor

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.games.platoon_leader.forms.luck import Luck
from plcompanion.reports.formats.markup import Child, Markup, tag
from plcompanion.reports.platoon_leader.map_svg import INK
from plcompanion.tabletop.forms.form_table import FormTable

WIDTH, HEIGHT = 230, 125
LEFT, RIGHT, TOP, BOTTOM = 22, 4, 8, 16
MOST_GRID_LINES, MOST_LABELS = 5, 15
_FAINT, _MUTED = "#d5d7cf", "#5f645a"
MARKERS = {Side.ALLIED: "m-3 0a3 3 0 106 0 3 3 0 10-6 0", Side.AXIS: "m0-3.6 3.6 6.2h-7.2z"}


@immutable
class _Series:
    side: Side
    name: str
    values: Mapping[int, int]
    """By scenario."""


class _Axes:
    def __init__(self, labels: Sequence[int], values: Sequence[float]) -> None:
        self.labels = labels
        low, high = min([0, *values]), max([1, *values])
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if (high - low) / step <= MOST_GRID_LINES)
        self.ticks = range(floor(low / step) * step, ceil(high / step) * step + 1, step)
        self.pitch = (WIDTH - LEFT - RIGHT) / len(labels)

    def x(self, label: int) -> float:
        return LEFT + (label - self.labels[0] + 0.5) * self.pitch

    def y(self, value: float) -> float:
        return TOP + (HEIGHT - TOP - BOTTOM) * (self.ticks[-1] - value) / (self.ticks[-1] - self.ticks[0])

    def drawing(self, title: str, *marks: Child) -> Markup:
        every = ceil(len(self.labels) / MOST_LABELS)
        return tag(
            "svg",
            tag("title", title),
            tag(
                "path",
                d="".join(f"M{LEFT} {self.y(tick):.1f}H{WIDTH - RIGHT}" for tick in self.ticks),
                stroke=_FAINT,
                stroke_width=0.6,
            ),
            (tag("text", tick, x=LEFT - 4, y=self.y(tick) + 3, text_anchor="end", fill=_MUTED) for tick in self.ticks),
            (
                tag("text", label, x=self.x(label), y=HEIGHT - 4, text_anchor="middle", fill=_MUTED)
                for label in self.labels[::every]
            ),
            marks,
            viewBox=f"0 0 {WIDTH} {HEIGHT}",
            role="img",
            font_family="sans-serif",
            font_size=9,
            class_="chart",
        )


def line_chart(trend: FormTable) -> list[Markup]:
    """A line for each column that has figures, and their key."""
    series = []
    for place, column in enumerate(trend.columns):
        cells = enumerate((row[place] for row in trend.rows), start=1)
        values = {scenario: cell for scenario, cell in cells if isinstance(cell, int)}
        if column.side and values:
            series.append(_Series(column.side, column.name, values))
    if not series:
        return []
    axes = _Axes(range(1, len(trend.rows) + 1), [value for line in series for value in line.values.values()])

    def lines() -> Iterator[Markup]:
        for at, curve in enumerate(series):
            # A little to one side, so that equal figures do not hide each other.
            nudge = (at - (len(series) - 1) / 2) * min(4, axes.pitch / 5)
            points = [f"{axes.x(scenario) + nudge:.1f} {axes.y(value):.1f}" for scenario, value in curve.values.items()]
            yield _line(series, at, f"M{'L'.join(points)}", points)

    def key(at: int, curve: _Series) -> Markup:
        return tag("span", tag("svg", _line(series, at, "M0 5h20", ["10 5"]), viewBox="0 0 20 10"), curve.name)

    keys = tag("p", (key(*numbered) for numbered in enumerate(series)), class_="key")
    return [axes.drawing(f"{trend.title}, by scenario", lines()), keys]


def _line(series: Sequence[_Series], at: int, path: str, points: Sequence[str]) -> Markup:
    """A side's second nationality has hollow marks."""
    side = series[at].side
    fill = "#fff" if any(line.side is side for line in series[:at]) else INK[side]
    return tag(
        "g",
        tag("path", d=path, fill="none", stroke_width=1.4, stroke_dasharray="4 2" if side is Side.AXIS else None),
        tag("path", d="".join(f"M{point}{MARKERS[side]}" for point in points), fill=fill, stroke_width=0.8),
        stroke=INK[side],
    )


def dice_chart(title: str, side: Side, luck: Luck) -> Markup:
    axes = _Axes(list(luck.rolled), [*luck.rolled.values(), *luck.expected.values()])
    half = axes.pitch * 0.34
    bars = "".join(
        f"M{axes.x(total) - half:.1f} {axes.y(0):.1f}V{axes.y(times):.1f}h{2 * half:.1f}V{axes.y(0):.1f}z"
        for total, times in luck.rolled.items()
    )
    expected = "L".join(f"{axes.x(total):.1f} {axes.y(times):.1f}" for total, times in luck.expected.items())
    return axes.drawing(
        title,
        tag("path", d=bars, fill=INK[side], fill_opacity=0.5),
        tag("path", d=f"M{expected}", fill="none", stroke="#000", stroke_width=1.2),
    )
