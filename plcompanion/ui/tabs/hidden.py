"""A side's hidden records."""

from functools import partial

from plcompanion.campaign.facts.holding import hidden_words
from plcompanion.campaign.view import SideView
from plcompanion.ui.kit.panel import Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Span, fit, heading, paragraph, pointer, prose, row
from plcompanion.ui.tabs.boxes import Errand

_ABOUT = (
    "Note where your HIP units, mines, Set DC, Pre-Registered hexes, observers and Reserves are. In play you can "
    "reveal one record, and the table sees whether you wrote it before play began."
)


class HiddenRecords(ListPanel):
    title = "Hidden records"

    def __init__(self, view: SideView, errand: Errand) -> None:
        self._view, self._errand = view, errand
        self._records = list(view.ledger.hidden.values())

    @property
    def length(self) -> int:
        return len(self._records) + 1

    def keys(self) -> list[Key]:
        keys = [Key("n", partial(self._errand, "hide", ""), "new")]
        if self.cursor < len(self._records):
            reveal = partial(self._errand, "reveal", str(self._records[self.cursor].number))
            keys += [Key("enter", self.choose, "change"), Key("s", reveal, "show the table")]
        return [*keys, Key("enter", self.choose), *super().keys()]

    def choose(self) -> None:
        self._errand("hide", str(self._records[self.cursor].number) if self.cursor < len(self._records) else "")

    def draw(self, width: int) -> Page:
        texts = [hidden_words(record.kind, record.what, record.where) for record in self._records]
        notes = [
            "revealed"
            if record.revealed
            else "changed in play"
            if record.changed_in_play == self._view.scenario
            else ""
            for record in self._records
        ]
        rows = [
            row(
                pointer(place == self.cursor),
                Span(fit(text, width - 3 - len(note)), "" if place < len(texts) else "accent"),
                Span(f" {note}", "warning"),
                click=self.clicker(place),
                current=place == self.cursor,
            )
            for place, (text, note) in enumerate([*zip(texts, notes, strict=True), ("New record…", "")])
        ]
        whole = paragraph(texts[self.cursor], width, "dim") if self.cursor < len(texts) else []
        return Page(
            rows, prose(_ABOUT, width, "dim"), [heading("", width), *(whole or [BLANK])], self.cursor, pinned=True
        )
