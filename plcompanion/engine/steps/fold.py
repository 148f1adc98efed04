"""Folds a journal into a fresh view. Only the steps that are still open are run again."""

from collections.abc import Iterator

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import Entry, Journal, Role
from plcompanion.engine.journal.facts import PublicFact, SideFact
from plcompanion.engine.steps.open_step import OpenStep
from plcompanion.engine.steps.view import AnyView


def fold(view: AnyView) -> list[OpenStep]:
    """Returns the open steps, each stacked on the one before. Raises Diverged if an answer no longer fits."""
    stack: list[OpenStep] = []
    unfinished = _unfinished_runs(view.journal)
    for entry in timeline(view):
        if entry.audience != view.journal.audience:
            hear(view, entry)
            continue
        if entry.id in unfinished:
            stack.append(OpenStep(view.steps[entry.step], view, entry.subject, unfinished[entry.id]))
        if entry.run in unfinished:
            stack[-1].replay(entry)
            continue
        for fact in entry.facts:
            view.apply(fact)
        view.state.on_demand_steps_done += (
            entry.closes and entry.subject is not None and entry.role is not Role.REFERENCE
        )
    return stack


def _unfinished_runs(journal: Journal) -> dict[str, int]:
    """Each with how many earlier runs of its step it has taken over from."""
    openings: dict[str, list[str]] = {}
    for entry in journal.standing.values():
        if entry.closes:
            openings.pop(entry.step, None)
        elif entry.opens:
            openings.setdefault(entry.step, []).append(entry.id)
    return {runs[-1]: len(runs) - 1 for runs in openings.values()}


def timeline(view: AnyView) -> Iterator[Entry]:
    """The standing entries; for a side, each in its place among the public ones."""
    place = view.public_journal.place
    public = iter(view.public_journal.standing.values())
    waiting = next(public, None)
    for entry in view.journal.standing.values() if view.is_private else ():
        while waiting and place(waiting.id) <= place(entry.follows):
            yield waiting
            waiting = next(public, None)
        yield entry
    if waiting:
        yield waiting
        yield from public


def hear(view: AnyView, entry: Entry) -> None:
    """Fold a public entry into a side's view, with what the side made of it."""
    due = []
    for fact in entry.facts:
        view.hear(fact)
        if isinstance(fact, PublicFact) and fact.is_settled_by(Side(view.journal.audience)):
            due.append(fact)
    if settlement := view.journal.settlements.get(entry.id):
        for fact in settlement.facts:
            view.apply(fact)
    elif due:
        _settle(view, entry, due)


def _settle(view: AnyView, entry: Entry, due: list[PublicFact]) -> None:
    """The one time that a side chooses what a public entry means for it."""
    chosen: list[SideFact] = []
    for fact in view.settle(due):
        view.apply(fact)
        chosen.append(fact)
    view.write(Role.SETTLEMENT, *chosen, follows=entry.id)
