"""How surely some words name a weapon or vehicle. ASL has many more of these than the app knows."""

import re
from collections.abc import Collection
from enum import IntEnum, auto
from functools import lru_cache

from plcompanion.asl.counters import VEHICLES, Counter, Kind
from plcompanion.asl.other_names import other_names
from plcompanion.asl.reader import vocabulary
from plcompanion.asl.reader.words import Sort, words_of
from plcompanion.engine.basics.immutable import immutable

_KIND_WORDS = {Kind.GUN: "gun", Kind.AFV: "afv, tank", Kind.AIRCRAFT: "plane, aircraft, fighter, jabo"}
_ARMAMENT = frozenset(("mg", "mmg", "hmg"))
_MODEL = re.compile(r".*[0-9].*|[iv]+|[a-z]")


class Fit(IntEnum):
    NONE = auto()
    PART = auto()
    """The words are true of it, but may be the name of another counter: Type 91, Sherman V."""
    SHORT = auto()
    """They name a family that it belongs to: Sherman, mortar."""
    WHOLE = auto()


@immutable
class Names:
    whole: tuple[frozenset[str], ...]
    short: tuple[frozenset[str], ...]
    words: frozenset[str]
    """All that may be said of it."""

    def fit(self, words: Collection[str]) -> Fit:
        said = set(words)
        if len(said) < len(words) or not said <= self.words:
            return Fit.NONE
        if any(name <= said for name in self.whole):
            return Fit.WHOLE
        models = {word for word in said if _MODEL.fullmatch(word)}
        return Fit.SHORT if any(models <= name <= said for name in self.short) else Fit.PART


@lru_cache(maxsize=1024)
def name_words(name: str) -> tuple[str, ...]:
    return tuple(word.text for word in words_of(name) if word.sort not in (Sort.BRACKET, Sort.JOIN))


def names_of(counter: Counter) -> Names:
    own, other = name_words(counter.name), other_names(counter)
    unsaid = vocabulary.QUALIFIERS | (_ARMAMENT if counter.kind in VEHICLES else set())
    family = (word for word in own if not _MODEL.fullmatch(word) and word not in unsaid)
    whole = (frozenset(own), *_listed(other.whole))
    short = (
        *(frozenset([word]) for word in family),
        *_listed(other.short),
        *_listed(_KIND_WORDS.get(counter.kind, "")),
    )
    return Names(whole, short, frozenset(name_words(other.details)).union(*whole, *short))


def _listed(names: str) -> list[frozenset[str]]:
    return [frozenset(name_words(name)) for name in names.split(", ") if name]
