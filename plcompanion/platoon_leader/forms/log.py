"""Everything that the viewer may see, in the order in which it happened."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import merge

from plcompanion.engine.journal import Audience, Entry, Journal, Role
from plcompanion.engine.step import STEPS
from plcompanion.platoon_leader.view import SideView, View


@dataclass(frozen=True)
class LogLine:
    scenario: int
    step: str
    audience: Audience
    text: str


def log_lines(view: View, records: Iterable[SideView] = ()) -> list[LogLine]:
    """`records` are the sides whose entries the viewer may see."""
    public = ((position + 1, 0, entry) for position, entry in _shown(view.public_journal))
    private = [[(entry.follows, 1, entry) for _, entry in _shown(each.journal)] for each in records]
    return [
        LogLine(entry.scenario, STEPS[entry.step].number if entry.step in STEPS else "", entry.audience, words)
        for *_, entry in merge(public, *private, key=lambda placed: placed[:2])
        for fact in entry.facts
        if (words := fact.words(view.card))
    ]


def _shown(journal: Journal) -> Iterator[tuple[int, Entry]]:
    live = set(journal.live)
    return ((at, entry) for at, entry in enumerate(journal.entries) if at in live or entry.role is Role.UNDO)
