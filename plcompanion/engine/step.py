"""What a step is, and the small pieces that steps are written with."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from inspect import cleandoc
from typing import Any, TypeVar

from plcompanion.engine.facts import Fact, Publish
from plcompanion.engine.questions.base import Question
from plcompanion.engine.questions.rolls import Outcome, Roll, Rolls
from plcompanion.platoon_leader.campaign_step import Topic
from plcompanion.platoon_leader.view import View

R = TypeVar("R")
Part = Generator[Question | Fact | Publish, Any, R]
Script = Part[str]
"""Yields questions and facts, is sent each answer, and returns its outcome for the checklist."""


@dataclass(frozen=True)
class Step:
    id: str
    title: str
    help: str
    script: Callable[..., Script]
    private: bool = False
    applies: Callable[[Any], bool] = lambda view: True
    topic: Topic | None = None
    reminder: bool = False
    """It only recalls a rule, so it is shown to those who asked to be walked through."""
    hands_back: bool = False
    """The table is meant to look next, so answering it hides the private screen."""
    on_demand: bool = False
    """The players begin it when they like. Its script takes a subject, and starts with a question."""
    in_rounds: bool = False
    """It keeps coming back to one list, and can be taken up from there with all that it has recorded."""

    @property
    def number(self) -> str:
        return self.id if self.id[0].isdigit() else ""

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".strip()

    def wanted(self, view: View) -> bool:
        if not self.applies(view):
            return False
        if self.id in view.public.calls:
            return True
        if self.topic:
            return view.public.guided or self.topic in view.public.ticked
        return view.public.guided or not self.reminder or bool(view.reminders(self.id))


STEPS: dict[str, Step] = {}


def step(step_id: str, title: str, **traits: Any) -> Callable[[Callable[..., Script]], Step]:
    """Make a step of a generator. Its docstring is the help that `?` shows."""

    def register(script: Callable[..., Script]) -> Step:
        paragraphs = cleandoc(script.__doc__ or "").split("\n\n")
        STEPS[step_id] = Step(
            step_id, title, "\n".join(" ".join(each.split()) for each in paragraphs), script, **traits
        )
        return STEPS[step_id]

    return register


def roll_all(key: str, text: str, rolls: Sequence[Roll[R]], stake: str = "") -> Part[list[Outcome[R]]]:
    return (yield Rolls(key, text, tuple(rolls), stake)) if rolls else []


def roll_one(text: str, roll: Roll[R]) -> Part[Outcome[R]]:
    (outcome,) = yield from roll_all(roll.key, text, [roll])
    return outcome


def begun_by_the_app(view: View) -> bool:
    """For an errand that the app begins by itself, and the players cannot."""
    return False
