"""The Divider: a list of records and tables, with the chosen one beside it."""

from collections.abc import Callable, Mapping
from functools import partial

from plcompanion.asl.table_index import TableColumns
from plcompanion.engine.basics.immutable import immutable
from plcompanion.ui.kit.panel import Key, ListPanel, Page, Panel
from plcompanion.ui.kit.rows import Span, fit, pointer, row
from plcompanion.ui.kit.search import SearchList
from plcompanion.ui.tabs.host import TabHost
from plcompanion.ui.tabs.reference import ReferenceTable
from plcompanion.ui.tabs.tab import NARROW, Arrangement, Tab

_SHORT = {"cp": "CP", "oba": "OBA ammunition", "elr": "ELR", "ec": "EC", "ift": "IFT", "redeploy-isolated": "Isolated"}


@immutable
class Section:
    name: str
    make: Callable[[], Panel]
    rule: str = ""
    words: str = ""


class DividerTab(Tab):
    key, name = "d", "Divider"
    index_title = "Divider"

    def __init__(self, screen: TabHost) -> None:
        super().__init__(screen)
        self._index = Index(self.index_title, self.sections(), self._turn)
        self.panel = self._index

    @property
    def panels(self) -> list[Panel]:
        steering = _Steering(self._index.inside, self._enter)
        if isinstance(self.panel, ReferenceTable):
            return [self._index, self.panel]
        return [steering, self.panel] if self._index.inside else [self._index, steering]

    def load(self) -> None:
        before = self.panel
        sections, index = self.sections(), self._index
        if [section.name for section in sections] == [section.name for section in index.items]:
            newer = dict(zip(map(id, index.items), sections, strict=True))  # A table may have been retyped.
            index.items, index.found = sections, [newer[id(section)] for section in index.found]
        else:
            self._index = Index(self.index_title, sections, self._turn)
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

    def sections(self) -> list[Section]:
        raise NotImplementedError

    def table_sections(self, tables: Mapping[str, TableColumns]) -> list[Section]:
        sections = []
        for name, columns in tables.items():
            for column, table in columns.items():
                short = ", ".join(filter(None, (_SHORT.get(name, name.replace("-", " ").capitalize()), column.title())))
                title = f"Weather, {column.title()}" if name == "weather" else table.title
                make = partial(ReferenceTable, table, title, self.screen.ask)
                sections.append(Section(short, make, table.rule, title))
        return sections


class Index(SearchList[Section]):
    def __init__(self, title: str, sections: list[Section], turn: Callable[[], None]) -> None:
        super().__init__(sections, lambda section: f"{section.name} {section.rule} {section.words}")
        self.title, self._turn = title, turn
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
