"""What a merge brings, or where two copies part, in words. They depend on public entries alone."""

from collections.abc import Iterator, Sequence

from plcompanion.engine.journal import Entry, Role
from plcompanion.engine.text import capitalised, counted
from plcompanion.platoon_leader.forms.checklist import moment
from plcompanion.platoon_leader.sittings.facts import late_change_words
from plcompanion.platoon_leader.view import View
from plcompanion.store.merging import Merge

_MOST_NEWS, _MOST_OF_A_PARTING = 8, 4


def warnings(merge: Merge) -> list[str]:
    """What the other copy shows that a player must not miss."""
    before, after = merge.view_before, merge.view_after
    known = before.public.changed_after_reveal if before.scenario == after.scenario else []
    return [late_change_words(after.card, side) for side in merge.changed_after_reveal if side not in known]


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
        lines.append("The other player has met this, and chose the other copy.")
    for title, view, entries in (("This copy", here, merge.only_here), ("The other", there, merge.only_there)):
        own = list(_log_of(entries, view)) or list(_steps_of(entries, view))
        more = [f"and {len(own) - _MOST_OF_A_PARTING} more"] * (len(own) > _MOST_OF_A_PARTING)
        lines.append(f"{title}, {moment(view)}, alone has{':' if own else ' nothing in public.'}")
        lines += (f"• {line}" for line in (*own[:_MOST_OF_A_PARTING], *more))
    return lines


def _log_of(entries: Sequence[Entry], view: View) -> Iterator[str]:
    for entry in entries:
        if entry.id in view.journal.standing or entry.role is Role.UNDO:
            number = view.steps[entry.step].number if entry.step in view.steps else ""
            words = filter(None, (fact.words(view.card) for fact in entry.facts))
            yield from (f"{number} {capitalised(each)}".strip() for each in words)


def _steps_of(entries: Sequence[Entry], view: View) -> Iterator[str]:
    steps = dict.fromkeys(entry.step for entry in entries if entry.step in view.steps)
    return (f"An answer at {view.steps[step].heading}" for step in steps)
