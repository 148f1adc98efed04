"""Typing the position in: all of it, or one hex."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from inspect import cleandoc

from plcompanion.asl.counters import tally
from plcompanion.asl.position.model import Location, Position
from plcompanion.asl.position.stack_text import WrittenStack, stack_words
from plcompanion.asl.position.text import (
    NEITHER,
    StackSetting,
    WrittenLine,
    position_text,
    read_one_line,
    read_position,
    rewritten,
    stack_lines,
)
from plcompanion.asl.turns import Phase
from plcompanion.engine.questions.forms import Field, Form, Typing, Values, number, pick
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.step import Part, Script
from plcompanion.engine.text import counted
from plcompanion.platoon_leader.campaign_step import step
from plcompanion.platoon_leader.forces.counter_fields import LIST_LENGTH
from plcompanion.platoon_leader.forces.marks import STATE_OF, Mark
from plcompanion.platoon_leader.position.battlefield import stack_setting
from plcompanion.platoon_leader.position.captives import score_captives
from plcompanion.platoon_leader.position.changes import replace_position
from plcompanion.platoon_leader.position.facts import MarkAbsorbed, TakenDown
from plcompanion.platoon_leader.view import View
from plcompanion.platoon_leader.when import after_play

_LONGEST_POSITION = 60_000
_HOW = """
Write one stack a line, under its side: its hex, a colon and its counters, as in 37O3: 668, wounded 8-0, malf MMG.
What has not moved needs no typing, and what you leave out only goes without the app's help.

A level follows the hex: 37O4 level 1. A facing follows its Gun or vehicle: 37mm AT CA N5/O5. Who holds a weapon is
228 with MMG. A prisoner or a captured weapon goes in its captor's stack: captured 9-1.

Before a counter write broken, wounded, heroic, fanatic, encircled, isolated, low ammo, malf, dm, immobile, abandoned
or shocked. Fortifications, wrecks, rubble, Flames and Blazes go in any line, and your own words in [square brackets].

