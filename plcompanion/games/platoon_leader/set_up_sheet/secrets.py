"""What a side has on the map that the position does not show."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from plcompanion.asl.counters import tally
from plcompanion.battle.hidden.kinds import CONCEALED, RESERVE_KINDS, reserve_kind
from plcompanion.battle.hidden.own_text import OwnReader, Placing
from plcompanion.battle.hidden.place import place_if_any
from plcompanion.battle.hidden.works import DUMMY, work_name
from plcompanion.battle.position.model import Location
from plcompanion.battle.position.stack_text import stack_words
from plcompanion.games.platoon_leader.hidden.hiding import counters_in
from plcompanion.games.platoon_leader.hidden.revealing import line_of, pieces_of_record
from plcompanion.games.platoon_leader.state.forces import LOST, Box, Unit
from plcompanion.games.platoon_leader.state.hidden_records import HiddenRecord
from plcompanion.games.platoon_leader.view.views import SideView

NOWHERE = Location("No hex")


def secret_stacks(view: SideView) -> list[tuple[Location, str]]:
    """In map order, and last what is hidden but has no hex noted. What one counter covers is listed together."""
    stacks = defaultdict[Location, dict[str, list[str]]](dict)
    for location, cover, words in _secrets(view):
        stacks[location].setdefault(cover, []).append(words)

    def covered_words(parts: dict[str, list[str]]) -> str:
        return "; ".join(f"{cover}: {tally(words)}" if cover else tally(words) for cover, words in parts.items())

    return [(at, covered_words(stacks[at])) for at in sorted(stacks, key=lambda at: (at == NOWHERE, at.map_order))]


def secret_units(view: SideView) -> list[Unit]:
    units = (unit for unit in view.secrets.forces.units.values() if unit.box not in LOST and not view.piece_of(unit))
    return [unit for unit in units if unit.hex or unit.box in (Box.HIP, Box.CLOAKED)]


def _secrets(view: SideView) -> Iterator[tuple[Location, str, str]]:
    """Each with its cover. A counter that a record names is listed in the record's place, and the record is not."""
    secrets, units = view.secrets, secret_units(view)
    records = [record for record in secrets.hidden.values() if not record.revealed and not record.units]
    reserves = {record.kind: record for record in records if record.kind in RESERVE_KINDS}
    concealed = {record.hex: record for record in records if record.kind == CONCEALED}
    covering, reader, recorded = [], OwnReader(view), defaultdict[tuple[Placing, str], list[Unit]](list)
    for unit in units:
        if unit.box is Box.HIP:
            record, cover = secrets.hidden.get(unit.record), "HIP"
        elif unit.box is Box.CLOAKED:
            record, cover = reserves.get(reserve_kind(unit.letter)), f"cloak {unit.letter}".strip()
        else:
            record = concealed.get(unit.hex)
            cover = "?" if record else ""
        covering.append(record)
        if record and (placing := reader.only(line_of(record))) and placing.place:
            recorded[placing, cover].append(unit)
            continue
        location, facing = _place(view, (record and record.where) or unit.hex)
        yield location, cover, _with_remarks(view.own.catalogue.short(unit.label), facing, *sorted(unit.marks))
    for (placing, cover), stack in recorded.items():
        assert placing.place
        pieces = pieces_of_record(view, placing, stack, map(str, count())).values()
        yield placing.place.location, cover, stack_words(list(pieces), (), view.catalogues)
    yield from ((Location(shown.hex), "", work_name(shown.work)) for shown in secrets.works_unhidden)
    for record in records:
        if (record.where or record.works) and (record not in covering or record.kind == CONCEALED):
            location, facing = _place(view, record.where)
            yield from ((location, *said) for said in _record_words(view, record, location, facing, units))


def _place(view: SideView, text: str) -> tuple[Location, str]:
    """With whatever else was said, such as a CA. A note's place may be in the player's own words."""
    if place := place_if_any(view, text):
        return place.location, place.facing
    first, _, rest = text.partition(",")
    return Location(first) if first else NOWHERE, rest.strip()


def _record_words(
    view: SideView, record: HiddenRecord, at: Location, facing: str, units: list[Unit]
) -> list[tuple[str, str]]:
    """Each with its cover."""
    if record.works:
        shown = Tally(shown_work.work for shown_work in view.secrets.works_shown if shown_work.hex == at.hex)
        return [("hidden", _with_remarks(work_name(work), facing)) for work in (Tally(record.works) - shown).elements()]
    if record.kind in RESERVE_KINDS:
        return [(f"cloak {RESERVE_KINDS[record.kind]}", record.what or DUMMY)]
    if record.kind == CONCEALED:
        return [("?", record.what.rpartition(", ")[2])] if record.what.endswith(DUMMY) else []
    if named := Tally(counter.label for counter in counters_in(view, record)):  # One from 1.0.0 has only words.
        listed = Tally(unit.label for unit in units if _place(view, unit.hex)[0].hex == at.hex)
        return [
            ("HIP", _with_remarks(view.own.catalogue.short(label), facing)) for label in (named - listed).elements()
        ]
    return [("", _with_remarks(record.kind_name, record.what, facing))]


def _with_remarks(name: str, *remarks: str) -> str:
    said = ", ".join(filter(None, remarks))
    return f"{name} ({said})" if said else name
