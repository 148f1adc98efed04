"""The RG Purchase Record."""

from collections.abc import Sequence

from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.platoon_leader.forms.price_list import price_table
from plcompanion.games.platoon_leader.forms.record import (
    CONTENTS,
    CP,
    LEADER,
    NAME,
    ON_PAPER,
    OPTIONS,
    PURCHASE_RECORD,
    RG,
    SET_UP,
    STATUS,
    hidden_table,
    purchase_lines,
    purchase_table,
    works_lines,
)
from plcompanion.games.platoon_leader.own_list.facts import hidden_words
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.forms.form_table import SCENARIO, Abridgeable, Cell, cell_text
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Columns, Span, TextRow, bullets, heading, paragraph, prose, row
from plcompanion.ui.platoon_leader.tabs.host import CampaignTab

_FIRST_LINE = {RG: "accent", NAME: "bold", SET_UP: "", CP: "", LEADER: "bold", STATUS: "dim"}
"""The columns that fit on one line, and their inks."""
_SECOND_LINE = (CONTENTS, OPTIONS)


class PurchasesTab(CampaignTab):
    """Every RG that you have bought or been given, newest scenario first, with its leader, weapons, ammunition and
    status; then your fortifications and hidden records. You buy at step 3.8 of your sitting.

    Until a side unlocks, this shows only what the card offers.
    """

    key = "p"

    def load(self) -> None:
        records = self.campaign.records_for(self.seat)
        self.panel = PurchaseRecord(*records) if records else PriceList(self.campaign.public_view)


class PurchaseRecord(ReadingPanel):
    title = PURCHASE_RECORD

    def __init__(self, *views: SideView) -> None:
        self._views = views
        if len(views) == 1:
            self.subtitle = f"{views[0].secrets.cp.left} CP, {views[0].secrets.fp.left} FP left"

    def rows(self, width: int) -> list[TextRow]:
        return [text_row for view in self._views for text_row in self._record(view, width)]

    def _record(self, view: SideView, width: int) -> list[TextRow]:
        form = purchase_table(view)
        if not form.rows:
            return prose(f"The {view.own.name} side has bought nothing yet. RGs are bought at step 3.8.", width, "dim")

        def first_line(line: Sequence[Cell]) -> list[str]:
            return [cell_text(cell, short=True) for cell in form.pick(line, *_FIRST_LINE)]

        headings = [column.name for column in _FIRST_LINE]
        columns = Columns([headings, *map(first_line, form.rows)], width, right=(headings.index(CP.name),))
        bought, built = form.gathered_by(SCENARIO), works_lines(view)
        rows = [row(*columns.spans(headings, "dim"))]
        indent = Span(" " * (columns.widths[0] + 2))
        scenarios = {line.scenario for line in purchase_lines(view)} | {works_line.scenario for works_line in built}
        for scenario in sorted(scenarios, reverse=True):
            when = f"scenario {scenario}" if scenario else ON_PAPER
            rows.append(heading(f"{view.own.name}, {when}", width, f"{view.side} bold"))
            for line in bought.get(scenario or ON_PAPER, ()):
                rows.append(row(*columns.spans(first_line(line), list(_FIRST_LINE.values()))))
                details = filter(None, map(cell_text, form.pick(line, *_SECOND_LINE)))
                rows += paragraph(", ".join(details), width, "dim", indent)
                if isinstance(status := form.pick(line, STATUS)[0], Abridgeable):
                    rows += paragraph(status, width, "", indent)
            listed = "; ".join(works_line.words for works_line in built if works_line.scenario == scenario)
            rows += [*paragraph(listed, width, "", Span("FP".ljust(len(indent.text)), "accent")), BLANK]
        if view.secrets.hidden:
            rows.append(heading(hidden_table(view).title, width, f"{view.side} bold"))
            hidden = (hidden_words(record.kind, record.what, record.where) for record in view.secrets.hidden.values())
            rows += bullets(hidden, width)
        return [*rows, BLANK]


class PriceList(ReadingPanel):
    title = PURCHASE_RECORD

    def __init__(self, view: View) -> None:
        self._view = view

    def rows(self, width: int) -> list[TextRow]:
        rows = prose("Purchases are secret: press k to unlock your own. This is what the card offers.", width, "accent")
        for side in SIDES:
            form = price_table(self._view, side)
            headings = [column.name for column in form.columns]
            cells = [[cell_text(cell) for cell in cells] for cells in form.rows]
            columns = Columns([headings, *cells], width, right=(2, 3, 4))
            rows += [heading(form.title, width, f"{side} bold"), row(*columns.spans(headings, "dim"))]
            rows += [*(row(*columns.spans(cell, ("accent", "", "bold", "", "", "dim"))) for cell in cells), BLANK]
        return rows
