"""Reads a list of counters, or of losses, as players write it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import field, replace
from typing import NoReturn

from plcompanion.asl.counters import ANY_KIND, LEADERS, NOWHERE, PERSONNEL, VEHICLES, Counter, Kind, State, total_cvp
from plcompanion.asl.infantry import casualty_reduce
from plcompanion.asl.reader import vocabulary
from plcompanion.asl.reader.armor_leaders import is_called_infantry, leader_named_with
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.counts import check_count, split_count
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.hex_doubts import ask_if_hex, or_a_hex
from plcompanion.asl.reader.matching import Matcher, spelled
from plcompanion.asl.reader.phrases import Phrase, phrases_of
from plcompanion.asl.reader.states import ask_if_noted, ask_whose_state, give_states
from plcompanion.asl.reader.survivors import IsKnownAs, Mention
from plcompanion.asl.reader.totals import check_sum, or_a_total, read_total
from plcompanion.asl.reader.words import IN_A_HEX, Sort, Word, lowered, place_in, words_of
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import fold, squeeze
from plcompanion.engine.basics.text import either

_LIST_ITEM = re.compile(r"(?:\([^()\n]*\)|(?<![0-9x])[0-9],[0-9] ?cm|[^,;\n\r])+", re.IGNORECASE)
_AND_AFTER_A_HEX = re.compile(rf"{IN_A_HEX}\s*(?P<joiner>\band\b|&|\+|\bplus\b)")
_NAMELESS = {"squad": (Kind.SQUAD, 2), "hs": (Kind.HALF_SQUAD, 1), "crew": (Kind.CREW, 2)}
"""Their CVP do not depend on their strength, so "3 squads and a HS" is a whole answer to what was lost."""
_CHANGES = ("captured", "reduced", "replaced")
_CARRYING = ("with", "w/", "w")
_SAY_NOTHING = vocabulary.IDLE_WORDS | {vocabulary.ONLY}
OWN_WORDS = "Your own words go in [square brackets]."


@immutable
class CounterList:
    counters: tuple[Counter, ...] = ()
    nameless: tuple[Counter, ...] = ()
    """Losses given only as a squad, HS or crew."""
    total: int = 0
    """CVP that were given as a figure."""
    survivors: tuple[Counter, ...] = ()
    """Those among losses that are only wounded, broken or the like."""
    bailed_out: tuple[int, ...] = ()
    """The place among the counters of each vehicle whose crew survived."""

    @property
    def cvp(self) -> int:
        return self.total + total_cvp((*self.counters, *self.nameless))


def _nowhere(hex_name: str) -> Collection[str]:
    return ()


@immutable
class KnownCounters:
    """What both players know already of a side's counters. It settles some doubts, and raises others."""

    noted: Mapping[str, State] = field(default_factory=dict)
    """By label, the state that one such counter is known to be in, where the position does not show which."""
    standing_in: Callable[[str], Collection[str]] = _nowhere
    """The labels of those that the position shows in a hex, as it was typed."""
    is_known_as: IsKnownAs | None = None
    """Without it, nobody is asked whether a wounded or broken counter was really lost."""
    year: int = 1945
    """What a counter hardens into may depend on it."""


NOTHING_KNOWN = KnownCounters()
TakeItem = Callable[[re.Match[str], str], bool]
"""Given an item of a list and the nationality in force, it returns whether it has dealt with that item."""


def list_items(text: str) -> Iterator[re.Match[str]]:
    """A hex ends what is said of a counter, so "and" after one parts two items as a comma does."""
    for item in _LIST_ITEM.finditer(text):
        start = item.start()
        for found in _AND_AFTER_A_HEX.finditer(lowered(text), *item.span()):
            yield from _LIST_ITEM.finditer(text, start, found.start("joiner"))
            start = found.end()
        yield from _LIST_ITEM.finditer(text, start, item.end())


def read_counters(
    catalogue: CounterCatalogue,
    text: str,
    nationality: str = "",
    kinds: Collection[Kind] = ANY_KIND,
    *,
    printed: bool = False,
    settled: bool = False,
    known: KnownCounters = NOTHING_KNOWN,
    place: str = "",
) -> tuple[Counter, ...]:
    """A nationality, once named, holds for the rest of the list.

    `printed` is for the lists of a card, and `settled` for one whose game has begun. `place` is their hex, if it was
    given outside the text.
    """
    return (
        _Reader(Matcher(catalogue, text, kinds, printed, settled=settled), nationality, known, place=place)
        .read()
        .counters
    )


