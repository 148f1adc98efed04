"""Everything that the viewer may see, in the order in which it happened."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import merge
from itertools import islice
from operator import itemgetter

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import Entry, Journal, Role
from plcompanion.tabletop.forms.form_table import SCENARIO, FormTable, columns_named
from plcompanion.tabletop.notes.facts import NoteWritten
from plcompanion.tabletop.state.view import AnyGameView


@immutable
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
    entries = _in_order(view, [record.journal for record in records], iter)
    start = view.public_journal.place(after)
    return [line for at, entry in entries if not after or at > start for line in lines_of(entry, view)]


def last_log_lines(view: AnyGameView, count: int) -> list[LogLine]:
    """The end of what this view may see of the log, oldest first. It reads no further back than it must."""
    entries = _in_order(view, [view.journal] if view.is_private else [], reversed)
    return list(islice((line for _, entry in entries for line in reversed(lines_of(entry, view))), count))[::-1]


def lines_of(entry: Entry, view: AnyGameView) -> list[LogLine]:
    step = view.steps[entry.step].number if entry.step in view.steps else ""
    return [
        LogLine(entry.scenario, step, _side(entry), words, fact.note if isinstance(fact, NoteWritten) else "")
        for fact in entry.facts
        if (words := fact.words_given(view.card, view.public))
    ]


def is_logged(entry: Entry, journal: Journal) -> bool:
    return entry.id in journal.standing or entry.role is Role.UNDO


def _in_order(
    view: AnyGameView, private: Sequence[Journal], walk: Callable[[list[Entry]], Iterator[Entry]]
) -> Iterator[tuple[int, Entry]]:
    """Each with the place of the public entry that it is, or follows. `walk` is `iter` or `reversed`."""
    place = view.public_journal.place

    def placed(journal: Journal) -> Iterator[tuple[int, bool, Entry]]:
        is_own = journal is not view.public_journal
        logged = (entry for entry in walk(journal.entries) if is_logged(entry, journal))
        return ((place(entry.follows if is_own else entry.id), is_own, entry) for entry in logged)

    journals = map(placed, (view.public_journal, *private))
    return ((at, entry) for at, _, entry in merge(*journals, key=itemgetter(0, 1), reverse=walk is reversed))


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
