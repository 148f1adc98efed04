"""The optional map, in any game that has a battle."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from plcompanion.battle.map.laid import LaidMap, laid_map
from plcompanion.battle.position.editing import TAKE_DOWN
from plcompanion.engine.basics.text import counted
from plcompanion.flows.battle.menus import BattleMenus
from plcompanion.flows.common.menu import MenuEntry, menu_of
from plcompanion.flows.common.requests import Flow, Visit, just
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import TextRow, prose
from plcompanion.ui.prompts.choices import ChoicePanel
from plcompanion.ui.prompts.question_panel import QuestionContext
from plcompanion.ui.tabs.tab import Arrangement, Tab

if TYPE_CHECKING:
    from plcompanion.ui.map.controls import MapControls
    from plcompanion.ui.map.pane import MapPane


class _NoMap(ReadingPanel):
    title = "Map"

    def __init__(self, about: str) -> None:
        self._about = about

    def rows(self, width: int) -> list[TextRow]:
        return prose(f"{self._about}\nThe map is public: hide your records to lay it out.", width)


class MapTab(Tab):
    """A stack shows as its side's mark and the number of its counters, or ? if it is concealed. Enter changes what
    stands in the cursor's hex, n goes to the next hex that holds anything, and Space changes who controls it.

    With VASL's boards the map knows the terrain: h reads or changes it. A raised figure is a hex's level.

    An unlocked side sees its hidden records.
    """

    key, name = "m", "Map"
    about: ClassVar[str] = (
        "The map is optional. It shows the position on the terrain of your VASL boards, and checks each hex that you "
        "type. A victory hex whose control you mark there counts for its VP."
    )
    pane: MapPane | None = None

    def laid(self) -> LaidMap | None:
        return laid_map(self.seat.view)

    def controls_kind(self) -> type[MapControls]:
        from plcompanion.ui.map.controls import MapControls

        return MapControls

    def ways_to_start(self) -> list[MenuEntry]:
        return [MenuEntry("Lay out the boards", self._lay_out), MenuEntry("Read a saved VASL game", self._read_game)]

    def help(self) -> tuple[str, str]:
        title, text = super().help()
        return title, text + (f"\nSigns: {self.pane.legend.words()}." if self.pane else "")

    def load(self) -> None:
        if (laid := self.laid()) is None:
            if self.pane:
                self.screen.sheets.remove(self.pane.status)
                self.pane.remove()
            self.pane, self.panel = None, _NoMap(self.about) if self.seat.side else self._start_panel()
            return
        if self.pane is None:
            from plcompanion.ui.map.pane import MapPane

            self.pane = MapPane(self.screen, laid, self.controls_kind())
            self.screen.add_pane(self.pane)
            self.screen.sheets.append(self.pane.status)
        self.pane.show(laid)
        self.panel = self.pane.controls

    def arrange(self, width: int) -> Arrangement:
        if self.pane is None:
            return None, self.panel, 0
        self.pane.display = True
        return None, None, 0

    def leave(self) -> None:
        if self.pane:
            self.pane.display = False

    def _start_panel(self) -> Panel:
        count = len(self.seat.view.position.pieces)
        typing = MenuEntry(
            "Type the position in, with no map", just(Visit(TAKE_DOWN)), counted(count, "counter") if count else ""
        )
        menu = menu_of((*self.ways_to_start(), typing), self.about)
        context = QuestionContext(lambda key, _: self.screen.run(menu.flows[key]()), self.screen.ask, "Map")
        return ChoicePanel(menu.choice, context)

    def _lay_out(self) -> Flow:
        from plcompanion.flows.battle.maps import lay_out_map

        return lay_out_map(self.seat)

    def _read_game(self) -> Flow:
        menus: BattleMenus = self.screen.menus
        return menus.ask_for_game()
