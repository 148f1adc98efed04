"""What a side still owns, RG by RG."""

from itertools import groupby

from rich.cells import cell_len

from plcompanion.games.platoon_leader.forms.order_of_battle import ORDER_OF_BATTLE, Holding, current_force
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, fit, heading, paragraph, prose


class OrderOfBattlePanel(ReadingPanel):
    title = ORDER_OF_BATTLE

    def __init__(self, view: SideView) -> None:
        self._side, self._force = view.side, current_force(view)

    def rows(self, width: int) -> list[TextRow]:
        holdings = self._force.holdings
        if not holdings:
            return prose("You have nothing yet. Your OB comes with your first sitting.", width, "dim")
        rows = prose(self._force.totals.words, width, "accent")
        lead = min(max(cell_len(_counters(holding)) for holding in holdings) + 4, width // 2)
        for (tag, name), lines in groupby(holdings, key=lambda holding: (holding.tag, holding.name)):
            rows.append(heading(fit(f"{tag} {name}".strip(), width - 2).rstrip(), width, f"{self._side} bold"))
            for holding in lines:
                counters = f"  {_counters(holding)}"
                if cell_len(counters) >= lead:
                    rows += paragraph(counters, width, "bold", Span("  "))
                    counters = ""
                rows += paragraph(_whereabouts(holding), width, "", Span(fit(counters, lead), "bold"))
            rows.append(BLANK)
        return rows


def _counters(holding: Holding) -> str:
    return f"{holding.count}x {holding.counter}" if holding.count > 1 else holding.counter


def _whereabouts(holding: Holding) -> str:
    where = f"{holding.where}, {holding.location}" if holding.location else holding.where
    return f"{where} ({holding.states})" if holding.states else where
