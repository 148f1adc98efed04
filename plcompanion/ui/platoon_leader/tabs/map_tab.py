"""The optional map."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plcompanion.engine.basics.text import counted
from plcompanion.engine.questions.base import Choice, Option
from plcompanion.games.platoon_leader.map.current_front import current_front
from plcompanion.games.platoon_leader.map.front import STRATEGIC_TERRAIN
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import TextRow, prose
from plcompanion.ui.platoon_leader.tabs.host import CampaignTab
from plcompanion.ui.prompts.choices import ChoicePanel
from plcompanion.ui.prompts.question_panel import QuestionContext
from plcompanion.ui.tabs.tab import Arrangement

if TYPE_CHECKING:
    from plcompanion.ui.platoon_leader.tabs.map_pane import MapPane

_ABOUT = (
    "The map is optional. Lay out the boards once and mark the Strategic Terrain that each side controls. It then "
    "works out clusters, No Man's Land, each MLR and Isolation, and tells step 2.14 where a unit stands and may go."
)


class _NoMap(ReadingPanel):
    title = "Map"

    def rows(self, width: int) -> list[TextRow]:
        return prose(f"{_ABOUT}\nThe map is public: hide your records to lay it out.", width)


class MapTab(CampaignTab):
    """Mark only the Strategic hexes that each side controls; they carry over between scenarios. The lines under the
    map give each side's condition in the cursor's hex, and why. The map draws one side's line to its edge.

    With VASL's boards the map knows the terrain: h reads or changes it, and a adds or strikes a Strategic hex. A raised
    figure is a hex's level, and ◊ marks Strategic Terrain that nobody controls.

    With a position, a stack shows as its side's mark and the number of its counters, or ? if it is concealed. Enter
    changes what stands in the cursor's hex, and n goes to the next hex that holds anything.

    An unlocked side sees its hidden records, and where it may set up. The map is advice: your answer beats it.
    """

    key = "m"
    pane: MapPane | None = None

    def help(self) -> tuple[str, str]:
        title, text = super().help()
        signs = f"\nSigns: {self.pane.legend.words()}." if self.pane else ""
        return title, f"{text}\n{STRATEGIC_TERRAIN}{signs}"

    def load(self) -> None:
        front = current_front(self.seat.view)
        if front is None:
            if self.pane:
                self.screen.sheets.remove(self.pane.status)
                self.pane.remove()
            self.pane = None
            if self.seat.side:
                self.panel = _NoMap()
                return
            count = len(self.campaign.public.position.pieces)
            options = (
                Option("lay", "Lay out the boards"),
                Option("game", "Read a saved VASL game"),
                Option("file", "Read a map file"),
                Option("position", "Type the position in, with no map", counted(count, "counter") if count else ""),
            )
            self.panel = ChoicePanel(
                Choice("map", _ABOUT, options), QuestionContext(self._start, self.screen.ask, "Map")
            )
            return
        if self.pane is None:
            from plcompanion.ui.platoon_leader.tabs.map_pane import MapPane

            self.pane = MapPane(self.screen, front)
            self.screen.add_pane(self.pane)
            self.screen.sheets.append(self.pane.status)
        self.pane.show(front)
        self.panel = self.pane.controls

    def arrange(self, width: int) -> Arrangement:
        if self.pane is None:
            return None, self.panel, 0
        self.pane.display = True
        return None, None, 0

    def leave(self) -> None:
        if self.pane:
            self.pane.display = False

    def _start(self, key: str, _: str) -> None:
        from plcompanion.flows.platoon_leader.maps import lay_out_map, use_map_file

        if key == "lay":
            self.screen.run(lay_out_map(self.seat))
        elif key == "game":
            self.screen.ask_for_game()
        elif key == "position":
            self.screen.visit("take-down")
        else:
            self.screen.run(use_map_file(self.campaign))
