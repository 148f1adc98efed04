"""Who is at the keyboard: both players, or one side with its own journal unlocked."""

from collections.abc import Iterable
from typing import Any, Generic

from plcompanion.engine.facts import PublicFact
from plcompanion.engine.journal import PUBLIC, Entry, Journal, Role
from plcompanion.engine.ruleset import Ruleset, S, V
from plcompanion.engine.sides import SIDES, Side
from plcompanion.engine.step_runner import StepRunner


class Seats(Generic[V, S]):
    def __init__(self, ruleset: Ruleset[V, S], entries: Iterable[Entry], writer: str) -> None:
        self._ruleset, self._writer = ruleset, writer
        self.public_journal = journal = Journal(PUBLIC, entries, writer)
        self.loaded = len(journal.entries)
        """How many public entries came from the save. Folding them may write more."""
        self.public = StepRunner(ruleset, lambda: ruleset.public_view(journal))
        self.side: StepRunner[S] | None = None
        self.secret = b""
        """The seated side's. It is the same on every copy, and nobody else can learn it."""
        self._opened: dict[Side, Journal] = {}
        self.left_open: dict[Side, tuple[StepRunner[S], int]] | None = None
        """If it is set, each side that has left its seat, with how many public entries it had heard."""

    @property
    def current(self) -> StepRunner[Any]:
        return self.side or self.public

    def seat(self, side: Side, entries: Iterable[Entry], secret: bytes) -> None:
        self.secret = secret
        if self.left_open and side in self.left_open:
            self.side, heard = self.left_open.pop(side)
            self.side.take_in(self.public_journal.entries[heard:])
        else:
            self.side = self._runner(Journal(side, entries, self._writer))
            self.side.go_on()

    def unseat(self) -> None:
        if self.side and (journal := self.side.view.journal).audience in self.public.view.public.opened:
            self._opened[Side(journal.audience)] = journal
        if self.side and self.left_open is not None:
            self.left_open[Side(self.side.view.journal.audience)] = self.side, len(self.public_journal.entries)
        self.side, self.secret = None, b""

    def read(self, side: Side, entries: Iterable[Entry]) -> S:
        """A side's view, only to look at."""
        return self._runner(Journal(side, entries, self._writer)).view

    def open_records(self, side: Side, entries: Iterable[Entry]) -> None:
        """Take the entries of a side that has opened them to both players."""
        self._opened[side] = Journal(side, entries, self._writer)

    def records(self) -> list[S]:
        """The sides' records that the player at the keyboard may see: his own, and any opened at the end."""
        opened = self.public.view.public.opened
        views = {side: self._runner(journal).view for side, journal in self._opened.items() if side in opened}
        if self.side:
            views[Side(self.side.view.journal.audience)] = self.side.view
        return [views[side] for side in SIDES if side in views]

    def publish(self, *facts: PublicFact, by: Side | None = None) -> None:
        role = Role.REFERENCE if all(fact.outside_undo for fact in facts) else Role.ACTION
        before = len(self.public_journal.entries)
        self.public.act(*facts, role=role, by=by or (Side(self.side.view.journal.audience) if self.side else None))
        if self.side:
            self.side.take_in(self.public_journal.entries[before:])

    def pass_on(self) -> None:
        """Put on the public record what the seated side has to tell it."""
        if self.side:
            facts = (*self.side.published, *self._ruleset.to_publish(self.side.view, self.secret))
            self.side.published = []
            if facts:
                self.publish(*facts)

    def _runner(self, own: Journal) -> StepRunner[S]:
        return StepRunner(self._ruleset, lambda: self._ruleset.side_view(self.public_journal, own))
