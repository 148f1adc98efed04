"""The key to the map's symbols."""

from collections.abc import Mapping

from rich.text import Text
from textual.widget import Widget

from plcompanion.engine.sides import SIDES, Side
from plcompanion.ui.map import symbols
from plcompanion.ui.map.palette import Palette

_SHARED = (
    (symbols.NO_MANS_LAND, "No Man's Land"),
    (symbols.ISOLATED, "Isolated"),
    (symbols.RIVER, "river"),
    (symbols.FROZEN, "frozen"),
    (symbols.CROSSING, "bridge/ford"),
    (symbols.UNPLAYABLE, "unplayable"),
)
_BY_SIDE = (
    (symbols.STRATEGIC, "Strategic"),
    (symbols.TERRAIN, "controlled"),
    (symbols.CORRIDOR, "corridor"),
    (symbols.EDGE, "board edge"),
)


class MapLegend(Widget):
    """A line for each side, and one for the rest. It wraps between entries."""

    DEFAULT_CSS = "MapLegend { height: auto; background: $background; }"

    def __init__(self, names: Mapping[Side, str]) -> None:
        super().__init__()
        self._names = names
        self._overlay_keys: list[tuple[symbols.Symbol, str]] = []

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.refresh())

    def explain_overlay(self, path: str = "", highlight: str = "") -> None:
        """Says what the path and the highlighted hexes stand for just now."""
        keys = [key for key in ((symbols.PATH, path), (symbols.HIGHLIGHT, highlight)) if key[1]]
        if keys != self._overlay_keys:
            self._overlay_keys = keys
            self.refresh(layout=True)

    def render(self) -> Text:
        palette = Palette(self.app.current_theme)

        def entry(symbol: symbols.Symbol, meaning: str) -> Text:
            # No-break spaces keep an entry on one line.
            words = f" {meaning}".replace(" ", "\N{NO-BREAK SPACE}")
            return Text.assemble((symbol.glyph, palette.style(symbol.ink, symbol)), (words, palette.plain))

        names = {side: Text(self._names[side], palette.style(side, bold=True)) for side in SIDES}
        widest = max(name.cell_len for name in names.values())
        lines = []
        for number, side in enumerate(SIDES):
            names[side].align("left", widest)
            keys = [(by_side[side], meaning) for by_side, meaning in _BY_SIDE] + self._overlay_keys[number : number + 1]
            lines.append([names[side], *(entry(*key) for key in keys)])
        lines.append([entry(*key) for key in _SHARED])
        return Text("\n").join(Text("  ").join(line) for line in lines)
