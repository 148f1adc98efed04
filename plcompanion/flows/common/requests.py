"""A flow is a generator that yields these to its front end. If the players back out, it is dropped where it stands."""

from collections.abc import Callable, Generator
from enum import Enum, auto
from typing import Any, TypeVar

from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.sides import Side
from plcompanion.engine.questions.base import Notice, Question
from plcompanion.engine.seat import AnySeat
from plcompanion.tabletop.state.view import AnyGameView


@immutable
class Slow:
    """Work that is done with a reply before it is taken. It is safe in a thread."""

    words: str
    work: Callable[[Any], Any]


@immutable
class Ask:
    """The flow is sent what `take` makes of the reply. While that raises PlainError, the question stays open."""

    title: str
    question: Question
    take: Callable[[Any], Any] = lambda reply: reply
    alone: Side | None = None
    """The side that is to see it, with nothing else in view."""
    slow: Slow | None = None


@immutable
class Working:
    """What is about to be done, which may take a moment."""

    words: str


@immutable
class Say:
    """A sentence that needs no answer."""

    words: str


@immutable
class Refresh:
    """The game has changed."""


@immutable
class ShowMerged:
    news: str


@immutable
class Begin:
    """An on-demand step, over whatever is shown. The flow goes on once its first question is answered."""

    step: str
    subject: tuple[str, ...] = ()


@immutable
class Visit:
    """A step, in the place of the open prompt."""

    step: str
    subject: tuple[str, ...] = ()


@immutable
class AnswerPrompt:
    answer: Any = None


@immutable
class Undo:
    pass


class Destination(Enum):
    STEPS = auto()
    ROSTER = auto()
    HIDDEN_RECORDS = auto()
    PULL_LIST = auto()
    DEBRIEF = auto()
    OPENED_RECORDS = auto()
    LOG = auto()


@immutable
class Show:
    destination: Destination


@immutable
class TakeSeat:
    """The flow goes on when that side has hidden again."""

    seat: AnySeat


@immutable
class ReadOldRecord:
    view: AnyGameView


@immutable
class Hide:
    pass


@immutable
class CopyText:
    text: str


Request = (
    Ask
    | Working
    | Say
    | Refresh
    | ShowMerged
    | Begin
    | Visit
    | AnswerPrompt
    | Undo
    | Show
    | TakeSeat
    | ReadOldRecord
    | Hide
    | CopyText
)
R = TypeVar("R")
FlowOf = Generator[Request, Any, R]
Flow = FlowOf[None]


def just(request: Request) -> Callable[[], Flow]:
    def flow() -> Flow:
        yield request

    return flow


def tell(title: str, text: str, columns: tuple[tuple[str, ...], ...] = ()) -> Ask:
    return Ask(title, Notice("notice", text, "Close", columns))
