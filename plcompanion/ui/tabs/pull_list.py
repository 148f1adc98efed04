"""The pull list and the set-up sheet."""

from rich.cells import cell_len

from plcompanion.platoon_leader.forms.pull_list import pull_list, set_up_sheet
from plcompanion.platoon_leader.view import SideView
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, bullets, fit, heading, paragraph, prose

_INDENT = Span("  ")
_NO_HEXES = (
    "To take the game down, give your counters their hexes under Boxes. They are listed here by hex, and "
    "in your export."
)


class PullListPanel(ReadingPanel):
    def __init__(self, view: SideView) -> None:
        self._view = view
        self.title = f"Pull list for scenario {view.scenario}"

    def rows(self, width: int) -> list[TextRow]:
        pulls, ink = pull_list(self._view), f"{self._view.side} bold"
        rows: list[TextRow] = []
        for where in dict.fromkeys(pull.where for pull in pulls.groups):
            rows += paragraph(where, width, ink)
            for pull in pulls.groups:
                if pull.where == where:
                    rows += paragraph(f"{pull.tag} {pull.name}", width, "dim", _INDENT)
                    rows += paragraph(pull.counters, width, "bold", Span("    "))
            rows.append(BLANK)
        for battery in pulls.batteries:
            chits = "" if battery.black is None else f"{battery.black} black and {battery.red} red chits"
            rows += paragraph(f"{battery.tag} {battery.text}", width, ink)
            rows += [*paragraph(chits, width, "bold", _INDENT), *paragraph(battery.notes, width, "dim", _INDENT), BLANK]
        if pulls.fortifications:
            rows += paragraph("Fortifications", width, ink)
            rows += [*paragraph(pulls.fortifications, width, "bold", _INDENT), BLANK]
        rows = rows or prose("There is nothing new to take from the trays.", width, "dim")
        if pulls.notes:
            rows += [heading("Remember", width, "dim"), *bullets(pulls.notes, width)]
        return rows


class SetUpSheet(ReadingPanel):
    title = "Set-up sheet"

    def __init__(self, view: SideView) -> None:
        self._view = view

    def rows(self, width: int) -> list[TextRow]:
        sheet = set_up_sheet(self._view)
        if not sheet:
            return prose(_NO_HEXES, width, "dim")
        lead = max(cell_len(name) for name, _ in sheet) + 2
        rows = []
        for name, text in sheet:
            rows += paragraph(text, width, "", Span(fit(name, lead), "accent bold"))
        return rows
