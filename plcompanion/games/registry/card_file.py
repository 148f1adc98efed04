"""A card as its file has it: perhaps with variants, and with figures still to be settled."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import fold, likely
from plcompanion.engine.basics.text import clean_text
from plcompanion.games.registry.games import RULESETS, card_reader
from plcompanion.tabletop.card.document import LONGEST_TEXT, Document, parse_document, read_bytes, write_document
from plcompanion.tabletop.card.entry import DocumentEntry, Reading, Slot
from plcompanion.tabletop.card.figures import Certainty, Figure
from plcompanion.tabletop.card.problems import CardError, Problem
from plcompanion.tabletop.card.values import card_id, one_of
from plcompanion.tabletop.card.variants import split_variants

MOST_ENTRIES = 3000
"""Over ten times the largest printed card."""
_GAME = one_of({game: game for game in RULESETS}, "a game that the app knows")
_NO_CHANGES: Mapping[str, str] = MappingProxyType({})


def ruleset_of(document: Document) -> str:
    return RULESETS[_game_of(document)]


def _game_of(document: Document) -> str:
    """Raises CardError, since nothing else on a card can be checked without its game."""
    reading = Reading(document)
    game = DocumentEntry(reading, document.root)["game"].value(_GAME, "Platoon Leader")
    if reading.problems:
        raise CardError(reading.problems)
    return game


@immutable
class _Variant:
    reading: Reading
    card: Any
    """Of the game that the file names."""

    @classmethod
    def read(cls, document: Document, changes: Mapping[str, str] = _NO_CHANGES, *, saved: bool) -> "_Variant":
        reading = Reading(document, changes, saved=saved)
        return cls(reading, card_reader(ruleset_of(document))(reading))

    @property
    def figures(self) -> tuple[Figure, ...]:
        """The card's and the sides' own figures first, then those of the RG charts."""
        slots = sorted(self.reading.slots.values(), key=lambda slot: slot.column is not None)
        return tuple(slot.figure for slot in slots)

    @property
    def missing(self) -> list[Slot]:
        return [slot for slot in self.reading.slots.values() if slot.figure.status is Certainty.MISSING]

    def problem(self, slot: Slot, message: str) -> Problem:
        document = self.reading.document
        return Problem(document.name, document.line(slot.place), f"{slot.figure.label}: {message}", slot.figure.path)


class CardFile:
    """Every variant has been checked by the time that one of these exists."""

    def __init__(self, document: Document, variants: list[_Variant]) -> None:
        self.name = document.name
        self._document = document
        self._id_key = DocumentEntry(variants[0].reading, document.root)["id"].key
        self.id_line = document.line((self._id_key,))
        self.id: str = variants[0].card.id
        self.title: str = variants[0].card.title
        self.game, self.ruleset = _game_of(document), ruleset_of(document)
        self._variants = {variant.card.variant: variant for variant in variants}
        self.variants = tuple(self._variants)

    @classmethod
    def read(cls, path: Path | str) -> "CardFile":
        return cls.parse(read_bytes(Path(path)), str(path))

    @classmethod
    def parse(cls, data: bytes | str, name: str, *, saved: bool = False) -> "CardFile":
        problems: list[Problem] = []
        document = parse_document(data, name, problems)
        return cls.of(document, problems, saved=saved)

    @classmethod
    def of(cls, document: Document, problems: list[Problem], *, saved: bool = False) -> "CardFile":
        """`problems` are those that parsing found."""
        name = document.name
        if not isinstance(document.root, dict):
            raise CardError([Problem(name, 1, "This is not a card: a card begins with lines like 'id: tiny-bridge'.")])
        if len(document.lines) > MOST_ENTRIES:
            raise CardError([Problem(name, 1, f"A card can have {MOST_ENTRIES} entries: split this one in two.")])
        variants = [_Variant.read(other, saved=saved) for other in split_variants(document, problems)]
        problems += [problem for variant in variants for problem in variant.reading.problems]
        if problems:
            raise CardError(problems)
        return cls(document, variants)

    def figures(self, variant: str = "") -> tuple[Figure, ...]:
        return self._variant(variant).figures

    def plausible(self, variant: str, rng: Random) -> dict[str, str]:
        """Answers to the missing figures that are good enough to simulate with."""
        return {slot.figure.path: slot.figure.suggestion or slot.guess(rng) for slot in self._variant(variant).missing}

    def build(self, variant: str = "", changes: Mapping[str, str] = _NO_CHANGES) -> Any:
        """The card, as its own game's class."""
        return _Source(self, variant, changes).card(_NO_CHANGES)

    def settled(self, variant: str = "", changes: Mapping[str, str] = _NO_CHANGES) -> str:
        """The text of a card file that has this variant alone, with the changes made."""
        reading = self.changed(variant, changes).reading
        root: Any = deepcopy(reading.document.root)
        for path, text in reading.changes.items():
            _write(root, reading.slots[path], text)
        text = write_document(root)
        # A save that carried a card which cannot be read back could never be opened.
        CardFile.parse(text, self.name)
        return text

    def faults_in(self, variant: str, changes: Mapping[str, str]) -> list[Problem]:
        """One for each of these figures that the card would refuse."""
        try:
            self.changed(variant, changes)
        except CardError as error:
            return list({problem.path: problem for problem in error.problems if problem.path in changes}.values())
        return []

    def renamed(self, id: str) -> str:
        """The text of this whole file under another id."""
        assert isinstance(self._document.root, dict)
        return write_document(self._document.root | {self._id_key: card_id(id)})

    def _variant(self, name: str) -> _Variant:
        for known, variant in self._variants.items():
            if not name or fold(name) == fold(known):
                return variant
        raise BadInput(f"{self.title} has no variant {name!r}: {likely(name, filter(None, self.variants))}")

    def changed(self, name: str, changes: Mapping[str, str]) -> _Variant:
        variant = printed = self._variant(name)
        problems, accepted = [], {}
        for path, text in changes.items():
            if (slot := printed.reading.slots.get(path)) is None:
                problems.append(Problem(self.name, 1, f"The card has no figure {path!r} to change.", path))
                continue
            try:
                text = _tidy(text, slot)
            except BadInput as error:
                problems.append(printed.problem(slot, str(error)))
                continue
            if text != slot.figure.text:
                accepted[path] = text
        if accepted:
            variant = _Variant.read(printed.reading.document, accepted, saved=printed.reading.saved)
        refused = {problem.path for problem in problems}
        problems += variant.reading.problems
        problems += [
            variant.problem(slot, "This figure is missing: copy it from the printed card.")
            for slot in variant.missing
            if slot.figure.path not in refused
        ]
        if problems:
            raise CardError(problems)
        return variant


