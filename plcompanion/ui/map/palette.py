"""The map's colours, drawn from the app's theme."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.theme import Theme

from plcompanion.engine.basics.sides import Side
from plcompanion.ui.map.symbols import OPEN, Symbol

WATER, GREEN, EARTH = Color(60, 170, 220), Color(80, 170, 90), Color(190, 150, 80)
LEAST_CONTRAST = 0.36
LEAST_HUE_APART = 0.05

Run = tuple[str, Style]


class Palette:
    def __init__(self, theme: Theme) -> None:
        # Generating fills in whatever colours the theme leaves out.
        generated = theme.to_color_system().generate()
        names = ("primary", "secondary", "accent", "warning", "error", "foreground", "background")
        primary, secondary, accent, warning, error, text, self._paper = (Color.parse(generated[name]) for name in names)
        # A terminal's own colours cannot be mixed, so under such a theme nothing is tinted.
        self._mixes = self._paper.ansi is None
        self._wash = 1 if theme.dark else 0.7
        # Stock themes often make the first two colours shades of one hue.
        apart = abs(primary.hsl.h - secondary.hsl.h)
        axis = secondary if min(apart, 1 - apart) >= LEAST_HUE_APART else error
        inks = {Side.ALLIED: primary, Side.AXIS: axis, "accent": accent, "warning": warning, "water": WATER}
        inks |= {"green": GREEN, "earth": EARTH}
        self._inks = {name: self._legible(colour, text) for name, colour in inks.items()}
        self._inks["text"] = text
        for name, strength in (("muted", 0.72), ("faint", 0.24)):
            self._inks[name] = self._paper.blend(text, strength) if self._mixes else Color.parse("ansi_bright_black")
        self._styles: dict[tuple[str, Symbol, bool], Style] = {}
        self.plain = self.style("muted")
        self._raised = {name: self.style(name, bold=True) + Style(reverse=True) for name in self._inks}
        self.cursor = self._raised["accent"]

    def style(self, ink: str, ground: Symbol = OPEN, bold: bool = False) -> Style:
        key = ink, ground, bold
        if key not in self._styles:
            paper = self._paper.blend(self._inks[ground.ink], ground.tint * self._wash) if self._mixes else self._paper
            self._styles[key] = Style(color=self._inks[ink].rich_color, bgcolor=paper.rich_color, bold=bold or None)
        return self._styles[key]

    def run(self, symbol: Symbol, ground: Symbol) -> Run:
        return symbol.glyph, self._raised[symbol.ink] if symbol.raised else self.style(symbol.ink, ground)

    def _legible(self, colour: Color, text: Color) -> Color:
        if not self._mixes:
            return colour
        shades = (colour.blend(text, step / 10) for step in range(10))
        legible = (shade for shade in shades if abs(shade.brightness - self._paper.brightness) >= LEAST_CONTRAST)
        return next(legible, text)


def joined(runs: Iterable[Run], skip: int, width: int) -> Iterator[Segment]:
    """Crops a line, in as few segments as its styles allow. Every character is one cell wide."""
    for _, group in groupby(runs, key=lambda run: id(run[1])):
        alike = list(group)
        text = "".join(map(itemgetter(0), alike))
        shown = text[skip : skip + width]
        skip, width = max(0, skip - len(text)), width - len(shown)
        if shown:
            yield Segment(shown, alike[0][1])
