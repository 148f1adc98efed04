"""One audience's place at a game: its view, its prompt, and all that it can do."""

from collections.abc import Sequence
from typing import Any, Generic

from plcompanion.engine.basics.dice import Dice
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal.entries import Entry
from plcompanion.engine.journal.facts import Fact, PublicFact, SideFact
from plcompanion.engine.questions.base import Question
from plcompanion.engine.questions.rolls import Roll, Rolls
from plcompanion.engine.steps.derived import derived_die
from plcompanion.engine.steps.dice_cup import DiceCup, Die
from plcompanion.engine.steps.open_step import OpenStep, QuestionId
from plcompanion.engine.steps.runner import StepRunner, V
from plcompanion.engine.steps.step import Step
from plcompanion.engine.steps.undo import undo_label
from plcompanion.engine.writer import Writer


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


class Seat(Generic[V]):
    """The public has one, and so has each side while it is unlocked. Once locked, a seat is of no more use."""

    def __init__(self, writer: Writer, side: Side | None = None) -> None:
        self._writer, self.side = writer, side
        self._unlocking = writer.unlockings[side] if side else 0

    @property
    def is_open(self) -> bool:
        writer, side = self._writer, self.side
        return side is None or (side in writer.sides and writer.unlockings[side] == self._unlocking)

    @property
    def _runner(self) -> StepRunner[V]:
        if not self.is_open:
            raise BadInput("Unlock your side first.")
        return self._writer.sides[self.side] if self.side else self._writer.public

    @property
    def view(self) -> V:
        return self._runner.view

    @property
    def secret(self) -> bytes:
        """A side's is the same on every copy, and nobody else can learn it. The public has none."""
        return self._runner.secret

    @property
    def prompt(self) -> Prompt | None:
        current = self._runner.current
        if current is None or current.question is None:
            return None
        reminders = tuple(self.view.reminders(current.step.id))
        return Prompt(self._id_of(current), current.step, current.question, reminders, not current.run, self._news())

    def _id_of(self, current: OpenStep) -> QuestionId:
        return current.question_id._replace(merges=self._writer.merges)

    def _news(self) -> str:
        view = self.view
        act = (entry for entry in view.journal.last_act() if not entry.step or view.steps[entry.step].makes_news)
        return " ".join(
            fact.words_given(view.card, view.public) for entry in act for fact in entry.facts if fact.newsworthy
        )

    def _asking(self) -> OpenStep:
        current = self._runner.current
        if current is None or current.question is None:
            raise BadInput("Nothing is being asked.")
        return current

    def answer(self, to: QuestionId, answer: Any = None, overrule: str = "") -> None:
        """Raises BadInput or Refusal and changes nothing, unless `overrule` gives a reason to set a Refusal aside."""
        current = self._asking()
        if to != self._id_of(current):
            raise BadInput("That question is no longer being asked, so nothing was recorded.")
        with self._writer.saving(self._runner) as runner:
            if isinstance(current.question, Rolls):
                answer = DiceCup(self.view, current).witness(answer)
            runner.answer(answer, overrule)

    def draw(self, rolls: Sequence[Roll[Any]]) -> list[Dice]:
        """The app's dice for rolls of the open prompt. They are saved before they are shown, and never change."""
        with self._writer.saving(self._runner):
            return DiceCup(self.view, self._asking()).draw(rolls, self.die_for)

    def die_for(self, roll: str) -> Die:
        if not self._writer.seed:
            return self._writer.die
        view = self.view
        round_seed = view.public_journal.seeds.get(view.public.round, "")
        return derived_die(self.secret or self._writer.seed, f"{round_seed}/{view.scenario}/{roll}")

    def begin(self, step_id: str, *subject: str) -> None:
        """Start an on-demand step, such as a correction, or visit a step again."""
        step = self.view.steps[step_id]
        if step.private != self.view.is_private:
            raise BadInput("Unlock your side first." if step.private else "Hide your records first: this is public.")
        self._runner.begin(step, subject)

    def abandon(self) -> bool:
        """Drop an on-demand step that has not been answered."""
        return self._runner.abandon()

    def restart(self, step: Step) -> None:
        """Set a step's answers aside. Unlike an undo, this leaves alone whatever has been written since."""
        with self._writer.saving(self._runner) as runner:
            runner.restart(step)

    def record(self, *facts: PublicFact) -> None:
        """Put something on the public record, outside any step."""
        with self._writer.saving(self._runner):
            self._writer.publish(facts, by=self.side)

    def record_secret(self, fact: SideFact) -> None:
        with self._writer.saving(self._runner) as runner:
            runner.act(fact)

    def learn(self, fact: Fact) -> None:
        """Add to the printed figures, for this audience alone."""
        with self._writer.saving(self._runner) as runner:
            runner.learn(fact)

    @property
    def undo_label(self) -> str:
        return undo_label(self.view)

    def undo(self) -> Entry:
        """Returns the answer or action that it took back."""
        act = self.view.journal.last_act()
        with self._writer.saving(self._runner) as runner:
            runner.undo()
        return act[0]


AnySeat = Seat[Any]
