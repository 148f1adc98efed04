"""What a side has on the map that the position does not show."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from plcompanion.asl.counters import tally
from plcompanion.asl.position.model import Location
from plcompanion.asl.trays.lists import read_counters
from plcompanion.engine.errors import BadInput
from plcompanion.platoon_leader.forces.state import HIP_UNIT, LOST, Box, HiddenRecord, Unit
from plcompanion.platoon_leader.position.battlefield import stack_setting
from plcompanion.platoon_leader.view import SideView

NOWHERE = Location("No hex")


def secret_stacks(view: SideView) -> list[tuple[Location, str]]:
    """In map order, and last what is hidden but has no hex noted."""
    stacks = defaultdict(list)
    for location, words in _secrets(view):
        stacks[location].append(words)
    return [(at, tally(stacks[at])) for at in sorted(stacks, key=lambda at: (at == NOWHERE, at.map_order))]


def _secrets(view: SideView) -> Iterator[tuple[Location, str]]:
    units = [unit for unit in view.secrets.forces.units.values() if unit.box not in LOST and not view.piece_of(unit)]
    records = [record for record in view.secrets.hidden.values() if record.where and not record.revealed]
    reserves = {record.kind: record for record in records}
    for unit in units:
        reserve = reserves.get(f"reserve_{unit.letter.lower()}") if unit.box is Box.CLOAKED else None
        if where := unit.hex or (reserve.where if reserve else ""):
            yield _location(view, where)[0], _unit_words(view, unit)
        elif unit.box is Box.CLOAKED:
            yield NOWHERE, _unit_words(view, unit)
    cloaked = {f"reserve_{unit.letter.lower()}" for unit in units if unit.box is Box.CLOAKED}
    for record in records:
        if record.kind not in cloaked:
            yield from _record_items(view, record, units)


def _location(view: SideView, text: str) -> tuple[Location, str]:
    """With whatever else was said, such as a CA. Without a map, a place may be in the player's own words."""
    first, _, rest = text.partition(",")
    for place, more in ((text, ""), (first, rest.strip())):
        with suppress(BadInput):
            return stack_setting(view).location(place), more
    return Location(first), rest.strip()


def _unit_words(view: SideView, unit: Unit) -> str:
    hidden = {Box.HIP: ["HIP"], Box.CLOAKED: [f"Reserve {unit.letter}".strip()]}.get(unit.box, [])
    return _with_remarks(view.own.trays.short(unit.label), *hidden, *sorted(unit.marks))


def _record_items(view: SideView, record: HiddenRecord, units: list[Unit]) -> Iterator[tuple[Location, str]]:
    location, more = _location(view, record.where)
    try:
        named = Tally(each.label for each in read_counters(view.own.trays, record.what) if record.kind == HIP_UNIT)
    except BadInput:
        named = Tally()
    listed = Tally(unit.label for unit in units if unit.hex and _location(view, unit.hex)[0].hex == location.hex)
    for label in (named - listed).elements():
        yield location, _with_remarks(view.own.trays.short(label), "HIP", more)
    if not named:
        yield location, _with_remarks(record.kind_name, record.what, more)


def _with_remarks(name: str, *remarks: str) -> str:
    said = ", ".join(filter(None, remarks))
    return f"{name} ({said})" if said else name
