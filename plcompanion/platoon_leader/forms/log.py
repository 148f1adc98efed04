"""Everything that the viewer may see, in the order in which it happened."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import merge

from plcompanion.engine.journal import PUBLIC, Audience, Entry, Journal, Role
from plcompanion.engine.sides import Side
from plcompanion.engine.step import STEPS
from plcompanion.platoon_leader.forms.form_table import SCENARIO, FormTable, columns_named
from plcompanion.platoon_leader.view import SideView, View


@dataclass(frozen=True)
class LogLine:
    scenario: int
    step: str
    audience: Audience
    text: str

    @property
    def side(self) -> Side | None:
        """None for a public line."""
        return None if self.audience == PUBLIC else Side(self.audience)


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


def log_table(view: View, records: Iterable[SideView]) -> FormTable:
    return FormTable(
        "Log",
        [SCENARIO, *columns_named("Step", "Seen by", "Entry")],
        [(line.scenario, line.step, side_or_both(view, line.side), line.text) for line in log_lines(view, records)],
    )


def side_or_both(view: View, side: Side | None) -> str:
    return view.name(side) if side else "Both"


def _shown(journal: Journal) -> Iterator[tuple[int, Entry]]:
    live = set(journal.live)
    return ((at, entry) for at, entry in enumerate(journal.entries) if at in live or entry.role is Role.UNDO)
