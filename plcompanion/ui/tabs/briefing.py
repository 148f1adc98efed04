"""Any game's briefing."""

from plcompanion.battle.forms.briefing import Briefing, TurnTrack
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.reading_panel import ReadingPanel
from plcompanion.ui.kit.rows import BLANK, Span, TextRow, bullets, fit, heading, paragraph, row

_CELL, _LABEL = 4, 5


class Paging(Panel):
    """Gives the page keys to the briefing while the prompt beside it has the rest."""

    def __init__(self, briefing: Panel) -> None:
        self._briefing = briefing

    def keys(self) -> list[Key]:
        return [*Panel.keys(self._briefing), Key("pagedown", None, "scroll the briefing", "PgUp PgDn", footer=False)]


def track_rows(track: TurnTrack, width: int) -> list[TextRow]:
    """Each turn has a mark for each of its player turns."""
    now = track.over if track.in_play else -1
    turns, across = range(-(-track.player_turns // 2)), max(1, (width - _LABEL) // _CELL)
    rows = []
    for start in range(0, len(turns), across):
        shown = turns[start : start + across]
        lines = {
            "Turn": [Span(f"{turn + 1:>2}  ", "accent bold" if turn == now // 2 else "") for turn in shown],
            "": [],
        }
        for place in range(2 * shown.start, min(2 * shown.stop, track.player_turns)):
            mark = "▶" if place == now else "■" if place < track.over else "·"
            lines[""].append(
                Span(f"{mark}  ", f"{track.first.enemy} bold") if place % 2 else Span(mark, f"{track.first} bold")
            )
        for label, marks in track.beneath.items():
            if len(turns) <= across or any(turn + 1 in marks for turn in shown):
                lines[label] = [Span(fit(marks.get(turn + 1, ""), _CELL), "dim") for turn in shown]
        rows += [row(Span(fit(label, _LABEL), "dim"), *spans) for label, spans in lines.items()]
    return rows


class BriefingPanel(ReadingPanel):
    def __init__(self, briefing: Briefing, names: dict[Side, str]) -> None:
        self.title, self._briefing, self._names = briefing.title, briefing, names

    def rows(self, width: int) -> list[TextRow]:
        """All that must stay in view comes first, and cannot grow as the battle goes on."""
        briefing = self._briefing
        rows = paragraph(briefing.lead, width) if briefing.lead else []
        rows += [*(track_rows(briefing.track, width) if briefing.track else ()), *self._phases(width), BLANK]
        in_full = []
        for side in SIDES:
            first, *others = briefing.sides[side] or [""]
            name = Span(f"{self._names[side]} ", f"{side} bold")
            rows += paragraph(first, width, "", name) or [row(name)]
            for line in filter(None, others):
                if len(wrapped := paragraph(line, width, "bold", Span("  "))) > 1:
                    in_full.append(f"{self._names[side]}: {line}")
                rows += wrapped if len(wrapped) == 1 else [row("  ", Span(fit(line, width - 2), "bold"))]
        rows += (text_row for line in briefing.standing for text_row in paragraph(line, width, "accent"))
        for title, lines in {**briefing.news, "In full": in_full, **briefing.sections}.items():
            if lines:
                rows += [BLANK, heading(title, width, "dim"), *bullets(lines, width)]
        return rows[1:] if rows[0] is BLANK else rows

    def _phases(self, width: int) -> list[TextRow]:
        """The one in play is in brackets. They go on as few rows of equal length as will hold them."""
        spans = [
            Span(f"[{phase}]", "accent bold") if phase == self._briefing.phase else Span(f" {phase} ", "dim")
            for phase in self._briefing.phases
        ]
        for count in range(1, len(spans) + 1):
            across = -(-len(spans) // count)
            rows = [row(*spans[at : at + across]) for at in range(0, len(spans), across)]
            if all(len(text_row.text) <= width for text_row in rows):
                return rows
        return []
