"""Reads what a side lost: counters, CVP totals, and counters that were Reduced, Replaced, striped or captured."""

import re
from dataclasses import replace
from typing import NoReturn

from plcompanion.asl import infantry
from plcompanion.asl.counters import LEADERS, MMC, WEAPONS, Counter, Kind, State, total_cvp
from plcompanion.asl.reader import vocabulary
from plcompanion.asl.reader.catalogue import CounterCatalogue
from plcompanion.asl.reader.counts import check_count
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.lists import NOTHING_KNOWN, CounterList, KnownCounters, read_counters, read_eliminated
from plcompanion.asl.reader.survivors import result_for
from plcompanion.asl.reader.words import BARE_W, IN_A_HEX, Sort, lowered, place_in, words_of
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.text import either

_INTO = re.compile(
    r"\s*(?:\b(?:reduced|replaced|striped|deploy(?:ed|s)|(?:battle[ -]?)?harden(?:ed|s)|elr(?:'?e?d|s)?)\s+)?"
    r"(?:-+>|=>|>|→|\b(?:in)?to\b|\bbecomes?\b)\s*|\s+replaced by\s+"
)
_CHANGE = re.compile(
    r"\(?\b(?:(?P<captured>captured|capt|(?:taken )?prisoners?|pows?|surrender(?:ed|s)?)"
    r"|(?P<replaced>replaced|elr(?:'?e?d|s)?)|(?P<deployed>deploy(?:ed|s))"
    r"|(?P<hardened>(?:battle[ -]?)?harden(?:ed|s|ing)|bh(?:'?e?d)?)"
    r"|(?P<hero>(?:creat(?:es|ed)|ma(?:kes|de)|generat(?:es|ed)|g[eo]ts?) an? hero|hero creat(?:ed|ion))"
    r"|(?P<reduced>(?<!step[ -])(?:cas(?:ualty|\.)? )?reduced(?! strength)|cr(?:'?e?d)?|k'd))\b\)?"
)
_HEAT_OF_BATTLE = re.compile(r"\b(?:hob|heat of battle)\b")
_RESULTS_OF_HEAT = {
    "It battle hardened": "battle hardened",
    "It made a hero": "makes a hero",
    "It went berserk": "only berserk",
    "It surrendered": "surrendered",
}
_WITH = re.compile(rf"\bw/|\bwith\b|{BARE_W}")
_STATE_WORDS = frozenset((*vocabulary.STATES, *vocabulary.KEPT_ON_THE_POSITION, *vocabulary.GONE))
_DEDUCTION = re.compile(r"\s*(?:less|minus) ([0-9]{1,3})(?: ?c?vp)?\s*", re.IGNORECASE)
_STRIPED = re.compile(r"(?<=[0-9]) ?\(?(?:striped|step[ -]reduced)\b\)?")


@immutable
class Change:
    before: Counter
    after: tuple[Counter, ...]

    @property
    def is_unchanged(self) -> bool:
        """As when the best of its kind hardens, and so turns Fanatic (A15.3)."""
        return self.after == (self.before,)

    @property
    def makes_a_hero(self) -> bool:
        return self.before.kind in MMC and any(counter.kind is Kind.HERO for counter in self.after)

    @property
    def cvp(self) -> int:
        """Only a Reduction scores. Replacement and striping do not (A26.21)."""
        return max(0, self.before.cvp - total_cvp(self.after)) if self.before.kind in MMC else 0


@immutable
class LossList(CounterList):
    """Its `counters` are those that were eliminated."""

    captured: tuple[Counter, ...] = ()
    changes: tuple[Change, ...] = ()

    @property
    def cvp(self) -> int:
        return super().cvp + total_cvp(self.captured) + sum(change.cvp for change in self.changes)


