"""Brackets in a list of counters, which may multiply what they hold, give a count, or only set words apart."""

from plcompanion.asl.reader import vocabulary
from plcompanion.asl.reader.words import Sort, Word
from plcompanion.engine.basics.errors import BadInput

_MOST_WORDS = 1000


def without_brackets(words: list[Word]) -> list[Word]:
    """Multiplies out 2x (4-6-7 + LMG), and reads (2) as a count."""
    sorts = [word.sort for word in words]
    if sorts[:3] == [Sort.NUMBER, Sort.TIMES, Sort.BRACKET] and words[-1].text == ")" and words[0].is_small_number:
        return _repeated(words[3:-1], words[0])
    if sorts[-3:] == [Sort.BRACKET, Sort.TIMES, Sort.NUMBER] and words[0].text == "(" and words[-1].is_small_number:
        return _repeated(words[1:-3], words[-1])
    plain: list[Word] = []
    for place, word in enumerate(words):
        following = words[place + 1 : place + 3]
        if word.sort is not Sort.BRACKET:
            plain.append(word)
        elif word.text == "(":
            if plain and len(following) == 2 and following[0].is_small_number and following[1].text == ")":
                plain.append(word._replace(sort=Sort.TIMES))
        elif following and following[0].start > word.end and _ends_a_counter(plain, following):
            plain.append(word._replace(sort=Sort.JOIN))
    return plain


def _ends_a_counter(before: list[Word], following: list[Word]) -> bool:
    """So that in 9-1 (wounded) 8-0 the wound stays with the 9-1."""
    return bool(before) and before[-1].text in vocabulary.STATES and following[0].sort is not Sort.TIMES


def _repeated(words: list[Word], count: Word) -> list[Word]:
    repeated = [*without_brackets(words), count._replace(sort=Sort.JOIN)] * int(count.text)
    if len(repeated) > _MOST_WORDS:
        raise BadInput("Those brackets multiply to too many counters: write each count out.")
    return repeated
