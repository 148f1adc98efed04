"""Counters in words: as a player would list them, as a field reads them back, and as they were understood."""

from collections.abc import Iterable

from plcompanion.asl.counters import Counter, Kind, tally
from plcompanion.asl.levels import at_level
from plcompanion.asl.trays.matching import spelled
from plcompanion.asl.trays.trays import Trays

LIST_LENGTH = 2000
"""The most characters in a typed list."""


def written(trays: Trays, labels: Iterable[str]) -> str:
    """Counters as a player would list them."""
    return tally(map(trays.short, labels))


def typed(trays: Trays, counters: Iterable[Counter]) -> str:
    """Counters as a field would read them back."""
    return tally(typed_name(trays, each) for each in counters)


def typed_name(trays: Trays, counter: Counter) -> str:
    return _in_its_hex(counter, counter.with_states(spelled(trays, trays[counter.label])))


def _in_its_hex(counter: Counter, name: str) -> str:
    return f"{name} in {at_level(counter.hex, counter.level)}" if counter.hex else name


def understood(trays: Trays, counters: Iterable[Counter]) -> str:
    """What a field shows before Enter. A HS and a crew are called so, since one figure parts each from a squad."""
    kinds = {Kind.HALF_SQUAD: " HS", Kind.CREW: " crew"}
    names = ((each, trays.short(each.label).removesuffix(" crew")) for each in counters)
    return tally(_in_its_hex(each, each.with_states(name + kinds.get(each.kind, ""))) for each, name in names)
