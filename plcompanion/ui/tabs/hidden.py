"""A side's hidden records."""

from functools import partial

from plcompanion.platoon_leader.forces.facts import hidden_words
from plcompanion.platoon_leader.forces.proof import changed_since_start
from plcompanion.platoon_leader.forces.state import HiddenRecord
from plcompanion.platoon_leader.forces.unplaced import still_to_place
from plcompanion.platoon_leader.view import SideView
from plcompanion.ui.kit.panel import Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Span, fit, heading, paragraph, prose
from plcompanion.ui.tabs.boxes import BeginOnDemand

_ABOUT = (
    "Note where your HIP units, mines, Set DC, Pre-Registered hexes, observers and Reserves are. In play you can "
    "reveal one record, and both players see whether you wrote it before play began."
)


class HiddenRecords(ListPanel):
    title = "Hidden records"

    def __init__(self, view: SideView, begin_on_demand: BeginOnDemand) -> None:
        self._view, self._begin_on_demand = view, begin_on_demand
        self._records = list(view.secrets.hidden.values())
        self._changed, self._to_place = changed_since_start(view), still_to_place(view)

    @property
    def length(self) -> int:
        return len(self._records) + 1

    def keys(self) -> list[Key]:
        keys = [Key("n", partial(self._begin_on_demand, "hide", ""), "new")]
        if self.cursor < len(self._records):
            reveal = partial(self._begin_on_demand, "reveal", str(self._records[self.cursor].number))
            keys += [Key("enter", self.choose, "change"), Key("s", reveal, "reveal")]
        return [*keys, Key("enter", self.choose), *super().keys()]

    def choose(self) -> None:
        self._begin_on_demand(
            "hide", str(self._records[self.cursor].number) if self.cursor < len(self._records) else ""
        )

    def draw(self, width: int) -> Page:
        texts = [hidden_words(record.kind, record.what, record.where) for record in self._records]
        rows = []
        for place, (record, text) in enumerate(zip(self._records, texts, strict=True)):
            note = self._note(record)
            rows.append(self.list_row(place, fit(text, width - 3 - len(note)), Span(f" {note}", "warning")))
        rows.append(self.list_row(len(texts), Span(fit("New record…", width - 3), "accent"), Span(" ", "warning")))
        whole = paragraph(texts[self.cursor], width, "dim") if self.cursor < len(texts) else []
        bottom = [heading("", width), *(whole or [BLANK])]
        top = prose(_ABOUT, width, "dim")
        if self._to_place:
            top += [*paragraph(self._to_place, width, "bold", Span("Still to place: ", "accent")), BLANK]
        return Page(rows, top, bottom, self.cursor, pinned=True)

    def _note(self, record: HiddenRecord) -> str:
        if record.revealed:
            return "revealed"
        if record.units and not self._view.secrets.forces.hidden_by(record.number):
            return "hidden no more"
        if record.overruled:
            return "overruled"
        return "changed in play" if record.number in self._changed else ""