Leave out what is hidden, and write ? for a concealed stack. Both players see all of this.
"""


def _explained(script: Callable[..., Script]) -> Callable[..., Script]:
    script.__doc__ = f"{cleandoc(script.__doc__ or '')}\n{_HOW}"
    return script


@step("position", "Position", applies=lambda view: after_play(view) and bool(view.public.position))
@_explained
def update_position(view: View) -> Script:
    """Bring the position up to date as play ended, before any Melee or rally. The RePh is worked out from it. Empty
    it to go on without one.
    """
    yield from _edit_position(view, "How did play leave the map? Change what has moved.")
    yield from score_captives(view)
    return _stack_count(view.public.position)


@step("take-down", "Take the position down", on_demand=True)
@_explained
def take_down(view: View) -> Script:
    """Notes where everything stands, so that the game can be boxed and laid out again from its set-up sheet."""
    yield from _edit_position(view, "One stack a line, under its side, like 37O3: 668, wounded 8-0, malf MMG")
    if update_position.id in view.public.progress and not (view.public.in_battle or view.public.last.judged):
        yield from score_captives(view)
    return ""


def _stack_count(position: Position) -> str:
    return " / ".join(str(len(position.stacks(side))) for side in SIDES)


def _edit_position(view: View, text: str) -> Part[None]:
    public, setting = view.public, stack_setting(view)
    old = public.position.copy()
    if public.still_on_position:
        text += f"\nLost or changed in play, and still listed: {tally(label for _, label in public.still_on_position)}."
    stacks = Field(
        "stacks",
        "Position",
        lambda text: read_position(text, setting),
        Typing.LINES,
        position_text(old, setting),
        echo=lambda lines: _summary(view, old, rewritten(old, lines)),
        line_echo=partial(_line_understood, setting),
        longest=_LONGEST_POSITION,
    )
    values = yield Form("position", text, (stacks, *_moment_fields(view)), "Keep")
    new = rewritten(old, values["stacks"])
    yield from absorb_marks(view, new)
    yield from replace_position(old, new, "The position was brought up to date.")
    yield _taken_down(values)


def _line_understood(setting: StackSetting, lines: Sequence[str], number: int) -> str:
    if (line := read_one_line(lines, number, setting)) is None:
        return ""
    whose = setting.names[line.side] if line.side else NEITHER
    return f"{whose}, {line.location}: {_understood(setting, line.side, line.location, line.stack) or 'nothing'}"


def _summary(view: View, old: Position, new: Position) -> str:
    parts = []
    for side in SIDES:
        pieces = new.of(side)
        trays = view.card.sides[side].trays
        gone = [each for each in old.of(side) if each.id not in new.pieces and not each.is_captive]
        lacking = f" (gone: {tally(trays.short(each.label) for each in gone)})" if gone else ""
        stacks = counted(len(new.stacks(side)), "stack")
        parts.append(f"{view.name(side)}: {counted(len(pieces), 'counter')} in {stacks}{lacking}")
    return ". ".join((*parts, counted(len(new.markers), "marker"))) + "."


def _moment_fields(view: View) -> Iterator[Field]:
    record = view.public.now
    if view.public.in_battle and record.moves_first:
        turns_over, second = divmod(record.player_turn, len(SIDES))
        order = {view.name(side): later for later, side in enumerate((record.moves_first, record.moves_first.enemy))}
        yield number("turn", "Turn", turns_over + 1, 1, len(view.card.turns), extra=True)
        yield pick("second", "Player turn", order, second, extra=True)
        phases = {"not noted": None, **{phase.value: phase for phase in Phase}}
        yield pick("phase", "Next phase", phases, record.phase, extra=True)


def _taken_down(values: Values) -> TakenDown:
    if "turn" not in values:
        return TakenDown()
    return TakenDown((values["turn"] - 1) * len(SIDES) + values["second"], values["phase"])


def absorb_marks(view: View, new: Position) -> Part[None]:
    """What was known by kind of counter goes to the piece that shows it, or to the only one that could bear it."""
    taken: set[tuple[str, Mark]] = set()
    for side, label, mark in list(view.public.marks):
        alike = [each for each in new.of(side) if each.label == label and not each.is_captive]
        if mark is Mark.REVEALED:
            continue
        bearers = [each for each in alike if STATE_OF[mark] in each.states] or (alike if len(alike) == 1 else [])
        if piece := next((each for each in bearers if (each.id, mark) not in taken), None):
            taken.add((piece.id, mark))
            new.put([piece.given(STATE_OF[mark])])
            yield MarkAbsorbed(side, label, mark)


@step("edit-hex", "Edit a hex", on_demand=True)
@_explained
def edit_hex(view: View, name: str) -> Script:
    """Changes what stands in one hex."""
    setting, old = stack_setting(view), view.public.position.copy()
    here = setting.location(name)
    shown = {
        (side, location): words
        for side in (*SIDES, None)
        for location, words in stack_lines(old, side, setting.trays)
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
            echo=partial(_understood, setting, side, location),
            longest=LIST_LENGTH,
            whose=side,
        )
        for side, location in rows
    )
    values = yield Form("hex", f"What stands in {here.hex}?", fields, "Keep")
    lines = [WrittenLine(*row, values[field.key]) for row, field in zip(rows, fields, strict=True)]
    yield from replace_position(old, _with_hex(old, here.hex, lines), f"{here.hex} was changed on the position.")
    return ""


def _understood(setting: StackSetting, side: Side | None, location: Location, stack: WrittenStack) -> str:
    read = rewritten(Position(), [WrittenLine(side, location, stack)])
    return stack_words(list(read.pieces.values()), read.markers, setting.trays)


def _with_hex(old: Position, name: str, lines: Iterable[WrittenLine]) -> Position:
    inside = {key: piece for key, piece in old.pieces.items() if piece.location.hex == name}
    edited = rewritten(Position(inside, ids_used=old.ids_used), lines)
    new = old.copy()
    new.remove(inside)
    new.put(edited.pieces.values())
    new.markers = (*(marker for marker in old.markers if marker.location.hex != name), *edited.markers)
    return new
