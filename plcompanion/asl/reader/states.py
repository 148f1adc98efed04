"""Which counters of a list a word such as "wounded" is said of."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NoReturn

from plcompanion.asl.counters import BEARERS, Counter, State
from plcompanion.asl.reader import vocabulary
from plcompanion.asl.reader.doubts import Rewording, Unclear
from plcompanion.asl.reader.phrases import Phrase
from plcompanion.asl.reader.words import Word
from plcompanion.engine.basics.errors import BadInput

_OF_A_LOCATION = (State.ENCIRCLED, State.ISOLATED, State.SHORT_OF_AMMUNITION)


def give_states(counters: list[Counter], phrase: Phrase, first: int, item_start: int, *, standing: bool) -> None:
    """Changes the list. The phrase's own counters, if it has any, start at `first`, and its item's at `item_start`."""
    for word in (remark for remark in phrase.remarks if remark.text in vocabulary.STATES):
        bearers = _bearers(counters, word, phrase, first, item_start)
        state = vocabulary.STATES[word.text]
        if standing and state is State.DISMANTLED:
            bearers = _desperate(counters, word, phrase, first) or bearers
        if not bearers and (standing or state is not State.DISMANTLED):
            raise BadInput(f"The {counters[-1].name} cannot be {state}: write that before the counter that is.")
        for at in bearers:
            meant = vocabulary.state_meant(word.text, counters[at].kind)
            assert meant
            if meant is not State.DESPERATE:
                counters[at] = counters[at].given(meant)
            elif standing:
                counters[at] = counters[at].given(meant, State.BROKEN)


def _bearers(counters: Sequence[Counter], word: Word, phrase: Phrase, first: int, item_start: int) -> Sequence[int]:
    """A state that comes last goes back to the nearest that can have it: the BU of "Sherman with 9-1 BU"."""
    own = range(first, len(counters))
    if own and _can_bear(counters[first], word):
        return own
    leads = bool(phrase.name) and word.start <= phrase.name[0].start
    earlier = range(0 if leads else first)[item_start if own else 0 :]
    able = [at for at in earlier if _can_bear(counters[at], word)]
    free = [at for at in able if State.PRISONER not in counters[at].states]
    if free and vocabulary.STATES[word.text] in _OF_A_LOCATION:
        return free
    return list(takewhile(lambda at: counters[at] == counters[able[-1]], range(able[-1], -1, -1))) if able else ()


def _desperate(counters: Sequence[Counter], word: Word, phrase: Phrase, first: int) -> list[int]:
    """A DM that stands apart from any weapon's name is the Desperation Morale of the broken unit before it."""
    earlier = [vocabulary.STATES.get(remark.text) for remark in phrase.remarks if remark.start < word.start]
    follows_broken = State.BROKEN in earlier and all(part.start < word.start for part in phrase.name)
    units = [at for at, counter in enumerate(counters) if counter.kind in BEARERS[State.DESPERATE]]
    is_apart = follows_broken or first == len(counters)
    if not (is_apart and units and counters[-1].kind in BEARERS[State.DISMANTLED] and word.text == "dm"):
        return []
    if not (broken := [at for at in units if State.BROKEN in counters[at].states]):
        raise BadInput("DM may be Desperation Morale or dismantled: write it before the counter that you mean.")
    return broken[-1:]


def _can_bear(counter: Counter, word: Word) -> bool:
    state = vocabulary.state_meant(word.text, counter.kind)
    return state is not None and counter.kind in BEARERS[state]


def ask_whose_state(text: str, phrase: Phrase, before: Counter, counter: Counter) -> None:
    """Either leader of "9-1 wounded 8-1" may be the wounded one."""
    if not (phrase.adjacent and phrase.remarks):
        return
    word = phrase.remarks[0]
    state = vocabulary.STATES.get(word.text)
    leads = all(word.start < other.start for other in (*phrase.name, *filter(None, (phrase.count,))))
    if state and leads and {before.kind, counter.kind} <= set(BEARERS[state]):
        cuts = {f"The {before.name} before it": word.end, f"The {counter.name} after it": word.start}
        raise Unclear(
            f"Which is {text[word.start : word.end]}? Put a comma between the two counters.",
            (Rewording(meaning, f"{text[:at].rstrip()}, {text[at:].lstrip()}") for meaning, at in cuts.items()),
        )


def ask_if_noted(text: str, phrase: Phrase, counter: Counter, state: State, *, with_cvp: bool) -> NoReturn:
    """Both players know of one such counter in that state, and cannot know whether the side has another."""
    start, one, other = phrase.span[0], f"The {state} one", "Another"
    if state is State.ABANDONED:  # Its crew was scored then.
        one, other = "The Abandoned one", "Another, with its crew"
        if with_cvp:
            one, other = f"{one}: {counter.cvp - counter.crew_cvp} CVP", f"{other}: {counter.cvp} CVP"
    raise Unclear(
        f"One {counter.name} is {state}. Is it that one? Write {state} or other before it.",
        (
            Rewording(meaning, f"{text[:start]}{word} {text[start:]}")
            for meaning, word in ((one, state), (other, "other"))
        ),
    )
