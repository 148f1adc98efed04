"""A campaign's map, which shows the front."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from plcompanion.battle.map.laid import LaidMap
from plcompanion.flows.common.menu import MenuEntry
from plcompanion.flows.common.requests import Flow
from plcompanion.games.platoon_leader.front.front import STRATEGIC_TERRAIN
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.ui.map.tab import MapTab
from plcompanion.ui.platoon_leader.tabs.host import CampaignHost

if TYPE_CHECKING:
    from plcompanion.ui.map.controls import MapControls


class FrontTab(MapTab):
    """Mark only the Strategic hexes that each side controls; they carry over between scenarios. The lines under the
    map give each side's condition in the cursor's hex, and why. The map draws one side's line to its edge.

    With VASL's boards the map knows the terrain: h reads or changes it, and a adds or strikes a Strategic hex. A raised
    figure is a hex's level, and ◊ marks Strategic Terrain that nobody controls.

    With a position, a stack shows as its side's mark and the number of its counters, or ? if it is concealed. Enter
    changes what stands in the cursor's hex, and n goes to the next hex that holds anything.

    An unlocked side sees its hidden records, and where it may set up. The map is advice: your answer beats it.
    """

    screen: CampaignHost
    about = (
        "The map is optional. Lay out the boards once and mark the Strategic Terrain that each side controls. It then "
        "works out clusters, No Man's Land, each MLR and Isolation, and tells step 2.14 where a unit stands and may go."
    )

    def laid(self) -> LaidMap | None:
        return current_front(self.seat.view)

    def controls_kind(self) -> type[MapControls]:
        from plcompanion.ui.platoon_leader.tabs.front_controls import FrontControls

        return FrontControls

    def ways_to_start(self) -> list[MenuEntry]:
        return [*super().ways_to_start(), MenuEntry("Read a map file", self._read_file)]

    def help(self) -> tuple[str, str]:
        title, text = super().help()
        own, signs, more = text.partition("\nSigns: ")
        return title, f"{own}\n{STRATEGIC_TERRAIN}{signs}{more}"

    def _lay_out(self) -> Flow:
        from plcompanion.flows.battle.maps import lay_out_map
        from plcompanion.flows.platoon_leader.maps import with_starting_control

        return lay_out_map(self.seat, partial(with_starting_control, self.seat))

    def _read_file(self) -> Flow:
        from plcompanion.flows.platoon_leader.maps import use_map_file

        return use_map_file(self.screen.campaign)
