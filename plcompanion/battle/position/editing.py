"""The field in which a whole position is typed."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from inspect import cleandoc

from plcompanion.asl.counters import tally
from plcompanion.battle.position.lines import CELL_BREAK
from plcompanion.battle.position.model import Location, Position
from plcompanion.battle.position.stack_text import WrittenStack, stack_words
from plcompanion.battle.position.text import (
    NEITHER,
    StackSetting,
    WrittenLine,
    position_text,
    read_one_line,
    read_position,
    rewritten,
)
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import counted
from plcompanion.engine.questions.forms import Field, Typing
from plcompanion.engine.steps.step import Script

TAKE_DOWN = "take-down"
"""The id of the step that asks for it, in any game that keeps a position."""
ONE_STACK_A_LINE = "One stack a line, under its side, like 37O3: 668, wounded 8-0, malf MMG"
_LONGEST_POSITION = 60_000
_HOW = """
Write one stack a line, under its side: its hex, a colon and its counters, as in 37O3: 668, wounded 8-0, malf MMG.
On a line that is there, type only its new hex and press Enter: a hexrow alone keeps its board, and = repeats the hex
above. End goes to its counters. What has not moved needs no typing, and what you leave out only goes without the app's
help.

A level follows the hex: 37O4 level 1. A facing follows its Gun or vehicle: 37mm AT CA N5/O5. Who holds a weapon is
228 with MMG. A prisoner or a captured weapon goes in its captor's stack: captured 9-1.

Before a counter write broken, wounded, heroic, fanatic, encircled, isolated, low ammo, malf, dm, immobile, abandoned
or shocked. Fortifications, wrecks, rubble, Flames and Blazes go in any line, and your own words in [square brackets].

Leave out what is hidden, and write ? for a concealed stack. Both players see all of this.
"""


def with_how_to_write_stacks(script: Callable[..., Script]) -> Callable[..., Script]:
    script.__doc__ = f"{cleandoc(script.__doc__ or '')}\n{_HOW}"
    return script


def position_field(old: Position, setting: StackSetting) -> Field:
    """Its value is a list of lines, for `rewritten`."""
    return Field(
        "stacks",
        "Position",
        lambda text: read_position(text, setting),
        Typing.LINES,
        position_text(old, setting),
        echo=lambda lines: _summary(setting, old, rewritten(old, lines)),
        line_echo=partial(_line_understood, setting),
        longest=_LONGEST_POSITION,
        tab=CELL_BREAK,
        has_hexes=True,
    )


def stack_understood(setting: StackSetting, side: Side | None, location: Location, stack: WrittenStack) -> str:
    read = rewritten(Position(), [WrittenLine(side, location, stack)])
    return stack_words(list(read.pieces.values()), read.markers, setting.catalogues)


def still_listed_words(counters: Collection[tuple[Side, str]]) -> str:
    names = tally(label for _, label in counters)
    return f"Lost or changed in play: {names}. If the position still shows one, change its line." if names else ""


def _line_understood(setting: StackSetting, lines: Sequence[str], number: int) -> str:
    if (line := read_one_line(lines, number, setting)) is None:
        return ""
    whose = setting.names[line.side] if line.side else NEITHER
    return f"{whose}, {line.location}: {stack_understood(setting, line.side, line.location, line.stack) or 'nothing'}"


def _summary(setting: StackSetting, old: Position, new: Position) -> str:
    parts = []
    for side in SIDES:
        gone = [piece for piece in old.of(side) if piece.id not in new.pieces and not piece.is_captive]
        lacking = f" (gone: {tally(setting.catalogues[side].short(piece.label) for piece in gone)})" if gone else ""
        stacks = counted(len(new.stacks(side)), "stack")
        parts.append(f"{setting.names[side]}: {counted(len(new.of(side)), 'counter')} in {stacks}{lacking}")
    return ". ".join((*parts, counted(len(new.markers), "marker"))) + "."
