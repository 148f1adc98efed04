"""A list that narrows as a search is typed."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from plcompanion.engine.basics.text import on_one_line
from plcompanion.ui.kit.draft import Draft
from plcompanion.ui.kit.panel import Key, ListPanel
from plcompanion.ui.kit.rows import FieldPart, Span, TextRow, row

T = TypeVar("T")
_MOST_LINES = 2


class SearchList(ListPanel, Generic[T]):
    def __init__(self, items: Sequence[T], words: Callable[[T], str]) -> None:
        self.items = self.found = items
        self._words = words
        self._search = Draft()
        self._typing = False

    @property
    def length(self) -> int:
        return len(self.found)

    @property
    def draft(self) -> Draft | None:
        return self._search if self._typing else None

    def keys(self) -> list[Key]:
        if not self._typing:
            return [Key("slash", self._begin, "search"), *super().keys()]
        give_up = [] if self._search.text else [Key("backspace", self._end, before_editor=True)]
        return [Key("enter tab shift+tab", self._end, "done"), *give_up, *super().keys()]

    def takes(self, character: str) -> bool:
        return self._typing

    def pasted(self, text: str) -> str:
        return on_one_line(text, " ")

    def search_rows(self, width: int) -> list[TextRow]:
        if not (self._typing or self._search.text):
            return []
        return [
            row(
                Span("  " if number else "/ ", "accent bold"),
                Span(line, "accent"),
                click=self._resume,
                current=self._typing,
                field=FieldPart(self._search, 2, width - 2, number),
            )
            for number, line in enumerate(self._search.lines(width - 2)[:_MOST_LINES])
        ]

    def _begin(self) -> None:
        self._typing, self._search = True, Draft()
        self.edited()

    def _resume(self) -> None:
        self._typing = True

    def _end(self) -> None:
        self._typing = False

    def edited(self) -> None:
        wanted = self._search.text.casefold().split()
        texts = ((item, self._words(item).casefold()) for item in self.items)
        self.found = [item for item, text in texts if all(word in text for word in wanted)]
        self.go_to(0)
