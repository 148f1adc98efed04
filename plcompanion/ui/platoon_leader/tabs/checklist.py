"""The RePh checklist, beside the open step."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len

from plcompanion.games.platoon_leader.checklist import Item, StepProgress, checklist
from plcompanion.ui.kit.panel import Page, Panel
from plcompanion.ui.kit.rows import Span, TextRow, fit, row
from plcompanion.ui.platoon_leader.tabs.aside import StepAside
from plcompanion.ui.platoon_leader.tabs.host import CampaignTab
from plcompanion.ui.tabs.tab import NARROW, Arrangement

_FRAME = 4
_MARKS = {
    StepProgress.DONE: Span("✓ ", "good"),
    StepProgress.PASSED: Span("– ", "faint"),
    StepProgress.OPEN: Span("▶ ", "accent bold"),
    StepProgress.AHEAD: Span("  "),
    StepProgress.SEALED: Span("▪ ", "dim"),
}
_LEGEND = (
    "On the checklist ✓ is done, – passed by itself and ▪ is done in private. A pair such as 2/3 gives the Allied "
    "side first. Press v, or click a step, to open one that has passed."
)


class ChecklistTab(CampaignTab):
    key = "c"

    @property
    def panels(self) -> list[Panel]:
        return [self.screen.question_panel]

    def load(self) -> None:
        prompt = self.screen.prompt
        self.panel = Checklist(checklist(self.seat.view, prompt.step if prompt else None), self.screen.visit)
        self.aside = StepAside(self.seat.view, prompt)

    def arrange(self, width: int) -> Arrangement:
        question, own = self.screen.question_panel, 29 if width < 110 else 34
        crowded = width < max(160 if question.wide else NARROW, own + _FRAME + question.least_width)
        return None if crowded else self.panel, question, own

    def help(self) -> tuple[str, str]:
        prompt = self.screen.prompt
        return (prompt.step.heading, f"{prompt.step.help}\n{_LEGEND}") if prompt else ("Checklist", _LEGEND)


class Checklist(Panel):
    title = "RePh"

    def __init__(self, items: list[Item], visit: Callable[[str], None]) -> None:
        self._items, self._visit = items, visit
        states = [item.progress for item in items]
        waiting = next(
            (place for place, state in enumerate(states) if state in (StepProgress.AHEAD, StepProgress.SEALED)), 0
        )
        self._focus = states.index(StepProgress.OPEN) if StepProgress.OPEN in states else waiting
        self.scroll = max(0, self._focus - 8)

    def draw(self, width: int) -> Page:
        return Page([self._row(item, width) for item in self._items], focus=self._focus)

    def _row(self, item: Item, width: int) -> TextRow:
        ink = {StepProgress.OPEN: "accent bold", StepProgress.DONE: "", StepProgress.PASSED: "faint"}.get(
            item.progress, "dim"
        )
        outcome = item.outcome.replace(" / ", "/")
        room = width - 8
        title = item.step.title
        if cell_len(outcome) >= room // 2:
            outcome = fit(outcome, max(room - len(title) - 1, room // 3), right=True)
        gap = " " if outcome else ""
        return row(
            _MARKS[item.progress],
            Span(f"{item.step.number:6}", "dim" if item.progress is StepProgress.DONE else ink),
            Span(fit(title, room - cell_len(gap + outcome)) + gap, ink),
            Span(outcome, "bold"),
            click=partial(self._visit, item.step.id) if item.visitable else None,
            current=item.progress is StepProgress.OPEN,
        )
