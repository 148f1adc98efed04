"""Reads a list of counters, or of losses, as players write it."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NoReturn

from plcompanion.asl.counters import BEARERS, LEADERS, Counter, Kind, State, total_cvp
from plcompanion.asl.infantry import casualty_reduce
from plcompanion.asl.trays import vocabulary
from plcompanion.asl.trays.doubts import Rewording, Unclear
from plcompanion.asl.trays.matching import Matcher, spelled
from plcompanion.asl.trays.phrases import Phrase, phrases_of
from plcompanion.asl.trays.survivors import IsKnownAs, Mention
from plcompanion.asl.trays.trays import Trays
from plcompanion.asl.trays.words import Sort, Word, place_in, words_of
from plcompanion.engine.errors import BadInput
from plcompanion.engine.spelling import fold, squeeze
from plcompanion.engine.text import either

MOST_OF_A_KIND = 99
MOST_CVP = 999
ANY_KIND = tuple(Kind)
LIST_ITEM = re.compile(r"(?:\([^()\n]*\)|(?<![0-9x])[0-9],[0-9] ?cm|[^,;\n\r])+", re.IGNORECASE)
_COUNT = re.compile(
    r"(?P<before>\d{1,6}(?= ?x)|[1-9]\d?(?= )|[a-z]+(?= ))(?: ?x ?| )(?P<first>.+)"
    r"|(?P<last>.+?) ?\(?x ?(?P<after>\d{1,6})\)?",
    re.ASCII,
)
_NAMELESS = {"squad": (Kind.SQUAD, 2), "hs": (Kind.HALF_SQUAD, 1), "crew": (Kind.CREW, 2)}
"""Their CVP do not depend on their strength, so "3 squads and a HS" is a whole answer to what was lost."""
_CHANGES = ("captured", "reduced", "replaced")
_CARRYING = ("with", "w/", "w")
_SAY_NOTHING = vocabulary.IDLE_WORDS | {vocabulary.ONLY}
_OF_A_LOCATION = (State.ENCIRCLED, State.ISOLATED, State.SHORT_OF_AMMUNITION)
OWN_WORDS = "Your own words go in [square brackets]."


@dataclass(frozen=True)
class CounterList:
    counters: tuple[Counter, ...] = ()
    nameless: tuple[Counter, ...] = ()
    """Losses given only as a squad, HS or crew."""
    total: int = 0
    """CVP that were given as a figure."""
    survivors: tuple[Counter, ...] = ()
    """Those among losses that are only wounded, broken or the like."""

    @property
    def cvp(self) -> int:
        return self.total + total_cvp((*self.counters, *self.nameless))


def _nowhere(hex_name: str) -> Collection[str]:
    return ()


@dataclass(frozen=True)
class Known:
    """What both players know already of a side's counters. It settles some doubts, and raises others."""

    abandoned: Collection[str] = ()
    """The labels of vehicles of which one has no crew."""
    standing_in: Callable[[str], Collection[str]] = _nowhere
    """The labels of those that the position shows in a hex, as it was typed."""
    is_known_as: IsKnownAs | None = None
    """Without it, nobody is asked whether a wounded or broken counter was really lost."""


NOTHING_KNOWN = Known()
TakeItem = Callable[[re.Match[str], str], bool]
"""Given an item of a list and the nationality in force, it returns whether it has dealt with that item."""


def read_counters(
    trays: Trays,
    text: str,
    nationality: str = "",
    kinds: Collection[Kind] = ANY_KIND,
    *,
    printed: bool = False,
    known: Known = NOTHING_KNOWN,
    place: str = "",
) -> tuple[Counter, ...]:
    """A nationality, once named, holds for the rest of the list.

    `printed` is for the lists of a card. `place` is their hex, if it was given outside the text.
    """
    return _Reader(Matcher(trays, text, kinds, printed), nationality, known, place=place).read().counters


def read_standing(
    trays: Trays,
    text: str,
    nationality: str = "",
    kinds: Collection[Kind] = ANY_KIND,
    before: Sequence[Counter] = (),
    joined: int = 0,
) -> tuple[Counter, ...]:
    """Counters as they stand on the map: broken, malfunctioned and the like are kept too.

    Those `before` it in the stack are returned first, since the text may give them a state. It is `joined` to so many
    of the last of them by "with".
    """
    reader = _Reader(Matcher(trays, text, kinds, printed=False), nationality, standing=True)
    reader.follow(before, joined)
    return reader.read().counters