def read_standing(
    catalogue: CounterCatalogue,
    text: str,
    nationality: str = "",
    before: Sequence[Counter] = (),
    joined: int = 0,
) -> tuple[Counter, ...]:
    """Counters as they stand on the map: broken, malfunctioned and the like are kept too.

    Those `before` it in the stack are returned first, since the text may give them a state. It is `joined` to so many
    of the last of them by "with".
    """
    reader = _Reader(Matcher(catalogue, text, ANY_KIND, printed=False), nationality, standing=True)
    reader.follow(before, joined)
    return reader.read().counters


def read_eliminated(catalogue: CounterCatalogue, text: str, known: KnownCounters, take_item: TakeItem) -> CounterList:
    """Counters, CVP totals, or some of each."""
    return _Reader(Matcher(catalogue, text, ANY_KIND, printed=False), "", known, losses=True).read(take_item)


def _tells_which(phrase: Phrase, state: State, *, is_named_already: bool) -> bool:
    """Of several, one is taken to be the noted one. Only an Abandoned one changes what they score."""
    is_several = phrase.count is not None and phrase.count.text not in ("1", "a", "an", "one")
    has_a_state = not vocabulary.STATES.keys().isdisjoint(phrase.said)
    return has_a_state or ((is_several or is_named_already) and state is not State.ABANDONED)


