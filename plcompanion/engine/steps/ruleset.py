"""What a game hands to the engine."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar

from plcompanion.engine.basics.sides import Side
from plcompanion.engine.journal import common_facts
from plcompanion.engine.journal.entries import Entry, Journal
from plcompanion.engine.journal.facts import Fact, PublicFact
from plcompanion.engine.steps.step import Step
from plcompanion.engine.steps.view import AnyView

V = TypeVar("V", bound=AnyView)
S = TypeVar("S", bound=AnyView)


class Ruleset(ABC, Generic[V, S]):
    """`V` is the game's public view, and `S` a side's. The views hold its steps and its state."""

    name: ClassVar[str]
    """Saves name their ruleset by it."""
    facts: ClassVar[tuple[type[Fact], ...]]

    @abstractmethod
    def public_view(self, public: Journal) -> V:
        """As it is before anything has happened."""

    @abstractmethod
    def side_view(self, public: Journal, own: Journal) -> S:
        """As it is before anything has happened."""

    @abstractmethod
    def next_step(self, view: V | S) -> Step | None:
        """None when this audience has nothing to do."""

    def interruption(self, view: V | S) -> Step | None:
        """What must be dealt with before the steps go on."""
        return None

    def is_wanted(self, step: Step, view: V | S) -> bool:
        """A step that is not wanted passes by itself."""
        return step.applies(view)

    def can_visit(self, step: Step, view: V | S) -> bool:
        """Whether the players may go back to a step whose turn is over."""
        return False

    def on_unlock(self, view: V, side: Side) -> Sequence[PublicFact]:
        """What goes on the public record when a side is unlocked."""
        return ()

    def to_publish(self, view: S, secret: bytes) -> Sequence[PublicFact]:
        """What the public record lacks of the seated side's progress. Its `secret` salts what it commits to."""
        return ()

    def going_back(self, view: V | S) -> tuple[Sequence[Entry], PublicFact] | None:
        """Public entries that the players have agreed to take back, and the fact that says so."""
        return None


AnyRuleset = Ruleset[Any, Any]


def facts_in(*modules: ModuleType) -> tuple[type[Fact], ...]:
    """The engine's own facts, and those that these modules define."""
    return tuple(
        kind
        for module in (common_facts, *modules)
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Fact) and kind.__module__ == module.__name__
    )