def read_eliminated(trays: Trays, text: str, known: Known, take_item: TakeItem) -> CounterList:
    """Counters, CVP totals, or some of each."""
    return _Reader(Matcher(trays, text, ANY_KIND, printed=False), "", known, losses=True).read(take_item)


def split_count(item: str) -> tuple[int, str]:
    """Parts "2x I1", "two trenches" or "Wire (x2)". The item is in small letters."""
    found = _COUNT.fullmatch(item)
    count = found and (found["before"] or found["after"])
    if not found or not count or not (count.isdigit() or count in vocabulary.NUMBERS):
        return 1, item
    number = vocabulary.NUMBERS.get(count) or int(count)
    _check_count(number, item)
    return number, found["first"] or found["last"]


def _check_count(count: float, item: str) -> None:
    """A half is allowed, for a squad."""
    if count % 0.5 or not 0 < count <= MOST_OF_A_KIND:
        raise BadInput(f"The count in {item!r} must be from 1 to {MOST_OF_A_KIND}.")


class _Reader:
    def __init__(
        self,
        matcher: Matcher,
        nationality: str,
        known: Known = NOTHING_KNOWN,
        *,
        losses: bool = False,
        standing: bool = False,
        place: str = "",
    ) -> None:
        self._matcher, self._trays, self._text = matcher, matcher.trays, matcher.text
        self._nationality, self._known, self._place = nationality, known, place
        self._losses, self._standing = losses, standing
        self._counters: list[Counter] = []
        self._nameless: list[Counter] = []
        self._total = 0
        self._item, self._item_start, self._joined = "", 0, 0
        self._unsummed: list[Counter] = []
        """Those of this item, since the last sum that was written in it."""
        self._mentions: list[tuple[int, int, Mention]] = []
        """Each with where it starts among the counters, and among the nameless."""

    def follow(self, before: Sequence[Counter], joined: int) -> None:
        self._counters, self._joined = list(before), joined

    def read(self, take_item: TakeItem | None = None) -> CounterList:
        faults: list[BadInput] = []
        for item in LIST_ITEM.finditer(self._text):
            try:
                self._read_item(item, take_item)
            except BadInput as fault:
                faults.append(fault)
                if isinstance(fault, Unclear):
                    fault.about = self._text
        if faults and self._matcher.printed:  # A card's author is told everything at once.
            raise BadInput(" ".join(dict.fromkeys(map(str, faults))))
        if faults:
            raise faults[0]
        survivors = self._take_out_survivors() if self._losses else ()
        return CounterList(tuple(self._counters), tuple(self._nameless), self._total, survivors)

    def _read_item(self, item: re.Match[str], take_item: TakeItem | None) -> None:
        """In "467 and LMG in 2Z5" both are there."""
        self._item, self._unsummed, first = item[0].strip(), [], len(self._counters)
        self._item_start = first - self._joined
        if take_item and take_item(item, self._nationality):
            named = (self._trays.nationality_of(word.text) for word in reversed(self._words(item)))
            self._nationality = next(filter(None, named), self._nationality)
            self._begin_mention()
            return
        place, level = ("", None) if self._matcher.printed else place_in(self._item)
        where = place or self._place
        self._matcher = replace(self._matcher, there=self._known.standing_in(where) if where else ())
        if not self._take_whole_name():
            for phrase in phrases_of(self._words(item), self._trays):
                self._take(phrase)
        if place:
            self._counters[first:] = [replace(each, hex=place, level=level) for each in self._counters[first:]]

    def _words(self, item: re.Match[str]) -> list[Word]:
        words = words_of(item[0], self._trays.name_words, item.start())
        respelled = vocabulary.KEPT_ON_THE_POSITION if self._standing else {}
        return [word._replace(text=respelled.get(word.text, word.text)) for word in words]

    def _begin_mention(self) -> None:
        self._mentions.append((len(self._counters), len(self._nameless), Mention()))

    def _take_out_survivors(self) -> tuple[Counter, ...]:
        survivors: list[Counter] = []
        lost, nameless = [], []
        ends = [*(each[:2] for each in self._mentions[1:]), (len(self._counters), len(self._nameless))]
        for (first, first_nameless, mention), (end, nameless_end) in zip(self._mentions, ends, strict=False):
            named, unnamed = self._counters[first:end], self._nameless[first_nameless:nameless_end]
            mention.counters = [*named, *unnamed]
            if left := mention.survivors(self._text, self._known.is_known_as):
                survivors += left[: len(named)]
            else:
                lost += named
                nameless += unnamed
        self._counters, self._nameless = lost, nameless
        return tuple(survivors)

    def _take_whole_name(self) -> bool:
        """A card or the players may give a counter any name at all, so that is tried before the words are parted."""
        if not (self._matcher.printed or self._trays.own_names):
            return False
        for count, name in self._ways_to_count():
            found = self._trays.named(name) or self._trays.named(name.removesuffix("s"))
            found = [each for each in found if each.nationality == self._nationality] or found
            found = [each for each in found if each.label not in self._known.abandoned]
            if len(found) == 1 and (self._matcher.printed or squeeze(found[0].name) in self._trays.own_names):
                self._begin_mention()
                self._counters += found * count
                return True
        return False

    def _ways_to_count(self) -> Iterator[tuple[int, str]]:
        yield 1, fold(self._item)
        if re.search(r"x ?[0-9]|^[0-9]+ ?x|^[0-9] ", fold(self._item)):
            with suppress(BadInput):  # The 467 of "467 x2" is no count.
                yield split_count(fold(self._item))

    def _take(self, phrase: Phrase) -> None:
        named = self._named_nationality(phrase)
        if change := next((word for word in _CHANGES if word in phrase.said), ""):
            raise BadInput(f"{self._item!r} does not fit here: name one counter with {change} only among losses.")
        kinds = [word for word in phrase.said if word in vocabulary.KINDS]
        is_carried = phrase.joiner in _CARRYING and not self._is_a_unit(phrase)
        if not self._mentions or ((phrase.name or kinds or phrase.count) and not is_carried):
            self._begin_mention()
        self._mentions[-1][2].phrases.append(phrase)
        if "cvp" in phrase.said or not (phrase.name or kinds):
            self._take_bare(phrase)
        elif not phrase.name and kinds == ["crew"] and self._follows(phrase, Kind.AFV, Kind.VEHICLE):
            if phrase.adjacent:
                raise BadInput(f"For the crew alone write {self._counters[-1].crew_cvp} CVP, and for both the vehicle.")
        elif not phrase.name and self._losses and kinds[0] in _NAMELESS and not self._matcher.is_settled(phrase):
            self._take_nameless(phrase, kinds[0])
        else:
            self._take_counter(phrase, named)

    def _is_a_unit(self, phrase: Phrase) -> bool:
        """The 9-1 of "467 with 9-1" has a fate of his own, where a weapon or an armor leader has not."""
        return any(word.sort is Sort.STRENGTH for word in phrase.name) and not self._follows(phrase, Kind.AFV)

    def _named_nationality(self, phrase: Phrase) -> str:
        named = ""
        for word in phrase.remarks:
            if nationality := self._trays.nationality_of(word.text):
                named = self._nationality = nationality
            elif word.text in vocabulary.NATIONS:
                whose = " or ".join(self._trays.nationalities)
                raise BadInput(f"These are {whose} counters, so {self._text[word.start : word.end]!r} does not fit.")
        return named

    def _follows(self, phrase: Phrase, *kinds: Kind) -> bool:
        return bool((phrase.joiner or phrase.adjacent) and self._counters) and self._counters[-1].kind in kinds

    def _take_counter(self, phrase: Phrase, named: str) -> None:
        matcher, preferred = self._matcher, self._nationality
        if self._follows(phrase, *ANY_KIND):
            preferred = preferred or self._counters[-1].nationality
        if self._follows(phrase, Kind.AFV) and not matcher.printed:  # The 9-2 of "Sherman with 9-2" is its commander.
            matcher = replace(matcher, kinds=[kind for kind in matcher.kinds if kind not in LEADERS])
        try:
            counter = matcher.counter(phrase, preferred, named)
        except Unclear as unclear:
            raise self._or_a_total(unclear, phrase) from None
        self._ask_whose_state(phrase, counter)
        if counter.label in self._known.abandoned and not {"abandoned", "other", "immobile"} & set(phrase.said):
            self._ask_if_abandoned(phrase, counter)
        whole, half = self._how_many(phrase, counter)
        two_squads = counter.kind is Kind.SQUAD and self._counters[-2:-1] == self._counters[-1:] != []
        if phrase.joiner == "/" and two_squads and self._follows(phrase, Kind.SQUAD) and not phrase.count:
            raise BadInput(f"{self._item!r} does not say how many there are of each: give each squad its own count.")
        counters = [counter] * whole
        if half:
            counters.append(self._half_of(counter))
        if phrase.name and phrase.name[0].text == "1-3-8":
            counters = [each.given(State.WOUNDED) for each in counters]
        first = len(self._counters)
        self._counters += counters
        self._give_states(phrase, first)
        self._unsummed += self._counters[first:]

    def _give_states(self, phrase: Phrase, first: int) -> None:
        """The phrase's own counters, if it has any, start at `first`."""
        for word in (each for each in phrase.remarks if each.text in vocabulary.STATES):
            for at in self._bearers(word, phrase, first):
                state = vocabulary.state_meant(word.text, self._counters[at].kind)
                assert state
                if state is not State.DESPERATE:
                    self._counters[at] = self._counters[at].given(state)
                elif self._standing:
                    self._counters[at] = self._counters[at].given(state, State.BROKEN)

    def _bearers(self, word: Word, phrase: Phrase, first: int) -> Sequence[int]:
        """A state that comes last goes back to the nearest that can have it: the BU of "Sherman with 9-1 BU"."""
        counters, state = self._counters, vocabulary.STATES[word.text]
        own = range(first, len(counters))
        if own and _can_bear(counters[first], word):
            return own
        leads = bool(phrase.name) and word.start <= phrase.name[0].start
        earlier = range(0 if leads else first)[self._item_start if own else 0 :]
        able = [at for at in earlier if _can_bear(counters[at], word)]
        if state in _OF_A_LOCATION and (free := [at for at in able if State.PRISONER not in counters[at].states]):
            return free
        if able:
            return list(takewhile(lambda at: counters[at] == counters[able[-1]], range(able[-1], -1, -1)))
        if state is State.DISMANTLED and not self._standing:
            return ()
        raise BadInput(f"The {counters[-1].name} cannot be {state}: write that before the counter that is.")

    def _ask_whose_state(self, phrase: Phrase, counter: Counter) -> None:
        """Either leader of "9-1 wounded 8-1" may be the wounded one."""
        if not (phrase.adjacent and self._counters and phrase.remarks):
            return
        word, before = phrase.remarks[0], self._counters[-1]
        state = vocabulary.STATES.get(word.text)
        leads = all(word.start < each.start for each in (*phrase.name, *filter(None, (phrase.count,))))
        if state and leads and {before.kind, counter.kind} <= set(BEARERS[state]):
            cuts = {f"The {before.name} before it": word.end, f"The {counter.name} after it": word.start}
            raise Unclear(
                f"Which is {self._text[word.start : word.end]}? Put a comma between the two counters.",
                (Rewording(meaning, self._with_comma(at)) for meaning, at in cuts.items()),
            )

    def _with_comma(self, place: int) -> str:
        return f"{self._text[:place].rstrip()}, {self._text[place:].lstrip()}"

    def _ask_if_abandoned(self, phrase: Phrase, counter: Counter) -> NoReturn:
        start, hull = phrase.span[0], counter.cvp - counter.crew_cvp
        readings = {
            "The Abandoned one" + f": {hull} CVP" * self._losses: "abandoned ",
            "Another, with its crew" + f": {counter.cvp} CVP" * self._losses: "other ",
        }
        raise Unclear(
            f"One {counter.name} is Abandoned, and its crew was scored then: write abandoned or other before it.",
            (Rewording(meaning, self._text[:start] + word + self._text[start:]) for meaning, word in readings.items()),
        )

    def _or_a_total(self, unclear: Unclear, phrase: Phrase) -> Unclear:
        """Three digits that are no counter of this side's may have been meant as CVP."""
        if not (self._losses and self._item.isdigit()) or self._trays.with_strength(phrase.name[0].text):
            return unclear
        (start, end), total = phrase.span, f"{self._item} CVP"
        as_total = Rewording(total, self._text[:start] + total + self._text[end:])
        return Unclear(f"{unclear} A total that large is written {total}.", (*unclear.rewordings, as_total))

    def _take_nameless(self, phrase: Phrase, word: str) -> None:
        def nameless(name: str) -> Counter:
            kind, cvp = _NAMELESS[name]
            return Counter(self._trays.counters[0].nation, "HS" if name == "hs" else name, kind, cvp)

        whole, half = self._how_many(phrase, nameless(word))
        if half and word != "squad":
            self._half_of(nameless(word))
        counters = [nameless(word)] * whole + [nameless("hs")] * half
        self._nameless += counters
        self._unsummed += counters

    def _how_many(self, phrase: Phrase, counter: Counter) -> tuple[int, bool]:
        """A whole number, and whether there is a half too."""
        if phrase.trailing and (self._losses or phrase.adjacent):
            self._ask_of_trailing(phrase.trailing, phrase, counter)
        word = phrase.count or phrase.trailing
        count = (vocabulary.NUMBERS.get(word.text) or float(word.text)) if word else 1
        _check_count(count, self._item)
        return int(count), bool(count % 1)

    def _half_of(self, counter: Counter) -> Counter:
        if (half := casualty_reduce(counter)) is None:
            raise BadInput(f"Only squads come in halves, so the count in {self._item!r} must be a whole number.")
        return half

    def _ask_of_trailing(self, number: Word, phrase: Phrase, counter: Counter) -> NoReturn:
        name = self._trays.short(counter.label)
        readings = {f"{number.text}x {name}": f" x{number.text}"}
        if self._losses:
            readings[f"{name} and {number.text} CVP"] = f", {number.text} CVP"
        start, end = len(self._text[: number.start].rstrip()), number.end
        raise Unclear(
            f"The {number.text} after {name} could mean {either(list(readings))}: write x or a comma before it.",
            (Rewording(meaning, self._text[:start] + text + self._text[end:]) for meaning, text in readings.items()),
        )

    def _take_bare(self, phrase: Phrase) -> None:
        """A number, or words such as "wounded" that stand after a comma."""
        number = phrase.count
        if phrase.name or (number and (number.sort is not Sort.NUMBER or "x" in self._after(number))):
            raise BadInput(f"{self._item!r} is neither a counter nor a number of CVP.")
        remarks = [word for word in phrase.said if not self._trays.nationality_of(word)]
        if "cvp" not in remarks and (remarks if number else vocabulary.ANY_COUNTER.intersection(remarks)):
            raise BadInput(f"{self._item!r} does not say which counter: name it, as in {self._example()}, or give CVP.")
        if number is None:
            if any(word in vocabulary.STATES for word in phrase.said) and self._counters:
                self._give_states(phrase, len(self._counters))
            elif self._standing:
                raise BadInput(f"{self._item!r} names no counter. {OWN_WORDS}")
            elif not all(word in _SAY_NOTHING or self._trays.nationality_of(word) for word in phrase.said):
                raise BadInput(f"{self._item!r} names no counter.")
            return
        leaders = [] if "cvp" in phrase.said else self._trays.leaders_written_as(number.text)
        if leaders and not self._losses:
            self._take_counter(replace(phrase, name=[number], count=None), "")
        elif self._losses and phrase.adjacent and self._unsummed and not leaders:
            self._check_sum(number, plainly="cvp" in phrase.said)
        elif self._losses:
            on_foot = [each for each in leaders if each.kind in LEADERS]
            self._take_total(number, on_foot, plainly="cvp" in phrase.said)
        else:
            raise BadInput(f"{self._item!r} is not a counter: name it, as in {self._example()}.")

    def _check_sum(self, number: Word, *, plainly: bool) -> None:
        """In "467 (2 CVP)" the figure says what the counter is worth, and adds nothing."""
        worth, self._unsummed = total_cvp(self._unsummed), []
        if not plainly:
            raise BadInput(f"The {number.text} in {self._item!r} is unclear: write each count first, with commas.")
        if number.text != str(worth):
            raise BadInput(
                f"The app makes that {worth} CVP, not {number.text}: put a comma before CVP to add, or give them alone."
            )

    def _take_total(self, number: Word, leaders: list[Counter], *, plainly: bool) -> None:
        negative = self._text[: number.start].endswith(("-", "−", "–"))
        if negative or not number.text.isdigit() or len(number.text) > len(str(MOST_CVP)):
            raise BadInput(f"CVP must be a whole number from 0 to {MOST_CVP} (2.2).")
        if self._text[number.end :].startswith(("-", "−", "–")) and not plainly:
            raise BadInput(f"{self._item!r} is not a whole counter: finish it, or write {number.text} CVP.")
        if not plainly and (leaders or len(number.text) > 2):
            names = [*(spelled(self._trays, each) for each in leaders), f"{int(number.text)} CVP"]
            message = f"{number.text!r} could be {either(names)}: say which."
            if not leaders:
                message = f"There is no counter {number.text!r}: for a total that large, write {names[0]}."
            texts = (self._text[: number.start] + name + self._text[number.end :] for name in names)
            raise Unclear(message, map(Rewording, names, texts))
        self._total += int(number.text)

    def _after(self, word: Word) -> str:
        return self._text[word.end :].lstrip()[:1].lower().replace("×", "x")

    def _example(self) -> str:
        fitting = [each for each in self._trays.counters if each.kind in self._matcher.kinds]
        usual = [each for each in fitting if each.label in self._trays.usual]
        return self._trays.short((usual or fitting or self._trays.counters)[0].label)


def _can_bear(counter: Counter, word: Word) -> bool:
    state = vocabulary.state_meant(word.text, counter.kind)
    return state is not None and counter.kind in BEARERS[state]
