"""Cuts what was typed into words, each in its one spelling and with its place in the text."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from plcompanion.asl.counters import NOWHERE, Whereabouts
from plcompanion.asl.levels import LEVEL, level_in
from plcompanion.asl.reader import vocabulary
from plcompanion.engine.basics.spelling import plain

SMALLEST_CALIBRE = 20
"""A bare number below this, before a weapon, is how many there are."""


class Sort(Enum):
    STRENGTH = auto()
    """A MMC's three figures or a leader's two, as the counter prints them."""
    NUMBER = auto()
    """It may be a count, a CVP total or part of a name."""
    NAME = auto()
    QUOTED = auto()
    TIMES = auto()
    JOIN = auto()
    BRACKET = auto()


class Word(NamedTuple):
    sort: Sort
    text: str
    start: int
    end: int

    @property
    def is_small_number(self) -> bool:
        return self.sort is Sort.NUMBER and self.text.isdigit() and 0 < float(self.text) < SMALLEST_CALIBRE


_SMOKE = r"(?:[¹²³⁴⁵]|\^[0-9]|\([0-9]\))?"
_BARE_STRENGTH = rf"(?!149/[0-9])(?<!kfz\ )(?<!kfz)[1-8]{_SMOKE}[2-6][6-9](?![0-9]|\ ?[cm]m(?!g)|l{{1,2}}\b|\ ?c?vp)"
"""Not the calibre of a Gun, as in 149/35 or 128L, nor the number of a SdKfz."""
_HALF = r"(?:\ ?½|[\ -]1/2|\.5)"
_HEX = r"[0-9]{0,2}([a-z])[a-z]?[0-9]{1,2}\b"
_SURE_HEXROW = r"(?:[0-9]{2}[a-ln-su-wyz]|[0-9]{1,2}(?:aa|bb|cc|dd|ee|ff|gg))"
"""With its board. Not as in 2M4, 12T3 or 10x8, which may be so many of a counter."""
_HEX_FOLLOWS = rf"\bin\ |@\ ?|(?<![\w./+-])(?={_SURE_HEXROW}(?:10|[0-9])(?![\w/+-]))"
IN_A_HEX = rf"(?:{_HEX_FOLLOWS})(?:hex\ )?(?P<hex>(?:[0-9]{{1,2}}[ab]?)?[a-z]{{1,2}}[0-9]{{1,2}})\b"
IN_A_HEX += rf"(?:[\ (]+{LEVEL}\)?)?(?:\ ?\#(?P<piece>p[0-9]+))?"
"""The app adds the id of a piece itself, when the players pick one of several in a hex."""
BARE_W = r"(?<=\ )(?<!ca\ )(?<!facing\ )w(?=\ +(?!x\ ?[0-9]|in\ )[\w.])"
"""For "with", where it is neither a facing nor the end of a name."""
_PIECES = re.compile(
    rf"""
      (?P<nothing>^\ *[0-9]{{1,2}}[.)]\ (?=.*\w)|{IN_A_HEX}|\b(?:[oi]n\ )?turn\ ?[0-9]{{1,2}}\b
        |'s\b|'d\b|(?!->)[\s.:*•·'=-]|\[|\])
    | (?P<strength>[0-9]{_SMOKE}(?P<dash>\ ?-\ ?|[/.])[0-9](?P=dash)(?:10|[0-9])(?![0-9])|{_BARE_STRENGTH}
        |[1-8]\ [2-6]\ [6-9](?![0-9+-]))
    | (?P<ton>[13]/4|[¼¾]|[0-9]{_HALF}?)[\ -]?(?:ton|tonner|t(?![\ -]?[0-9]{{2}}\b))s?\b
    | (?P<grade>(?:10|[6-9])\ ?(?:[-+/]|neg)\ ?[0-3](?![0-9]))
    | (?P<cm>[0-9]{{1,2}}(?:[.,][0-9]{{1,2}})?)\ ?cm
    | (?P<pdr>[0-9]{{1,2}})[\ -]?(?:pounder|pdr|pd|pr|lbr|lb)s?\b
    | (?P<cwt>[0-9]{{1,2}})[\ -]?cwt\b
    | (?P<inch>[0-9](?:\.[0-9])?)(?:[\ -]?(?:inch\b|in\b(?!\ {_HEX}))|")
    | (?P<fifty>50[\ -]?cal[a-z]*|(?<=\.)50(?<![0-9]\.50)(?![0-9]))
    | (?P<calibre>[0-9]{{2,3}})(?:\ ?mm(?!g)(?:s\b)?|\*(?![0-9]))
    | (?P<barrel>[0-9]{{2,3}}l{{1,2}})s?\b
    | (?P<model>m-?[0-9]{{1,2}}(?:a[0-9]|(?![0-9]))|[0-9]{{2,3}}/(?!{_BARE_STRENGTH})[0-9]{{1,2}}(?![0-9+-]))
    | (?P<number>[0-9]+(?:{_HALF}(?![0-9])|\.[0-9]+)?|½)(?P<star>\ ?\*(?=\ ?\w))?
    | "(?P<quoted>[^"]+)"
    | (?P<wounded>(?<=[-+][0-3])\ ?\(w\))
    | (?P<origin>\([a-z]\))
    | (?P<crewless>w/o\ crew|without\ crew|no\ crew)
    | (?P<escaped>(?:(?:but|and|with)\ )?(?:the\ |its\ )?crew\ (?:surviv(?:ed|es|al)|escape[ds]|bail(?:ed|s)(?:\ out)?
        |got\ out|ok)\b)
    | (?P<arrow>-?>|→)
    | (?P<join>w/|{BARE_W}|[+/&,|]|and\b)
    | (?P<bracket>[()])
    | (?P<letters>[^\W0-9_]+)
    | (?P<stray>.)
    """,
    re.VERBOSE,
)
_ROMAN = {"1": "i", "2": "ii", "3": "iii", "4": "iv", "5": "v", "6": "vi"}
_RUN_TOGETHER = re.compile(
    r"(pz[a-z]*?|panzer|mk|mark)?(iii|ii|iv|vi|v)([a-hj-n])?|(dm|ss)([a-z]{2,})|([ecg])(sq|hs)", re.ASCII
)


def lowered(text: str) -> str:
    """Letter for letter, so that a place in it is the same place in what was typed."""
    return "".join(letter.lower()[0] for letter in plain(text).replace("\t", " "))


def place_in(text: str) -> Whereabouts:
    """With its hex as it was typed. With two hexes, neither is taken."""
    places = list(re.finditer(IN_A_HEX, lowered(text)))
    if len(places) != 1:
        return NOWHERE
    return Whereabouts(places[0]["piece"] or "", text[slice(*places[0].span("hex"))], level_in(places[0]))


def words_of(text: str, names: Collection[str] = (), offset: int = 0) -> list[Word]:
    """`names` are the words of the counters' own names, whose plurals are known too."""
    cut: list[Word] = []
    for found in _PIECES.finditer(lowered(text)):
        if not (cut and _is_plural_ending(text[found.start() : found.end()], found.start(), cut[-1])):
            cut += _cut(found, names)
    return [word._replace(start=word.start + offset, end=word.end + offset) for word in _respelled(cut)]


