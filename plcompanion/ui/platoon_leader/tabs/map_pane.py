"""The Map tab's pane: the hexes, what the cursor's hex means to each side, and the legend."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Vertical

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import NAME_LENGTH
from plcompanion.engine.questions.forms import Field, Form
from plcompanion.flows.platoon_leader.maps import (
    add_or_strike_hex,
    cycle_control,
    lay_out_map,
    offer_terrain,
    use_map_file,
)
from plcompanion.games.platoon_leader.map.current_front import find_hex, side_names
from plcompanion.games.platoon_leader.map.front import Front
from plcompanion.games.platoon_leader.map.placement import set_up_areas
from plcompanion.games.platoon_leader.map.reasons import terrain_words, why
from plcompanion.games.platoon_leader.position.battlefield import public_catalogues
from plcompanion.ui.kit.panel import Key, Page, Panel
from plcompanion.ui.kit.rows import Span, paragraph, row
from plcompanion.ui.kit.sheet import Sheet
from plcompanion.ui.platoon_leader.map.contents import MapContents
from plcompanion.ui.platoon_leader.map.hex_view import HexView
from plcompanion.ui.platoon_leader.map.legend import MapLegend
from plcompanion.ui.platoon_leader.map.symbols import STACK, Layers, Overlay
from plcompanion.ui.platoon_leader.tabs.host import CampaignHost

_ZONES = ("", "on-map set-up", "near enemy", "Reserve set-up")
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


class MapPane(Vertical):
    def __init__(self, host: CampaignHost, front: Front) -> None:
        super().__init__()
        self._host = host
        self.hexes = HexView(front)
        self.legend = MapLegend(side_names(host.seat.view))
        self.controls = MapControls(host, self.hexes, self.legend, self._fold)
        self.status = Sheet(self.controls)

    def compose(self) -> ComposeResult:
        yield self.hexes
        yield self.status
        yield self.legend

    def show(self, front: Front) -> None:
        self.hexes.front = front
        self.controls.survey()
        self.set_class(bool(self._host.campaign.public.position), "occupied")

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


class MapControls(Panel):
    def __init__(self, host: CampaignHost, hexes: HexView, legend: MapLegend, fold: Callable[[bool], None]) -> None:
        self._host, self._seat, self._hexes, self._legend = host, host.seat, hexes, legend
        self._fold = fold
        self.folded = False
        own = host.seat.view if host.seat.side else None
        self._side = own.side if own else Side.ALLIED
        self._zone = 1 if own and own.public.began < own.scenario else 0
        self._markers: dict[Hex, str] = {}
        self._notes: dict[Hex, list[str]] = {}
        self._highlight: frozenset[Hex] = frozenset()
        self._drawn: tuple[Hex, int, Page] | None = None
        self._contents = self._read_contents()

    def keys(self) -> list[Key]:
        run, seat, hexes, occupied = self._host.run, self._seat, self._hexes, bool(self._contents.occupants)
        public = [
            Key("enter", self._edit_hex, "edit hex", footer=occupied),
            Key("space", self.cycle_control, "control"),
            Key("t", partial(self._host.begin_on_demand, "mark-control"), "type", footer=not occupied),
            Key("s", self._switch_side, "line", footer=not (occupied or self._hexes.front.terrain.known)),
            Key("e", lambda: run(lay_out_map(seat)), "edit the layout and edges", footer=False),
            Key("h", lambda: run(offer_terrain(seat, hexes.front)), "terrain", footer=not occupied),
            Key(
                "a",
                lambda: run(add_or_strike_hex(seat, hexes.front, hexes.cursor)),
                "add or strike a Strategic hex",
                footer=False,
            ),
            Key("f", lambda: run(use_map_file(self._host.campaign)), "write or read a map file", footer=False),
        ]
        return [
            *(Key(keys, partial(self._hexes.step, *step)) for keys, step in STEPS.items()),
            *([Key("s", self._switch_zone, "set-up areas")] if self._seat.side else public),
            *([Key("n", self._next_stack, "next")] if occupied else []),
            Key("g", self._ask_hex, "go to"),
            Key("o", self._switch_scale, "close-up" if self._hexes.overview else "overview"),
            Key("z", self._switch_folding, self._folding_words, footer=False),
        ]

    def survey(self) -> None:
        """Work out what changes only with the front: the position, the set-up areas and the side's own notes."""
        front, own = self._hexes.front, self._seat.view if self._seat.side else None
        self._markers, self._notes, self._drawn = {}, {}, None
        self._contents = self._read_contents()
        self._hexes.show_occupants(self._contents.occupants)
        if own:
            areas = set_up_areas(front, own.side, self._contents.hexes_of(own.side.enemy))
            zones: tuple[Area | tuple[()], ...] = ((), areas.on_map, areas.near_enemy, areas.reserve)
            self._highlight = frozenset(zones[self._zone])
            noted = [
                (unit.hex, "unit", own.own.catalogue.short(unit.label))
                for unit in own.secrets.forces.units.values()
                if unit.hex and not unit.on_position
            ]
            noted += [
                (record.where.partition(",")[0], record.kind_name, f"{record.kind_name} {record.what}")
                for record in own.secrets.hidden.values()
            ]
            for name, kind, text in noted:
                if (place := find_hex(front.layout.plan, name)) is not None:
                    self._markers[place] = kind.replace("Reserve ", "R-")[:4].strip()
                    self._notes.setdefault(place, []).append(text.strip())
        self._legend.explain_overlay(f"{self._seat.view.name(self._side)} line", _ZONES[self._zone])
        self._legend.explain_map(Layers(front, self._contents.occupants), overview=self._hexes.overview)

    def _read_contents(self) -> MapContents:
        view = self._seat.view
        return MapContents(view.public.position, self._hexes.front.layout.plan, public_catalogues(view))

    def cycle_control(self) -> None:
        self._host.run(cycle_control(self._seat, self._hexes.front, self._hexes.cursor))

    def draw(self, width: int) -> Page:
        """A key asks for it twice, and tracing the lines is most of what a key costs."""
        if self._drawn is None or self._drawn[:2] != (self._hexes.cursor, width):
            self._drawn = self._hexes.cursor, width, self._page(width)
        return self._drawn[2]

    def _page(self, width: int) -> Page:
        front, place, names = self._hexes.front, self._hexes.cursor, side_names(self._seat.view)
        self._hexes.overlay = Overlay(front.line(self._side, place), self._highlight, self._markers)
        holder = front.holder(place)
        north = f"North {front.layout.plan.north.arrow}"
        spans = (
            Span(" = ".join(front.layout.names(place)), "accent bold"),
            Span(f"  {ground}" if (ground := terrain_words(front, place)) else ""),
            Span(f"  {names[holder]} {'control' if ground else 'Strategic hex'}" if holder else "", holder or ""),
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
        for side in (self._side, self._side.enemy):
            # A part of the edge that was left out may be all that makes a hex Isolated.
            doubts = front.layout.edge_doubts[side] if place in front.isolated[side] else []
            text = " ".join((why(front, side, place, names), *doubts))
            rows += paragraph(text, width, "", Span(f"{names[side]}: ", f"{side} bold"))
        if self._contents.off_map:
            rows += paragraph(
                f"On the position, but not on this map: {', '.join(self._contents.off_map)}.", width, "warning"
            )
        return Page(rows, [title])

    def _edit_hex(self) -> None:
        self._host.begin_on_demand("edit-hex", self._hexes.front.layout.name(self._hexes.cursor))

    def _next_stack(self) -> None:
        """Or the next hex with a marker. It goes down each hexrow in turn, and round again."""
        places = [place for place in self._contents.occupants if place in self._hexes.front.layout.playable]
        if later := [place for place in places if place > self._hexes.cursor] or places:
            self._hexes.move_cursor(min(later))

    def _switch_side(self) -> None:
        self._side = self._side.enemy
        self.survey()

    def _switch_zone(self) -> None:
        self._zone = (self._zone + 1) % len(_ZONES)
        self.survey()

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
        field = Field("hex", "Hex", self._hexes.front.layout.parse_hex, longest=NAME_LENGTH)
        form = Form("hex", "", (field,), "Go")
        self._host.ask("Go to", form, lambda values: self._hexes.move_cursor(values["hex"]))
