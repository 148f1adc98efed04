"""The CG Roster."""

from collections.abc import Callable
from itertools import groupby

from plcompanion.engine.basics.sides import SIDES
from plcompanion.games.platoon_leader.forms.roster import CVP_AMASSED, WINNER, purse_table, roster, roster_table
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.forms.form_table import SCENARIO, cell_text
from plcompanion.ui.kit.panel import MOVE, Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Columns, Span, TextRow, heading, paragraph, row
from plcompanion.ui.platoon_leader.tabs.host import CampaignTab

_ROOMY = 100
"""In a pane no wider than this, dates and types are shortened."""


class RosterTab(CampaignTab):
    """One row for each scenario, filled in as you play. Each pair of figures gives the Allied side first, and CVP
    are those suffered. An unlocked side also sees its CP and FP.

    Enter corrects a row's figures, with a reason. In private it corrects your CP and FP.
    """

    key = "r"

    def load(self) -> None:
        self.panel = Roster(self.seat.view, self.campaign.records_for(self.seat), self._correct)

    def _correct(self, scenario: int) -> None:
        if self.seat.side:
            self.screen.begin_on_demand("correct-purse")
        else:
            self.screen.begin_on_demand("correct", str(scenario))


class Roster(ListPanel):
    def __init__(self, view: View, records: list[SideView], correct: Callable[[int], None]) -> None:
        self._view, self._records, self._correct = view, records, correct
        self._rows, self._form = roster(view), roster_table(view)
        self.title = self._form.title
        self.cursor = (view.public.ended if not view.public.in_battle and view.public.ended else view.scenario) - 1
        self._drawn: tuple[int, list[TextRow], list[list[Span]], list[TextRow]] | None = None

    @property
    def length(self) -> int:
        return len(self._rows)

    def keys(self) -> list[Key]:
        return [MOVE, Key("enter", self.choose, "correct"), *super().keys()]

    def move(self, by: int) -> None:
        """Past the last scenario the purses come into view."""
        self.scroll_by(max(0, self.cursor + by - self.length + 1))
        super().move(by)

    def choose(self) -> None:
        self._correct(self.cursor + 1)

    def draw(self, width: int) -> Page:
        if self._drawn is None or self._drawn[0] != width:
            purses = [text_row for own in self._records for text_row in _purse(own, width)]
            self._drawn = (width, *self._tabulate(width), purses)
        _, top, spans, purses = self._drawn
        body = [self.list_row(place, *figures) for place, figures in enumerate(spans)]
        detail = paragraph(self._rows[self.cursor].caption, width, "dim")
        *key, headings = top
        foot = [heading("", width), *detail, BLANK][:3]
        return Page([headings, *body, *purses], key, foot, self.cursor + 1, pinned=True)

    def _tabulate(self, width: int) -> tuple[list[TextRow], list[list[Span]]]:
        view, form = self._view, self._form
        leading = [column for column in form.columns if not column.side and column != WINNER]
        by_side = (
            [column for column in form.columns if column.side is side and column.name != CVP_AMASSED] for side in SIDES
        )
        paired = [column for pair in zip(*by_side, strict=True) for column in pair]
        shown = [*leading, *paired, WINNER]
        headings = ["" if column.side is SIDES[1] else cell_text(column.name, short=True) for column in shown]
        cells = [
            [
                cell_text(cell, short=width <= _ROOMY or column in paired)
                for column, cell in zip(shown, form.pick(cells, *shown), strict=True)
            ]
            for cells in form.rows
        ]
        # Room is kept for what is still to come, so that the columns stay put as the rows fill.
        sizing = [headings, *cells, ["", "", "", "Allied", *["00"] * len(paired), ""]]
        columns = Columns(sizing, width - 2, right=(0, *range(len(leading), len(shown) - 1, 2)))
        spans = []
        for line, texts in zip(self._rows, cells, strict=True):
            ink = "" if line.scenario <= view.scenario else "dim"
            inks = ["dim", ink, ink, ink, *(column.side or "" for column in paired), f"{line.winner or 'dim'} bold"]
            spans.append(columns.spans(texts, inks))
        key = row(
            Span("  Each pair: ", "dim"),
            Span(view.name(SIDES[0]), SIDES[0]),
            Span(", then ", "dim"),
            Span(view.name(SIDES[1]), SIDES[1]),
            Span(". CVP are those suffered.", "dim"),
        )
        return [key, BLANK, row("  ", *columns.spans(headings, "dim"))], spans


def _purse(view: SideView, width: int) -> list[TextRow]:
    """The heading of a group of columns stands before it, in a column of its own."""
    form, own_ink = purse_table(view), f"{view.side} bold"
    headings, heading_inks, inks = [cell_text(SCENARIO.name, short=True)], ["dim"], ["dim"]
    cells = [[cell_text(cells[0])] for cells in form.rows]
    for group, run in groupby(form.columns[1:], lambda column: column.group):
        members = list(run)
        headings += [group, *(column.name for column in members)]
        heading_inks += ["bold", *["dim"] * len(members)]
        inks += [*[""] * len(members), own_ink]
        for texts, figures in zip(cells, form.rows, strict=True):
            texts += ["", *map(cell_text, form.pick(figures, *members))]
    columns = Columns([headings, *cells], width - 2, right=range(len(headings)))
    return [
        BLANK,
        heading(f"{view.own.name} {form.title}", width, own_ink),
        row("  ", *columns.spans(headings, heading_inks)),
        *(row("  ", *columns.spans(texts, inks)) for texts in cells),
    ]
