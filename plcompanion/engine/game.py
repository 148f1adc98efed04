"""A game in progress: the one entrance to the engine for the screens, the simulator and the tests."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic

from plcompanion.engine.common_facts import SeedDrawn
from plcompanion.engine.derived import derived_die, new_seed
from plcompanion.engine.dice import Dice
from plcompanion.engine.dice_cup import DiceCup, Die
from plcompanion.engine.errors import BadInput
from plcompanion.engine.facts import PublicFact
from plcompanion.engine.immutable import immutable
from plcompanion.engine.journal import Entry, Role
from plcompanion.engine.open_step import OpenStep, QuestionId
from plcompanion.engine.questions.base import Question
from plcompanion.engine.questions.rolls import Roll, Rolls
from plcompanion.engine.ruleset import Ruleset, S, V
from plcompanion.engine.seats import Seats
from plcompanion.engine.sides import Side
from plcompanion.engine.step import Step
from plcompanion.engine.transactions import SaveEntries, Transactions
from plcompanion.engine.undo import undo_label


@immutable
class Prompt:
    id: QuestionId
    step: Step
    question: Question
    reminders: tuple[str, ...]
    optional: bool
    """It is an on-demand step that can still be dropped."""
    news: str = ""
    """What the last answer left the players to do on the map."""


class Game(Generic[V, S]):
    def __init__(
        self,
        ruleset: Ruleset[V, S],
        die: Die,
        entries: Iterable[Entry] = (),
        save: SaveEntries | None = None,
        writer: str = "",
        seed: bytes = b"",
    ) -> None:
        """`entries` are the public ones. `writer` keeps new ids apart from those made on any other copy.

        With a `seed`, a roll meets the same dice on every copy, and `die` only draws each round's own seed.
        """
        self._ruleset, self._die, self._seed = ruleset, die, seed
        self._save = save
        self._merges = 0
        self._start_from(entries, writer)

    def load(self, entries: Sequence[Entry], writer: str, *, main_line_changed: bool) -> None:
        """Go on from a merged public journal, with nobody seated."""
        self._merges += main_line_changed
        self._start_from(entries, writer)

    def _start_from(self, entries: Iterable[Entry], writer: str) -> None:
        self._seats = Seats(self._ruleset, entries, writer)
        self._transactions = Transactions(self._seats, self._save)

    def resume(self) -> None:
        """Go on to the open prompt."""
        with self._saving():
            self._seats.public.go_on()

    @property
    def public_view(self) -> V:
        return self._seats.public.view

    @property
    def side_view(self) -> S | None:
        return self._seats.side.view if self._seats.side else None

    @property
    def view(self) -> V | S:
        """What the player at the keyboard may see."""
        return self.side_view or self.public_view

    @property
    def records(self) -> list[S]:
        return self._seats.records()

    @property
    def prompt(self) -> Prompt | None:
        current = self._seats.current.current
        if current is None or current.question is None:
            return None
        reminders = tuple(self.view.reminders(current.step.id))
        return Prompt(self._id_of(current), current.step, current.question, reminders, not current.run, self._news())

    def _id_of(self, current: OpenStep) -> QuestionId:
        return current.question_id._replace(merges=self._merges)

    def _news(self) -> str:
        view = self.view
        act = (entry for entry in view.journal.last_act() if not entry.step or view.steps[entry.step].makes_news)
        return " ".join(fact.words(view.card) for entry in act for fact in entry.facts if fact.newsworthy)

    def answer(self, to: QuestionId, answer: Any = None, overrule: str = "") -> None:
        """Raises BadInput or Refusal and changes nothing, unless `overrule` gives a reason to set a Refusal aside."""
        current = self._asking()
        if to != self._id_of(current):
            raise BadInput("That question is no longer being asked, so nothing was recorded.")
        with self._saving():
            self._seats.current.answer(self._completed(current, answer), overrule)

    def _completed(self, current: OpenStep, answer: Any) -> Any:
        """An answer with what the game itself adds to it."""
        return DiceCup(self.view, current).witness(answer) if isinstance(current.question, Rolls) else answer

    def draw(self, rolls: Sequence[Roll[Any]]) -> list[Dice]:
        """The app's dice for rolls of the open prompt. They are saved before they are shown, and never change."""
        with self._saving():
            return DiceCup(self.view, self._asking()).draw(rolls, self._die_for)

    def _die_for(self, roll: str) -> Die:
        if not self._seed:
            return self._die
        view = self.view
        round_seed = view.public_journal.seeds.get(view.public.round, "")
        return derived_die(self._seats.secret or self._seed, f"{round_seed}/{view.scenario}/{roll}")

    def _asking(self) -> OpenStep:
        current = self._seats.current.current
        if current is None or current.question is None:
            raise BadInput("Nothing is being asked.")
        return current

    def begin(self, step_id: str, *subject: str) -> None:
        """Start an on-demand step, such as a correction, or visit a step again."""
        view = self.view
        step = view.steps[step_id]
        if step.private != view.is_private:
            raise BadInput("Unlock your side first." if step.private else "Hide your records first: this is public.")
        if not (step.applies(view) if step.on_demand else self._ruleset.can_visit(step, view)):
            raise BadInput(f"{step.heading} is not open now.")
        self._seats.current.begin(step, subject)

    def abandon(self) -> bool:
        return self._seats.current.abandon()

    def record(self, *facts: PublicFact) -> None:
        """Put something on the public record, outside any step."""
        with self._saving():
            self._seats.publish(*facts)

    @property
    def undo_label(self) -> str:
        return undo_label(self.view)

    def undo(self) -> Entry:
        """Returns the answer or action that it took back."""
        act = self.view.journal.last_act()
        with self._saving():
            self._seats.current.undo()
        return act[0]

    def unlock(self, side: Side, entries: Sequence[Entry], *announce: PublicFact, secret: bytes = b"") -> None:
        """Seat a side, given all its saved entries. `announce` goes on the public record in the same write."""
        self.lock()
        self.abandon()
        self._transactions.private_saved = len(entries)
        try:
            with self._saving():
                for fact in (*announce, *self._ruleset.on_unlock(self.public_view, side)):
                    self._seats.publish(fact, by=side)
                self._seats.seat(side, entries, secret)
        except Exception:
            self._seats.side, self._seats.secret = None, b""
            raise

    def lock(self) -> None:
        self._seats.unseat()

    def leave_records_open(self) -> None:
        """For a simulation, which has no secrets: a side's state stays in memory, and is not folded at each unlock."""
        self._seats.left_open = {}

    def open_records(self, side: Side, entries: Iterable[Entry]) -> None:
        self._seats.open_records(side, entries)

    def read(self, side: Side, entries: Iterable[Entry]) -> S:
        """A side's view, only to look at."""
        return self._seats.read(side, entries)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        with self._transactions.saving():
            before = self.public_view.public.round
            yield
            view = self.public_view
            if self._seed and before < view.public.round and view.public.round not in view.journal.seeds:
                view.write(Role.DICE, SeedDrawn(view.public.round, new_seed(self._die)))
