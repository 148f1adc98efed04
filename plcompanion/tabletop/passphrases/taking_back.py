"""A displaced record is taken back with its own passphrase, and its owner says what stands of play since."""

from collections.abc import Sequence
from itertools import takewhile

from plcompanion.engine.immutable import immutable
from plcompanion.engine.journal import Entry, Role
from plcompanion.engine.sides import Side
from plcompanion.engine.wording import Worded
from plcompanion.tabletop.facts import SittingsClosed
from plcompanion.tabletop.passphrases.facts import RecordDisplaced
from plcompanion.tabletop.view import AnyGameView


class Standing(Worded):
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
    def choices(self) -> list[Standing]:
        """A record that missed a sitting cannot go on from what followed it."""
        if not self.since:
            return [Standing.ALL]
        if any(isinstance(fact, SittingsClosed) for entry in self.since for fact in entry.facts):
            return [Standing.NOTHING]
        in_its_name = self.undone_by(Standing.NOT_IN_ITS_NAME)
        return [*[Standing.NOT_IN_ITS_NAME] * bool(in_its_name), Standing.NOTHING, Standing.ALL]

    def undone_by(self, standing: Standing) -> list[Entry]:
        if standing is Standing.NOT_IN_ITS_NAME:
            return [entry for entry in self.since if entry.by is self.side]
        return list(self.since) if standing is Standing.NOTHING else []


def displacement_of(view: AnyGameView, side: Side, generation: int) -> Displacement:
    def displaced_it(entry: Entry) -> bool:
        facts = (fact for fact in entry.facts if isinstance(fact, RecordDisplaced))
        return any((fact.side, fact.generation) == (side, generation) for fact in facts)

    journal = view.public_journal
    entry = next(filter(displaced_it, journal.newest_first()))
    since = takewhile(lambda each: each is not entry, journal.newest_first())
    return Displacement(side, entry, [each for each in since if _can_be_undone(each)][::-1])


def _can_be_undone(entry: Entry) -> bool:
    return entry.role is not Role.REFERENCE and not any(isinstance(fact, RecordDisplaced) for fact in entry.facts)
