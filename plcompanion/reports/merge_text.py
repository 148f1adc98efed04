"""What a merge brings, or where two copies part, in words. They depend on public entries alone."""

from collections.abc import Iterator, Sequence

from plcompanion.engine.basics.sides import SIDES, Side
from plcompanion.engine.basics.text import capitalised, counted
from plcompanion.engine.journal.common_facts import LineChosen
from plcompanion.engine.journal.entries import Entry
from plcompanion.store.sync.merging import Merge
from plcompanion.tabletop.forms.log import is_logged, lines_of
from plcompanion.tabletop.state.view import AnyGameView

_MOST_NEWS = 8


def news(merge: Merge) -> list[str]:
    lines = list(_log_of(merge.brought, merge.view_after))
    if len(lines) > _MOST_NEWS:
        lines = [
            f"{counted(len(lines) - _MOST_NEWS + 1, 'earlier line')}, which the log has.",
            *lines[1 - _MOST_NEWS :],
        ]
    return lines


def parting(merge: Merge) -> list[str]:
    here, there = merge.view_before, merge.view_after
    lines = [f"The {here.name(side)} side has done something in each." for side in merge.worked_in_both]
    if merge.chosen_there:
        lines.append(f"Your opponent has met this parting, and went on with {merge.other.path.name}.")
    for title, view, entries in (("This copy", here, merge.only_here), ("The other", there, merge.only_there)):
        played = [entry for entry in entries if not any(isinstance(fact, LineChosen) for fact in entry.facts)]
        own = list(_log_of(played, view)) or list(_answers_of(played, view))
        lines.append(f"{title}, {view.moment}, alone has{':' if own else ' nothing in public.'}")
        lines += (f"• {line}" for line in own)
    return lines


def _log_of(entries: Sequence[Entry], view: AnyGameView) -> Iterator[str]:
    lines = (line for entry in entries if is_logged(entry, view.journal) for line in lines_of(entry, view))
    return (f"{line.step} {capitalised(line.text)}".strip() for line in lines)


def _answers_of(entries: Sequence[Entry], view: AnyGameView) -> Iterator[str]:
    """For those that put nothing in the log."""
    for entry in entries:
        if entry.question:
            chosen = view.name(Side(str(entry.answer))) if entry.answer in SIDES else entry.answer
            yield f"{view.steps[entry.step].heading}: {f'chose {chosen}' if isinstance(chosen, str) else 'answered'}."
