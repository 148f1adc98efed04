"""What can be proved of a hidden record."""

from collections.abc import Sequence

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import Entry
from plcompanion.games.small_game.facts import LATE, OccasionPassed, SealedLate, SidesCalled, SideSealed
from plcompanion.games.small_game.state import Occasion, SecretRecord
from plcompanion.games.small_game.view import AnySmallView


def proof(view: AnySmallView, record: SecretRecord) -> str:
    if record.sealed is None:
        return "NOT SEALED: written or changed later"
    if _is_late(view.public_journal.entries, view.side, record.sealed):
        return LATE
    sealed = f"sealed {view.occasion_words(record.sealed)}"
    return f"{sealed}, the side's one record under {record.rule}" if record.rule else sealed


def _is_late(entries: Sequence[Entry], side: Side, occasion: Occasion) -> bool:
    """Undone entries count too, since an undo must not hide that play went on without the side."""
    return any(
        fact == SealedLate(side, occasion)
        or (isinstance(fact, OccasionPassed) and fact.occasion == occasion and side in fact.unsealed)
        for entry in entries
        for fact in entry.facts
    )


def late_seals(kept: Sequence[Entry], set_aside: Sequence[Entry]) -> list[SealedLate]:
    """Of two copies that have parted: the seals that only the first has, for occasions that the second is past."""
    passed = {fact.occasion for entry in set_aside for fact in entry.facts if isinstance(fact, OccasionPassed)}
    shared, occasion, late = {entry.id for entry in set_aside}, Occasion(), []
    for entry in kept:
        for fact in entry.facts:
            if isinstance(fact, SidesCalled):
                occasion = fact.occasion
            elif isinstance(fact, SideSealed) and occasion in passed and entry.id not in shared:
                late.append(SealedLate(fact.side, occasion))
    return [
        sealed_late for sealed_late in dict.fromkeys(late) if not _is_late(kept, sealed_late.side, sealed_late.occasion)
    ]
