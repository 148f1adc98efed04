"""Drives one audience through its steps, and writes what happens in its journal."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any, Generic, TypeVar

from plcompanion.engine.common_facts import Amended, Noted, StepDone
from plcompanion.engine.errors import BadInput, Refusal
from plcompanion.engine.facts import Fact, PublicFact
from plcompanion.engine.journal import PUBLIC, Entry, Journal, Role
from plcompanion.engine.open_step import Diverged, OpenStep
from plcompanion.engine.questions.base import HandOver
from plcompanion.engine.step import STEPS, Step
from plcompanion.engine.text import clean_text
from plcompanion.platoon_leader.battle.steps import play_scenario
from plcompanion.platoon_leader.corrections.facts import CounterDescribed
from plcompanion.platoon_leader.ruleset import interruption, next_step
from plcompanion.platoon_leader.view import View

V = TypeVar("V", bound=View)
_REOPENED = "This step goes on from its list. What it recorded stands; name again any unit that was left half done."


class StepRunner(Generic[V]):
    def __init__(self, journal: Journal, new_view: Callable[[Journal], V]) -> None:
        self.journal, self._new_view = journal, new_view
        self.published: list[PublicFact] = []
        """What private steps have told the table, for the campaign to pass on."""
        self.refold()

    @property
    def run(self) -> OpenStep | None:
        """The step that is waiting for an answer. The end of the campaign leaves only errands."""
        top = self._stack[-1] if self._stack else None
        return None if top and top.errand is None and self.view.public.over else top

    def refold(self) -> None:
        """Fold the state afresh from the journal, re-running only the steps that are still open."""
        while True:
            try:
                self._fold()
            except Diverged as diverged:
                if diverged.step.in_rounds:  # A new opening keeps all that the step has recorded.
                    self.write(Role.SEQUEL, Noted(_REOPENED), step=diverged.step.id, opens=True, errand=diverged.errand)
                else:
                    self.write(Role.RESTART, step=diverged.step.id)
            else:
                return

    def _fold(self) -> None:
        self.view = view = self._new_view(self.journal)
        self._stack: list[OpenStep] = []
        unfinished: dict[str, list[Entry]] = {}
        for position in self.journal.live:
            entry = self.journal.entries[position]
            if entry.closes:
                unfinished.pop(entry.step, None)
            elif entry.opens:
                unfinished.setdefault(entry.step, []).append(entry)
        for entry in self._timeline():
            if entry.audience != self.journal.audience:
                for fact in entry.facts:
                    view.hear(fact)
                continue
            if (openings := unfinished.get(entry.step)) and openings[-1] is entry:
                self._stack.append(OpenStep(STEPS[entry.step], view, entry.errand, len(openings) - 1))
            if self._stack and self._stack[-1].step.id == entry.step:
                self._stack[-1].replay(entry)
                continue
            for fact in entry.facts:
                view.apply(fact)
            view.state.errands += entry.closes and entry.errand is not None

    def _timeline(self) -> Iterator[Entry]:
        """The standing entries; for a side, each in its place among the public ones."""
        public = self.view.public_journal
        heard = 0
        for position in self.journal.live if self.journal is not public else ():
            entry = self.journal.entries[position]
            while heard < len(public.live) and public.live[heard] < entry.follows:
                yield public.entries[public.live[heard]]
                heard += 1
            yield entry
        for position in public.live[heard:]:
            yield public.entries[position]

    def settle(self) -> None:
        """Go on until a question is waiting, or there is nothing left for this audience to do."""
        while True:
            run = self.run
            if (run is None or run.errand is None) and (urgent := interruption(self.view)):
                run = self._push(urgent, "")
            elif run is None:
                if (due := next_step(self.view)) is None:
                    return
                if not due.wanted(self.view):
                    passed = StepDone(due.id, passed=True)
                    self.view.apply(passed)
                    self.write(Role.SEQUEL, passed, step=due.id, opens=True, closes=True)
                    continue
                run = self._push(due, None)
            if run.question:
                return
            self._advance(run, Role.SEQUEL)

    def answer(self, answer: Any, overrule: str = "") -> None:
        run = self.run
        if run is None or run.question is None:
            raise BadInput("Nothing is being asked.")
        question = run.question
        reply = question.read(answer)
        objection = question.objection(reply)
        if objection and not clean_text(overrule):
            raise Refusal(objection)
        run.give(reply)
        self._advance(run, Role.ANSWER, key=question.key, answer=answer if question.answer_type else None)
        if objection:
            overruled = Amended(f"Overruled: {objection}", overrule.strip())
            self.view.apply(overruled)
            self.write(Role.SEQUEL, overruled)
        self.settle()

    def begin(self, step: Step, subject: str = "") -> None:
        """Start an errand, or visit a step again. Nothing is written until its first answer."""
        self.abandon()
        if any(run.step is step for run in self._stack):
            raise BadInput(f"{step.heading} is already open.")
        run = self._push(step, subject)
        try:
            facts = run.advance([])
        except Exception:
            self._stack.pop()
            raise
        assert not facts and run.question, "An errand starts with a question."

    def abandon(self) -> bool:
        """Drop an errand that has not been answered."""
        if self._stack and not self._stack[-1].recorded:
            self._stack.pop()
            return True
        return False

    def act(self, *facts: PublicFact | CounterDescribed, role: Role = Role.ACTION) -> None:
        """Record something done outside any step. The open step is re-run if its question may depend on it."""
        self.write(role, *facts)
        run = self.run
        if run and any(fact.changes_questions for fact in facts):
            self.refold()
        else:
            for fact in facts:
                self.view.apply(fact)
            if run and isinstance(run.question, HandOver):
                run.give(None)
        self.settle()

    def learn(self, fact: CounterDescribed) -> None:
        """The open question stays as it is, with what has been typed, and can now read the counter."""
        self.write(Role.REFERENCE, fact)
        self.view.apply(fact)

    def overhear(self, entries: Iterable[Entry]) -> None:
        """Catch a side up with the table's newest entries."""
        if self.run:
            self.refold()
        else:
            for entry in entries:
                for fact in entry.facts:
                    self.view.hear(fact)
        self.settle()

    def undoable(self) -> Entry | None:
        """The answer that an undo would take back, if nothing has sealed it since."""
        act = self.journal.last_act()
        if not act:
            return None
        public = self.view.public_journal
        if self.journal is public:
            sealed = any(
                isinstance(fact, PublicFact) and fact.stops_public_undo for entry in act for fact in entry.facts
            )
        else:
            since = (public.entries[at] for at in takewhile(lambda at: at >= act[0].follows, reversed(public.live)))
            sealed = any(
                isinstance(fact, PublicFact) and fact.stops_side_undo for entry in since for fact in entry.facts
            )
        return None if sealed else act[0]

    def undo(self) -> None:
        entry = self.undoable()
        if entry is None:
            raise BadInput("Undo reaches back only to the last hand-over or announcement; correct the figure instead.")
        self.write(Role.UNDO, Noted(f"Undid {self.describe(entry)}"), step=entry.step)
        self.refold()
        self.settle()

    def restart(self, step: Step) -> None:
        """Set a step's latest answers aside, and nothing else."""
        self.write(Role.RESTART, step=step.id)
        self.refold()
        self.settle()

    def describe(self, entry: Entry) -> str:
        words = next(filter(None, (fact.words(self.view.card) for fact in entry.facts)), "")
        heading = STEPS[entry.step].heading if entry.step else ""
        return ": ".join(filter(None, (heading, words.partition(" (")[0]))) or "the last answer"

    def write(self, role: Role, *facts: Fact, **details: Any) -> None:
        audience = self.journal.audience
        follows = 0 if audience == PUBLIC else len(self.view.public_journal.entries)
        self.journal.append(Entry(audience, role, self.view.scenario, facts, follows=follows, **details))

    def _push(self, step: Step, errand: str | None) -> OpenStep:
        self._stack.append(OpenStep(step, self.view, errand))
        return self._stack[-1]

    def _advance(self, run: OpenStep, role: Role, **answered: Any) -> None:
        facts = run.advance(self.published)
        closes = run.outcome is not None
        if closes and not run.step.on_demand and run.step is not play_scenario:
            facts.append(StepDone(run.step.id, run.outcome or ""))
            self.view.apply(facts[-1])
        if answered or facts or closes or not run.recorded:
            self.write(
                role, *facts, step=run.step.id, opens=not run.recorded, closes=closes, errand=run.errand, **answered
            )
            run.recorded = True
        if closes:
            self._stack.pop()
            if run.errand is not None:
                self.refold()
