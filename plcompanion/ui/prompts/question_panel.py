"""What every question's panel shares: its text, sending the answer, and the sentence when that is refused."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from plcompanion.asl.reader.doubts import Unclear
from plcompanion.engine.basics.dice import Dice
from plcompanion.engine.basics.errors import PlainError, Refusal
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.questions.base import Notice, Question
from plcompanion.engine.questions.forms import Field, Form, reason
from plcompanion.engine.questions.rolls import Roll
from plcompanion.store.file.kept_typing import KeptTyping
from plcompanion.ui.kit.panel import Key, Panel
from plcompanion.ui.kit.rows import BLANK, Action, Span, TextRow, bullets, paragraph, pointer, prose, row

Q = TypeVar("Q", bound=Question)
Accept = Callable[[Any, str], object]
"""Takes an answer, and the reason if it overrules a refusal. Raises PlainError to refuse it."""
Clarify = Callable[[Field, Unclear, Callable[[str], None]], None]
"""Asks what part of a list meant, and passes on the list as rewritten."""
_MOST_NEWS = 4
"""In rows."""


class Ask(Protocol):
    def __call__(self, title: str, question: Question, then: Callable[[Any], object], /) -> None:
        """Put a question in a dialog, and pass on what it reads as."""


@immutable
class QuestionContext:
    """Where a question is asked."""

    accept: Accept
    ask: Ask
    title: str = ""
    recap: str = ""
    reminders: tuple[str, ...] = ()
    from_top: bool = False
    """A form starts on its first field, even one that is seldom needed."""
    clarify: Clarify | None = None
    draw_dice: Callable[[Sequence[Roll[Any]]], list[Dice]] | None = None
    typing: KeptTyping | None = None
    """Where an editor keeps what has not been sent."""
    scenario: int = 0


class QuestionPanel(Panel, Generic[Q]):
    wide = False
    """It wants the whole width of a small terminal."""
    least_width = 0
    """The checklist gives way rather than leave it less."""
    news_is_cut = False

    def __init__(self, question: Q, context: QuestionContext) -> None:
        self.question, self.context = question, context
        self.title = context.title
        self.error = ""
        self.busy = ""
        """What is being waited for. Until it is cleared no key is taken."""
        self._refused: tuple[Any] | None = None
        """The answer that may be overruled, in a tuple because None is an answer too."""

    def send(self, answer: Any, overrule: str = "") -> None:
        self.clear_error()
        if self.busy:
            return
        try:
            self.context.accept(answer, overrule)
        except Refusal as refusal:
            self.error, self._refused = str(refusal), (answer,)
        except PlainError as error:
            self.refuse(error)

    def refuse(self, error: PlainError) -> None:
        self.error, self.busy = str(error), ""

    def fill_in(self, saved: Any) -> None:
        """With an answer that was undone, as the journal holds it, so that one slip can be mended by itself."""

    def clear_error(self) -> None:
        self.error, self._refused = "", None

    @property
    def can_overrule(self) -> bool:
        return self._refused is not None

    def overrule_keys(self) -> list[Key]:
        return [Key("exclamation_mark", self._overrule, "overrule")] if self._refused else []

    def introduction(self, width: int) -> list[TextRow]:
        rows = [*self._news(width), *prose(self.question.text, width)]
        if reminders := bullets(self.context.reminders, width, "dim"):
            rows += [*reminders, BLANK]
        return rows

    def show_news(self) -> None:
        self.context.ask("What just happened", Notice("news", self.context.recap, "Close"), lambda _: None)

    def _news(self, width: int) -> list[TextRow]:
        """Only its start if it is long, or it would push the question out of view."""
        rows = [text_row for line in self.context.recap.splitlines() for text_row in paragraph(line, width, "accent")]
        self.news_is_cut = len(rows) > _MOST_NEWS
        if self.news_is_cut:
            more = Span(f"… {len(rows) - _MOST_NEWS + 1} more lines: ctrl+r", "accent bold")
            rows[_MOST_NEWS - 1 :] = [row(more, click=self.show_news)]
        return [*rows, BLANK] if rows else []

    def complaint(self, width: int) -> list[TextRow]:
        if self.busy:
            return [row(Span(self.busy, "accent"))]
        offer = " Press ! to overrule." if self._refused else ""
        return paragraph(self.error + offer, width, "error", Span("✗ ", "error"))

    def _overrule(self) -> None:
        assert self._refused
        (answer,) = self._refused
        form = Form("overrule", f"{self.error}\nThe players may set that aside.", (reason(),), "Overrule")
        self.context.ask("Overrule", form, lambda values: self.send(answer, values["reason"]))


def button(label: str, action: Action, *, current: bool = True) -> TextRow:
    return row(pointer(current), Span(f"[ {label} ]", "accent reverse bold" if current else "accent bold", action))
