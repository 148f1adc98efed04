"""The players' notes as they now stand, public or private, by scenario."""

from collections.abc import Iterable

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.tabletop.forms.form_table import SCENARIO, FormTable, columns_named
from plcompanion.tabletop.forms.log import side_or_both
from plcompanion.tabletop.state.view import AnyGameView


@immutable
class NoteLine:
    scenario: int
    side: Side | None
    """None for a public one."""
    text: str


def all_notes(view: AnyGameView, records: Iterable[AnyGameView]) -> list[NoteLine]:
    found = [NoteLine(note.scenario, None, note.text) for note in view.public.notes.values()]
    found += [
        NoteLine(note.scenario, record.side, note.text) for record in records for note in record.state.notes.values()
    ]
    return sorted(found, key=lambda note: note.scenario)


def notes_table(view: AnyGameView, records: Iterable[AnyGameView]) -> FormTable:
    """Each line of a note has a row, and only the first says whose it is."""
    rows = [
        (note.scenario, "" if number else side_or_both(view, note.side), line)
        for note in all_notes(view, records)
        for number, line in enumerate(note.text.splitlines())
    ]
    return FormTable("Notes", [SCENARIO, *columns_named("By", "Note")], rows)
