"""Everything that the viewer may see, in the order in which it happened."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import merge

from plcompanion.engine.journal import Entry, Journal, Role
from plcompanion.engine.sides import Side
from plcompanion.tabletop.forms.form_table import SCENARIO, FormTable, columns_named
from plcompanion.tabletop.notes.facts import NoteWritten
from plcompanion.tabletop.view import AnyGameView


@dataclass(frozen=True)
class LogLine:
    scenario: int
    step: str
    side: Side | None
    """None for a public line."""
    text: str
    note: str = ""
    """The id of the note that it writes or changes, if any."""


def log_lines(view: AnyGameView, records: Iterable[AnyGameView] = (), after: str = "") -> list[LogLine]:
    """`records` are the sides whose entries the viewer may see. `after` is the id of a public entry."""
    place = view.public_journal.place
    public = ((place(entry.id), 0, entry) for entry in _shown(view.public_journal))
    private = [[(place(entry.follows), 1, entry) for entry in _shown(each.journal)] for each in records]
    return [
        LogLine(
            entry.scenario,
            view.steps[entry.step].number if entry.step in view.steps else "",
            _side(entry),
            words,
            fact.note if isinstance(fact, NoteWritten) else "",
        )
        for at, _, entry in merge(public, *private, key=lambda placed: placed[:2])
        if not after or at > place(after)
        for fact in entry.facts
        if (words := fact.words(view.card))
    ]


def _side(entry: Entry) -> Side | None:
    return entry.audience if isinstance(entry.audience, Side) else None


def log_table(view: AnyGameView, records: Iterable[AnyGameView]) -> FormTable:
    return FormTable(
        "Log",
        [SCENARIO, *columns_named("Step", "Seen by", "Entry")],
        [(line.scenario, line.step, side_or_both(view, line.side), line.text) for line in log_lines(view, records)],
    )


def side_or_both(view: AnyGameView, side: Side | None) -> str:
    return view.name(side) if side else "Both"


def _shown(journal: Journal) -> Iterator[Entry]:
    return (entry for entry in journal.entries if entry.id in journal.standing or entry.role is Role.UNDO)
