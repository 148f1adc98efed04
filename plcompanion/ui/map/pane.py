"""The Map tab's pane: the hexes, what is in the cursor's hex, and the legend."""

from textual.app import ComposeResult
from textual.containers import Vertical

from plcompanion.battle.map.laid import LaidMap
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.map.controls import MapControls
from plcompanion.ui.map.hex_view import HexView
from plcompanion.ui.map.legend import MapLegend
from plcompanion.ui.tabs.host import TabHost


class MapPane(Vertical):
    def __init__(self, host: TabHost, laid: LaidMap, controls: type[MapControls]) -> None:
        super().__init__()
        self._host = host
        self.hexes = HexView(laid)
        self.legend = MapLegend(host.seat.view.side_names)
        self.controls = controls(host, self.hexes, self.legend, self._fold)
        self.status = Sheet(self.controls)

    def compose(self) -> ComposeResult:
        yield self.hexes
        yield self.status
        yield self.legend

    def show(self, laid: LaidMap) -> None:
        self.hexes.laid = laid
        self.controls.survey()
        self.set_class(bool(self._host.seat.view.position), "occupied")
        self.set_class(laid.zones is None, "plain")

    def on_resize(self) -> None:
        self.legend.display = self.size.height > 14 and not self.controls.folded

    def _fold(self, folded: bool) -> None:
        """One line is then left beneath the hexes, so that 24 rows show a whole board's height."""
        self.set_class(folded, "folded")
        self.hexes.has_ruler = not folded
        self.on_resize()

    def on_hex_view_cursor_moved(self) -> None:
        self.status.redraw()

    def on_hex_view_hex_chosen(self) -> None:
        if self.screen.is_active and self.display and self._host.seat.side is None:
            self._host.perform(self.controls.cycle_control)
