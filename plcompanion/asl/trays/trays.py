"""A side's counter trays: every counter that it could have, and which of them a name fits."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from plcompanion.asl.counters import LEADERS, PERSONNEL, Counter, Kind
from plcompanion.asl.equipment import ALSO_CALLED, equipment
from plcompanion.asl.infantry import personnel
from plcompanion.asl.nations import Nation
from plcompanion.asl.trays import vocabulary
from plcompanion.asl.trays.words import Sort, words_of
from plcompanion.engine.spelling import squeeze

_KIND_WORDS = {
    Kind.GUN: "gun",
    Kind.AFV: "afv tank",
    Kind.AIRCRAFT: "plane aircraft fighter jabo",
}


class Trays:
    def __init__(
        self, nationalities: Mapping[str, Nation], own: tuple[Counter, ...] = (), usual: Iterable[str] = ()
    ) -> None:
        """`own` are counters that a card or the players describe. `usual` are the labels of those on the card."""
        self.nationalities = nationalities
        self._named = {
            (name, squeeze(counter.name)): replace(counter, nationality=name)
            for name, nation in nationalities.items()
            for counter in (*personnel(nation).values(), *equipment(nation).values(), *own)
            if counter.nation is nation
        }
        self.counters = tuple(self._named.values())
        self._labelled = {counter.label: counter for counter in self.counters}
        self.own_names = frozenset(squeeze(counter.name) for counter in own)
        self.usual = frozenset(usual)

    def __getitem__(self, label: str) -> Counter:
        """The counter that the journal knows by this label."""
        return self._labelled[label]

    def short(self, label: str) -> str:
        """A label without the nationality, where the side has only one."""
        return label if len(self.nationalities) > 1 else self[label].name

    def in_order(self, labels: Iterable[str]) -> list[str]:
        """As they lie in the trays: squads first, and vehicles last."""
        places = {label: place for place, label in enumerate(self._labelled)}
        return sorted(labels, key=places.__getitem__)

    def named(self, name: str) -> list[Counter]:
        """The counters with just this name, one for each nationality that has it."""
        keys = ((nationality, squeeze(name)) for nationality in self.nationalities)
        return [self._named[key] for key in keys if key in self._named]

    def with_strength(self, strength: str) -> list[Counter]:
        figures = "hero" if strength in ("1-4-9", "1-3-8") else strength
        return [counter for counter in self.counters if counter.kind in PERSONNEL and counter.strength == figures]

    def leaders_written_as(self, figures: str) -> list[Counter]:
        """The 9-1 for 91."""
        leaders = (each for each in self.counters if each.kind in (*LEADERS, Kind.ARMOR_LEADER))
        return [each for each in leaders if each.strength.replace("-", "").replace("+", "") == figures]

    def answering_to(self, words: Sequence[str]) -> list[Counter]:
        """The weapons and vehicles of which all these words are true, in any order."""
        wanted = set(words)
        return [counter for counter, known in self._words if wanted <= known] if len(wanted) == len(words) else []

    def holding(self, part: str) -> list[Counter]:
        """The weapons and vehicles with these letters somewhere in their names."""
        part = squeeze(part)
        return [each for each in self.counters if len(part) > 1 and part in squeeze(each.name) and each.name != "hero"]

    def nationality_of(self, word: str) -> str:
        """The nationality that a word such as Kiwi or Soviet means on this side, if any."""
        nation = vocabulary.NATIONS.get(word)
        meant = {nation, Nation.MARINE} if nation is Nation.AMERICAN else {nation}
        by_name = (name for name in self.nationalities if squeeze(name) == word)
        by_nation = (name for name, own in self.nationalities.items() if own in meant)
        return next(by_name, "") or next(by_nation, "")

    @cached_property
    def name_words(self) -> Collection[str]:
        own_nationalities = map(squeeze, self.nationalities)
        return frozenset((*own_nationalities, *(word for _, known in self._words for word in known)))

    @cached_property
    def _words(self) -> list[tuple[Counter, frozenset[str]]]:
        return [
            (each, frozenset(name_words(f"{each.name} {_KIND_WORDS.get(each.kind, '')} {_also_called(each)}")))
            for each in self.counters
            if each.kind not in PERSONNEL
        ]


@lru_cache(maxsize=1024)
def name_words(name: str) -> tuple[str, ...]:
    return tuple(word.text for word in words_of(name) if word.sort not in (Sort.BRACKET, Sort.JOIN))


def _also_called(counter: Counter) -> str:
    return ALSO_CALLED.get((counter.nation, counter.name)) or ALSO_CALLED.get(counter.name, "")
