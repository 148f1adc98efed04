"""Where a side's counters stand when the game is taken down."""

import re
from collections import defaultdict

from plcompanion.asl.counters import tally
from plcompanion.platoon_leader.forces.state import Box
from plcompanion.platoon_leader.forms.form_table import FormTable, columns_named
from plcompanion.platoon_leader.view import SideView


def set_up_sheet(view: SideView) -> list[tuple[str, str]]:
    """Each hex that the side has noted, in map order, and what stands in it."""
    hexes = defaultdict(list)
    for unit in view.secrets.forces.units.values():
        if unit.hex:
            state = [*([unit.box.value] if unit.box in (Box.HIP, Box.CLOAKED) else []), *sorted(unit.marks)]
            hexes[unit.hex].append(view.own.trays.short(unit.label) + (f" ({', '.join(state)})" if state else ""))
    return [(name, tally(hexes[name])) for name in sorted(hexes, key=_map_order)]


def set_up_table(view: SideView) -> FormTable:
    return FormTable("Set-up sheet", columns_named("Hex", "Counters"), set_up_sheet(view))


def _map_order(name: str) -> list[tuple[int, str]]:
    """Board, hexrow, coordinate: shorter sorts first, so Z comes before AA and 9 before 10."""
    return [(len(part), part) for part in re.findall(r"\d+|\D+", name.upper())]