def read_losses(catalogue: CounterCatalogue, text: str, known: KnownCounters = NOTHING_KNOWN) -> LossList:
    captured: list[Counter] = []
    changes: list[Change] = []
    fanatics: list[Counter] = []
    deductions: list[int] = []
    last_changes = 0  # How many came from the item before this one.

    def take_item(item: re.Match[str], nationality: str) -> bool:
        nonlocal last_changes
        if deduction := _DEDUCTION.fullmatch(item[0]):  # As for a vehicle whose MA was disabled.
            deductions.append(int(deduction[1]))
            return True
        reader = _ItemReader(catalogue, text, item, nationality, known)
        if last_changes and _only_states(item[0]):  # As in "467 reduced, broken".
            changes[-last_changes:] = map(reader.with_what_is_said, changes[-last_changes:])
            return True
        found = [] if reader.is_captured else reader.changes()
        fanatics.extend(change.before.given(State.FANATIC) for change in found if change.is_unchanged)
        changed = [reader.with_what_is_said(change) for change in found if not change.is_unchanged]
        changes.extend(changed)
        last_changes = len(changed)
        if reader.is_captured:
            captured.extend(reader.counters())
        return reader.is_captured or bool(found)

    lost = read_eliminated(catalogue, text, known, take_item)
    gone = (*lost.counters, *(change.before for change in changes if not change.after))
    changed = tuple(change for change in changes if change.after)
    total = lost.total - sum(deductions)
    losses = LossList(
        gone, lost.nameless, total, (*lost.survivors, *fanatics), lost.bailed_out, tuple(captured), changed
    )
    if losses.cvp < 0:
        raise BadInput(f"That takes {sum(deductions)} CVP off losses of only {losses.cvp + sum(deductions)}.")
    return losses


