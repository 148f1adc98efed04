"""Tells a loss that is named by its state, as in "wounded 9-2 KIA", from a counter that has only come to be in it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from plcompanion.asl.counters import BEARERS, Counter, State, tally, total_cvp
from plcompanion.asl.reader import vocabulary
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.phrases import Phrase
from plcompanion.asl.reader.words import Word

IsKnownAs = Callable[[Counter, State], bool]
"""Whether that state, written before the counter, can only be saying which one it is."""
_RESULTS = frozenset(
    (
        *(State.WOUNDED, State.HEROIC, State.FANATIC, State.BERSERK, State.BROKEN, State.DISRUPTED, State.DESPERATE),
        *(State.PINNED, State.CX, State.ENCIRCLED, State.MALFUNCTIONED),
        *(State.IMMOBILE, State.ABANDONED, State.SHOCKED, State.UK, State.BOGGED, State.STUNNED),
    )
)
"""What can befall a counter in play and leave it on the map."""


@dataclass
class Mention:
    """A counter as it was named: with its count, what it carries, and all that was said of it."""

    counters: list[Counter] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def has_bailed_out(self) -> bool:
        return any(vocabulary.BAILED_OUT in phrase.said for phrase in self.phrases)

    @property
    def is_burning(self) -> bool:
        return any(State.BURNING in phrase.said for phrase in self.phrases)

    def survivors(self, text: str, is_known_as: IsKnownAs | None) -> list[Counter]:
        """All of it, in its new states, or none. Without `is_known_as`, a doubt is read as a loss."""
        said = [word for phrase in self.phrases for word in phrase.remarks]
        results = [
            (word, counter, state) for word in said for counter in self.counters if (state := result_for(word, counter))
        ]
        if not results or vocabulary.GONE.intersection(word.text for word in said):
            return []
        if any(word.text == vocabulary.ONLY for word in said):
            return [
                counter.given(*(state for _, bearer, state in results if bearer is counter))
                for counter in self.counters
            ]
        name = self.phrases[0].name
        for word, counter, state in results:
            if is_known_as and not (name and word.start <= name[0].start and is_known_as(counter, state)):
                raise self._lost_or_not(text, word, state)
        return []

    def _lost_or_not(self, text: str, word: Word, state: State) -> Unclear:
        words = (word for phrase in self.phrases for word in (*phrase.name, *phrase.remarks, phrase.count) if word)
        end, names = max(word.end for word in words), tally(counter.name for counter in self.counters)
        before = text[: word.start] + (" " if text[: word.start][-1:].isalnum() else "")
        after = (" " if text[word.end :][:1].isalnum() else "") + text[word.end :]
        return Unclear(
            f"{names}: only {state}, or lost? Write only {state}, or add lost.",
            (
                Rewording(f"Only {state} (no CVP)", f"{before}only {state}{after}"),
                Rewording(f"Lost ({total_cvp(self.counters)} CVP)", f"{text[:end]} lost{text[end:]}"),
            ),
        )


def result_for(word: Word, counter: Counter) -> State | None:
    """The state that this word says the counter has come to be in, if any."""
    state = vocabulary.state_meant(vocabulary.KEPT_ON_THE_POSITION.get(word.text, word.text), counter.kind)
    return state if state in _RESULTS and counter.kind in BEARERS[state] else None
