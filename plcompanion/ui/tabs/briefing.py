"""What every game's briefing is drawn with."""

from plcompanion.battle.turn_track import TurnTrack
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.rows import Span, TextRow, fit, row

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
