"""Finds where one counter ends and the next begins, in a part of a list that has no commas."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from plcompanion.asl.reader import vocabulary
from plcompanion.asl.reader.brackets import without_brackets
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.names import Fit
from plcompanion.asl.reader.words import SMALLEST_CALIBRE, Sort, Word

_PERSONAL = frozenset((*vocabulary.KINDS, *vocabulary.CLASSES, *vocabulary.STRIPES))
_REMARKS = frozenset(
    (*_PERSONAL, *vocabulary.STATES, *vocabulary.IDLE_WORDS, vocabulary.ONLY, "captured", "reduced", "replaced", "cvp")
)


@dataclass
class Phrase:
    """One counter with its count and whatever is said of it, or else a CVP total."""

    name: list[Word] = field(default_factory=list)
    count: Word | None = None
    remarks: list[Word] = field(default_factory=list)
    trailing: Word | None = None
    """A bare number after the name, which may be a count or CVP."""
    joiner: str = ""
    """What ties it to the phrase before it, such as "with" or a slash."""
    adjacent: bool = False
    """Only a space parts it from the phrase before it."""

    @property
    def said(self) -> list[str]:
        return [word.text for word in self.remarks]

    @property
    def span(self) -> tuple[int, int]:
        """Of the words that say which counter it is."""
        words = [*self.name, *(word for word in self.remarks if word.text in _PERSONAL)] or self.remarks
        return min(word.start for word in words), max(word.end for word in words)


def phrases_of(words: list[Word], catalogue: CounterCatalogue, text: str) -> Iterator[Phrase]:
    """The words are from that text."""
    for joiner, clause in _clauses(without_brackets(words), text):
        cutter, end = _Cutter(clause, catalogue, text), None
        while cutter.words:
            left, start = cutter.words.copy(), cutter.words[0].start
            phrase = cutter.next_phrase()
            if end is None:
                phrase.joiner = joiner
            elif "/" in text[end:start]:
                phrase.joiner = "/"
            else:
                phrase.adjacent = True
            end = left[len(left) - len(cutter.words) - 1].end
            yield phrase


def _clauses(words: list[Word], text: str) -> Iterator[tuple[str, list[Word]]]:
    """A slash with no space beside it may be inside a name, so that is left to the cutter."""
    joiner, clause = "", list[Word]()
    for place, word in enumerate(words):
        if word.sort is not Sort.JOIN:
            clause.append(word)
        elif word.text != "/" or " " in text[max(word.start - 1, 0) : word.end + 1]:
            yield joiner, clause
            joiner, clause = word.text if place else "", []
    yield joiner, clause


class _Cutter:
    def __init__(self, words: list[Word], catalogue: CounterCatalogue, text: str) -> None:
        self.words, self._catalogue, self._text = list(words), catalogue, text

    def next_phrase(self) -> Phrase:
        phrase = Phrase()
        while self.words and not phrase.name and not self._ends_without_name(phrase):
            if phrase.count is None and self._at_count():
                phrase.count = self.words.pop(0)
                self._skip(Sort.TIMES)
            elif self._at_leaders_name() and self._is_leader_at(2):
                del self.words[:2]
            elif self._is_rank(self.words[0]) and self._is_leader_at(1):
                del self.words[0]
            elif length := self._name_length():
                phrase.name, self.words = self.words[:length], self.words[length:]
            elif self._is_remark(self.words[0]):
                phrase.remarks.append(self.words.pop(0))
            else:
                phrase.name = self._unknown_words()
        self._take_what_follows(phrase)
        return phrase

    def _ends_without_name(self, phrase: Phrase) -> bool:
        """As "2 squads" and "17 CVP" do."""
        if "cvp" in phrase.said:
            return phrase.count is not None
        if "hero" in phrase.said:
            is_his_strength = self.words[0].sort is Sort.STRENGTH and self._is_true_of(self.words[0], "hero")
            return not is_his_strength and not self._is_said_of_a_hero()
        return any(word in vocabulary.KINDS for word in phrase.said) and not (
            self.words[0].sort is Sort.STRENGTH or self._only_remarks(self.words)
        )

    def _is_said_of_a_hero(self) -> bool:
        return self._only_remarks(self.words) and self.words[0].text != "hero"

    def _at_count(self) -> bool:
        first, *rest = self.words
        if rest and rest[0].sort is not Sort.TIMES and self._touch(first, rest[0]) and not self._is_as_in_2lmg():
            return False
        if first.sort is not Sort.NUMBER:
            if first.text in ("a", "an") and rest and rest[0].text in vocabulary.NUMBERS:  # A pair of LMG.
                del self.words[0]
            return first.text in vocabulary.NUMBERS and bool(rest)
        if float(first.text) >= SMALLEST_CALIBRE and [word.sort for word in rest] == [Sort.TIMES, Sort.NUMBER]:
            return False  # 50 x2 is two mortars.
        if not rest or rest[0].sort is Sort.TIMES:
            return True
        if float(first.text) < SMALLEST_CALIBRE:
            return float(first.text) % 0.5 == 0  # 12.7 is a calibre.
        following = next((word for word in rest if not self._is_remark(word)), None)
        if following is None:
            a_leader = self._catalogue.leaders_written_as(first.text) and "cvp" not in (word.text for word in rest)
            is_a_gun = any(word.text in vocabulary.CLASSES_OF_WEAPON for word in rest)
            return not (a_leader or is_a_gun or self._catalogue.answering_to([word.text for word in self.words]))
        # Two figures before a squad may be a count, but three never are.
        return following.sort is Sort.STRENGTH and len(first.text) < 3 and following is rest[0]

    def _is_as_in_2lmg(self) -> bool:
        """A figure that touches the next word counts it, unlike those of 15-cwt and 7TP."""
        first, second, *_ = self.words
        if first.sort is not Sort.NUMBER:
            return False
        if second.sort is Sort.STRENGTH or self._is_remark(second):
            return True
        return first.end == second.start and self._from(1)._fit_of_next_name() >= Fit.SHORT

    def _at_leaders_name(self) -> bool:
        """As in "Sgt. Steiner"."""
        first, *rest = self.words
        is_name = bool(rest) and rest[0].text.isalpha() and not self._is_remark(rest[0])
        return self._is_rank(first) and is_name and not self._catalogue.answering_to([rest[0].text])

    def _is_rank(self, word: Word) -> bool:
        return word.text in vocabulary.RANKS and self._text[word.start : word.end].lower() != "light"

    def _is_leader_at(self, place: int) -> bool:
        return any(_is_grade(word) for word in self.words[place : place + 1])

    def _name_length(self) -> int:
        """How many of the next words make the longest name that the catalogue has, and that ends where it seems to."""
        if self.words[0].sort in (Sort.STRENGTH, Sort.QUOTED):
            return 1
        longest = self._longest_name()
        if (
            not longest
            and self._catalogue.leaders_written_as(self.words[0].text)
            and self._only_remarks(self.words[1:])
        ):
            return 1
        if longest == 1 and self.words[0].is_small_number:  # The 2 of SdKfz 2 is no name by itself.
            return 0
        if longest == 1 < len(self.words) and self._is_remark(self.words[0]):  # The "inf" of "inf squad".
            return 0
        # Its last words may begin the next name, as in "PSW 232 SdKfz 2".
        for length in range(1, longest):
            if self._is_own_name(length) and length + self._from(length)._longest_own_name() > longest:
                return length
        return longest if longest and self._name_ends_after(longest) else 0

    def _is_own_name(self, length: int) -> bool:
        return self._catalogue.is_own_name([word.text for word in self.words[:length]])

    def _longest_own_name(self) -> int:
        return max(filter(self._is_own_name, range(1, self._longest_name() + 1)), default=0)

    def _longest_name(self) -> int:
        texts, length = [word.text for word in self.words], 0
        while length < len(texts) and self._catalogue.answering_to(texts[: length + 1]):
            length += 1
        return length

    def _fit(self, length: int) -> Fit:
        """Of so many of the next words. Beside another name, a calibre or a class of Gun is no name of its own."""
        texts = [word.text for word in self.words[:length]]
        fit = self._catalogue.best_fit(texts) if texts else Fit.NONE
        is_general = all(text.rstrip("l").isdigit() or text in vocabulary.GENERAL_WORDS for text in texts)
        is_a_calibre = length == 1 and texts[0].rstrip("l").isdigit()
        return min(fit, Fit.PART) if is_a_calibre or (is_general and fit is not Fit.WHOLE) else fit

    def _fit_of_next_name(self) -> Fit:
        return max(map(self._fit, range(1, self._longest_name() + 1)), default=Fit.NONE)

    def _name_ends_after(self, length: int) -> bool:
        """PzKpfw IVH is not some PzKpfw, 81 AT is no mortar and AT Gun, and Kfz 1/20 is no Kfz 1."""
        last, rest = self.words[length - 1], self._from(length)
        if rest.words and self._touch(last, rest.words[0]) and not rest._at_next_counter(last):
            return False
        if rest.words and rest.words[0].text in vocabulary.OF_INFANTRY_ONLY and not rest._at_infantry():
            return False
        while rest.words and self._is_remark(rest.words[0]) and rest._fit_of_next_name() is not Fit.WHOLE:
            del rest.words[0]
        if not rest.words:
            return True
        if rest.words[0].sort is Sort.STRENGTH:  # The 7/1 of "SdKfz 7/1" is no leader.
            return bool(self._catalogue.with_strength(rest.words[0].text)) or self._fit(length) is Fit.WHOLE
        if rest._at_infantry():
            return True
        if rest.words[0].sort is Sort.TIMES:  # The (4) of "20L (4) AA" is no count.
            return rest.words[0].text == "x" or rest._from(2)._may_follow_a_count()
        if rest._at_count_of_next():
            return True
        if len(rest.words) == 1 and rest.words[0].is_small_number:
            return self._fit(length) is Fit.WHOLE
        return min(self._fit(length), rest._fit_of_next_name()) >= Fit.SHORT

    def _at_next_counter(self, last: Word) -> bool:
        """Whether these words, which touch the `last` of a name, are no part of that name."""
        first, between = self.words[0], self._text[last.end : self.words[0].start]
        if first.sort in (Sort.TIMES, Sort.STRENGTH) or self._is_remark(first):
            return True
        return between == "/" and (self._fit_of_next_name() >= Fit.SHORT or self._at_count_of_next())

    def _at_count_of_next(self) -> bool:
        if len(self.words) < 2 or (self._is_remark(self.words[1]) and self._only_remarks(self.words[1:])):
            return any(word.text == "cvp" or word.text in vocabulary.KINDS for word in self.words)
        return self._at_count() and self._from(1)._may_follow_a_count()

    def _at_infantry(self) -> bool:
        for word in self.words:
            if word.sort in (Sort.STRENGTH, Sort.QUOTED) or word.text in vocabulary.KINDS:
                return True
            if not self._is_remark(word):
                break
        return bool(self.words) and self._at_leaders_name() and self._is_leader_at(2)

    def _may_follow_a_count(self) -> bool:
        if not self.words or self.words[0].sort is Sort.TIMES or self._is_remark(self.words[0]):
            return True
        return self._at_infantry() or self._fit_of_next_name() >= Fit.SHORT or self._at_count()

    def _unknown_words(self) -> list[Word]:
        taken = [self.words.pop(0)]
        while self.words and not self._at_end_of_unknown_name(taken[-1]):
            taken.append(self.words.pop(0))
        return taken

    def _at_end_of_unknown_name(self, last: Word) -> bool:
        first, sorts = self.words[0], [word.sort for word in self.words]
        if first.sort is Sort.TIMES:  # LCM(3) is one counter, and LCM (3) is three.
            return first.text == "x" or (not self._touch(last, first) and self._from(2)._may_follow_a_count())
        if self._touch(last, first) and first.sort is not Sort.STRENGTH:
            return first.text in vocabulary.STATES and self._text[last.end : first.start] == "("
        if first.sort is Sort.STRENGTH:
            return bool(self._catalogue.with_strength(first.text))
        if sorts[:2] == [Sort.NUMBER, Sort.TIMES] and sorts[2:] not in ([], [Sort.NUMBER]):
            return True
        is_foreign = first.text in vocabulary.NATIONS and not self._catalogue.nationality_of(first.text)
        return self._only_remarks(self.words) and not is_foreign and first.text not in vocabulary.OF_INFANTRY_ONLY

    def _take_what_follows(self, phrase: Phrase) -> None:
        while self.words:
            sorts = [word.sort for word in self.words]
            if phrase.count is None and sorts[:2] == [Sort.TIMES, Sort.NUMBER]:
                _, phrase.count, *self.words = self.words
            elif phrase.count is None and sorts == [Sort.NUMBER, Sort.TIMES]:
                phrase.count, self.words = self.words[0], []
            elif phrase.name and phrase.count is None and sorts == [Sort.NUMBER]:
                phrase.trailing = self.words.pop()
            elif phrase.name and _is_grade(phrase.name[0]) and self._at_leaders_name():
                del self.words[:2]
            elif self._describes(phrase):
                phrase.remarks.append(self.words.pop(0))
            else:
                return

    def _describes(self, phrase: Phrase) -> bool:
        """Whether the next word is about this counter. Between two counters it goes with the second, as in English."""
        word, *rest = self.words
        if word.text == vocabulary.ONLY and rest:  # It goes where the word after it goes.
            word, *rest = rest
        if not self._is_remark(word) or word.text == "cvp" or self._fit_of_next_name() is Fit.WHOLE:
            return False
        if word.text in _PERSONAL:
            return self._is_of_its_kind(phrase, word.text, rest)
        return word.text in vocabulary.IDLE_WORDS or self._only_remarks(rest) or rest[0].sort is Sort.TIMES

    def _is_of_its_kind(self, phrase: Phrase, said: str, rest: list[Word]) -> bool:
        if not phrase.name or phrase.name[0].sort is not Sort.STRENGTH:
            return [word.sort for word in phrase.name] == [Sort.NUMBER] and said in ("leader", "al", "commissar")
        could_be_of_the_next = said == "hero" or (bool(rest) and rest[0].sort is Sort.STRENGTH)
        return not could_be_of_the_next or self._is_true_of(phrase.name[0], said)

    def _is_true_of(self, strength: Word, said: str) -> bool:
        return any(vocabulary.is_as_said(counter, [said]) for counter in self._catalogue.with_strength(strength.text))

    def _is_remark(self, word: Word) -> bool:
        text = word.text
        return word.sort is Sort.NAME and bool(
            text in _REMARKS or text in vocabulary.NATIONS or self._catalogue.nationality_of(text)
        )

    def _only_remarks(self, words: list[Word]) -> bool:
        return all(map(self._is_remark, words))

    def _touch(self, word: Word, following: Word) -> bool:
        return not any(letter.isspace() for letter in self._text[word.end : following.start])

    def _from(self, place: int) -> "_Cutter":
        return _Cutter(self.words[place:], self._catalogue, self._text)

    def _skip(self, sort: Sort) -> None:
        if self.words and self.words[0].sort is sort:
            del self.words[0]


def _is_grade(word: Word) -> bool:
    """A leader's two figures."""
    return word.sort is Sort.STRENGTH and word.text.count("-") < 2
