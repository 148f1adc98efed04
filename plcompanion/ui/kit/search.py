"""A list that narrows as a search is typed."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from plcompanion.rules.text import clean_text
from plcompanion.ui.kit.line_editor import LineEditor
from plcompanion.ui.kit.panel import Key, ListPanel
from plcompanion.ui.kit.rows import Span, TextRow, row

T = TypeVar("T")


class SearchList(ListPanel, Generic[T]):
    def __init__(self, items: Sequence[T], words: Callable[[T], str]) -> None:
        self.items = self.found = items
        self._words = words
        self._search = LineEditor()
        self._typing = False

    @property
    def length(self) -> int:
        return len(self.found)

    def keys(self) -> list[Key]:
        if not self._typing:
            return [Key("slash", self._begin, "search"), *super().keys()]
        erase = Key("backspace", self._erase, "erase", footer=False)
        return [Key("enter", self._end, "done"), erase, *super().keys()]

    def takes(self, character: str) -> bool:
        return self._typing

    def typed(self, character: str) -> bool:
        self.pasted(character)
        return self._typing

    def pasted(self, text: str) -> None:
        if self._typing:
            clean_text(self._search.text + text)
            self._search.insert(text)
            self._narrow()

    def search_rows(self, width: int) -> list[TextRow]:
        if self._typing:
            return [row(Span("/ ", "accent bold"), *self._search.spans(width - 2))]
        return [row(Span(f"/ {self._search.text}", "accent"), click=self._begin)] if self._search.text else []

    def _begin(self) -> None:
        self._typing = True
        self._search.set("")
        self._narrow()

    def _end(self) -> None:
        self._typing = False

    def _erase(self) -> None:
        self._typing = bool(self._search.text)
        self._search.backspace()
        self._narrow()

    def _narrow(self) -> None:
        wanted = self._search.text.casefold().split()
        texts = ((item, self._words(item).casefold()) for item in self.items)
        self.found = [item for item, text in texts if all(word in text for word in wanted)]
        self.go_to(0)
