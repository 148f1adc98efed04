"""What a tall terminal shows beneath the open step: its help, how the campaign stands, and the end of the log."""

from functools import cached_property

from rich.cells import cell_len

from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.seat import Prompt
from plcompanion.games.platoon_leader.forms.standing import last_results, side_standing
from plcompanion.games.platoon_leader.forms.strength import strength
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.forms.log import LogLine, last_log_lines
from plcompanion.ui.kit.panel import Aside
from plcompanion.ui.kit.rows import BLANK, Columns, Span, TextRow, clipped, fit, heading, paragraph, row

_RESULTS = 2
_FEWEST_LOG_LINES, _MOST_LOG_LINES = 2, 5


class StepAside(Aside):
    """It reads only the view that its screen was drawn from, and only when there is room to show it."""

    def __init__(self, view: View, prompt: Prompt | None, *, standing: bool = True) -> None:
        self._view, self._prompt, self._shows_standing = view, prompt, standing
        self._laid_out: tuple[int, list[list[TextRow]], list[TextRow]] | None = None

    def rows(self, width: int, room: int) -> list[TextRow]:
        """The help has first call on the room, and the log last. No paragraph is cut short."""
        if self._laid_out is None or self._laid_out[0] != width:
            self._laid_out = width, self._help(width), self._standing(width) if self._shows_standing else []
        _, paragraphs, standing = self._laid_out
        rows = _help_within(paragraphs, width, room)
        if len(rows) + len(standing) <= room:
            rows += standing
        count = room - len(rows) - 2
        if count >= _FEWEST_LOG_LINES and self._log:
            rows += [BLANK, heading("Latest in the log", width, "dim")]
            rows += (_log_row(line, width) for line in self._log[-count:])
        return rows

    @cached_property
    def _log(self) -> list[LogLine]:
        return last_log_lines(self._view, _MOST_LOG_LINES)

    def _help(self, width: int) -> list[list[TextRow]]:
        """Its paragraphs, less any that the question itself has."""
        if self._prompt is None:
            return []
        said = " ".join((self._prompt.question.text, *self._prompt.reminders))
        return [paragraph(text, width, "dim") for text in self._prompt.step.help.splitlines() if text not in said]

    def _standing(self, width: int) -> list[TextRow]:
        view = self._view
        if not view.public.elr:
            return []
        rows = [BLANK, heading("The campaign", width, "dim"), *self._results(width)]
        widest = max(cell_len(view.name(side)) for side in SIDES) + 2
        for side in SIDES:
            figures = side_standing(view, side)
            parts = [f"ELR {figures.elr}", f"SAN {figures.san}"]
            parts += [f"{figures.suffered} CVP suffered so far"] if figures.suffered else []
            parts += [f"{figures.tvp} TVP"] if figures.tvp else []
            rows += paragraph(" · ".join(parts), width, "", Span(fit(view.name(side), widest), side))
        if isinstance(view, SideView):
            parts = [f"{view.secrets.cp.left} CP", f"{view.secrets.fp.left} FP", strength(view).words]
            rows += clipped(" · ".join(filter(None, parts)), width, 2, "", Span(fit("Yours", widest), view.side))
        return rows

    def _results(self, width: int) -> list[TextRow]:
        cells = [
            (
                str(result.scenario),
                result.label,
                result.type,
                "CVP",
                *(str(result.suffered[side]) for side in SIDES),
                result.verdict,
            )
            for result in last_results(self._view, _RESULTS)
        ]
        if not cells:
            return []
        columns = Columns(cells, width, right=(0, 4, 5))
        return [row(*columns.spans(cell, ["dim", "dim", "dim", "dim", *SIDES, "dim"])) for cell in cells]


def _help_within(paragraphs: list[list[TextRow]], width: int, room: int) -> list[TextRow]:
    shown: list[TextRow] = []
    title = "About this step"
    for text in paragraphs:
        if len(shown) + len(text) + 2 > room:
            title = "About this step (F1 has more)"
            break
        shown += [*text, BLANK]
    return [BLANK, heading(title, width, "dim"), *shown[:-1]] if shown else []


def _log_row(line: LogLine, width: int) -> TextRow:
    mark = Span("▪ ", line.side) if line.side else Span("  ")
    return row(Span(f"{line.step:6}", "dim"), mark, Span(fit(line.text, width - 8), "dim"))
