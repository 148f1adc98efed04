"""The two lines at the top of a game: where it stands, who is looking, and the tabs."""

from collections.abc import Callable, Mapping
from functools import partial

from rich.cells import cell_len

from plcompanion.engine.seat import AnySeat
from plcompanion.store.file.session import Session
from plcompanion.ui.kit.panel import Page, Panel
from plcompanion.ui.kit.rows import Span, TextRow, fit, row
from plcompanion.ui.tabs.tab import Tab


class GameHeader(Panel):
    def __init__(
        self,
        session: Session,
        seat: AnySeat,
        tabs: Mapping[str, Tab],
        shown: Callable[[], Tab],
        show: Callable[[str], None],
    ) -> None:
        self._session, self._seat, self._tabs, self._shown, self._show = session, seat, tabs, shown, show

    def draw(self, width: int) -> Page:
        return Page([self._standing(width), self._tab_names(width)])

    def _standing(self, width: int) -> TextRow:
        game, name = self._session.game, self._session.name
        view, own = self._seat.view, self._seat.side
        badge = Span("public", "dim")
        if own:
            badge = Span(f" {view.name(own).upper()} · private ", f"{own} reverse bold")
        move = Span("")
        if self._session.file.progress.apart and not own:
            move = Span(f"{self._session.sync_status.status(game.whose_move().words(view))}  ", "accent bold")
        room = width - cell_len(badge.text + move.text) - 1
        title = view.card.title
        rest = [view.moment]
        if name != title:
            rest.append(name)
        if not view.public.over and (label := view.scenario_label(view.scenario)):
            rest.append(label)
        while len(rest) > 1 and cell_len(" · ".join((title, *rest))) > room:
            rest.pop()
        title = fit(title, min(cell_len(title), room))
        return row(
            Span(title, "bold"),
            Span(fit("".join(f" · {part}" for part in rest), room - cell_len(title)), "dim"),
            " ",
            move,
            badge,
        )

    def _tab_names(self, width: int) -> TextRow:
        spans = []
        for key, tab in self._tabs.items():
            show, current = partial(self._show, key), tab is self._shown()
            name = tab.name if current or width > 66 else key.upper()
            at = name.lower().index(key)
            ink = "accent bold" if current else "dim"
            before, after = ("[", "]") if current else (" ", " ")
            parts = ((before + name[:at], ink), (name[at], f"{ink} underline"), (name[at + 1 :] + after, ink))
            spans += [Span(text, style, show) for text, style in parts]
        return row(*spans)
