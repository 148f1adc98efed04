"""What a random player types when he keeps the map, the position and his hidden records in the app."""

import re
from collections.abc import Sequence

from plcompanion.asl.map.layout import layout_of
from plcompanion.asl.reader.wording import typed
from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.questions.forms import Form
from plcompanion.games.platoon_leader.state.forces import Box
from plcompanion.games.platoon_leader.view.views import SideView, View
from plcompanion.tabletop.autoplay import Chance, Texts

_EDGES: Texts = {Side.ALLIED: "left", Side.AXIS: "right"}
LAYOUTS: Sequence[Texts] = ({}, _EDGES, {"boards": "2 4", **_EDGES})
"""The card's own boards and edges, as far as it has them."""
_CLOAK_LETTER = re.compile(r"(?m)(?<=^: cloak )[A-Z]")
_DEPTH, _HEXES_MARKED, _STACK = 12, 6, 3


def hex_near_edge(view: View, side: Side, chance: Chance) -> str:
    assert view.public.plan
    layout = layout_of(view.public.plan)
    return layout.name(chance.choice(sorted(layout.edge[side].within(_DEPTH) & layout.playable)))


def hex_for(view: View, side: Side, chance: Chance) -> str:
    """Mostly one that the side holds. The rest may be anywhere, which gives the RePh stacks to catch."""
    held = [name for name, holder in view.public.control.items() if holder is side]
    return chance.choice(held) if held and chance.random() < 0.5 else hex_near_edge(view, chance.choice(SIDES), chance)


def control(view: View, chance: Chance) -> Texts:
    holders = {hex_near_edge(view, side, chance): side for side in SIDES for _ in range(_HEXES_MARKED)}
    return {side: ", ".join(name for name, holder in holders.items() if holder is side) for side in SIDES}


def set_up(view: SideView, form: Form, chance: Chance) -> Texts:
    """Each line gets a hex, and a few are hidden or concealed. One that the rules refuse is left out."""
    (field,) = form.fields
    # The app shuffles a Reserve's letters by the side's key, and a seed must give the same game with any key.
    letters = iter(sorted(_CLOAK_LETTER.findall(field.default)))
    lines = _CLOAK_LETTER.sub(lambda _: next(letters), field.default).splitlines()
    for number, line in enumerate(lines):
        if line.startswith(":"):
            cover = chance.choice((": HIP", ": ?", "", "")) if line.count(":") == 1 else ""
            lines[number] = f"{hex_for(view, view.side, chance)}{cover}{line}"
    lines += ["[Fall back here]"] if view.scenario == 1 else []
    assert field.line_objections
    while refused := field.line_objections(field.read("\n".join(lines))):
        lines = [line for number, line in enumerate(lines) if number not in refused]
    return {field.key: "\n".join(lines)}


def counters_in(view: SideView, box: Box) -> list[str]:
    """Each as it is typed."""
    catalogue = view.own.catalogue
    return [typed(catalogue, [catalogue[unit.label]]) for unit in view.secrets.forces.in_boxes(box)]


def stacks_of(view: View, side: Side, counters: Sequence[str], chance: Chance) -> str:
    """Lines to add to the position."""
    stacks = (", ".join(counters[start : start + _STACK]) for start in range(0, len(counters), _STACK))
    return "".join(f"\n{view.name(side)}\n{hex_for(view, side, chance)}: {stack}" for stack in stacks)


def as_play_left_it(view: View, position: str, chance: Chance) -> str:
    """Some stacks have moved, and a few have gone."""
    lines, side = [], None
    for line in position.splitlines():
        _, colon, counters = line.partition(": ")
        if not colon:
            side = next((named for named in SIDES if view.name(named) == line), None)
        elif side and chance.random() < 0.15:
            continue
        elif side and chance.random() < 0.3:
            line = f"{hex_for(view, side, chance)}: {counters}"
        lines.append(line)
    return "\n".join(lines)
