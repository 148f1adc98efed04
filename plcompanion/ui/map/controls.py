"""The keys of the map, and the lines beneath it."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.cells import cell_len

from plcompanion.asl.map.hexes import Hex
from plcompanion.asl.map.layout import find_hex
from plcompanion.engine.basics.text import NAME_LENGTH
from plcompanion.engine.questions.forms import Field, Form
from plcompanion.flows.battle.maps import cycle_control, lay_out_map, offer_terrain
from plcompanion.ui.kit.panel import Key, Page, Panel
from plcompanion.ui.kit.rows import Span, TextRow, paragraph, row
from plcompanion.ui.map.contents import MapContents
from plcompanion.ui.map.hex_view import HexView
from plcompanion.ui.map.legend import MapLegend
from plcompanion.ui.map.symbols import STACK, Layers, Overlay
from plcompanion.ui.tabs.host import TabHost

STEPS = {
    "left": (-1, 0),
    "right": (1, 0),
    "up": (0, -1),
    "down": (0, 1),
    "shift+left": (-8, 0),
    "shift+right": (8, 0),
    "pageup shift+up": (0, -5),
    "pagedown shift+down": (0, 5),
}


class MapControls(Panel):
    def __init__(self, host: TabHost, hexes: HexView, legend: MapLegend, fold: Callable[[bool], None]) -> None:
        self._host, self._seat, self._hexes, self._legend = host, host.seat, hexes, legend
        self._fold = fold
        self.folded = False
        self._markers: dict[Hex, str] = {}
        self._notes: dict[Hex, list[str]] = {}
        self._drawn: tuple[Hex, int, Page] | None = None
        self._contents = self._read_contents()

    def keys(self) -> list[Key]:
        return [
            *(Key(keys, partial(self._hexes.step, *step)) for keys, step in STEPS.items()),
            *(self.private_keys() if self._seat.side else self.public_keys()),
            *([Key("n", self._next_stack, "next")] if self._contents.occupants else []),
            Key("g", self._ask_hex, "go to"),
            Key("o", self._switch_scale, "close-up" if self._hexes.overview else "overview"),
            Key("z", self._switch_folding, self._folding_words, footer=False),
        ]

    def public_keys(self) -> list[Key]:
        host, seat = self._host, self._seat
        return [
            Key("enter", self._edit_hex, "edit hex"),
            Key("space", self.cycle_control, "control"),
            Key("e", lambda: host.run(lay_out_map(seat)), "edit the layout", footer=False),
            Key("h", lambda: host.run(offer_terrain(seat, self._hexes.laid)), "terrain"),
        ]

    def private_keys(self) -> list[Key]:
        return []

    def survey(self) -> None:
        """Work out what changes only with the game: the position, and the side's own notes."""
        laid = self._hexes.laid
        self._markers, self._notes, self._drawn = {}, {}, None
        self._contents = self._read_contents()
        self._hexes.show_occupants(self._contents.occupants)
        for name, sign, text in self.own_notes() if self._seat.side else ():
            if (place := find_hex(laid.layout.plan, name)) is not None:
                self._markers[place] = sign[:4].strip()
                self._notes.setdefault(place, []).append(text.strip())
        self._legend.explain_map(Layers(laid, self._contents.occupants), overview=self._hexes.overview)

    def own_notes(self) -> Iterator[tuple[str, str, str]]:
        """What only the unlocked side knows: each hex, with a sign to draw in it and its words."""
        for record in self._seat.view.secrets.hidden.values():
            if not record.revealed:
                yield record.where.partition(",")[0], "HIP", f"hidden {record.what}"

    def overlay(self, place: Hex) -> Overlay:
        return Overlay(markers=self._markers)

    def ground_words(self, place: Hex) -> tuple[str, str]:
        """Its terrain, and what to call a side's control of it."""
        return self._hexes.laid.terrain.words(place), "control"

    def verdict_rows(self, place: Hex, width: int) -> list[TextRow]:
        """What the game's rules make of that hex."""
        return []

    def _read_contents(self) -> MapContents:
        view = self._seat.view
        return MapContents(view.public.position, self._hexes.laid.layout.plan, view.catalogues)

    def cycle_control(self) -> None:
        self._host.run(cycle_control(self._seat, self._hexes.laid, self._hexes.cursor))

    def draw(self, width: int) -> Page:
        """A key asks for it twice, and tracing the lines is most of what a key costs."""
        if self._drawn is None or self._drawn[:2] != (self._hexes.cursor, width):
            self._drawn = self._hexes.cursor, width, self._page(width)
        return self._drawn[2]

    def _page(self, width: int) -> Page:
        laid, place, names = self._hexes.laid, self._hexes.cursor, self._seat.view.side_names
        self._hexes.overlay = self.overlay(place)
        holder, (ground, control) = laid.holder(place), self.ground_words(place)
        north = f"North {laid.layout.plan.north.arrow}"
        spans = (
            Span(" = ".join(laid.layout.names(place)), "accent bold"),
            Span(f"  {ground}" if ground else ""),
            Span(f"  {names[holder]} {control}" if holder else "", holder or ""),
            Span(f"  {', '.join(self._notes.get(place, ()))}", "bold"),
        )
        room = width - sum(cell_len(span.text) for span in spans) - cell_len(north) - 2
        # The footer of a small terminal has no room for this key.
        offer = f"  z {self._folding_words}"
        offer = offer if len(offer) <= room else ""
        title = row(
            *spans,
            " " * (room - len(offer)),
            Span(offer[:3], "accent bold", self._switch_folding),
            Span(offer[3:], "dim", self._switch_folding),
            Span(f"  {north}", "dim"),
        )
        if self.folded:
            return Page([], [title])
        rows = []
        for whose, words in self._contents.words(place):
            lead = Span(f"{STACK[whose].glyph} ", whose) if whose else Span("  ")
            rows += paragraph(words, width, "bold", lead)
        rows += self.verdict_rows(place, width)
        if self._contents.off_map:
            rows += paragraph(
                f"On the position, but not on this map: {', '.join(self._contents.off_map)}.", width, "warning"
            )
        return Page(rows, [title])

    def _edit_hex(self) -> None:
        self._host.begin_on_demand("edit-hex", self._hexes.laid.layout.name(self._hexes.cursor))

    def _next_stack(self) -> None:
        """Or the next hex with a marker. It goes down each hexrow in turn, and round again."""
        places = [place for place in self._contents.occupants if place in self._hexes.laid.layout.playable]
        if later := [place for place in places if place > self._hexes.cursor] or places:
            self._hexes.move_cursor(min(later))

    def _switch_scale(self) -> None:
        self._hexes.overview = not self._hexes.overview
        self.survey()

    @property
    def _folding_words(self) -> str:
        return "details" if self.folded else "more map"

    def _switch_folding(self) -> None:
        self.folded, self._drawn = not self.folded, None
        self._fold(self.folded)

    def _ask_hex(self) -> None:
        field = Field("hex", "Hex", self._hexes.laid.layout.parse_hex, longest=NAME_LENGTH)
        form = Form("hex", "", (field,), "Go")
        self._host.ask("Go to", form, lambda values: self._hexes.move_cursor(values["hex"]))
