"""The log."""

from plcompanion.platoon_leader.forms.log import LogLine, log_lines
from plcompanion.ui.kit.panel import MOVE, Key, Page
from plcompanion.ui.kit.rows import BLANK, LazyRows, Span, TextRow, fit, heading, paragraph
from plcompanion.ui.kit.search import SearchList
from plcompanion.ui.tabs.tab import Tab

_DETAIL_ROWS = 3


class LogTab(Tab):
    """Everything that you may see, oldest first, by scenario and step. The foot of the pane has the whole of the
    chosen line, with a roll's workings. Lines marked ▪ are one side's own.
    """

    key = "l"

    def load(self) -> None:
        self.panel = Log(log_lines(self.campaign.view, self.campaign.records))


class Log(SearchList[LogLine]):
    title = "Log"

    def __init__(self, lines: list[LogLine]) -> None:
        super().__init__(lines, lambda line: f"{line.step} {line.text}")
        self.cursor = max(0, len(lines) - 1)

    def keys(self) -> list[Key]:
        return [MOVE, *super().keys()]

    def draw(self, width: int) -> Page:
        def line_row(place: int) -> TextRow:
            line = self.found[place]
            mark = Span("▪ ", line.side) if line.side else Span("  ")
            where = Span(f"{line.scenario:>2} {line.step:6}", "dim")
            return self.list_row(place, where, mark, fit(line.text, width - 13))

        detail = paragraph(self.found[self.cursor].text if self.found else "Nothing matches.", width)
        detail += [BLANK] * (_DETAIL_ROWS - len(detail))
        body = LazyRows(self.length, line_row)
        return Page(body, self.search_rows(width), [heading("", width), *detail], self.cursor, pinned=True)
