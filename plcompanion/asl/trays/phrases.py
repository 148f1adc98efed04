"""Finds where one counter ends and the next begins, in a part of a list that has no commas."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from plcompanion.asl.trays import vocabulary
from plcompanion.asl.trays.trays import Trays
from plcompanion.asl.trays.words import Sort, Word
from plcompanion.engine.errors import BadInput

SMALLEST_CALIBRE = 20
"""A bare number below this, before a weapon, is how many there are."""
_MOST_WORDS = 1000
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


def phrases_of(words: list[Word], trays: Trays) -> Iterator[Phrase]:
    for joiner, clause in _clauses(_without_brackets(words)):
        cutter, first = _Cutter(clause, trays), True
        while cutter.words:
            phrase = cutter.next_phrase()
            phrase.joiner, phrase.adjacent, first = joiner if first else "", not first, False
            yield phrase


def _clauses(words: list[Word]) -> Iterator[tuple[str, list[Word]]]:
    joiner, start = "", 0
    for place, word in enumerate(words):
        if word.sort is Sort.JOIN:
            yield joiner, words[start:place]
            joiner, start = word.text if place else "", place + 1
    yield joiner, words[start:]


def _without_brackets(words: list[Word]) -> list[Word]:
    """Multiplies out 2x (4-6-7 + LMG), and reads (2) as a count."""
    sorts = [word.sort for word in words]
    if sorts[:3] == [Sort.NUMBER, Sort.TIMES, Sort.BRACKET] and words[-1].text == ")" and _is_small(words[0]):
        return _repeated(words[3:-1], words[0])
    if sorts[-3:] == [Sort.BRACKET, Sort.TIMES, Sort.NUMBER] and words[0].text == "(" and _is_small(words[-1]):
        return _repeated(words[1:-3], words[-1])
    plain: list[Word] = []
    for place, word in enumerate(words):
        following = words[place + 1 : place + 3]
        if word.sort is not Sort.BRACKET:
            plain.append(word)
        elif word.text == "(":
            if plain and len(following) == 2 and _is_small(following[0]) and following[1].text == ")":
                plain.append(word._replace(sort=Sort.TIMES, text="x"))
        elif following and following[0].start > word.end and _ends_a_counter(plain, following):
            plain.append(word._replace(sort=Sort.JOIN))
    return plain


def _ends_a_counter(before: list[Word], following: list[Word]) -> bool:
    """So that in 9-1 (wounded) 8-0 the wound stays with the 9-1."""
    return bool(before) and before[-1].text in vocabulary.STATES and following[0].sort is not Sort.TIMES


def _repeated(words: list[Word], count: Word) -> list[Word]:
    repeated = [*_without_brackets(words), count._replace(sort=Sort.JOIN)] * int(count.text)
    if len(repeated) > _MOST_WORDS:
        raise BadInput("Those brackets multiply to too many counters: write each count out.")
    return repeated


def _is_small(word: Word) -> bool:
    return word.sort is Sort.NUMBER and word.text.isdigit() and 0 < float(word.text) < SMALLEST_CALIBRE


class _Cutter:
    def __init__(self, words: list[Word], trays: Trays) -> None:
        self.words, self._trays = list(words), trays

    def next_phrase(self) -> Phrase:
        phrase = Phrase()
        while self.words and not phrase.name and not self._ends_without_name(phrase):
            if phrase.count is None and self._at_count():
                phrase.count = self.words.pop(0)
                self._skip(Sort.TIMES)
            elif self._at_leaders_name():
                del self.words[:2]
            elif self._at_rank():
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
        return any(word in vocabulary.KINDS for word in phrase.said) and not (
            self.words[0].sort is Sort.STRENGTH or self._only_remarks(self.words)
        )

    def _at_count(self) -> bool:
        first, *rest = self.words
        if first.sort is not Sort.NUMBER:
            if first.text in ("a", "an") and rest and rest[0].text in vocabulary.NUMBERS:  # A pair of LMG.
                del self.words[0]
            return first.text in vocabulary.NUMBERS and bool(rest)
        if float(first.text) >= SMALLEST_CALIBRE and [word.sort for word in rest] == [Sort.TIMES, Sort.NUMBER]:
            return False  # 50 x2 is two mortars.
        if not rest or rest[0].sort is Sort.TIMES or float(first.text) < SMALLEST_CALIBRE:
            return True
        following = next((word for word in rest if not self._is_remark(word)), None)
        if following is None:
            a_leader = self._trays.leaders_written_as(first.text) and "cvp" not in (word.text for word in rest)
            return not (a_leader or self._trays.answering_to([word.text for word in self.words]))
        # Two figures before a squad may be a count, but three never are.
        return following.sort is Sort.STRENGTH and len(first.text) < 3 and following is rest[0]

    def _at_leaders_name(self) -> bool:
        first, *rest = self.words
        is_name = bool(rest) and rest[0].text.isalpha() and not self._is_remark(rest[0])
        leader = any(word.sort is Sort.STRENGTH for word in rest[1:2]) or len(rest) == 1
        return first.text in vocabulary.RANKS and is_name and leader and not self._trays.answering_to([rest[0].text])

    def _at_rank(self) -> bool:
        first, *rest = self.words
        return first.text in vocabulary.RANKS and bool(rest) and rest[0].sort is Sort.STRENGTH

    def _name_length(self) -> int:
        """How many of the next words make the longest name that the trays know."""
        if self.words[0].sort in (Sort.STRENGTH, Sort.QUOTED):
            return 1
        texts = [word.text for word in self.words]
        length = 0
        while length < len(texts) and self._trays.answering_to(texts[: length + 1]):
            length += 1
        if not length and self._trays.leaders_written_as(texts[0]) and self._only_remarks(self.words[1:]):
            return 1
        if length == 1 and _is_small(self.words[0]):  # The 2 of SdKfz 2 is no name by itself.
            return 0
        if length == 1 < len(texts) and self._is_remark(self.words[0]):  # The "inf" of "inf squad".
            return 0
        return length if length and not self._part_of_something_else(length) else 0

    def _part_of_something_else(self, length: int) -> bool:
        """PzKpfw IVH must not be read as some PzKpfw, nor 81 AT as a mortar and an AT Gun."""
        following = self.words[length] if length < len(self.words) else None
        if following is None or following.sort in (Sort.STRENGTH, Sort.TIMES) or self._is_remark(following):
            return False
        if following.start <= self.words[length - 1].end:
            return True
        if _is_small(following) or (following.text in vocabulary.NUMBERS and self.words[length + 1 :]):
            return False
        rest = _Cutter(self.words[length:], self._trays)
        next_length = rest._name_length()
        names = (self.words[:length], rest.words[:next_length])
        return not (rest._at_count() and rest.words[1:]) and any(map(_is_fragment, names))

    def _unknown_words(self) -> list[Word]:
        taken = [self.words.pop(0)]
        while self.words and not self._at_end_of_name():
            taken.append(self.words.pop(0))
        return taken

    def _at_end_of_name(self) -> bool:
        sorts = [word.sort for word in self.words]
        counts_the_next = sorts[:2] == [Sort.NUMBER, Sort.TIMES] and sorts[2:] not in ([], [Sort.NUMBER])
        return sorts[0] in (Sort.STRENGTH, Sort.TIMES) or counts_the_next or self._only_remarks(self.words)

    def _take_what_follows(self, phrase: Phrase) -> None:
        while self.words:
            sorts = [word.sort for word in self.words]
            if phrase.count is None and sorts[:2] == [Sort.TIMES, Sort.NUMBER]:
                _, phrase.count, *self.words = self.words
            elif phrase.count is None and sorts == [Sort.NUMBER, Sort.TIMES]:
                phrase.count, self.words = self.words[0], []
            elif phrase.name and phrase.count is None and sorts == [Sort.NUMBER]:
                phrase.trailing = self.words.pop()
            elif phrase.name and self._at_leaders_name():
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
        if not self._is_remark(word) or word.text == "cvp" or (word.text == "inf" and self._name_length() > 1):
            return False
        if word.text in _PERSONAL:
            return self._is_of_its_kind(phrase, word.text, rest)
        return word.text in vocabulary.IDLE_WORDS or self._only_remarks(rest) or rest[0].sort is Sort.TIMES

    def _is_of_its_kind(self, phrase: Phrase, said: str, rest: list[Word]) -> bool:
        if not phrase.name or phrase.name[0].sort is not Sort.STRENGTH:
            return [word.sort for word in phrase.name] == [Sort.NUMBER] and said in ("leader", "al", "commissar")
        if not rest or rest[0].sort is not Sort.STRENGTH:
            return True
        kinds = vocabulary.KINDS.get(said, ())
        return any(counter.kind in kinds for counter in self._trays.with_strength(phrase.name[0].text))

    def _is_remark(self, word: Word) -> bool:
        text = word.text
        return word.sort is Sort.NAME and bool(
            text in _REMARKS or text in vocabulary.NATIONS or self._trays.nationality_of(text)
        )

    def _only_remarks(self, words: list[Word]) -> bool:
        return all(map(self._is_remark, words))

    def _skip(self, sort: Sort) -> None:
        if self.words and self.words[0].sort is sort:
            del self.words[0]


def _is_fragment(name: list[Word]) -> bool:
    """Too little to be a whole name, when another name stands right beside it."""
    is_a_calibre = all(word.text.rstrip("l").isdigit() for word in name)
    return is_a_calibre or all(word.text in vocabulary.GENERAL_WORDS for word in name)
