"""Makes each move whole: every open seat hears of it, and all that it wrote is saved, or none of it is."""

from collections import Counter as Tally
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.common_facts import SeedDrawn
from plcompanion.engine.journal.entries import PUBLIC, Audience, Entry, Journal, Role
from plcompanion.engine.journal.facts import PublicFact
from plcompanion.engine.steps.derived import new_seed
from plcompanion.engine.steps.dice_cup import Die
from plcompanion.engine.steps.ruleset import AnyRuleset
from plcompanion.engine.steps.runner import StepRunner

NewEntries = Mapping[Audience, Sequence[Entry]]
SaveEntries = Callable[[NewEntries], None]
"""Saves the new entries of all these audiences together, or raises and saves none."""
AnyRunner = StepRunner[Any]


class Writer:
    def __init__(self, ruleset: AnyRuleset, die: Die, seed: bytes, save: SaveEntries | None) -> None:
        self._ruleset, self.die, self.seed, self._save = ruleset, die, seed, save
        self.merges = 0
        """How many have changed the main line since the game was opened."""
        self.unlockings = Tally[Side]()

    def load(self, entries: Iterable[Entry], name: str) -> None:
        """Begin from these public entries, with both sides locked. `name` keeps new ids apart from any other copy's."""
        self.name, journal = name, Journal(PUBLIC, entries, name)
        self._saved: dict[Audience, int] = {PUBLIC: len(journal.entries)}
        self.public: AnyRunner = StepRunner(self._ruleset, lambda: self._ruleset.public_view(journal))
        self.sides: dict[Side, AnyRunner] = {}

    def runner_for(self, own: Journal, secret: bytes = b"") -> AnyRunner:
        ruleset, public = self._ruleset, self.public.view.journal
        return StepRunner(ruleset, lambda: ruleset.side_view(public, own), secret)

    def admit(self, side: Side, runner: AnyRunner, saved: int) -> None:
        """`saved` is how many of its entries are on disk."""
        self.sides[side], self._saved[side] = runner, saved
        self.unlockings[side] += 1

    def publish(self, facts: Sequence[PublicFact], by: Side | None) -> None:
        role = Role.REFERENCE if all(fact.outside_undo for fact in facts) else Role.ACTION
        self.public.act(*facts, role=role, by=by)

    @contextmanager
    def saving(self, mover: AnyRunner) -> Iterator[AnyRunner]:
        round_before = self.public.view.public.round
        try:
            yield mover
            self._pass_news_around()
            self._shuffle_dice(round_before)
            unsaved = self._unsaved()
            if self._save and unsaved:
                self._save(unsaved)
        except Exception as error:
            is_still_asking = mover.current and mover.current.question
            if self._unsaved() or not (is_still_asking and isinstance(error, BadInput | Refusal)):
                self._roll_back(mover)
            raise
        for audience, entries in unsaved.items():
            self._saved[audience] += len(entries)

    def _pass_news_around(self) -> None:
        """What one side tells the public may give the other something to tell, as when both have locked in."""
        while news := next(self._news_from_sides(), None):
            self.publish(*news)

    def _news_from_sides(self) -> Iterator[tuple[Sequence[PublicFact], Side]]:
        for side, runner in self.sides.items():
            runner.catch_up()
            published, runner.published = runner.published, []
            if facts := published or self._ruleset.to_publish(runner.view, runner.secret):
                yield facts, side

    def _shuffle_dice(self, round_before: int) -> None:
        view = self.public.view
        if self.seed and round_before < view.public.round and view.public.round not in view.journal.seeds:
            view.write(Role.DICE, SeedDrawn(view.public.round, new_seed(self.die)))

    def _runners(self) -> tuple[AnyRunner, ...]:
        return self.public, *self.sides.values()

    def _unsaved(self) -> dict[Audience, list[Entry]]:
        journals = (runner.view.journal for runner in self._runners())
        return {
            journal.audience: new for journal in journals if (new := journal.entries[self._saved[journal.audience] :])
        }

    def _roll_back(self, mover: AnyRunner) -> None:
        attempted = self._unsaved().get(mover.view.journal.audience, ())
        for runner in self._runners():
            runner.go_back_to(self._saved[runner.view.journal.audience])
        # An on-demand step that had saved nothing is begun again, so that its answer can be tried once more.
        answer = next((entry for entry in attempted if entry.question), None)
        if answer and answer.opens and answer.subject is not None:
            mover.begin(mover.view.steps[answer.step], answer.subject)
