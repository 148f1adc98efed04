"""The plain questions, and what every question can do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from plcompanion.engine.errors import BadInput
from plcompanion.engine.facts import Fact
from plcompanion.engine.sides import SIDES
from plcompanion.platoon_leader.sittings.state import Announcement


@dataclass(frozen=True)
class Question:
    key: str
    """Stable within its step: a saved answer finds its question by it."""
    text: str
    """One paragraph to a line."""

    answer_type: ClassVar[Any] = None

    def read(self, answer: Any) -> Any:
        """What the step is sent. Raises BadInput for an answer that cannot be understood."""
        return answer

    def reread(self, answer: Any) -> Any:
        """As `read`, for an answer that comes back from a save."""
        return self.read(answer)

    def objection(self, reply: Any) -> str:
        """The rule that forbids a well-formed answer, as a sentence; empty for none."""
        return ""

    def facts(self, reply: Any) -> Sequence[Fact]:
        """What the answer puts on record by itself."""
        return ()


@dataclass(frozen=True)
class Notice(Question):
    button: str = "Done"
    columns: tuple[tuple[str, ...], ...] = ()
    """A small table, headings first."""
    grave: bool = False
    """Its button cannot be taken back, so Enter does nothing until the player has moved to it."""


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    note: str = ""


@dataclass(frozen=True)
class Choice(Question):
    options: tuple[Option, ...]
    default: str | None = ""
    """The first, unless named. With None nothing is chosen, so that one Enter too many decides nothing."""

    answer_type = str

    def read(self, answer: str) -> str:
        _check_offered((answer,), self.options)
        return answer


@dataclass(frozen=True)
class Ticks(Question):
    options: tuple[Option, ...]
    ticked: tuple[str, ...] = ()
    forbids: Callable[[tuple[str, ...]], str] | None = None

    answer_type = tuple[str, ...]

    def read(self, answer: Sequence[str]) -> tuple[str, ...]:
        _check_offered(answer, self.options)
        return tuple(option.key for option in self.options if option.key in answer)

    def objection(self, reply: tuple[str, ...]) -> str:
        return self.forbids(reply) if self.forbids else ""


@dataclass(frozen=True)
class HandOver(Question):
    """The laptop goes to either side. It is never answered: the step goes on once both have locked in."""

    def read(self, answer: None) -> None:
        raise BadInput("Both sides must first buy and lock in (3.14).")


@dataclass(frozen=True)
class Announce(Question):
    """The campaign answers it, with what both sides locked in."""

    answer_type = tuple[Announcement, ...]

    def read(self, answer: tuple[Announcement, ...]) -> tuple[Announcement, ...]:
        if tuple(announcement.side for announcement in answer) != SIDES:
            raise BadInput("Both sides must lock in, and unlock again after a restart or a correction (3.17).")
        return answer


@dataclass(frozen=True)
class PrivateLook(Question):
    """Either side may take the laptop before the players go on."""

    button: str


def _check_offered(keys: Sequence[str], options: tuple[Option, ...]) -> None:
    if unknown := set(keys) - {option.key for option in options}:
        raise BadInput(f"{min(unknown)!r} is not one of the choices.")
