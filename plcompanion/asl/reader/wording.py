"""Counters in words: as a player would list them, as a field reads them back, and as they were understood."""

from collections.abc import Iterable

from plcompanion.asl.counters import Counter, Kind, tally
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.matching import spelled

LIST_LENGTH = 2000
"""The most characters in a typed list."""


def written(catalogue: CounterCatalogue, labels: Iterable[str]) -> str:
    """Counters as a player would list them."""
    return tally(map(catalogue.short, labels))


def typed(catalogue: CounterCatalogue, counters: Iterable[Counter]) -> str:
    """Counters as a field would read them back."""
    return tally(typed_name(catalogue, counter) for counter in counters)


def typed_name(catalogue: CounterCatalogue, counter: Counter) -> str:
    return _in_its_hex(counter, counter.with_states(spelled(catalogue, catalogue[counter.label])))


def _in_its_hex(counter: Counter, name: str) -> str:
    return f"{name} in {counter.where}" if counter.hex else name


def understood(catalogue: CounterCatalogue, counters: Iterable[Counter]) -> str:
    """What a field shows before Enter. A HS and a crew are called so, since one figure parts each from a squad."""
    kinds = {Kind.HALF_SQUAD: " HS", Kind.CREW: " crew"}
    names = ((counter, catalogue.short(counter.label).removesuffix(" crew")) for counter in counters)
    return tally(
        _in_its_hex(counter, counter.with_states(name + kinds.get(counter.kind, ""))) for counter, name in names
    )
