"""Typing the position in: all of it, or one hex."""

from collections.abc import Iterable, Iterator
from functools import partial

from plcompanion.asl.reader.wording import LIST_LENGTH
from plcompanion.battle.position.editing import (
    ONE_STACK_A_LINE,
    TAKE_DOWN,
    position_field,
    stack_understood,
    still_listed_words,
    with_how_to_write_stacks,
)
from plcompanion.battle.position.model import Position
from plcompanion.battle.position.pieces import replace_position
from plcompanion.battle.position.text import (
    NEITHER,
    WrittenLine,
    rewritten,
    stack_lines,
)
from plcompanion.battle.turns import Phase, player_turns_over, turn_fields
from plcompanion.engine.basics.sides import SIDES
from plcompanion.engine.questions.forms import Field, Form, Typing, Values, pick
from plcompanion.engine.steps.step import Part, Script
from plcompanion.games.platoon_leader.facts.position import MarkAbsorbed, TakenDown
from plcompanion.games.platoon_leader.position.captives import score_captives
from plcompanion.games.platoon_leader.state.marks import STATE_OF, Mark
from plcompanion.games.platoon_leader.view.campaign_step import step
from plcompanion.games.platoon_leader.view.views import View
from plcompanion.games.platoon_leader.view.when import after_play


@step("position", "Position", applies=lambda view: after_play(view) and bool(view.public.position))
@with_how_to_write_stacks
def update_position(view: View) -> Script:
    """Bring the position up to date as play ended, before any Melee or rally. The RePh is worked out from it. Empty
    it to go on without one.
    """
    yield from _edit_position(view, "How did play leave the map? Change what has moved.")
    yield from score_captives(view)
    return _stack_count(view.public.position)


@step(TAKE_DOWN, "Take the position down", on_demand=True)
@with_how_to_write_stacks
def take_down(view: View) -> Script:
    """Notes where everything stands, so that the game can be boxed and laid out again from its set-up sheet."""
    yield from _edit_position(view, ONE_STACK_A_LINE)
    if update_position.id in view.public.progress and not (view.public.in_battle or view.public.last.judged):
        yield from score_captives(view)
    return ""


def _stack_count(position: Position) -> str:
    return " / ".join(str(len(position.stacks(side))) for side in SIDES)


def _edit_position(view: View, text: str) -> Part[None]:
    public, setting = view.public, view.stack_setting()
    old = public.position.copy()
    if still_listed := still_listed_words(public.still_on_position):
        text += f"\n{still_listed}"
    stacks = position_field(old, setting)
    values = yield Form("position", text, (stacks, *_moment_fields(view)), "Keep")
    new = rewritten(old, values["stacks"])
    yield from absorb_marks(view, new)
    yield from replace_position(old, new, "The position was brought up to date.")
    yield _taken_down(values)


def _moment_fields(view: View) -> Iterator[Field]:
    record = view.public.now
    if view.public.in_battle and record.moves_first:
        yield from turn_fields(view.name, record.moves_first, record.player_turn, len(view.card.turns), extra=True)
        phases = {"not noted": None, **{phase.value: phase for phase in Phase}}
        yield pick("phase", "Next phase", phases, record.phase, extra=True)


def _taken_down(values: Values) -> TakenDown:
    if "turn" not in values:
        return TakenDown()
    return TakenDown(player_turns_over(values), values["phase"])


def absorb_marks(view: View, new: Position) -> Part[None]:
    """What was known by kind of counter goes to the piece that shows it, or to the only one that could bear it."""
    taken: set[tuple[str, Mark]] = set()
    for side, label, mark in list(view.public.marks):
        alike = [piece for piece in new.of(side) if piece.label == label and not piece.is_captive]
        if mark is Mark.REVEALED:
            continue
        bearers = [piece for piece in alike if STATE_OF[mark] in piece.states] or (alike if len(alike) == 1 else [])
        if piece := next((bearer for bearer in bearers if (bearer.id, mark) not in taken), None):
            taken.add((piece.id, mark))
            new.put([piece.given(STATE_OF[mark])])
            yield MarkAbsorbed(side, label, mark)


@step("edit-hex", "Edit a hex", on_demand=True)
@with_how_to_write_stacks
def edit_hex(view: View, name: str) -> Script:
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
