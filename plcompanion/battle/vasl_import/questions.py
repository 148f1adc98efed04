"""Asking the players what a saved game cannot show, and not asking again when the next one is read."""

from collections.abc import Generator, Iterable, Mapping
from typing import Any, TypeVar

from plcompanion.asl.counters import tally
from plcompanion.asl.reader.totals import MOST_CVP
from plcompanion.engine.questions.base import Choice, Option, Question, Ticks
from plcompanion.engine.questions.forms import Form, number

R = TypeVar("R")
Asking = Generator[Question, Any, R]
"""It yields questions, and is sent each answer as the question reads it."""


def choice(key: str, text: str, options: Iterable[Option]) -> Choice:
    """Nothing is chosen beforehand, since the app does not know."""
    return Choice(key, text, tuple(options), None)


def which_of(key: str, text: str, things: Mapping[str, str], *, yes: str, no: str) -> Asking[tuple[str, ...]]:
    """Returns the keys of those of which `yes` is true. `things` has words for each, which are listed under `text`."""
    if not things:
        return ()
    text = f"{text}\n{tally(things.values())}."
    if len(things) == 1:
        (only,) = things
        return (only,) if (yield choice(key, text, (Option(only, yes), Option("none", no)))) == only else ()
    options = Option("all", f"All: {yes}"), Option("none", f"All: {no}"), Option("some", "Some of each…")
    answer = yield choice(key, text, options)
    if answer != "some":
        return tuple(things) if answer == "all" else ()
    listed = tuple(Option(thing, words) for thing, words in things.items())
    ticked: tuple[str, ...] = yield Ticks(f"{key} ticks", f'Tick those whose answer is "{yes}".', listed)
    return ticked


class Answers:
    """Those of one scenario, by the keys of their questions."""

    def __init__(self, told: Mapping[str, str]) -> None:
        self.told = dict(told)

    def choose(self, key: str, text: str, options: Iterable[Option]) -> Asking[str]:
        question = choice(key, text, options)
        if all(option.key != self.told.get(key) for option in question.options):
            self.told[key] = yield question
        return self.told[key]

    def cvp(self, key: str, text: str) -> Asking[int]:
        if key not in self.told:
            values = yield Form(key, text, (number("cvp", "CVP", "", 0, MOST_CVP),), "Go on")
            self.told[key] = str(values["cvp"])
        return int(self.told[key])
