"""Merges two copies of a public journal. The result is the same in either order, and again the same with either."""

from collections import defaultdict
from collections.abc import Sequence

from plcompanion.engine.journal.entries import Entry, Role
from plcompanion.engine.journal.facts import PublicFact


def main_line(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.order]


def merged_entries(one: Sequence[Entry], other: Sequence[Entry]) -> list[Entry] | None:
    """None if the two have parted.

    The longer main line is taken. Each independent entry stays straight after the part of it that its writer had.
    """
    shorter, longer = sorted((main_line(one), main_line(other)), key=len)
    if shorter != longer[: len(shorter)]:
        return None
    independent: defaultdict[int, dict[str, Entry]] = defaultdict(dict)
    for entries in (one, other):
        reached = 0
        for entry in entries:
            if not entry.order:
                reached += 1
            elif independent[reached].setdefault(entry.id, entry) != entry:
                return None
    merged: list[Entry] = []
    for reached in range(len(longer) + 1):
        merged += sorted(independent[reached].values(), key=lambda entry: (entry.order, entry.id))
        merged += longer[reached : reached + 1]
    return None if _undoes_what_was_sealed(merged) else merged


def _undoes_what_was_sealed(entries: Sequence[Entry]) -> bool:
    """One copy took an answer back, while on the other a side went on from it."""
    places = {entry.id: place for place, entry in enumerate(entries)}
    cancelled: set[str] = set()
    for place, entry in enumerate(entries):
        cancelled.update(entry.cancels)
        if entry.role in (Role.UNDO, Role.REWIND) and entry.cancels:
            between = entries[places[entry.follows if entry.role is Role.REWIND else entry.cancels[0]] + 1 : place]
            facts = (fact for entry in between if entry.order and entry.id not in cancelled for fact in entry.facts)
            if any(isinstance(fact, PublicFact) and fact.stops_public_undo for fact in facts):
                return True
    return False
