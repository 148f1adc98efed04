"""Counting the combat units on each board as a stage ends."""

import re
from collections.abc import Sequence

from plcompanion.asl.counters import LEADERS, Kind, State
from plcompanion.battle.position.markers import MarkerKind
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import Field, Form, whole_or_half
from plcompanion.engine.steps.step import Part
from plcompanion.games.primosole.state import BoardsCounted, BoardUnits, units_words
from plcompanion.games.primosole.status import BoardStatus, board_status
from plcompanion.games.primosole.view import PrimosoleView

_WORTH = {Kind.SQUAD: 1, Kind.CREW: 1, Kind.HALF_SQUAD: 0.5, Kind.AFV: 1, **dict.fromkeys(LEADERS, 1)}
_OUT_OF_ACTION = {State.BROKEN, State.DISRUPTED, State.PRISONER, State.ABANDONED}
_TWO_COUNTS = re.compile(r"([0-9]+(?:\.[05])?)\s*(?:vs?\.?|to|against|[-/:,]|\s)\s*([0-9]+(?:\.[05])?)", re.IGNORECASE)


def count_boards(view: PrimosoleView, boards: Sequence[str]) -> Part[None]:
    order = " v ".join(map(view.name, SIDES))

    def parse(text: str) -> dict[Side, float]:
        if not (found := _TWO_COUNTS.fullmatch("0 0" if text in ("", "0") else text)):
            raise BadInput(f"Give both counts, {order}, as in 21 v 5.")
        return dict(zip(SIDES, map(whole_or_half, found.groups()), strict=True))

    def echo(units: dict[Side, float]) -> str:
        return status_words(view, board_status(units)) if any(units.values()) else ""

    def field(board: str) -> Field:
        default = units_words(shown[board]) if board in shown else ""
        return Field(board, board, parse, default=default, echo=echo)

    shown = _on_the_position(view) if view.public.now.taken_down_in == view.public.now.player_turn else {}
    text = f"Combat units on each board, {order}, as in 21 v 5. Leave an empty board blank."
    if shown:
        text += " These are from the position: add any that are hidden, or that you wrote in brackets."
    elif view.position:
        text += " To fill them in from the position, bring it up to date with Ctrl+P."
    yield BoardsCounted(dict((yield Form("boards", text, tuple(map(field, boards))))))


def status_words(view: PrimosoleView, status: BoardStatus) -> str:
    return f"{view.name(status.side)} {status.hold.value}" if status.side else status.hold.value


def _on_the_position(view: PrimosoleView) -> BoardUnits:
    units: BoardUnits = {}
    for piece in view.position.pieces.values():
        if (board := view.board_of(piece.location.hex)) and not piece.states & _OUT_OF_ACTION:
            worth = _WORTH.get(view.catalogue(piece.owner)[piece.label].kind, 0)
            units.setdefault(board, dict.fromkeys(SIDES, 0))[piece.side] += worth
    for marker in view.position.markers:
        if marker.kind is MarkerKind.SNIPER and marker.side and (board := view.board_of(marker.location.hex)):
            units.setdefault(board, dict.fromkeys(SIDES, 0))[marker.side] += 1
    return units
