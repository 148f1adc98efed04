"""What a step is, and the small pieces that steps are written with."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.text import unwrapped
from plcompanion.engine.journal.common_facts import Stake
from plcompanion.engine.journal.facts import Fact, Publish
from plcompanion.engine.questions.base import Question
from plcompanion.engine.questions.rolls import Outcome, Roll, Rolls

R = TypeVar("R")
T = TypeVar("T", bound="Step")
Part = Generator[Question | Fact | Publish, Any, R]
Script = Part[str]
"""Yields questions and facts, is sent each answer, and returns its outcome for the checklist."""


@immutable
class Step:
    id: str
    title: str
    help: str
    script: Callable[..., Script]
    private: bool = False
    applies: Callable[[Any], bool] = lambda view: True
    hands_back: bool = False
    """Both players are meant to look next, so answering it hides the private screen."""
    on_demand: bool = False
    """The players begin it when they like. Its script may take a subject, and starts with a question."""
    in_rounds: bool = False
    """It keeps coming back to one list, and can be taken up from there with all that it has recorded."""
    starts_over: bool = False
    """Its last fact begins the list of steps afresh, so it is not marked as done."""
    outside_undo: bool = False
    """It has one question and is no move in the game, so undo passes over it."""
    makes_news: bool = True
    """The next prompt repeats its newsworthy facts."""

    @classmethod
    def of(cls: type[T], step_id: str, title: str, **traits: Any) -> Callable[[Callable[..., Script]], T]:
        """A decorator that makes a step of a generator. Its docstring is the help that `?` shows."""

        def make(script: Callable[..., Script]) -> T:
            return cls(step_id, title, unwrapped(script.__doc__), script, **traits)

        return make

    @property
    def number(self) -> str:
        return self.id if self.id[0].isdigit() else ""

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".strip()


def roll_all(key: str, text: str, rolls: Sequence[Roll[R]], stake: Stake | None = None) -> Part[list[Outcome[R]]]:
    return (yield Rolls(key, text, tuple(rolls), stake)) if rolls else []


def roll_one(text: str, roll: Roll[R]) -> Part[Outcome[R]]:
    (outcome,) = yield from roll_all(roll.key, text, [roll])
    return outcome


def begun_by_the_app(view: object) -> bool:
    """The `applies` of an on-demand step that only an interruption begins."""
    return False
