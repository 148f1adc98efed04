"""Drives one audience through its steps, and writes what happens in its journal."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

from plcompanion.engine.basics.errors import BadInput, Refusal
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.basics.text import clean_text
from plcompanion.engine.basics.wording import key_of
from plcompanion.engine.journal.common_facts import Amended, Noted, StepDone
from plcompanion.engine.journal.entries import Entry, Role, Subject
from plcompanion.engine.journal.facts import Fact, PublicFact
from plcompanion.engine.questions.base import Waiting
from plcompanion.engine.steps.fold import fold, hear
from plcompanion.engine.steps.open_step import Diverged, OpenStep
from plcompanion.engine.steps.ruleset import AnyRuleset
from plcompanion.engine.steps.step import Step
from plcompanion.engine.steps.undo import follow_rewinds, write_restart, write_undo
from plcompanion.engine.steps.view import AnyView

V = TypeVar("V", bound=AnyView)
_REOPENED = "This step goes on from its list. What it recorded stands; name again any unit that was left half done."


class StepRunner(Generic[V]):
    def __init__(self, ruleset: AnyRuleset, new_view: Callable[[], V], secret: bytes = b"") -> None:
        self._ruleset, self._new_view, self.secret = ruleset, new_view, secret
        self.published: list[PublicFact] = []
        """What private steps have made public, until it is passed on."""
        self.refold()

    @property
    def current(self) -> OpenStep | None:
        """The step that is waiting for an answer. The end of the game leaves only on-demand ones."""
        top = self._stack[-1] if self._stack else None
        return None if top and top.subject is None and self.view.public.over else top

    def refold(self) -> None:
        """Fold the state afresh from the journal."""
        while True:
            self.view = view = self._new_view()
            view.secret = self.secret
            if view.is_private:
                follow_rewinds(view)
            try:
                self._stack = fold(view)
            except Diverged as diverged:
                step, run = diverged.step, view.journal.next_id(Role.SEQUEL)
                if step.in_rounds:  # A new run keeps all that the step has recorded.
                    said = () if step.starts_over else (Noted(_REOPENED),)
                    view.write(Role.SEQUEL, *said, step=step.id, run=run, subject=diverged.subject)
                else:
                    write_restart(view, step.id)
            else:
                self._heard = len(view.public_journal.entries)
                return

    def go_on(self) -> None:
        """Until a question is waiting, or there is nothing left for this audience to do."""
        while True:
            if back := self._ruleset.going_back(self.view):
                self.take_back(Role.RESTART, *back)
            current = self.current
            # A side first hears what it has just told the public, which may settle the matter.
            may_be_interrupted = (current is None or current.subject is None) and not self.published
            if may_be_interrupted and (urgent := self._ruleset.interruption(self.view)):
                current = self._open(urgent, ())
            elif current is None:
                if (due := self._ruleset.next_step(self.view)) is None:
                    return
                if not self._ruleset.is_wanted(due, self.view):
                    run = self.view.journal.next_id(Role.SEQUEL)
                    self._record(StepDone(due.id, passed=True), step=due.id, run=run, closes=True)
                    continue
                current = self._open(due, None)
            if current.question:
                return
            self._advance(current, Role.SEQUEL)

    def answer(self, answer: Any, overrule: str) -> None:
        current = self.current
        assert current and current.question
        question = current.question
        reply = question.read(answer)
        objection = question.objection(reply)
        if objection and not clean_text(overrule):
            raise Refusal(objection)
        current.give(reply)
        role = Role.REFERENCE if current.step.outside_undo else Role.ANSWER
        self._advance(current, role, question=key_of(question.key), answer=question.saved(answer))
        if objection:
            self._record(Amended(f"Overruled: {objection}", overrule.strip()))
        self.go_on()

    def begin(self, step: Step, subject: Subject) -> None:
        """Start an on-demand step, or visit a step again. Nothing is written until its first answer."""
        if not (step.applies(self.view) if step.on_demand else self._ruleset.can_visit(step, self.view)):
            raise BadInput(f"{step.heading} is not open now.")
        self.abandon()
        if any(open_step.step is step for open_step in self._stack):
            raise BadInput(f"{step.heading} is already open.")
        opened = self._open(step, subject)
        try:
            facts = opened.advance([])
        except Exception:
            self._stack.pop()
            raise
        assert not facts and opened.question, "An on-demand step starts with a question."

    def abandon(self) -> bool:
        """Drop an on-demand step that has not been answered."""
        if self._stack and not self._stack[-1].run:
            self._stack.pop()
            return True
        return False

    @contextmanager
    def _beneath_what_was_begun(self) -> Iterator[None]:
        """An on-demand step with no answer yet is in no journal. It is begun again afterwards, if it still can be."""
        begun = self._stack[-1] if self._stack else None
        was_dropped = self.abandon()
        yield
        if was_dropped and begun and begun.subject is not None:
            with suppress(BadInput):
                self.begin(begun.step, begun.subject)

    def act(self, *facts: Fact, role: Role = Role.ACTION, by: Side | None = None) -> None:
        """Record something done outside any step. The open step is re-run if its question may depend on it."""
        with self._beneath_what_was_begun():
            self.view.write(role, *facts, by=by)
            current = self.current
            for fact in facts:
                self.view.apply(fact)
            if current and any(isinstance(fact, PublicFact) and fact.changes_questions for fact in facts):
                self._ask_afresh()
            elif current and isinstance(current.question, Waiting):
                current.ask_again()
            self.go_on()

    def learn(self, fact: Fact) -> None:
        """Add to the printed figures. The open question stays as it is, with what has been typed."""
        self.view.write(Role.REFERENCE, fact)
        self.view.apply(fact)

    def catch_up(self) -> None:
        """Tell a side of the newest public entries."""
        if not (entries := self.view.public_journal.entries[self._heard :]):
            return
        with self._beneath_what_was_begun():
            if self.current or any(entry.cancels or entry.role is Role.REWIND for entry in entries):
                self.refold()
            else:
                self._heard += len(entries)
                for entry in entries:
                    hear(self.view, entry)
            self.go_on()

    def go_back_to(self, length: int) -> None:
        """Forget the newest entries, which could not be saved."""
        with self._beneath_what_was_begun():
            self.view.journal.truncate(length)
            self.published = []
            self.refold()
            self.go_on()

    def undo(self) -> None:
        write_undo(self.view)
        self.refold()
        self.go_on()

    def restart(self, step: Step) -> None:
        write_restart(self.view, step.id)
        self.refold()
        self.go_on()

    def take_back(self, role: Role, entries: Iterable[Entry], why: PublicFact, **details: Any) -> None:
        """Cancel public entries that need not be the last. `why` goes on the record in their place."""
        self.view.write(role, cancels=tuple(entry.id for entry in entries), **details)
        self.view.write(Role.SEQUEL, why)
        self.refold()

    def _open(self, step: Step, subject: Subject | None) -> OpenStep:
        self._stack.append(OpenStep(step, self.view, subject))
        return self._stack[-1]

    def _record(self, fact: Fact, **details: Any) -> None:
        self.view.apply(fact)
        self.view.write(Role.SEQUEL, fact, **details)

    def _advance(self, current: OpenStep, role: Role, **answered: Any) -> None:
        step, facts = current.step, current.advance(self.published)
        closes = current.outcome is not None
        if closes and not (step.on_demand or step.starts_over):
            facts.append(StepDone(step.id, current.outcome or ""))
            self.view.apply(facts[-1])
        if answered or facts or closes or not current.run:
            current.run = current.run or self.view.journal.next_id(role)
            self.view.write(
                role, *facts, step=step.id, run=current.run, closes=closes, subject=current.subject, **answered
            )
        if closes:
            self._stack.pop()
            if current.subject is not None:
                self.view.state.on_demand_steps_done += role is not Role.REFERENCE
                self._ask_afresh()

    def _ask_afresh(self) -> None:
        """The open steps may have read what has just changed. Folding takes longer the longer the game, so it is
        done only for a step that has answers to retrace.
        """
        again = [open_step.begun_again() for open_step in self._stack]
        if all(again):
            self._stack = [open_step for open_step in again if open_step]
        else:
            self.refold()
