"""The plain questions, and what every question can do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, ClassVar

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.wording import key_of
from plcompanion.engine.journal.facts import Fact


@immutable
class Question:
    key: str
    """Stable within its step: a saved answer finds its question by it."""
    text: str
    """One paragraph to a line."""

    answer_type: ClassVar[Any] = None

    def read(self, answer: Any) -> Any:
        """What the step is sent. Raises BadInput for an answer that cannot be understood."""
        return answer

    def saved(self, answer: Any) -> Any:
        """A good answer as the journal holds it: by keys, and never by the app's own wording."""
        return answer if self.answer_type else None

    def reread(self, answer: Any) -> Any:
        """As `read`, for what `saved` gave."""
        return self.read(answer)

    def objection(self, reply: Any) -> str:
        """The rule that forbids a well-formed answer, as a sentence; empty for none."""
        return ""

    def facts(self, reply: Any) -> Sequence[Fact]:
        """What the answer puts on record by itself."""
        return ()


@immutable
class Notice(Question):
    button: str = "Done"
    columns: tuple[tuple[str, ...], ...] = ()
    """A small table, headings first."""
    grave: bool = False
    """Its button cannot be taken back, so Enter does nothing until the player has moved to it."""


@immutable
class Option:
    key: str
    label: str
    note: str = ""
    shortcut: str = ""
    """One character that chooses it."""


@immutable
class Choice(Question):
    options: tuple[Option, ...]
    default: str | None = ""
    """The first, unless named. With None nothing is chosen, so that one Enter too many decides nothing."""
    finish: str = ""
    """In a list that comes back after each choice, the option that leaves it."""
    finish_words: str = "finish"
    forbids: Callable[[str], str] | None = None

    answer_type = str

    def read(self, answer: str) -> str:
        _check_offered((answer,), self.options)
        return next(option.key for option in self.options if option.key == answer)

    def saved(self, answer: str) -> str:
        return key_of(self.read(answer))

    def reread(self, answer: str) -> str:
        return self.read(_from_saved(answer, self.options))

    def objection(self, reply: str) -> str:
        return self.forbids(reply) if self.forbids else ""


@immutable
class Ticks(Question):
    options: tuple[Option, ...]
    ticked: tuple[str, ...] = ()
    forbids: Callable[[tuple[str, ...]], str] | None = None
    grave: str = ""
    """The button of a list that cannot be taken back. Enter does not press it, and each line has a key of its own."""
    further: Mapping[str, str] = field(default_factory=dict)
    """For an option, another that has no line of its own: a second tick on the first one's line chooses it."""
    along: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For an option, those that are ticked with it."""

    answer_type = tuple[str, ...]

    def read(self, answer: Sequence[str]) -> tuple[str, ...]:
        _check_offered(answer, self.options)
        return tuple(option.key for option in self.options if option.key in answer)

    def saved(self, answer: Sequence[str]) -> tuple[str, ...]:
        return tuple(map(key_of, self.read(answer)))

    def reread(self, answer: Sequence[str]) -> tuple[str, ...]:
        return self.read([_from_saved(key, self.options) for key in answer])

    def objection(self, reply: tuple[str, ...]) -> str:
        return self.forbids(reply) if self.forbids else ""


@immutable
class Waiting(Question):
    """The step is run on after each public event, and asks again if it must still wait."""

    def read(self, answer: None) -> Any:
        raise BadInput(self.text)


def _check_offered(keys: Sequence[str], options: tuple[Option, ...]) -> None:
    if unknown := set(keys) - {option.key for option in options}:
        raise BadInput(f"{min(unknown)!r} is not one of the choices.")


def _from_saved(key: str, options: tuple[Option, ...]) -> str:
    return next((option.key for option in options if key_of(option.key) == key), "")
