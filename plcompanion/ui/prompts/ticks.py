"""A list of things to tick."""

from collections.abc import Sequence
from functools import cached_property
from string import ascii_letters

from plcompanion.engine.basics.wording import key_of
from plcompanion.engine.questions.base import Option, Ticks
from plcompanion.ui.kit.panel import MOVE, Key, ListPanel, Page
from plcompanion.ui.kit.rows import BLANK, Span, row
from plcompanion.ui.prompts.option_list import OptionList
from plcompanion.ui.prompts.question_panel import QuestionContext, button


class TicksPanel(OptionList[Ticks]):
    def __init__(self, question: Ticks, context: QuestionContext) -> None:
        super().__init__(question, context)
        self.ticked = set(question.ticked)
        self._letters = ascii_letters[: self.length] if question.grave else ""
        self.wide = bool(question.grave)

    @cached_property
    def options(self) -> tuple[Option, ...]:
        second_ticks = set(self.question.further.values())
        return tuple(option for option in self.question.options if option.key not in second_ticks)

    def fill_in(self, saved: Sequence[str]) -> None:
        self.ticked = {option.key for option in self.question.options if key_of(option.key) in saved}

    def keys(self) -> list[Key]:
        tick = Key("space", self._toggle, "tick")
        if word := self.question.grave.lower():
            own = [Key("ctrl+s", self.submit, word), Key("a", None, "tick that line", "a-z"), Key("enter", self._hint)]
            return [*self.overrule_keys(), *own, MOVE, tick, *self.finding_keys(), *ListPanel.keys(self)]
        done = Key("enter", self.submit, "done")
        return [*self.overrule_keys(), MOVE, tick, done, *self.finding_keys(), *ListPanel.keys(self)]

    def typed(self, character: str) -> bool:
        """A letter that has no line does nothing, or it would be taken for a command."""
        if self.is_seeking or not (self.question.grave and character in ascii_letters):
            return super().typed(character)
        if character in self._letters:
            self.click(self._letters.index(character))
        return True

    def choose(self) -> None:
        self.submit()

    def submit(self) -> None:
        self.send(tuple(option.key for option in self.question.options if option.key in self.ticked))

    def mark(self, place: int) -> tuple[Span, str]:
        key, letter = self.options[place].key, f"{self._letters[place : place + 1]:2}" if self._letters else ""
        if self.question.further.get(key) in self.ticked:
            label = next(option.label for option in self.question.options if option.key == self.question.further[key])
            return Span(f"{letter}[{label}] ", "error bold"), "bold"
        return (
            (Span(f"{letter}[x] ", "accent bold"), "bold") if key in self.ticked else (Span(f"{letter}[ ] ", "dim"), "")
        )

    def draw(self, width: int) -> Page:
        options, focus, height = self.option_rows(width)
        done = button(self.question.grave or "Done", self.submit, current=False)
        if self.lists_stacks:  # Some of the ticks may be out of view.
            ticked = sum(option.key in self.ticked for option in self.options)
            done = row(*done.spans, Span(f"  {ticked} of {self.length} ticked", "dim"))
        bottom = [BLANK, *self.complaint(width), done]
        return Page(options, self.introduction(width), bottom, focus, focus_height=height)

    def click(self, place: int) -> None:
        self.go_to(place)
        self._toggle()

    def _hint(self) -> None:
        self.error = "This cannot be taken back. Press Ctrl+S to go on, or Esc not to."

    def _toggle(self) -> None:
        self.clear_error()
        key = self.options[self.cursor].key
        further, along = self.question.further.get(key), self.question.along.get(key, ())
        if key not in self.ticked:
            self.ticked |= {key, *along}
        elif further and further not in self.ticked:
            self.ticked.add(further)
        else:
            self.ticked -= {key, further, *(other for other in along if other not in self.question.ticked)}
