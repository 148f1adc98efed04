"""Every counter that a side could have, and which of them a name fits."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from plcompanion.asl.counters import LEADERS, PERSONNEL, Counter, Kind
from plcompanion.asl.equipment import equipment
from plcompanion.asl.infantry import personnel
from plcompanion.asl.nations import Nation
from plcompanion.asl.reader import vocabulary
from plcompanion.asl.reader.names import Fit, Names, name_words, names_of
from plcompanion.engine.basics.spelling import squeeze


class CounterCatalogue:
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
        leaders = (counter for counter in self.counters if counter.kind in (*LEADERS, Kind.ARMOR_LEADER))
        return [counter for counter in leaders if counter.strength.replace("-", "").replace("+", "") == figures]

    def answering_to(self, words: Sequence[str]) -> list[Counter]:
        """The weapons and vehicles of which all these words are true, in any order."""
        wanted = set(words)
        return [counter for counter, names in self._names if wanted <= names.words] if len(wanted) == len(words) else []

    def best_fit(self, words: Sequence[str], among: Collection[Counter] = ()) -> Fit:
        """How surely they name any weapon or vehicle, or else any of these."""
        return max(names.fit(words) for counter, names in self._names if not among or counter in among)

    def is_own_name(self, words: Sequence[str]) -> bool:
        """Whether they are some weapon's or vehicle's own name, word for word."""
        return any(name_words(counter.name) == tuple(words) for counter in self.answering_to(words))

    def wholly_named(self, words: Sequence[str]) -> set[str]:
        """The labels of the weapons and vehicles for which these words are a whole name."""
        return {counter.label for counter, names in self._names if names.fit(words) is Fit.WHOLE}

    def holding(self, part: str) -> list[Counter]:
        """The weapons and vehicles with these letters somewhere in their names."""
        part = squeeze(part)
        return [
            counter
            for counter in self.counters
            if len(part) > 1 and part in squeeze(counter.name) and counter.name != "hero"
        ]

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
        return frozenset((*own_nationalities, *(word for _, names in self._names for word in names.words)))

    @cached_property
    def _names(self) -> list[tuple[Counter, Names]]:
        return [(counter, names_of(counter)) for counter in self.counters if counter.kind not in PERSONNEL]
