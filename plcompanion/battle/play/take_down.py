"""Typing the position in: all of it, or one hex."""

from collections.abc import Iterable
from functools import partial

from plcompanion.asl.reader.wording import LIST_LENGTH
from plcompanion.battle.play.facts import TakenDown, taken_down_now
from plcompanion.battle.position.editing import (
    ONE_STACK_A_LINE,
    position_field,
    stack_understood,
    still_listed_words,
    with_how_to_write_stacks,
)
from plcompanion.battle.position.model import Position
from plcompanion.battle.position.pieces import replace_position
from plcompanion.battle.position.text import NEITHER, WrittenLine, rewritten, stack_lines
from plcompanion.battle.state.turns import Phase
from plcompanion.battle.state.view import BattleView
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.forms import BadField, Field, Form, Typing, Values, number, pick
from plcompanion.engine.steps.step import Part, Script, Step


def edit_position(view: BattleView, text: str = ONE_STACK_A_LINE) -> Part[None]:
    old = view.position.copy()
    text = f"{text}\n{still_listed_words(view.public.still_on_position)}".strip()
    fields = (position_field(old, view.stack_setting()), *turn_marker_fields(view, extra=True))
    values = yield Form("position", text, fields, "Keep", partial(check_turn_marker, view))
    new = rewritten(old, values["stacks"])
    yield from view.as_position_is_replaced(new)
    yield from replace_position(old, new, "The position was brought up to date.")
    yield TakenDown(player_turns_over(values), values["phase"]) if "turn" in values else taken_down_now(view.public)


def turn_marker_fields(view: BattleView, *, extra: bool) -> list[Field]:
    """None outside play."""
    record, first = view.public.now, view.moves_first
    if not (view.public.in_battle and first):
        return []
    order = {view.name(side): later for later, side in enumerate((first, first.enemy))}
    phases: dict[str, Phase | None] = {} if record.follows_phases else {"not noted": None}
    phases |= {phase.value: phase for phase in Phase}
    return [
        number("turn", "Turn", view.turn, 1, view.turns, extra=extra),
        pick("second", "Player turn", order, record.player_turn % len(SIDES), extra=extra),
        pick("phase", "Phase" if record.follows_phases else "Next phase", phases, record.phase, extra=extra),
    ]


def player_turns_over(values: Values) -> int:
    return int((values["turn"] - 1) * len(SIDES) + values["second"])


def check_turn_marker(view: BattleView, values: Values) -> str:
    if view.moves_first and "turn" in values and player_turns_over(values) >= view.player_turns:
        raise BadField("second", f"Only the {view.name(view.moves_first)} side moves in the last turn.")
    return ""


@Step.of("edit-hex", "Edit a hex", on_demand=True)
@with_how_to_write_stacks
def edit_hex(view: BattleView, name: str) -> Script:
    """Changes what stands in one hex."""
    setting, old = view.stack_setting(), view.public.position.copy()
    here = setting.location(name)
    shown = {
        (side, location): words
        for side in (*SIDES, None)
        for location, words in stack_lines(old, side, setting.catalogues)
        if location.hex == here.hex
    }
    rows = sorted({*shown, *((side, here) for side in (*SIDES, None))}, key=lambda row: (row[1].level, row[0] or "z"))
    fields = tuple(
        Field(
            f"{side or 'neither'} {location.level}",
            " ".join((view.name(side) if side else NEITHER, str(location).removeprefix(here.hex).strip())).strip(),
            partial(setting.stack, side=side),
            Typing.LIST,
            shown.get((side, location), ""),
            echo=partial(stack_understood, setting, side, location),
            longest=LIST_LENGTH,
            whose=side,
        )
        for side, location in rows
    )
    values = yield Form("hex", f"What stands in {here.hex}?", fields, "Keep")
    lines = [WrittenLine(*row, values[field.key]) for row, field in zip(rows, fields, strict=True)]
    yield from replace_position(old, _with_hex(old, here.hex, lines), f"{here.hex} was changed on the position.")
    return ""


def _with_hex(old: Position, name: str, lines: Iterable[WrittenLine]) -> Position:
    inside = {key: piece for key, piece in old.pieces.items() if piece.location.hex == name}
    edited = rewritten(Position(inside, ids_used=old.ids_used), lines)
    new = old.copy()
    new.remove(inside)
    new.put(edited.pieces.values())
    new.markers = (*(marker for marker in old.markers if marker.location.hex != name), *edited.markers)
    return new
