"""The Map screen's overview, drawn without an app."""

from collections.abc import Iterator, Mapping

from rich.console import Console
from rich.text import Text
from textual.geometry import Offset, Size
from textual.theme import BUILTIN_THEMES

from plcompanion.asl.map.hexes import Hex
from plcompanion.cli.printing.output import WIDEST, screen_width
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.games.platoon_leader.front.front import Front
from plcompanion.ui.map import symbols
from plcompanion.ui.map.overview import Overview
from plcompanion.ui.map.palette import Palette

_NO_CURSOR = Hex(0, 10_000)


def drawing(front: Front, names: Mapping[Side, str], occupants: Mapping[Hex, symbols.Occupants]) -> str:
    palette = Palette(BUILTIN_THEMES["ansi-dark"])
    # In a pipe every hexrow has a column, however many there are, and so has each of the two edges.
    width = screen_width() or max(WIDEST, front.layout.grid.right + 3)
    layers = symbols.Layers(front, occupants)
    overview = Overview(layers, palette, Size(width, front.layout.grid.bottom // 2 + 2))
    console = Console(width=width, highlight=False)
    overlay = symbols.Overlay()
    with console.capture() as captured:
        for y in range(overview.size.height):
            segments = overview.line(Offset(0, y), overview.size.width, _NO_CURSOR, overlay)
            console.print(Text.assemble(*((segment.text, segment.style or "") for segment in segments)))
        for line in (
            *_key(front, names),
            *_stack_key(names, occupants),
            *filter(None, [layers.terrain_key(overview=True)]),
        ):
            entries = (Text.assemble((symbol.glyph, palette.style(symbol.ink)), f" {word}") for symbol, word in line)
            console.print(Text("  ").join(entries))
    return captured.get()


def _key(front: Front, names: Mapping[Side, str]) -> Iterator[list[tuple[symbols.Symbol, str]]]:
    for side in SIDES:
        yield [
            (symbols.STRATEGIC[side], f"{names[side] + ' Strategic':16}"),
            (symbols.TERRAIN[side], "controlled"),
            (symbols.CORRIDOR[side], "corridor"),
            (symbols.EDGE[side], "board edge"),
        ]
    water = [(symbols.RIVER, "river"), (symbols.FROZEN, "frozen"), (symbols.CROSSING, "crossing")]
    yield [
        (symbols.NO_MANS_LAND, "No Man's Land"),
        (symbols.ISOLATED, "Isolated"),
        *([(symbols.UNPLAYABLE, "unplayable")] if front.layout.plan.unplayable else []),
        *(water if front.layout.rivers else []),
        (symbols.Symbol(front.layout.plan.north.arrow, "text"), "north"),
    ]


def _stack_key(
    names: Mapping[Side, str], occupants: Mapping[Hex, symbols.Occupants]
) -> Iterator[list[tuple[symbols.Symbol, str]]]:
    """Of those that are drawn."""
    drawn = {occupant.chief for occupant in occupants.values()}
    stacks = ((symbols.STACK[side], f"{names[side]} stack") for side in SIDES)
    if line := [entry for entry in (*stacks, *symbols.MARKER_NAMES) if entry[0] in drawn]:
        yield line