class _Reader:
    def __init__(
        self,
        matcher: Matcher,
        nationality: str,
        known: KnownCounters = NOTHING_KNOWN,
        *,
        losses: bool = False,
        standing: bool = False,
        place: str = "",
    ) -> None:
        self._matcher, self._catalogue, self._text = matcher, matcher.catalogue, matcher.text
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
        for item in _LIST_ITEM.finditer(self._text) if self._has_no_hexes else list_items(self._text):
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
        return self._without_survivors() if self._losses else CounterList(tuple(self._counters))

    @property
    def _has_no_hexes(self) -> bool:
        """On a card or in a stack, a hex has no meaning."""
        return self._standing or self._matcher.printed

    def _read_item(self, item: re.Match[str], take_item: TakeItem | None) -> None:
        """In "467 and LMG in 2Z5" both are there."""
        self._item, self._unsummed, first = item[0].strip(), [], len(self._counters)
        self._item_start = first - self._joined
        if not self._has_no_hexes:
            ask_if_hex(item)
            if len({found["hex"] for found in re.finditer(IN_A_HEX, lowered(item[0]))}) > 1:
                raise BadInput(f"{self._item!r} names two hexes: put a comma before the next counter.")
        if take_item and take_item(item, self._nationality):
            named = (self._catalogue.nationality_of(word.text) for word in reversed(self._words(item)))
            self._nationality = next(filter(None, named), self._nationality)
            self._begin_mention()
            return
        place = NOWHERE if self._matcher.printed else place_in(self._item)
        where = place.hex or self._place
        self._matcher = replace(self._matcher, there=self._known.standing_in(where) if where else ())
        if not self._take_whole_name():
            for phrase in phrases_of(self._words(item), self._catalogue, self._text):
                self._take(phrase)
        if place:
            self._counters[first:] = [counter.at(place) for counter in self._counters[first:]]

    def _words(self, item: re.Match[str]) -> list[Word]:
        words = words_of(item[0], self._catalogue.name_words, item.start())
        respelled = vocabulary.KEPT_ON_THE_POSITION if self._standing else {}
        return [word._replace(text=respelled.get(word.text, word.text)) for word in words]

    def _begin_mention(self) -> None:
        self._mentions.append((len(self._counters), len(self._nameless), Mention()))

    def _without_survivors(self) -> CounterList:
        survivors, lost, nameless, bailed_out = list[Counter](), list[Counter](), list[Counter](), list[int]()
        ends = [*(later[:2] for later in self._mentions[1:]), (len(self._counters), len(self._nameless))]
        for (first, first_nameless, mention), (end, nameless_end) in zip(self._mentions, ends, strict=False):
            named, unnamed = self._counters[first:end], self._nameless[first_nameless:nameless_end]
            mention.counters = [*named, *unnamed]
            if left := mention.survivors(self._text, self._known.is_known_as):
                survivors += left[: len(named)]
                continue
            if mention.has_bailed_out:  # An armor leader shares the fate of his crew.
                named = [counter for counter in named if counter.kind is not Kind.ARMOR_LEADER]
                bailed_out += (at for at, counter in enumerate(named, start=len(lost)) if counter.crew_cvp)
            if mention.is_burning:
                named = [counter.given(State.BURNING) if counter.kind in VEHICLES else counter for counter in named]
            lost += named
            nameless += unnamed
        return CounterList(tuple(lost), tuple(nameless), self._total, tuple(survivors), tuple(bailed_out))

    def _take_whole_name(self) -> bool:
        """A card or the players may give a counter any name at all, so that is tried before the words are parted."""
        if not (self._matcher.printed or self._catalogue.own_names):
            return False
        for count, name in self._ways_to_count():
            found = self._catalogue.named(name) or self._catalogue.named(name.removesuffix("s"))
            found = [counter for counter in found if counter.nationality == self._nationality] or found
            found = [counter for counter in found if counter.label not in self._known.noted]
            if len(found) == 1 and (self._matcher.printed or squeeze(found[0].name) in self._catalogue.own_names):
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
        return any(word.sort is Sort.STRENGTH for word in phrase.name) and not self._commands_an_afv(phrase)

    def _commands_an_afv(self, phrase: Phrase) -> bool:
        """As the 9-2 does in "Sherman with 9-2" and "Sherman (9-2)"."""
        if not self._counters or self._counters[-1].kind is not Kind.AFV or is_called_infantry(phrase):
            return False
        in_brackets = bool(phrase.name) and self._text[: phrase.name[0].start].endswith("(")
        is_joined_outside = self._joined > 0 and len(self._mentions) < 2 and not self._unsummed
        return bool(phrase.joiner or (phrase.adjacent and in_brackets) or is_joined_outside)

    def _named_nationality(self, phrase: Phrase) -> str:
        named = ""
        for word in phrase.remarks:
            if nationality := self._catalogue.nationality_of(word.text):
                named = self._nationality = nationality
            elif word.text in vocabulary.NATIONS:
                whose = " or ".join(self._catalogue.nationalities)
                raise BadInput(f"These are {whose} counters, so {self._text[word.start : word.end]!r} does not fit.")
        return named

    def _follows(self, phrase: Phrase, *kinds: Kind) -> bool:
        return bool((phrase.joiner or phrase.adjacent) and self._counters) and self._counters[-1].kind in kinds

    def _take_counter(self, phrase: Phrase, named: str) -> None:
        matcher, preferred = self._matcher, self._nationality
        if self._follows(phrase, *ANY_KIND):
            preferred = preferred or self._counters[-1].nationality
        try:
            counter = matcher.counter(phrase, preferred, named)
        except Unclear as unclear:
            if self._losses and self._item.isdigit() and not self._catalogue.with_strength(phrase.name[0].text):
                raise or_a_total(unclear, self._text, self._item, phrase) from None
            if self._losses and phrase.adjacent:
                raise or_a_hex(unclear) from None
            raise
        if self._commands_an_afv(phrase) and not matcher.printed:
            counter = leader_named_with(self._counters[-1], counter, phrase, matcher)
        if self._counters:
            ask_whose_state(self._text, phrase, self._counters[-1], counter)
        state = self._known.noted.get(counter.label)
        is_named_already = any(named.label == counter.label and state in named.states for named in self._counters)
        if state and not _tells_which(phrase, state, is_named_already=is_named_already):
            ask_if_noted(self._text, phrase, counter, state, with_cvp=self._losses)
        whole, half = self._how_many(phrase, counter)
        two_squads = counter.kind is Kind.SQUAD and self._counters[-2:-1] == self._counters[-1:] != []
        if phrase.joiner == "/" and two_squads and self._follows(phrase, Kind.SQUAD) and not phrase.count:
            raise BadInput(f"{self._item!r} does not say how many there are of each: give each squad its own count.")
        counters = [counter] * whole
        if half:
            counters.append(self._half_of(counter))
        if phrase.name and phrase.name[0].text == "1-3-8":  # The wounded side of a hero.
            counters = [hero.given(State.WOUNDED) for hero in counters]
        first = len(self._counters)
        self._counters += counters
        give_states(self._counters, phrase, first, self._item_start, standing=self._standing)
        self._unsummed += self._counters[first:]

    def _take_nameless(self, phrase: Phrase, word: str) -> None:
        def nameless(name: str) -> Counter:
            kind, cvp = _NAMELESS[name]
            return Counter(self._catalogue.counters[0].nation, "HS" if name == "hs" else name, kind, cvp)

        whole, half = self._how_many(phrase, nameless(word))
        if half and word != "squad":
            self._half_of(nameless(word))
        counters = [nameless(word)] * whole + ([nameless("hs")] if half else [])
        self._nameless += counters
        self._unsummed += counters

    def _how_many(self, phrase: Phrase, counter: Counter) -> tuple[int, bool]:
        """A whole number, and whether there is a half too."""
        if phrase.trailing and (self._losses or phrase.adjacent):
            self._ask_of_trailing(phrase.trailing, phrase, counter)
        word = phrase.count or phrase.trailing
        count = (vocabulary.NUMBERS.get(word.text) or float(word.text)) if word else 1
        check_count(count, self._item)
        return int(count), bool(count % 1)

    def _half_of(self, counter: Counter) -> Counter:
        if (half := casualty_reduce(counter)) is None:
            raise BadInput(f"Only squads come in halves, so the count in {self._item!r} must be a whole number.")
        return half

    def _ask_of_trailing(self, number: Word, phrase: Phrase, counter: Counter) -> NoReturn:
        name = self._catalogue.short(counter.label)
        readings = {f"{number.text}x {name}": f" x{number.text}"}
        if self._losses:
            readings[f"{name} and {number.text} CVP"] = f", {number.text} CVP"
        start, end = len(self._text[: number.start].rstrip()), number.end
        first = phrase.span[0] if counter.kind not in PERSONNEL else end  # FT 17 may be a name that the app lacks.
        raise Unclear(
            f"The {number.text} after {name} could mean {either(list(readings))}: write x or a comma before it.",
            (Rewording(meaning, self._text[:start] + text + self._text[end:]) for meaning, text in readings.items()),
            (self._text[:first], self._text[first:end], self._text[end:]),
        )

    def _take_bare(self, phrase: Phrase) -> None:
        """A number, or words such as "wounded" that stand after a comma."""
        number = phrase.count
        if phrase.name or (number and (number.sort is not Sort.NUMBER or "x" in self._after(number))):
            raise BadInput(f"{self._item!r} is neither a counter nor a number of CVP.")
        remarks = [word for word in phrase.said if not self._catalogue.nationality_of(word)]
        if "cvp" not in remarks and (remarks if number else vocabulary.ANY_COUNTER.intersection(remarks)):
            raise BadInput(f"{self._item!r} does not say which counter: name it, as in {self._example()}, or give CVP.")
        if number is None:
            if any(word in vocabulary.STATES for word in phrase.said) and self._counters:
                give_states(self._counters, phrase, len(self._counters), self._item_start, standing=self._standing)
            elif self._standing:
                raise BadInput(f"{self._item!r} names no counter. {OWN_WORDS}")
            elif not all(word in _SAY_NOTHING or self._catalogue.nationality_of(word) for word in phrase.said):
                raise BadInput(f"{self._item!r} names no counter.")
            return
        called_cvp = "cvp" in phrase.said
        leaders = [] if called_cvp else self._catalogue.leaders_written_as(number.text)
        if leaders and not self._losses:
            self._take_counter(replace(phrase, name=[number], count=None), "")
        elif self._losses and phrase.adjacent and self._unsummed and not leaders:
            counters, self._unsummed = self._unsummed, []
            check_sum(self._item, number, counters, called_cvp=called_cvp)
        elif self._losses:
            on_foot = [spelled(self._catalogue, counter) for counter in leaders if counter.kind in LEADERS]
            self._total += read_total(self._text, self._item, number, on_foot, called_cvp=called_cvp)
        else:
            raise BadInput(f"{self._item!r} is not a counter: name it, as in {self._example()}.")

    def _after(self, word: Word) -> str:
        return self._text[word.end :].lstrip()[:1].lower().replace("×", "x")

    def _example(self) -> str:
        fitting = [counter for counter in self._catalogue.counters if counter.kind in self._matcher.kinds]
        usual = [counter for counter in fitting if counter.label in self._catalogue.usual]
        return self._catalogue.short((usual or fitting or self._catalogue.counters)[0].label)
