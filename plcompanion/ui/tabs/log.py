"""The log."""

from collections.abc import Callable
from functools import partial

from plcompanion.tabletop.forms.log import LogLine, log_lines
from plcompanion.tabletop.notes.steps import write_private_note, write_public_note
from plcompanion.ui.kit.panel import MOVE, Key, Page
from plcompanion.ui.kit.rows import BLANK, LazyRows, Span, TextRow, clipped, fit, heading
from plcompanion.ui.kit.search import SearchList
from plcompanion.ui.tabs.tab import Tab

_DETAIL_ROWS, _MOST_DETAIL_ROWS = 3, 12


class LogTab(Tab):
    """Everything that you may see, oldest first, by scenario and step. The foot of the pane has the whole of the
    chosen line, with a roll's workings. Lines marked ▪ are one side's own.

    Press n to write a note: an agreed ruling, or a line for the after-action report. It is private if your side is
    unlocked. Enter on a note changes or strikes it.
    """

    key = "l"

    def load(self) -> None:
        view = self.seat.view
        step = write_private_note if view.is_private else write_public_note
        self.panel = Log(
            log_lines(view, self.game.records_for(self.seat)),
            partial(self.screen.begin_on_demand, step.id),
            lambda line: line.note in view.state.notes and line.side == view.state.side,
        )


class Log(SearchList[LogLine]):
    title = "Log"

    def __init__(
        self, lines: list[LogLine], write_note: Callable[[str], None], can_change: Callable[[LogLine], bool]
    ) -> None:
        super().__init__(lines, lambda line: f"{line.step} {line.text}")
        self.cursor = max(0, len(lines) - 1)
        self._write_note, self._can_change = write_note, can_change

    def keys(self) -> list[Key]:
        notes = [Key("n", partial(self._write_note, ""), "new note")]
        if self.found and self._can_change(line := self.found[self.cursor]):
            notes.append(Key("enter", partial(self._write_note, line.note), "change or strike"))
        return [MOVE, *([] if self.draft else notes), *super().keys()]

    def draw(self, width: int) -> Page:
        def line_row(place: int) -> TextRow:
            line = self.found[place]
            mark = Span("▪ ", line.side) if line.side else Span("  ")
            where = Span(f"{line.scenario:>2} {line.step:6}", "dim")
            return self.list_row(place, where, mark, fit(line.text, width - 13))

        text = self.found[self.cursor].text if self.found else "Nothing matches."
        detail = clipped(text, width, _MOST_DETAIL_ROWS)
        detail += [BLANK] * (_DETAIL_ROWS - len(detail))
        body = LazyRows(self.length, line_row)
        return Page(body, self.search_rows(width), [heading("", width), *detail], self.cursor, pinned=True)