class _ItemReader:
    def __init__(
        self, catalogue: CounterCatalogue, text: str, item: re.Match[str], nationality: str, known: KnownCounters
    ) -> None:
        self._catalogue, self._text, self._span = catalogue, text, item.span()
        self._nationality, self._known = nationality, known
        self._lowered, self._place = lowered(item[0]), place_in(item[0])
        self._word = _CHANGE.search(self._lowered)
        if self._word and self._word[0].strip("()") == "cr" and self._may_name_a_crew():
            self._word = None

    def _may_name_a_crew(self) -> bool:
        """CR is short for both crew and Casualty Reduced."""
        strengths = (word.text for word in words_of(self._lowered) if word.sort is Sort.STRENGTH)
        kinds = {counter.kind for strength in strengths for counter in self._catalogue.with_strength(strength)}
        return Kind.CREW in kinds or not kinds

    @property
    def is_captured(self) -> bool:
        return bool(self._word and self._word["captured"])

    def counters(self) -> tuple[Counter, ...]:
        """Those on one side of the word that says what happened to them."""
        assert self._word
        return self._beside(self._word)

    def changes(self) -> list[Change]:
        if into := _INTO.search(self._lowered):
            return self._into(into)
        if self._word:
            return [Change(counter, self._result(self._word, counter)) for counter in self.counters()]
        if (heat := _HEAT_OF_BATTLE.search(self._lowered)) and _STATE_WORDS.isdisjoint(
            word.text for word in words_of(self._lowered)
        ):
            self._ask_for_the_result(heat)
        return self._striping(stripe) if (stripe := _STRIPED.search(self._lowered)) else []

    def _result(self, word: re.Match[str], counter: Counter) -> tuple[Counter, ...]:
        if word["hardened"]:
            return _hardened(counter, self._known.year)
        if word["hero"]:
            return _with_a_hero(self._catalogue, counter)
        if word["deployed"]:
            return _deployed(counter)
        return _replaced(counter) if word["replaced"] else _reduced(counter)

    def _ask_for_the_result(self, heat: re.Match[str]) -> NoReturn:
        before, after = self._text[: self._span[0] + heat.start()], self._text[self._span[0] + heat.end() :]
        raise Unclear(
            f"What did Heat of Battle bring? Write {either(list(_RESULTS_OF_HEAT.values()))}.",
            (Rewording(meaning, before + words + after) for meaning, words in _RESULTS_OF_HEAT.items()),
        )

    def with_what_is_said(self, change: Change) -> Change:
        """What is left is broken in "467 reduced and broken", and nothing is left in "467 reduced and killed"."""
        words = words_of(self._lowered)
        if carried := _WITH.search(self._lowered):  # The dm of "with dm MMG" is not said of the unit.
            words = [word for word in words if word.start < carried.start() or word.text != State.DISMANTLED]
        if any(word.text in vocabulary.GONE for word in words):
            return Change(change.before, ())
        after = (
            counter.given(*filter(None, (result_for(word, counter) for word in words))) for counter in change.after
        )
        return Change(change.before, tuple(after))

    def _beside(self, word: re.Match[str]) -> tuple[Counter, ...]:
        count = re.fullmatch(r"\s*([0-9]{1,2}) ?x\s*", self._lowered[: word.start()])  # As in "2x captured 467".
        ahead = () if count else self._read(0, word.start())
        behind = self._read(word.end(), len(self._lowered))
        if count:
            check_count(int(count[1]), self._typed)
            behind *= int(count[1])
        counters = ahead or behind
        if not counters or (ahead and behind) or len({counter.label for counter in counters}) > 1:
            raise BadInput(f"Name one kind of counter in {self._typed!r}, and put a comma before the next.")
        return self._placed(counters)

    def _into(self, arrow: re.Match[str]) -> list[Change]:
        start = arrow.start()
        if (word := re.match(r"\s*striped", arrow[0])) and self._names_a_striped_counter(arrow):
            start += word.end()
        before = self._placed(self._read(0, start))
        if len({counter.label for counter in before}) != 1:
            raise BadInput(f"Name one kind of counter before the change in {self._typed!r}.")
        if re.fullmatch(
            r"(?:an? )?(?:hs|half[ -]?squads?)", re.sub(IN_A_HEX, "", self._lowered[arrow.end() :]).strip()
        ):
            return [Change(counter, _reduced(counter)) for counter in before]
        after = self._read(arrow.end(), len(self._lowered), like=before[0])
        each_gets = len(after) // len(before) or 1
        if len({counter.label for counter in after}) != 1 or not _can_become(before[0], after[:each_gets]):
            raise BadInput(f"A {before[0].name} cannot become that: write it as in 4-6-7 to 2-4-7.")
        if len(after) not in (1, each_gets * len(before)):
            raise BadInput(f"The counts in {self._typed!r} do not match.")
        return [Change(counter, after[:each_gets]) for counter in before]

    def _names_a_striped_counter(self, arrow: re.Match[str]) -> bool:
        """In "3-4-7 striped to 2-3-7" the word is part of a name. In "4-4-7 striped to 3-4-7" it is what happened."""
        figures = re.findall(r"[1-9]-[0-9]-[0-9](?= *$)", self._lowered[: arrow.start()])
        return bool(figures and self._catalogue.named(f"{figures[0]} striped"))

    def _striping(self, word: re.Match[str]) -> list[Change]:
        """Empty if the word is part of a counter's own name."""
        figures = re.search(rf"([1-9])-?([0-9])-?([0-9])(?= *(?:{IN_A_HEX})?$)", self._lowered[: word.start()])
        if figures is None:
            return []
        strength = "-".join(figures.groups()[:3])
        full = next((counter for counter in self._catalogue.with_strength(strength) if infantry.striped(counter)), None)
        after = full and infantry.striped(full)
        if full is None or after is None:
            return []
        if any(counter.name == f"{strength} striped" for counter in self._catalogue.with_strength(strength)):
            if strength in self._lowered:
                return []
            self._ask_about_stripes(figures, word, full, after)
        return [Change(counter, (after,)) for counter in self._beside(word)]

    def _ask_about_stripes(self, figures: re.Match[str], word: re.Match[str], full: Counter, after: Counter) -> None:
        item = self._span[0]
        before = self._text[: item + figures.start()]
        rest = self._text[item + figures.end() : item + word.start()] + self._text[item + word.end() :]
        readings = {
            f"A striped {full.name} was lost": f"{full.name} striped",
            f"A full {full.name} became a {after.name}": f"{full.name} unstriped to {after.name}",
        }
        raise Unclear(
            f"Was a striped {full.name} lost, or a full one striped? Write {' or '.join(readings.values())}.",
            (Rewording(meaning, before + text + rest) for meaning, text in readings.items()),
        )

    def _read(self, start: int, end: int, like: Counter | None = None) -> tuple[Counter, ...]:
        """What a unit is named "with" stays as it is when the unit changes."""
        if _only_states(self._lowered[start:end]):
            return ()
        carries = not self.is_captured and _WITH.search(self._lowered[start:end])
        start, end = self._span[0] + start, self._span[0] + end
        nationality, place = (like.nationality, "") if like else (self._nationality, self._place.hex)
        known = NOTHING_KNOWN if like else replace(self._known, noted={})
        try:
            counters = read_counters(self._catalogue, self._text[start:end], nationality, known=known, place=place)
        except Unclear as unclear:
            raise unclear.within(self._text[:start], self._text[end:]) from None
        return tuple(counter for counter in counters if not (carries and counter.kind in WEAPONS))

    def _placed(self, counters: tuple[Counter, ...]) -> tuple[Counter, ...]:
        return tuple(counter.at(self._place) for counter in counters)

    @property
    def _typed(self) -> str:
        return self._text[slice(*self._span)].strip()


