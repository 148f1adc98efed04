"""The forms that a single value can take: a number, yes or no, one of some words, a list."""

import re
from collections.abc import Callable, Mapping
from random import Random
from typing import Generic, TypeVar

from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.immutable import immutable
from plcompanion.engine.basics.spelling import fold, likely, squeeze

T = TypeVar("T")
NOTHING = ("", "-", "none", "na", "n/a")


@immutable
class ValueForm(Generic[T]):
    parse: Callable[[str], T]
    stand_in: T
    """Takes the place of a bad or missing value, so that the rest of the card can still be checked."""
    guess: Callable[[Random], str] = lambda rng: "none"
    """A plausible answer for the simulator, where the figure is missing."""


def whole(text: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"[+-]? ?[0-9]{1,6}", fold(text)):
        raise BadInput(f"{text!r} is not a whole number: write one from {lowest} to {highest}.")
    value = int(fold(text).replace(" ", ""))
    if not lowest <= value <= highest:
        raise BadInput(f"{value} is out of range: write a number from {lowest} to {highest}.")
    return value


def number(lowest: int, highest: int, usual: tuple[int, int]) -> ValueForm[int]:
    return ValueForm(lambda text: whole(text, lowest, highest), usual[0], lambda rng: str(rng.randint(*usual)))


def optional(form: ValueForm[T]) -> ValueForm[T | None]:
    return ValueForm(lambda text: None if fold(text) in NOTHING else form.parse(text), form.stand_in, form.guess)


def pick(text: str, choices: Mapping[str, T], what: str) -> T:
    for name, value in choices.items():
        if squeeze(name) == squeeze(text):
            return value
    raise BadInput(f"{text!r} is not {what}: {likely(text, choices)}")


def one_of(choices: Mapping[str, T], what: str) -> ValueForm[T]:
    names = list(choices)
    return ValueForm(lambda text: pick(text, choices, what), choices[names[0]], lambda rng: rng.choice(names))


def listed(text: str) -> tuple[str, ...]:
    """Splits at commas and semicolons, except those in brackets."""
    if fold(text) in NOTHING:
        return ()
    return tuple(item for part in re.split(r"[,;](?![^()]*\))", text) if (item := part.strip()))


def words(longest: int) -> ValueForm[str]:
    def parse(text: str) -> str:
        if not text:
            raise BadInput("This is empty: fill it in.")
        if len(text) > longest:
            raise BadInput(f"This has {len(text)} characters: shorten it to {longest}.")
        return text

    return ValueForm(parse, "?", lambda rng: "As on the card.")


def card_id(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,59}", fold(text)):
        raise BadInput(f"{text!r} cannot be an id: use up to 60 letters, digits and hyphens, like 'tiny-bridge'.")
    return fold(text)


CARD_ID = ValueForm(card_id, "")
TITLE = words(60)
DRM = number(-9, 9, (-1, 1))
YES_OR_NO = one_of({"no": False, "yes": True, "false": False, "true": True}, "yes or no")
NAME = words(40)
TEXT = words(1000)
REMARK: ValueForm[str] = ValueForm(lambda text: "" if fold(text) in NOTHING else text, "")
LIST: ValueForm[tuple[str, ...]] = ValueForm(listed, ())
