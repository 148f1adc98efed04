"""What a side has on the map that the position does not show."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterator

from plcompanion.asl.counters import tally
from plcompanion.battle.hidden.kinds import reserve_kind
from plcompanion.battle.hidden.place import place_if_any
from plcompanion.battle.hidden.works import work_name
from plcompanion.battle.position.model import Location
from plcompanion.games.platoon_leader.hidden.hiding import counters_in
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.view.views import SideView

NOWHERE = Location("No hex")


def secret_stacks(view: SideView) -> list[tuple[Location, str]]:
    """In map order, and last what is hidden but has no hex noted."""
    stacks = defaultdict(list)
    for location, words in _secrets(view):
        stacks[location].append(words)
    return [(at, tally(stacks[at])) for at in sorted(stacks, key=lambda at: (at == NOWHERE, at.map_order))]


def _secrets(view: SideView) -> Iterator[tuple[Location, str]]:
    """A counter that a record names is listed as a counter, in the record's place, and the record is not."""
    secrets = view.secrets
    units = [unit for unit in secrets.forces.units.values() if unit.box not in LOST and not view.piece_of(unit)]
    records = [record for record in secrets.hidden.values() if not record.revealed and not record.units]
    reserves = {record.kind: record.where for record in records}
    for unit in units:
        record = secrets.hidden.get(unit.record) if unit.box is Box.HIP else None
        where = (record.where if record else reserves.get(_reserve_kind(unit))) or unit.hex
        if where or unit.box in (Box.HIP, Box.CLOAKED):
            location, facing = _place(view, where)
            yield location, _unit_words(view, unit, facing)
    yield from ((Location(shown_work.hex), work_name(shown_work.work)) for shown_work in secrets.works_unhidden)
    cloaked = set(map(_reserve_kind, units))
    for record in records:
        if (record.where or record.works) and record.kind not in cloaked:
            location, facing = _place(view, record.where)
            yield from ((location, words) for words in _record_words(view, record, location, facing, units))


def _reserve_kind(unit: Unit) -> str:
    return reserve_kind(unit.letter) if unit.box is Box.CLOAKED else ""


def _place(view: SideView, text: str) -> tuple[Location, str]:
    """With whatever else was said, such as a CA. A note's place may be in the player's own words."""
    if place := place_if_any(view, text):
        return place.location, place.facing
    first, _, rest = text.partition(",")
    return Location(first) if first else NOWHERE, rest.strip()


def _unit_words(view: SideView, unit: Unit, facing: str) -> str:
    hidden = {Box.HIP: "HIP", Box.CLOAKED: f"Reserve {unit.letter}".strip()}.get(unit.box, "")
    return _with_remarks(view.own.catalogue.short(unit.label), hidden, facing, *sorted(unit.marks))


def _record_words(view: SideView, record: HiddenRecord, at: Location, facing: str, units: list[Unit]) -> list[str]:
    if record.works:
        shown = Tally(shown_work.work for shown_work in view.secrets.works_shown if shown_work.hex == at.hex)
        return [_with_remarks(work_name(work), "hidden", facing) for work in (Tally(record.works) - shown).elements()]
    if named := Tally(counter.label for counter in counters_in(view, record)):  # One from 1.0.0 has only words.
        listed = Tally(unit.label for unit in units if _place(view, unit.hex)[0].hex == at.hex)
        return [_with_remarks(view.own.catalogue.short(label), "HIP", facing) for label in (named - listed).elements()]
    return [_with_remarks(record.kind_name, record.what, facing)]


def _with_remarks(name: str, *remarks: str) -> str:
    said = ", ".join(filter(None, remarks))
    return f"{name} ({said})" if said else name
