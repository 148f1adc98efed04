"""A side's hidden records."""

from functools import partial
from typing import NamedTuple

from plcompanion.flows.common.menus import HIDDEN_RECORDS
from plcompanion.tabletop.hidden_records import REVEAL_HIDDEN
from plcompanion.ui.kit.panel import Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Span, fit, heading, paragraph, prose
from plcompanion.ui.tabs.host import TabHost


class HiddenLine(NamedTuple):
    number: int
    text: str
    note: str = ""


class HiddenRecords(ListPanel):
    title = HIDDEN_RECORDS

    def __init__(self, records: list[HiddenLine], about: str, screen: TabHost, to_place: str = "") -> None:
        self._records, self._about, self._to_place = records, about, to_place
        self._screen = screen

    @property
    def length(self) -> int:
        return len(self._records) + 1

    def keys(self) -> list[Key]:
        keys = [Key("n", lambda: self._screen.run(self._screen.menus.edit_hidden()), "new")]
        keys.append(Key("h", partial(self._screen.visit, REVEAL_HIDDEN), "reveal several"))
        if self.cursor < len(self._records):
            reveal = partial(self._screen.begin_on_demand, REVEAL_HIDDEN, str(self._records[self.cursor].number))
            keys += [Key("enter", self.choose, "change"), Key("s", reveal, "reveal")]
        return [*keys, Key("enter", self.choose), *super().keys()]

    def choose(self) -> None:
        number = str(self._records[self.cursor].number) if self.cursor < len(self._records) else ""
        self._screen.run(self._screen.menus.edit_hidden(number))

    def draw(self, width: int) -> Page:
        texts = [record.text for record in self._records]
        rows = []
        for place, (_, text, note) in enumerate(self._records):
            rows.append(self.list_row(place, fit(text, width - 3 - len(note)), Span(f" {note}", "warning")))
        rows.append(self.list_row(len(texts), Span(fit("New record…", width - 3), "accent"), Span(" ", "warning")))
        whole = paragraph(texts[self.cursor], width, "dim") if self.cursor < len(texts) else []
        bottom = [heading("", width), *(whole or [BLANK])]
        top = prose(self._about, width, "dim")
        if self._to_place:
            top += [*paragraph(self._to_place, width, "bold", Span("Still to place: ", "accent")), BLANK]
        return Page(rows, top, bottom, self.cursor, pinned=True)