def _is_plural_ending(typed: str, start: int, before: Word) -> bool:
    """As in 467s and M4A3(105)s. The capital of KV-1S is a part of its name."""
    return start == before.end and (typed == "s" or (typed == "S" and before.sort is Sort.STRENGTH))


def _cut(found: re.Match[str], names: Collection[str]) -> Iterator[Word]:
    def word(sort: Sort, text: str) -> Word:
        return Word(sort, text, *found.span())

    if found["strength"]:
        yield word(Sort.STRENGTH, "-".join(re.findall("10$|[0-9]", re.sub(_SMOKE, "", found[0]))))
    elif found["grade"]:
        yield word(Sort.STRENGTH, re.sub("neg|/", "-", found[0].replace(" ", "")).replace("+0", "-0"))
    elif found["cm"]:
        yield word(Sort.NAME, f"{float(found['cm'].replace(',', '.')) * 10:g}")
    elif unit := next((unit for unit in ("pdr", "cwt", "inch", "ton") if found[unit]), ""):
        yield word(Sort.NAME, re.sub(_HALF, ".5", found[unit]).replace("¼", "1/4") + unit)
    elif found["fifty"]:
        has_its_point = found.string[: found.start()].endswith(".")
        yield Word(Sort.NAME, "50cal", found.start() - 1 if has_its_point else found.start(), found.end())
    elif name := found["calibre"] or found["barrel"] or found["model"] or found["origin"]:
        yield word(Sort.NAME, name.replace("-", ""))
    elif found["number"]:
        yield word(Sort.NUMBER, re.sub(f"{_HALF}$", ".5", found["number"]))
        if found["star"]:
            yield word(Sort.TIMES, "x")
    elif found["quoted"]:
        yield word(Sort.QUOTED, found["quoted"])
    elif found["wounded"]:
        yield word(Sort.NAME, "wounded")
    elif found["crewless"]:
        yield word(Sort.NAME, "abandoned")
    elif found["escaped"]:  # It scores as an Abandoned vehicle does, and is surely lost.
        yield from (word(Sort.NAME, "abandoned"), word(Sort.NAME, vocabulary.BAILED_OUT))
    elif found["arrow"]:
        yield word(Sort.NAME, "reduced")
    elif found["join"]:
        yield word(Sort.JOIN, found[0])
    elif found["bracket"]:
        yield word(Sort.BRACKET, found[0])
    elif found["letters"]:
        yield from _letters(found, names)
    elif found["stray"]:
        yield word(Sort.NAME, found[0])


