"""Saves all that one move wrote, in both journals, or goes back to what is on disk."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from plcompanion.engine.errors import BadInput, Refusal
from plcompanion.engine.journal import Entry
from plcompanion.engine.seats import Seats

SaveEntries = Callable[[Sequence[Entry], Sequence[Entry]], None]
"""Saves new public and new private entries together, or raises and saves neither."""


class Transactions:
    def __init__(self, seats: Seats[Any, Any], save: SaveEntries | None) -> None:
        self._seats, self._save = seats, save
        self._public_saved = seats.loaded
        self.private_saved = 0
        """How many of the seated side's entries are on disk."""

    @contextmanager
    def saving(self) -> Iterator[None]:
        try:
            yield
            self._seats.pass_on()
            public, private = self._unsaved()
            if self._save and (public or private):
                self._save(public, private)
        except Exception as error:
            self._roll_back(refused=isinstance(error, BadInput | Refusal))
            raise
        self._public_saved += len(public)
        self.private_saved += len(private)

    def _unsaved(self) -> tuple[list[Entry], list[Entry]]:
        side = self._seats.side
        private = side.view.journal.entries[self.private_saved :] if side else []
        return self._seats.public_journal.entries[self._public_saved :], private

    def _roll_back(self, *, refused: bool) -> None:
        public, private = self._unsaved()
        current = self._seats.current.current
        if refused and current and current.question and not (public or private):
            return
        for runner, saved in ((self._seats.public, self._public_saved), (self._seats.side, self.private_saved)):
            if runner:
                runner.view.journal.truncate(saved)
                runner.published = []
                runner.refold()
                runner.go_on()
        # An on-demand step that had saved nothing is begun again, so that its answer can be tried once more.
        answer = next((entry for entry in (*public, *private) if entry.question), None)
        if answer and answer.opens and answer.subject is not None:
            runner = self._seats.current
            runner.begin(runner.view.steps[answer.step], answer.subject)
