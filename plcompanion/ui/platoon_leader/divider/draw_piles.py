"""A side's OBA modules in play, each with its draw pile."""

from collections.abc import Callable

from plcompanion.games.platoon_leader.oba.draw_piles import DrawPile, pile_of
from plcompanion.games.platoon_leader.shops.rg_shop import module_of
from plcompanion.games.platoon_leader.state.purchases import Purchase, PurchaseStatus
from plcompanion.games.platoon_leader.view.views import SideView
from plcompanion.ui.kit.panel import Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, fit, paragraph, prose
from plcompanion.ui.tabs.host import BeginOnDemand

DRAW_PILES = "OBA draw piles"
_ABOUT = "Optional. Space draws a chit for you; Enter notes your own draw, or that the module has fired."
_INDENT = Span("    ")


class DrawPiles(ListPanel):
    title = DRAW_PILES

    def __init__(self, view: SideView, begin_on_demand: BeginOnDemand, draw_chit: Callable[[str], None]) -> None:
        self._view, self._begin_on_demand, self._draw_chit = view, begin_on_demand, draw_chit
        self._modules = view.secrets.in_hand(PurchaseStatus.AVAILABLE)

    @property
    def length(self) -> int:
        return len(self._modules)

    def keys(self) -> list[Key]:
        draw = Key("space", lambda: self._draw_chit(self._modules[self.cursor].id), "draw")
        return [draw, Key("enter", self.choose, "note"), *super().keys()]

    def choose(self) -> None:
        self._begin_on_demand("oba", self._modules[self.cursor].id)

    def draw(self, width: int) -> Page:
        rows: list[TextRow] = []
        focus = height = 0
        for place, module in enumerate(self._modules):
            name = fit(f"{module.label} {module_of(self._view, module).text}", width - 2)
            own = [self.list_row(place, Span(name, f"{self._view.side} bold")), *self._details(module, width), BLANK]
            if place == self.cursor:
                focus, height = len(rows), len(own) - 1
            rows += own
        return Page(rows, prose(_ABOUT, width, "dim"), [], focus, True, height)

    def _details(self, module: Purchase, width: int) -> list[TextRow]:
        pile = pile_of(self._view, module)
        lines = [(_left(pile), "bold"), (_drawn(pile), "")] if pile else [("It draws no chits.", "dim")]
        if module.fired:
            lines.append(("It has fired, so it is not kept (CG8).", "warning"))
        return [text_row for text, ink in lines for text_row in paragraph(text, width, ink, _INDENT)]


def _left(pile: DrawPile) -> str:
    left, total = f"{pile.black} black and {pile.red} red left", pile.black + pile.red
    if not pile.has_access:
        return f"{left}. Two red chits are out: no more Battery Access in this scenario (C1.21)."
    return f"{left}: {pile.black / total:.0%} for black." if total else f"{left}."


def _drawn(pile: DrawPile) -> str:
    chits = [("red" if chit.red else "black") + (" (put back)" if chit.put_back else "") for chit in pile.drawn]
    return f"Drawn: {', '.join((*chits[:-1], chits[-1].upper()))}" if chits else ""
