"""One open step: its generator, paused at a question."""

from collections import deque

from plcompanion.engine.codec import adapter
from plcompanion.engine.facts import Fact, PublicFact, Publish
from plcompanion.engine.journal import Entry
from plcompanion.engine.questions.base import Question
from plcompanion.engine.step import Step
from plcompanion.platoon_leader.view import View


class Diverged(Exception):
    """A recorded answer no longer fits the step, whose code must have changed."""

    def __init__(self, step: Step, errand: str | None) -> None:
        self.step, self.errand = step, errand


class OpenStep:
    def __init__(self, step: Step, view: View, errand: str | None = None, reopenings: int = 0) -> None:
        self.step, self.errand, self.reopenings = step, errand, reopenings
        self.question: Question | None = None
        self.outcome: str | None = None
        self.recorded = False
        self._view = view
        self._script = step.script(view, errand) if step.on_demand else step.script(view)
        self._reply: object = None
        self._due: deque[Fact] = deque()

    def give(self, reply: object) -> None:
        assert self.question
        self._due += self.question.facts(reply)
        self.question, self._reply = None, reply

    def advance(self, published: list[PublicFact]) -> list[Fact]:
        """Go on to the next question or the end, applying each fact before the step's next line runs."""
        facts = []
        while item := self._pull():
            if isinstance(item, Publish):
                published.append(item.fact)
            else:
                self._view.apply(item)
                facts.append(item)
        return facts

    def replay(self, entry: Entry) -> None:
        """Retrace a recorded entry. Only its recorded facts are applied, each where the step yields one.

        The step is left short of its next question, so that the question sees any correction made before its answer.
        """
        self.recorded = True
        if entry.key:
            while self._pull():
                pass
            if self.question is None or self.question.key != entry.key:
                raise Diverged(self.step, self.errand)
            try:
                self.give(self.question.reread(adapter(self.question.answer_type).validate_python(entry.answer)))
            except ValueError:
                raise Diverged(self.step, self.errand) from None
        for fact in entry.facts:
            while isinstance(self._pull(), Publish):
                pass
            self._view.apply(fact)

    def _pull(self) -> Fact | Publish | None:
        """The step's next fact; None once it is waiting at a question or over."""
        if self._due:
            return self._due.popleft()
        if self.question or self.outcome is not None:
            return None
        reply, self._reply = self._reply, None
        try:
            item = self._script.send(reply)
        except StopIteration as end:
            self.outcome = end.value
            return None
        if isinstance(item, Question):
            self.question = item
            return None
        return item