class _Source:
    """Keeps each card that it makes, since a game's corrections are folded in again at every unlock."""

    def __init__(self, file: CardFile, variant: str, settled: Mapping[str, str]) -> None:
        self._file, self._variant, self._settled = file, variant, dict(settled)
        self._made: dict[tuple[tuple[str, str], ...], _Variant] = {}

    def figures(self, changes: Mapping[str, str]) -> tuple[Figure, ...]:
        return self._changed(changes).figures

    def card(self, changes: Mapping[str, str]) -> Any:
        return self._changed(changes).card

    def _changed(self, changes: Mapping[str, str]) -> _Variant:
        key = tuple(changes.items())
        if key not in self._made:
            variant = self._file.changed(self._variant, self._settled | dict(changes))
            self._made[key] = replace(variant, card=replace(variant.card, source=self))
        return self._made[key]


def _tidy(text: str, slot: Slot) -> str:
    if slot.column is not None and "|" in text:
        raise BadInput("This is one column of a row, so it cannot hold '|'.")
    return " ".join(clean_text(text, LONGEST_TEXT).split())


def _write(root: Any, slot: Slot, text: str) -> None:
    *parents, last = slot.place
    for step in parents:
        root = root[step]
    if slot.column is not None:
        row = root[last] if isinstance(root[last], str) else ", ".join(root[last])
        cells = [cell.strip() for cell in row.split("|")]
        cells += [""] * (slot.column + 1 - len(cells))
        cells[slot.column] = text
        text = " | ".join(cells)
    root[last] = text
