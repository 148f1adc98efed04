"""The key to the map's symbols."""

from collections.abc import Mapping

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.ui.map import symbols
from plcompanion.ui.map.palette import Palette

_ROOMY = 30
_SHORT_LINES, _ROOMY_LINES = 3, 4
"""The most that it takes from the map. Four leave a whole board in view at 36 rows."""
_MORE = "? has more"
_ZONES = ((symbols.NO_MANS_LAND, "No Man's Land"), (symbols.ISOLATED, "Isolated"))
_IF_PRESENT = (
    *symbols.MARKER_NAMES,
    (symbols.RIVER, "river"),
    (symbols.FROZEN, "frozen"),
    (symbols.CROSSING, "bridge/ford"),
    (symbols.UNPLAYABLE, "unplayable"),
)
_BY_SIDE = (
    (symbols.STRATEGIC, "Strategic"),
    (symbols.TERRAIN, "controlled"),
    (symbols.CORRIDOR, "corridor"),
    (symbols.EDGE, "edge"),
)


class MapLegend(Widget):
    """The two sides' symbols in pairs, and then the rest. It wraps between entries."""

    DEFAULT_CSS = "MapLegend { height: auto; background: $background; }"

    def __init__(self, names: Mapping[Side, str]) -> None:
        super().__init__()
        self._names = names
        self._overlay_keys: list[tuple[symbols.Symbol, str]] = []
        self._has_zones = True
        self._present: set[symbols.Symbol] = set()
        self._terrain: list[tuple[symbols.Symbol, str]] = []

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.refresh())

    def explain_overlay(self, path: str = "", highlight: str = "") -> None:
        """Says what the path and the highlighted hexes stand for just now."""
        keys = [key for key in ((symbols.PATH, path), (symbols.HIGHLIGHT, highlight)) if key[1]]
        if keys != self._overlay_keys:
            self._overlay_keys = keys
            self.refresh(layout=True)

    def explain_map(self, layers: symbols.Layers, *, overview: bool) -> None:
        """Leaves out the symbols that this map does not have."""
        layout, occupants = layers.layout, layers.occupants.values()
        present = {symbol for symbol, area in (*layers.water, *layers.crossings) if area}
        present |= {symbol for occupant in occupants for symbol in (*occupant.stack, occupant.marker) if symbol}
        if layout.hexes - layout.playable:
            present.add(symbols.UNPLAYABLE)
        if overview and present.issuperset(symbols.STACK.values()):
            present.add(symbols.BOTH_SIDES)
        terrain, self._has_zones = layers.terrain_key(overview=overview), bool(layers.clusters)
        if (present, terrain) != (self._present, self._terrain):
            self._present, self._terrain = present, terrain
            self.refresh(layout=True)

    def words(self) -> str:
        """The entries that may have been left out, for the help."""
        return ", ".join(f"{sign.glyph} {meaning}" for sign, meaning in self._shared)

    @property
    def _shared(self) -> list[tuple[symbols.Symbol, str]]:
        """Those that are not one side's."""
        markers = (key for key in _IF_PRESENT if key[0] in self._present)
        terrain = (key for key in self._terrain if key[0] not in self._present)
        return [*self._overlay_keys, *(_ZONES if self._has_zones else ()), *markers, *terrain]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Text:
        return Text("\n").join(self._lines(self.size.width))

    def _lines(self, width: int) -> list[Text]:
        palette = Palette(self.app.current_theme)

        def entry(meaning: str, *signs: symbols.Symbol) -> Text:
            return Text.assemble(*(palette.run(sign, sign) for sign in signs), (f" {meaning}", palette.plain))

        names = Text("/", palette.plain).join(Text(self._names[side], palette.style(side, bold=True)) for side in SIDES)
        by_side = list(_BY_SIDE) if self._has_zones else [(symbols.STRATEGIC, "control")]
        if self._present.intersection(symbols.STACK.values()):
            by_side.insert(0, (symbols.STACK, "counters"))
        pairs = [names, *(entry(meaning, *(signs[side] for side in SIDES)) for signs, meaning in by_side)]
        rest = [entry(meaning, sign) for sign, meaning in self._shared]
        most = _ROOMY_LINES if self.screen.size.height >= _ROOMY else _SHORT_LINES
        entries, more = [*pairs, *rest], list[Text]()
        while len(lines := _wrapped([*entries, *more], width)) > most and entries:
            entries, more = entries[:-1], [Text(_MORE, palette.style("accent"))]
        return lines


def _wrapped(entries: list[Text], width: int) -> list[Text]:
    lines = entries[:1]
    for entry in entries[1:]:
        if lines[-1].cell_len + 2 + entry.cell_len <= width:
            lines[-1] = Text("  ").join((lines[-1], entry))
        else:
            lines.append(entry)
    return lines
