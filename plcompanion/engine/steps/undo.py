"""What an undo may take back, and the entry that names it."""

from itertools import takewhile

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.common_facts import Noted
from plcompanion.engine.journal.entries import Entry, Role
from plcompanion.engine.journal.facts import Fact, PublicFact
from plcompanion.engine.steps.view import AnyView


def undoable(view: AnyView) -> list[Entry]:
    """The last answer and its sequels, unless something has sealed them since."""
    act = view.journal.last_act()
    if not (act and view.may_undo(act)):
        return []
    if view.is_private:
        place, seen = view.public_journal.place, view.public_journal.place(act[0].follows)
        since = takewhile(lambda entry: place(entry.id) > seen, view.public_journal.newest_first())
        facts, side = (fact for entry in since for fact in entry.facts), Side(view.journal.audience)
        sealed = any(isinstance(fact, PublicFact) and fact.stops_undo_of(side) for fact in facts)
    else:
        sealed = any(isinstance(fact, PublicFact) and fact.stops_public_undo for entry in act for fact in entry.facts)
    return [] if sealed else act


def undo_label(view: AnyView) -> str:
    """Empty when nothing can be undone."""
    if not (act := undoable(view)):
        return ""
    words = next(filter(None, (fact.words(view.card) for fact in act[0].facts)), "")
    heading = view.steps[act[0].step].heading if act[0].step else ""
    return ": ".join(filter(None, (heading, words.partition(" (")[0]))) or "the last answer"


def write_undo(view: AnyView) -> None:
    if not (act := undoable(view)):
        raise BadInput("Undo stops at a hand-over or announcement; correct the figure instead.")
    _cancel(view, Role.UNDO, act, Noted(f"Undid {undo_label(view)}"))


def write_restart(view: AnyView, step_id: str) -> None:
    """Set a step's latest answers aside, and leave the answers to other steps."""
    _cancel(view, Role.RESTART, view.journal.last_run(step_id))


def follow_rewinds(view: AnyView) -> None:
    """Set aside all that a side wrote while the public play that has since been rewound stood."""
    place, journal = view.public_journal.place, view.journal
    for rewind in view.public_journal.rewinds:
        first, last = place(rewind.follows), place(rewind.id)
        own = (*journal.standing.values(), *journal.settlements.values())
        if stale := tuple(entry.id for entry in own if first <= place(entry.follows) < last):
            view.write(Role.RESTART, cancels=stale)


def _cancel(view: AnyView, role: Role, entries: list[Entry], *facts: Fact) -> None:
    """A side's later settlements may rest on these entries, so they go too and are made afresh."""
    place = view.public_journal.place
    later = [entry for entry in view.journal.settlements.values() if place(entry.follows) > place(entries[0].follows)]
    view.write(role, *facts, step=entries[0].step, cancels=tuple(entry.id for entry in (*entries, *later)))
