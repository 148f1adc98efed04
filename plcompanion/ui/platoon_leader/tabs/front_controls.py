"""What a campaign adds to the map's keys and lines: Strategic Terrain, each side's condition, and its set-up areas."""

from collections.abc import Iterator
from functools import partial
from typing import Any, cast

from plcompanion.asl.map.grid import Area
from plcompanion.asl.map.hexes import Hex
from plcompanion.engine.basics.sides import Side
from plcompanion.flows.battle.maps import lay_out_map, offer_terrain
from plcompanion.flows.platoon_leader.maps import add_or_strike_hex, use_map_file, with_starting_control
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.games.platoon_leader.front.reasons import terrain_words, why
from plcompanion.games.platoon_leader.map.marking import mark_hexes
from plcompanion.games.platoon_leader.map.placement import set_up_areas
from plcompanion.ui.kit.panel import Key
from plcompanion.ui.kit.rows import Span, TextRow, paragraph
from plcompanion.ui.map.controls import MapControls
from plcompanion.ui.map.symbols import Overlay
from plcompanion.ui.platoon_leader.tabs.host import CampaignHost

_ZONES = ("", "on-map set-up", "near enemy", "Reserve set-up")


class FrontControls(MapControls):
    _host: CampaignHost

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        view = self._seat.view
        self._side = self._seat.side or Side.ALLIED
        self._zone = 1 if self._seat.side and view.public.began < view.scenario else 0
        self._highlight: frozenset[Hex] = frozenset()

    @property
    def _front(self) -> Front:
        return cast(Front, self._hexes.laid)

    def public_keys(self) -> list[Key]:
        run, seat, front, occupied = self._host.run, self._seat, self._front, bool(self._contents.occupants)
        then = partial(with_starting_control, seat)
        return [
            Key("enter", self._edit_hex, "edit hex", footer=occupied),
            Key("space", self.cycle_control, "control"),
            Key("t", partial(self._host.begin_on_demand, mark_hexes.id), "type", footer=not occupied),
            Key("s", self._switch_side, "line", footer=not (occupied or front.terrain.known)),
            Key("e", lambda: run(lay_out_map(seat, then)), "edit the layout and edges", footer=False),
            Key("h", lambda: run(offer_terrain(seat, front, then)), "terrain", footer=not occupied),
            Key(
                "a",
                lambda: run(add_or_strike_hex(seat, front, self._hexes.cursor)),
                "add or strike a Strategic hex",
                footer=False,
            ),
            Key("f", lambda: run(use_map_file(self._host.campaign)), "write or read a map file", footer=False),
        ]

    def private_keys(self) -> list[Key]:
        return [Key("s", self._switch_zone, "set-up areas")]

    def survey(self) -> None:
        super().survey()
        if side := self._seat.side:
            areas = set_up_areas(self._front, side, self._contents.hexes_of(side.enemy))
            zones: tuple[Area | tuple[()], ...] = ((), areas.on_map, areas.near_enemy, areas.reserve)
            self._highlight = frozenset(zones[self._zone])
        self._legend.explain_overlay(f"{self._seat.view.name(self._side)} line", _ZONES[self._zone])

    def own_notes(self) -> Iterator[tuple[str, str, str]]:
        own = self._seat.view
        for unit in own.secrets.forces.units.values():
            if unit.hex and not unit.on_position:
                yield unit.hex, "unit", own.own.catalogue.short(unit.label)
        for record in own.secrets.hidden.values():
            sign = record.kind_name.replace("Reserve ", "R-")
            yield record.where.partition(",")[0], sign, f"{record.kind_name} {record.what}"

    def overlay(self, place: Hex) -> Overlay:
        return Overlay(self._front.line(self._side, place), self._highlight, self._markers)

    def ground_words(self, place: Hex) -> tuple[str, str]:
        ground = terrain_words(self._front, place)
        return ground, "control" if ground else "Strategic hex"

    def verdict_rows(self, place: Hex, width: int) -> list[TextRow]:
        front, names, rows = self._front, self._seat.view.side_names, []
        for side in (self._side, self._side.enemy):
            # A part of the edge that was left out may be all that makes a hex Isolated.
            doubts = front.layout.edge_doubts[side] if place in front.isolated[side] else []
            text = " ".join((why(front, side, place, names), *doubts))
            rows += paragraph(text, width, "", Span(f"{names[side]}: ", f"{side} bold"))
        return rows

    def _switch_side(self) -> None:
        self._side = self._side.enemy
        self.survey()

    def _switch_zone(self) -> None:
        self._zone = (self._zone + 1) % len(_ZONES)
        self.survey()