def _only_states(text: str) -> bool:
    words = [word.text for word in words_of(text) if word.sort not in (Sort.JOIN, Sort.BRACKET)]
    return bool(words) and all(word in _STATE_WORDS for word in words)


def _can_become(before: Counter, after: tuple[Counter, ...]) -> bool:
    if not after or after[0].nationality != before.nationality or after[0].label == before.label:
        return False
    if before.kind in MMC:
        return after[0].kind in MMC and sum(counter.half_squads for counter in after) <= before.half_squads
    return before.kind in LEADERS and after[0].kind in LEADERS and len(after) == 1


def _reduced(counter: Counter) -> tuple[Counter, ...]:
    """Nothing is left of a HS or crew."""
    if counter.kind not in MMC or not infantry.on_ladders(counter):
        raise BadInput(f"The app cannot Reduce a {counter.name}: a SMC is wounded, and any other needs its new name.")
    half = infantry.casualty_reduce(counter)
    return (half,) if half else ()


def _replaced(counter: Counter) -> tuple[Counter, ...]:
    lesser = infantry.elr_replace(counter) if infantry.on_ladders(counter) else None
    if not lesser or lesser == (counter,):
        raise BadInput(f"A {counter.name} has no counter to be Replaced by (A19.13).")
    return lesser


def _hardened(counter: Counter, year: int) -> tuple[Counter, ...]:
    if counter.kind not in (*MMC, Kind.LEADER) or not infantry.on_ladders(counter):
        raise BadInput(f"The app cannot harden a {counter.name}: give its new name, or write only fanatic.")
    return (infantry.battle_harden(counter, year) or counter,)


def _deployed(counter: Counter) -> tuple[Counter, ...]:
    if counter.kind is not Kind.SQUAD:
        raise BadInput(f"Only a squad Deploys, and a {counter.name} is none (A1.31).")
    return _reduced(counter) * 2


def _with_a_hero(catalogue: CounterCatalogue, counter: Counter) -> tuple[Counter, ...]:
    if counter.kind not in MMC:
        raise BadInput("Only a MMC makes a hero (A15.21). For a leader, write only heroic.")
    return counter, *read_counters(catalogue, "hero", counter.nationality)
