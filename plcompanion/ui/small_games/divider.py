"""A small game's records and tables."""

from plcompanion.battle.forms.set_up_sheet import SET_UP_SHEET
from plcompanion.flows.common.menus import HIDDEN_RECORDS
from plcompanion.games.small_game.game import AnySmallGame
from plcompanion.games.small_game.proofs import proofs_of
from plcompanion.games.small_game.view import AnySmallView
from plcompanion.ui.kit.panel import Panel
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, TextRow, bullets, heading, paragraph
from plcompanion.ui.small_games.battle import briefing_panel
from plcompanion.ui.tabs.divider import DividerTab, Section
from plcompanion.ui.tabs.hidden import HiddenLine, HiddenRecords
from plcompanion.ui.tabs.set_up_sheet import SetUpSheetPanel

OPENED = "Opened records"
_ABOUT = "In play you can reveal any of these, and both players see whether it is as you sealed it."


class SmallGameDividerTab(DividerTab):
    """Left and right move between the list and its page. Unlock a side to see its hidden records.

    Below those is every table, found with / by name. Roll one with your dice or Space; nothing rolled here is recorded.
    """

    game: AnySmallGame

    def sections(self) -> list[Section]:
        game = self.game
        sections = [Section(HIDDEN_RECORDS, self._hidden_records)] if self.seat.side else []
        sections.append(Section("Briefing", lambda: briefing_panel(game)))
        if game.public.over:
            sections.append(Section(OPENED, lambda: RecordsPanel(game.records_for(self.seat))))
        if game.set_up_sheet(()):
            sections.append(Section(SET_UP_SHEET, self._set_up_sheet))
        return sections + self.table_sections(game.tables())

    def _set_up_sheet(self) -> Panel:
        sheet = self.game.set_up_sheet([self.seat.view] if self.seat.side else [])
        assert sheet
        return SetUpSheetPanel(sheet)

    def _hidden_records(self) -> Panel:
        view = self.seat.view
        lines = [
            HiddenLine(
                record.number, record.text, "revealed" if record.revealed else "" if record.sealed else "not sealed"
            )
            for record in view.secrets.hidden.values()
        ]
        figures = (f"{label}: {figure}." for label, figure in view.own_figures().items())
        return HiddenRecords(lines, "\n".join((_ABOUT, *figures)), self.screen)


class RecordsPanel(ReadingPanel):
    title = OPENED

    def __init__(self, records: list[AnySmallView]) -> None:
        self._records = records

    def rows(self, width: int) -> list[TextRow]:
        rows = []
        for view in self._records:
            lines = [f"{label}: {figure}." for label, figure in view.own_figures().items()]
            lines += (f"{view.secrets.hidden[number].text} ({proof})" for number, proof in proofs_of(view).items())
            rows += [
                heading(view.name(view.side), width, f"{view.side} bold"),
                *bullets(lines or ["Nothing."], width),
                BLANK,
            ]
        return rows or paragraph("A side's records appear here once it has unlocked.", width, "dim")
