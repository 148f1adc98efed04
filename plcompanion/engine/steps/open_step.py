"""One open step: its generator, paused at a question."""

from collections import deque
from typing import NamedTuple

from plcompanion.engine.basics.wording import key_of
from plcompanion.engine.journal.codec import adapter
from plcompanion.engine.journal.entries import Audience, Entry, Subject
from plcompanion.engine.journal.facts import Fact, PublicFact, Publish
from plcompanion.engine.questions.base import Question, Waiting
from plcompanion.engine.steps.step import Step
from plcompanion.engine.steps.view import AnyView


class QuestionId(NamedTuple):
    """Tells one asking from every other, even of the same question."""

    audience: Audience
    step: str
    subject: Subject | None
    run: str
    answers_before: int
    key: str
    merges: int = 0
    """How many have changed the main line since the game was opened. After one, the same place may ask otherwise."""


class OpenStep:
    def __init__(self, step: Step, view: AnyView, subject: Subject | None = None, reopenings: int = 0) -> None:
        self.step, self.subject, self.reopenings = step, subject, reopenings
        self.question: Question | None = None
        self.outcome: str | None = None
        self.run = ""
        """The id of the entry that opened it. Empty until it has written one."""
        self._view = view
        self._script = step.script(view, *subject or ())
        self._answers = 0
        self._reply: object = None
        self._due: deque[Fact] = deque()
        self._retraced = False
        """What it yields before its next question, it has published already."""
        self._has_acted = False

    @property
    def question_id(self) -> QuestionId:
        assert self.question
        audience = self._view.journal.audience
        return QuestionId(audience, self.step.id, self.subject, self.run, self._answers, self.question.key)

    def begun_again(self) -> "OpenStep | None":
        """The same run from its first line. None once it has been answered, or has yielded anything but a question."""
        if self._has_acted:
            return None
        again = OpenStep(self.step, self._view, self.subject, self.reopenings)
        again.run = self.run
        return again

    def give(self, reply: object) -> None:
        assert self.question
        self._has_acted = True
        self._due += self.question.facts(reply)
        self._answers += 1
        self.question, self._reply = None, reply

    def ask_again(self) -> None:
        """Let a step that was only waiting look at the state again."""
        self.question = None

    def advance(self, published: list[PublicFact]) -> list[Fact]:
        """Go on to the next question or the end, applying each fact before the step's next line runs."""
        facts = []
        while item := self._pull():
            if not isinstance(item, Publish):
                self._view.apply(item)
                facts.append(item)
            elif not self._retraced:
                published.append(item.fact)
        self._retraced = False
        return facts

    def replay(self, entry: Entry) -> None:
        """Retrace a recorded entry. Only its recorded facts are applied, each where the step yields one.

        The step is left short of its next question, so that the question sees any correction made before its answer.
        """
        self.run, self._retraced = entry.run, True
        if entry.question:
            while self._pull():
                pass
            if self.question is None or key_of(self.question.key) != entry.question:
                raise Diverged(self)
            try:
                self.give(self.question.reread(adapter(self.question.answer_type).validate_python(entry.answer)))
            except ValueError:
                raise Diverged(self) from None
        self._has_acted |= bool(entry.facts)
        for fact in entry.facts:
            while isinstance(self._pull(), Publish):
                pass
            self._view.apply(fact)
        if isinstance(self.question, Waiting):
            self.ask_again()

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
        self._has_acted = True
        return item


class Diverged(Exception):
    """A recorded answer no longer fits the step, because the step's code or a figure that it read has changed."""

    def __init__(self, open_step: OpenStep) -> None:
        self.step, self.subject = open_step.step, open_step.subject
