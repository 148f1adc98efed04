"""Which counter one phrase means. Where more than one would do, it asks."""

from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from typing import NoReturn

from plcompanion.asl.counters import MMC, PERSONNEL, Counter, Kind
from plcompanion.asl.infantry import casualty_reduce, striped
from plcompanion.asl.reader import vocabulary
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.names import Fit, name_words
from plcompanion.asl.reader.phrases import Phrase
from plcompanion.asl.reader.vocabulary import is_as_said
from plcompanion.asl.reader.words import Sort
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import squeeze
from plcompanion.engine.basics.text import either

MOST_OFFERED = 7
_TELLING_WORDS = {Kind.HALF_SQUAD: "HS", Kind.CREW: "crew"}


@immutable
class Matcher:
    catalogue: CounterCatalogue
    text: str
    kinds: Collection[Kind]
    """What the field is for. Of two readings, one that does not belong there is dropped."""
    printed: bool
    """The text is a card's, where a name is never short for a striped squad."""
    there: Collection[str] = ()
    """The labels of those that the position shows in the hex that was named."""
    settled: bool = False
    """The card is that of a game under way, whose names were accepted when it began."""

    def counter(self, phrase: Phrase, preferred: str, named: str) -> Counter:
        """A nationality that is `named` must fit. One that is `preferred` only settles a tie."""
        fits = [counter for counter in self._fits(phrase) if named in ("", counter.nationality)]
        if not fits:
            self._refuse(phrase, named)
        fits = _those(fits, [counter for counter in fits if counter.kind in self.kinds])
        present = {counter.nationality for counter in fits if counter.label in self.there}
        fits = _those(fits, [counter for counter in fits if counter.nationality in present])
        fits = _those(fits, [counter for counter in fits if counter.nationality == preferred])
        fits = self._likeliest(phrase, fits)
        typed, is_whole = self._typed(phrase), self._fit(phrase, fits) is Fit.WHOLE
        if len(fits) > 1:
            self._ask(phrase, f"{typed!r} could be {{}}: say which.", fits, unknown=not is_whole)
        if not self._is_enough(phrase, fits[0]):
            self._ask(phrase, f"{typed!r} may be a counter that the app lacks{{}}", fits, unknown=True, as_hint=True)
        self._check_is_one_counter(phrase, fits[0])
        return fits[0]

    def is_settled(self, phrase: Phrase) -> bool:
        """Whether words such as "green squad" fit one counter alone."""
        return len(self._fits(phrase)) == 1

    def _fits(self, phrase: Phrase) -> list[Counter]:
        if phrase.name and phrase.name[0].sort is Sort.QUOTED:
            return self.catalogue.named(phrase.name[0].text)
        if not phrase.name or phrase.name[0].sort is Sort.STRENGTH:
            found = self.catalogue.with_strength(phrase.name[0].text) if phrase.name else self.catalogue.counters
            return [counter for counter in found if counter.kind in PERSONNEL and is_as_said(counter, phrase.said)]
        by_words = self.catalogue.answering_to([word.text for word in phrase.name])
        bare = len(phrase.name) == 1 and phrase.name[0].sort is Sort.NUMBER
        if bare and (leaders := self.catalogue.leaders_written_as(phrase.name[0].text)):
            said = [counter for counter in leaders if is_as_said(counter, phrase.said)]
            said = _those(said, [counter for counter in said if counter.kind in self.kinds])
            plain = _those(said, [counter for counter in said if counter.kind is not Kind.ARMOR_LEADER])
            return plain if set(phrase.said) & vocabulary.KINDS.keys() else [*plain, *by_words]
        if self.settled and len(by_part := self.catalogue.holding(self._typed(phrase))) == 1:
            return by_part
        return _those(by_words, [counter for counter in by_words if self._fit(phrase, [counter]) > Fit.PART])

    def _likeliest(self, phrase: Phrase, fits: list[Counter]) -> list[Counter]:
        words = tuple(word.text for word in phrase.name)
        exact = [counter for counter in fits if name_words(counter.name) == words]
        if not exact and fits[0].kind not in PERSONNEL:
            exact = [counter for counter in fits if self._fit(phrase, [counter]) is Fit.WHOLE]
        usual = [counter for counter in fits if counter.label in self.catalogue.usual]
        if self.printed:
            return exact or _those(
                fits, [counter for counter in fits if squeeze(counter.name) in self.catalogue.own_names]
            )
        if not exact:
            return fits if len({counter.name for counter in fits}) == 1 else usual or fits
        if usual and not any(counter.name == exact[0].name for counter in usual):
            return [*usual, *exact]
        shorthand = self._typed(phrase).isdigit()
        rivals = [counter for counter in fits if shorthand and counter.cvp != exact[0].cvp and counter.kind in MMC]
        return [*exact, *(counter for counter in rivals if counter in usual or not self.catalogue.usual)]

    def _fit(self, phrase: Phrase, fits: Sequence[Counter]) -> Fit:
        if fits[0].kind in PERSONNEL or phrase.name[0].sort is Sort.QUOTED:
            return Fit.WHOLE
        if fits[0].name == "75* ART" and self._typed(phrase).upper() == "75 ART":  # The star tells it from the Type 90.
            return Fit.SHORT
        return self.catalogue.best_fit([word.text for word in phrase.name], fits)

    def _is_enough(self, phrase: Phrase, counter: Counter) -> bool:
        """A short name will do for a counter that the card has, or that the position shows in that hex."""
        is_expected = self.printed or counter.label in self.catalogue.usual or counter.label in self.there
        return self.settled or self._fit(phrase, [counter]) >= (Fit.SHORT if is_expected else Fit.WHOLE)

    def _check_is_one_counter(self, phrase: Phrase, counter: Counter) -> None:
        cut = _place_of_second_name(self.catalogue, [word.text for word in phrase.name])
        if cut and not self.printed:
            (start, end), middle = self._span(phrase), phrase.name[cut].start
            first, second = self.text[start:middle].rstrip(), self.text[middle:end]
            readings = {f"One {counter.name}": f'"{counter.name}"', f"{first} and {second}": f"{first}, {second}"}
            before, after = self.text[:start], self.text[end:]
            raise Unclear(
                f"{self._typed(phrase)!r} could be one counter or two: write {either(list(readings.values()))}.",
                (Rewording(meaning, before + text + after) for meaning, text in readings.items()),
            )

    def _refuse(self, phrase: Phrase, named: str) -> NoReturn:
        whose = named or " or ".join(self.catalogue.nationalities)
        missing = f"There is no {whose} counter {self._typed(phrase)!r}"
        if phrase.name and phrase.name[0].sort is not Sort.STRENGTH:
            self._ask(phrase, missing + "{}", self._misspelled(phrase, named), unknown=True, as_hint=True)
        self._ask(phrase, missing + "{}", self._near_strengths(phrase, named), as_hint=True)

    def _misspelled(self, phrase: Phrase, named: str) -> list[Counter]:
        """Only a slip in the letters is mended. Another figure or numeral is another counter."""
        known = [*self.catalogue.name_words, *(spelling[0] for spelling in vocabulary.SPELLINGS if len(spelling) == 1)]
        mended = []
        for word in (word.text for word in phrase.name):
            slip = (
                word.isalpha()
                and len(word) > 2
                and not set(word) <= set("iv")
                and word not in self.catalogue.name_words
            )
            shuffled = [known_word for known_word in known if sorted(known_word) == sorted(word)] if slip else []
            close = sorted(shuffled) or (get_close_matches(word, known, 1, 0.8) if slip else [])
            mended.append(vocabulary.SPELLINGS.get((close[0],), close[0]) if close else word)
        alike = self.catalogue.answering_to(mended)
        if not alike and self._typed(phrase).isalpha() and len(self._typed(phrase)) > 3:
            alike = self.catalogue.holding(self._typed(phrase))
        return [counter for counter in alike if named in ("", counter.nationality)]

    def _near_strengths(self, phrase: Phrase, named: str) -> list[Counter]:
        if not phrase.name:
            return []
        strength = phrase.name[0].text
        own = [
            counter
            for counter in self.catalogue.counters
            if counter.kind in PERSONNEL and named in ("", counter.nationality)
        ]
        if same := [counter for counter in own if counter.strength == strength]:
            # "4-6-7 HS" and "4-4-8 striped" name a counter by the squad that it came from.
            lesser = (change(counter) for counter in same for change in (casualty_reduce, striped))
            return [counter for counter in lesser if counter and is_as_said(counter, phrase.said)] or same
        return [
            counter
            for counter in own
            if len(counter.strength) == len(strength)
            and counter.kind is not Kind.ARMOR_LEADER
            and sum(a != b for a, b in zip(counter.strength, strength, strict=True)) == 1
        ]

    def _ask(
        self, phrase: Phrase, sentence: str, fits: Sequence[Counter], *, unknown: bool = False, as_hint: bool = False
    ) -> NoReturn:
        names = [spelled(self.catalogue, counter, beside=fits) for counter in fits[:MOST_OFFERED]]
        meanings = [name.replace('"', "") for name in names]
        listed = either(meanings)
        if as_hint:
            listed = f"; did you mean {listed}?" if names else "."
        start, end = self._span(phrase)
        texts = (self.text[:start] + name + self.text[end:] for name in names)
        before, _, after = sentence.rpartition("{}")
        parts = self.text[:start], self.text[start:end] if unknown else "", self.text[end:]
        raise Unclear(before + listed + after, map(Rewording, meanings, texts), parts)

    def _span(self, phrase: Phrase) -> tuple[int, int]:
        """With the bracket that closes M4A1(76), or the mark that opens '44."""
        start, end = phrase.span
        unclosed = self.text.count("(", start, end) > self.text.count(")", start, end)
        marked = self.text[:start].endswith("'")
        return start - marked, end + (unclosed and self.text[end : end + 1] == ")")

    def _typed(self, phrase: Phrase) -> str:
        return self.text[slice(*self._span(phrase))]


