"""A place in a card file, and the record of what reading it has turned up."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import fold, likely
from plcompanion.tabletop.card.document import Document, Node, Place
from plcompanion.tabletop.card.figures import Certainty, Figure
from plcompanion.tabletop.card.problems import Problem
from plcompanion.tabletop.card.values import T, ValueForm

_DOUBTFUL = re.compile(r" ?\( ?doubtful\b[ ,;:–—-]*+((?:[^()]|\([^()]*\))*+)\)", re.IGNORECASE)
_MISSING = re.compile(r"missing(?: ?\((?P<why>.*?)[,;]? ?(?:\btry (?P<suggestion>.*))?\))?", re.IGNORECASE)


def split_doubt(text: str) -> tuple[str, str]:
    """The text without its marks like "(doubtful, scanned as 64)", and their reasons."""
    reasons = [why.strip() or "not confirmed" for why in _DOUBTFUL.findall(text)]
    return _DOUBTFUL.sub("", text).strip(), "; ".join(reasons)


@immutable
class Slot:
    """Where a figure is written."""

    figure: Figure
    place: Place
    column: int | None
    guess: Callable[[Random], str]


@dataclass
class Reading:
    document: Document
    changes: Mapping[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    slots: dict[str, Slot] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    saved: bool = False
    """The card is a save's, which must open even if it names a board that the map cannot lay out."""


@dataclass
class DocumentEntry:
    reading: Reading
    node: "Node | None"
    """None where the file leaves it out."""
    place: Place = ()
    column: tuple[int, str] | None = None
    """For a cell of a row: its position and name."""

    @property
    def key(self) -> str:
        return str(self.place[-1]) if self.place else "the card"

    @property
    def path(self) -> str:
        steps = (*self.place, self.column[1]) if self.column else self.place
        return ".".join(fold(str(step)) for step in steps)

    def complain(self, message: str) -> None:
        document = self.reading.document
        self.reading.problems.append(Problem(document.name, document.line(self.place), message, self.path))

    @contextmanager
    def checking(self, label: str = "") -> Iterator[None]:
        """Notes a BadInput as this entry's problem, and carries on."""
        try:
            yield
        except BadInput as error:
            self.complain(f"{label}: {error}" if label else str(error))

    def __getitem__(self, key: str) -> "DocumentEntry":
        if isinstance(self.node, dict):
            for written, node in self.node.items():
                if fold(written) == fold(key):
                    return DocumentEntry(self.reading, node, (*self.place, written))
        return DocumentEntry(self.reading, None, (*self.place, key))

    def children(self) -> list["DocumentEntry"]:
        if isinstance(self.node, dict):
            return [DocumentEntry(self.reading, node, (*self.place, key)) for key, node in self.node.items()]
        if self.node:
            self.complain(f"{self.key!r} must hold lines of the form 'name: value', indented below it.")
        return []

    def allow(self, *keys: str) -> None:
        known = {fold(key) for key in keys}
        for child in self.children():
            if fold(child.key) not in known:
                child.complain(f"{child.key!r} is not a key that belongs here: {likely(child.key, keys)}")

    def lines(self) -> list["DocumentEntry"]:
        """One line, or a list of them."""
        if isinstance(self.node, list):
            return [DocumentEntry(self.reading, node, (*self.place, index)) for index, node in enumerate(self.node)]
        return [] if self.node is None else [self]

    def cells(self, names: Sequence[str], least: int) -> dict[str, "DocumentEntry"] | None:
        """A row's cells by name."""
        if (text := self._text()) is None:
            return None
        cells = [cell.strip() for cell in text.rstrip("| ").split("|")]
        if not least <= len(cells) <= len(names):
            self.complain(f"{self.key} has {len(cells)} columns: write {' | '.join(names)}.")
            return None
        cells += [""] * (len(names) - len(cells))
        return {name: DocumentEntry(self.reading, cells[at], self.place, (at, name)) for at, name in enumerate(names)}

    def value(self, form: ValueForm[T], default: str | None = None) -> T:
        """Something that is not offered for change."""
        text = self._text(default)
        if text is not None:
            with self.checking():
                return form.parse(text)
        return form.stand_in

    def figure(self, label: str, form: ValueForm[T], default: str | None = None, doubts: list[str] | None = None) -> T:
        """Something that may be doubtful, missing or changed. A doubt is the card's, unless `doubts` takes it."""
        path = self.path
        text = self.written(default)
        if text is None:
            return form.stand_in
        if missing := _MISSING.fullmatch(text):
            figure = Figure(path, label, "", Certainty.MISSING, missing["why"] or "", missing["suggestion"] or "")
        else:
            text, why = split_doubt(text)
            figure = Figure(path, label, text, Certainty.DOUBTFUL if why else Certainty.PRINTED, why)
            if why and doubts is not None:
                doubts.append(why)
            elif why:
                self.reading.doubts.append(f"{label}: {why.rstrip('.')}.")
        self.reading.slots[path] = Slot(figure, self.place, self.column[0] if self.column else None, form.guess)
        if figure.suggestion or not missing:
            with self.checking(label):
                return form.parse(figure.suggestion or text)
        return form.stand_in

    def chart(self, label: str, form: ValueForm[T], default: str) -> T:
        """A figure that the game prints once for all its cards."""
        value, slots = self.figure(label, form, default), self.reading.slots
        if slot := slots.get(self.path):
            slots[self.path] = replace(slot, figure=replace(slot.figure, is_chart=True))
        return value

    def written(self, default: str | None = None) -> str | None:
        """A figure's text as changed, with its marks."""
        return self.reading.changes.get(self.path, self._text(default))

    def _text(self, default: str | None = None) -> str | None:
        if isinstance(self.node, str):
            return self.node
        if self.node is None:
            if default is None:
                self.complain(f"{self.key!r} is not given: add a line '{self.key}: ...'.")
            return default
        if isinstance(self.node, list) and all(isinstance(item, str) for item in self.node):
            return ", ".join(map(str, self.node))
        self.complain("One line of text belongs here: if it holds ': ', put all of it in double quotes.")
        return None