def _letters(found: re.Match[str], names: Collection[str]) -> Iterator[Word]:
    """Parts such runs as 2xLMG, LMGx2, dmMMG and PzIIIH."""
    letters, (start, end), text = found[0], found.span(), found.string

    def known(word: str) -> bool:
        return word in vocabulary.WORDS or word in names

    after_number, before_number = text[:start].rstrip()[-1:].isdigit(), text[end:].lstrip()[:1].isdigit()
    if letters[0] == "x" and (letters == "x" or after_number):
        yield Word(Sort.TIMES, "x", start, start + 1)
        letters, start = letters[1:], start + 1
    times = letters.endswith("x") and before_number and not known(letters)
    letters, end = letters[: len(letters) - times], end - times
    stems = (letters, letters.removesuffix("s"), letters.removesuffix("es"))
    parts = [next((stem for stem in stems if len(stem) > 1 and (known(stem) or _is_model(stem))), letters)]
    if not (len(letters) < 3 or parts[0] in vocabulary.WORDS) and (run := _RUN_TOGETHER.fullmatch(parts[0])):
        parts = [part for part in run.groups() if part]
    yield from (Word(Sort.NAME, part, start, end) for part in parts if part)
    if times:
        yield Word(Sort.TIMES, "x", end, end + 1)


def _is_model(letters: str) -> bool:
    run = _RUN_TOGETHER.fullmatch(letters)
    return bool(run and run[2] and len(letters) > 2)


def _respelled(words: list[Word]) -> list[Word]:
    respelled: list[Word] = []
    while words:
        texts = tuple(word.text for word in words[: vocabulary.LONGEST_SPELLING])
        length = next((n for n in range(len(texts), 0, -1) if texts[:n] in vocabulary.SPELLINGS), 0)
        word, before = words[0], respelled[-1] if respelled else None
        if length:
            text = vocabulary.SPELLINGS[texts[:length]]
            word = Word(Sort.NAME, text, word.start, words[length - 1].end)
        elif before and before.sort is Sort.STRENGTH and _is_class_letter(words):
            word = word._replace(sort=Sort.NAME, text=vocabulary.CLASS_LETTERS[word.text])
        elif before and before.text in ("pz", "mark") and word.text in _ROMAN:
            word = word._replace(sort=Sort.NAME, text=_ROMAN[word.text])
        respelled.append(word._replace(sort=Sort.JOIN) if word.text == "with" else word)
        words = words[length or 1 :]
    return respelled


def _is_class_letter(words: list[Word]) -> bool:
    """A digit is a class only when it touches sq or hs. Otherwise it counts what follows."""
    first, *rest = words
    touches_kind = bool(rest) and rest[0].text in ("sq", "hs") and rest[0].start == first.end
    return first.text in vocabulary.CLASS_LETTERS and (first.text.isalpha() or touches_kind)
