"""How the campaign stands, in a few lines whose cost does not grow with the log."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge
from itertools import islice

from plcompanion.engine.journal import Entry, Journal, Role
from plcompanion.engine.sides import Side
from plcompanion.platoon_leader.sittings.announcements import announcement_of
from plcompanion.platoon_leader.sittings.state import SCENARIO_TYPES, elr_words
from plcompanion.platoon_leader.view import SideView, View
from plcompanion.tabletop.forms.log import LogLine


@dataclass(frozen=True)
class SideStanding:
    elr: str
    san: int
    suffered: int
    """CVP, in the whole campaign."""
    tvp: int


@dataclass(frozen=True)
class Result:
    scenario: int
    label: str
    type: str
    suffered: dict[Side, int]
    verdict: str


def side_standing(view: View, side: Side) -> SideStanding:
    """At its own sitting a side sees the ELR and SAN that it will announce."""
    public = view.public
    elr, san = public.elr[side], public.san[side]
    if isinstance(view, SideView) and view.side is side and public.sitting:
        coming = announcement_of(view)
        elr, san = coming.elr, coming.san
    tvp = sum(record.tvp[side] for record in public.records.values())
    return SideStanding(elr_words(elr), san, public.suffered_in_all(side), tvp)


def last_results(view: View, count: int) -> list[Result]:
    """The Roster's last lines, oldest first. A scenario has none until it is judged."""
    results = []
    for scenario in range(max(1, view.public.ended - count), view.public.ended + 1):
        record = view.public.records[scenario]
        if record.judged:
            kind = SCENARIO_TYPES[record.attack] if record.attack else ""
            verdict = f"{view.name(record.winner)} win" if record.winner else "no winner"
            results.append(Result(scenario, view.scenario_label(scenario), kind, dict(record.suffered), verdict))
    return results[-count:]


def last_log_lines(view: View, count: int) -> list[LogLine]:
    """The end of what this view may see of the log, oldest first. It reads the journals backwards."""
    place = view.public_journal.place
    public = ((place(entry.id), 0, entry) for entry in _newest_first(view.public_journal))
    own = ((place(entry.follows), 1, entry) for entry in (_newest_first(view.journal) if view.is_private else ()))
    lines = (
        LogLine(
            entry.scenario,
            view.steps[entry.step].number if entry.step in view.steps else "",
            entry.audience if isinstance(entry.audience, Side) else None,
            words,
        )
        for _, _, entry in merge(public, own, key=lambda placed: placed[:2], reverse=True)
        for fact in reversed(entry.facts)
        if (words := fact.words(view.card))
    )
    return list(islice(lines, count))[::-1]


def _newest_first(journal: Journal) -> Iterator[Entry]:
    return (entry for entry in reversed(journal.entries) if entry.id in journal.standing or entry.role is Role.UNDO)
