"""The differences in spelling that never change what a player means."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_TYPOGRAPHY = str.maketrans("×\u2010\u2011\u2012–—−’‘“”_", "x------''\"\" ")


def plain(text: str) -> str:
    """With the keyboard's own x, dashes and quotation marks."""
    return text.translate(_TYPOGRAPHY)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    return " ".join(plain(text).casefold().split())


@lru_cache(maxsize=4096)
def squeeze(text: str) -> str:
    """For names, where "N.Z." is "NZ" and "A-T ditch" is "AT Ditch"."""
    return re.sub(r"""[\s.*'"-]""", "", fold(text))


def likely(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The end of a message: the nearest known word, or else all of them."""
    names = {fold(name): str(name) for name in known}
    if close := get_close_matches(fold(word), names, 1, 0.7):
        return f"did you mean {names[close[0]]!r}?"
    return otherwise or (f"use one of {', '.join(list(names.values())[:30])}." if names else "the card has none.")
