"""The Chapter Divider: the holding boxes on one side, and every table on the other."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from plcompanion.platoon_leader.buying.state import PurchaseStatus
from plcompanion.platoon_leader.forms.order_of_battle import ORDER_OF_BATTLE
from plcompanion.platoon_leader.table_index import with_own
from plcompanion.platoon_leader.view import SideView
from plcompanion.ui.kit.panel import Key, ListPanel, Page, Panel
from plcompanion.ui.kit.rows import Span, fit, pointer, row
from plcompanion.ui.kit.search import SearchList
from plcompanion.ui.tabs.boxes import Boxes, PublicBoxes
from plcompanion.ui.tabs.draw_piles import DRAW_PILES, DrawPiles
from plcompanion.ui.tabs.hidden import HiddenRecords
from plcompanion.ui.tabs.host import TabHost
from plcompanion.ui.tabs.order_of_battle import OrderOfBattlePanel
from plcompanion.ui.tabs.pull_list import PullListPanel
from plcompanion.ui.tabs.reference import ReferenceTable
from plcompanion.ui.tabs.set_up_sheet import SetUpSheetPanel
from plcompanion.ui.tabs.tab import NARROW, Arrangement, Tab

BOXES, PULL_LIST, HIDDEN, SET_UP_SHEET = "Boxes", "Pull list", "Hidden records", "Set-up sheet"
_SHORT = {"cp": "CP", "oba": "OBA ammunition", "elr": "ELR", "ec": "EC", "redeploy-isolated": "Isolated"}


@dataclass(frozen=True)
class Section:
    name: str
    make: Callable[[], Panel]
    rule: str = ""
    words: str = ""


class DividerTab(Tab):
    """Left and right move between the list and its page. Unlock a side to see its boxes, its pull list, its
    hidden records, its order of battle and its OBA draw piles, and what it hides on the set-up sheet.

    Below those is every table, found with / by name or rule number. Roll one with your dice or Space; nothing rolled
    here is recorded.
    """

    key = "d"

    def __init__(self, screen: TabHost) -> None:
        super().__init__(screen)
        self._index = Index(self._sections(), self._turn)
        self.panel = self._index

    @property
    def panels(self) -> list[Panel]:
        steering = _Steering(self._index.inside, self._enter)
        if isinstance(self.panel, ReferenceTable):
            return [self._index, self.panel]
        return [steering, self.panel] if self._index.inside else [self._index, steering]

    def load(self) -> None:
        before = self.panel
        if len(sections := self._sections()) != len(self._index.items):  # A table has been typed in.
            self._index = Index(sections, self._turn)
        self._turn()
        if isinstance(before, ListPanel) and isinstance(self.panel, ListPanel) and type(before) is type(self.panel):
            self.panel.scroll = before.scroll
            self.panel.move(before.cursor)

    def open(self, name: str) -> None:
        self._index.found = self._index.items
        self._index.go_to([section.name for section in self._index.items].index(name))
        self._enter(True)

    def arrange(self, width: int) -> Arrangement:
        if width < NARROW:
            return None, self.panel if self._index.inside else self._index, 0
        return self._index, self.panel, 26 if width < 110 else 36

    def _turn(self) -> None:
        if self._index.found:
            self.panel = self._index.found[self._index.cursor].make()

    def _enter(self, inside: bool) -> None:
        self._index.inside = inside

    def _draw_chit(self, module: str) -> None:
        self.campaign.draw_chit(module)
        self.screen.catch_up()

    def _sections(self) -> list[Section]:
        campaign, begin_on_demand = self.campaign, self.screen.begin_on_demand

        def own() -> SideView:
            assert campaign.side_view
            return campaign.side_view

        sections = [
            Section(BOXES, lambda: PublicBoxes(campaign.public_view)),
            Section(SET_UP_SHEET, lambda: SetUpSheetPanel(campaign.public_view, [])),
        ]
        if campaign.side_view:
            sections = [
                Section(
                    BOXES, lambda: Boxes(own(), begin_on_demand, isinstance(self.panel, Boxes) and self.panel.singly)
                ),
                Section(PULL_LIST, lambda: PullListPanel(own())),
                Section(HIDDEN, lambda: HiddenRecords(own(), begin_on_demand)),
                Section(SET_UP_SHEET, lambda: SetUpSheetPanel(own(), [own()])),
            ]
            sections.append(Section(ORDER_OF_BATTLE, lambda: OrderOfBattlePanel(own())))
            if own().secrets.in_hand(PurchaseStatus.AVAILABLE):
                sections.append(Section(DRAW_PILES, lambda: DrawPiles(own(), begin_on_demand, self._draw_chit)))
        for name, columns in with_own(campaign.public.own_tables).items():
            for column, table in columns.items():
                short = ", ".join(filter(None, (_SHORT.get(name, name.replace("-", " ").capitalize()), column.title())))
                title = f"Weather, {column.title()}" if name == "weather" else table.title
                make = partial(ReferenceTable, table, title, self.screen.ask)
                sections.append(Section(short, make, table.rule, title))
        return sections


class Index(SearchList[Section]):
    title = "Chapter Divider"

    def __init__(self, sections: list[Section], turn: Callable[[], None]) -> None:
        super().__init__(sections, lambda section: f"{section.name} {section.rule} {section.words}")
        self._turn = turn
        self.inside = False

    def go_to(self, place: int) -> None:
        self.cursor, self.inside = place, False
        self._turn()

    def draw(self, width: int) -> Page:
        rows = []
        for place, section in enumerate(self.found):
            current, rule = place == self.cursor, f" {section.rule}" if width > 30 else ""
            ink = "" if section.rule else "accent"
            name = Span(fit(section.name, width - 2 - len(rule)), "bold" if current else ink)
            parts = pointer(current and not self.inside), name, Span(rule, "dim")
            rows.append(row(*parts, click=partial(self.go_to, place), current=current))
        return Page(rows, self.search_rows(width), focus=self.cursor)


class _Steering(Panel):
    def __init__(self, inside: bool, enter: Callable[[bool], None]) -> None:
        self._inside, self._enter = inside, enter

    def keys(self) -> list[Key]:
        if self._inside:
            return [Key("left", partial(self._enter, False), "list", "←")]
        return [Key("right enter", partial(self._enter, True), "open", "→")]
