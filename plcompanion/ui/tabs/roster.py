"""The CG Roster."""

from collections.abc import Callable, Mapping

from plcompanion.engine.sides import SIDES, Side
from plcompanion.platoon_leader.forms.roster import Account, RosterRow, SideRow, roster
from plcompanion.platoon_leader.view import View
from plcompanion.ui.kit.panel import MOVE, Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Columns, Span, TextRow, heading, paragraph, row
from plcompanion.ui.tabs.tab import Tab


class RosterTab(Tab):
    """One row for each scenario, filled in as you play. Each pair of figures gives the Allied side first, and CVP
    are those suffered. An unlocked side also sees its CP and FP.

    Enter corrects a row's figures, with a reason. In private it corrects your CP and FP.
    """

    key = "r"

    def load(self) -> None:
        view, records = self.campaign.view, self.campaign.records
        self.panel = Roster(view, roster(view, records), [each.side for each in records], self._correct)

    def _correct(self, scenario: int) -> None:
        self.screen.begin_on_demand("correct-purse" if self.campaign.side_view else "correct", str(scenario))


class Roster(ListPanel):
    title = "CG Roster"

    def __init__(self, view: View, rows: list[RosterRow], purses: list[Side], correct: Callable[[int], None]) -> None:
        self._view, self._rows, self._purses, self._correct = view, rows, purses, correct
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
            self._drawn = (width, *self._tabulate(width), self._purse_rows(width))
        _, top, spans, purses = self._drawn
        body = [self.list_row(place, *each) for place, each in enumerate(spans)]
        chosen = self._rows[self.cursor]
        conditions = conditions_text(chosen.conditions)
        kind = f"{chosen.type}. " if chosen.type else ""
        detail = paragraph(f"{chosen.label}. {kind}{conditions}", width, "dim")
        *key, headings = top
        foot = [heading("", width), *detail, BLANK][:3]
        return Page([headings, *body, *purses], key, foot, self.cursor + 1, pinned=True)

    def _tabulate(self, width: int) -> tuple[list[TextRow], list[list[Span]]]:
        view = self._view
        pairs: dict[str, Callable[[SideRow], object]] = {
            "ELR": lambda each: each.elr and "/".join(map(str, each.elr.values())),
            "SAN": lambda each: each.san,
            "CVP": lambda each: each.suffered,
        }
        if view.card.victory.tvp:
            pairs["TVP"] = lambda each: each.tvp
            pairs["Total"] = lambda each: each.tvp_total
        cells = [["#", "Date", "Weather", "Type", *(text for name in pairs for text in (name, "")), "Winner"]]
        for line in self._rows:
            figures = (figure(line.sides[side]) for figure in pairs.values() for side in SIDES)
            date = line.label if width > 100 else line.label.removesuffix(f" {view.card.row(line.scenario).date.year}")
            kind = line.type if width > 100 else line.type.partition(" ")[0].replace("On", "Paper")
            winner = view.name(line.winner) if line.winner else "nobody" if line.judged else ""
            texts = ["" if each is None else str(each) for each in figures]
            cells.append([str(line.scenario), date, line.weather, kind, *texts, winner])
        count = 2 * len(pairs)
        sizing = [*cells, ["", "", "", "Allied", *["00"] * count, ""]]
        columns = Columns(sizing, width - 2, right=(0, *range(4, 4 + count, 2)))
        spans = []
        for line, texts in zip(self._rows, cells[1:], strict=True):
            ink = "" if line.scenario <= view.scenario else "dim"
            inks = ["dim", ink, ink, ink, *SIDES * len(pairs), f"{line.winner or 'dim'} bold"]
            spans.append(columns.spans(texts, inks))
        key = row(
            Span("  Each pair: ", "dim"),
            Span(view.name(SIDES[0]), SIDES[0]),
            Span(", then ", "dim"),
            Span(view.name(SIDES[1]), SIDES[1]),
            Span(". CVP are those suffered.", "dim"),
        )
        return [key, BLANK, row("  ", *columns.spans(cells[0], "dim"))], spans

    def _purse_rows(self, width: int) -> list[TextRow]:
        rows = []
        for side in self._purses:
            headings = ["carried", "received", "spent", "left"]
            cells = [["#", "CP", *headings, "FP", *headings]]
            for line in self._rows:
                if (cp := line.sides[side].cp) and (fp := line.sides[side].fp):
                    cells.append([str(line.scenario), "", *_figures(cp), "", *_figures(fp)])
            columns = Columns(cells, width - 2, right=range(11))
            account_inks, heading_inks = ["", "", "", "", f"{side} bold"], ["bold", "dim", "dim", "dim", "dim"]
            rows += [BLANK, heading(f"{self._view.name(side)} purse", width, f"{side} bold")]
            rows.append(row("  ", *columns.spans(cells[0], ["dim", *heading_inks, *heading_inks])))
            rows += [row("  ", *columns.spans(each, ["dim", *account_inks, *account_inks])) for each in cells[1:]]
        return rows


def conditions_text(conditions: Mapping[str, object]) -> str:
    """Weather and wind need no label."""
    return ", ".join(
        f"{value}" if name in ("Weather", "Wind") else f"{name} {value}" for name, value in conditions.items()
    )


def _figures(account: Account) -> list[str]:
    return [str(each) for each in (account.carried, account.received, account.spent, account.left)]
