"""A displaced record is taken back with its own passphrase, and its owner says what stands of play since."""

from collections.abc import Sequence
from itertools import takewhile

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.wording import Worded
from plcompanion.engine.journal.entries import Entry, Role
from plcompanion.tabletop.passphrases.facts import RecordDisplaced
from plcompanion.tabletop.state.facts import SittingsClosed
from plcompanion.tabletop.state.view import AnyGameView


class TakeBackScope(Worded):
    """What stands of public play since a record was displaced. The values are the log's words."""

    ALL = "Play since stands."
    NOT_IN_ITS_NAME = "What was done in that side's name meanwhile was undone."
    NOTHING = "All play since was undone."


@immutable
class Displacement:
    side: Side
    entry: Entry
    since: Sequence[Entry]
    """The public moves that stand, oldest first. Not other displacements, or undoing one would bar its record."""

    @property
    def choices(self) -> list[TakeBackScope]:
        """A record that missed a sitting cannot go on from what followed it."""
        if not self.since:
            return [TakeBackScope.ALL]
        if any(isinstance(fact, SittingsClosed) for entry in self.since for fact in entry.facts):
            return [TakeBackScope.NOTHING]
        in_its_name = self.undone_by(TakeBackScope.NOT_IN_ITS_NAME)
        return [*([TakeBackScope.NOT_IN_ITS_NAME] if in_its_name else []), TakeBackScope.NOTHING, TakeBackScope.ALL]

    def undone_by(self, standing: TakeBackScope) -> list[Entry]:
        if standing is TakeBackScope.NOT_IN_ITS_NAME:
            return [entry for entry in self.since if entry.by is self.side]
        return list(self.since) if standing is TakeBackScope.NOTHING else []


def displacement_of(view: AnyGameView, side: Side, generation: int) -> Displacement:
    def displaced_it(entry: Entry) -> bool:
        facts = (fact for fact in entry.facts if isinstance(fact, RecordDisplaced))
        return any((fact.side, fact.generation) == (side, generation) for fact in facts)

    journal = view.public_journal
    entry = next(filter(displaced_it, journal.newest_first()))
    since = takewhile(lambda other: other is not entry, journal.newest_first())
    return Displacement(side, entry, [later for later in since if _can_be_undone(later)][::-1])


def _can_be_undone(entry: Entry) -> bool:
    return entry.role is not Role.REFERENCE and not any(isinstance(fact, RecordDisplaced) for fact in entry.facts)