def spelled(catalogue: CounterCatalogue, counter: Counter, beside: Iterable[Counter] = ()) -> str:
    """A way to write the counter that can be read only as that counter."""
    name = catalogue.short(counter.label)
    words = name_words(counter.name)
    alike = catalogue.with_strength(counter.name) if counter.kind in MMC else catalogue.answering_to(words)
    usual_rival = counter.label not in catalogue.usual and any(rival.label in catalogue.usual for rival in alike)
    usual_stripes = counter.kind is Kind.SQUAD and any(
        other.label in catalogue.usual for other in alike if other != counter
    )
    twins = [
        other for other in alike if other.name != counter.name and (usual_rival or usual_stripes or other in beside)
    ]
    if _place_of_second_name(catalogue, words):
        return name.removesuffix(counter.name) + f'"{counter.name}"'
    if not twins:
        return name
    if counter.kind in MMC:
        return f"{name} {_TELLING_WORDS.get(counter.kind, 'unstriped')}"
    return name.removesuffix(counter.name) + f'"{counter.name}"' if usual_rival else name


def _place_of_second_name(catalogue: CounterCatalogue, words: Sequence[str]) -> int:
    """Jeep MMG is the name of one counter, and also of two. For most names this is 0."""
    for cut in range(1, len(words)):
        first, second = catalogue.wholly_named(words[:cut]), catalogue.wholly_named(words[cut:])
        if first and second and first.isdisjoint(second):
            return cut
    return 0


def _those(everything: list[Counter], some: list[Counter]) -> list[Counter]:
    return some or everything
