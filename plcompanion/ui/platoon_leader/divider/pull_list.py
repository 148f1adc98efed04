"""The pull list."""

from plcompanion.games.platoon_leader.forms.pull_list import COUNTERS, WHERE, pull_list, pull_table
from plcompanion.games.platoon_leader.forms.record import NAME, RG
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.tabletop.forms.form_table import cell_text
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, bullets, heading, paragraph, prose

_INDENT = Span("  ")


class PullListPanel(ReadingPanel):
    def __init__(self, view: SideView) -> None:
        self._side, self._pulls = view.side, pull_list(view)
        self._form = pull_table(view, self._pulls)
        self.title = self._form.title

    def rows(self, width: int) -> list[TextRow]:
        form, pulls, ink = self._form, self._pulls, f"{self._side} bold"
        rows: list[TextRow] = []
        for where, lines in form.gathered_by(WHERE).items():
            rows += paragraph(cell_text(where), width, ink)
            for line in lines:
                tag, name, counters = map(cell_text, form.pick(line, RG, NAME, COUNTERS))
                rows += paragraph(f"{tag} {name}", width, "dim", _INDENT)
                rows += paragraph(counters, width, "bold", Span("    "))
            rows.append(BLANK)
        for battery in pulls.batteries:
            rows += paragraph(f"{battery.tag} {battery.text}", width, ink)
            rows += paragraph(battery.chits, width, "bold", _INDENT)
            rows += [*paragraph(battery.notes, width, "dim", _INDENT), BLANK]
        for title, text in pulls.summaries.items():
            rows += [*paragraph(title, width, ink), *paragraph(text, width, "bold", _INDENT), BLANK]
        rows = rows or prose("There is nothing new to take from the trays.", width, "dim")
        if pulls.notes:
            rows += [heading("Remember", width, "dim"), *bullets(pulls.notes, width)]
        return rows
