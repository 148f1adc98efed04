"""`map`."""

from collections.abc import Sequence
from pathlib import Path

import click

from plcompanion.cli.output import print_heading, print_json, print_rows
from plcompanion.engine.sides import SIDES
from plcompanion.platoon_leader.map.current_front import front_of
from plcompanion.platoon_leader.map.front import Front
from plcompanion.platoon_leader.map.reasons import why
from plcompanion.store.map_file import read_map

NAMES = {side: side.capitalize() for side in SIDES}


def show_map(path: Path, at: Sequence[str], *, as_json: bool) -> None:
    front = front_of(*read_map(path))
    layout = front.layout
    places = {text: layout.parse_hex(text) for text in at}
    for side in SIDES:
        for doubt in layout.edge_doubts[side]:
            click.echo(f"{NAMES[side]} edge: {doubt}", err=True)
    if as_json:
        places = places or {layout.name(place): place for place in sorted(layout.playable)}
        print_json({text: {side: front.condition(side, place) for side in SIDES} for text, place in places.items()})
    elif not places:
        _draw(front)
    else:
        for text, place in places.items():
            print_heading(text)
            rows = [(NAMES[side], front.condition(side, place), why(front, side, place, NAMES)) for side in SIDES]
            print_rows(rows, "<<<")


def _draw(front: Front) -> None:
    from plcompanion.cli.map_drawing import drawing

    click.echo(drawing(front, NAMES), nl=False)
