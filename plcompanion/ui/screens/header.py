"""The two lines at the top of a campaign: where it stands, who is looking, and the tabs."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from rich.cells import cell_len

from plcompanion.platoon_leader.forms.checklist import moment
from plcompanion.ui.kit.panel import Page, Panel
from plcompanion.ui.kit.rows import Row, Span, fit, row

if TYPE_CHECKING:
    from plcompanion.ui.screens.campaign import CampaignScreen


class Header(Panel):
    def __init__(self, screen: CampaignScreen) -> None:
        self._screen = screen

    def draw(self, width: int) -> Page:
        return Page([self._standing(width), self._tabs(width)])

    def _standing(self, width: int) -> Row:
        campaign, name = self._screen.campaign, self._screen.session.name
        view, own = campaign.view, campaign.side_view
        badge = Span("public", "dim")
        if own:
            badge = Span(f" {own.own.name.upper()} · private ", f"{own.side} reverse bold")
        room = width - cell_len(badge.text) - 1
        title = view.card.title
        rest = [moment(view)]
        if name != title:
            rest.append(name)
        if not view.public.over:
            rest.append(view.row.label)
        while len(rest) > 1 and cell_len(" · ".join((title, *rest))) > room:
            rest.pop()
        title = fit(title, min(cell_len(title), room))
        return row(
            Span(title, "bold"),
            Span(fit("".join(f" · {each}" for each in rest), room - cell_len(title)), "dim"),
            " ",
            badge,
        )

    def _tabs(self, width: int) -> Row:
        spans = []
        for key, tab in self._screen.tabs.items():
            show, current = partial(self._screen.show_tab, key), tab is self._screen.tab
            name = tab.name if current or width > 66 else key.upper()
            at = name.lower().index(key)
            ink = "accent bold" if current else "dim"
            before, after = ("[", "]") if current else (" ", " ")
            parts = ((before + name[:at], ink), (name[at], f"{ink} underline"), (name[at + 1 :] + after, ink))
            spans += [Span(text, style, show) for text, style in parts]
        return row(*spans)
