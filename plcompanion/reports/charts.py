"""Small inline SVG charts. Shape and dash tell the sides apart, so that they print in black and white."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor

from plcompanion.engine.dice import ROLL_NAMES
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.forms.debrief import Luck
from plcompanion.reports.markup import Child, Markup, tag

WIDTH, HEIGHT = 230, 125
LEFT, RIGHT, TOP, BOTTOM = 22, 4, 8, 16
MOST_GRID_LINES, MOST_LABELS = 5, 15
MARKERS = {Side.ALLIED: "m-3 0a3 3 0 106 0 3 3 0 10-6 0", Side.AXIS: "m0-3.6 3.6 6.2h-7.2z"}


@dataclass(frozen=True)
class Series:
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
            tag("path", d="".join(f"M{LEFT} {self.y(tick):.1f}H{WIDTH - RIGHT}" for tick in self.ticks), class_="grid"),
            (tag("text", tick, x=LEFT - 4, y=self.y(tick) + 3, text_anchor="end") for tick in self.ticks),
            (tag("text", label, x=self.x(label), y=HEIGHT - 4, text_anchor="middle") for label in self.labels[::every]),
            marks,
            viewBox=f"0 0 {WIDTH} {HEIGHT}",
            role="img",
            class_="chart",
        )


def line_chart(title: str, scenarios: int, series: Sequence[Series]) -> Markup:
    axes = _Axes(range(1, scenarios + 1), [value for each in series for value in each.values.values()])

    def lines() -> Iterator[Markup]:
        for at, each in enumerate(series):
            # A little to one side, so that equal figures do not hide each other.
            nudge = (at - (len(series) - 1) / 2) * min(4, axes.pitch / 5)
            points = [f"{axes.x(scenario) + nudge:.1f} {axes.y(value):.1f}" for scenario, value in each.values.items()]
            yield tag(
                "g",
                tag("path", d=f"M{'L'.join(points)}", class_="line"),
                tag("path", d="".join(f"M{point}{MARKERS[each.side]}" for point in points), class_="marks"),
                class_=_look(series, at),
            )

    def key(at: int, each: Series) -> Markup:
        sample = tag("path", d="M0 5h20", class_="line"), tag("path", d=f"M10 5{MARKERS[each.side]}", class_="marks")
        return tag("span", tag("svg", tag("g", sample, class_=_look(series, at)), viewBox="0 0 20 10"), each.name)

    keys = tag("p", (key(*each) for each in enumerate(series)), class_="key")
    return tag("figure", tag("figcaption", title), axes.drawing(title, lines()), keys)


def _look(series: Sequence[Series], at: int) -> str:
    """A side's second nationality has hollow marks."""
    side = series[at].side
    return f"{side} hollow" if any(each.side is side for each in series[:at]) else side


def dice_chart(side: Side, name: str, luck: Luck) -> Markup:
    title = f"{name} {ROLL_NAMES[luck.dice]}"
    axes = _Axes(list(luck.rolled), [*luck.rolled.values(), *luck.expected.values()])
    half = axes.pitch * 0.34
    bars = "".join(
        f"M{axes.x(total) - half:.1f} {axes.y(0):.1f}V{axes.y(times):.1f}h{2 * half:.1f}V{axes.y(0):.1f}z"
        for total, times in luck.rolled.items()
    )
    expected = "L".join(f"{axes.x(total):.1f} {axes.y(times):.1f}" for total, times in luck.expected.items())
    return tag(
        "figure",
        tag("figcaption", f"{title}: {luck.verdict}"),
        axes.drawing(title, tag("path", d=bars, class_=f"bars {side}"), tag("path", d=f"M{expected}", class_="odds")),
        tag("p", f"{luck.count} rolled, averaging {luck.mean:.1f} against {luck.expected_mean:g}", class_="key"),
    )
